package dev.gluetriage.cli.html;

import dev.gluetriage.cause.Culprit;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.render.CodeLine;
import dev.gluetriage.rooterror.ScriptLine;
import dev.gluetriage.script.Script;
import dev.gluetriage.support.Clip;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The script around the line at fault and the line at which the failure surfaced.
 *
 * @param whole false if only the lines that the diagnosis quotes can be shown
 */
record ScriptExcerpt(String heading, List<Line> lines, boolean whole) {
  private static final int LINES_AROUND = 4;

  /** {@code afterGap} is set if lines before it are left out. */
  record Line(int number, String text, String style, String note, boolean afterGap) {}

  private record Marked(@Nullable String quoted, String style, String note) {}

  private static final Marked UNMARKED = new Marked(null, "", "");

  static Optional<ScriptExcerpt> of(Finding finding, @Nullable Script script) {
    List<String> source = script == null ? List.of() : script.text().lines().toList();
    Map<Integer, Marked> marks = marks(finding);
    boolean whole =
        marks.keySet().stream().allMatch(number -> number >= 1 && number <= source.size())
            && agrees(finding.script(), source);
    Map<Integer, String> shown = new TreeMap<>();
    marks.forEach(
        (at, marked) -> {
          if (whole) {
            int last = Math.min(source.size(), at + LINES_AROUND);
            for (int number = Math.max(1, at - LINES_AROUND); number <= last; number++) {
              shown.put(number, Clip.to(500, source.get(number - 1)));
            }
          } else if (marked.quoted() != null) {
            shown.put(at, marked.quoted());
          }
        });
    List<Line> lines = new ArrayList<>();
    shown.forEach(
        (number, text) -> {
          Marked marked = marks.getOrDefault(number, UNMARKED);
          boolean afterGap = !lines.isEmpty() && !shown.containsKey(number - 1);
          lines.add(new Line(number, text, marked.style(), marked.note(), afterGap));
        });
    return CodeLine.inScript(finding).map(line -> new ScriptExcerpt(line.label(), lines, whole));
  }

  /** Where one line has several roles, the last one put counts. */
  private static Map<Integer, Marked> marks(Finding finding) {
    Map<Integer, Marked> marks = new TreeMap<>();
    Culprit culprit = finding.culprit();
    ScriptLine failed = finding.script();
    if (culprit == null || culprit.line() == null) {
      if (failed != null) {
        marks.put(failed.line(), new Marked(failed.text(), "here", "failed here"));
      }
      return marks;
    }
    culprit.otherLines().forEach(line -> marks.put(line, new Marked(null, "other", "fits too")));
    if (failed != null) {
      marks.put(failed.line(), new Marked(failed.text(), "surfaced", "surfaced here"));
    }
    marks.put(culprit.line(), new Marked(culprit.text(), "fault", CodeLine.blame(culprit)));
    return marks;
  }

  /** A traceback that quotes other words shows that this is not the script that ran. */
  private static boolean agrees(@Nullable ScriptLine failed, List<String> source) {
    return failed == null
        || failed.text() == null
        || source.get(failed.line() - 1).strip().startsWith(failed.text().replace("…", ""));
  }
}
