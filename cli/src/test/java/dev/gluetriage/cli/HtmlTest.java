package dev.gluetriage.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
            "Fix: Move from G.1X to R.1X",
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
            "class=\"here\"><span>14</span><code>transcripts.write");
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

  private static String page(Path recording) {
    Cli result = Cli.run("replay", "--format", "html", recording);
    assertThat(result.status()).as(result.err()).isZero();
    return result.out();
  }
}
