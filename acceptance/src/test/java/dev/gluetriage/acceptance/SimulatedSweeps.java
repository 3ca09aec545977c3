package dev.gluetriage.acceptance;

import dev.gluetriage.aws.Accounts;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.RetryQueue;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.stack.Invocations;
import dev.gluetriage.store.DynamoStore;
import dev.gluetriage.support.Time;
import dev.gluetriage.support.TimeBudget;
import dev.gluetriage.sweep.Sweep;
import dev.gluetriage.telemetry.Telemetry;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * Runs the real sweep over an {@link Estate} on a simulated clock. Each account's thread has its
 * own, which moves on by each pause, and by a fixed time for the call to Glue that follows it.
 */
final class SimulatedSweeps implements Time {
  final List<String> log = new CopyOnWriteArrayList<>();

  private final Estate estate;
  private final Duration aCall;
  private final Sweep sweep;
  private final ThreadLocal<Duration> elapsed = ThreadLocal.withInitial(() -> Duration.ZERO);
  private final List<Duration> lengths = new CopyOnWriteArrayList<>();

  SimulatedSweeps(Estate estate, Settings settings, Duration aCall) {
    this.estate = estate;
    this.aCall = aCall;
    AwsClients clients =
        new AwsClients(
            "us-east-1",
            estate.address(),
            new AwsClients.Timeouts(Duration.ofMinutes(10), Duration.ofMillis(160)));
    sweep =
        new Sweep(
            new Accounts(clients, estate.accounts().get(0), Set.copyOf(estate.accounts())),
            settings,
            new DynamoStore(clients, StandIn.TABLE),
            new RetryQueue(clients, FakeQueues.RETRIES),
            new Telemetry(this::hear, this));
  }

  /** Returns how long the slowest account took. */
  Duration sweepAt(Instant start, Duration timeout) {
    estate.aws.now = start;
    lengths.clear();
    sweep.run(estate.accounts().get(0), "us-east-1", TimeBudget.of(timeout));
    if (lengths.size() != estate.accounts().size()) {
      throw new IllegalStateException("an account was not swept: " + log);
    }
    return Collections.max(lengths);
  }

  /** Sweeps on the schedule until everything has been read, and returns how long that took. */
  Duration roundFrom(Instant start, Duration timeout) {
    estate.read.clear();
    for (int turn = 0; turn < 10; turn++) {
      Duration waited = Duration.ofMinutes(Invocations.SWEEP_MINUTES).multipliedBy(turn);
      Duration length = sweepAt(start.plus(waited), timeout);
      if (estate.isAllRead()) {
        return waited.plus(length);
      }
    }
    throw new IllegalStateException("only " + estate.read.size() + " were ever read");
  }

  /** The thread may go on to another account. */
  private void hear(String line) {
    log.add(line);
    if (line.startsWith("{\"outcome\":\"swept\"")) {
      lengths.add(elapsed.get());
      elapsed.remove();
    }
  }

  @Override
  public Instant now() {
    return estate.aws.now.plus(elapsed.get());
  }

  @Override
  public void pause(Duration duration) {
    elapsed.set(elapsed.get().plus(duration).plus(aCall));
  }
}
