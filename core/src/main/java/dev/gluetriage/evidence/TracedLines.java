package dev.gluetriage.evidence;

import dev.gluetriage.script.Modules;
import dev.gluetriage.script.Script;
import dev.gluetriage.support.Gap;
import dev.gluetriage.support.Mask;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The lines of the job's own code that Python's tracebacks print. They show which code ran. */
public final class TracedLines {
  /** Only a line that is indented below its frame is surely that frame's source. */
  private static final Pattern FRAME =
      Pattern.compile(
          "(?<! )( {0,20}+)File \"([^\"\\n]{1,500}+)\", line (\\d{1,9}+)(, in \\S++)\\n(?=\\1 ) {3,}+(?!File \")(.++)");

  /** What Python imports from: an archive, or a folder that Glue or Spark puts files into. */
  private static final Pattern ROOT =
      Pattern.compile(
          "(.*\\.(?:zip|egg|whl)/)|/tmp/(?:(?:glue|localPyFiles|spark|userFiles)-[^/]++/)*+");

  /** Files of Python's own, whose names a package may use too. */
  private static final Pattern IN_PYTHON =
      Pattern.compile(
          "(?:abc|base64|calendar|code|copy|csv|datetime|decimal|enum|io|platform|profile|queue|random|secrets|select|signal|statistics|string|token|trace|types|typing|uuid|warnings)\\.py");

  /** Signs, and the escapes that a log may put in place of a tab or an accented letter. */
  private static final Pattern NO_LETTER =
      Pattern.compile("\\\\++(?:x\\p{XDigit}{2}|u\\p{XDigit}{4}|U\\p{XDigit}{8}|t)|\\W");

  /** The key of the script among the files. */
  private static final String SCRIPT = "";

  private final Map<String, List<String>> files = new HashMap<>();
  private final String scriptName;

  private TracedLines(Evidence evidence) {
    evidence.part(Modules.class).stream()
        .flatMap(modules -> modules.texts().entrySet().stream())
        .forEach(module -> files.put(module.getKey(), module.getValue().lines().toList()));
    evidence.part(Script.class).ifPresent(own -> files.put(SCRIPT, own.text().lines().toList()));
    scriptName = evidence.run().scriptName();
  }

  /** Marks a script that the tracebacks contradict, and leaves out such modules. */
  public static Evidence checked(Evidence evidence) {
    TracedLines code = new TracedLines(evidence);
    List<String> others =
        evidence.streams().stream()
            .flatMap(stream -> stream.records().stream())
            .filter(logged -> logged.text().contains("File \""))
            .flatMap(logged -> FRAME.matcher(logged.text()).results())
            .flatMap(frame -> code.fileOf(frame).filter(file -> !code.has(file, frame)).stream())
            .distinct()
            .toList();
    Evidence checked = evidence;
    for (String file : others) {
      if (file.equals(SCRIPT)) {
        Script script = evidence.part(Script.class).orElseThrow();
        checked = checked.with(new Script(script.text(), script.changedSinceStart(), true));
      } else {
        // Modules are deployed together, so the others are in doubt too.
        checked = checked.without(Modules.class);
      }
      String key = file.equals(SCRIPT) ? "unread.script.another" : "unread.other-modules";
      checked = checked.withGaps(List.of(Gap.worded(key, "path", file)));
    }
    return checked;
  }

  /**
   * For code that was edited since: each frame gets the number that its line has now.
   *
   * @param strict whether a line that is gone still contradicts the code
   */
  public static Evidence renumbered(Evidence evidence, boolean strict) {
    TracedLines code = new TracedLines(evidence);
    UnaryOperator<String> moved =
        text -> FRAME.matcher(text).replaceAll(frame -> code.moved(frame, strict));
    return evidence.with(
        new Logs(evidence.streams().stream().map(stream -> stream.withTexts(moved)).toList()));
  }

  private String moved(MatchResult frame, boolean strict) {
    int was = Integer.parseInt(frame.group(3));
    List<String> lines = fileOf(frame).map(files::get).orElse(List.of());
    return IntStream.rangeClosed(1, lines.size())
        .filter(number -> lines.get(number - 1).strip().equals(frame.group(5).strip()))
        .boxed()
        .min(Comparator.comparingInt(number -> Math.abs(number - was)))
        .map(now -> "$1File \"$2\", line " + now + "$4\n$1    $5")
        .orElse(strict || lines.isEmpty() ? "$0" : "$1File \"$2\", line $3$4");
  }

  /** The file whose line this frame is sure to print. */
  private Optional<String> fileOf(MatchResult frame) {
    Matcher root = ROOT.matcher(frame.group(2));
    boolean rooted = root.lookingAt();
    String path = frame.group(2).substring(rooted ? root.end() : 0);
    boolean zipped = rooted && root.group(1) != null;
    return Optional.of(!zipped && path.equals(scriptName) ? SCRIPT : path)
        .filter(file -> files.containsKey(file) && !(zipped && hasNamesake(path)));
  }

  /** For a zipped module, Python up to 3.12 may print that line of a loose file of its name. */
  private boolean hasNamesake(String path) {
    String name = path.substring(path.lastIndexOf('/') + 1);
    return name.equals(scriptName)
        || IN_PYTHON.matcher(name).matches()
        || (!name.equals(path) && files.containsKey(name));
  }

  /** A log may cut a line, add to it, escape its signs or mask a part. That is no difference. */
  private boolean has(String file, MatchResult frame) {
    List<String> lines = files.getOrDefault(file, List.of());
    int number = Integer.parseInt(frame.group(3));
    String line = number < 1 || number > lines.size() ? "" : lines.get(number - 1);
    return Mask.isIn(line + frame.group(5))
        || letters(line).startsWith(letters(frame.group(5)))
        || (!line.isBlank() && frame.group(5).startsWith(line.strip() + " "));
  }

  private static String letters(String line) {
    return NO_LETTER.matcher(line).replaceAll("");
  }
}
