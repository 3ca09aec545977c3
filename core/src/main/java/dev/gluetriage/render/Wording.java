package dev.gluetriage.render;

import dev.gluetriage.activity.Place;
import dev.gluetriage.activity.TaskRef;
import dev.gluetriage.advice.Fix;
import dev.gluetriage.advice.FixList;
import dev.gluetriage.changes.Change;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.diagnose.RunType;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.evidence.RunSource;
import dev.gluetriage.rerun.RerunSafety;
import dev.gluetriage.rooterror.FirstError;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.rules.Match;
import dev.gluetriage.slowdown.Timing;
import dev.gluetriage.support.Clip;
import dev.gluetriage.support.ControlCharacters;
import dev.gluetriage.support.Sizes;
import dev.gluetriage.support.Words;
import dev.gluetriage.warnings.FailedWrite;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The alert's sentences, shared by every format. */
public final class Wording {

  private static final int MAX_GAPS = 5;

  /** With their label, about three lines on a phone. */
  private static final int ROOM_FOR_CHANGES = 100;

  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss 'UTC'", Locale.ROOT)
          .withZone(ZoneOffset.UTC);

  private Wording() {}

  /** The line for the lock screen. A long job name gives way to what failed. */
  public static String headline(Alert alert, int maxChars) {
    String what = what(alert);
    String who = who(alert.subject().accountName(), alert.source());
    return Clip.to(maxChars, Clip.to(Math.max(2, maxChars - what.length() - 2), who) + ": " + what);
  }

  public static String markedHeadline(Alert alert, int maxChars) {
    Mark mark = Mark.of(alert);
    return mark.before(headline(alert, maxChars - mark.before("").length()));
  }

  /** The headline of a success that raises no alert, but took longer than its baseline. */
  public static Optional<String> slowerHeadline(Alert alert, Optional<Timing> timing) {
    String who = who(alert.subject().accountName(), alert.source());
    return timing
        .map(Timing::slowdown)
        .filter(slowdown -> slowdown.minutes() > 0 && !alert.shouldSend())
        .map(unused -> Clip.to(300, who) + ": " + Words.of("alert.headline.slower"));
  }

  /** The job, after its account's name if it has one. */
  public static String who(@Nullable String accountName, RunSource source) {
    return who(accountName, source.runKind().named(source.jobName()));
  }

  public static String who(@Nullable String accountName, String label) {
    return oneLine((accountName == null ? "" : accountName + " / ") + label);
  }

  /** The sentences under the headline: whether to act, and why. */
  public static List<String> lead(Alert alert) {
    Finding finding = alert.finding();
    if (finding != null) {
      return Stream.of(Outlook.of(alert, finding), oneLine(finding.summary()))
          .filter(line -> !line.isEmpty())
          .toList();
    }
    if (alert.risks().isEmpty()) {
      return List.of(RunType.of(alert.source()).whyNoAlert());
    }
    List<String> lines = new ArrayList<>(List.of(alert.risks().get(0).verdict()));
    alert.risks().forEach(risk -> lines.add(oneLine(risk.textInAlert())));
    alert.failedWrite().ifPresent(write -> lines.addAll(quotesOf(write)));
    return lines;
  }

  private static List<String> quotesOf(FailedWrite write) {
    String code = write.script().text();
    String error =
        Words.of(
            "warnings.failed-write.error", "error", Clip.to(240, oneLine(write.error().text())));
    int line = write.script().line();
    return code == null
        ? List.of(error)
        : List.of(
            Words.of("warnings.failed-write.code", "line", line, "code", oneLine(code)), error);
  }

