package dev.gluetriage.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.Run;
import dev.gluetriage.advice.Fix;
import dev.gluetriage.advice.FixList;
import dev.gluetriage.cause.Culprit;
import dev.gluetriage.cli.detail.RunDetail;
import dev.gluetriage.cli.html.HtmlReport;
import dev.gluetriage.render.Alert;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.triage.Triage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class HtmlTest {
  /** It failed at line 14. */
  private static final RunDetail FAILURE =
      RunDetail.of(
          Samples.evidence(Samples.path("executor-oom-behind-job-run-failed")),
          new Triage(null, () -> Settings.DEFAULTS));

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
    approve("failure", HtmlReport.of(FAILURE, Optional.empty(), Optional.empty()));
  }

  @Test
  void theLineAtFaultIsMarkedApartFromTheOneThatSurfaced() {
    String page = page(culprit(2), null, true);

    approveScript("fault-apart-from-where-it-surfaced", page);
    assertThat(page)
        .containsSubsequence(
            "class=\"fault\"><span>2</span>",
            "class=\"other\"><span>3</span>",
            "class=\"surfaced\"><span>14</span>")
        .doesNotContain("<span>8</span>");
    assertThat(page(culprit(14), null, true))
        .contains("class=\"fault\"><span>14</span>")
        .doesNotContain("class=\"surfaced\"");
    assertThat(page(null, null, true)).contains("class=\"here\"><span>14</span>");
  }

  @Test
  void withoutTheScriptOnlyTheQuotedLinesAreShown() {
    String quoted = page(culprit(2), null, false);
    String unquoted = page(culprit(2).withoutQuotes(), null, false);

    approveScript("script-not-read", quoted);
    approveScript("script-not-read-or-quoted", unquoted);
    assertThat(quoted).contains("class=\"fault\"><span>2</span><code>a.join(&lt;b&gt;)");
    assertThat(unquoted).doesNotContain("<span>2</span>", ">null");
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
    String page = page(Samples.path("success-near-its-limits"));

    approve("warning", page);
    assertThat(page).contains("d=\"M0.0 88.0L41.7 69.0");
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
    String page =
        Cli.withInput(
                "ModuleNotFoundError: No module named 'x'", "diagnose", "--format", "html", "-")
            .out();

    approve("saved-log", page);
    assertThat(page).doesNotContain("Open the run");
    Cli.assertRefused(
        Cli.run("replay", "--format", "html", Samples.path("timeout"), Samples.path("timeout")),
        "one recording");
  }

  /** All but the head, which holds the styles. */
  private static void approve(String name, String page) {
    Approved.verify("html/" + name + ".html", page.substring(page.indexOf("<main>")));
  }

  private static void approveScript(String name, String page) {
    int start = page.indexOf("<h2>Script line");
    Approved.verify(
        "html/" + name + ".html", page.substring(start, page.indexOf("<h2>", start + 1)));
  }

  private static Culprit culprit(int line) {
    return new Culprit(
        line,
        "a.join(<b>)",
        "join",
        List.of(),
        null,
        Confidence.CONFIRMED,
        List.of(3),
        null,
        List.of());
  }

  /** The failure, with this culprit and one fix. */
  private static String page(Culprit culprit, String patch, boolean withScript) {
    Fix fix = new Fix("Spread the key", "", null, null, patch, false);
    Alert changed = Run.altered(FAILURE.alert(), culprit, new FixList(List.of(fix), List.of()));
    return HtmlReport.of(
        new RunDetail(
            changed,
            FAILURE.timeline(),
            FAILURE.stage(),
            withScript ? FAILURE.script() : null,
            FAILURE.activity()),
        Optional.empty(),
        Optional.empty());
  }

  private static String page(Path recording) {
    Cli result = Cli.run("replay", "--format", "html", recording);
    assertThat(result.status()).as(result.err()).isZero();
    return result.out();
  }
}
