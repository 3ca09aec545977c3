package dev.gluetriage.rooterror;

import static java.util.Objects.requireNonNull;

import dev.gluetriage.activity.LogRecord;
import dev.gluetriage.activity.LogRecord.Level;
import dev.gluetriage.activity.LogStream;
import dev.gluetriage.activity.Milestone;
import dev.gluetriage.activity.Place;
import dev.gluetriage.activity.TaskRef;
import dev.gluetriage.log.StreamNames;
import dev.gluetriage.rules.Catalogue;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The run's errors in order, and the progress that shows which of them it got past. */
final class Timeline {
  private static final Pattern STAGE =
      Pattern.compile("(?:in stage |(?:Result|ShuffleMap)Stage )(\\d{1,9})\\b");
  private static final Pattern ABORTS =
      Pattern.compile("Job aborted due to stage failure|failed \\d++ times; aborting job");

  private static final long DYING_MILLIS = 180_000;
  private static final int MOST_WRITTEN = 60;

  private final List<StreamRecord> errors = new ArrayList<>();
  private final List<StreamRecord> remarks = new ArrayList<>();
  private final Map<Milestone.Type, List<StreamRecord>> steps = new EnumMap<>(Milestone.Type.class);
  private final long lastTime;

  /** A run that is known to have failed may still say "done", in a {@code finally} block. */
  Timeline(List<LogStream> streams, Catalogue catalogue, boolean knownToHaveFailed) {
    for (LogStream stream : streams) {
      for (int i = 0; i < stream.records().size() && !StreamNames.holdsAdvice(stream.name()); i++) {
        StreamRecord entry = new StreamRecord(stream, i);
        Milestone milestone = entry.record.milestone();
        if (milestone != null) {
          steps.computeIfAbsent(milestone.type(), type -> new ArrayList<>()).add(entry);
        } else if (!catalogue.isHarmless(entry.record)) {
          (entry.record.level() == Level.INFO ? remarks : errors).add(entry);
        }
      }
    }
    if (knownToHaveFailed) {
      steps.remove(Milestone.Type.SCRIPT_DONE);
    }
    errors.sort(Comparator.comparingLong(StreamRecord::time));
    steps.values().forEach(list -> list.sort(Comparator.comparingLong(StreamRecord::time)));
    lastTime = streams.stream().mapToLong(LogStream::lastTime).max().orElse(0);
  }

  /** Earliest first, without the harmless ones. */
  List<StreamRecord> errors() {
    return errors;
  }

  /** Those errors, latest first. */
  Stream<StreamRecord> latestErrors() {
    return IntStream.range(0, errors.size()).mapToObj(i -> errors.get(errors.size() - 1 - i));
  }

  /**
   * The last things that the script wrote about trouble, and these reports of Spark's; earliest
   * first.
   *
   * @param withRemarks whether what it said at the level of routine counts
   */
  List<StreamRecord> written(boolean withRemarks, Predicate<StreamRecord> ofSpark) {
    List<StreamRecord> all =
        Stream.concat(errors.stream(), withRemarks ? remarks.stream() : Stream.empty())
            .filter(entry -> entry.writer != Place.EXECUTOR)
            .filter(entry -> entry.isScripts() || ofSpark.test(entry))
            .sorted(Comparator.comparingLong(StreamRecord::time))
            .toList();
    return all.subList(Math.max(0, all.size() - MOST_WRITTEN), all.size());
  }

  /** The script's line according to Glue's last exception analysis, unless the script went on. */
  Optional<Integer> analysedLine() {
    return last(errors.stream().filter(entry -> entry.record.scriptLine() > 0))
        .filter(entry -> !scriptWentOnAfter(entry))
        .map(entry -> entry.record.scriptLine());
  }

  Optional<LogRecord> lastSaid() {
    return last(all(Milestone.Type.SCRIPT_SAID).stream()).map(entry -> entry.record);
  }

  /** When anything was last logged. */
  long lastTime() {
    return lastTime;
  }

  /**
   * Whether the run outlived a traceback, which then only looks uncaught: a top-level {@code
   * except} prints the same. A dying driver takes a while to stop, but not minutes, and reports no
   * success.
   */
  boolean outlived(StreamRecord entry) {
    return scriptWentOnAfter(entry)
        || (entry.time() > 0
            && !entry.record.text().startsWith("# ")
            && lastTime - entry.time() > DYING_MILLIS);
  }

  /** Whether the script began another Spark action afterwards, or said that it was done. */
  boolean scriptWentOnAfter(StreamRecord entry) {
    return follows(Milestone.Type.JOB_STARTED, entry)
        || (!entry.isVerdict() && follows(Milestone.Type.SCRIPT_DONE, entry));
  }

