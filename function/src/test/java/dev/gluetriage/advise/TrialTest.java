package dev.gluetriage.advise;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.Run;
import dev.gluetriage.config.Prices;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrialTest {
  private static final String BROADCAST = "Not enough memory to build and broadcast the table";

  @Test
  void theCommandKeepsTheRunsOwnSettingsAndSurvivesAShell() throws Exception {
    Run run =
        new Run(BROADCAST)
            .argument("--conf", "spark.sql.autoBroadcastJoinThreshold=1g --conf a=b")
            .argument("--default", "kept by Glue");
    run.name = "-it's $(x) `y`; z";
    run.job.put("Timeout", 60);
    run.run
        .put("Timeout", 90)
        .put("WorkerType", "G.2X")
        .putObject("Arguments")
        .put("--day", "a'b \"c\" $d")
        .put("--db_password", "hunter2");

    String command = run.alert().remedy().fixes().get(0).command();

    Process shell =
        new ProcessBuilder("sh", "-c", "aws() { printf '%s\\n' \"$@\"; }; " + command).start();
    assertThat(new String(shell.getInputStream().readAllBytes(), UTF_8).lines())
        .containsExactly(
            "glue",
            "start-job-run",
            "--job-name=-it's $(x) `y`; z",
            "--region",
            "us-east-1",
            "--worker-type",
            "G.2X",
            "--number-of-workers",
            "4",
            "--timeout",
            "90",
            "--arguments",
            "{\"--day\":\"a'b \\\"c\\\" $d\",\"--db_password\":\"<secret: fill in>\",\"--conf\":\"spark.sql.autoBroadcastJoinThreshold=-1 --conf a=b\"}");
  }

  @Test
  void thereIsNoCommandForWhatARunCannotOverride() {
    Run run = new Run(BROADCAST);
    run.job
        .putObject("NonOverridableArguments")
        .put("--conf", "spark.sql.autoBroadcastJoinThreshold=1g");

    Fix fix = run.alert().remedy().fixes().get(0);

    assertThat(fix.command()).isNull();
    assertThat(fix.detail()).contains("non-overridable");
  }

  @ParameterizedTest
  @CsvSource({
    "5.0, G.2X, STANDARD, '$3.52 an hour now, $4.16 after', R.2X",
    "6.0, G.1X, FLEX, '$0.81 an hour now, $1.62 after', G.2X",
    "4.0, G.2X, FLEX, '$2.32 an hour now, $4.16 after', R.2X --number-of-workers 4 --execution-class STANDARD"
  })
  void aResizeIsPriced(
      String version, String worker, String executionClass, String price, String options) {
    Run run = new Run("Lost task 1.3 in stage 2.0: java.lang.OutOfMemoryError: Java heap space");
    run.job
        .put("GlueVersion", version)
        .put("WorkerType", worker)
        .put("ExecutionClass", executionClass);

    Fix fix = run.alert().remedy().fixes().get(0);

    assertThat(fix.detail()).contains("Estimated price: " + price);
    assertThat(fix.command()).contains("--worker-type " + options);
  }

  @ParameterizedTest
  @CsvSource({
    "2.0, '', false",
    "3.0, '', true",
    "5.0, '', false",
    "5.0, spark.sql.adaptive.enabled=false, true"
  })
  void aSkewJoinIsAdvisedOnlyWhereItIsPossibleAndOff(String version, String conf, boolean advised) {
    Run run = new Run(BROADCAST).argument("--conf", conf);
    run.job.put("GlueVersion", version);

    assertThat(
            SettingAdvice.skewJoin(
                    new Job(run.evidence().event(), run.details(), null, Prices.DEFAULTS))
                .isPresent())
        .isEqualTo(advised);
  }

  @Test
  void aControlCharacterAndARunsOwnCapacityAreKept() {
    Run run = new Run("Job run timed out").pythonShell();
    run.state = "TIMEOUT";
    run.job.put("MaxCapacity", 0.0625).put("Timeout", 60);
    run.run.put("MaxCapacity", 1.0).putObject("Arguments").put("--sep", "\u0001\u200b");

    assertThat(run.alert().remedy().fixes().get(1).command())
        .endsWith("--max-capacity 1.0 --timeout 120 --arguments '{\"--sep\":\"\\u0001\\u200b\"}'");
  }

  @Test
  void aSettingThatTheScriptMakesIsChangedThere() {
    String script =
        "cfg = sc.broadcast({})\nspark.conf.set('spark.sql.autoBroadcastJoinThreshold', 2000000000)\n";

    Fix fix = new Run(BROADCAST).script(script, false).alert().remedy().fixes().get(0);

    assertThat(fix.detail()).contains("at line 2, which wins over --conf: make it -1 there.");
    assertThat(fix.command()).isNull();
  }

  @Test
  void aShuffleBucketOfTheJobsOwnIsRespected() {
    Fix fix =
        new Run("No space left on device")
            .argument("--conf", "spark.shuffle.glue.s3ShuffleBucket=s3://a/b")
            .alert()
            .remedy()
            .fixes()
            .get(0);

    assertThat(fix.snippet()).isEqualTo("--write-shuffle-files-to-s3 true");
    assertThat(fix.detail()).contains("s3ShuffleBucket and are never removed");
  }
}
