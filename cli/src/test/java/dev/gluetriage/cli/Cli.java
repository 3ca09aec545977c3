package dev.gluetriage.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.cli.terminal.Console;
import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Map;
import java.util.stream.Stream;

/** One run of the command line, in this process. */
public record Cli(int status, String out, String err) {
  public static Cli run(Object... args) {
    return run(Map.of(), args);
  }

  public static Cli run(Map<String, String> environment, Object... args) {
    return run("", environment, args);
  }

  public static Cli withInput(String input, Object... args) {
    return run(input, Map.of(), args);
  }

  private static Cli run(String input, Map<String, String> environment, Object[] args) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int status =
        Main.run(
            new Console(
                new ByteArrayInputStream(input.getBytes(UTF_8)),
                new PrintWriter(out, true),
                new PrintWriter(err, true),
                environment,
                false,
                false),
            Stream.of(args).map(String::valueOf).toArray(String[]::new));
    return new Cli(status, out.toString(), err.toString());
  }

  public static void assertRefused(Cli result, String... complaint) {
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.out()).isEmpty();
    assertThat(result.err()).contains(complaint).hasLineCount(1);
  }

  public JsonNode json() {
    assertThat(status).as(err).isZero();
    return Samples.json(out);
  }
}
