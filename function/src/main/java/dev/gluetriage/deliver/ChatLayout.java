package dev.gluetriage.deliver;

import dev.gluetriage.advice.Fix;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.render.Alert;
import dev.gluetriage.render.CodeLine;
import dev.gluetriage.render.FixCode;
import dev.gluetriage.render.Links;
import dev.gluetriage.render.ScriptDiff;
import dev.gluetriage.render.Wording;
import dev.gluetriage.support.Clip;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The parts of an alert in a chat, in the order for a phone. Each chat draws them in its own way.
 */
public interface ChatLayout {
  /** Three lines on a phone, which leaves the fix's title on its first screen. */
  int CODE_LINE_LIMIT = 120;

  void prose(String text);

  /** Takes a label in our own words, and the text to set as code, which may be empty. */
  void quote(String label, String text);

  void code(String text);

  /** Whether the code could be copied as it was written. */
  boolean showsUnaltered(FixCode code);

  void smallPrint(List<String> lines);

  /** Takes addresses by their labels, which are our own words. */
  void links(Map<String, String> links);

  /** All that follows the headline. */
  default void layOut(Alert alert) {
    Finding finding = alert.finding();
    List<Fix> fixes = alert.fixList().fixes();
    // A paragraph each, since some clients show a line break in plain text as a space.
    Wording.opening(alert).forEach(this::prose);
    for (CodeLine line : finding == null ? List.<CodeLine>of() : CodeLine.of(finding)) {
      quote(line.label(), Clip.to(CODE_LINE_LIMIT, Wording.oneLine(line.text())));
    }
    Wording.scriptChanged(alert).ifPresent(note -> smallPrint(List.of(note)));

    links(Links.labelled(alert));
    fixes.stream().findFirst().ifPresent(fix -> firstFix(fix, alert));
    IntStream.range(1, fixes.size()).forEach(index -> prose(Wording.fixTitle(alert, index)));
    if (!alert.fixList().wontHelp().isEmpty()) {
      prose(Wording.wontHelp(alert.fixList()));
    }
    if (finding != null && finding.firstError() != null) {
      quote(Wording.errorLabel(finding, finding.firstError()), finding.firstError().text());
    }
    ScriptDiff.of(alert, ScriptDiff.BRIEF).ifPresent(diff -> quote(ScriptDiff.LABEL, diff.text()));
    smallPrint(
        Stream.concat(Wording.runLines(alert).stream(), Wording.notes(alert).stream()).toList());
  }

  private void firstFix(Fix fix, Alert alert) {
    prose(Wording.fixTitle(alert, 0));
    if (!fix.detail().isEmpty()) {
      prose(Wording.oneLine(fix.detail()));
    }
    for (FixCode first : FixCode.of(fix).stream().limit(1).toList()) {
      if (showsUnaltered(first.overLines())) {
        code(first.overLines().text());
      } else if (showsUnaltered(first)) {
        code(first.text());
      } else {
        prose(first.notShown());
        code(first.printedBy(alert.source()));
      }
    }
  }
}
