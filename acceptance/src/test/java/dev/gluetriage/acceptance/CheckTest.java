package dev.gluetriage.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.cli.Approved;
import dev.gluetriage.cli.Cli;
import dev.gluetriage.cli.Samples;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckTest extends LiveTest {
  private static final String SOUND =
      """
      {"Name": "orders", "Command": {"Name": "glueetl"}, "GlueVersion": "5.0", "WorkerType": "G.4X", "NumberOfWorkers": 9, "Timeout": 60,
       "DefaultArguments": {"--enable-metrics": "", "--enable-observability-metrics": "true", "--enable-spark-ui": "true",
         "--spark-event-logs-path": "s3://b/", "--job-bookmark-option": "job-bookmark-enable"}}
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      {}                                                              |
      {'Timeout': 480}                                                | default-timeout
      {'Timeout': 2880}                                               | default-timeout
      {'Timeout': 480, 'GlueVersion': '4.0'}                          |
      {'Timeout': null, 'Command': {'Name': 'gluestreaming'}}         |
      {'GlueVersion': '2.0'}                                          | end-of-life
      {'GlueVersion': 'auto'}                                         |
      {'GlueVersion': '1.0', 'Command': {'Name': 'pythonshell', 'PythonVersion': '3.9'}, 'DefaultArguments': {}} |
      {'Command': {'Name': 'pythonshell', 'PythonVersion': '3'}}      | end-of-life
      {'DefaultArguments': {}}                                        | metrics-off event-log-off observability-off bookmarks-off
      {'NumberOfWorkers': 10}                                         | auto-scaling-candidate
      {'NumberOfWorkers': 10, 'NonOverridableArguments': {'--enable-auto-scaling': 'true'}} |
      {'NonOverridableArguments': {'--enable-metrics': 'false', '--write-shuffle-files-to-s3': 'False'}} | false-but-on false-but-on
      {'NonOverridableArguments': {'--enable-auto-scaling': 'false'}} |
      {'NonOverridableArguments': {'--conf spark.a': '1'}}            | malformed-conf
      {'NonOverridableArguments': {'--config': 'a', '--conf_file': 'b'}} |
      """)
  void eachSettingIsJudged(String change, String expected) throws IOException {
    ObjectNode job =
        ((ObjectNode) Samples.json(SOUND))
            .setAll((ObjectNode) Samples.json(change.replace('\'', '"')));
    assertThat(ids(job, "")).isEqualTo(requireNonNullElse(expected, ""));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      spark.a=1 --conf spark.b=2                              | false
      spark.driver.extraJavaOptions=-Dspark.x=1 -XX:+UseG1GC  | false
      spark.sql.extensions=a.B,c.D --conf spark.b=            | false
      --conf spark.a=1                                        | true
      spark.a=1 spark.b=2                                     | true
      spark.a=1,spark.b=2                                     | true
      spark.a=1 —conf x.b=2                                   | true
      spark.a = 1                                             | true
      spark.a=1 --conf                                        | true
      spark.a=1 --conf spark.a=2                              | true
      """)
  void confIsOneChain(String conf, boolean malformed) throws IOException {
    ObjectNode job = (ObjectNode) Samples.json(SOUND);
    job.withObject("DefaultArguments").put("--conf", conf);
    assertThat(ids(job, "")).isEqualTo(malformed ? "malformed-conf" : "");
  }

  @Test
  void aLiveJobAndAllJobsAreCheckedWithTheirScriptsAsItsRecordingIs() throws IOException {
    String job = serve("driver-oom-from-collect");
    Cli recorded = Cli.run("check", Samples.path("driver-oom-from-collect"));
    Approved.verify("commands/check.txt", recorded.out());
    assertThat(live("check", "--job", job)).isEqualTo(recorded);
    assertThat(live("check", "--all")).isEqualTo(recorded);
    Cli.assertRefused(live("check", "--job", "nothing"), "no job named nothing");
  }

  @Test
  void aLiveJobIsCheckedWithItsModules() throws IOException {
    String job = serve("driver-oom-from-collect");
    aws.job.withObject("DefaultArguments").put("--extra-py-files", "s3://code/rows.py");
    aws.s3.objects.put("code/rows.py", "spark.table('t').toPandas()\n".getBytes(UTF_8));
    aws.s3.objects.put("code/job.py", "import rows\n".getBytes(UTF_8));
    aws.job.withObject("Command").put("ScriptLocation", "s3://code/job.py");

    assertThat(live("check", "--job", job).out()).contains("Line 1 of rows.py: spark.table");
  }

  @ParameterizedTest
  @CsvSource({"none, 1", "info, 1", "warning, 0", "error, 0"})
  void theExitStatusFollowsTheChosenSeverity(String allowed, int status) {
    assertThat(
            Cli.run("check", "--fail-above", allowed, Samples.path("driver-oom-from-collect"))
                .status())
        .isEqualTo(status);
  }

  @Test
  void quotedNumbersAndOldLineEndsChangeNothing() throws IOException {
    JsonNode findings =
        check(
                ((ObjectNode) Samples.json(SOUND)).put("Timeout", "60"),
                "# a\rspark.table('t').collect()\r")
            .json()
            .at("/jobs/0/findings");
    assertThat(findings).singleElement().matches(finding -> finding.get("line").asInt() == 2);
  }

  @Test
  void aFindingQuotesNoSecret() throws IOException {
    ObjectNode job = (ObjectNode) Samples.json(SOUND);
    job.withObject("DefaultArguments")
        .put("--conf", "spark.db.password hunter")
        .put("--token", "Tr0ub4dor")
        .put("--conf spark.hadoop.fs.s3a.secret.key=Hunter2", "");
    assertThat(check(job, "spark.table('Tr0ub4dor').collect()").out())
        .contains("collect", "malformed-conf")
        .doesNotContain("Tr0ub4dor", "unter");
  }

  private String ids(ObjectNode job, String script) throws IOException {
    return String.join(" ", Samples.json(check(job, script).out()).findValuesAsText("id"));
  }

  private Cli check(ObjectNode job, String script) throws IOException {
    return Cli.run(
        "check",
        "--format",
        "json",
        Files.writeString(scratch.resolve("job.json"), "{\"Job\":" + job + "}"),
        "--script",
        Files.writeString(scratch.resolve("script"), script));
  }
}
