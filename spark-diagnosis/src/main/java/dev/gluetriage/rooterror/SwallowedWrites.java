package dev.gluetriage.rooterror;

import dev.gluetriage.activity.Place;
import dev.gluetriage.log.Trace;
import dev.gluetriage.rules.Catalogue;
import dev.gluetriage.script.Flow;
import dev.gluetriage.script.GuardedWrite;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.Site;
import dev.gluetriage.script.Step;
import dev.gluetriage.support.Clip;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the writes of a successful run that failed, and that nothing made good. It takes both an
 * error in the logs and a write in the script that the error fits; in doubt it finds none.
 */
public final class SwallowedWrites {
  private static final Pattern ONLY_WRITES =
      Pattern.compile(
          "save|saveAsTable|insertInto|pyWrite\\w++|append|overwrite\\w*+|createOrReplace");
  private static final Pattern WRITER =
      Pattern.compile("\\bDataFrameWriter|\\bFileFormatWriter|TASK_WRITE_FAILED|\\bDataSink\\.");
  private static final Pattern SCALA_LINE =
      Pattern.compile("\\bat GlueApp\\$[\\w$.]*+\\([^:()]++:(\\d{1,9})\\)");

  /** A script that writes only where there is nothing yet means to be refused. */
  private static final Pattern ALREADY_THERE =
      Pattern.compile(
          "(?:PATH|VIEW)_ALREADY_EXISTS|(?i:\\b(?:path|table|view) \\S++ already exists)|TableAlreadyExists");

  private static final Pattern GAVE_UP =
      Pattern.compile(
          "(?i)\\b(?:giv(?:e|ing) up|gave up|exhausted|(?:failed after|all) \\d++ (?:attempts|retries|tries))\\b");

  /**
   * A write that failed for good.
   *
   * @param writes those that it may be, which are all on one line
   * @param others how many other writes failed too
   */
  public record Lost(List<GuardedWrite> writes, FirstError error, int others) {}

  /** An error, and the writes that it may be of. They are all on one line. */
  private record Failure(ClassifiedError error, StreamRecord entry, List<GuardedWrite> writes) {
    /** Whether the other tells which of these writes it was. */
    boolean isVaguerThan(Failure other) {
      return writes.size() > other.writes.size() && writes.containsAll(other.writes);
    }
  }

  private final Classifier classifier;
  private final List<StreamRecord> logged;

  public SwallowedWrites(RunLogs logs, Catalogue catalogue) {
    Timeline timeline = new Timeline(logs.streams(), catalogue, false);
    classifier = new Classifier(catalogue, logs, timeline);
    logged = timeline.written(true, SwallowedWrites::isSparksReport);
  }

  public boolean anyErrorLogged() {
    return !logged.isEmpty();
  }

  /** The first write that was lost. */
  public Optional<Lost> first(Flow flow) {
    List<GuardedWrite> guarded = GuardedWrite.in(flow);
    List<Failure> failures =
        logged.stream().flatMap(entry -> failure(entry, flow, guarded).stream()).toList();
    // Spark reports a failure that the script may log too, with its line and what it will do next.
    List<Failure> told = failures.stream().filter(failure -> failure.entry().isScripts()).toList();
    List<Failure> reports = told.isEmpty() ? failures : told;
    List<Failure> lost =
        reports.stream()
            .filter(failure -> reports.stream().noneMatch(failure::isVaguerThan))
            .filter(this::isLost)
            .toList();
    int others = (int) lost.stream().map(Failure::writes).distinct().count() - 1;
    return lost.stream()
        .findFirst()
        .map(first -> new Lost(first.writes(), clearest(first, failures), others));
  }

  /** A handler may log only an error's type, where Spark has logged its cause. */
  private static FirstError clearest(Failure told, List<Failure> all) {
    return Stream.concat(
            Stream.of(told),
            all.stream().filter(other -> other.writes().containsAll(told.writes())))
        .min(
            Comparator.comparing((Failure failure) -> !failure.error().explains())
                .thenComparing(failure -> !failure.error().link().hasMessage()))
        .map(failure -> FirstError.of(failure.error(), Place.DRIVER, null))
        .orElseThrow();
  }

  private Optional<Failure> failure(StreamRecord entry, Flow flow, List<GuardedWrite> guarded) {
    ClassifiedError error = classifier.of(entry);
    if (!error.showsAnError()) {
      return Optional.empty();
    }
    String said = introduction(entry);
    String words = said + "\n" + entry.record.text();
    List<Step> named = narrowed(writesAt(entry, flow), write -> names(words, write.target()));
    // A bare name may be an input's, in the plan that an error prints. The script's words are safe.
    List<Step> fitting =
        narrowed(named, write -> names(said, write.target().replaceFirst(".*[/.](?=.)", "")));
    List<GuardedWrite> caught =
        guarded.stream()
            .filter(write -> fitting.contains(write.write()) && wasCaughtBy(write, entry))
            .toList();
    // A write that nothing guards would have failed the run.
    return caught.stream().map(write -> write.write().site().node()).distinct().count() == 1
        ? Optional.of(new Failure(error, entry, caught))
        : Optional.empty();
  }

