package dev.gluetriage.rules;

import static java.util.Objects.requireNonNull;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import dev.gluetriage.evidence.LogRecord;
import dev.gluetriage.log.Trace;
import dev.gluetriage.yaml.Yaml;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The rules, and the choice among those that fit an error. */
public record Catalogue(List<Rule> rules, List<Harmless> harmless) {
  /** In order of precedence between rules of one rank that fit the same exception. */
  private static final List<String> FILES =
      List.of("disk", "memory", "executor", "timeout", "access", "missing", "data", "code");

  private static final int MAX_VALUE = 300;
  private static final int HARMLESS_PREFIX = 600;

  private static final class BuiltIn {
    static final Catalogue INSTANCE =
        new Catalogue(
            FILES.stream().flatMap(file -> resource(file).stream()).map(RuleReader::rule).toList(),
            resource("harmless").stream().map(RuleReader::harmless).toList());
  }

  public static Catalogue builtIn() {
    return BuiltIn.INSTANCE;
  }

  public Rule rule(String id) {
    return rules.stream().filter(rule -> rule.id().equals(id)).findFirst().orElseThrow();
  }

  public boolean isHarmless(LogRecord record) {
    String text =
        record.logger()
            + ": "
            + record.text().substring(0, Math.min(record.text().length(), HARMLESS_PREFIX));
    return harmless.stream().anyMatch(entry -> entry.matches(text));
  }

  public @Nullable Match match(Subject subject) {
    return match(subject, rule -> true);
  }

  /** The best rank wins, then the exception nearest the root, then the earlier rule. */
  public @Nullable Match match(Subject subject, Predicate<Rule> eligible) {
    List<Rule> candidates =
        rules.stream()
            .filter(eligible)
            .filter(rule -> rule.where().isEmpty() || rule.where().contains(subject.place()))
            .toList();
    List<Trace.Link> links = subject.trace().links();
    Set<String> seen = new HashSet<>();
    Match best = null;
    for (int i = links.size() - 1; i >= 0; i--) {
      // Wrapped lines read as one.
      String text = links.get(i).text().replaceAll("\\s*\\n\\s*", " ");
      if (!seen.add(text)) {
        continue;
      }
      for (Rule rule : candidates) {
        if (best == null || rule.rank().compareTo(best.rank()) < 0) {
          Match match = apply(rule, links.get(i), text, subject);
          best = match == null ? best : match;
        }
      }
    }
    return best;
  }

  private static @Nullable Match apply(Rule rule, Trace.Link link, String text, Subject subject) {
    for (Pattern pattern : rule.match()) {
      Matcher found = pattern.matcher(text);
      if (found.find()) {
        if (anyIn(rule.unless(), text)
            || !(rule.context().isEmpty() || anyIn(rule.context(), subject.context()))) {
          return null;
        }
        Map<String, String> values = new HashMap<>();
        capture(found, values);
        for (String source : List.of(text, subject.context())) {
          rule.extract().stream()
              .map(extra -> extra.matcher(source))
              .filter(Matcher::find)
              .forEach(extra -> capture(extra, values));
        }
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

  private static boolean anyIn(List<Pattern> patterns, String text) {
    return patterns.stream().anyMatch(pattern -> pattern.matcher(text).find());
  }

  private static void capture(Matcher found, Map<String, String> values) {
    for (String name : found.pattern().namedGroups().keySet()) {
      String value = found.group(name);
      if (value != null && !value.isBlank() && value.length() <= MAX_VALUE) {
        values.putIfAbsent(name, value.strip());
      }
    }
  }

  private static List<Yaml> resource(String name) {
    String path = "/rules/" + name + ".yaml";
    try (InputStream content = requireNonNull(Catalogue.class.getResourceAsStream(path), path)) {
      return Yaml.parse(path, content).items();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
