package dev.gluetriage.rooterror;

import dev.gluetriage.activity.Place;
import dev.gluetriage.log.Trace;
import dev.gluetriage.rules.Catalogue;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.rules.ErrorContext;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.rules.Match;
import dev.gluetriage.rules.Rank;
import dev.gluetriage.rules.Role;
import dev.gluetriage.rules.Rule;
import org.jspecify.annotations.Nullable;

/**
 * An error, with what the rules make of it.
 *
 * @param entry null when Glue's message is the only source
 * @param match null when no rule fits
 */
public record ClassifiedError(
    @Nullable StreamRecord entry,
    String text,
    Trace trace,
    @Nullable Match match,
    Confidence limit) {
  /** An error that is known only by its text. */
  public static ClassifiedError of(String text, Catalogue catalogue) {
    Trace trace = Trace.parse(text);
    Match match = catalogue.match(new ErrorContext(trace, Place.UNKNOWN, text));
    return new ClassifiedError(null, text, trace, match, Confidence.CONFIRMED);
  }

  /** Its message in a few short lines, with no frames. */
  public String quotation() {
    return Quotation.of(this);
  }

  /** Whether it names a failure of its own, and is no guess, consequence or wrapper. */
  public boolean explains() {
    return match != null && !match.rank().isAfterEffect() && match.rank().compareTo(Rank.GUESS) < 0;
  }

  boolean isUncaught() {
    return entry != null && entry.isUncaught();
  }

  boolean isCancellation() {
    return match != null && match.rule().role() == Role.CANCELLATION;
  }

  boolean isExit() {
    return link().type().equals("SystemExit")
        || link().message().startsWith("User application exited with status");
  }

  /** The script meant to succeed, so what it logged before is no reason. */
  boolean isCleanExit() {
    return isExit() && link().message().equals("0");
  }

  /** Whether it holds an error, and is no mere remark about one. */
  boolean showsAnError() {
    boolean known =
        match != null
            && match.rank().compareTo(Rank.GUESS) < 0
            && match.kind() != Kind.DATA_QUALITY;
    return !isExit() && (known || trace.hasException() || text.contains("An error occurred"));
  }

  ClassifiedError under(Rule rule) {
    return new ClassifiedError(entry, text, trace, Match.inferred(rule, link()), limit);
  }

  boolean isGuess() {
    return match != null && match.rank() == Rank.GUESS;
  }

  /** Whether no rule knows it, but for a guess. */
  boolean isUnknown() {
    return match == null || isGuess();
  }

  boolean isAfterEffect() {
    return match != null && match.rank().isAfterEffect();
  }

  /** Whether its rule ranks above the other's. Any rule ranks above none. */
  boolean outranks(ClassifiedError other) {
    return match != null && (other.match == null || match.rank().compareTo(other.match.rank()) < 0);
  }

  /** The exception to quote. */
  public Trace.Link link() {
    return match == null ? trace.mostTelling() : match.link();
  }

  Confidence confidence() {
    return match == null ? Confidence.NONE : match.confidence().atMost(limit);
  }

  ClassifiedError atMost(Confidence most) {
    return new ClassifiedError(entry, text, trace, match, limit.atMost(most));
  }
}
