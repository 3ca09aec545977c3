package dev.gluetriage.acceptance;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.evidence.RunSource;
import dev.gluetriage.log.StreamNames;
import dev.gluetriage.log.StreamScanner;
import dev.gluetriage.render.JsonReport;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.support.Gap;
import dev.gluetriage.triage.Triage;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The log of a run with 300 executors, of any size, worked out on demand and never held.
 *
 * <p>In each wave, every executor runs one task. One line in 500 is a harmless error. An executor
 * runs out of heap 92% of the way through, in the last stage, and the job ends much later with a
 * failed shuffle fetch.
 */
final class HugeRun {
  static final int EXECUTORS = 300;
  static final int DRIVER = EXECUTORS;
  static final int CULPRIT = 137;
  static final long TEN_GB = 10_000_000_000L;
  static final String GROUP = "/aws-glue/jobs/error";

  private static final int WAVES_A_STAGE = 10;
  private static final int TICK_MILLIS = 100;
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss,SSS ").withZone(ZoneOffset.UTC);
  private static final String TASK = "task {index}.0 in stage {stage}.0 (TID {tid})";
  private static final String WORKER = "[Executor task launch worker for " + TASK + "] ";
  private static final String SCHEDULER =
      "INFO [dag-scheduler-event-loop] scheduler.DAGScheduler (Logging.scala:logInfo(60)): ";
  private static final String FRAMES =
      "\n\tat org.apache.spark.rdd.RDD.iterator(RDD.scala:331)".repeat(12);
  private static final String FETCH_FAILED =
      "org.apache.spark.shuffle.FetchFailedException: Failed to connect to /10.0.1.137:41507";
  private static final List<String> HARMLESS =
      List.of(
          "ERROR [metrics-reporter] metrics.AWSDILyraMetricsReporter (ScheduledReporter.java:run(186)): Exception thrown from AWSDILyraMetricsReporter#report. Exception was suppressed.\njava.util.ConcurrentModificationException"
              + FRAMES,
          "ERROR [rpc-server-4-1] server.TransportRequestHandler (TransportRequestHandler.java:lambda$respond$0(306)): Error sending result StreamResponse[streamId=/jars/app.jar] to /10.0.0.9:51234; closing connection",
          "ERROR [rpc-server-4-2] server.TransportRequestHandler (TransportRequestHandler.java:processOneWayMessage(286)): Error while invoking RpcHandler#receive() for one-way message.");

  /** One line of each task. The driver writes the first and the last. */
  private static final List<String> ROUTINE =
      Stream.of(
              Stream.of(
                  "INFO [dispatcher-CoarseGrainedScheduler] scheduler.TaskSetManager (Logging.scala:logInfo(60)): Starting "
                      + TASK
                      + " (10.0.1.{executor}, executor {executor}, partition {index}, NODE_LOCAL, 9003 bytes)",
                  "INFO [dispatcher-Executor] executor.CoarseGrainedExecutorBackend (Logging.scala:logInfo(60)): Got assigned task {tid}",
                  "INFO "
                      + WORKER
                      + "executor.Executor (Logging.scala:logInfo(60)): Running "
                      + TASK,
                  "INFO "
                      + WORKER
                      + "storage.ShuffleBlockFetcherIterator (Logging.scala:logInfo(60)): Getting 3000 ({size} MiB) non-empty blocks including 10 (0.2 MiB) local and 2990 remote blocks",
                  "INFO "
                      + WORKER
                      + "storage.ShuffleBlockFetcherIterator (Logging.scala:logInfo(60)): Started 299 remote fetches in {size} ms",
                  "INFO "
                      + WORKER
                      + "codegen.CodeGenerator (Logging.scala:logInfo(60)): Code generated in {size} ms"),
              Stream.generate(
                      () ->
                          "INFO "
                              + WORKER
                              + "hadoop.InternalParquetRecordWriter (InternalParquetRecordWriter.java:flushRowGroupToStore(165)): Flushing mem columnStore to file. allocated memory: {tid}")
                  .limit(16),
              Stream.of(
                  "INFO "
                      + WORKER
                      + "executor.Executor (Logging.scala:logInfo(60)): Finished "
                      + TASK
                      + ". 2643 bytes result sent to driver",
                  "INFO [task-result-getter-1] scheduler.TaskSetManager (Logging.scala:logInfo(60)): Finished "
                      + TASK
                      + " in 2200 ms on 10.0.1.{executor} (executor {executor})"))
          .flatMap(lines -> lines)
          .toList();

