package dev.gluetriage.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.advice.Fix;
import dev.gluetriage.advice.FixList;
import dev.gluetriage.cause.Culprit;
import dev.gluetriage.cli.detail.RunDetail;
import dev.gluetriage.cli.html.HtmlReport;
import dev.gluetriage.cli.recording.Recording;
import dev.gluetriage.cli.terminal.Console;
import dev.gluetriage.cli.terminal.ProgressMeter;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.render.Alert;
import dev.gluetriage.render.Diagnosis;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.triage.Triage;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class HtmlTest {
  @TempDir Path scratch;

  @ParameterizedTest
  @MethodSource("dev.gluetriage.cli.Samples#names")
  void eachSampleIsOnePageThatLoadsNothing(String sample) {
    assertThat(page(Samples.path(sample)))
        .startsWith("<!doctype html>")
        .contains("default-src 'none'")
        .doesNotContain("<script", "src=", "url(", "<link", "NaN", ">null");
  }

  @Test
  void aFailureShowsItsTimelinePartitionsAndScript() {
    assertThat(page(Samples.path("executor-oom-behind-job-run-failed")))
        .containsSubsequence(
            "an executor ran out of memory</h1>",
            "<span>14</span><code>transcripts.write",
            "Move from G.1X to R.2X",
            "From the first error to the final one",
            "class=\"executor end\"",
            "first error",
            "OutOfMemoryError",
            "class=\"driver\"",
            "Lost executor",
            "final error",
            "Partition sizes in stage 3",
            "#3",
            "width:100.0%",
            "95 MB · failed 4×",
            "median",
            "There are no heap metrics",
            "Glue said: Job run failed");
  }

  @Test
  void theLineAtFaultIsMarkedApartFromTheOneThatSurfaced() {
    assertThat(page(culprit(2), null, true))
        .containsSubsequence(
            "<h2>Script line 2, at fault (or line 3; surfaced at line 14)</h2>",
            "class=\"fault\"><span>2</span>",
            "class=\"other\"><span>3</span>",
            "<span>7</span>",
            "class=\"gap\"",
            "<span>10</span>",
            "class=\"surfaced\"><span>14</span><code>transcripts.write")
        .doesNotContain("<span>8</span>", "was not read");
    assertThat(page(culprit(14), null, true))
        .contains("class=\"fault\"><span>14</span>")
        .doesNotContain("class=\"surfaced\"");
    assertThat(page(null, null, true)).contains("class=\"here\"><span>14</span>");
  }

  @Test
  void withoutTheScriptOnlyTheQuotedLinesAreShown() {
    assertThat(page(culprit(2), null, false))
        .containsSubsequence(
            "class=\"fault\"><span>2</span><code>a.join(&lt;b&gt;)",
            "class=\"surfaced\"><span>14</span>",
            "The rest of the script was not read");
    assertThat(page(culprit(2).withoutQuotes(), null, false))
        .contains("Script line 2, at fault")
        .doesNotContain("<span>2</span>", ">null");
  }

  @Test
  void aPatchIsColouredAndStaysText() {
    String patch = "--- a/job.py\n+++ b/job.py\n@@ -1,2 +1,2 @@\n x\n--- sql\n+</pre><script>\n";

    assertThat(page(culprit(2), patch, true))
        .containsSubsequence(
            "\"position\">--- a/job.py",
            "\"position\">+++ b/job.py",
            "\"position\">@@",
            "\"kept\"> x",
            "\"removed\">--- sql",
            "\"added\">+&lt;/pre&gt;&lt;script&gt;")
        .doesNotContain("<script");
  }

  @Test
  void metricsAreDrawnOldestFirstOnAScaleOfTheWhole() {
    assertThat(page(Samples.path("success-near-its-limits")))
        .contains(
            "executors, up to 97%",
            "d=\"M0.0 88.0L41.7 69.0", "executors, up to 68%", "02:01 UTC", "02:25 UTC");
  }

  @Test
  void aRunsTextStaysTextAndIsRedacted() throws IOException {
    String hostile = "</title></pre><script>alert(1)</script>\" onload=\"x";
    Path recording = Samples.copy("udf-exception", scratch);
    ObjectNode event = (ObjectNode) Samples.json(recording.resolve("event.json"));
    event.withObject("detail").put("jobName", hostile);
    Files.writeString(recording.resolve("event.json"), event.toString());
    Files.writeString(
        recording.resolve("script.py"),
        Files.readString(recording.resolve("script.py"))
            .replace("\n", " # password='Tr0ub4dor' " + hostile + "\n"));
    assertThat(page(recording))
        .contains("<code>", "[redacted]&#39; &lt;/title&gt;&lt;/pre&gt;&lt;script&gt;")
        .doesNotContain("<script", "\" onload", "Tr0ub4dor");
  }

  @Test
  void aSavedLogMakesAPageButTwoRecordingsDoNot() {
    assertThat(
            Cli.withInput(
                    "ModuleNotFoundError: No module named 'x'", "diagnose", "--format", "html", "-")
                .out())
        .contains("a Python module is missing")
        .doesNotContain("Open the run");
    Cli.assertRefused(
        Cli.run("replay", "--format", "html", Samples.path("timeout"), Samples.path("timeout")),
        "one recording");
  }

  private static Culprit culprit(int line) {
    return new Culprit(
        line, "a.join(<b>)", "join", List.of(), null, Confidence.CONFIRMED, List.of(3), null);
  }

  /** A sample that failed at line 14, with this culprit and one fix. */
  private static String page(Culprit culprit, String patch, boolean withScript) {
    PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
    Console console =
        new Console(InputStream.nullInputStream(), nowhere, nowhere, Map.of(), false, false);
    RunDetail detail =
        RunDetail.of(
            Recording.read(
                Samples.path("executor-oom-behind-job-run-failed"), new ProgressMeter(console)),
            new Triage("prod", () -> Settings.DEFAULTS));
    Alert alert = detail.alert();
    Finding found = alert.finding();
    Alert changed =
        new Alert(
            alert.subject(),
            new Diagnosis(
                new Finding(
                    found.kind(),
                    found.confidence(),
                    found.words(),
                    found.matches(),
                    found.values(),
                    new Finding.Where(found.firstError(), found.stage(), found.script(), culprit),
                    found.explanation(),
                    found.reasons()),
                alert.diagnosis().fingerprint(),
                alert.diagnosis().rerunSafety(),
                List.of(),
                alert.diagnosis().changes(),
                null,
                true),
            List.of(),
            new FixList(
                List.of(new Fix("Spread the key", "", null, null, patch, false)), List.of()),
            alert.background(),
            alert.gaps());
    return HtmlReport.of(
        new RunDetail(
            changed,
            detail.timeline(),
            detail.stage(),
            withScript ? detail.script() : null,
            detail.activity()));
  }

  private static String page(Path recording) {
    Cli result = Cli.run("replay", "--format", "html", recording);
    assertThat(result.status()).as(result.err()).isZero();
    return result.out();
  }
}
