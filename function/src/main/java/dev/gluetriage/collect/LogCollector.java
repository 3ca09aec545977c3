package dev.gluetriage.collect;

import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.AwsFailure;
import dev.gluetriage.evidence.Gap;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.LogStream;
import dev.gluetriage.evidence.Place;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.time.Background;
import dev.gluetriage.time.Deadline;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.function.Consumer;

/** Reads all of a run's log groups side by side, after a bounded wait for late logs. */
final class LogCollector {
  /** The last thing that a driver prints on Glue 5. */
  private static final String LAST_WORDS = "Running autoDebugger shutdown hook";

  private static final int POLLS = 5;

  private static final Duration LONGEST_RUN = Duration.ofDays(7);

  /** CloudWatch Logs reads backwards only from here on. */
  private static final Instant EARLIEST = Instant.parse("2024-01-01T00:00:00Z");

  private final AwsClients aws;
  private final GlueEvent event;
  private final RunDetails run;
  private final Duration lateLogWait;
  private final Deadline deadline;
  private final Deadline patience;
  private final Allowance allowance = Allowance.ofRun();
  private final CountDownLatch settled = new CountDownLatch(1);

  LogCollector(
      AwsClients aws, GlueEvent event, RunDetails run, Duration lateLogWait, Deadline deadline) {
    this.aws = aws;
    this.event = event;
    this.run = run;
    this.lateLogWait = run.neverLaunched() ? Duration.ZERO : lateLogWait;
    this.deadline = deadline;
    this.patience = deadline.reserving(0.5).within(this.lateLogWait);
  }

  /** Waits until the run's last logs should have arrived. Its other files trail it likewise. */
  void awaitSettled() throws InterruptedException {
    settled.await();
  }

  List<LogStream> collect(Consumer<Gap> gaps, Tape tape) throws InterruptedException {
    try {
      awaitLastWords(
          patience.within(Duration.between(Instant.now(), event.time().plus(lateLogWait))));
    } finally {
      settled.countDown();
    }
    List<GroupReader> readers = readers();
    while (true) {
      List<Gap> missed = read(readers);
      List<LogStream> streams =
          readers.stream()
              .flatMap(reader -> reader.events().scan(place -> true, missed::add).stream())
              .toList();
      if (patience.passed()
          || !missed.isEmpty()
          || allowance.calls() < Allowance.CALLS_A_RUN / 2
          || streams.stream().anyMatch(stream -> stream.place() != Place.EXECUTOR)) {
        missed.forEach(gaps);
        readers.forEach(
            reader ->
                reader
                    .events()
                    .byStream()
                    .forEach((name, events) -> tape.stream(reader.group(), name, events)));
        return streams;
      }
      patience.pause(lateLogWait.dividedBy(POLLS));
      readers = readers();
    }
  }

  /** Logs trail the end of a run. Only Glue 5 and later say when they are complete. */
  private void awaitLastWords(Deadline until) throws InterruptedException {
    Allowance probes = allowance.part(POLLS, allowance.bytes());
    List<GroupReader> outputs =
        readers().stream()
            .filter(
                reader ->
                    reader.group().endsWith("/output") && run.glueAtLeast(5) && !run.pythonShell())
            .toList();
    while (!until.passed()
        && !Background.start(
                () -> outputs.stream().anyMatch(reader -> reader.hasLogged(LAST_WORDS, probes)))
            .await(until, error -> false)) {
      until.pause(lateLogWait.dividedBy(POLLS));
    }
  }

  private List<GroupReader> readers() {
    Instant from =
        run.startedOn() == null ? event.time().minus(LONGEST_RUN) : run.startedOn().minusSeconds(5);
    long start = Collections.max(List.of(from, EARLIEST)).toEpochMilli();
    return LogSource.of(event, run).stream()
        .flatMap(
            source ->
                source.streamPrefixes().stream()
                    .map(
                        prefix ->
                            new LogWindow(
                                source.group(),
                                prefix,
                                event.runId(),
                                start,
                                event.time().toEpochMilli())))
        .map(window -> new GroupReader(aws::logs, window))
        .toList();
  }

  /**
   * Up to half of the allowance is for reading groups whole. Those too large for that share the
   * rest.
   */
  private List<Gap> read(List<GroupReader> readers) {
    List<Gap> gaps = new ArrayList<>();
    Allowance half =
        allowance.part(Math.max(readers.size(), allowance.calls() / 2), allowance.bytes() * 4 / 10);
    List<Background<Boolean>> wholes =
        readers.stream().map(reader -> Background.start(() -> reader.readWhole(half))).toList();
    List<GroupReader> larger = new ArrayList<>();
    Deadline beforeSearch = deadline.reserving(0.3);
    for (int i = 0; i < readers.size(); i++) {
      GroupReader reader = readers.get(i);
      if (!wholes.get(i).await(beforeSearch, error -> gaps.add(unread(reader.group(), error)))) {
        larger.add(reader);
      }
    }
    int calls = allowance.calls() / Math.max(1, larger.size());
    long bytes = allowance.bytes() / Math.max(1, larger.size());
    List<Background<Optional<Gap>>> searches =
        larger.stream()
            .map(
                reader ->
                    Background.start(
                        () -> reader.search(allowance.part(calls, Long.MAX_VALUE), bytes)))
            .toList();
    for (int i = 0; i < larger.size(); i++) {
      String group = larger.get(i).group();
      searches
          .get(i)
          .await(deadline, error -> Optional.of(unread(group, error)))
          .ifPresent(gaps::add);
    }
    return gaps;
  }

  private static Gap unread(String group, Throwable error) {
    String remedy =
        AwsFailure.isDenial(error)
            ? " Check that logGroups in glue-triage.yaml lists it and, if it is encrypted, that its key's policy lets the function decrypt."
            : "";
    return Gap.inLogs("The log group " + group + ": " + AwsFailure.reason(error) + "." + remedy);
  }
}
