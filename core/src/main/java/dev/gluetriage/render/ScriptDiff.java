package dev.gluetriage.render;

import dev.gluetriage.changes.EditedLine;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The script's edits since the last success, as many as a format has room for. It is not in the
 * form of a patch, so that no one applies it in place of the fix.
 *
 * @param omitted how many more lines were edited
 */
public record ScriptDiff(List<Line> lines, int omitted) {
  public static final String LABEL = "What changed in the script";

  /** Room in a chat message or an e-mail. */
  public static final int BRIEF = 10;

  /** Room in JSON and HTML. The JSON is stored and sent too, so it has a limit as well. */
  public static final int FULL = 60;

  /** {@code line} is of today's script if it was added, and of the old one if it was removed. */
  public record Line(boolean added, int line, String text) {
    /** "+ 14 total = 0". */
    String marked() {
      return "%s%3d  %s".formatted(added ? "+" : "-", line, text).stripTrailing();
    }
  }

  /** Empty if no edited line is known, or none may be quoted. */
  public static Optional<ScriptDiff> of(Alert alert, int maxLines) {
    List<EditedLine> all =
        alert.diagnosis().changes().stream().flatMap(change -> change.lines().stream()).toList();
    Set<EditedLine> chosen =
        all.stream()
            .sorted(Comparator.comparingInt(EditedLine::rank))
            .limit(maxLines)
            .collect(Collectors.toSet());
    List<Line> lines =
        all.stream()
            .filter(chosen::contains)
            .map(edited -> new Line(edited.added(), edited.line(), edited.text()))
            .toList();
    return all.isEmpty()
        ? Optional.empty()
        : Optional.of(new ScriptDiff(lines, all.size() - lines.size()));
  }

  public String text() {
    return lines.stream().map(Line::marked).collect(Collectors.joining("\n"))
        + (omitted == 0 ? "" : "\n… and " + omitted + " more");
  }
}
