package dev.gluetriage.log;

import static java.util.Objects.requireNonNullElse;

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
  private static final int MAX_LINKS = 24;
  private static final int MAX_MESSAGE = 4_000;
  private static final int NEAR_FRAMES = 2;

  /** Python allows any class name, so after its frames any name will do. */
  private static final Pattern PYTHON_EXCEPTION =
      Pattern.compile("([A-Za-z_][\\w.]{0,200}+)(?:: ?(.*+)|\\s*+$)", Pattern.DOTALL);

  /** A cause that Spark or Glue folded into its wrapper's message. */
  private static final Pattern FOLDED =
      Pattern.compile(
          "(?<=[:.] )(?:Caused by: )?(?!Error:|Exception:)("
              + Lines.EXCEPTION_NAME
              + ")(?:: ?|\\s*+$)");

  /** Where a line break stood before a trace was flattened into one line. */
  private static final Pattern FLATTENED =
      Pattern.compile(
          "(?<=\\S)(?:( at (?:[\\w$]{1,99}+[./]){2,20}+[\\w$<>]{1,200}+\\()| (?=Caused by: ))");

  private static final class Draft {
    final String type;
    final StringBuilder message;
    final List<String> frames = new ArrayList<>();

    Draft(String type, @Nullable String message) {
      this.type = type;
      this.message = new StringBuilder(requireNonNullElse(message, ""));
    }
  }

  private final List<Link> earlier = new ArrayList<>();
  private final List<Draft> drafts = new ArrayList<>();
  private final List<PythonFrame> pythonFrames = new ArrayList<>();
  private @Nullable Draft writing;
  private boolean inTraceback;
  private boolean expectSource;
  private boolean suppressed;

  Trace parse(String text) {
    text.lines()
        .flatMap(
            line ->
                line.contains(" at ") || line.contains(" Caused by: ")
                    ? FLATTENED.matcher(line).replaceAll("\n$1").lines()
                    : Stream.of(line))
        .filter(line -> !line.isBlank())
        .forEach(this::line);
    endTraceback(false);
    List<Link> links = new ArrayList<>(earlier);
    if (links.size() > MAX_LINKS) {
      links.subList(MAX_LINKS / 2, links.size() - MAX_LINKS / 2).clear();
    }
    return new Trace(
        links.isEmpty() ? List.of(new Link("", "", List.of(), false)) : List.copyOf(links),
        List.copyOf(pythonFrames));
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
      pythonFrames.add(
          new PythonFrame(
              frame.group(1),
              Integer.parseInt(frame.group(2)),
              requireNonNullElse(frame.group(3), ""),
              ""));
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
    Draft draft = new Draft(type, message);
    if (inTraceback) {
      PythonFrame last = pythonFrames.get(pythonFrames.size() - 1);
      draft.frames.add(
          "File \""
              + last.file()
              + "\", line "
              + last.line()
              + (last.function().isEmpty() ? "" : ", in " + last.function()));
    }
    drafts.add(draft);
    writing = draft;
    inTraceback = false;
    expectSource = false;
  }

  private void javaFrame(String frame) {
    writing = null;
    if (!drafts.isEmpty() && frame.startsWith("at ")) {
      List<String> frames = drafts.get(drafts.size() - 1).frames;
      if (frames.size() < NEAR_FRAMES && (frames.isEmpty() || frames.get(0).startsWith("at "))) {
        frames.add(
            frame.substring(0, frame.indexOf(')') < 0 ? frame.length() : frame.indexOf(')') + 1));
      }
    }
  }

  private void otherText(String line) {
    if (expectSource) {
      PythonFrame last = pythonFrames.remove(pythonFrames.size() - 1);
      pythonFrames.add(new PythonFrame(last.file(), last.line(), last.function(), line.strip()));
      expectSource = false;
    } else if (writing != null) {
      if (writing.message.length() < MAX_MESSAGE) {
        writing.message.append('\n').append(line);
      }
    } else if (drafts.isEmpty() && !inTraceback) {
      begin("", line);
    } else if (line.startsWith("Caused by: ")) {
      begin("", line.substring("Caused by: ".length()));
    }
  }

  /** Python prints the root's traceback first, so each later one goes in front. */
  private void endTraceback(boolean handled) {
    List<Link> links = new ArrayList<>();
    for (Draft draft : drafts) {
      String message =
          draft.message.substring(0, Math.min(draft.message.length(), MAX_MESSAGE)).strip();
      List<String> frames = List.copyOf(draft.frames);
      links.add(new Link(draft.type, message, frames, handled));
      Matcher folded = FOLDED.matcher(message);
      // A database's message may quote an exception of the server's, which is not this JVM's.
      for (int found = 0;
          found < MAX_LINKS
              && !links.get(links.size() - 1).type().startsWith("java.sql.SQL")
              && folded.find();
          found++) {
        links.add(new Link(folded.group(1), message.substring(folded.end()), frames, handled));
      }
    }
    earlier.addAll(0, links);
    drafts.clear();
    writing = null;
    inTraceback = false;
  }
}
