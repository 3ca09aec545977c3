package dev.gluetriage.rules;

import dev.gluetriage.activity.Place;
import dev.gluetriage.log.Trace;
import dev.gluetriage.support.Template;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One entry of the catalogue; docs/rules.md describes each field.
 *
 * @param usersOwn whether a user wrote what it matches, which is then taken as it stands
 */
public record Rule(
    String id,
    Kind kind,
    Rank rank,
    Confidence confidence,
    Rerun rerun,
    @Nullable Cause cause,
    List<Place> where,
    List<FactCondition> facts,
    List<LinearPattern> match,
    List<String> confirmedBy,
    boolean usersOwn,
    List<LinearPattern> unless,
    List<LinearPattern> context,
    List<LinearPattern> extract,
    Template summary,
    List<FixTemplate> fixes,
    List<String> wontHelp,
    List<String> examples,
    List<String> nearMisses) {

  Rule withWords(Template newSummary, List<FixTemplate> newFixes, List<String> newWontHelp) {
    return new Rule(
        id,
        kind,
        rank,
        confidence,
        rerun,
        cause,
        where,
        facts,
        match,
        confirmedBy,
        usersOwn,
        unless,
        context,
        extract,
        newSummary,
        newFixes,
        newWontHelp,
        examples,
        nearMisses);
  }

  /** An example or a near miss, as if it had happened where this rule applies. */
  ErrorContext subject(String text) {
    return new ErrorContext(
        Trace.parse(text), where.isEmpty() ? Place.UNKNOWN : where.get(0), text);
  }

  /** The names of the blanks in its texts, and of the details that its computed fixes need. */
  public Set<String> blanks() {
    return Stream.concat(
            summary.names().stream(), fixes.stream().flatMap(fix -> fix.blanks().stream()))
        .collect(Collectors.toSet());
  }
}
