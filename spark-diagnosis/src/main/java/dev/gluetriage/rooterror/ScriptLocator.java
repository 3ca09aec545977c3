package dev.gluetriage.rooterror;

import dev.gluetriage.activity.Place;
import dev.gluetriage.log.Trace;
import dev.gluetriage.log.Trace.PythonFrame;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the lines of the job's own code at which an error was raised. */
final class ScriptLocator {
  private static final Pattern SCALA_FRAME =
      Pattern.compile("\\bat ([\\w$.]{1,300}+)\\(([^:()]{1,300}+):(\\d{1,9})\\)");
  private static final Pattern CALL_SITE =
      Pattern.compile(
          "\\b\\w++ at (?:/tmp/(?:[^\\s/]{1,200}+/){0,9}+)?([^\\s/:]{1,300}\\.(?:py|scala)):(\\d{1,9})");
  private static final int TRACES_READ = 50;

  private final Timeline timeline;
  private final JobCode code;

  /** The script's file name on the workers, or empty if nothing tells. */
  private final String name;

  ScriptLocator(JobCode code, Timeline timeline) {
    this.code = code;
    this.timeline = timeline;
    String stored = code.fileName();
    List<StreamRecord> tracebacks =
        timeline.errors().stream()
            .filter(entry -> entry.writer != Place.EXECUTOR)
            .filter(entry -> entry.record.text().contains("File \""))
            .toList();
    List<List<PythonFrame>> stacks =
        tracebacks.subList(Math.max(0, tracebacks.size() - TRACES_READ), tracebacks.size()).stream()
            .map(entry -> own(entry.trace().pythonFrames()))
            .filter(stack -> !stack.isEmpty())
            .toList();
    // Old versions of Glue rename the script. Its top level is then the outermost of a traceback.
    Stream<PythonFrame> tops =
        stacks.stream().map(stack -> stack.get(0)).filter(PythonFrame::isTopLevel);
    this.name =
        stacks.stream().flatMap(List::stream).anyMatch(frame -> frame.fileName().equals(stored))
            ? stored
            : Timeline.last(tops).map(PythonFrame::fileName).orElse(stored);
  }

  boolean isScript(String fileName) {
    return name.isEmpty() || name.equals(fileName);
  }

  /**
   * Takes the errors that may show it, most telling first.
   *
   * @param glueLine the line that Glue names, unless that is a handler's
   * @param uncaught the traceback that ended the script, which tells how far it had got
   */
  @Nullable ScriptLine find(
      List<ClassifiedError> errors, @Nullable Integer glueLine, @Nullable Trace uncaught) {
    return first(errors, this::inTraceback)
        .or(() -> Optional.ofNullable(glueLine).flatMap(this::numbered))
        .or(() -> first(errors, error -> inText(error.text())))
        .or(() -> errors.stream().anyMatch(this::wasGotPast) ? Optional.empty() : runningAction())
        .or(() -> FailedCall.lineIn(code.reading(), everyReportOf(errors)).flatMap(this::numbered))
        .map(at -> uncaught == null ? at : new ScriptLine(at.line(), at.text(), topLevel(uncaught)))
        .orElse(null);
  }

  private boolean wasGotPast(ClassifiedError error) {
    StreamRecord entry = error.entry();
    return entry != null && entry.isScripts() && timeline.scriptWentOnAfter(entry);
  }

  /** A script may log only the start of an error that Spark has logged whole. */
  private String everyReportOf(List<ClassifiedError> errors) {
    List<String> texts = errors.stream().map(ClassifiedError::text).toList();
    Integer stage =
        texts.stream().map(Timeline::stageIn).filter(Objects::nonNull).findFirst().orElse(null);
    Stream<String> aborts =
        timeline.errors().stream()
            .filter(entry -> stage != null && entry.abortsJob())
            .filter(entry -> Objects.equals(stage, timeline.stageOf(entry)))
            .map(entry -> entry.record.logger() + " " + entry.record.text());
    return Stream.concat(texts.stream(), aborts).collect(Collectors.joining("\n"));
  }

  Optional<ScriptLine> runningAction() {
    return timeline.runningAction().flatMap(started -> inText(started.record.text()));
  }