  /** The lead, the observations, and the changes since the last success that may matter. */
  public static List<String> opening(Alert alert) {
    List<String> lines = new ArrayList<>(lead(alert));
    alert.observations().forEach(seen -> lines.add(Clip.to(400, oneLine(seen.text()))));
    Finding finding = alert.finding();
    WorkflowNote workflow = alert.background().workflow();
    if (finding != null && workflow != null) {
      boolean mayYetSucceed =
          finding.kind() == Kind.RUN_STUCK || alert.run().willRetry(alert.source());
      lines.add(Clip.to(300, oneLine(workflow.sentence(mayYetSucceed))));
    }
    listed("alert.changes.first", suspects(alert)).ifPresent(text -> lines.add(Clip.to(250, text)));
    return lines;
  }

  /** As many as there is room for, the most telling first, and always one. */
  private static List<Change> suspects(Alert alert) {
    Finding finding = alert.finding();
    List<Change> chosen = new ArrayList<>();
    int room = ROOM_FOR_CHANGES;
    for (Change change :
        alert.diagnosis().changes().stream()
            .filter(change -> finding != null && change.mayExplain(finding.kind()))
            .sorted(Comparator.comparing(Change::type))
            .toList()) {
      if (chosen.isEmpty() || change.text().length() <= room) {
        chosen.add(change);
        room -= change.text().length();
      }
    }
    return alert.diagnosis().changes().stream().filter(chosen::contains).toList();
  }

  private static Optional<String> listed(String key, List<Change> changes) {
    String texts = changes.stream().map(Change::text).collect(Collectors.joining("; "));
    return changes.isEmpty()
        ? Optional.empty()
        : Optional.of(Words.of(key, "changes", oneLine(texts)));
  }

  /** Fixes for several risks are not alternatives. */
  public static String fixTitle(Alert alert, int index) {
    return (index == 0 || alert.risks().size() > 1
            ? "Fix: "
            : alert.lacksOutput() ? "Then: " : "If that does not work: ")
        + oneLine(alert.fixList().fixes().get(index).title());
  }

  public static String what(Alert alert) {
    Finding finding = alert.finding();
    RunType type = RunType.of(alert.source());
    if (finding != null) {
      boolean likely = finding.confidence() == Confidence.LIKELY;
      return Words.of(
          "alert.headline.failure", "likely", likely, "what", type.headline(finding.kind()));
    }
    if (alert.risks().isEmpty()) {
      return type.allClear(oneLine(alert.source().knownState().orElse("")));
    }
    String what = alert.risks().get(0).what();
    return Words.of(
        "alert.headline.warning", "succeeded", alert.source().succeeded(), "what", what);
  }

  public static String errorLabel(Finding finding, FirstError first) {
    return Words.of("alert.first-error", "origin", errorOrigin(finding, first));
  }

  public static String errorOrigin(Finding finding, FirstError first) {
    List<String> parts = new ArrayList<>();
    if (first.logStream() == null) {
      parts.add("from Glue's message");
    }
    if (first.time() != null) {
      parts.add(TIME.format(first.time()));
    }
    if (first.process() != Place.UNKNOWN) {
      parts.add(Words.id(first.process()) + " log");
    }
    TaskRef task = first.task();
    if (task != null) {
      parts.add("stage " + task.stage() + ", task " + task.index() + "." + task.attempt());
    } else if (finding.stage() != null) {
      parts.add("stage " + finding.stage());
    }
    return String.join(", ", parts);
  }

  public static Optional<String> scriptChanged(Alert alert) {
    String key = alert.background().otherScript() ? "alert.other-script" : "alert.script-changed";
    return alert.background().scriptChanged() && alert.finding() != null
        ? Optional.of(Words.of(key))
        : Optional.empty();
  }

  /** Where and how it ran, and its id. Saved logs tell neither. */
  public static List<String> runLines(Alert alert) {
    if (!(alert.source() instanceof GlueEvent event)) {
      return List.of();
    }
    String line = runLine(alert, event);
    return event.hasJobRun() ? List.of(line, oneLine(event.runId())) : List.of(line);
  }

