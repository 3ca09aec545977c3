package dev.gluetriage.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FixTest {
  private static final Path RUN = ProductionRunsTest.RUNS.resolve("exam-essay-moderation");
  private static final String HINT = "F.broadcast(essays)";
  private static final String MERGE = "essays.hint(\"merge\")";

  private static final String HEADER = "# Copyright\n# Licence\n";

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
  void aLinkStaysALinkAndItsFileKeepsItsRights() throws IOException {
    Path file = write("src/job.py", script());
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxr-x---"));
    Path link = Files.createSymbolicLink(folder.resolve("job.py"), file);

    Cli.run("fix", RUN, "--script", link, "--write");

    assertThat(link).isSymbolicLink().content().contains(MERGE);
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rwxr-x---");
    assertThat(file.getParent().toFile().list()).containsExactly("job.py");
  }

  @Test
  void anInvisibleCharacterBesideTheChangeIsNoCrash() throws IOException {
    String saved = script().replace("# Lookups are", "# Lookups\u200B are");
    Path file = write("job.py", saved);

    Cli.assertRefused(Cli.run("fix", RUN, "--script", file, "--write"), "invisible character");
    assertThat(file).hasContent(saved);
  }

  @Test
  void theDiffNamesAndFitsTheEditedCopyInItsRepository() throws IOException {
    Files.createDirectories(folder.resolve(".git"));
    String edited =
        (HEADER + script())
            .replace("\"essay_text\")", "\"essay_text\")  # wide")
            .replace("\"moderation_pack\"", "\"pack\"")
            .replace("\n", "\r\n");
    Path file = write("etl/jobs/essays.py", edited);

    assertThat(Cli.run("fix", RUN, "--script", file).out())
        .startsWith("--- a/etl/jobs/essays.py\n+++ b/etl/jobs/essays.py\n@@ -34,5 +34,5 @@\n")
        .contains("  # wide\r\n-", "\"left\")\r\n+");
    Cli.run("fix", RUN, "--script", file, "--write");
    assertThat(Files.readString(file)).isEqualTo(edited.replace(HINT, MERGE));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "script_id", "left")   | "script_id", "inner")                                                             | changed in the lines
          def flag_for_review    | def again(marks):;    return marks.join(F.broadcast(essays), "script_id", "left");def flag_for_review | more than one place
          load(add_essays(marks) | load(marks                                                                        | may not fit
          """)
  void itRefusesACopyThatThePatchIsNotSureToFit(String old, String now, String why)
      throws IOException {
    String changed = script().replace(old, now.replace(";", "\n"));
    Path file = write("job.py", changed);

    Cli.assertRefused(Cli.run("fix", RUN, "--script", file, "--write"), why);
    assertThat(Files.readString(file)).isEqualTo(changed);
  }

  @Test
  void aScriptThatDidNotRunIsNeitherBlamedNorPatched() throws IOException {
    Path run = ProductionRunsTest.copy("exam-essay-moderation", folder);
    Path older = Files.writeString(run.resolve("script.py"), HEADER + script());

    JsonNode found = Samples.diagnosis(run);
    assertThat(found.path("scriptChanged").asBoolean()).isTrue();
    assertThat(found.at("/culprit/line").isNumber()).isFalse();
    assertThat(Cli.run("replay", run).out()).contains("The script in S3 is not the one that ran");
    assertThat(Cli.run("fix", run, "--script", older).err()).contains("no patch", "not the one");
    assertThat(Cli.run("fix", run, "--script", write("ran.py", script())).out()).contains(MERGE);
  }

  @Test
  void aRedeploymentCostsNoPatch() throws IOException {
    Path run = ProductionRunsTest.copy("exam-essay-moderation", folder);
    Files.writeString(run.resolve("capture.json"), "{\"format\": 1, \"scriptChanged\": true}");
    assertThat(Cli.run("fix", run).out()).contains(MERGE);

    Path file = Files.writeString(run.resolve("script.py"), HEADER + script());
    assertThat(Cli.run("fix", run).status()).isEqualTo(1);
    assertThat(Cli.run("fix", run, "--script", file, "--write").out()).contains("line 36");
  }

  @Test
  void aModulesCopyIsFoundFromTheScripts() throws IOException {
    Path run = ProductionRunsTest.copy("exam-essay-moderation", folder);
    String helper =
        "from pyspark.sql import functions as F\n\ndef small(essays):\n    return " + HINT + "\n";
    String script =
        script()
            .replace(HINT, "small(essays)")
            .replace("import sys", "import sys; from kit.hints import small");
    Files.writeString(run.resolve("script.py"), script);
    write("exam-essay-moderation/lib/kit/hints.py", helper);
    Files.createDirectories(folder.resolve("repo/.git"));
    write("repo/.venv/kit/hints.py", helper);
    Path job = write("repo/jobs/job.py", script);

    assertThat(Samples.diagnosis(run).at("/fixes/0/detail").asText()).contains("every caller");
    Cli.assertRefused(Cli.run("fix", run, "--script", job), "kit/hints.py, which is not in");
    Path module = write("repo/src/kit/hints.py", helper);
    Files.createDirectories(folder.resolve("repo/linked/kit"));
    Files.createSymbolicLink(folder.resolve("repo/linked/kit/hints.py"), module);
    Cli.assertRefused(Cli.run("fix", run, "--script", job, "--write"), "another file");
    Cli.assertRefused(
        Cli.run("fix", run, "--script", folder.resolve("repo/linked"), "--write"), "is not in");
    assertThat(module).hasContent(helper);
    assertThat(Cli.run("fix", run, "--script", job).out()).startsWith("--- a/src/kit/hints.py\n");
    Cli.run("fix", run, "--script", module, "--write");
    assertThat(Files.readString(module)).isEqualTo(helper.replace(HINT, MERGE));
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
    assertThat(Cli.run("fix", run, "--script", file).out())
        .contains(MERGE)
        .doesNotContain("hunter2");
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

  private Path write(String path, String text) throws IOException {
    Files.createDirectories(folder.resolve(path).getParent());
    return Files.writeString(folder.resolve(path), text);
  }

  private static String script() throws IOException {
    return Files.readString(RUN.resolve("script.py"));
  }
}
