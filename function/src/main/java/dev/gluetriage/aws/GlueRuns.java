package dev.gluetriage.aws;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunDetails;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import software.amazon.awssdk.services.glue.model.EntityNotFoundException;

/**
 * Lists a job's runs, newest first, in the JSON that the AWS CLI prints. Pages are fetched as they
 * are needed.
 */
public record GlueRuns(AwsClients aws, String job, Pace pace) {
  public static final Duration LONGEST_RUN = Duration.ofDays(7);

  private static final int PAGE = 200;

  /** More than a job that runs twice a day has in the time that matters. */
  private static final int FEW = 20;

  public GlueRuns(AwsClients aws, String job) {
    this(aws, job, Pace.unlimited());
  }

  public Stream<JsonNode> all() {
    return inPagesOf(PAGE);
  }

  private Stream<JsonNode> inPagesOf(int size) {
    return pace.pages(aws.glue().getJobRunsPaginator(ask -> ask.jobName(job).maxResults(size)))
        .flatMap(page -> page.jobRuns().stream())
        .map(SdkJson::of);
  }

  /** Runs are listed by their start, so this has some that ended earlier too. */
  public Stream<JsonNode> thatMayHaveEndedAfter(Instant since) {
    return all().takeWhile(run -> mayHaveEndedAfter(run, since));
  }

  /** The same, for a caller that reads every job: most have few, so a short page is tried first. */
  public List<JsonNode> recent(Instant since, int most) {
    List<JsonNode> few =
        inPagesOf(FEW).limit(FEW).takeWhile(run -> mayHaveEndedAfter(run, since)).toList();
    return few.size() < FEW ? few : thatMayHaveEndedAfter(since).limit(most).toList();
  }

  private static boolean mayHaveEndedAfter(JsonNode run, Instant since) {
    return requireNonNullElse(RunDetails.time(run.path("StartedOn")), since)
        .plus(LONGEST_RUN)
        .isAfter(since);
  }

  /** Empty if there is no such job. */
  public Optional<List<JsonNode>> latest(int count) {
    try {
      return Optional.of(all().limit(count).toList());
    } catch (EntityNotFoundException deleted) {
      return Optional.empty();
    }
  }

  /** Glue's {@code Job}. */
  public JsonNode definition() {
    return SdkJson.of(pace.call(() -> aws.glue().getJob(ask -> ask.jobName(job))).job());
  }

  /** Those of the job, or of the crawler of its name, in this account. */
  public Map<String, String> tags(String account, boolean crawler) {
    String region = aws.region();
    String resource = (crawler ? "crawler/" : "job/") + job;
    String arn =
        String.join(":", "arn", GlueEvent.partitionOf(region), "glue", region, account, resource);
    return pace.call(() -> aws.glue().getTags(ask -> ask.resourceArn(arn))).tags();
  }

  public JsonNode withId(String runId) {
    return SdkJson.of(
        pace.call(() -> aws.glue().getJobRun(ask -> ask.jobName(job).runId(runId))).jobRun());
  }
}
