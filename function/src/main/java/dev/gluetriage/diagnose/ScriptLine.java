package dev.gluetriage.diagnose;

import dev.gluetriage.log.Trace;
import dev.gluetriage.support.Clip;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The line of the job's own script at which the run failed.
 *
 * @param text null if no traceback printed it
 * @param topLevel the line outside any function that the script had got to, if that is known
 */
public record ScriptLine(int line, @Nullable String text, @Nullable Integer topLevel) {
  private static final Pattern LIBRARY =
      Pattern.compile(
          "\\.zip/|\\.egg/|\\.whl/|-packages/|/lib(?:64)?/python|/pyspark/|/py4j/|/awsglue/|/runscript\\.py|(?:^|\")<");
  private static final Pattern SCALA_FRAME =
      Pattern.compile("\\bat GlueApp\\$[\\w$.]*+\\([^:()]{1,300}+:(\\d{1,9})\\)");
  private static final Pattern CALL_SITE =
      Pattern.compile("\\b\\w++ at /tmp/\\S{1,300}\\.py:(\\d{1,9})");
  static final int MAX_TEXT = 200;

  ScriptLine(int line, @Nullable String text) {
    this(line, text, null);
  }

  ScriptLine withText(@Nullable String newText) {
    return new ScriptLine(line, newText, topLevel);
  }

  /** With how far the script had got when this trace, which nothing caught, ended it. */
  ScriptLine endedBy(Trace uncaught) {
    List<Trace.PythonFrame> top =
        uncaught.pythonFrames().stream()
            .filter(frame -> frame.function().equals("<module>") && !inLibrary(frame.file()))
            .toList();
    return new ScriptLine(
        line,
        text,
        top.stream()
            .filter(frame -> frame.file().equals(top.get(0).file()))
            .map(Trace.PythonFrame::line)
            .max(Integer::compare)
            .orElse(null));
  }

  static boolean inLibrary(String path) {
    return LIBRARY.matcher(path).find();
  }

  /** The deepest frame in the script: the outermost file that is not a library. */
  static @Nullable ScriptLine inTraceback(Trace trace) {
    List<Trace.PythonFrame> own =
        trace.pythonFrames().stream().filter(frame -> !inLibrary(frame.file())).toList();
    return Timeline.last(own.stream().filter(frame -> frame.file().equals(own.get(0).file())))
        .map(
            frame ->
                new ScriptLine(
                    frame.line(),
                    frame.source().isEmpty() ? null : Clip.to(MAX_TEXT, frame.source())))
        .orElse(null);
  }

  /** From a Scala frame, or from a call site such as "collect at /tmp/job.py:10". */
  static @Nullable ScriptLine inText(String text) {
    return Stream.of(SCALA_FRAME, CALL_SITE)
        .map(pattern -> pattern.matcher(text))
        .filter(Matcher::find)
        .findFirst()
        .map(found -> new ScriptLine(Integer.parseInt(found.group(1)), null))
        .orElse(null);
  }
}
