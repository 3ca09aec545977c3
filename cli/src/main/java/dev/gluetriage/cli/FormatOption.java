package dev.gluetriage.cli;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.function.Supplier;
import picocli.CommandLine.Option;

/** The {@code --format} option of a command that prints text or one JSON object. */
final class FormatOption {
  enum Output {
    TEXT,
    JSON
  }

  @Option(names = "--format", paramLabel = "FORMAT", description = "text or json. Default: text.")
  private Output output = Output.TEXT;

  void print(Console console, Supplier<String> text, Supplier<ObjectNode> json) {
    console
        .out()
        .println(
            output == Output.JSON
                ? JsonNodeFactory.instance
                    .objectNode()
                    .put("schema", 1)
                    .setAll(json.get())
                    .toString()
                : text.get().stripTrailing());
  }
}
