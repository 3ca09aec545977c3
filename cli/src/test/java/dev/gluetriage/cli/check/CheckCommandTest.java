package dev.gluetriage.cli.check;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.cli.Cli;
import dev.gluetriage.support.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CheckCommandTest {
  private static final String PYTHON =
      "def main():\n    pwd = 'hunter2'\n    spark.table(t).collect()\n";
  private static final String SCALA =
      "object GlueApp {\n    val pwd = \"hunter2\"\n    spark.table(t).collect()\n}\n";
  private static final String JOB =
      "{\"Name\": \"%s\", \"Command\": {\"Name\": \"glueetl\"}, \"GlueVersion\": \"2.0\"}";

  @TempDir Path scratch;

  @ParameterizedTest
  @ValueSource(strings = {"job.py", "Job.scala"})
  void aBareScriptGivesTheSameHoweverItWasSaved(String name) throws IOException {
    String text = name.endsWith("py") ? PYTHON : SCALA;
    Path file = write(name, text);
    Cli plain = Cli.run("check", file);
    assertThat(plain.out()).contains("Line 3: spark.table(t).collect() [collect]", "Findings: 2,");
    assertThat(Cli.run("check", "--script", file)).isEqualTo(plain);

    write(name, "\uFEFF" + text.replace("\n", "\r\n").replace("    ", "\t"));
    assertThat(Cli.run("check", file)).isEqualTo(plain);
    Files.writeString(file, text, UTF_16);
    assertThat(Cli.run("check", file)).isEqualTo(plain);
  }

  @Test
  void aFindingInAModuleBesideTheScriptNamesItsFileAndLine() throws IOException {
    Files.createDirectories(scratch.resolve("kit"));
    write("kit/__init__.py", "from .rows import fetch\n");
    write("kit/keys.py", "from . import rows\npwd = 'hunter2'\n");
    write("kit/unused.py", "pwd = 'hunter3'\n");
    write(
        "kit/rows.py",
        """
        from . import keys
        def fetch(df):
            df.collect()  # log in with hunter2
            df.toPandas()  # glue-triage: ignore
        """);
    Path script = write("job.py", "import kit\nkit.fetch(spark.table('t'))\n");

    assertThat(Cli.run("check", script).out())
        .contains("Line 3 of kit/rows.py: df.collect()", "Line 2 of kit/keys.py", "Findings: 2,")
        .doesNotContain("hunter");
    JsonNode sarif = Json.MAPPER.readTree(Cli.run("check", "--format", "sarif", script).out());
    assertThat(sarif.findValuesAsText("uri"))
        .map(uri -> uri.replaceFirst(".*/kit/", ""))
        .containsExactlyInAnyOrder("rows.py", "keys.py");
  }

  @Test
  void aRecordingIsCheckedWithItsModules() throws IOException {
    Files.createDirectories(scratch.resolve("lib"));
    write("job.json", JOB.formatted("a"));
    write("script.py", "from rows import fetch\nfetch(spark.table('t'))\n");
    write("lib/rows.py", "def fetch(df):\n    df.collect()\n");

    assertThat(Cli.run("check", scratch).out()).contains("Line 2 of rows.py: df.collect()");
  }

  @Test
  void aBareScriptWithNoCommitIsOnlyNoted() throws IOException {
    Path file =
        write("job.py", "g.create_dynamic_frame.from_catalog('d', 't', transformation_ctx='t')");
    assertThat(Cli.run("check", file).out())
        .contains("info: Line 1", "If the job has bookmarks on");
  }

  @ParameterizedTest
  @ValueSource(strings = {"text", "json", "sarif"})
  void noFormatShowsAPassword(String format) throws IOException {
    assertThat(Cli.run("check", "--format", format, write("job.py", PYTHON)).out())
        .contains("password-in-script")
        .doesNotContain("hunter");
  }

  @Test
  void aScriptThatDoesNotParseLeavesTheSettingsChecked() throws IOException {
    Path script = write("job.py", "def (:");
    Cli result = Cli.run("check", write("job.json", JOB.formatted("a")), "--script", script);
    assertThat(result.status()).isEqualTo(1);
    assertThat(result.out()).contains("end-of-life").containsOnlyOnce("does not parse");
    assertThat(Cli.run("check", script).out())
        .contains("does not parse")
        .doesNotContain("nothing found");
  }

  @Test
  void manyJobsAreGroupedByFinding() throws IOException {
    Path jobs = write("jobs.json", "[" + JOB.formatted("a") + "," + JOB.formatted("b") + "]");
    assertThat(Cli.run("check", jobs, write("fine.py", "x = 1")).out())
        .startsWith(
            "error: end-of-life, in 2 of 3 jobs\n  Glue 2.0 is past its end of life\n      a, b\n")
        .containsOnlyOnce("Move to Glue 5.0")
        .containsOnlyOnce("name it with --script")
        .contains("Nothing found:");
  }

  @Test
  void jsonKeepsItsFields() throws IOException {
    JsonNode json = Cli.run("check", "--format", "json", write("job.py", PYTHON)).json();
    assertThat(json.fieldNames()).toIterable().containsExactly("schema", "passed", "jobs");
    assertThat(json.at("/jobs/0").fieldNames())
        .toIterable()
        .containsExactly("job", "findings", "gaps");
    assertThat(json.at("/jobs/0/findings/0").fieldNames())
        .toIterable()
        .containsExactly("id", "severity", "line", "what", "reason", "fix");
  }

  @Test
  void sarifPlacesEachFindingInItsFile() throws IOException {
    Path job = write("job.json", JOB.formatted("a"));
    Cli result = Cli.run("check", "--format", "sarif", job, "--script", write("my job.py", PYTHON));
    assertThat(result.status()).isEqualTo(1);
    JsonNode sarif = Json.object(result.out());
    assertThat(sarif.get("version").asText()).isEqualTo("2.1.0");
    assertThat(
            sarif
                .at("/runs/0/results")
                .valueStream()
                .map(
                    each ->
                        String.join(
                            " ",
                            each.get("ruleId").asText(),
                            each.get("level").asText(),
                            each.findPath("uri").asText().replaceFirst(".*/", ""),
                            each.findPath("startLine").asText())))
        .contains(
            "end-of-life error job.json 1",
            "collect warning my%20job.py 3",
            "bookmarks-off note job.json 1");
  }

  private Path write(String name, String text) throws IOException {
    return Files.writeString(scratch.resolve(name), text);
  }
}
