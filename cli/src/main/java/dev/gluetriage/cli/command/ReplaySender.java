package dev.gluetriage.cli.command;

import dev.gluetriage.ask.Followers;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.cli.terminal.Console;
import dev.gluetriage.deliver.AlertSender;
import dev.gluetriage.deliver.Delivery;
import dev.gluetriage.deliver.DeliveryStatus;
import dev.gluetriage.deliver.Destination;
import dev.gluetriage.deliver.Destinations;
import dev.gluetriage.deliver.Variables;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.parts.EvidenceSource;
import dev.gluetriage.render.Alert;
import dev.gluetriage.respond.Responder;
import dev.gluetriage.settings.Route;
import dev.gluetriage.settings.Routing;
import dev.gluetriage.store.DocumentStore;
import dev.gluetriage.store.IncidentStore;
import dev.gluetriage.store.MemoryStore;
import dev.gluetriage.suggest.Suggestion;
import dev.gluetriage.support.Deadline;
import dev.gluetriage.support.Time;
import dev.gluetriage.support.TimeBudget;
import dev.gluetriage.support.Words;
import dev.gluetriage.triage.Triage;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.Function;

/** {@code replay --send}: the Lambda's {@link Responder}, on a clock set by the events. */
final class ReplaySender implements Time {
  private static final Duration BUDGET = Duration.ofSeconds(50);

  private record Waiting(Evidence run, Instant due) {}

  private final Console console;
  private final Routing routing;
  private final Triage triage;
  private final AlertSender sender;
  private final DocumentStore store = new MemoryStore();
  private final Queue<Waiting> waiting = new PriorityQueue<>(Comparator.comparing(Waiting::due));
  private volatile Instant now = Instant.EPOCH;
  private boolean failed;

  ReplaySender(Console console, Triage triage, Function<String, AwsClients> awsInRegion) {
    this.triage = triage;
    this.console = console;
    this.routing = Destinations.replayed(triage.settings().routing());
    List<Destination> destinations =
        Destinations.forReplay(
            new Variables(console.environment()), triage.settings(), awsInRegion);
    this.sender = new AlertSender(destinations, this);
  }

  @Override
  public Instant now() {
    return now;
  }

  void play(Evidence run) {
    Instant time = run.source().event().orElseThrow().time();
    catchUp(time);
    now = time.isAfter(now) ? time : now;
    deliver(run);
  }

  /** Sends a suggestion wherever the run's alert went. */
  void follow(Evidence run, Suggestion suggestion) {
    catchUp(Instant.MAX);
    GlueEvent event = run.source().event().orElseThrow();
    Deadline deadline = Deadline.in(BUDGET);
    Delivery delivery = new Delivery(new IncidentStore(store, this, deadline), this, deadline);
    Followers.of(event, routing, sender, delivery)
        .ifPresentOrElse(
            told ->
                told.send(suggestion)
                    .forEach(step -> report(event.jobName() + ", suggestion", step)),
            () -> console.complain(Words.of("asking.command.not-sent")));
  }

  /** Posts what was waiting to be listed, and returns whether everything got through. */
  boolean finish() {
    catchUp(Instant.MAX);
    return !failed;
  }

  private void catchUp(Instant until) {
    while (!waiting.isEmpty() && !waiting.element().due().isAfter(until)) {
      now = Collections.max(List.of(now, waiting.element().due()));
      deliver(waiting.remove().run());
    }
  }

  private void deliver(Evidence run) {
    GlueEvent event = run.source().event().orElseThrow();
    TimeBudget budget = TimeBudget.of(BUDGET);
    EvidenceSource recording = (asked, memory) -> (scope, time) -> run;
    Responder responder =
        new Responder(recording, triage, () -> routing, sender, new Responder.Listener() {});
    IncidentStore incidents = new IncidentStore(store, this, budget.until(TimeBudget.Phase.END));
    List<DeliveryStatus> progress = responder.respond(event, incidents, budget);
    boolean quiet =
        progress.stream().allMatch(step -> step.state() == DeliveryStatus.State.SETTLED);
    // A success's output is judged only once its logs have had time to arrive.
    Optional<Duration> laterCheck =
        DeliveryStatus.soonestWait(
            progress.stream().filter(step -> event.succeeded() && step.isDone()).toList());
    if (laterCheck.isPresent()) {
      waiting.add(new Waiting(run, now.plus(laterCheck.get())));
    } else if (quiet) {
      String key = "replay.unsent." + whyUnsent(triage.assess(run));
      console.complain(Words.of(key, "job", event.jobName(), "state", event.state()));
    }
    for (DeliveryStatus step : progress) {
      report(event.jobName(), step);
      if (step.state() == DeliveryStatus.State.PENDING) {
        waiting.add(new Waiting(run, now.plus(step.waitFor())));
      }
    }
  }

  private void report(String what, DeliveryStatus step) {
    if (step.state() == DeliveryStatus.State.SENT) {
      console.complain(what + ": sent to " + step.destination());
    } else if (step.overdue().state() == DeliveryStatus.State.FAILED) {
      console.complain(what + ": not delivered to " + step.destination() + ": " + step.detail());
      failed = true;
    }
  }

  private String whyUnsent(Alert alert) {
    List<Route> routes = alert.routes(routing);
    boolean failure = alert.event().mayAlert();
    if (!alert.shouldSend()) {
      return "no-alert";
    } else if (routes.stream().allMatch(Route::muted)) {
      return "muted";
    } else if (routes.stream()
        .flatMap(route -> sender.on(failure ? route.targets() : route.forWarnings()).stream())
        .allMatch(recipient -> recipient.target().type().pages())) {
      return "only-pages";
    }
    return failure ? "repeat" : alert.lacksOutput() ? "output-warned" : "limits-warned";
  }
}