  /** By the error's frames, or else by the call that it names. */
  private static List<Step> writesAt(StreamRecord entry, Flow flow) {
    List<Step> writes = flow.writesOfRows().toList();
    String text = entry.record.text();
    List<List<Integer>> stacks = stacks(entry);
    if (!stacks.isEmpty()) {
      return stacks.stream()
          .map(stack -> writes.stream().filter(write -> endsIn(write.site(), stack)).toList())
          .filter(found -> !found.isEmpty() && !text.contains("DataFrameReader"))
          .findFirst()
          .orElse(List.of());
    }
    Matcher call = FailedCall.CALL.matcher(text);
    String method = call.find() ? call.group(1) : "";
    if (ONLY_WRITES.matcher(method).matches()
        || WRITER.matcher(entry.record.logger() + " " + text).find()
        || isSparksReport(entry)) {
      return narrowed(
          writes.stream().filter(write -> write.operation() == Operation.WRITE).toList(),
          write -> write.method().equals(method));
    }
    // A handler that prints the message alone tells by its own words which statement failed.
    return GuardedWrite.in(flow).stream()
        .filter(write -> write.isAllThatIsTried() && write.handlerSays(entry.record.firstLine()))
        .map(GuardedWrite::write)
        .toList();
  }

  /** The lines of the job's own code in each of the driver's traces, outermost first. */
  private static List<List<Integer>> stacks(StreamRecord entry) {
    Matcher scala = SCALA_LINE.matcher(entry.record.text());
    return scala.find()
        ? List.of(List.of(Integer.valueOf(scala.group(1))))
        : tracebacks(entry, SwallowedWrites::inLastThread);
  }

  /** The error of a future has the frames that read it, and then those of the pool's thread. */
  private static List<Trace.PythonFrame> inLastThread(List<Trace.PythonFrame> stack) {
    int start = stack.stream().map(Trace.PythonFrame::fileName).toList().lastIndexOf("thread.py");
    return stack.subList(start + 1, stack.size());
  }

  /** A UDF's tells nothing of the action that ran it. */
  private static List<List<Integer>> tracebacks(
      StreamRecord entry, UnaryOperator<List<Trace.PythonFrame>> part) {
    return entry.trace().links().stream()
        .map(Trace.Link::stack)
        .filter(stack -> stack.stream().noneMatch(frame -> frame.fileName().equals("worker.py")))
        .map(stack -> ScriptLocator.own(part.apply(stack)))
        .map(own -> own.stream().map(Trace.PythonFrame::line).toList())
        .filter(lines -> !lines.isEmpty())
        .toList();
  }

  private static boolean endsIn(Site site, List<Integer> stack) {
    List<Site> path = site.path();
    int skipped = path.size() - stack.size();
    return skipped >= 0
        && IntStream.range(0, stack.size())
            .allMatch(i -> path.get(skipped + i).spans(stack.get(i)));
  }

  /** A traceback starts in the try statement that caught it. */
  private static boolean wasCaughtBy(GuardedWrite write, StreamRecord entry) {
    List<List<Integer>> tracebacks = tracebacks(entry, whole -> whole);
    return tracebacks.isEmpty()
        || tracebacks.stream().anyMatch(lines -> write.isTriedAt(lines.get(0)));
  }

  private boolean isLost(Failure failure) {
    String said = introduction(failure.entry());
    boolean gaveUp =
        logged.stream()
            .filter(entry -> entry.isScripts() && !entry.isBefore(failure.entry()))
            .anyMatch(entry -> GAVE_UP.matcher(ownWords(entry.record.firstLine())).find());
    List<GuardedWrite> writes = failure.writes();
    boolean retried =
        ScriptWords.promiseARetry(said) || writes.stream().anyMatch(GuardedWrite::mayBeRetried);
    return !ScriptWords.tolerate(said)
        && !ALREADY_THERE.matcher(failure.error().text()).find()
        && writes.stream()
            .noneMatch(write -> ScriptWords.tolerate(write.file().text(write.handler())))
        && writes.stream().noneMatch(GuardedWrite::mayBeReplaced)
        && (gaveUp || !retried);
  }

  /** What the script said about the error. */
  private String introduction(StreamRecord entry) {
    StreamRecord first = entry.introductionIn(logged);
    return first.isScripts() ? ownWords(first.record.firstLine()) : "";
  }

  /** Without the error that the line quotes, which may speak of its own attempts. */
  private static String ownWords(String line) {
    return Clip.to(300, line)
        .replaceFirst("(?:An error occurred|[\\w.]+(?:Exception|Error):).*", "");
  }

  /** Spark's own word that it gave up a whole write, which a silent handler cannot hide. */
  private static boolean isSparksReport(StreamRecord entry) {
    return entry.record.logger().equals("FileFormatWriter")
        && entry.record.text().startsWith("Aborting job");
  }

  private static boolean names(String text, String name) {
    return name.length() > 2
        && Pattern.compile("(?<!\\w)" + Pattern.quote(name) + "(?!\\w)").matcher(text).find();
  }

  /** Those that fit, or all if none does. */
  private static List<Step> narrowed(List<Step> writes, Predicate<Step> fits) {
    List<Step> fitting = writes.stream().filter(fits).toList();
    return fitting.isEmpty() ? writes : fitting;
  }
}
