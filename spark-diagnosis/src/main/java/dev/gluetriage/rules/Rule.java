package dev.gluetriage.rules;

import dev.gluetriage.activity.Place;
import dev.gluetriage.log.Trace;
import dev.gluetriage.support.Template;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One entry of the catalogue; docs/reference/settings.md describes each field. */
public record Rule(
    String id,
    Role role,
    Criteria criteria,
    Verdict verdict,
    Leads leads,
    Texts texts,
    Examples examples) {
  /**
   * Which errors it fits.
   *
   * @param usersOwn whether a user wrote what it matches, which is then taken as it stands
   */
  public record Criteria(
      List<Place> where,
      List<FactCondition> facts,
      List<LinearPattern> match,
      List<String> confirmedBy,
      boolean usersOwn,
      List<LinearPattern> unless,
      List<LinearPattern> context,
      List<LinearPattern> extract) {
    boolean appliesIn(Place place) {
      return where.isEmpty() || where.contains(place);
    }
  }

  /** What a match means. */
  public record Verdict(Kind kind, Rank rank, Confidence confidence, Rerun rerun) {}

  /** Where the diagnosis goes on from a match. */
  public record Leads(@Nullable Cause cause, Inspects inspects, Blames blames) {}

  /** What the alert says. */
  public record Texts(Template summary, List<FixTemplate> fixes, List<String> wontHelp) {}

  /** Errors that it must win, and must not. */
  public record Examples(List<String> wins, List<String> nearMisses) {}

  public Kind kind() {
    return verdict.kind;
  }

  public Rank rank() {
    return verdict.rank;
  }

  Rule saying(Texts other) {
    return new Rule(id, role, criteria, verdict, leads, other, examples);
  }

  /** An example or a near miss, as if it had happened where this rule applies. */
  ErrorContext subject(String text) {
    Place place = criteria.where.stream().findFirst().orElse(Place.UNKNOWN);
    return new ErrorContext(Trace.parse(text), place, text);
  }

  /** The names of the blanks in its texts, and of the details that its computed fixes need. */
  public Set<String> blanks() {
    return Stream.concat(
            texts.summary.names().stream(),
            texts.fixes.stream().flatMap(fix -> fix.blanks().stream()))
        .collect(Collectors.toSet());
  }
}
