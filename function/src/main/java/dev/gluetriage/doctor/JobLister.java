package dev.gluetriage.doctor;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.GlueRuns;
import dev.gluetriage.aws.SdkJson;
import dev.gluetriage.doctor.Check.Area;
import dev.gluetriage.doctor.Check.Status;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.redact.Redactor;
import dev.gluetriage.settings.Route;
import dev.gluetriage.settings.Routing;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.support.Clip;
import dev.gluetriage.support.TimeBudget;
import dev.gluetriage.support.TimeBudget.Phase;
import dev.gluetriage.support.Words;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.glue.model.EntityNotFoundException;
import software.amazon.awssdk.services.glue.model.GetJobsRequest;
import software.amazon.awssdk.services.glue.model.GetJobsResponse;

/** Lists some of an account and Region's jobs, each with its sort and its routes. */
public record JobLister(AwsClients aws, Settings settings, Doctor.Request request, Instant now) {
  /** Small enough that a page's tags can be read, one call at a time, within an invocation. */
  private static final int A_CALL = 100;

  /** With the longest names, a reply stays far below Lambda's 6 MB. */
  private static final int A_REPLY = 1_000;

  /**
   * One job.
   *
   * @param sort all that decides what the function must be able to read for it
   * @param routes the numbers of those that its failures take; empty if its tags were not read
   */
  public record Listed(String name, String sort, List<Integer> routes) {}

  /** {@code next} is null after the last job. */
  public record Page(List<Listed> jobs, @Nullable String next) {}

  Doctor.Reply list(TimeBudget budget) {
    Redactor redactor = Redactor.with(settings.privacy());
    List<Listed> jobs = new ArrayList<>();
    Set<Check> checks = new LinkedHashSet<>();
    String next = request.next();
    do {
      GetJobsResponse page;
      try {
        page =
            aws.glue().getJobs(GetJobsRequest.builder().maxResults(A_CALL).nextToken(next).build());
      } catch (SdkException e) {
        String what = Words.of("health.jobs.unlisted");
        return Doctor.Reply.of(Area.READING.failed(request.place(), what, e));
      }
      for (JsonNode job : page.jobs().stream().map(SdkJson::of).toList()) {
        String name = job.path("Name").asText();
        jobs.add(new Listed(name, redactor.text(sortOf(job)), routesOf(name, budget, checks)));
      }
      next = page.nextToken();
    } while (next != null && jobs.size() < A_REPLY && !budget.until(Phase.GLUE).passed());
    return new Doctor.Reply(List.copyOf(checks), true, null, new Page(jobs, next));
  }

  private List<Integer> routesOf(String job, TimeBudget budget, Set<Check> checks) {
    Routing routing = settings.routing();
    Map<String, String> tags = Map.of();
    if (routing.usesTagsOf(request.account(), job, now)) {
      String what = Words.of("health.jobs.no-tags");
      if (budget.until(Phase.SWEEP).passed()) {
        checks.add(
            Area.ROUTES.check(request.place(), Status.UNCHECKED, what + ": Glue was too slow."));
        return List.of();
      }
      try {
        tags = new GlueRuns(aws, job).tags(request.account(), false);
      } catch (EntityNotFoundException deletedMeanwhile) {
        return List.of();
      } catch (SdkException e) {
        checks.add(Area.ROUTES.failed(request.place(), what, e));
        return List.of();
      }
    }
    return routing.routesOf(request.account(), job, tags, now).stream().map(Route::number).toList();
  }

  private static String sortOf(JsonNode definition) {
    RunDetails job = RunDetails.from(MissingNode.getInstance(), definition);
    List<String> traits = new ArrayList<>(List.of(requireNonNullElse(job.command(), "no command")));
    if (!job.pythonShell() && job.glueVersion() != null) {
      traits.add("Glue " + job.glueVersion());
    }
    Optional.ofNullable(job.securityConfiguration())
        .ifPresent(name -> traits.add("security configuration " + name));
    job.argument("--custom-logGroup-prefix").ifPresent(prefix -> traits.add("a log group prefix"));
    job.argument("--continuous-log-logGroup")
        .filter(group -> !group.startsWith("/aws-glue/"))
        .ifPresent(group -> traits.add("log group " + group));
    if (!definition.at("/Connections/Connections").isEmpty()) {
      traits.add("a connection");
    }
    Stream.of(
            Stream.ofNullable(job.scriptLocation()),
            job.argument("--spark-event-logs-path").filter(path -> job.writesEventLog()).stream(),
            job.argument("--extra-py-files").stream()
                .flatMap(files -> Stream.of(files.split(",", -1))))
        .flatMap(locations -> locations)
        .map(String::strip)
        .filter(location -> location.matches("s3[an]?://[^/]+.*"))
        .map(location -> "bucket " + location.split("/", -1)[2])
        .distinct()
        .sorted()
        .forEach(traits::add);
    return Clip.to(500, String.join(", ", traits));
  }
}
