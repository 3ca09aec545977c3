package dev.gluetriage.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.activity.LogStream;
import dev.gluetriage.aws.Accounts;
import dev.gluetriage.aws.LambdaEvents;
import dev.gluetriage.cli.Samples;
import dev.gluetriage.collect.Collector;
import dev.gluetriage.collect.ReplyListener;
import dev.gluetriage.collect.logs.LateLogs;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.log.LogEvent;
import dev.gluetriage.parts.EvidenceSource;
import dev.gluetriage.parts.ReadScope;
import dev.gluetriage.render.JsonReport;
import dev.gluetriage.rooterror.RunErrors;
import dev.gluetriage.support.Gap;
import dev.gluetriage.support.Time;
import dev.gluetriage.support.TimeBudget;
import dev.gluetriage.triage.Triage;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Log groups that only Logs Insights can read, and groups that may not be read at all. */
class InfrequentAccessTest extends FunctionTest {
  private static final String SAMPLE = "executor-oom-behind-job-run-failed";
  private static final Time NO_PAUSES =
      new Time() {
        @Override
        public Instant now() {
          return Instant.now();
        }

        @Override
        public void pause(Duration duration) {}
      };

  @BeforeEach
  void serve() throws IOException {
    aws.serve(Samples.path(SAMPLE));
    aws.logs.infrequentAccess = true;
  }

  @ParameterizedTest
  @MethodSource("dev.gluetriage.cli.Samples#ofEachKindOfEvidence")
  void aQueryReadsWhatFilterLogEventsDoes(String sample) throws IOException {
    aws.serve(Samples.path(sample));
    Evidence queried = read();
    assertThat(aws.count("logs:StartQuery") > 0).isEqualTo(!queried.streams().isEmpty());

    aws.logs.infrequentAccess = false;
    aws.calls.clear();
    Evidence filtered = read();
    assertThat(aws.count("logs:StartQuery")).isZero();
    assertThat(queried.streams()).isEqualTo(filtered.streams());
    assertThat(diagnosis(queried)).isEqualTo(diagnosis(filtered));
  }

  @Test
  void largeGroupsAreSearchedWithinTheBudget() {
    aws.s3.objects.keySet().removeIf(key -> !key.endsWith(".py"));
    String noise = "26/12/01 02:49:50 INFO Job: " + "x".repeat(1_000);
    long end = secondsBeforeEnd(0);
    for (String group : List.of("/aws-glue/jobs/error", "/aws-glue/jobs/output")) {
      for (int i = 0; i < 12_000; i++) {
        aws.logs.add(group, aws.runId() + "_g-ff", end - i / 2, noise + i);
      }
    }

    JsonNode queried = diagnosis(read());
    assertThat(queried.toString())
        .contains("memory.executor", OOM, "only searched")
        .doesNotContain("limit of 40 calls");
    long polls = (aws.logs.insights.pollsUnderWay + 1) * aws.count("logs:StartQuery");
    assertThat(aws.count("logs:GetQueryResults") - polls).isLessThanOrEqualTo(40);
    assertThat(aws.logs.insights.bytesSent).isBetween(2_000_000L, 10_000_000L);

    aws.logs.infrequentAccess = false;
    aws.logs.emptyPages = false;
    assertThat(HugeRun.verdict(queried)).isEqualTo(HugeRun.verdict(diagnosis(read())));
  }

  @Test
  void aLineThatRepeatsInOneMillisecondIsKeptEachTime() {
    aws.logs.clear();
    for (int i = 0; i < 3; i++) {
      aws.logs.add("/aws-glue/jobs/error", aws.runId(), secondsBeforeEnd(1), "again");
    }
    List<LogEvent> events = new CopyOnWriteArrayList<>();
    read(
        NO_PAUSES,
        new ReplyListener() {
          @Override
          public void stream(String group, String name, List<LogEvent> read) {
            events.addAll(read);
          }
        });

    assertThat(events).hasSize(3);
  }

