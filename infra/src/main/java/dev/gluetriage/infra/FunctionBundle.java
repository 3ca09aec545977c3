package dev.gluetriage.infra;

import static java.util.Objects.requireNonNull;

import dev.gluetriage.settings.Settings;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import software.amazon.awscdk.services.lambda.Code;

/** The function's jar, and its settings, which can outgrow an environment's 4 KB. */
final class FunctionBundle {
  private FunctionBundle() {}

  private static final String JAR = "glue-triage-function.jar";

  static Code of(GlueTriageProps props) {
    try (InputStream jar =
        props.functionJar() == null
            ? requireNonNull(FunctionBundle.class.getResourceAsStream("/" + JAR), JAR)
            : Files.newInputStream(props.functionJar())) {
      Path folder = Files.createTempDirectory("glue-triage");
      Path lib = Files.createDirectory(folder.resolve("lib"));
      Files.copy(jar, lib.resolve(JAR));
      List<Path> made = new ArrayList<>(List.of(folder, lib, lib.resolve(JAR)));
      Path settings = props.settings().file();
      if (settings != null) {
        made.add(Files.write(folder.resolve(Settings.FILE_NAME), Files.readAllBytes(settings)));
      }
      for (Path path : made) {
        path.toFile().deleteOnExit();
        // The CDK keeps each file's mode, and Lambda runs as another user, whatever the umask.
        PosixFileAttributeView modes =
            Files.getFileAttributeView(path, PosixFileAttributeView.class);
        if (modes != null && !path.equals(folder)) {
          modes.setPermissions(
              PosixFilePermissions.fromString(Files.isDirectory(path) ? "rwxr-xr-x" : "rw-r--r--"));
        }
      }
      return Code.fromAsset(folder.toString());
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot bundle the function", e);
    }
  }
}
