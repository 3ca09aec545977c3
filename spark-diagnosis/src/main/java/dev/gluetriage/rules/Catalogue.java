package dev.gluetriage.rules;

import static java.util.Objects.requireNonNull;

import dev.gluetriage.activity.LogRecord;
import dev.gluetriage.log.Trace;
import dev.gluetriage.rules.LinearPattern.Text;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The rules, and the choice among those that fit an error.
 *
 * @param harmless patterns of log records that look fatal and are not; they see {@code Logger:
 *     text}
 */
public record Catalogue(List<Rule> rules, List<LinearPattern> harmless, Details details) {
  private static final int HARMLESS_PREFIX = 600;

  public static Catalogue builtIn() {
    return BuiltInRules.CATALOGUE;
  }

  /** Whether it is one of ours, unchanged. */
  public static boolean isBuiltIn(Rule rule) {
    return builtIn().rules.contains(rule);
  }

  public Optional<Rule> rule(String id) {
    return rules.stream().filter(rule -> rule.id().equals(id)).findFirst();
  }

  /** Empty if the user has silenced it. */
  public Optional<Rule> rule(Role role) {
    return rules.stream().filter(rule -> rule.role() == role).findFirst();
  }

  public boolean isHarmless(LogRecord record) {
    String start = record.text().substring(0, Math.min(record.text().length(), HARMLESS_PREFIX));
    return LinearPattern.anyIn(harmless, Text.of(record.logger() + ": " + start));
  }

  public @Nullable Match match(ErrorContext subject) {
    return match(subject, rule -> true);
  }

  /**
   * The best rank wins, then the exception nearest the root, then facts over words, then the
   * earlier rule.
   */
  public @Nullable Match match(ErrorContext subject, Predicate<Rule> eligible) {
    List<Rule> candidates =
        rules.stream()
            .filter(eligible)
            .filter(rule -> rule.criteria().appliesIn(subject.place()))
            .toList();
    List<Trace.Link> links = subject.trace().links();
    Text context = Text.of(subject.context());
    Match best = null;
    for (int i = links.size() - 1; i >= 0; i--) {
      RuleMatcher matcher =
          new RuleMatcher(links.get(i), Text.of(links.get(i).inOneLine()), context);
      Match ofLink = bestOf(candidates, matcher, best);
      if (ofLink != null) {
        best = ofLink;
      } else if (best != null && best.basis() == Basis.WORDS) {
        // The root may be only a quotation of what an outer exception states.
        Match outer = matcher.apply(best.rule());
        best = outer != null && outer.basis() == Basis.FACT ? outer : best;
      }
    }
    return best != null && best.rank().compareTo(Rank.GENERIC) < 0
        ? best
        : completed(subject.trace().root(), candidates, context).orElse(best);
  }

  /** The best match for one exception, among the rules that rank above {@code toBeat}. */
  private static @Nullable Match bestOf(
      List<Rule> rules, RuleMatcher matcher, @Nullable Match toBeat) {
    Match best = null;
    for (Rule rule : rules) {
      int order = best == null ? -1 : rule.rank().compareTo(best.rank());
      if ((toBeat == null || rule.rank().compareTo(toBeat.rank()) < 0)
          && (order < 0 || (order == 0 && requireNonNull(best).basis() == Basis.WORDS))) {
        Match match = matcher.apply(rule);
        best = match != null && (order < 0 || match.basis() == Basis.FACT) ? match : best;
      }
    }
    return best;
  }

  /** The rule that a cut message was about to match, if every way to finish it gives one kind. */
  private static Optional<Match> completed(Trace.Link link, List<Rule> candidates, Text context) {
    List<Rule> firm =
        candidates.stream().filter(rule -> rule.rank().compareTo(Rank.SPECIFIC) <= 0).toList();
    List<Match> matches =
        Completion.of(link.inOneLine(), firm).stream()
            .map(text -> bestOf(firm, new RuleMatcher(link, Text.of(text), context), null))
            .filter(Objects::nonNull)
            .toList();
    return matches.stream()
        .findFirst()
        .filter(first -> matches.stream().allMatch(other -> other.kind() == first.kind()))
        .map(match -> Match.inferred(match.rule(), link));
  }
}
