package dev.gluetriage.render;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.cause.Culprit;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.rooterror.HelperLine;
import dev.gluetriage.rooterror.ScriptLine;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.support.Clip;
import dev.gluetriage.support.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A line of the job's code under its heading.
 *
 * @param label holds no text from a run but a file's name, made harmless
 * @param text empty if it is not known, or may not be quoted
 */
public record CodeLine(String label, String text) {
  private static final int MAX_OTHER_LINES = 3;

  /** The line at fault, then the line of the module that raised the error. */
  public static List<CodeLine> of(Finding finding) {
    return Stream.of(inScript(finding), inModule(finding)).flatMap(Optional::stream).toList();
  }

  /** The culprit's line if there is one, and otherwise the one that failed. */
  public static Optional<CodeLine> inScript(Finding finding) {
    Culprit culprit = finding.culprit();
    ScriptLine failed = finding.script();
    if (culprit == null || culprit.line() == null) {
      return Optional.ofNullable(failed).map(line -> quoting("alert.line.failed", line));
    }
    List<String> notes = new ArrayList<>();
    if (culprit.module() != null) {
      notes.add(Words.of("alert.line.note.module", "file", fileName(culprit.module())));
    }
    if (!culprit.otherLines().isEmpty()) {
      notes.add(otherLines(culprit.otherLines()));
    }
    if (failed != null && failed.line() != culprit.line()) {
      notes.add(Words.of("alert.line.note.surfaced", "line", failed.line()));
    }
    String all = String.join("; ", notes);
    // An alert hedges once. If it already has, a line that is only suspected is shown unblamed.
    boolean unblamed = culprit.confidence() != Confidence.CONFIRMED && isHedged(finding);
    String blame = unblamed ? "" : blame(culprit);
    String label =
        Words.of("alert.line.at-fault", "line", culprit.line(), "blame", blame, "notes", all);
    return Optional.of(new CodeLine(label, requireNonNullElse(culprit.text(), "")));
  }

  public static Optional<CodeLine> inModule(Finding finding) {
    HelperLine helper = finding.helper();
    if (helper == null) {
      return Optional.empty();
    }
    String label =
        Words.of("alert.line.in-module", "file", fileName(helper.file()), "line", helper.line());
    return Optional.of(new CodeLine(label, requireNonNullElse(helper.text(), "")));
  }

  /** The line that failed, if another is at fault and there is text to show. */
  static Optional<CodeLine> surfaced(Finding finding) {
    Integer atFault = finding.culprit() == null ? null : finding.culprit().line();
    return Optional.ofNullable(finding.script())
        .filter(failed -> atFault != null && atFault != failed.line() && failed.text() != null)
        .map(failed -> quoting("alert.line.surfaced", failed));
  }

  public static String blame(Culprit culprit) {
    return Words.of("alert.line.blame", "likely", culprit.confidence() != Confidence.CONFIRMED);
  }

  private static boolean isHedged(Finding finding) {
    return finding.confidence() == Confidence.LIKELY
        || (finding.explanation() != null
            && finding.explanation().confidence() == Confidence.LIKELY);
  }

  private static CodeLine quoting(String key, ScriptLine line) {
    return new CodeLine(Words.of(key, "line", line.line()), requireNonNullElse(line.text(), ""));
  }

  private static String otherLines(List<Integer> lines) {
    return lines.size() > MAX_OTHER_LINES
        ? Words.of("alert.line.note.many-others", "count", lines.size())
        : Words.of(
            "alert.line.note.others",
            "lines",
            lines.stream().map(String::valueOf).collect(Collectors.joining(" or ")));
  }

  private static String fileName(String name) {
    return Clip.to(200, name.replaceAll("[^\\w./:-]|:(?!\\d+$)", "?"));
  }
}
