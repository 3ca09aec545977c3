package dev.gluetriage.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FixTest {
  private static final Path RUN = ProductionRunsTest.RUNS.resolve("exam-essay-moderation");
  private static final String HINT = "F.broadcast(essays)";
  private static final String MERGE = "essays.hint(\"merge\")";

  @TempDir Path folder;

  @Test
  void itPrintsOnlyThePatch() {
    Cli result = Cli.run("fix", RUN);

    assertThat(result.status()).isZero();
    assertThat(result.out())
        .startsWith("--- a/exam-essay-moderation.py\n")
        .contains("+    return marks.join(" + MERGE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n"})
  void itWritesOnceAndKeepsTheFilesOwnForm(String lineEnd) throws IOException {
    String saved = "\uFEFF" + script().replace("\n", lineEnd);
    Path file = Files.writeString(folder.resolve("job.py"), saved);

    assertThat(Cli.run("fix", RUN, "--script", file, "--write").status()).isZero();
    Cli again = Cli.run("fix", RUN, "--script", file, "--write");

    assertThat(again.err()).contains("has this patch already");
    assertThat(Files.readString(file)).isEqualTo(saved.replace(HINT, MERGE));
  }

  @Test
  void itRefusesAFileThatHasChangedAnywhere() throws IOException {
    String changed = script() + "print('new')\n";
    Path file = Files.writeString(folder.resolve("job.py"), changed);

    Cli.assertRefused(Cli.run("fix", RUN, "--script", file, "--write"), "has changed");
    assertThat(Files.readString(file)).isEqualTo(changed);
  }

  @Test
  void aSecretBesideTheChangeIsNotShownAndStaysInTheFile() throws IOException {
    Path run = ProductionRunsTest.copy("exam-essay-moderation", folder);
    String saved =
        script()
            .replace(
                "# Lookups are broadcast, to keep the marks from being shuffled.",
                "password = \"hunter2-made-up\"");
    Path file = Files.writeString(run.resolve("script.py"), saved);

    assertThat(Cli.run("fix", run).out()).contains(MERGE).doesNotContain("hunter2", "redacted");
    Cli.run("fix", run, "--script", file, "--write");
    assertThat(Files.readString(file)).contains("hunter2").isEqualTo(saved.replace(HINT, MERGE));
  }

  @Test
  void withNoPatchItNamesTheFirstFixAndFails() {
    Cli result = Cli.run("fix", ProductionRunsTest.RUNS.resolve("game-chat-transcripts"));

    assertThat(result.status()).isEqualTo(1);
    assertThat(result.out()).isEmpty();
    assertThat(result.err()).contains("no patch", "Instead: Move from G.1X");
  }

  @Test
  void itSaysWhatIsMissing() {
    Cli.assertRefused(Cli.run("fix", RUN, "--write"), "--write needs --script");
    Cli.assertRefused(Cli.run("fix"), "name one run");
    Cli.assertRefused(Cli.run("fix", "jr_0123"), "needs --job");
    Cli.assertRefused(Cli.run("fix", RUN, "--script", folder.resolve("none.py")), "no such file");
  }

  private static String script() throws IOException {
    return Files.readString(RUN.resolve("script.py"));
  }
}
