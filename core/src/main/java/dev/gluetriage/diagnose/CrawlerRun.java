package dev.gluetriage.diagnose;

import dev.gluetriage.activity.Place;
import dev.gluetriage.evidence.Crawl;
import dev.gluetriage.evidence.EarlierRuns;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.rooterror.ClassifiedError;
import dev.gluetriage.rooterror.FirstError;
import dev.gluetriage.rules.Catalogue;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.rules.CrawlerRules;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.rules.Match;
import dev.gluetriage.rules.OwnRules;
import dev.gluetriage.script.ScriptReading;
import dev.gluetriage.support.Quotable;
import dev.gluetriage.support.Words;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A crawler's run, which is diagnosed from its message and its log. */
public record CrawlerRun(GlueEvent event) implements RunType {
  private static final Pattern PREFIX =
      Pattern.compile("(?m)^(?:\\[[\\w-]++] )?(?:(?:ERROR|WARN) ?: )?");

  private record Candidate(ClassifiedError error, Crawl.@Nullable Line line) {
    static Candidate of(String text, Crawl.@Nullable Line line, Catalogue catalogue) {
      String bare = PREFIX.matcher(text).replaceAll("").strip();
      return new Candidate(ClassifiedError.of(bare, catalogue), line);
    }

    boolean isCopyOf(Candidate other) {
      return error.text().equals(other.error.text());
    }

    boolean isReason() {
      Match match = error.match();
      return match != null && error.explains() && match.kind() != Kind.SERVICE_INTERNAL;
    }
  }

  @Override
  public @Nullable Finding diagnose(Evidence evidence, Catalogue jobs, ScriptReading script) {
    if (!event.failed()) {
      return null;
    }
    Catalogue catalogue = CrawlerRules.from(jobs);
    Optional<Candidate> stated =
        Optional.of(evidence.glueMessage())
            .filter(message -> !message.isBlank())
            .map(message -> Candidate.of(message, null, catalogue));
    List<Candidate> logged =
        crawl(evidence).problems().stream()
            .map(line -> Candidate.of(line.message(), line, catalogue))
            .toList();
    // "Internal Service Exception" is how most failures end, and the log may say why.
    Optional<Candidate> named = stated.filter(Candidate::isReason);
    Confidence most = named.isPresent() ? Confidence.CONFIRMED : Confidence.LIKELY;
    return named
        .map(known -> logged.stream().filter(known::isCopyOf).findFirst().orElse(known))
        .or(() -> logged.stream().filter(Candidate::isReason).findFirst())
        .or(() -> stated)
        .or(() -> logged.stream().findFirst())
        .map(chosen -> finding(chosen, most, evidence, catalogue))
        .orElseGet(() -> Finding.unknown(Words.of("finding.no-reason.crawl")));
  }

  /** A crawl that may not read a file logs the denial, leaves the file out, and succeeds. */
  public Optional<Finding> passedOver(Evidence evidence, OwnRules rules) {
    List<Crawl.Line> errors =
        crawl(evidence).problems().stream()
            .filter(line -> line.message().matches("(?s)(?:\\[[\\w-]++] )?ERROR\\b.*"))
            .toList();
    if (errors.isEmpty()) {
      return Optional.empty();
    }
    Catalogue catalogue = CrawlerRules.from(rules.catalogue());
    return errors.stream()
        .map(line -> Candidate.of(line.message(), line, catalogue))
        .filter(Candidate::isReason)
        .findFirst()
        .map(candidate -> finding(candidate, Confidence.CONFIRMED, evidence, catalogue));
  }

  @Override
  public @Nullable Finding undiagnosed(Evidence evidence, EarlierRuns earlier) {
    return event.failed() ? Diagnoser.undiagnosed(event) : null;
  }

  @Override
  public String headline(Kind kind) {
    return CrawlerRules.reworded(kind.headline());
  }

  @Override
  public boolean writesData() {
    return false;
  }

  private Finding finding(
      Candidate candidate, Confidence most, Evidence evidence, Catalogue catalogue) {
    ClassifiedError error = candidate.error();
    Crawl.Line line = candidate.line();
    Instant time = line == null ? null : Instant.ofEpochMilli(line.timestamp());
    String group = line == null ? null : crawl(evidence).logGroup();
    String stream = line == null ? null : event.jobName();
    FirstError first =
        new FirstError(error.quotation(), Place.UNKNOWN, time, group, stream, null, null);
    Finding.Where where = new Finding.Where(first, null, null, null);
    Match match = error.match();
    if (match == null) {
      return Finding.unknown(Words.of("finding.no-rule.crawl"), where);
    }
    Map<String, String> values = RunValues.of(evidence, match.rule(), null);
    values.put("role", Words.of("finding.value.crawler-role", "role", crawl(evidence).role()));
    values.putAll(catalogue.details().of(match, error.text()));
    // A crawler runs no code of the user's, so the words can only be Glue's own.
    Confidence confidence = match.rule().verdict().confidence().atMost(most);
    Quotable summary = RunValues.summary(match.rule(), values);
    return Finding.of(match.kind(), confidence, summary, List.of(match), values, where);
  }

  private static Crawl crawl(Evidence evidence) {
    return evidence.part(Crawl.class).orElse(Crawl.UNKNOWN);
  }
}