  private static String runLine(Alert alert, GlueEvent event) {
    RunDetails run = alert.run();
    List<String> parts = new ArrayList<>(List.of(event.state(), event.account(), event.region()));
    Optional<String> version =
        Optional.ofNullable(run.glueVersion()).map(number -> "Glue " + number);
    (run.pythonShell() ? Optional.of("Python shell") : version).ifPresent(parts::add);
    Optional.ofNullable(run.capacity()).ifPresent(parts::add);
    Optional.ofNullable(run.executionSeconds())
        .ifPresent(time -> parts.add("ran " + Sizes.seconds(time)));
    double usd = alert.cost() == null ? 0 : alert.cost().usd();
    if (usd > 0) {
      parts.add(dollars(usd));
    }
    return oneLine(String.join(" · ", parts));
  }

  public static String dollars(double usd) {
    return usd < 0.005 ? "under $0.01" : String.format(Locale.ROOT, "an estimated $%.2f", usd);
  }

  public static String glueMessage(Alert alert) {
    return Words.of("alert.glue-said", "message", Clip.to(500, oneLine(alert.glueMessage())));
  }

  /** What Glue said, if that adds something, and what could not be read. */
  public static List<String> notes(Alert alert) {
    return notes(alert, GlueMessageFilter.addsSomething(alert));
  }

  public static List<String> notes(Alert alert, boolean withGlueMessage) {
    List<String> notes = new ArrayList<>();
    if (withGlueMessage && alert.source() instanceof GlueEvent event && event.failed()) {
      notes.add(glueMessage(alert));
    }
    if (alert.diagnosis().glueInsights() != null) {
      notes.add(Words.of("alert.insights", "advice", oneLine(alert.diagnosis().glueInsights())));
    }
    alert.gaps().stream()
        .limit(MAX_GAPS)
        .forEach(
            gap -> notes.add(Words.of("alert.not-read", "gap", Clip.to(700, oneLine(gap.text())))));
    if (alert.gaps().size() > MAX_GAPS) {
      notes.add(Words.of("alert.more-not-read", "count", alert.gaps().size() - MAX_GAPS));
    }
    return notes;
  }

  /** The figures that were measured, and the changes that the opening leaves out. */
  public static List<String> background(Alert alert) {
    List<String> facts = Measurements.facts(alert);
    List<Change> suspects = suspects(alert);
    List<Change> others =
        alert.diagnosis().changes().stream().filter(change -> !suspects.contains(change)).toList();
    List<String> lines = new ArrayList<>();
    if (!facts.isEmpty()) {
      lines.add(Words.of("alert.measured.all", "facts", String.join("; ", facts)));
    }
    listed(suspects.isEmpty() ? "alert.changes.first" : "alert.changes.more", others)
        .ifPresent(lines::add);
    return lines;
  }

  /** How the finding was reached, one step a line. */
  public static List<String> reasons(Finding finding) {
    return Stream.concat(
            finding.reasons().stream().map(reason -> Words.of("reasons." + Words.id(reason))),
            finding.matches().stream().map(Wording::matched))
        .toList();
  }

  private static String matched(Match match) {
    String rank = Words.id(match.rank());
    String sure = Words.id(match.confidence());
    return Words.of(
        "alert.rule-matched", "rule", match.rule().id(), "rank", rank, "confidence", sure);
  }

  /** How to test the fix. It changes a decision only if a rerun or a fix may change the output. */
  public static Optional<String> check(Alert alert) {
    boolean harmless =
        alert.diagnosis().rerunSafety().verdict() == RerunSafety.Verdict.YES
            && alert.fixList().fixes().stream().noneMatch(Fix::changesOutput);
    return Optional.ofNullable(alert.fixList().check())
        .filter(unused -> !harmless)
        .map(check -> Words.of("alert.check", "check", check));
  }

  public static String wontHelp(FixList fixList) {
    return Words.of("alert.wont-help", "things", String.join("; ", fixList.wontHelp()));
  }

  public static String oneLine(String text) {
    return ControlCharacters.strip(text.replaceAll("\\s++", " ")).strip();
  }
}
