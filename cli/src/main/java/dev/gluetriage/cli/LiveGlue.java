package dev.gluetriage.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.aws.Accounts;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.SdkJson;
import dev.gluetriage.collect.Collector;
import dev.gluetriage.collect.Tape;
import dev.gluetriage.evidence.BadInputException;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.Gap;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.evidence.Script;
import dev.gluetriage.time.Deadline;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.glue.model.EntityNotFoundException;

/** One account's jobs and runs, in the JSON that the AWS CLI prints. */
final class LiveGlue {
  private static final int PAGE = 200;
  private static final int RUNS_SEARCHED = 2_000;
  private static final Duration TIME_TO_COLLECT = Duration.ofMinutes(5);

  private final AwsClients aws;
  private @Nullable String account;

  LiveGlue(AwsClients aws) {
    this.aws = aws;
  }

  static LiveGlue at(RunName name, AwsOptions options, Console console) {
    return new LiveGlue(options.connect(console, name.region(), AwsClients.Patience.USUAL));
  }

  List<JsonNode> jobs() {
    return AwsCallException.during(
        "glue:GetJobs",
        () ->
            aws.glue().getJobsPaginator(request -> request.maxResults(PAGE)).jobs().stream()
                .map(SdkJson::of)
                .toList());
  }

  JsonNode job(String name) {
    return ask(
        "glue:GetJob",
        "no job named " + name,
        () -> SdkJson.of(aws.glue().getJob(request -> request.jobName(name)).job()));
  }

  /** The job's runs, newest first, up to the first that is not wanted. */
  List<JsonNode> runs(String job, Predicate<JsonNode> wanted) {
    return ask(
        "glue:GetJobRuns", "no job named " + job, () -> allRuns(job).takeWhile(wanted).toList());
  }

  GlueEvent find(RunName name) {
    String job = name.job();
    JsonNode run =
        name.runId() != null
            ? ask(
                "glue:GetJobRun",
                "no run " + name.runId() + " of a job named " + job,
                () ->
                    SdkJson.of(
                        aws.glue()
                            .getJobRun(request -> request.jobName(job).runId(name.runId()))
                            .jobRun()))
            : ask(
                    "glue:GetJobRuns",
                    "no job named " + job,
                    () ->
                        allRuns(job)
                            .limit(RUNS_SEARCHED)
                            .filter(listed -> failed(job, listed))
                            .findFirst())
                .orElseThrow(
                    () ->
                        new BadInputException(
                            "none of the latest runs of " + job + " failed; name one with --run"));
    return event(job, run);
  }

  GlueEvent event(String job, JsonNode run) {
    if (account == null) {
      account =
          AwsCallException.during(
              "sts:GetCallerIdentity", () -> aws.tokens().getCallerIdentity().account());
    }
    return GlueEvent.ofRun(account, aws.region(), job, run);
  }

  /** As the function would. Only a run that has just ended has logs to wait for. */
  Evidence collect(GlueEvent event, Tape tape) {
    boolean recent = event.time().plus(Collector.LATE_LOG_WAIT).isAfter(Instant.now());
    return new Collector(Accounts.only(aws), recent ? Collector.LATE_LOG_WAIT : Duration.ZERO, tape)
        .ask(event)
        .collect(Deadline.in(TIME_TO_COLLECT));
  }

  Optional<Script> script(@Nullable String location, List<Gap> gaps) {
    return Collector.script(aws, location, Deadline.in(TIME_TO_COLLECT), gaps);
  }

  private boolean failed(String job, JsonNode run) {
    String state = run.path("JobRunState").asText();
    return GlueEvent.FAILED_STATES.contains(state)
        && !(state.equals(GlueEvent.EXPIRED) && RunDetails.from(run, job(job)).streaming());
  }

  private Stream<JsonNode> allRuns(String job) {
    return aws
        .glue()
        .getJobRunsPaginator(request -> request.jobName(job).maxResults(PAGE))
        .jobRuns()
        .stream()
        .map(SdkJson::of);
  }

  private <T> T ask(String action, String missing, Supplier<T> call) {
    return AwsCallException.during(
        action,
        () -> {
          try {
            return call.get();
          } catch (EntityNotFoundException e) {
            throw new BadInputException(
                "there is " + missing + " in " + aws.region() + "; check --region and --profile",
                e);
          }
        });
  }
}
