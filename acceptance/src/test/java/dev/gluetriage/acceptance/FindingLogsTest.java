package dev.gluetriage.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Wherever and whenever Glue writes a run's logs, the function finds them, and no others. */
class FindingLogsTest extends FunctionTest {
  private static final String ERROR = "/aws-glue/jobs/error";

  @BeforeEach
  void serve() throws IOException {
    serveMuteRun();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2.0 | glueetl       |     |                                       | /aws-glue/jobs/error                           | RUN_g-1f  | an executor
          6.0 | glueetl       |     |                                       | /aws-glue/jobs/output                          | RUN       | the driver
          5.1 | gluestreaming |     |                                       | /aws-glue/jobs/error                           | RUN       | the driver
          3.0 | pythonshell   |     |                                       | /aws-glue/python-jobs/error                    | RUN       | the Python shell
          3.0 | pythonshell   | enc |                                       | /aws-glue/python-jobs/enc-role/service-role/etl/error | RUN | the Python shell
          4.0 | glueetl       |     | CONTINUOUS                            | /aws-glue/jobs/logs-v2                         | RUN-7     | an executor
          3.0 | glueetl       |     | CONTINUOUS                            | /aws-glue/jobs/logs-v2                         | RUN-driver | the driver
          4.0 | glueetl       | enc | CONTINUOUS                            | /aws-glue/jobs/logs-v2-enc                     | RUN-7     | an executor
          4.0 | glueetl       | enc | CONTINUOUS                            | /aws-glue/jobs/error-enc                       | RUN-7     | an executor
          4.0 | glueetl       |     | CONTINUOUS --continuous-log-logGroup=etl | etl                                         | RUN-7     | an executor
          4.0 | glueetl       |     | CONTINUOUS --continuous-log-logStreamPrefix=n | /aws-glue/jobs/logs-v2                 | n-RUN-driver | the driver
          5.0 | glueetl       | enc |                                       | /aws-glue/jobs/enc-role/service-role/etl/error | RUN_g-1f  | an executor
          5.0 | glueetl       |     | --custom-logGroup-prefix=/team        | /team/error                                    | RUN_g-1f  | an executor
          5.0 | glueetl       | enc | --custom-logGroup-prefix=/team        | /team/enc-role/service-role/etl/output         | RUN       | the driver
          5.0 | glueetl       |     | --custom-logStream-prefix=night       | /aws-glue/jobs/error                           | night-RUN_g-1f | an executor
          """)
  void findsTheStream(
      String version,
      String command,
      String security,
      String arguments,
      String group,
      String stream,
      String who) {
    aws.run
        .put("GlueVersion", version)
        .put("SecurityConfiguration", security)
        .put(
            "LogGroupName",
            command.equals("pythonshell") ? "/aws-glue/python-jobs" : "/aws-glue/jobs");
    aws.job
        .put("Role", "arn:aws:iam::111122223333:role/service-role/etl")
        .withObject("Command")
        .put("Name", command);
    Stream.ofNullable(arguments)
        .flatMap(
            text ->
                Stream.of(
                    text.replace("CONTINUOUS", "--enable-continuous-cloudwatch-log=true")
                        .split(" ")))
        .map(pair -> pair.split("=", 2))
        .forEach(pair -> aws.job.withObject("DefaultArguments").put(pair[0], pair[1]));
    aws.logs.add(
        group,
        stream.replace("RUN", aws.runId()),
        secondsBeforeEnd(9),
        command.equals("pythonshell") ? "MemoryError" : "# " + OOM);

    assertThat(alert())
        .contains(who + " ran out of memory", "/log-events/" + stream.replace("RUN", aws.runId()));
  }

  @Test
  void leavesOutOtherAttemptsAndOtherRuns() {
    aws.job.withObject("DefaultArguments").put("--custom-logStream-prefix", "night");
    aws.logs.add(ERROR, aws.runId() + "_attempt_1", secondsBeforeEnd(9), "# " + OOM);
    aws.logs.add(ERROR, aws.runId() + "_attempt_1_g-1f", secondsBeforeEnd(9), "# " + OOM);
    aws.logs.add(ERROR, "night-jr_" + "0".repeat(64), secondsBeforeEnd(9), "# " + OOM);

    assertThat(alert())
        .contains("unknown reason", "No logs were found")
        .doesNotContain("OutOfMemory");
  }

  @Test
  void aStreamWithNoRunIdConfirmsNothing() {
    aws.job.withObject("DefaultArguments").put("--custom-logStream-prefix", "night");
    aws.logs.add(ERROR, "night-driver", secondsBeforeEnd(9), "# " + OOM);

    assertThat(alert()).contains("probably, the driver ran out of memory", "matched by time");
  }

  @Test
  void aStreamWithNoRunIdMayBeAnotherJobsAndIsNeverQuoted() {
    aws.job.withObject("DefaultArguments").put("--custom-logStream-prefix", "night");
    aws.logs.add(
        ERROR,
        "night-3",
        secondsBeforeEnd(9),
        "java.lang.OutOfMemoryError: Java heap space in payroll");

    assertThat(alert() + aws.slack)
        .contains("an executor ran out of memory", "/log-events/night-3")
        .doesNotContain("payroll");
  }

  @Test
  void joinsAnEventThatEndsInMidLine() {
    aws.logs.pageSize = 1;
    aws.logs.add(
        ERROR,
        aws.runId() + "_g-1f",
        secondsBeforeEnd(9),
        "26/12/01 02:50:30 ERROR Executor: Exception in task 1.0 in stage 2.0 (TID 9)\njava.io.IOException: No space le");
    aws.logs.add(
        ERROR,
        aws.runId() + "_g-2e",
        secondsBeforeEnd(9),
        "26/12/01 02:50:30 INFO Executor: Running task 2.0 in stage 2.0 (TID 10)\n");
    aws.logs.add(ERROR, aws.runId() + "_g-1f", secondsBeforeEnd(9), "ft on device\n");

    assertThat(alert()).contains("disk filled up", "No space left on device");
  }

  @ParameterizedTest
  @ValueSource(ints = {12, 16})
  void aSmallLogIsReadWholeBehindManyEmptyPages(int empty) {
    aws.logs.emptyPages = false;
    aws.logs.add(ERROR, aws.runId() + "_g-1f", secondsBeforeEnd(9), "# " + OOM);
    aws.faults.put(
        "logs:FilterLogEvents",
        call -> {
          int page = call.body().path("nextToken").asInt();
          ((ObjectNode) call.body()).remove("nextToken");
          return page < empty
              ? Reply.ok("{\"events\": [], \"nextToken\": \"" + (page + 1) + "\"}")
              : null;
        });

    assertThat(alert()).contains("an executor ran out of memory").doesNotContain("which is large");
  }

  @Test
  void findsAnEarlyErrorInALogTooLargeToRead() {
    String executor = aws.runId() + "_g-1f";
    aws.logs.add(
        ERROR,
        executor,
        secondsBeforeEnd(100),
        "26/12/01 02:49:00 ERROR Executor: Exception in task 1.0 in stage 2.0 (TID 9)");
    aws.logs.add(ERROR, executor, secondsBeforeEnd(100), OOM);
    aws.logs.add(
        ERROR,
        aws.runId(),
        secondsBeforeEnd(60),
        "26/12/01 02:49:40 ERROR TaskSetManager: Task 1 in stage 2.0 failed 4 times; aborting job");
    IntStream.range(0, 8_000)
        .forEach(
            i ->
                aws.logs.add(
                    ERROR,
                    aws.runId() + "_g-2e",
                    secondsBeforeEnd(50) + i,
                    "26/12/01 02:49:50 INFO BlockManager: " + "x".repeat(1_000)));

    assertThat(alert())
        .contains(
            ": an executor ran out of memory", "stage 2, task 1.0", "only searched for errors");
  }
}
