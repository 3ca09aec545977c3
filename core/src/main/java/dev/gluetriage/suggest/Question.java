package dev.gluetriage.suggest;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.advice.Job;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.Logs;
import dev.gluetriage.evidence.Redaction;
import dev.gluetriage.redact.Redactor;
import dev.gluetriage.render.Alert;
import dev.gluetriage.rules.Catalogue;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.rules.Rank;
import dev.gluetriage.slowdown.Timing;
import dev.gluetriage.suggest.brief.Brief;
import dev.gluetriage.suggest.review.JobFiles;
import dev.gluetriage.suggest.review.PatchReview;
import dev.gluetriage.suggest.review.PlainWords;
import dev.gluetriage.suggest.review.Reply;
import dev.gluetriage.triage.Quoting;
import dev.gluetriage.triage.Triage;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a model is asked about one run. Its answer can change nothing in the alert. */
public final class Question {
  /** Their rules name the error for certain, but the fix is a change to code that no rule knows. */
  private static final Set<Kind> IN_THE_CODE =
      EnumSet.of(
          Kind.CODE_SYNTAX,
          Kind.CODE_QUERY,
          Kind.CODE_EXCEPTION,
          Kind.DATA_SCHEMA,
          Kind.DATA_MALFORMED,
          Kind.DATA_REJECTED,
          Kind.EXECUTOR_LOST,
          Kind.TIMEOUT_JOB,
          Kind.TIMEOUT_BROADCAST);

  private final Alert alert;
  private final Evidence evidence;
  private final Catalogue catalogue;
  private final Redactor redactor;
  private final JobFiles files;
  private final Optional<Timing> timing;

  private Question(Alert alert, Evidence raw, Triage triage) {
    this.alert = alert;
    this.timing = triage.timing(raw);
    this.evidence = triage.redacted(raw);
    this.catalogue = triage.settings().rules().catalogue();
    // A model cannot repeat a quoted value that was hidden from it, so its own quotations may stay.
    this.redactor =
        Redaction.redactorFor(raw, triage.settings().privacy()).hidingQuotedValues(false);
    this.files = JobFiles.of(evidence, Job.scriptName(evidence.run()));
  }

  /** Empty if the settings let nothing of a run be quoted. */
  public static Optional<Question> about(Alert alert, Evidence raw, Triage triage) {
    return switch (Quoting.of(triage.settings().privacy(), raw)) {
      case EVERYTHING -> Optional.of(new Question(alert, raw, triage));
      case ONLY_GLUES_MESSAGE -> Optional.of(new Question(alert, raw.without(Logs.class), triage));
      case NOTHING -> Optional.empty();
    };
  }

  /** Whether a job failed, and the alert has neither a patch nor a confirmed, specific fix. */
  public static boolean isWorthAsking(Alert alert) {
    Finding finding = alert.finding();
    if (finding == null || !alert.source().failed() || !alert.source().hasJobRun()) {
      return false;
    }
    boolean patched = alert.fixList().fixes().stream().anyMatch(fix -> fix.patch() != null);
    boolean inspected = alert.observations().stream().anyMatch(seen -> !seen.fixes().isEmpty());
    boolean specific =
        finding.confidence() == Confidence.CONFIRMED
            && finding.bestMatch().filter(match -> match.rank() == Rank.SPECIFIC).isPresent()
            && !finding.kind().isExhaustion()
            && !IN_THE_CODE.contains(finding.kind());
    return !patched && !inspected && !specific;
  }

  /** All that the model is sent. */
  public String brief() {
    return Brief.of(alert, evidence, catalogue, files, timing);
  }

  /** What may be shown of the reply. */
  public Suggestion check(@Nullable String model, Reply reply) {
    PlainWords words = new PlainWords(redactor, files);
    Optional<String> file = files.find(requireNonNullElse(reply.file(), JobFiles.SCRIPT));
    Integer line = reply.line();
    boolean placed = line != null && file.filter(name -> files.hasLine(name, line)).isPresent();
    String key = reply.key();
    PatchReview review = PatchReview.of(reply, files, redactor);
    return new Suggestion(
        model,
        words.of(reply.why()),
        words.of(reply.fix()),
        placed || reply.file() != null ? file.orElse(null) : null,
        placed ? line : null,
        key != null && key.matches("\\w{1,128}+") && files.holds(key) ? key : null,
        reply.sure(),
        review.patch(),
        review.edits(),
        review.rowsMayChange() != null,
        review.rowsMayChange(),
        review.withheld());
  }
}
