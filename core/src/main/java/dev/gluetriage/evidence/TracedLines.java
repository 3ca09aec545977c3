package dev.gluetriage.evidence;

import dev.gluetriage.log.Trace.PythonFrame;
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
          "File \"([^\"\\n]{1,500}+)\", line (\\d{1,9}+)(, in \\S++)\\n {3,}+(?!File \")(.++)");

  private static final Pattern ARCHIVE = Pattern.compile(".*\\.(?:zip|egg|whl)/");

  /** The key of the script among the files. */
  private static final String SCRIPT = "";

  private final Map<String, List<String>> files = new HashMap<>();
  private final String scriptName;

  private TracedLines(Evidence evidence) {
    evidence.part(Modules.class).stream()
        .flatMap(modules -> modules.texts().entrySet().stream())
        .forEach(module -> files.put(module.getKey(), module.getValue().lines().toList()));
    evidence.part(Script.class).ifPresent(own -> files.put(SCRIPT, own.text().lines().toList()));
    scriptName = String.valueOf(evidence.run().scriptLocation()).replaceFirst(".*/", "");
  }

  /** Marks a script that the tracebacks contradict, and leaves out such modules. */
  public static Evidence checked(Evidence evidence) {
    TracedLines code = new TracedLines(evidence);
    List<String> others =
        evidence.streams().stream()
            .flatMap(stream -> stream.records().stream())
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
    int was = Integer.parseInt(frame.group(2));
    List<String> lines = fileOf(frame).map(files::get).orElse(List.of());
    return IntStream.rangeClosed(1, lines.size())
        .filter(number -> lines.get(number - 1).strip().equals(frame.group(4).strip()))
        .boxed()
        .min(Comparator.comparingInt(number -> Math.abs(number - was)))
        .map(now -> "File \"$1\", line " + now + "$3\n    $4")
        .orElse(strict || lines.isEmpty() ? "$0" : "File \"$1\", line $2$3");
  }

  private Optional<String> fileOf(MatchResult frame) {
    PythonFrame place = new PythonFrame(frame.group(1), 0, "", "");
    Matcher archive = ARCHIVE.matcher(place.file());
    String path = archive.lookingAt() ? place.file().substring(archive.end()) : place.fileName();
    boolean isScript =
        place.file().matches("(?:/tmp/(?:glue-[^/]++/)?)?" + Pattern.quote(scriptName));
    return Optional.of(isScript ? SCRIPT : path)
        .filter(file -> isScript || archive.lookingAt() || place.file().startsWith("/tmp/"))
        .filter(file -> files.containsKey(file) && !place.inLibrary());
  }

  /** A log may cut a line, escape its signs or mask a part, and none of that is a difference. */
  private boolean has(String file, MatchResult frame) {
    List<String> lines = files.getOrDefault(file, List.of());
    int number = Integer.parseInt(frame.group(2));
    String line = number < 1 || number > lines.size() ? "" : lines.get(number - 1);
    return Mask.isIn(line + frame.group(4))
        || line.replaceAll("\\W", "").startsWith(frame.group(4).replaceAll("\\W", ""));
  }
}
