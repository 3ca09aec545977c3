package dev.gluetriage.rules;

import dev.gluetriage.support.Yaml;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The catalogue in the jar's {@code rules} folder, read on first use. */
final class BuiltInRules {

  static final List<String> FILES = Yaml.resource("/rules/order.yaml").list(Yaml::text);

  static final Catalogue CATALOGUE = read();

  private BuiltInRules() {}

  /** The tests check these patterns, so each is compiled only when it is first needed. */
  private static Catalogue read() {
    Function<Yaml, LinearPattern> unchecked = value -> new LinearPattern(value.text());
    Map<String, List<LinearPattern>> details = new LinkedHashMap<>();
    file("details").entries().forEach((name, value) -> details.put(name, value.list(unchecked)));
    RuleReader reader = new RuleReader(details.keySet(), unchecked);
    return new Catalogue(
        FILES.stream()
            .flatMap(name -> file(name).items().stream())
            .map(entry -> reader.rule(entry, null, Rank.SPECIFIC))
            .toList(),
        file("harmless").list(reader::harmless),
        details);
  }

  private static Yaml file(String name) {
    return Yaml.resource("/rules/" + name + ".yaml");
  }
}
