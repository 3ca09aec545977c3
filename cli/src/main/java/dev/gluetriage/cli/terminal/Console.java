package dev.gluetriage.cli.terminal;

import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.redact.Redactor;
import dev.gluetriage.render.TextReport;
import dev.gluetriage.render.Wording;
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

  public Optional<String> variable(String name) {
    return Optional.ofNullable(environment.get(name)).filter(value -> !value.isBlank());
  }

  public AwsClients aws(String region, AwsClients.Timeouts timeouts) {
    return new AwsClients(
        region, variable("AWS_ENDPOINT_URL").map(URI::create).orElse(null), timeouts);
  }

  public int width() {
    return variable("COLUMNS")
        .filter(columns -> columns.matches("\\d{2,4}"))
        .map(columns -> Math.min(Integer.parseInt(columns), DEFAULT_WIDTH))
        .orElse(DEFAULT_WIDTH);
  }

  public String wrapped(String text) {
    return wrapped("", text);
  }

  /** One paragraph of prose that may quote a run. */
  public String wrapped(String indent, String text) {
    return TextReport.wrap(indent, Wording.oneLine(text), width());
  }

  public boolean bold() {
    return terminal && variable("NO_COLOR").isEmpty();
  }

  /** One line on standard error. It may quote a file, so it is redacted like an alert. */
  public void complain(String message) {
    err.println("glue-triage: " + Redactor.PLAIN.text(message).replaceAll("\\s*\\n\\s*", " "));
  }
}
