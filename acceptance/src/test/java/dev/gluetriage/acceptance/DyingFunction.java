package dev.gluetriage.acceptance;

import dev.gluetriage.aws.Accounts;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.LambdaEvents;
import dev.gluetriage.collect.Collector;
import dev.gluetriage.collect.ReplyListener;
import dev.gluetriage.collect.logs.LateLogs;
import dev.gluetriage.deliver.AlertSender;
import dev.gluetriage.deliver.Destination;
import dev.gluetriage.deliver.sns.SnsDestination;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.fleet.Item;
import dev.gluetriage.parts.EvidenceReader;
import dev.gluetriage.parts.EvidenceSource;
import dev.gluetriage.parts.Inspections;
import dev.gluetriage.parts.ReadScope;
import dev.gluetriage.render.Alert;
import dev.gluetriage.respond.Responder;
import dev.gluetriage.rooterror.RunErrors;
import dev.gluetriage.script.Script;
import dev.gluetriage.settings.DestinationType;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.store.Attempt.Step;
import dev.gluetriage.store.DocumentStore;
import dev.gluetriage.store.DynamoStore;
import dev.gluetriage.store.IncidentStore;
import dev.gluetriage.support.Json;
import dev.gluetriage.support.Time;
import dev.gluetriage.support.TimeBudget;
import dev.gluetriage.triage.Triage;
import java.lang.reflect.Proxy;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;

/** One try at an event, which dies whenever it does one of the fatal steps. */
final class DyingFunction {
  static final int HALTED = 134;

  private final String fatal;
  private final boolean halts;
  private volatile String note = "";
  private volatile boolean hasScript;
  private volatile boolean dead;

  private static final class Death extends Error {
    private static final long serialVersionUID = 1L;
  }

  private DyingFunction(String fatal, boolean halts) {
    this.fatal = fatal;
    this.halts = halts;
  }

  /**
   * Halts its JVM. Takes the stand-in's address, the settings' file, the event, the time and the
   * fatal steps.
   */
  public static void main(String[] args) {
    AwsClients aws = new AwsClients("us-east-1", URI.create(args[0]), AwsClients.Timeouts.USUAL);
    new DyingFunction(args[4], true)
        .respond(
            aws,
            Settings.read(Path.of(args[1])),
            LambdaEvents.glueEvent(Json.object(args[2])),
            Instant.parse(args[3]));
    System.exit(0);
  }

  /** In this JVM, where to die is never to reach the table or a destination again. */
  static boolean dies(StandIn aws, Settings settings, Instant now, String fatal) {
    DyingFunction function = new DyingFunction(fatal, false);
    try {
      function.respond(aws.clients(), settings, LambdaEvents.glueEvent(aws.event), now);
    } catch (RuntimeException | Death e) {
      if (!function.dead) {
        throw e;
      }
    }
    return function.dead;
  }

  private void stayDead() {
    if (dead) {
      throw new Death();
    }
  }

  private void respond(AwsClients aws, Settings settings, GlueEvent event, Instant now) {
    Time time =
        new Time() {
          @Override
          public Instant now() {
            return now;
          }

          @Override
          public void pause(Duration duration) {}
        };
    Triage triage =
        new Triage(
            null,
            () -> {
              if (StackWalker.getInstance()
                  .walk(
                      frames ->
                          frames.anyMatch(
                              frame ->
                                  frame.getClassName().equals(Triage.class.getName())
                                      && frame.getMethodName().equals("assess")))) {
                reach(Step.DIAGNOSING);
              }
              return settings;
            });
    Destination sns =
        new SnsDestination(DestinationType.SNS, SnsDestination.publisher(aws), StandIn.TOPIC);
    TimeBudget budget = TimeBudget.of(Duration.ofMinutes(2));
    DocumentStore table = watched(new DynamoStore(aws, StandIn.TABLE));
    new Responder(
            watched(
                new Collector(
                    Accounts.only(aws), LateLogs.NONE, RunErrors::limit, ReplyListener.NONE)),
            triage,
            settings::routing,
            new AlertSender(List.of(watched(sns)), time),
            new Responder.Listener() {})
        .respond(event, new IncidentStore(table, time, budget.until(TimeBudget.Phase.END)), budget);
  }

  /** It dies once the step's note has landed, as when memory or time runs out. */
  private void reach(Step step) {
    while (fatal.contains(step.name())) {
      if (note.contains("\"step\":\"" + step + "\"")) {
        if (halts) {
          Runtime.getRuntime().halt(HALTED);
        }
        dead = true;
      }
      stayDead();
      LockSupport.parkNanos(1_000_000);
    }
  }

  private DocumentStore watched(DocumentStore table) {
    return new DocumentStore() {
      @Override
      public Optional<Item> get(String key) {
        stayDead();
        return table.get(key);
      }

      @Override
      public boolean put(String key, String expected, Item item, Instant expires) {
        stayDead();
        boolean stored = table.put(key, expected, item, expires);
        if (stored && key.startsWith("try#")) {
          note = item.json();
          // The parser has no seam, so the test gives it a script that keeps it busy.
          if (hasScript && note.contains("\"step\":\"SCRIPT\"")) {
            reach(Step.SCRIPT);
          }
        }
        return stored;
      }
    };
  }

  private EvidenceSource watched(EvidenceSource source) {
    return (event, memory) -> watched(source.open(event, memory));
  }

  private EvidenceReader watched(EvidenceReader reader) {
    return new EvidenceReader() {
      @Override
      public Evidence read(ReadScope scope, TimeBudget budget) {
        Evidence evidence = reader.read(scope, budget);
        hasScript = evidence.part(Script.class).isPresent();
        if (!evidence.streams().isEmpty()) {
          reach(Step.READING);
        }
        return evidence;
      }

      @Override
      public Evidence inspect(Inspections inspections, TimeBudget budget) {
        reach(Step.LOOKING);
        return reader.inspect(inspections, budget);
      }
    };
  }

  private Destination watched(Destination destination) {
    return (Destination)
        Proxy.newProxyInstance(
            Destination.class.getClassLoader(),
            new Class<?>[] {Destination.class},
            (proxy, method, args) -> {
              if (args != null && args[0] instanceof Alert alert && alert.diagnosis().complete()) {
                reach(Step.RENDERING);
              }
              stayDead();
              return method.invoke(destination, args);
            });
  }
}
