package dev.gluetriage.cli.option;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.gluetriage.cli.terminal.Console;
import dev.gluetriage.support.Json;
import java.util.function.Supplier;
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

  public void print(Console console, Supplier<String> text, Supplier<Record> json) {
    console
        .out()
        .println(
            output == Output.JSON
                ? Json.text(new Versioned(1, json.get()))
                : text.get().stripTrailing());
  }
}