  /** Whether the error's stage went on to finish, or a whole later action did. */
  boolean gotPast(StreamRecord entry, @Nullable Integer failingStage) {
    Integer stage = stageOf(entry);
    if (stage != null
        && after(Milestone.Type.STAGE_FINISHED, entry).anyMatch(step -> number(step) == stage)) {
      return true;
    }
    // Other actions, broadcasts among them, start and finish while one stage keeps failing.
    return (stage == null || !stage.equals(failingStage))
        && after(Milestone.Type.JOB_STARTED, entry)
            .findFirst()
            .filter(started -> follows(Milestone.Type.JOB_FINISHED, started))
            .isPresent();
  }

  /** Whether the error's task was tried again, and succeeded. */
  boolean retrySucceeded(StreamRecord entry) {
    TaskRef task = taskOf(entry);
    return task != null
        && all(Milestone.Type.RETRY_FINISHED).stream()
            .map(StreamRecord::task)
            .anyMatch(retry -> retry != null && retry.retries(task));
  }

  /**
   * The task that the record names, or else the last that its executor began. An executor runs
   * several at once, so that guess is good for the stage and no more.
   */
  private @Nullable TaskRef taskOf(StreamRecord entry) {
    TaskRef named = entry.task();
    if (named != null || entry.writer != Place.EXECUTOR) {
      return named;
    }
    Stream<StreamRecord> begun =
        all(Milestone.Type.TASK_RUNNING).stream()
            .filter(step -> step.stream.name().equals(entry.stream.name()))
            .filter(step -> step.time() <= entry.time() && !entry.isBefore(step));
    return last(begun).map(StreamRecord::task).orElse(null);
  }

  @Nullable Integer stageOf(StreamRecord entry) {
    TaskRef task = taskOf(entry);
    return task == null ? stageIn(entry.record.text()) : Integer.valueOf(task.stage());
  }

  static @Nullable Integer stageIn(String text) {
    Matcher stage = STAGE.matcher(text);
    return stage.find() ? Integer.valueOf(stage.group(1)) : null;
  }

  /** The stage whose failure last aborted a Spark job, unless the script went on from there. */
  @Nullable Integer abortedStage() {
    Stream<StreamRecord> aborts =
        Stream.concat(errors.stream(), all(Milestone.Type.STAGE_FAILED).stream())
            .filter(entry -> ABORTS.matcher(entry.record.firstLine()).find())
            .filter(entry -> stageIn(entry.record.firstLine()) != null);
    return last(aborts.sorted(Comparator.comparingLong(StreamRecord::time)))
        .filter(entry -> !scriptWentOnAfter(entry))
        .map(entry -> stageIn(entry.record.firstLine()))
        .orElse(null);
  }

  /** When the driver began to shut down, if it said so. */
  Optional<Long> stopped() {
    return all(Milestone.Type.STOPPING).stream()
        .map(StreamRecord::time)
        .filter(time -> time > 0)
        .findFirst();
  }

  /** When the stage's first attempt began, or 0. */
  long stageBegan(int stage) {
    return all(Milestone.Type.STAGE_BEGAN).stream()
        .filter(step -> number(step) == stage)
        .mapToLong(step -> step.time())
        .min()
        .orElse(0);
  }

  /** When the last action to finish began, or 0. The run got past every error before that. */
  long lastFinishedActionBegan() {
    return last(all(Milestone.Type.JOB_STARTED).stream()
            .filter(started -> follows(Milestone.Type.JOB_FINISHED, started)))
        .map(step -> step.time())
        .orElse(0L);
  }

  /** The start of the action that was still running at the end. */
  Optional<StreamRecord> runningAction() {
    return last(all(Milestone.Type.JOB_STARTED).stream())
        .filter(started -> !follows(Milestone.Type.JOB_FINISHED, started));
  }

  private static int number(StreamRecord step) {
    return requireNonNull(step.record.milestone()).number();
  }

  private List<StreamRecord> all(Milestone.Type milestone) {
    return steps.getOrDefault(milestone, List.of());
  }

  private Stream<StreamRecord> after(Milestone.Type milestone, StreamRecord entry) {
    return all(milestone).stream().filter(step -> entry.isBefore(step));
  }

  private boolean follows(Milestone.Type milestone, StreamRecord entry) {
    return all(milestone).stream().anyMatch(entry::isBefore);
  }

  static <T> Optional<T> last(Stream<T> items) {
    return items.reduce((earlier, later) -> later);
  }
}
