package dev.gluetriage.diagnose;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.activity.Place;
import dev.gluetriage.evidence.Crawl;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.log.Trace;
import dev.gluetriage.rooterror.ClassifiedError;
import dev.gluetriage.rooterror.FirstError;
import dev.gluetriage.rooterror.Quotation;
import dev.gluetriage.rules.Catalogue;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.rules.CrawlerRules;
import dev.gluetriage.rules.ErrorContext;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.rules.Match;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a crawl's message and log into a finding. */
public final class CrawlDiagnoser {
  private static final Pattern PREFIX =
      Pattern.compile("(?m)^(?:\\[[\\w-]++] )?(?:(?:ERROR|WARN) ?: )?");

  private record Candidate(ClassifiedError error, Crawl.@Nullable Line line) {
    boolean isCopyOf(Candidate other) {
      return error.text().equals(other.error.text());
    }
  }

  private final Evidence evidence;
  private final Catalogue catalogue;
  private final Crawl crawl;
  private final boolean quotes;

  public CrawlDiagnoser(Evidence evidence, Catalogue jobs, boolean quotes) {
    this.quotes = quotes;
    this.evidence = evidence;
    catalogue = CrawlerRules.from(jobs);
    crawl = evidence.part(Crawl.class).orElse(Crawl.UNKNOWN);
  }

  /** Null unless it failed. */
  public @Nullable Finding failure() {
    if (!evidence.source().failed()) {
      return null;
    }
    String message = evidence.glueMessage();
    List<Candidate> stated = message.isBlank() ? List.of() : List.of(candidate(message, null));
    List<Candidate> logged =
        crawl.problems().stream().map(line -> candidate(line.message(), line)).toList();
    // "Internal Service Exception" is how most failures end, and the log may say why.
    Optional<Candidate> named = stated.stream().filter(CrawlDiagnoser::isReason).findFirst();
    Candidate chosen =
        named
            .flatMap(known -> logged.stream().filter(known::isCopyOf).findFirst())
            .or(() -> named)
            .or(() -> logged.stream().filter(CrawlDiagnoser::isReason).findFirst())
            .or(() -> Stream.concat(stated.stream(), logged.stream()).findFirst())
            .orElse(null);
    return chosen == null
        ? Finding.unknown("Neither Glue's message nor the crawler's log gives a reason.")
        : finding(chosen, named.isPresent() ? Confidence.CONFIRMED : Confidence.LIKELY);
  }

  /** A crawl that may not read a file logs the denial, leaves the file out, and succeeds. */
  public Optional<Finding> passedOver() {
    return crawl.problems().stream()
        .filter(line -> line.message().matches("(?s)(?:\\[[\\w-]++] )?ERROR\\b.*"))
        .map(line -> candidate(line.message(), line))
        .filter(CrawlDiagnoser::isReason)
        .findFirst()
        .map(candidate -> finding(candidate, Confidence.CONFIRMED));
  }

  private Finding finding(Candidate candidate, Confidence most) {
    ClassifiedError error = candidate.error();
    Crawl.Line line = candidate.line();
    Instant time = line == null ? null : Instant.ofEpochMilli(line.timestamp());
    String group = line == null ? null : crawl.logGroup();
    String stream = line == null ? null : evidence.source().jobName();
    FirstError first =
        new FirstError(Quotation.of(error), Place.UNKNOWN, time, group, stream, null, null);
    Match match = error.match();
    if (match == null) {
      return Finding.unknown("No rule recognises the crawler's error.").at(first, null, null);
    }
    Map<String, String> values = RunValues.of(evidence, match.rule(), null);
    values.put("role", requireNonNullElse(crawl.role(), "the crawler's role"));
    values.putAll(catalogue.details().of(match, error.text()));
    // A crawler runs no code of the user's, so the words can only be Glue's own.
    Confidence confidence = match.rule().verdict().confidence().atMost(most);
    String summary = match.rule().texts().summary().fill(RunValues.shown(values, quotes));
    return Finding.of(match.kind(), confidence, summary, List.of(match), Map.copyOf(values))
        .at(first, null, null);
  }

  private Candidate candidate(String raw, Crawl.@Nullable Line line) {
    String text = PREFIX.matcher(raw).replaceAll("").strip();
    Trace trace = Trace.parse(text);
    Match match = catalogue.match(new ErrorContext(trace, Place.UNKNOWN, text));
    return new Candidate(new ClassifiedError(null, text, trace, match, Confidence.CONFIRMED), line);
  }

  private static boolean isReason(Candidate candidate) {
    Match match = candidate.error().match();
    return match != null && candidate.error().explains() && match.kind() != Kind.SERVICE_INTERNAL;
  }
}
