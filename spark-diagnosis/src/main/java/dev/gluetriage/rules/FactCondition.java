package dev.gluetriage.rules;

import dev.gluetriage.log.ErrorFacts;
import dev.gluetriage.log.Fact;
import dev.gluetriage.log.Owner;
import dev.gluetriage.support.Yaml;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One entry of a rule's {@code facts}. An exception fits if each field has one of its values.
 *
 * @param values each may start or end with {@code *}
 * @param message patterns, of which one must be in its wording too, if there are any
 */
public record FactCondition(Map<Fact, List<String>> values, List<LinearPattern> message) {
  private static final String KEYS =
      Stream.of(Fact.values()).map(Fact::key).collect(Collectors.joining(", ", "", ", message"));

  static FactCondition read(Yaml entry, Function<Yaml, LinearPattern> patterns) {
    Map<String, Yaml> given = entry.allowing(KEYS).entries();
    Map<Fact, List<String>> values = new EnumMap<>(Fact.class);
    for (Fact fact : Fact.values()) {
      Yaml field = given.get(fact.key());
      if (field != null && field.items().isEmpty()) {
        throw field.error("needs a value");
      } else if (field != null) {
        values.put(fact, field.list(value -> value(fact, value)));
      }
    }
    if (values.isEmpty()) {
      throw entry.error("has an entry with no fact; patterns alone belong in match");
    }
    return new FactCondition(values, entry.get("message").list(patterns));
  }

  private static String value(Fact fact, Yaml value) {
    return switch (fact) {
      case THROWN_BY -> value.choice(Owner.class).id();
      case HTTP_STATUS -> value.text("[1-5](?:\\d\\d|\\d?\\*)", "a status such as 503 or 5*");
      case ERRNO -> value.text("-?\\d{1,3}", "a number, such as 28");
      case AWS_SERVICE -> name(value).toLowerCase(Locale.ROOT);
      default -> name(value);
    };
  }

  private static String name(Yaml value) {
    return value.text("\\*?[\\w.$-]+\\*?", "a name, not a pattern; it may start or end with *");
  }

  public Map<String, List<String>> asWritten() {
    Map<String, List<String>> fields = new LinkedHashMap<>();
    values.forEach((fact, wanted) -> fields.put(fact.key(), wanted));
    if (!message.isEmpty()) {
      fields.put("message", message.stream().map(String::valueOf).toList());
    }
    return fields;
  }

  /** Null if the facts do not fit. The message is not tried. */
  @Nullable Basis basis(ErrorFacts facts) {
    Basis basis = Basis.FACT;
    for (Map.Entry<Fact, List<String>> field : values.entrySet()) {
      if (!anyFits(field.getValue(), facts.stated(field.getKey()))) {
        if (!anyFits(field.getValue(), facts.mentioned(field.getKey()))) {
          return null;
        }
        basis = Basis.WORDS;
      }
    }
    return basis;
  }

  static boolean anyFits(List<String> wanted, Set<String> actual) {
    for (String value : actual) {
      for (String glob : wanted) {
        if (fits(glob, value)) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean fits(String glob, String value) {
    boolean anyStart = glob.charAt(0) == '*';
    boolean anyEnd = glob.charAt(glob.length() - 1) == '*';
    if (!anyStart && !anyEnd) {
      return glob.equals(value);
    }
    String middle = glob.substring(anyStart ? 1 : 0, glob.length() - (anyEnd ? 1 : 0));
    return (anyStart && anyEnd)
        ? value.contains(middle)
        : anyStart ? value.endsWith(middle) : value.startsWith(middle);
  }
}
