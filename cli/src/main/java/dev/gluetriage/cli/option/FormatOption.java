package dev.gluetriage.cli.option;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.gluetriage.cli.terminal.Console;
import dev.gluetriage.cli.terminal.TextTemplate;
import dev.gluetriage.support.Json;
import java.util.Map;
import picocli.CommandLine.Option;

/** The {@code --format} option of a command that prints text or one JSON object. */
public final class FormatOption {
  enum Output {
    TEXT,
    JSON
  }

  record Versioned(int schema, @JsonUnwrapped Record report) {}

  @Option(names = "--format", paramLabel = "FORMAT")
  private Output output = Output.TEXT;

  public static String json(Record report) {
    return Json.text(new Versioned(1, report));
  }

  /** The template has the report, and any view of what only the text shows. */
  public void print(Console console, Record report, String template, Object view) {
    String text =
        output == Output.JSON ? json(report) : TextTemplate.fill(template, console, report, view);
    console.out().println(text);
  }

  public void print(Console console, Record report, String template) {
    print(console, report, template, Map.of());
  }
}
