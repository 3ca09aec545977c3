package dev.gluetriage.log;

import static dev.gluetriage.log.LinkChain.MAX_LINKS;
import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.log.LinkChain.Printed;
import dev.gluetriage.log.Trace.Link;
import dev.gluetriage.log.Trace.PythonFrame;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a record's text into a {@link Trace}. One instance reads one record. */
final class TraceParser {
  private static final Pattern IN_THE_JDK =
      Pattern.compile("(?:[\\w.@]++/)*+(?:javax?|jdk|sun|scala)\\.");

  /** Python allows any class name, so after its frames any name will do. */
  private static final Pattern PYTHON_EXCEPTION =
      Pattern.compile("([A-Za-z_][\\w.]{0,200}+)(?:: ?(.*+)|\\s*+$)", Pattern.DOTALL);

  /** Where a line break stood before a trace was flattened into one line. */
  private static final Pattern FLATTENED =
      Pattern.compile(
          "(?<=\\S)(?:( at (?:[\\w$]{1,99}+[./]){2,20}+[\\w$<>]{1,200}+\\()| (?=Caused by: ))");

  /**
   * A Python frame and its source, in a traceback that was flattened. The source ends at the next
   * frame or at an exception's name, outside its strings.
   */
  private static final Pattern FLATTENED_FRAME =
      Pattern.compile(
          "(File \"[^\"]{1,500}+\", line \\d{1,9}+(?:, in (?:<\\w++>|\\w++))?+)\\s*+"
              + "((?>\"[^\"]{0,200}+\"|'[^']{0,200}+'|.){0,300}?)[\\s~^]{0,300}+(?=File \"|$|(?<![\\w.])(?:"
              + Lines.EXCEPTION_NAME
              + "|(?:[a-z_]\\w*+\\.){0,12}+[A-Z][a-z]++[A-Z]\\w*+|socket\\.\\w++)(?:: |\\s*+$))");

  private final List<Link> earlier = new ArrayList<>();
  private final List<Printed> drafts = new ArrayList<>();
  private final List<PythonFrame> pythonFrames = new ArrayList<>();
  private @Nullable Printed writing;
  private int framesTaken;
  private boolean inTraceback;
  private boolean expectSource;
  private boolean suppressed;

  Trace parse(String text) {
    text.lines()
        .flatMap(TraceParser::pythonLines)
        .flatMap(
            line ->
                line.contains(" at ") || line.contains(" Caused by: ")
                    ? FLATTENED.matcher(line).replaceAll("\n$1").lines()
                    : Stream.of(line))
        .filter(line -> !line.isBlank())
        .forEach(this::line);
    if (drafts.isEmpty() && earlier.isEmpty()) {
      begin("", "");
    }
    endTraceback(false);
    return new Trace(List.copyOf(earlier), List.copyOf(pythonFrames));
  }

  private static Stream<String> pythonLines(String line) {
    if (!line.contains("File \"")
        || !(line.contains(Lines.TRACEBACK) || Lines.PYTHON_FRAME.matcher(line).lookingAt())) {
      return Stream.of(line);
    }
    String chained =
        line.replaceAll("(?=During handling of the above|The above exception was)", "\n");
    return FLATTENED_FRAME.matcher(chained).replaceAll("\n  $1\n    $2\n").lines();
  }

  private void line(String line) {
    boolean indented = Character.isWhitespace(line.charAt(0));
    suppressed = indented && (suppressed || line.stripLeading().startsWith("Suppressed: "));
    Matcher frame = Lines.PYTHON_FRAME.matcher(line);
    if (suppressed || line.startsWith("Driver stacktrace:") || line.startsWith("# -XX:")) {
      writing = null;
    } else if (Lines.chainsTracebacks(line)) {
      endTraceback(line.contains("During handling"));
    } else if (Lines.isJavaFrame(line)) {
      javaFrame(line.strip());
    } else if (frame.lookingAt()) {
      int number = Integer.parseInt(frame.group(2));
      String function = requireNonNullElse(frame.group(3), "");
      pythonFrames.add(new PythonFrame(frame.group(1), number, function, ""));
      inTraceback = true;
      expectSource = true;
      writing = null;
    } else if (!line.strip().equals(Lines.TRACEBACK + ":") && !startsException(line, indented)) {
      otherText(line);
    }
  }

  private boolean startsException(String line, boolean indented) {
    Matcher exception = Lines.EXCEPTION.matcher(line);
    if (!exception.lookingAt()) {
      exception = PYTHON_EXCEPTION.matcher(line);
      if (!inTraceback || indented || !exception.matches()) {
        return false;
      }
    }
    begin(exception.group(1), exception.group(2));
    return true;
  }

  private void begin(String type, @Nullable String message) {
    Printed draft =
        new Printed(
            type, message, List.copyOf(pythonFrames.subList(framesTaken, pythonFrames.size())));
    framesTaken = pythonFrames.size();
    drafts.add(draft);
    keepEnds(drafts);
    writing = draft;
    inTraceback = false;
    expectSource = false;
  }

  private void javaFrame(String frame) {
    writing = null;
    if (!drafts.isEmpty() && frame.startsWith("at ")) {
      Printed last = drafts.get(drafts.size() - 1);
      String method = frame.substring("at ".length());
      if (last.thrower == null && !IN_THE_JDK.matcher(method).lookingAt()) {
        last.thrower = method;
      }
      last.endsPython |=
          method.contains(".handlePythonException(") || method.startsWith("py4j.Protocol.");
    }
  }

  private void otherText(String line) {
    if (expectSource) {
      PythonFrame last = pythonFrames.remove(pythonFrames.size() - 1);
      pythonFrames.add(new PythonFrame(last.file(), last.line(), last.function(), line.strip()));
      expectSource = false;
    } else if (writing != null) {
      if (writing.message.length() < LinkChain.MAX_MESSAGE) {
        writing.message.append('\n').append(line);
      }
    } else if (drafts.isEmpty() && !inTraceback) {
      begin("", line);
    } else if (line.startsWith("Caused by: ")) {
      begin("", line.substring("Caused by: ".length()));
    }
  }

  /** A chain that is too long loses its middle. */
  private static void keepEnds(List<?> chain) {
    if (chain.size() > MAX_LINKS) {
      chain.subList(MAX_LINKS / 2, chain.size() - MAX_LINKS / 2).clear();
    }
  }

  /** Python prints the root's traceback first, so each later one goes in front. */
  private void endTraceback(boolean handled) {
    earlier.addAll(0, LinkChain.of(drafts, handled));
    keepEnds(earlier);
    drafts.clear();
    writing = null;
    inTraceback = false;
  }
}
