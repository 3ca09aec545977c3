package dev.gluetriage.render;

import static java.util.Objects.requireNonNull;

import dev.gluetriage.advice.Fix;
import dev.gluetriage.advice.FixList;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.rooterror.FirstError;
import dev.gluetriage.slowdown.Timing;
import dev.gluetriage.support.Words;
import java.util.Optional;

/** The alert as plain text, for a terminal or an e-mail. Quoted text is always set off by a bar. */
public final class TextReport {
  private final Alert alert;
  private final int width;
  private final boolean bold;
  private final StringBuilder out = new StringBuilder();
  private int roomForCode;

  private TextReport(Alert alert, int width, boolean bold, int roomForCode) {
    this.alert = alert;
    this.width = width;
    this.bold = bold;
    this.roomForCode = roomForCode;
  }

  /**
   * Lays the alert out for a terminal.
   *
   * @param width where prose wraps; quotations, code and links never do
   * @param bold whether headings use the terminal's bold
   */
  public static String of(Alert alert, int width, boolean bold) {
    return of(alert, Optional.empty(), width, bold);
  }

  /** Likewise, with what is known of a success's time. */
  public static String of(Alert alert, Optional<Timing> timing, int width, boolean bold) {
    return new TextReport(alert, width, bold, Integer.MAX_VALUE).layOut(timing);
  }

  /** Unwrapped, with at most so many characters of patches and commands. */
  public static String forMessage(Alert alert, int roomForCode) {
    return new TextReport(alert, Integer.MAX_VALUE, false, roomForCode).layOut(Optional.empty());
  }

  private String layOut(Optional<Timing> timing) {
    Optional<Finding> finding = Optional.ofNullable(alert.finding());
    heading(Wording.slowerHeadline(alert, timing).orElse(Wording.markedHeadline(alert, 400)));
    if (timing.isPresent() && !alert.shouldSend()) {
      timing(timing.get());
    } else {
      Wording.opening(alert).forEach(line -> prose("", line));
    }
    gap();
    finding.ifPresent(found -> CodeLine.of(found).forEach(this::codeLine));
    Wording.scriptChanged(alert).ifPresent(note -> prose("", note));
    gap();
    fixes();
    gap();
    links();
    gap();
    finding.ifPresent(this::error);
    gap();
    finding.ifPresent(this::background);
    timing.filter(unused -> alert.shouldSend()).ifPresent(this::timing);
    gap();
    Wording.runLines(alert).forEach(this::line);
    Wording.notes(alert).forEach(note -> prose("", note));
    return out.toString().replaceFirst("\n\n\\z", "\n");
  }

  private void timing(Timing timing) {
    timing.summary().forEach(text -> prose("", text));
    for (Timing.Reason reason : timing.reasons()) {
      gap();
      prose("", Wording.oneLine(reason.text()));
      if (reason.code() != null) {
        quoted(Words.of("slowdown.line", "line", reason.line()), Wording.oneLine(reason.code()));
      }
      heading("Fix: " + Wording.oneLine(reason.fix().title()));
      prose("  ", Wording.oneLine(reason.fix().detail()));
      FixCode.of(reason.fix()).forEach(this::code);
    }
    gap();
    timing.notes().forEach(text -> prose("", Wording.oneLine(text)));
  }

  private void links() {
    FirstError first = alert.finding() == null ? null : alert.finding().firstError();
    if (alert.source() instanceof GlueEvent event) {
      line("Run: " + Links.run(event));
    } else if (first != null && first.logStream() != null) {
      line("Found in: " + Wording.oneLine(first.logStream()));
    }
    Optional.ofNullable(Links.log(alert)).ifPresent(link -> line("Log: " + link));
    Links.orchestrator(alert)
        .ifPresent(
            link -> line(requireNonNull(alert.subject().orchestrator()).name() + ": " + link));
    Optional.ofNullable(alert.fixList().runbook()).ifPresent(link -> line("Runbook: " + link));
  }

  private void error(Finding finding) {
    FirstError first = finding.firstError();
    if (first != null) {
      quoted(Wording.errorLabel(finding, first), first.text());
    }
    CodeLine.surfaced(finding).ifPresent(this::codeLine);
  }

  private void fixes() {
    FixList fixList = alert.fixList();
    for (int index = 0; index < fixList.fixes().size(); index++) {
      Fix fix = fixList.fixes().get(index);
      heading(Wording.fixTitle(alert, index));
      if (!fix.detail().isEmpty()) {
        prose("  ", Wording.oneLine(fix.detail()));
      }
      FixCode.of(fix).forEach(this::code);
    }
    if (!fixList.wontHelp().isEmpty()) {
      prose("", Wording.wontHelp(fixList));
    }
    Wording.check(alert).ifPresent(check -> prose("", check));
  }

  /** No bar, so that it can be copied as it stands. An indented patch would not apply. */
  private void code(FixCode code) {
    if (code.text().length() > roomForCode || !code.printable()) {
      prose("  ", code.notShown());
      line("    " + code.printedBy(alert.source()));
      return;
    }
    roomForCode -= code.text().length();
    if (code.patch()) {
      gap();
      line(code.text());
      gap();
    } else {
      code.overLines().text().lines().forEach(text -> line("    " + text));
    }
  }

  private void background(Finding finding) {
    String chart = Measurements.chart(finding);
    if (!chart.isEmpty()) {
      quoted("Largest partitions", chart);
    }
    ScriptDiff.of(alert, ScriptDiff.BRIEF).ifPresent(diff -> quoted(ScriptDiff.LABEL, diff.text()));
    Wording.background(alert).forEach(line -> prose("", line));
  }

  private void codeLine(CodeLine code) {
    quoted(code.label(), code.text());
  }

  private void heading(String text) {
    line(bold ? "\u001b[1m" + text + "\u001b[0m" : text);
  }

  private void quoted(String label, String text) {
    heading(label);
    text.lines().forEach(line -> line("  | " + line));
  }

  private void prose(String indent, String text) {
    line(wrap(indent, text, width));
  }

  private void line(String text) {
    out.append(text).append('\n');
  }

  /** One empty line, however many parts before it had nothing to say. */
  private void gap() {
    if (out.charAt(out.length() - 2) != '\n') {
      out.append('\n');
    }
  }

  /** Wrapped lines are indented, so that no text from a run can pose as a line of ours. */
  public static String wrap(String indent, String text, int width) {
    StringBuilder lines = new StringBuilder();
    StringBuilder line = new StringBuilder(indent);
    for (String word : text.split(" ", -1)) {
      if (!line.toString().isBlank() && line.length() + word.length() > width) {
        lines.append(line.toString().stripTrailing()).append('\n');
        line = new StringBuilder(indent.isEmpty() ? "  " : indent);
      }
      line.append(word).append(' ');
    }
    return lines + line.toString().stripTrailing();
  }
}
