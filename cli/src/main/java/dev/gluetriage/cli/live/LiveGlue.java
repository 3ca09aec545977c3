package dev.gluetriage.cli.live;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.gluetriage.aws.Accounts;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.AwsFailure;
import dev.gluetriage.aws.GlueRuns;
import dev.gluetriage.aws.SdkJson;
import dev.gluetriage.collect.CodeReader;
import dev.gluetriage.collect.Collector;
import dev.gluetriage.collect.ReplyListener;
import dev.gluetriage.collect.logs.LateLogs;
import dev.gluetriage.evidence.Baseline;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.parts.EvidencePart;
import dev.gluetriage.parts.EvidenceReader;
import dev.gluetriage.parts.ReadScope;
import dev.gluetriage.rooterror.RunErrors;
import dev.gluetriage.script.Modules;
import dev.gluetriage.script.Script;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.slowdown.Timings;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.Gap;
import dev.gluetriage.support.Time;
import dev.gluetriage.support.TimeBudget;
import dev.gluetriage.triage.Triage;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.glue.model.EntityNotFoundException;
import software.amazon.awssdk.services.sts.model.GetCallerIdentityResponse;

/** One account's jobs and runs, in the JSON that the AWS CLI prints. */
public final class LiveGlue {
  private static final int PAGE = 200;
  private static final int RUNS_SEARCHED = 2_000;

  /** Half of it is for collecting. */
  private static final Duration BUDGET = Duration.ofMinutes(10);

  private final AwsClients aws;
  private final DeployedMemory memory;
  private @Nullable String account;

  public LiveGlue(AwsClients aws) {
    this.aws = aws;
    this.memory = new DeployedMemory(aws);
  }

  public static GetCallerIdentityResponse caller(AwsClients aws) {
    return AwsCallException.during("sts:GetCallerIdentity", () -> aws.tokens().getCallerIdentity());
  }

  public List<JsonNode> jobs() {
    return AwsCallException.during(
        "glue:GetJobs",
        () ->
            aws.glue().getJobsPaginator(request -> request.maxResults(PAGE)).jobs().stream()
                .map(SdkJson::of)
                .toList());
  }

  public JsonNode job(String name) {
    return ask(
        "glue:GetJob",
        "no job named " + name,
        () -> SdkJson.of(aws.glue().getJob(request -> request.jobName(name)).job()));
  }

  public List<JsonNode> runs(String job, Instant since) {
    return ask(
        "glue:GetJobRuns",
        "no job named " + job,
        () -> new GlueRuns(aws, job).thatMayHaveEndedAfter(since).toList());
  }

  public GlueEvent find(RunName name) {
    String job = name.job();
    String id = name.runId();
    GlueRuns runs = new GlueRuns(aws, job);
    if (id != null) {
      String missing = "no run " + id + " of a job named " + job;
      return event(job, ask("glue:GetJobRun", missing, () -> runs.withId(id)));
    }
    Supplier<Optional<JsonNode>> latest =
        () -> runs.all().limit(RUNS_SEARCHED).filter(run -> failed(job, run)).findFirst();
    String none = "none of the latest runs of " + job + " failed; name one with --run";
    return ask("glue:GetJobRuns", "no job named " + job, latest)
        .map(run -> event(job, run))
        .orElseThrow(() -> new BadInputException(none));
  }

  public GlueEvent event(String job, JsonNode run) {
    if (account == null) {
      account = caller(aws).account();
    }
    GlueEvent event = GlueEvent.ofRun(account, aws.region(), job, run);
    return event.running() ? event.at(Instant.now()) : event;
  }

  /** As the function would. Only a run that has just ended has logs to wait for. */
  public Evidence collect(GlueEvent event, ReplyListener listener) {
    Triage triage = new Triage(null, () -> Settings.DEFAULTS);
    LateLogs lateLogs = new LateLogs(Time.REAL, LateLogs.USUAL_INTERVAL, triage::isConclusive);
    EvidenceReader reader =
        new Collector(Accounts.only(aws), lateLogs, RunErrors::limit, listener).open(event, memory);
    TimeBudget budget = TimeBudget.of(BUDGET);
    return triage.withInspections(reader.read(ReadScope.EVERYTHING, budget), reader, budget);
  }

  /** With the usual like run, if this one succeeded. If the runs cannot be listed, it has none. */
  public Evidence withBaseline(Evidence run, ReplyListener listener) {
    if (!Timings.canTime(run)) {
      return run;
    }
    String job = run.source().jobName();
    Instant start = requireNonNullElse(run.run().startedOn(), run.event().time());
    try {
      List<JsonNode> earlier =
          new GlueRuns(aws, job)
              .all()
              .limit(RUNS_SEARCHED)
              .dropWhile(
                  other ->
                      requireNonNullElse(RunDetails.time(other.path("StartedOn")), start)
                          .isAfter(start))
              .limit(PAGE)
              .toList();
      return Baseline.usualAmong(earlier, run)
          .map(usual -> run.with(new Baseline(collect(event(job, usual), listener))))
          .orElse(run);
    } catch (SdkException e) {
      return run.withGaps(
          List.of(Gap.unread(EvidencePart.EARLIER_RUNS.title, AwsFailure.reason(e))));
    }
  }

  public Optional<Script> script(JsonNode job, Consumer<Gap> gaps) {
    try {
      return CodeReader.script(aws, RunDetails.from(MissingNode.getInstance(), job), gaps);
    } catch (IOException | SdkException e) {
      gaps.accept(Gap.unread(EvidencePart.SCRIPT.title, AwsFailure.reason(e)));
      return Optional.empty();
    }
  }

  public Map<String, String> modules(JsonNode job, Consumer<Gap> gaps) {
    try {
      RunDetails run = RunDetails.from(MissingNode.getInstance(), job);
      return CodeReader.modules(aws, run, gaps).map(Modules::texts).orElse(Map.of());
    } catch (IOException | SdkException e) {
      gaps.accept(Gap.unread(EvidencePart.MODULES.title, AwsFailure.reason(e)));
      return Map.of();
    }
  }

  private boolean failed(String job, JsonNode run) {
    String state = run.path("JobRunState").asText();
    return GlueEvent.FAILED_STATES.contains(state)
        && !(state.equals(GlueEvent.EXPIRED) && RunDetails.from(run, job(job)).streaming());
  }

  private <T> T ask(String action, String missing, Supplier<T> call) {
    try {
      return call.get();
    } catch (EntityNotFoundException e) {
      throw new BadInputException(
          "there is " + missing + " in " + aws.region() + "; check --region and --profile", e);
    } catch (SdkException e) {
      throw new AwsCallException(action, e);
    }
  }
}