  private @Nullable Integer topLevel(Trace uncaught) {
    return inScript(own(uncaught.pythonFrames())).stream()
        .filter(frame -> frame.function().equals("<module>"))
        .map(PythonFrame::line)
        .max(Integer::compare)
        .orElse(null);
  }

  /** The deepest frame of the job's own code, if that is not in the script. */
  @Nullable HelperLine helperOf(List<ClassifiedError> errors) {
    return errors.stream()
        .flatMap(error -> stacks(error).limit(1))
        .filter(stack -> !inScript(stack).contains(stack.get(stack.size() - 1)))
        .findFirst()
        .map(stack -> inModule(stack.get(stack.size() - 1)))
        .orElse(null);
  }

  private HelperLine inModule(PythonFrame frame) {
    String file = ScriptLine.clipped(frame.file().replaceFirst(".*\\.(?:zip|egg|whl)/|.*/", ""));
    String stored = code.modules().line(file, frame.line()).map(ScriptLine::clipped).orElse(null);
    // For a module of a zipped package, Python may print the line of another file of its name.
    boolean doubtful = frame.source().isEmpty() || (file.contains("/") && stored != null);
    return new HelperLine(file, frame.line(), doubtful ? stored : source(frame));
  }

  private Optional<ScriptLine> inTraceback(ClassifiedError error) {
    return stacks(error)
        .flatMap(stack -> Timeline.last(inScript(stack).stream()).stream())
        .findFirst()
        .map(frame -> new ScriptLine(frame.line(), source(frame)));
  }

  /** The job's own frames in each traceback, from that of the error that matters outwards. */
  private static Stream<List<PythonFrame>> stacks(ClassifiedError error) {
    List<Trace.Link> links = error.trace().links();
    int named = error.isAfterEffect() ? -1 : links.indexOf(error.link());
    return IntStream.iterate(named < 0 ? links.size() - 1 : named, i -> i >= 0, i -> i - 1)
        .mapToObj(i -> own(links.get(i).stack()))
        .filter(stack -> !stack.isEmpty());
  }

  /** From a Scala frame, or from a call site such as "collect at /tmp/job.py:10". */
  private Optional<ScriptLine> inText(String text) {
    Stream<String> inFrames =
        SCALA_FRAME
            .matcher(text)
            .results()
            .filter(frame -> frame.group(1).startsWith("GlueApp$") || frame.group(2).equals(name))
            .map(frame -> frame.group(3));
    Stream<String> inCalls =
        CALL_SITE.matcher(text).results().filter(this::isCallInScript).map(call -> call.group(2));
    return Stream.concat(inFrames, inCalls)
        .findFirst()
        .map(Integer::valueOf)
        .flatMap(this::numbered);
  }

  private boolean isCallInScript(MatchResult call) {
    return call.group().contains(" at /tmp/")
        ? isScript(call.group(1))
        : call.group(1).equals(name);
  }

  /** A number that is no line of the script is another file's. */
  private Optional<ScriptLine> numbered(int line) {
    return code.script() != null && code.script().line(line).isEmpty()
        ? Optional.empty()
        : Optional.of(new ScriptLine(line, null));
  }

  /** A zipped module may have the script's name. */
  private List<PythonFrame> inScript(List<PythonFrame> own) {
    return own.stream()
        .filter(frame -> !frame.file().matches(".*\\.(?:zip|egg|whl)/.*"))
        .filter(
            frame ->
                name.isEmpty()
                    ? frame.file().equals(own.get(0).file())
                    : isScript(frame.fileName()))
        .toList();
  }

  static List<PythonFrame> own(List<PythonFrame> frames) {
    return frames.stream().filter(frame -> !frame.inLibrary()).toList();
  }

  private static @Nullable String source(PythonFrame frame) {
    return frame.source().isEmpty() ? null : ScriptLine.clipped(frame.source());
  }

  private static Optional<ScriptLine> first(
      List<ClassifiedError> errors, Function<ClassifiedError, Optional<ScriptLine>> finder) {
    return errors.stream().flatMap(error -> finder.apply(error).stream()).findFirst();
  }
}
