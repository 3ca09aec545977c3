package dev.gluetriage.rules;

import static java.util.Objects.requireNonNull;

import dev.gluetriage.support.Yaml;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The catalogue in the jar's {@code rules} folder, read on first use. */
final class BuiltInRules {
  /** In order of precedence between rules of one rank that fit the same exception. */
  static final List<String> FILES =
      List.of(
          "disk",
          "memory",
          "executor",
          "timeout",
          "launch",
          "access",
          "limit",
          "service",
          "dependency",
          "network",
          "target",
          "data",
          "missing",
          "code",
          "category",
          "guess");

  static final Catalogue CATALOGUE = read();

  private BuiltInRules() {}

  /** The tests check these patterns, so each is compiled only when it is first needed. */
  private static Catalogue read() {
    Function<Yaml, LinearPattern> unchecked = value -> new LinearPattern(value.text());
    Map<String, List<LinearPattern>> details = new LinkedHashMap<>();
    file("details")
        .entries()
        .forEach(
            (name, patterns) ->
                details.put(name, patterns.items().stream().map(unchecked).toList()));
    RuleReader reader = new RuleReader(details.keySet(), unchecked);
    return new Catalogue(
        FILES.stream()
            .flatMap(name -> file(name).items().stream())
            .map(entry -> reader.rule(entry, null, Rank.SPECIFIC))
            .toList(),
        file("harmless").items().stream().map(reader::harmless).toList(),
        details);
  }

  private static Yaml file(String name) {
    String path = "/rules/" + name + ".yaml";
    try (InputStream content = requireNonNull(BuiltInRules.class.getResourceAsStream(path), path)) {
      return Yaml.parse(path, content);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
