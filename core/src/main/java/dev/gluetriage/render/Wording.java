package dev.gluetriage.render;

import static java.util.Objects.requireNonNull;

import dev.gluetriage.activity.Place;
import dev.gluetriage.activity.TaskRef;
import dev.gluetriage.advice.FixList;
import dev.gluetriage.changes.Change;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.evidence.RunId;
import dev.gluetriage.evidence.RunSource;
import dev.gluetriage.rerun.RerunSafety;
import dev.gluetriage.rooterror.FirstError;
import dev.gluetriage.rooterror.Reason;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.rules.CrawlerRules;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.rules.Rerun;
import dev.gluetriage.support.Clip;
import dev.gluetriage.support.ControlCharacters;
import dev.gluetriage.support.Sizes;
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
  public static final String HOW_TO_FIX = "How to fix it";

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
    String who = who(alert.accountName(), alert.source());
    return Clip.to(maxChars, Clip.to(Math.max(2, maxChars - what.length() - 2), who) + ": " + what);
  }

  public static String markedHeadline(Alert alert, int maxChars) {
    Mark mark = Mark.of(alert);
    return mark.before(headline(alert, maxChars - mark.before("").length()));
  }

  /** The job, after its account's name if it has one. */
  public static String who(@Nullable String accountName, RunSource source) {
    return who(accountName, source.jobName(), source.crawler());
  }

  public static String who(@Nullable String accountName, String jobName, boolean crawler) {
    return oneLine(
        (accountName == null ? "" : accountName + " / ") + (crawler ? "crawler " : "") + jobName);
  }

  /** The sentences under the headline: whether to act, and why. */
  public static List<String> lead(Alert alert) {
    Finding finding = alert.finding();
    if (finding != null) {
      return Stream.of(outlook(alert), summary(finding)).filter(line -> !line.isEmpty()).toList();
    }
    if (alert.risks().isEmpty()) {
      return List.of(
          alert.source().fromSavedLogs()
              ? "These logs hold no error that the run did not get past. A time-out or a kill leaves none, and the error may be in another stream: look at both the error and the output group."
              : "This state raises no alert.");
    }
    return WarningLead.of(alert);
  }

  /** The lead, what the looks showed, and the changes since the last success that may matter. */
  public static List<String> opening(Alert alert) {
    List<String> lines = new ArrayList<>(lead(alert));
    Finding finding = alert.finding();
    if (finding != null) {
      finding.observations().forEach(seen -> lines.add(Clip.to(400, oneLine(seen.text()))));
      boolean mayYetSucceed =
          finding.kind() == Kind.RUN_STUCK || alert.run().willRetry(alert.source());
      Optional.ofNullable(alert.workflow())
          .ifPresent(note -> lines.add(Clip.to(300, oneLine(note.sentence(mayYetSucceed)))));
    }
    listed("Since the last success: ", suspects(alert))
        .ifPresent(text -> lines.add(Clip.to(250, text)));
    return lines;
  }

  /** As many as there is room for, the most telling first, and always one. */
  private static List<Change> suspects(Alert alert) {
    Finding finding = alert.finding();
    List<Change> chosen = new ArrayList<>();
    int room = ROOM_FOR_CHANGES;
    for (Change change :
        alert.sinceLastSuccess().stream()
            .filter(change -> finding != null && change.mayExplain(finding.kind()))
            .sorted(Comparator.comparing(Change::type))
            .toList()) {
      if (chosen.isEmpty() || change.text().length() <= room) {
        chosen.add(change);
        room -= change.text().length();
      }
    }
    return alert.sinceLastSuccess().stream().filter(chosen::contains).toList();
  }

  private static Optional<String> listed(String label, List<Change> changes) {
    String texts = changes.stream().map(Change::text).collect(Collectors.joining("; "));
    return changes.isEmpty() ? Optional.empty() : Optional.of(label + oneLine(texts) + ".");
  }

  /** Fixes for several risks are not alternatives. */
  public static String fixTitle(Alert alert, int index) {
    return (index == 0 || alert.risks().size() > 1
            ? "Fix: "
            : alert.lacksOutput() ? "Then: " : "Or: ")
        + oneLine(alert.fixList().fixes().get(index).title());
  }

  public static String what(Alert alert) {
    Finding finding = alert.finding();
    if (!alert.risks().isEmpty()) {
      return (alert.source().succeeded() ? "succeeded, but " : "") + alert.risks().get(0).what();
    }
    if (finding == null) {
      return alert.source().fromSavedLogs()
          ? "no failure found"
          : alert.source().failed()
              ? "Glue ended the streaming run in order to restart it"
              : "the run's state is " + oneLine(alert.event().state());
    }
    String headline = finding.kind().headline();
    return (finding.confidence() == Confidence.LIKELY ? "probably, " : "")
        + (alert.source().crawler() ? CrawlerRules.reworded(headline) : headline);
  }

  /** Whether Glue will retry, whether a rerun would help, and whether one is safe. */
  public static String outlook(Alert alert) {
    RunSource event = alert.source();
    if (requireNonNull(alert.finding()).kind() == Kind.RUN_STUCK) {
      return "It is still running"
          + (alert.cost() == null
              ? "."
              : ", and has cost " + dollars(alert.cost().usd()) + " so far.");
    }
    if (event.endedAs(GlueEvent.MISSED)) {
      return "Its output is late.";
    }
    Integer retries = alert.run().maxRetries();
    boolean retrying = alert.run().willRetry(event);
    String glue;
    if (retrying) {
      glue =
          "Glue is retrying: this was attempt "
              + RunId.of(event.runId()).attempt()
              + " of "
              + (requireNonNull(retries) + 1)
              + ".";
    } else if (retries == null
        && event instanceof GlueEvent ended
        && !ended.crawler()
        && ended.state().equals("FAILED")) {
      glue = "It is not known whether Glue will retry.";
    } else {
      glue = event.fromSavedLogs() || alert.orchestrator() != null ? "" : "Glue will not retry.";
    }
    if (!retrying && alert.orchestrator() != null) {
      glue += " " + alert.orchestrator().sentences();
    }
    Finding finding = requireNonNull(alert.finding());
    String helps =
        switch (finding.rerun()) {
          case YES ->
              retrying ? " The retry is likely to succeed." : " A plain rerun is likely to help.";
          case MAYBE -> retrying ? " The retry may succeed." : " A plain rerun may help.";
          case NO -> (retrying ? " The retry" : " A plain rerun") + " is likely to fail again.";
        };
    RerunSafety safety = alert.rerunSafety();
    String safe =
        switch (safety.verdict()) {
          case YES -> retrying ? "" : " Rerunning is safe.";
          case NO ->
              (retrying ? " The retry could write twice: " : " Rerunning is not safe: ")
                  + safety.reason()
                  + ".";
          case UNKNOWN ->
              retrying
                  ? ""
                  : " Check what this run wrote before any rerun"
                      + (safety.equals(RerunSafety.NOT_KNOWN) ? "." : ": " + safety.reason() + ".");
        };
    // "Likely to help" reads as advice, which an unsafe rerun must not get.
    boolean silent =
        finding.kind() == Kind.UNKNOWN
            || (safety.verdict() == RerunSafety.Verdict.NO && finding.rerun() != Rerun.NO);
    return (glue + (silent ? "" : helps) + safe).strip();
  }

  public static String summary(Finding finding) {
    return (finding.confidence() == Confidence.LIKELY ? "Likely, not confirmed: " : "")
        + oneLine(finding.summary());
  }

  public static String errorLabel(Finding finding, FirstError first) {
    String origin = errorOrigin(finding, first);
    return origin.isEmpty() ? "First error" : "First error (" + origin + ")";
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
      parts.add(name(first.process()) + " log");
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
    return alert.scriptChanged() && alert.finding() != null
        ? Optional.of("The script was changed after this run began, so its lines may have moved.")
        : Optional.empty();
  }

  /** Where and how it ran, and its id. Saved logs tell neither. */
  public static List<String> runLines(Alert alert) {
    return alert.source().fromSavedLogs()
        ? List.of()
        : alert.event().hasJobRun()
            ? List.of(runLine(alert), oneLine(alert.source().runId()))
            : List.of(runLine(alert));
  }

  private static String runLine(Alert alert) {
    RunDetails run = alert.run();
    GlueEvent event = alert.event();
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
    return "Glue said: "
        + (alert.glueMessage().isBlank() ? "nothing" : Clip.to(500, oneLine(alert.glueMessage())));
  }

  /** What Glue said, if that adds something, and what could not be read. */
  public static List<String> notes(Alert alert) {
    return notes(alert, GlueMessageFilter.addsSomething(alert));
  }

  public static List<String> notes(Alert alert, boolean withGlueMessage) {
    List<String> notes = new ArrayList<>();
    if (withGlueMessage && !alert.source().fromSavedLogs() && alert.source().failed()) {
      notes.add(glueMessage(alert));
    }
    if (alert.glueInsights() != null) {
      notes.add("Glue's job insights: " + oneLine(alert.glueInsights()));
    }
    alert.gaps().stream()
        .limit(MAX_GAPS)
        .forEach(gap -> notes.add("Not read: " + Clip.to(700, oneLine(gap.text()))));
    if (alert.gaps().size() > MAX_GAPS) {
      notes.add("Not read: " + (alert.gaps().size() - MAX_GAPS) + " more.");
    }
    return notes;
  }

  /** The figures that were measured, and the changes that the opening leaves out. */
  public static List<String> background(Alert alert) {
    List<String> facts = Measurements.facts(alert);
    List<Change> suspects = suspects(alert);
    List<Change> others =
        alert.sinceLastSuccess().stream().filter(change -> !suspects.contains(change)).toList();
    return Stream.of(
            facts.isEmpty() ? "" : "Measured: " + String.join("; ", facts) + ".",
            listed((suspects.isEmpty() ? "Since" : "Also since") + " the last success: ", others)
                .orElse(""))
        .filter(line -> !line.isEmpty())
        .toList();
  }

  /** How the finding was reached, one step a line. */
  public static List<String> reasons(Finding finding) {
    return Stream.concat(
            finding.reasons().stream().map(Reason::sentence),
            finding.matches().stream()
                .map(
                    match ->
                        "The rule %s matched, with the rank %s and the confidence %s."
                            .formatted(
                                match.rule().id(), name(match.rank()), name(match.confidence()))))
        .toList();
  }

  public static String wontHelp(FixList fixList) {
    return "Will not help: " + String.join("; ", fixList.wontHelp()) + ".";
  }

  public static String name(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public static String oneLine(String text) {
    return ControlCharacters.strip(text.replaceAll("\\s++", " ")).strip();
  }
}