  @ParameterizedTest
  @ValueSource(strings = {"etl.a", "a/ | limit 1 #", "(a|b)\\", "é \"x\""})
  void aStreamPrefixStaysText(String prefix) {
    aws.logs.clear();
    aws.job.withObject("DefaultArguments").put("--custom-logStream-prefix", prefix);
    String own = prefix + "-" + aws.runId();
    for (String stream : List.of(own, "etlXa-" + aws.runId(), "b-" + own)) {
      aws.logs.add("/aws-glue/jobs/error", stream, secondsBeforeEnd(1), OOM);
    }

    assertThat(read().streams()).extracting(LogStream::name).containsExactly(own);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Failed", "Cancelled", "Timeout", "Unknown"})
  void thePartialRowsOfAQueryThatFailsAreNotUsed(String ending) {
    aws.logs.insights.ending = ending;
    Evidence evidence = read();

    assertThat(evidence.streams()).isEmpty();
    assertThat(evidence.gaps())
        .anyMatch(gap -> gap.hidesLogs() && gap.text().endsWith("query ended as " + ending + "."));
  }

  @Test
  void aQueryThatNeverEndsIsStopped() {
    aws.logs.insights.pollsUnderWay = Integer.MAX_VALUE;

    assertThat(alert()).contains("error: its Logs Insights query did not end in time.");
    assertThat(aws.logs.insights.underWay()).isZero();
  }

  @Test
  void soIsOneWhoseResultsAreDenied() {
    aws.faults.put("logs:GetQueryResults", call -> Reply.awsError("AccessDeniedException"));

    assertThat(alert()).contains("/aws-glue/jobs/error: access was denied");
    assertThat(aws.count("logs:StopQuery")).isEqualTo(2);
    assertThat(aws.logs.insights.underWay()).isZero();
  }

  @Test
  void andOneThatIsInterruptedAtTheDeadline() throws InterruptedException {
    CountDownLatch stopped = new CountDownLatch(2);
    aws.faults.put(
        "logs:StopQuery",
        call -> {
          stopped.countDown();
          return null;
        });
    Time interrupted =
        new Time() {
          @Override
          public Instant now() {
            return Instant.now();
          }

          @Override
          public void pause(Duration duration) throws InterruptedException {
            throw new InterruptedException();
          }
        };

    assertThat(read(interrupted, ReplyListener.NONE).gaps()).anyMatch(Gap::hidesLogs);
    assertThat(stopped.await(1, TimeUnit.MINUTES)).isTrue();
  }

  @Test
  void tooManyQueriesAtOnceMayPass() {
    aws.faults.put("logs:StartQuery", call -> Reply.awsError("LimitExceededException"));

    assertThat(read().gaps())
        .filteredOn(Gap::hidesLogs)
        .hasSize(2)
        .allMatch(gap -> gap.reason() == Gap.Reason.TRANSIENT);
  }

  @ParameterizedTest
  @CsvSource({
    "etl-logs, AccessDeniedException, no identity-based policy allows it, logGroups: [etl-logs]",
    "etl-logs, AccessDeniedException, not authorized to perform: kms:Decrypt,",
    "etl-logs, ThrottlingException, Rate exceeded,",
    "/team/etl/error, AccessDeniedException, an explicit deny,",
    "'a], buckets: [b', AccessDeniedException, no identity-based policy allows it,"
  })
  void aDeniedGroupNamesTheSettingOnlyIfItWouldHelp(
      String group, String code, String message, String setting) {
    aws.run.put("GlueVersion", "4.0");
    aws.job.withObject("DefaultArguments").put("--continuous-log-logGroup", group);
    aws.faults.put(
        "logs:FilterLogEvents",
        call ->
            Reply.status(400, "{\"__type\":\"%s\",\"message\":\"%s\"}".formatted(code, message)));

    List<Gap> gaps = read().gaps().stream().filter(Gap::hidesLogs).toList();
    assertThat(gaps).hasSize(3);
    assertThat(gaps)
        .allSatisfy(
            gap ->
                assertThat(gap.setting()).isEqualTo(gap.text().contains(group) ? setting : null));
  }

  private Evidence read() {
    return read(NO_PAUSES, ReplyListener.NONE);
  }

  private Evidence read(Time time, ReplyListener listener) {
    LateLogs once = new LateLogs(time, Duration.ZERO, evidence -> true);
    return new Collector(Accounts.only(aws.clients()), once, RunErrors::limit, listener)
        .open(LambdaEvents.glueEvent(aws.event), EvidenceSource.Memory.NONE)
        .read(ReadScope.EVERYTHING, TimeBudget.of(timeLimit));
  }

  private JsonNode diagnosis(Evidence evidence) {
    return JsonReport.of(new Triage(null, settings).assess(evidence));
  }
}
