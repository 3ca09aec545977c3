package dev.gluetriage.rooterror;

import static java.util.Objects.requireNonNull;

import dev.gluetriage.activity.LogRecord;
import dev.gluetriage.activity.LogStream;
import dev.gluetriage.activity.Place;
import dev.gluetriage.activity.TaskRef;
import dev.gluetriage.log.SearchLimit;
import dev.gluetriage.log.StreamNames;
import dev.gluetriage.rules.Basis;
import dev.gluetriage.rules.Catalogue;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.rules.Match;
import dev.gluetriage.support.Gap;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Answers what a diagnosis asks of one run's logs. */
public final class RunErrors {
  private static final long STOPPING_MILLIS = 30_000;

  private final RunLogs logs;
  private final Timeline timeline;
  private final Classifier classifier;
  private final ScriptLocator locator;
  private final GlueMessage message;

  public RunErrors(RunLogs logs, JobCode code, Catalogue catalogue) {
    this.logs = logs;
    this.timeline = new Timeline(logs.streams(), catalogue, logs.end().failed());
    this.classifier = new Classifier(catalogue, logs, timeline);
    this.locator = new ScriptLocator(code, timeline);
    this.message = GlueMessage.parse(logs.end().message());
  }

  /** How far back a large log has to be searched. */
  public static SearchLimit limit(List<LogStream> drivers) {
    Timeline timeline = new Timeline(drivers, Catalogue.builtIn(), true);
    Integer stage = timeline.abortedStage();
    long began = stage == null ? timeline.lastFinishedActionBegan() : timeline.stageBegan(stage);
    return new SearchLimit(Math.max(0, began - FirstErrorSearch.NOTICED_WITHIN_MILLIS), stage);
  }

  /** The earliest error that leads to the run's end. Adds its steps to {@code reasons}. */
  public Optional<RootError> rootError(List<Reason> reasons) {
    RootErrorSearch.Result found =
        new RootErrorSearch(logs.end(), timeline, classifier, message, reasons).find();
    ClassifiedError error = found.error();
    if (error == null) {
      return Optional.empty();
    }
    ClassifiedError ending = found.ending();
    List<ClassifiedError> reports = ending == null ? List.of(error) : List.of(error, ending);
    List<Reason> doubts = doubts(error, found);
    reasons.addAll(doubts);
    // Behind a handler, the line that Glue names is the handler's.
    Integer glueLine = reasons.contains(Reason.CAUGHT_AND_LOGGED) ? null : glueLine();
    ScriptLine line = locator.find(reports, glueLine, found.uncaught());
    Confidence confidence =
        error.confidence().atMost(doubts.isEmpty() ? Confidence.CONFIRMED : Confidence.LIKELY);
    String report = ending == null ? null : ending.text();
    return Optional.of(
        new RootError(error, report, confidence, firstError(reports), found.stage(), line));
  }

  /**
   * The earliest lack of memory or disk that the run never got past, unless stopping it did that.
   *
   * @param endOfRun in epoch milliseconds, or {@link Long#MAX_VALUE}
   */
  public Optional<RootError> exhaustion(long endOfRun) {
    ClassifiedError error =
        new FirstErrorSearch(timeline, classifier, null)
            .earliest(rule -> rule.kind().isExhaustion(), false);
    if (error == null || cameWithTheStop(error, endOfRun)) {
      return Optional.empty();
    }
    FirstError first = firstError(List.of(error));
    Integer stage = timeline.stageOf(requireNonNull(error.entry()));
    ScriptLine line = locator.find(List.of(error), glueLine(), null);
    return Optional.of(new RootError(error, null, Confidence.LIKELY, first, stage, line));
  }

  /** A dead worker is what a stop leaves, and Glue records the end a little after it. */
  private boolean cameWithTheStop(ClassifiedError error, long endOfRun) {
    long time = requireNonNull(error.entry()).time();
    long stopped = timeline.stopped().orElse(Long.MAX_VALUE);
    return time > (error.isAfterEffect() ? Math.min(stopped, endOfRun) - STOPPING_MILLIS : stopped);
  }

  /** The line of the Spark action that was still running at the end. */
  public Optional<ScriptLine> runningAction() {
    return locator.runningAction();
  }

  /** Whether a file of this name is the script, and not one of its modules. */
  public boolean isScript(String fileName) {
    return locator.isScript(fileName);
  }

  /** The last thing that the script logged. */
  public Optional<LogRecord> lastSaid() {
    return timeline.lastSaid();
  }

  /** When anything was last logged. */
  public long lastTime() {
    return timeline.lastTime();
  }

  private @Nullable Integer glueLine() {
    return Optional.ofNullable(message.line()).or(timeline::analysedLine).orElse(null);
  }

  /** Why a rule's match is only likely. */
  private List<Reason> doubts(ClassifiedError error, RootErrorSearch.Result found) {
    Match match = error.match();
    if (match == null) {
      return List.of();
    }
    List<Reason> doubts = new ArrayList<>();
    StreamRecord source = error.entry();
    boolean inferred = found.ending() == null || !found.ending().explains();
    // "No deeper reason" is sure only if every log was there to be searched.
    if ((logs.gaps().stream().anyMatch(Gap::hidesLogs) && match.rank().isAfterEffect())
        || (inferred && mayBeginEarlier(source == null ? 0 : source.time()))) {
      doubts.add(Reason.LOGS_UNREAD);
    }
    if (source != null
        && source.stream.group() != null
        && !StreamNames.belongsTo(source.stream.name(), logs.runId())
        && !message.isReportedIn(source.record.text())) {
      doubts.add(Reason.PERHAPS_ANOTHER_RUN);
    }
    // With no state to go by, a bare sentence may be a script's own remark.
    if (logs.end().pasted()
        && !error.isUncaught()
        && message.whole().lines().count() > 1
        && !FinalErrorSearch.soundsFailed(error)) {
      doubts.add(Reason.PERHAPS_A_REMARK);
    }
    if (match.basis() == Basis.WORDS && match.confidence() == Confidence.LIKELY) {
      doubts.add(Reason.BY_WORDS);
    }
    return doubts;
  }

  /** Whether the log search stopped so near this time that an earlier error may exist. */
  private boolean mayBeginEarlier(long time) {
    long earliest = Math.max(0, time - FirstErrorSearch.NOTICED_WITHIN_MILLIS);
    return logs.gaps().stream().anyMatch(gap -> gap.unreadBefore() > earliest);
  }

  /** Takes the error, and then the driver's report of it. */
  private FirstError firstError(List<ClassifiedError> reports) {
    ClassifiedError error = reports.get(0);
    HelperLine helper = locator.helperOf(reports);
    StreamRecord entry = error.entry();
    return entry == null
        ? new FirstError(
            error.quotation(), Place.UNKNOWN, null, null, null, TaskRef.find(error.text()), helper)
        : FirstError.of(error, classifier.pythonShell() ? Place.DRIVER : entry.writer, helper);
  }
}
