package dev.gluetriage.infra;

import dev.gluetriage.config.Settings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import software.amazon.awscdk.services.lambda.Code;

/**
 * The function's code: its jar under {@code lib}, and the settings file beside it, since rules can
 * outgrow the 4 KB that Lambda allows for environment variables.
 */
final class FunctionBundle {
  private FunctionBundle() {}

  static Code of(GlueTriageProps props) {
    try {
      Path folder = Files.createTempDirectory("glue-triage");
      Path lib = Files.createDirectory(folder.resolve("lib"));
      List<Path> made =
          new ArrayList<>(
              List.of(
                  folder,
                  lib,
                  Files.copy(props.functionJar(), lib.resolve("glue-triage-function.jar"))));
      Path settings = props.settings().file();
      if (settings != null) {
        made.add(Files.write(folder.resolve(Settings.FILE_NAME), Files.readAllBytes(settings)));
      }
      made.forEach(path -> path.toFile().deleteOnExit());
      return Code.fromAsset(folder.toString());
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot bundle " + props.functionJar(), e);
    }
  }
}
