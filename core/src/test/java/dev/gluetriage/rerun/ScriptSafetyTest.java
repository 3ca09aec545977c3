package dev.gluetriage.rerun;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.rerun.RerunSafety.Verdict;
import dev.gluetriage.script.Flow;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ScriptSafetyTest {
  private static final String PYTHON =
      """
      import os, sys, boto3; from awsglue.utils import getResolvedOptions; from awsglue.job import Job
      from awsglue.context import GlueContext; from pyspark.sql import SparkSession, functions as F
      glue = GlueContext(sc); spark = glue.spark_session; args = getResolvedOptions(sys.argv, ["mode"])
      df = spark.read.parquet("s3://lake/in"); dyf = glue.create_dynamic_frame.from_catalog("raw", "orders")
      """;

  private static final Map<String, String> ARGUMENTS =
      Map.of(
          "--mode",
          "overwrite",
          "--secret",
          "[redacted]",
          "--job-bookmark-option",
          "job-bookmark-enable");

  private static final Map<String, String> MODULES =
      Map.of(
          "kit/__init__.py", "from .store import save\n",
          "kit/store.py",
              """
              def save(df, mode="overwrite"):
                  df.write.mode(mode).parquet("s3://lake/out")
              if __name__ == "__main__":
                  save(spark.table("t"), "append")
              """,
          "broken.py", "def publish(:\n");

  static Stream<Named<String>> scripts() throws IOException {
    try (InputStream cases = ScriptSafetyTest.class.getResourceAsStream("/rerun-safety.txt")) {
      return Stream.of(new String(cases.readAllBytes(), StandardCharsets.UTF_8).split("(?m)^== "))
          .skip(1)
          .map(text -> Named.of(text.replace('\n', '¶'), text));
    }
  }

  @ParameterizedTest
  @MethodSource("scripts")
  void givesTheVerdictAndNamesWhatToCheck(String example) {
    String[] head = example.lines().findFirst().orElseThrow().split(": ", 2);
    String code = example.substring(example.indexOf('\n') + 1);
    String script = code.startsWith("import org.") ? code : PYTHON + code;
    int marked = script.indexOf("# fails");
    Integer line = marked < 0 ? null : (int) script.substring(0, marked + 1).lines().count();
    RerunSafety safety =
        verdict(
            Flow.of(script, MODULES, ARGUMENTS).orElseThrow(), new FailurePoint(line, null, false));
    assertThat(safety.verdict()).as(safety.reason()).isEqualTo(Verdict.valueOf(head[0]));
    assertThat(safety.reason()).contains(head.length > 1 ? head[1] : "");
  }

  @Test
  void namesNoTargetWhereNothingMayBeQuoted() {
    Flow flow =
        Flow.of(PYTHON + "df.write.csv('s3://lake/out', 'append')", Map.of(), Map.of())
            .orElseThrow();
    assertThat(verdict(flow, FailurePoint.NOT_KNOWN).withoutQuotes().reason())
        .isEqualTo(
            "line 5 may already have added rows to its target, and a rerun could add them again");
  }

  @Test
  void aModuleThatWasNotFoundHasRunNothing() {
    Flow flow = Flow.of(PYTHON + "import warehouse", Map.of(), Map.of()).orElseThrow();
    assertThat(
            Stream.of(true, false)
                .map(missing -> verdict(flow, new FailurePoint(5, 5, missing)).verdict()))
        .containsExactly(Verdict.YES, Verdict.UNKNOWN);
  }

  @Test
  void noRunThatDidHarmIsCalledSafe() {
    Random random = new Random(21);
    int harmful = 0;
    int safeDespiteAnAppend = 0;
    for (int round = 0; round < 300; round++) {
      GeneratedScript script = new GeneratedScript(random, false);
      Flow flow = Flow.of(script.text(), Map.of(), Map.of()).orElseThrow();
      boolean mayDoHarm = verdict(flow, FailurePoint.NOT_KNOWN).verdict() != Verdict.YES;
      Map<FailurePoint, Verdict> verdicts = new HashMap<>();
      for (int tries = 0; tries < 25; tries++) {
        GeneratedScript.Execution run = script.run();
        FailurePoint failure = run.failure() == null ? FailurePoint.NOT_KNOWN : run.failure();
        boolean safe =
            verdicts.computeIfAbsent(failure, at -> verdict(flow, at).verdict()) == Verdict.YES;
        assertThat(run.didHarm() && (safe || !mayDoHarm))
            .as(() -> script.text() + failure)
            .isFalse();
        harmful += run.didHarm() ? 1 : 0;
        safeDespiteAnAppend += safe && mayDoHarm ? 1 : 0;
      }
    }
    assertThat(List.of(harmful, safeDespiteAnAppend)).allMatch(count -> count > 150);
  }

  @Test
  void everyScriptThatOnlyOverwritesIsFoundSafe() {
    Random random = new Random(22);
    for (int round = 0; round < 150; round++) {
      GeneratedScript script = new GeneratedScript(random, true);
      FailurePoint failure = script.run().failure();
      RerunSafety safety =
          verdict(
              Flow.of(script.text(), Map.of(), Map.of()).orElseThrow(),
              failure == null ? FailurePoint.NOT_KNOWN : failure);
      assertThat(safety.verdict())
          .as("%s%s", script.text(), safety.reason())
          .isEqualTo(Verdict.YES);
    }
  }

  private static RerunSafety verdict(Flow flow, FailurePoint failure) {
    ObjectNode job = JsonNodeFactory.instance.objectNode();
    ARGUMENTS.forEach(job.putObject("DefaultArguments")::put);
    return new ScriptSafety(
            flow, RunDetails.from(JsonNodeFactory.instance.objectNode(), job), failure)
        .verdict();
  }
}