  private static final List<List<String>> PARTS =
      ROUTINE.stream().map(line -> List.of(line.split("[{}]", -1))).toList();

  /** {@code id} is unique within a tick. */
  record Event(int id, int writer, long time, String message) {}

  final String runId;
  final int ticks;
  final int failingStage;
  final long start;

  private final int failingFrom;
  private final int deathWave;
  private final Map<Integer, List<Event>> rare = new HashMap<>();

  /** {@code death} is how far through the run the executor dies; its stage begins just before. */
  HugeRun(String runId, Instant end, long bytes, double death) {
    this.runId = runId;
    long waveBytes = EXECUTORS * ROUTINE.stream().mapToLong(line -> line.length() + 14L).sum();
    int waves = (int) (bytes / waveBytes) + 1;
    ticks = waves * ROUTINE.size();
    start = end.toEpochMilli() - (ticks + 10L) * TICK_MILLIS;
    deathWave = Math.min(waves - 2, (int) (waves * death));
    failingStage = (deathWave - waves / 100) / WAVES_A_STAGE;
    failingFrom = failingStage * WAVES_A_STAGE;
    addStages();
    addHarmless((int) (bytes / 100_000));
    addFailure();
  }

  HugeRun(String runId, Instant end, long bytes) {
    this(runId, end, bytes, 0.92);
  }

  String stream(int writer) {
    return writer == DRIVER ? runId : runId + "_g-%040x".formatted(writer);
  }

  long time(int tick) {
    return start + (long) tick * TICK_MILLIS;
  }

  /** The routine line of this tick, with its numbers still blank. */
  static String template(int tick) {
    return ROUTINE.get(tick % ROUTINE.size());
  }

  static boolean byDriver(int tick) {
    return tick % ROUTINE.size() == 0 || tick % ROUTINE.size() == ROUTINE.size() - 1;
  }

  List<Event> rare(int tick) {
    return rare.getOrDefault(tick, List.of());
  }

  /** All that the chosen processes log at one moment, in order. */
  List<Event> events(int tick, IntPredicate writers) {
    List<Event> events = new ArrayList<>();
    String time = TIME.format(Instant.ofEpochMilli(time(tick)));
    int wave = tick / ROUTINE.size();
    for (int executor = 0; executor < EXECUTORS; executor++) {
      int writer = byDriver(tick) ? DRIVER : executor;
      boolean dead = executor == CULPRIT && tick > deathWave * ROUTINE.size() + 10;
      if (writers.test(writer) && !dead) {
        events.add(
            new Event(
                executor,
                writer,
                time(tick),
                fill(time, PARTS.get(tick % ROUTINE.size()), wave, executor)));
      }
    }
    rare(tick).stream().filter(event -> writers.test(event.writer())).forEach(events::add);
    return events;
  }

  private String fill(String time, List<String> parts, int wave, int executor) {
    StringBuilder line = new StringBuilder(320).append(time);
    int stage = Math.min(failingStage, wave / WAVES_A_STAGE);
    for (String part : parts) {
      switch (part) {
        case "index" -> line.append((wave - stage * WAVES_A_STAGE) * EXECUTORS + executor);
        case "stage" -> line.append(stage);
        case "tid" -> line.append(wave * EXECUTORS + executor);
        case "executor" -> line.append(executor);
        case "size" ->
            line.append(
                    wave == deathWave && executor == CULPRIT ? 9_000 : 60 + (wave + executor) % 5)
                .append(".0");
        default -> line.append(part);
      }
    }
    return line.toString();
  }

  private void addStages() {
    for (int stage = 0; stage <= failingStage; stage++) {
      int first = stage * WAVES_A_STAGE * ROUTINE.size();
      int tasks =
          EXECUTORS * (stage < failingStage ? WAVES_A_STAGE : ticks / ROUTINE.size() - failingFrom);
      add(
          first,
          DRIVER,
          "INFO [Thread-7] spark.SparkContext (Logging.scala:logInfo(60)): Starting job: parquet at /tmp/job.py:14");
      add(
          first,
          DRIVER,
          SCHEDULER
              + "Submitting "
              + tasks
              + " missing tasks from ResultStage "
              + stage
              + " (MapPartitionsRDD[10] at parquet at /tmp/job.py:14)");
      add(
          first,
          DRIVER,
          SCHEDULER
              + "Adding task set "
              + stage
              + ".0 with "
              + tasks
              + " tasks resource profile 0");
      if (stage < failingStage) {
        int last = first + WAVES_A_STAGE * ROUTINE.size() - 1;
        add(
            last,
            DRIVER,
            SCHEDULER
                + "ResultStage "
                + stage
                + " (parquet at /tmp/job.py:14) finished in 24.000 s");
        add(
            last,
            DRIVER,
            SCHEDULER + "Job " + stage + " finished: parquet at /tmp/job.py:14, took 24.0 s");
      }
    }
  }

