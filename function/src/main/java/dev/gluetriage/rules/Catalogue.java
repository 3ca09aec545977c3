package dev.gluetriage.rules;

import com.google.re2j.Matcher;
import dev.gluetriage.evidence.LogRecord;
import dev.gluetriage.log.Trace;
import dev.gluetriage.rules.LinearPattern.Text;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The rules, and the choice among those that fit an error.
 *
 * @param details by name, how to find a detail that a rule uses but does not capture itself
 */
public record Catalogue(
    List<Rule> rules, List<Harmless> harmless, Map<String, List<LinearPattern>> details) {
  /** The rule whose texts every timed-out run gets. */
  public static final String JOB_TIMEOUT = "job-timeout";

  private static final int MAX_VALUE = 300;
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

  public boolean isHarmless(LogRecord record) {
    Text text =
        Text.of(
            record.logger()
                + ": "
                + record.text().substring(0, Math.min(record.text().length(), HARMLESS_PREFIX)));
    return harmless.stream().anyMatch(entry -> LinearPattern.anyIn(entry.match(), text));
  }

  public @Nullable Match match(ErrorContext subject) {
    return match(subject, rule -> true);
  }

  /** The best rank wins, then the exception nearest the root, then the earlier rule. */
  public @Nullable Match match(ErrorContext subject, Predicate<Rule> eligible) {
    List<Rule> candidates =
        rules.stream()
            .filter(eligible)
            .filter(rule -> rule.where().isEmpty() || rule.where().contains(subject.place()))
            .toList();
    List<Trace.Link> links = subject.trace().links();
    Text context = Text.of(subject.context());
    Set<String> seen = new HashSet<>();
    Match best = null;
    for (int i = links.size() - 1; i >= 0; i--) {
      // Wrapped lines read as one.
      Text text =
          Text.of(links.get(i).text().lines().map(String::strip).collect(Collectors.joining(" ")));
      if (!seen.add(text.original())) {
        continue;
      }
      // A guess may also draw on the words that the exception's name is made of.
      Text inWords =
          Text.of(
              text.original()
                  + (links.get(i).type().isEmpty()
                      ? ""
                      : ": "
                          + links
                              .get(i)
                              .type()
                              .replaceFirst(".*\\.", "")
                              .replaceAll("(?<=[a-z])(?=[A-Z])", " ")));
      for (Rule rule : candidates) {
        if (best == null || rule.rank().compareTo(best.rank()) < 0) {
          Match match =
              apply(rule, links.get(i), rule.rank() == Rank.GUESS ? inWords : text, context);
          best = match == null ? best : match;
        }
      }
    }
    return best != null && best.rank().compareTo(Rank.GENERIC) < 0
        ? best
        : completed(subject.trace().root(), candidates, context).orElse(best);
  }

  /** The rule that a cut message was about to match, if every way to finish it gives one kind. */
  private static Optional<Match> completed(Trace.Link link, List<Rule> candidates, Text context) {
    List<Rule> firm =
        candidates.stream().filter(rule -> rule.rank().compareTo(Rank.SPECIFIC) <= 0).toList();
    List<Match> matches =
        Completion.of(link.text().replace('\n', ' '), firm).stream()
            .map(Text::of)
            .flatMap(
                text ->
                    firm.stream()
                        .map(rule -> apply(rule, link, text, context))
                        .filter(Objects::nonNull)
                        .limit(1))
            .toList();
    return matches.stream()
        .findFirst()
        .filter(first -> matches.stream().allMatch(other -> other.kind() == first.kind()))
        .map(match -> new Match(match.rule(), Confidence.LIKELY, link, match.offset(), Map.of()));
  }

  /** What the match's texts can name: its own captures, then whatever else the error holds. */
  public Map<String, String> detailsOf(Match match, String wholeError) {
    Map<String, String> values = new TreeMap<>(match.values());
    for (Text text :
        List.of(Text.of(match.link().text().replace('\n', ' ')), Text.of(wholeError))) {
      match.rule().extract().forEach(pattern -> capture(pattern, pattern.find(text), values));
      for (String name : match.rule().blanks()) {
        details.getOrDefault(name, List.of()).stream()
            .takeWhile(pattern -> !values.containsKey(name))
            .map(pattern -> pattern.find(text))
            .filter(Objects::nonNull)
            .forEach(found -> put(values, name, found.group(1)));
      }
    }
    return values;
  }

  private static @Nullable Match apply(Rule rule, Trace.Link link, Text text, Text context) {
    for (LinearPattern pattern : rule.match()) {
      Matcher found = pattern.find(text);
      if (found != null) {
        if (LinearPattern.anyIn(rule.unless(), text)
            || !(rule.context().isEmpty() || LinearPattern.anyIn(rule.context(), context))) {
          return null;
        }
        Map<String, String> values = new HashMap<>();
        capture(pattern, found, values);
        // What Python was handling may have been expected, and the later exception the real one.
        Confidence confidence =
            link.handled() && rule.rank() != Rank.DECISIVE
                ? rule.confidence().atMost(Confidence.LIKELY)
                : rule.confidence();
        return new Match(rule, confidence, link, found.start(), Map.copyOf(values));
      }
    }
    return null;
  }

  private static void capture(
      LinearPattern pattern, @Nullable Matcher found, Map<String, String> values) {
    if (found != null) {
      pattern.groupNames().forEach(name -> put(values, name, found.group(name)));
    }
  }

  private static void put(Map<String, String> values, String name, @Nullable String value) {
    if (value != null && !value.isBlank() && value.length() <= MAX_VALUE) {
      values.putIfAbsent(name, value.replace("`", "").strip());
    }
  }
}
