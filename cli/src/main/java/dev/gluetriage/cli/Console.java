package dev.gluetriage.cli;

import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.redact.Redactor;
import java.io.InputStream;
import java.io.PrintWriter;
import java.net.URI;
import java.util.Map;
import java.util.Optional;

/**
 * What a command knows of the world around it.
 *
 * @param terminal whether standard output is one; {@code errorTerminal} says so of standard error
 */
public record Console(
    InputStream in,
    PrintWriter out,
    PrintWriter err,
    Map<String, String> environment,
    boolean terminal,
    boolean errorTerminal) {
  private static final int DEFAULT_WIDTH = 100;

  Optional<String> variable(String name) {
    return Optional.ofNullable(environment.get(name)).filter(value -> !value.isBlank());
  }

  AwsClients aws(String region) {
    return new AwsClients(
        region,
        variable("AWS_ENDPOINT_URL").map(URI::create).orElse(null),
        AwsClients.Patience.USUAL);
  }

  int width() {
    return variable("COLUMNS")
        .filter(columns -> columns.matches("\\d{2,4}"))
        .map(columns -> Math.min(Integer.parseInt(columns), DEFAULT_WIDTH))
        .orElse(DEFAULT_WIDTH);
  }

  boolean bold() {
    return terminal && variable("NO_COLOR").isEmpty();
  }

  /** One line on standard error. It may quote a file, so it is redacted like an alert. */
  void complain(String message) {
    err.println("glue-triage: " + Redactor.PLAIN.text(message).replaceAll("\\s*\\n\\s*", " "));
  }
}
