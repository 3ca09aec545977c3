package dev.gluetriage.rules;

import com.google.re2j.Matcher;
import dev.gluetriage.log.ErrorFacts;
import dev.gluetriage.log.Fact;
import dev.gluetriage.log.Owner;
import dev.gluetriage.log.Trace;
import dev.gluetriage.rules.LinearPattern.Text;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Tries rules on one exception.
 *
 * @param text the exception's, which may have more at its end than the link has
 */
record RuleMatcher(Trace.Link link, Text text, Text context) {

  @Nullable Match apply(Rule rule) {
    boolean aboutThisJobsWorkers = rule.kind().isExhaustion() || rule.kind() == Kind.EXECUTOR_LOST;
    if (aboutThisJobsWorkers && link.facts().remote() && !rule.criteria().usersOwn()) {
      return null;
    }
    Map<String, String> values = new HashMap<>();
    int offset = find(rule.criteria().match(), rule, values);
    Basis basis =
        offset < 0
            ? null
            : rule.criteria().usersOwn() || isConfirmedBy(rule) ? Basis.FACT : Basis.WORDS;
    for (FactCondition condition : rule.criteria().facts()) {
      Basis found = basis == Basis.FACT ? null : condition.basis(link.facts());
      if (found != null
          && (condition.message().isEmpty() || find(condition.message(), rule, values) >= 0)) {
        basis = found;
      }
    }
    if (basis == null
        || LinearPattern.anyIn(rule.criteria().unless(), text)
        || !(rule.criteria().context().isEmpty()
            || LinearPattern.anyIn(rule.criteria().context(), context))) {
      return null;
    }
    // What Python was handling may have been expected, and the later exception the real one.
    boolean doubtful = basis == Basis.WORDS || (link.handled() && rule.rank() != Rank.DECISIVE);
    Confidence usual = rule.verdict().confidence();
    Confidence confidence = doubtful ? usual.atMost(Confidence.LIKELY) : usual;
    return new Match(rule, confidence, basis, link, Math.max(0, offset), Map.copyOf(values));
  }

  private boolean isConfirmedBy(Rule rule) {
    ErrorFacts facts = link.facts();
    if (facts.thrownBy(Owner.HTTP) && !facts.stated(Fact.HTTP_STATUS).isEmpty()) {
      return false; // The words are those of a reply, and not of the client.
    }
    return FactCondition.anyFits(rule.criteria().confirmedBy(), facts.stated(Fact.THROWN_BY))
        || FactCondition.anyFits(rule.criteria().confirmedBy(), facts.stated(Fact.TYPE));
  }

  /** Where the first pattern to fit starts, or -1. A user's own may fit anywhere. */
  private int find(List<LinearPattern> patterns, Rule rule, Map<String, String> values) {
    for (LinearPattern pattern : patterns) {
      for (Matcher found = pattern.find(text); found != null; found = found.find() ? found : null) {
        if (rule.criteria().usersOwn() || link.facts().isWording(found.start(), found.end())) {
          Details.capture(pattern, found, values);
          return found.start();
        }
      }
    }
    return -1;
  }
}
