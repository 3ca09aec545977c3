package dev.gluetriage.cli.option;

import dev.gluetriage.aws.Accounts;
import dev.gluetriage.cli.terminal.Console;
import dev.gluetriage.settings.RoutingMistakes;
import dev.gluetriage.settings.Settings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --config} option. */
public final class SettingsOption {
  @Option(names = "--config", paramLabel = "FILE")
  private @Nullable Path file;

  /** Any mistake in the routes is reported on standard error. */
  public Settings read(Console console) {
    Settings settings = find(console);
    RoutingMistakes.of(settings, Accounts::knownRegions, null)
        .forEach(mistake -> console.complain("warning: " + mistake.text()));
    return settings;
  }

  private Settings find(Console console) {
    if (file != null) {
      return Settings.read(file);
    }
    return Stream.concat(Stream.of(""), console.variable("GLUE_TRIAGE_HOME").stream())
        .map(folder -> Path.of(folder, Settings.FILE_NAME))
        .filter(Files::exists)
        .findFirst()
        .map(Settings::read)
        .orElse(Settings.DEFAULTS);
  }
}
