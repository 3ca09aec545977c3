package dev.gluetriage.render;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.advise.Fix;
import dev.gluetriage.advise.Remedy;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.diagnose.FirstError;
import dev.gluetriage.diagnose.ScriptLine;
import dev.gluetriage.triage.Alert;

/** The alert as plain text, for a terminal or an e-mail. Quoted text is always set off by a bar. */
public final class TextReport {
  private final int width;
  private final boolean bold;
  private final StringBuilder out = new StringBuilder();

  private TextReport(int width, boolean bold) {
    this.width = width;
    this.bold = bold;
  }

  /**
   * Lays the alert out.
   *
   * @param width where prose wraps; quotations and links never do
   * @param bold whether headings use the terminal's bold
   */
  public static String of(Alert alert, int width, boolean bold) {
    TextReport report = new TextReport(width, bold);
    report.heading(Wording.headline(alert, 400));
    Finding finding = alert.finding();
    if (finding == null) {
      report.prose("", "This state raises no alert.");
    } else {
      report.prose("", Wording.summary(finding));
      report.error(finding);
      report.remedy(alert.remedy());
    }
    report.footer(alert);
    return report.out.toString();
  }

  private void error(Finding finding) {
    FirstError first = finding.firstError();
    if (first != null) {
      heading("\n" + Wording.errorLabel(finding, first));
      quote(first.text());
    }
    ScriptLine script = finding.script();
    if (script != null) {
      heading("\nScript line " + script.line());
      quote(requireNonNullElse(script.text(), ""));
    }
  }

  private void remedy(Remedy remedy) {
    String label = "\nFix: ";
    for (Fix fix : remedy.fixes()) {
      heading(label + Wording.oneLine(fix.title()));
      prose("  ", Wording.oneLine(fix.detail()));
      quote(requireNonNullElse(fix.snippet(), ""));
      label = "Or: ";
    }
    if (!remedy.wontHelp().isEmpty()) {
      prose("", Wording.wontHelp(remedy));
    }
    if (remedy.check() != null) {
      prose("", "Check: " + remedy.check());
    }
  }

  private void footer(Alert alert) {
    out.append("\nRun: ").append(Links.run(alert.event())).append('\n');
    String log = Links.log(alert);
    if (log != null) {
      out.append("Log: ").append(log).append('\n');
    }
    out.append('\n')
        .append(Wording.runLine(alert))
        .append('\n')
        .append(Wording.oneLine(alert.event().runId()))
        .append('\n');
    prose("", Wording.glueMessage(alert));
    Wording.gaps(alert).forEach(gap -> prose("", gap));
  }

  private void heading(String text) {
    out.append(bold ? "\u001b[1m" + text + "\u001b[0m" : text).append('\n');
  }

  private void quote(String text) {
    text.lines().forEach(line -> out.append("  | ").append(line).append('\n'));
  }

  /** Wrapped lines are indented, so that no text from a run can pose as a line of ours. */
  private void prose(String indent, String text) {
    StringBuilder line = new StringBuilder(indent);
    for (String word : text.split(" ", -1)) {
      if (!line.toString().isBlank() && line.length() + word.length() > width) {
        out.append(line.toString().stripTrailing()).append('\n');
        line = new StringBuilder("  ");
      }
      line.append(word).append(' ');
    }
    out.append(line.toString().stripTrailing()).append('\n');
  }
}
