package dev.gluetriage.render;

import dev.gluetriage.advise.Fix;
import dev.gluetriage.advise.FixList;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.diagnose.FirstError;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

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
    Wording.lead(alert).forEach(line -> report.prose("", line));
    if (finding != null) {
      report.quote(Measurements.chart(finding));
      report.error(finding);
    }
    report.fixList(alert);
    if (finding != null) {
      Wording.background(alert).forEach(line -> report.prose("", line));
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
    Wording.codeLines(finding)
        .forEach(
            (label, code) -> {
              heading("\n" + label);
              quote(code);
            });
  }

  private void fixList(Alert alert) {
    FixList fixList = alert.fixList();
    int index = 0;
    for (Fix fix : fixList.fixes()) {
      heading(
          (index == 0 ? "\n" : "")
              + Wording.fixLabel(alert, index++)
              + Wording.oneLine(fix.title()));
      if (!fix.detail().isEmpty()) {
        prose("  ", Wording.oneLine(fix.detail()));
      }
      // No bar, so that it can be copied as it stands.
      Wording.code(fix).lines().forEach(line -> out.append("    ").append(line).append('\n'));
    }
    if (!fixList.wontHelp().isEmpty()) {
      prose("", Wording.wontHelp(fixList));
    }
    if (fixList.check() != null) {
      prose("", "Check: " + fixList.check());
    }
  }

  private void footer(Alert alert) {
    boolean hasRun = !alert.source().fromSavedLogs();
    FirstError first = alert.finding() == null ? null : alert.finding().firstError();
    List<String> lines = new ArrayList<>();
    if (hasRun) {
      lines.add("Run: " + Links.run(alert.event()));
    } else if (first != null && first.logStream() != null) {
      lines.add("Found in: " + Wording.oneLine(first.logStream()));
    }
    Optional.ofNullable(Links.log(alert)).ifPresent(link -> lines.add("Log: " + link));
    Optional.ofNullable(alert.fixList().runbook()).ifPresent(link -> lines.add("Runbook: " + link));
    if (hasRun) {
      lines.addAll(List.of("", Wording.runLine(alert), Wording.oneLine(alert.source().runId())));
    }
    out.append('\n');
    lines.forEach(line -> out.append(line).append('\n'));
    Wording.notes(alert).forEach(note -> prose("", note));
  }

  private void heading(String text) {
    out.append(bold ? "\u001b[1m" + text + "\u001b[0m" : text).append('\n');
  }

  private void quote(String text) {
    text.lines().forEach(line -> out.append("  | ").append(line).append('\n'));
  }

  private void prose(String indent, String text) {
    out.append(wrap(indent, text, width)).append('\n');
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