  private void addHarmless(int count) {
    Random random = new Random(6);
    for (int i = 0; i < count; i++) {
      add(random.nextInt(ticks), random.nextInt(CULPRIT), HARMLESS.get(i % HARMLESS.size()));
    }
  }

  private void addFailure() {
    int death = deathWave * ROUTINE.size() + 10;
    String task = fill("", List.of(TASK.split("[{}]", -1)), deathWave, CULPRIT);
    String warning =
        "WARN [task-result-getter-0] scheduler.TaskSetManager (Logging.scala:logWarning(72)): Lost ";
    add(
        death,
        CULPRIT,
        "ERROR [Executor task launch worker for "
            + task
            + "] executor.Executor (Logging.scala:logError(97)): Exception in "
            + task
            + "\njava.lang.OutOfMemoryError: Java heap space"
            + FRAMES);
    add(
        death + 5,
        DRIVER,
        "ERROR [dispatcher-CoarseGrainedScheduler] scheduler.TaskSchedulerImpl (Logging.scala:logError(76)): Lost executor 137 on 10.0.1.137: Remote RPC client disassociated.");
    add(
        death + 5,
        DRIVER,
        warning
            + task
            + " (10.0.1.137 executor 137): ExecutorLostFailure (executor 137 exited caused by one of the running tasks) Reason: Remote RPC client disassociated.");
    for (int executor = 0; executor < CULPRIT; executor++) {
      add(
          ticks - 2,
          DRIVER,
          warning
              + fill("", List.of(TASK.split("[{}]", -1)), ticks / ROUTINE.size() - 1, executor)
              + " (executor "
              + executor
              + "): FetchFailed(BlockManagerId(137, 10.0.1.137, 41507, None), shuffleId=4, message=\n"
              + FETCH_FAILED
              + FRAMES);
    }
    add(
        ticks - 1,
        DRIVER,
        "ERROR [main] glue.ProcessLauncher (Logging.scala:logError(76)): Error from Python:Traceback (most recent call last):\n  File \"/tmp/job.py\", line 14, in <module>\n    visits.write.parquet(target)\npy4j.protocol.Py4JJavaError: An error occurred while calling o68.parquet.\n: org.apache.spark.SparkException: Job aborted due to stage failure: ResultStage "
            + failingStage
            + " (parquet at /tmp/job.py:14) has failed the maximum allowable number of times: 4. Most recent failure reason:\n"
            + FETCH_FAILED
            + FRAMES);
  }

  /** Each line is an event of its own, which makes a trace hardest to find whole. */
  void add(int tick, int writer, String record) {
    (TIME.format(Instant.ofEpochMilli(time(tick))) + record)
        .lines()
        .forEach(
            line ->
                rare.computeIfAbsent(tick, unused -> new ArrayList<>())
                    .add(new Event(EXECUTORS + rare(tick).size(), writer, time(tick), line)));
  }

  record Reading(JsonNode diagnosis, long bytes) {}

  /** The diagnosis from every line of every stream. */
  Reading readAll(RunSource event) {
    List<StreamScanner> scanners =
        IntStream.rangeClosed(0, DRIVER)
            .mapToObj(
                writer ->
                    new StreamScanner(
                        GROUP, stream(writer), StreamNames.place(stream(writer), runId)))
            .toList();
    long bytes = 0;
    for (int tick = 0; tick < ticks; tick++) {
      for (Event line : events(tick, writer -> true)) {
        scanners.get(line.writer()).event(line.time(), line.message());
        bytes += line.message().length();
      }
    }
    List<Gap> gaps = new ArrayList<>();
    Evidence evidence =
        new Evidence(
            event,
            RunDetails.UNKNOWN,
            scanners.stream().map(scanner -> scanner.finish(gaps::add)).toList(),
            gaps);
    return new Reading(
        JsonReport.of(new Triage(null, () -> Settings.DEFAULTS).assess(evidence)), bytes);
  }

  /** The parts of a diagnosis that must not depend on how much was read. */
  static List<JsonNode> verdict(JsonNode diagnosis) {
    return Stream.of(
            "/kind",
            "/confidence",
            "/rule",
            "/cause",
            "/causeConfidence",
            "/firstError",
            "/stage/id",
            "/script")
        .map(diagnosis::at)
        .toList();
  }
}
