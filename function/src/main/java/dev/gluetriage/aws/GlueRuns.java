package dev.gluetriage.aws;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.evidence.RunDetails;
import java.time.Duration;
import java.time.Instant;
import java.util.stream.Stream;

/**
 * Lists a job's runs, newest first, in the JSON that the AWS CLI prints. Pages are fetched as they
 * are needed.
 *
 * @param afterEachPage lets a caller keep to a rate
 */
public record GlueRuns(AwsClients aws, String job, Runnable afterEachPage) {
  public static final Duration LONGEST_RUN = Duration.ofDays(7);

  private static final int PAGE = 200;

  public GlueRuns(AwsClients aws, String job) {
    this(aws, job, () -> {});
  }

  public Stream<JsonNode> all() {
    return aws.glue().getJobRunsPaginator(request -> request.jobName(job).maxResults(PAGE)).stream()
        .peek(page -> afterEachPage.run())
        .flatMap(page -> page.jobRuns().stream())
        .map(SdkJson::of);
  }

  /** Runs are listed by their start, so this has some that ended earlier too. */
  public Stream<JsonNode> thatMayHaveEndedAfter(Instant since) {
    return all()
        .takeWhile(
            run ->
                requireNonNullElse(RunDetails.ofRun(run).startedOn(), since)
                    .plus(LONGEST_RUN)
                    .isAfter(since));
  }

  public JsonNode withId(String runId) {
    return SdkJson.of(aws.glue().getJobRun(request -> request.jobName(job).runId(runId)).jobRun());
  }
}
