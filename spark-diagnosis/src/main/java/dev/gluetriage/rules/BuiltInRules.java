package dev.gluetriage.rules;

import dev.gluetriage.support.Yaml;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The catalogue in the jar's {@code rules} folder, read on first use. */
final class BuiltInRules {

  static final List<String> FILES = Yaml.resource("/rules/order.yaml").list(Yaml::text);

  static final Catalogue CATALOGUE = read();

  private BuiltInRules() {}

  private static Catalogue read() {
    Map<String, List<LinearPattern>> patterns = new LinkedHashMap<>();
    file("details").entries().forEach((name, value) -> patterns.put(name, patterns(value)));
    Details details = new Details(patterns);
    RuleReader reader = new RuleReader(details, false);
    return new Catalogue(
        FILES.stream().flatMap(name -> file(name).list(reader::rule).stream()).toList(),
        file("harmless").items().stream()
            .flatMap(entry -> patterns(entry.get("match")).stream())
            .toList(),
        details);
  }

  private static List<LinearPattern> patterns(Yaml value) {
    return value.list(item -> new LinearPattern(item.text()));
  }

  private static Yaml file(String name) {
    return Yaml.resource("/rules/" + name + ".yaml");
  }
}
