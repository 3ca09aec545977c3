package dev.gluetriage.advice;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.Run;
import dev.gluetriage.advice.setup.SettingFixes;
import dev.gluetriage.rerun.RerunSafety;
import dev.gluetriage.script.ScriptReading;
import dev.gluetriage.settings.Prices;
import dev.gluetriage.support.Shell;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TrialRunTest {
  private static final String BROADCAST = "Not enough memory to build and broadcast the table";

  @Test
  void theCommandKeepsTheRunsOwnSettingsAndSurvivesAShell() throws Exception {
    Run run =
        new Run(BROADCAST)
            .safeToRerun()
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

    run.run.put("ExecutionRoleSessionPolicy", "{\n  \"Statement\": []\n}");
    String command = run.alert().fixList().fixes().get(0).command();

    assertThat(shell("111122223333", "FILL_IN_DB_PASSWORD=hunter3; " + command))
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
            "--execution-role-session-policy",
            "{ \"Statement\": [] }",
            "--timeout",
            "90",
            "--arguments",
            "{\"--day\":\"a'b \\\"c\\\" $d\",\"--db_password\":\"hunter3\",\"--conf\":\"spark.sql.autoBroadcastJoinThreshold=-1 --conf a=b\"}");
  }

  @Test
  void aFixKeepsItsMarkOfChangingTheOutput() {
    Run run = new Run(BROADCAST);
    Job job =
        new Job(
            run.evidence().source(),
            run.evidence().run(),
            ScriptReading.NONE,
            Prices.DEFAULTS,
            RerunSafety.NOT_KNOWN,
            null);
    TrialRun trial = new TrialRun(job).argument("--mode", "lenient");
    Fix words = new Fix("Skip bad rows", "They are then not written.");

    assertThat(trial.of(words.changingOutput()).changesOutput()).isTrue();
    assertThat(trial.of(words).changesOutput()).isFalse();
  }

  @Test
  void thereIsNoCommandForWhatARunCannotOverride() {
    Run run = new Run(BROADCAST).safeToRerun();
    run.job
        .putObject("NonOverridableArguments")
        .put("--conf", "spark.sql.autoBroadcastJoinThreshold=1g");

    Fix fix = run.alert().fixList().fixes().get(0);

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
    Run run =
        new Run("Lost task 1.3 in stage 2.0: java.lang.OutOfMemoryError: Java heap space")
            .safeToRerun();
    run.job
        .put("GlueVersion", version)
        .put("WorkerType", worker)
        .put("ExecutionClass", executionClass);

    Fix fix = run.alert().fixList().fixes().get(0);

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
    Run run = new Run(BROADCAST).safeToRerun().argument("--conf", conf);
    run.job.put("GlueVersion", version);

    assertThat(
            SettingFixes.skewJoin(
                    new Job(
                        run.evidence().source(),
                        run.details(),
                        ScriptReading.NONE,
                        Prices.DEFAULTS,
                        RerunSafety.NOT_KNOWN,
                        null))
                .isPresent())
        .isEqualTo(advised);
  }

  @Test
  void aControlCharacterAndARunsOwnCapacityAreKept() {
    Run run = new Run("Job run timed out").safeToRerun().pythonShell();
    run.state = "TIMEOUT";
    run.job.put("MaxCapacity", 0.0625).put("Timeout", 60);
    run.run.put("MaxCapacity", 1.0).putObject("Arguments").put("--sep", "\u0001\u200b");

    assertThat(run.alert().fixList().fixes().get(1).command())
        .endsWith(
            "--max-capacity 1.0 --timeout 120 --arguments '{\"--sep\":\"\\u0001\\u200b\"}'; else echo 'Sign in to account 111122223333'; false; fi");
  }

  @Test
  void aSettingThatTheScriptMakesIsChangedThere() {
    String script =
        "cfg = sc.broadcast({})\nspark.conf.set('spark.sql.autoBroadcastJoinThreshold', 2000000000)\n";

    Fix fix =
        new Run(BROADCAST).safeToRerun().script(script, false).alert().fixList().fixes().get(0);

    assertThat(fix.detail())
        .contains("at line 2, which overrides --conf. Change it to -1 in the script.");
    assertThat(fix.command()).isNull();
  }

  @Test
  void aShuffleBucketOfTheJobsOwnIsRespected() {
    Fix fix =
        new Run("No space left on device")
            .safeToRerun()
            .argument("--conf", "spark.shuffle.glue.s3ShuffleBucket=s3://a/b")
            .alert()
            .fixList()
            .fixes()
            .get(0);

    assertThat(fix.snippet()).isEqualTo("--write-shuffle-files-to-s3 true");
    assertThat(fix.detail()).contains("s3ShuffleBucket. The files are never removed");
  }

  @Test
  void theCommandStartsNothingInAnotherAccount() throws Exception {
    String command =
        new Run("ModuleNotFoundError: No module named 'yaml'")
            .safeToRerun()
            .alert()
            .fixList()
            .fixes()
            .get(0)
            .command();

    assertThat(shell("111122223333", command)).contains("start-job-run");
    assertThat(shell("444455556666", command)).containsExactly("Sign in to account 111122223333");
  }

  @ParameterizedTest
  @ValueSource(strings = {"3", "a --b  c", "it's \"x\" --y \\", "; else echo 'x'; fi"})
  void aCommandThatIsLaidOutOverLinesRunsTheSame(String value) throws Exception {
    Run run = new Run("ModuleNotFoundError: No module named 'yaml'").safeToRerun();
    run.run.putObject("Arguments").put("--note", value);
    String command = run.alert().fixList().fixes().get(0).command();
    String lines = Shell.overLines(command).indent(4);

    assertThat(lines).contains("start-job-run \\\n", "    --region us-east-1 \\\n");
    assertThat(shell("111122223333", lines))
        .contains("start-job-run")
        .isEqualTo(shell("111122223333", command));
    assertThat(shell("444455556666", lines)).containsExactly("Sign in to account 111122223333");
    assertThat(Shell.overLines("--conf a --conf b")).isEqualTo("--conf a --conf b");
  }

  @ParameterizedTest
  @CsvSource({
    "No module named 'yaml', --db_password, hunter2, FILL_IN_DB_PASSWORD",
    "No module named 'yaml', --notify, it's ann@example.com, FILL_IN_NOTIFY",
    "No space left on device, --day, 3, FILL_IN_TEMPDIR"
  })
  void theShellRefusesACommandWithABlank(String error, String name, String value, String variable)
      throws Exception {
    Run run = new Run(error).safeToRerun();
    run.run.putObject("Arguments").put(name, value);
    Fix fix = run.alert().fixList().fixes().get(0);

    assertThat(fix.detail()).contains("First set " + variable);
    assertThat(shell("111122223333", fix.command())).isEmpty();
    assertThat(shell("111122223333", variable + "=filled; " + fix.command()))
        .anyMatch(word -> word.endsWith("filled\"}") || word.contains("filled\","));
  }

  /** What the command prints, where the AWS CLI is signed in to this account and only echoes. */
  private static List<String> shell(String account, String command) throws Exception {
    String aws =
        "aws() { if [ $1 = sts ]; then echo " + account + "; else printf '%s\\n' \"$@\"; fi; }; ";
    return new String(
            new ProcessBuilder("sh", "-c", aws + command).start().getInputStream().readAllBytes(),
            UTF_8)
        .lines()
        .toList();
  }
}
