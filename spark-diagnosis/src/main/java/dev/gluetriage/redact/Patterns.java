package dev.gluetriage.redact;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.gluetriage.support.Yaml;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The named patterns of a file in {@code resources/redact}. An entry is a Java regular expression,
 * a list of alternatives, or a mapping with the {@code words} and {@code after} of {@link
 * #anyWord}. In a pattern, <code>{name}</code> stands for another entry. A space at either end is
 * written {@code [ ]}.
 */
final class Patterns {
  static final Patterns NAMES = read("names");
  static final Patterns VALUES = read("values");
  static final Patterns CALLS = read("calls");
  static final Patterns COMMANDS = read("commands");
  static final Patterns MESSAGES = read("messages");
  static final Patterns QUERIES = read("queries");
  static final Patterns SCRAPS = read("scraps");
  static final Patterns SHAPES = read("shapes");
  static final Patterns ROWS = read("rows");

  private static final Pattern REFERENCE = Pattern.compile("\\{([a-z]\\w*+)}");

  private final Map<String, Yaml> entries;
  private final Map<String, Pattern> compiled = new ConcurrentHashMap<>();

  private Patterns(Map<String, Yaml> entries) {
    this.entries = entries;
  }

  private static Patterns read(String file) {
    return new Patterns(Yaml.resource("/redact/" + file + ".yaml").entries());
  }

  /** It is compiled when it is first needed. */
  Pattern get(String name) {
    return compiled.computeIfAbsent(name, unused -> Pattern.compile(source(name)));
  }

  Matcher matcher(String name, CharSequence text) {
    return get(name).matcher(text);
  }

  boolean matches(String name, CharSequence text) {
    return matcher(name, text).matches();
  }

  boolean isIn(String name, CharSequence text) {
    return matcher(name, text).find();
  }

  boolean has(String name) {
    return entries.containsKey(name);
  }

  /** The plain words of an entry; none if it is absent. */
  List<String> texts(String name) {
    return entries.containsKey(name) ? entry(name).list(Yaml::text) : List.of();
  }

  /** A mapping in which each line has names, and the words that go with each of those names. */
  Map<String, List<String>> table(String name) {
    Map<String, List<String>> table = new HashMap<>();
    for (Map.Entry<String, Yaml> line : entry(name).entries().entrySet()) {
      for (String key : line.getKey().split(" ", -1)) {
        table.put(key, List.of(line.getValue().text().split(" ", -1)));
      }
    }
    return table;
  }

  /** The entries of this mapping, along with those around it. */
  Patterns inside(Yaml mapping) {
    Map<String, Yaml> all = new HashMap<>(entries);
    all.putAll(mapping.entries());
    return new Patterns(all);
  }

  Yaml entry(String name) {
    return requireNonNull(entries.get(name), name);
  }

  /**
   * Matches one of the words, in any case, where {@code after} holds. It looks at the first letter
   * first, since Java would try each word at every character of a text.
   *
   * @param words patterns, each starting with a character that stands for itself
   */
  static String anyWord(String after, Collection<String> words) {
    String initials =
        words.stream().map(word -> word.substring(0, 1)).distinct().collect(joining());
    return "(?=[%s%s])(?:%s)(?i:%s)"
        .formatted(initials, initials.toUpperCase(Locale.ROOT), after, String.join("|", words));
  }

  private String source(String name) {
    Yaml entry = entry(name);
    if (entry.isMapping()) {
      Patterns choice = inside(entry);
      return anyWord(String.join("|", choice.texts("after")), choice.texts("words"));
    }
    return REFERENCE
        .matcher(String.join("|", texts(name)))
        .replaceAll(other -> Matcher.quoteReplacement("(?:" + source(other.group(1)) + ")"));
  }
}
