package dev.gluetriage.rooterror;

import dev.gluetriage.activity.LogStream;
import dev.gluetriage.activity.Place;
import dev.gluetriage.log.Trace;
import dev.gluetriage.rules.Basis;
import dev.gluetriage.rules.Catalogue;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.rules.ErrorContext;
import dev.gluetriage.rules.Match;
import dev.gluetriage.rules.Rank;
import dev.gluetriage.rules.Role;
import dev.gluetriage.rules.Rule;
import java.util.List;
import java.util.function.Predicate;

/** Puts errors before the catalogue, each with its place and its context. */
final class Classifier {
  private final Catalogue catalogue;
  private final boolean pythonShell;
  private final boolean neverLaunched;

  Classifier(Catalogue catalogue, RunLogs logs, Timeline timeline) {
    this.catalogue = catalogue;
    this.neverLaunched = logs.end().neverLaunched();
    this.pythonShell =
        logs.pythonShell() == null ? showAShell(logs.streams(), timeline) : logs.pythonShell();
  }

  private static boolean showAShell(List<LogStream> streams, Timeline timeline) {
    return streams.stream()
            .anyMatch(stream -> String.valueOf(stream.group()).contains("/python-jobs/"))
        || timeline.errors().stream()
            .anyMatch(entry -> entry.record.text().contains("/tmp/glue-python-scripts-"));
  }

  ClassifiedError of(GlueMessage message) {
    Trace trace = Trace.parse(message.core().isEmpty() ? message.whole() : message.core());
    Place place = place(message.whole(), Place.UNKNOWN);
    Match match = catalogue.match(new ErrorContext(trace, place, context("", message.whole())));
    // Before a script has started, the words can only be Glue's own.
    if (neverLaunched && match != null) {
      Rule rule = match.rule();
      Confidence sure = rule.verdict().confidence();
      match = new Match(rule, sure, Basis.FACT, match.link(), match.offset(), match.values());
    }
    return new ClassifiedError(null, message.whole(), trace, match, Confidence.CONFIRMED);
  }

  /** What Glue's category alone suggests, about an error that no rule knows. */
  ClassifiedError byCategory(GlueMessage message, ClassifiedError unknown) {
    Trace category = Trace.parse("Error Category: " + message.category());
    ErrorContext subject = new ErrorContext(category, Place.UNKNOWN, "");
    Match match = catalogue.match(subject, rule -> rule.role() == Role.CATEGORY);
    return match == null ? unknown : unknown.under(match.rule());
  }

  ClassifiedError of(StreamRecord entry) {
    return of(entry, rule -> true);
  }

  ClassifiedError of(StreamRecord entry, Predicate<Rule> eligible) {
    String text = entry.record.text();
    Place place = place(text, entry.record.task() == null ? entry.writer : Place.EXECUTOR);
    String context = context(entry.record.logger() + " " + entry.record.thread(), text);
    Match match = catalogue.match(new ErrorContext(entry.trace(), place, context), eligible);
    // A handler's own exception says less than even an unknown one that it caught.
    if (match != null
        && match.rank().compareTo(Rank.GENERIC) >= 0
        && match.link().isRaisedByScript()) {
      Trace caught = entry.trace().withoutHandlers();
      match = catalogue.match(new ErrorContext(caught, place, context), eligible);
    }
    return new ClassifiedError(entry, text, entry.trace(), match, Confidence.CONFIRMED);
  }

  /** The error under this rule, unless the user has silenced it. */
  ClassifiedError as(Role role, ClassifiedError error) {
    return catalogue.rule(role).map(error::under).orElse(error);
  }

  boolean pythonShell() {
    return pythonShell;
  }

  private Place place(String text, Place writer) {
    return pythonShell ? Place.PYTHON_SHELL : Placement.origin(text, writer);
  }

  private static String context(String thread, String text) {
    return text + "\n[" + thread + "]";
  }
}
