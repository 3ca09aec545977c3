package dev.gluetriage.doctor;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.aws.Accounts;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.doctor.Check.Area;
import dev.gluetriage.doctor.Check.Status;
import dev.gluetriage.evidence.Redaction;
import dev.gluetriage.redact.Redactor;
import dev.gluetriage.respond.Responder;
import dev.gluetriage.settings.RouteSummary;
import dev.gluetriage.settings.RoutingMistakes;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.store.IncidentStore;
import dev.gluetriage.store.SeenSpokes;
import dev.gluetriage.support.Background;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.Json;
import dev.gluetriage.support.TimeBudget;
import dev.gluetriage.support.TimeBudget.Phase;
import dev.gluetriage.support.Words;
import dev.gluetriage.sweep.Sweep;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The function's half of {@code glue-triage doctor}. It posts nothing, and writes nothing. The
 * command asks one small question at a time, so that no estate outgrows an invocation.
 */
public record Doctor(Settings settings, Path settingsFile, Responder responder, Sweep sweep) {
  public static final String DETAIL_TYPE = "glue-triage doctor";

  /** What can be asked. */
  public enum Step {
    OVERVIEW(Area.SETTINGS),
    DESTINATIONS(Area.DESTINATIONS),
    SPOKE(Area.SPOKES),
    SWEEP(Area.SWEEP),
    JOBS(Area.READING),
    RUN(Area.READING);

    private final Area area;

    Step(Area area) {
      this.area = area;
    }

    public Area area() {
      return area;
    }
  }

  /**
   * A question about one account and Region.
   *
   * @param next where to go on listing jobs
   * @param jobs those of one sort, among whose runs to choose
   */
  public record Request(
      Step step, String account, String region, @Nullable String next, List<String> jobs) {
    public String place() {
      return account + "/" + region;
    }
  }

  /**
   * The checks, and what else the step found.
   *
   * @param reachable false if no other question about this account and Region could be answered
   */
  public record Reply(
      List<Check> checks,
      boolean reachable,
      @Nullable Overview overview,
      JobLister.@Nullable Page page) {
    static Reply of(List<Check> checks) {
      return new Reply(checks, true, null, null);
    }

    static Reply of(Check check) {
      return of(List.of(check));
    }

    public static Reply unreachable(List<Check> checks) {
      return new Reply(checks, false, null, null);
    }
  }

  /**
   * The settings as they are deployed.
   *
   * @param lists by key, the values of the settings that a check may suggest adding to
   */
  public record Overview(
      List<SeenSpokes.Spoke> spokes,
      List<RouteSummary> routes,
      List<RoutingMistakes.Mistake> mistakes,
      Map<String, List<String>> lists) {}

  /** Never throws, since that would raise the function's own alarm. */
  public Reply answer(JsonNode detail, TimeBudget budget) {
    Request request;
    try {
      request = Json.MAPPER.convertValue(detail, Request.class);
      requireNonNull(request.step());
    } catch (RuntimeException e) {
      String problem = Words.of("health.other-release");
      return Reply.of(Area.SETTINGS.check("The function", Status.PROBLEM, problem));
    }
    Function<Throwable, Check> unfinished =
        error -> request.step().area().failed(request.place(), "The check did not finish", error);
    Reply reply =
        Background.start(() -> answer(request, budget))
            .await(budget.until(Phase.DELIVERY), error -> Reply.of(unfinished.apply(error)));
    Redactor redactor = Redactor.with(settings.privacy());
    return new Reply(
        Redaction.all(reply.checks(), redactor), reply.reachable(), reply.overview(), reply.page());
  }

  private Reply answer(Request request, TimeBudget budget) {
    if (!sweep.accounts().accepts(request.account())) {
      throw new BadInputException("its account is not listed");
    }
    IncidentStore incidents =
        new IncidentStore(sweep.store(), sweep.telemetry().time(), budget.until(Phase.END));
    EventArrivalChecks arrivalChecks =
        new EventArrivalChecks(sweep, incidents, request.account(), request.region());
    return switch (request.step()) {
      case OVERVIEW -> overview(request, incidents, budget);
      case DESTINATIONS ->
          Reply.of(DestinationChecks.of(responder.sender(), settings.routing(), budget));
      case SPOKE -> arrivalChecks.spoke();
      case SWEEP -> Reply.of(arrivalChecks.sweeps());
      case JOBS ->
          new JobLister(aws(request), settings, request, sweep.telemetry().time().now())
              .list(budget);
      case RUN ->
          Reply.of(
              new TrialDiagnosis(aws(request), responder, arrivalChecks, request).checks(budget));
    };
  }

  private AwsClients aws(Request request) {
    return sweep.accounts().of(request.account(), request.region());
  }

  /** Empty if it can be read by now. */
  private String whyUnreadable() {
    try {
      Settings.readIfPresent(settingsFile);
    } catch (BadInputException e) {
      return Redactor.PLAIN.text(
          String.join(". ", e.problems()).replace(settingsFile.toString(), Settings.FILE_NAME));
    } catch (RuntimeException | LinkageError e) {
      return Redactor.describe(e);
    }
    return "";
  }

  private Check fileCheck() {
    if (settings.equals(Settings.UNREADABLE)) {
      String problem = Words.of("health.settings.unreadable", "why", whyUnreadable());
      return Area.SETTINGS.check(Settings.FILE_NAME, Status.PROBLEM, problem);
    }
    String key = settings.file() == null ? "health.settings.none" : "health.settings.read";
    return Area.SETTINGS.check(Settings.FILE_NAME, Status.OK, Words.of(key));
  }

  private Reply overview(Request request, IncidentStore incidents, TimeBudget budget) {
    List<SeenSpokes.Spoke> spokes = sweep.spokes(request.region(), incidents);
    RuntimeException error = incidents.failure().orElse(null);
    Check table =
        error == null
            ? Area.SETTINGS.check("The table", Status.OK, Words.of("health.table.read"))
            : Area.SETTINGS.failed("The table", Words.of("health.table.unreadable"), error);
    // The folder is Lambda's, and means nothing to the reader.
    List<RoutingMistakes.Mistake> mistakes =
        RoutingMistakes.of(settings, Settings.FILE_NAME, Accounts::knownRegions, request.account());
    Map<String, List<String>> lists = new TreeMap<>();
    lists.put("buckets", settings.buckets());
    lists.put("logGroups", settings.logGroups());
    lists.put("dataBuckets", settings.inspections().dataBuckets());
    lists.put("catalogKeys", settings.inspections().catalogKeys());
    if (settings.inspections().connections()) {
      lists.put("readConnections", List.of("true"));
    }
    Overview overview = new Overview(spokes, RouteSummary.all(settings.routing()), mistakes, lists);
    List<Check> checks = new ArrayList<>(List.of(fileCheck(), table));
    ModelCheck.of(settings, aws(request), budget).ifPresent(checks::add);
    return new Reply(checks, true, overview, null);
  }
}
