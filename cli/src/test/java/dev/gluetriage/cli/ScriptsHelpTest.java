package dev.gluetriage.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each script in bin/ explains itself, and changes nothing while it does. */
class ScriptsHelpTest {
  private static final Path BIN = Samples.REPOSITORY.resolve("bin");

  @TempDir Path home;

  static List<String> scripts() throws IOException {
    try (Stream<Path> files = Files.list(BIN)) {
      return files.map(file -> file.getFileName().toString()).sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("scripts")
  void helpPrintsItsOwnUsage(String script) throws Exception {
    Cli help = run(script, "--help");

    assertThat(help.out()).startsWith("Usage: bin/" + script);
    assertThat(help).isEqualTo(new Cli(0, help.out(), ""));
    assertThat(run(script, "-h")).isEqualTo(help);
    assertThat(run(script, "folder", "--help")).isEqualTo(help);
  }

  @ParameterizedTest
  @MethodSource("scripts")
  void anUnknownOptionIsNotTakenForAFolder(String script) throws Exception {
    Cli refused = run(script, "--version");

    assertThat(refused.err()).contains("bin/" + script);
    assertThat(refused).isEqualTo(new Cli(2, "", refused.err()));
  }

  /** Runs a copy in an empty folder, and checks that the script wrote nothing there. */
  private Cli run(String script, String... arguments) throws Exception {
    Path copy = Files.createDirectories(home.resolve("bin")).resolve(script);
    if (Files.notExists(copy)) {
      Files.copy(BIN.resolve(script), copy, COPY_ATTRIBUTES);
    }
    List<String> command = new ArrayList<>(List.of(copy.toString()));
    command.addAll(List.of(arguments));
    ProcessBuilder builder = new ProcessBuilder(command).directory(home.toFile());
    builder.environment().put("HOME", home.toString());
    Process process = builder.start();
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
    int status = process.waitFor();

    try (Stream<Path> files = Files.walk(home)) {
      assertThat(files).containsExactly(home, copy.getParent(), copy);
    }
    return new Cli(status, out, err);
  }
}
