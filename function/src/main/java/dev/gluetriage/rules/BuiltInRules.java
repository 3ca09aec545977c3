package dev.gluetriage.rules;

import static java.util.Objects.requireNonNull;

import dev.gluetriage.yaml.Yaml;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Loads the catalogue that ships in resources/rules. */
final class BuiltInRules {
  /** In order of precedence between rules of one rank that fit the same exception. */
  private static final List<String> FILES =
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

  static final Catalogue CATALOGUE = load(false);

  private BuiltInRules() {}

  /** Checking is slow, so it is left to a test. */
  static Catalogue load(boolean checked) {
    Map<String, List<LinearPattern>> details = new LinkedHashMap<>();
    resource("details")
        .entries()
        .forEach(
            (name, patterns) ->
                details.put(
                    name,
                    patterns.items().stream()
                        .map(pattern -> new LinearPattern(pattern.text()))
                        .toList()));
    RuleReader reader = new RuleReader(details.keySet(), checked);
    return new Catalogue(
        FILES.stream()
            .flatMap(file -> resource(file).items().stream())
            .map(entry -> reader.rule(entry, null, Rank.SPECIFIC))
            .toList(),
        resource("harmless").items().stream().map(reader::harmless).toList(),
        details);
  }

  private static Yaml resource(String name) {
    String path = "/rules/" + name + ".yaml";
    try (InputStream content = requireNonNull(BuiltInRules.class.getResourceAsStream(path), path)) {
      return Yaml.parse(path, content);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
