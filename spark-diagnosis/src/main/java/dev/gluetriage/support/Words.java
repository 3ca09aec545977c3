package dev.gluetriage.support;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Our sentences, which are kept in the folder {@code wording}. The key {@code skew.by-size} is the
 * entry {@code by-size} of {@code skew.yaml}. A file is read when it is first needed.
 */
public final class Words {
  private static final Map<String, Map<String, Template>> FILES = new ConcurrentHashMap<>();

  private Words() {}

  /**
   * Takes a name and then a value for each blank. A null, empty or false value counts as left out.
   * True prints nothing, so {@code {? of those read{sampled}}} is a clause that a flag turns on.
   */
  public static String of(String key, @Nullable Object... blanks) {
    return optional(key, blanks).orElseThrow(() -> new IllegalArgumentException(key));
  }

  /** As {@link #of}, for an entry that the file need not have. */
  public static Optional<String> optional(String key, @Nullable Object... blanks) {
    Map<String, String> values = new HashMap<>();
    for (int i = 0; i < blanks.length; i += 2) {
      Object value = blanks[i + 1] instanceof Boolean on ? on ? Template.TRUE : "" : blanks[i + 1];
      values.put(requireNonNull(blanks[i]).toString(), Objects.toString(value, ""));
    }
    return Optional.ofNullable(file(key.substring(0, key.indexOf('.'))).get(key))
        .map(template -> template.fill(values));
  }

  /** A constant's name in keys and in JSON, such as {@code by-words}. */
  public static String id(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** At most so many, as in "a, b and 2 more". */
  public static String list(List<?> items, int most) {
    return items.stream().limit(most).map(String::valueOf).collect(Collectors.joining(", "))
        + (items.size() > most ? " and " + (items.size() - most) + " more" : "");
  }

  /** The entries of one file, by their whole keys. */
  public static Map<String, Template> file(String name) {
    return FILES.computeIfAbsent(
        name, unused -> entries(name, Yaml.resource("/wording/" + name + ".yaml")));
  }

  private static Map<String, Template> entries(String key, Yaml value) {
    if (!value.isMapping()) {
      return Map.of(key, new Template(value.text()));
    }
    Map<String, Template> all = new HashMap<>();
    value.entries().forEach((name, inner) -> all.putAll(entries(key + "." + name, inner)));
    return all;
  }
}
