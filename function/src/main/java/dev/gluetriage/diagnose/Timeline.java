package dev.gluetriage.diagnose;

import dev.gluetriage.evidence.LogRecord.Level;
import dev.gluetriage.evidence.LogStream;
import dev.gluetriage.evidence.Place;
import dev.gluetriage.log.Milestone;
import dev.gluetriage.log.StreamNames;
import dev.gluetriage.log.TaskRef;
import dev.gluetriage.rules.Catalogue;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The run's errors in order, and the progress that shows which of them it got past. */
final class Timeline {
  private static final Pattern STAGE =
      Pattern.compile("(?:in stage |(?:Result|ShuffleMap)Stage )(\\d{1,9})\\b");
  private static final Pattern ABORTS =
      Pattern.compile("Job aborted due to stage failure|failed \\d++ times; aborting job");

  private static final long DYING_MILLIS = 180_000;

  private record Step(Entry entry, String subject) {}

  private final List<Entry> errors = new ArrayList<>();
  private final Map<Milestone, List<Step>> steps = new EnumMap<>(Milestone.class);
  private final long lastTime;

  /** A run that is known to have failed may still say "done", in a {@code finally} block. */
  Timeline(List<LogStream> streams, Catalogue catalogue, boolean knownToHaveFailed) {
    // Hundreds of executors log the same errors.
    Map<List<String>, Boolean> harmless = new HashMap<>();
    for (LogStream stream : streams) {
      for (int i = 0; i < stream.records().size() && !StreamNames.holdsAdvice(stream.name()); i++) {
        Entry entry = new Entry(stream, i);
        Milestone.Reached reached =
            entry.record.level() == Level.INFO ? Milestone.parse(entry.record.text()) : null;
        if (reached != null) {
          steps
              .computeIfAbsent(reached.milestone(), milestone -> new ArrayList<>())
              .add(new Step(entry, reached.subject()));
        } else if (entry.record.level() != Level.INFO
            && !harmless.computeIfAbsent(
                List.of(entry.record.logger(), entry.record.text()),
                unused -> catalogue.isHarmless(entry.record))) {
          errors.add(entry);
        }
      }
    }
    if (knownToHaveFailed) {
      steps.remove(Milestone.SCRIPT_DONE);
    }
    errors.sort(Comparator.comparingLong(Entry::time));
    steps
        .values()
        .forEach(list -> list.sort(Comparator.comparingLong(step -> step.entry().time())));
    lastTime = streams.stream().mapToLong(LogStream::lastTime).max().orElse(0);
  }

  /** Earliest first, without the harmless ones. */
  List<Entry> errors() {
    return errors;
  }

  /** The script's line according to Glue's last exception analysis, unless the script went on. */
  Optional<Integer> analysedLine() {
    return last(errors.stream().filter(entry -> entry.record.scriptLine() > 0))
        .filter(entry -> !scriptWentOnAfter(entry))
        .map(entry -> entry.record.scriptLine());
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
  boolean outlived(Entry entry) {
    return scriptWentOnAfter(entry)
        || (entry.time() > 0
            && !entry.record.text().startsWith("# ")
            && lastTime - entry.time() > DYING_MILLIS);
  }

  /** Whether the script began another Spark action afterwards, or said that it was done. */
  boolean scriptWentOnAfter(Entry entry) {
    return Stream.concat(after(Milestone.JOB_STARTED, entry), after(Milestone.SCRIPT_DONE, entry))
        .findAny()
        .isPresent();
  }

  /** Whether the error's stage went on to finish, or a whole later action did. */
  boolean gotPast(Entry entry, @Nullable Integer failingStage) {
    Integer stage = stageOf(entry);
    if (stage != null
        && after(Milestone.STAGE_FINISHED, entry)
            .anyMatch(step -> step.subject().equals(stage.toString()))) {
      return true;
    }
    // Other actions, broadcasts among them, start and finish while one stage keeps failing.
    return (stage == null || !stage.equals(failingStage))
        && after(Milestone.JOB_STARTED, entry)
            .findFirst()
            .flatMap(started -> after(Milestone.JOB_FINISHED, started.entry()).findAny())
            .isPresent();
  }

  /** Whether the error's task was tried again, and succeeded. */
  boolean retrySucceeded(Entry entry) {
    TaskRef task = taskOf(entry);
    return task != null
        && all(Milestone.RETRY_FINISHED).stream()
            .map(step -> TaskRef.find(step.subject()))
            .anyMatch(retry -> retry != null && retry.retries(task));
  }

  /**
   * The task that the record names, or else the last that its executor began. An executor runs
   * several at once, so that guess is good for the stage and no more.
   */
  private @Nullable TaskRef taskOf(Entry entry) {
    TaskRef named = entry.task();
    if (named != null || entry.writer != Place.EXECUTOR) {
      return named;
    }
    return last(all(Milestone.TASK_RUNNING).stream()
            .filter(
                step ->
                    step.entry().stream.name().equals(entry.stream.name())
                        && step.entry().time() <= entry.time()
                        && !entry.isBefore(step.entry())))
        .map(step -> TaskRef.find(step.subject()))
        .orElse(null);
  }

  @Nullable Integer stageOf(Entry entry) {
    TaskRef task = taskOf(entry);
    return task == null ? stageIn(entry.record.text()) : Integer.valueOf(task.stage());
  }

  static @Nullable Integer stageIn(String text) {
    Matcher stage = STAGE.matcher(text);
    return stage.find() ? Integer.valueOf(stage.group(1)) : null;
  }

  /** The stage whose failure last aborted a Spark job, unless the script went on from there. */
  @Nullable Integer abortedStage() {
    Stream<Entry> aborts =
        Stream.concat(errors.stream(), all(Milestone.STAGE_FAILED).stream().map(Step::entry))
            .filter(
                entry ->
                    ABORTS.matcher(entry.record.firstLine()).find()
                        && stageIn(entry.record.firstLine()) != null);
    return last(aborts.sorted(Comparator.comparingLong(Entry::time)))
        .filter(entry -> !scriptWentOnAfter(entry))
        .map(entry -> stageIn(entry.record.firstLine()))
        .orElse(null);
  }

  /** When the stage's first attempt began, or 0. */
  long stageBegan(int stage) {
    return all(Milestone.STAGE_BEGAN).stream()
        .filter(step -> step.subject().equals(String.valueOf(stage)))
        .mapToLong(step -> step.entry().time())
        .min()
        .orElse(0);
  }

  /** When the last action to finish began, or 0. The run got past every error before that. */
  long lastFinishedActionBegan() {
    return last(all(Milestone.JOB_STARTED).stream()
            .filter(
                started -> after(Milestone.JOB_FINISHED, started.entry()).findAny().isPresent()))
        .map(step -> step.entry().time())
        .orElse(0L);
  }

  /** The call site of the action that was still running at the end, or empty. */
  String runningAction() {
    return last(all(Milestone.JOB_STARTED).stream())
        .filter(started -> after(Milestone.JOB_FINISHED, started.entry()).findAny().isEmpty())
        .map(Step::subject)
        .orElse("");
  }

  private List<Step> all(Milestone milestone) {
    return steps.getOrDefault(milestone, List.of());
  }

  private Stream<Step> after(Milestone milestone, Entry entry) {
    return all(milestone).stream().filter(step -> entry.isBefore(step.entry()));
  }

  static <T> Optional<T> last(Stream<T> items) {
    return items.reduce((earlier, later) -> later);
  }
}
