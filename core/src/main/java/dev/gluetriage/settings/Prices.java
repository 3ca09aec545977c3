package dev.gluetriage.settings;

import static java.util.Objects.requireNonNull;

import dev.gluetriage.support.Yaml;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeSet;

/** US dollars for a DPU-hour. The defaults are us-east-1's as others report them, so estimates. */
public record Prices(Map<String, Double> rates) {
  private static final String RATE = "\\d{1,3}(\\.\\d{1,9})?|\\.\\d{1,9}";

  public static final Prices DEFAULTS =
      new Prices(
          Map.of(
              "standard", 0.44,
              "flex", 0.29,
              "memoryOptimized", 0.52,
              "standardGlue6", 0.308,
              "flexGlue6", 0.203,
              "memoryOptimizedGlue6", 0.364));

  static Prices read(Yaml setting) {
    Map<String, Double> rates = new HashMap<>(DEFAULTS.rates);
    setting.allowing(String.join(", ", new TreeSet<>(rates.keySet())));
    for (String name : setting.entries().keySet()) {
      String rate = setting.get(name).text(RATE, "dollars for a DPU-hour, such as 0.44");
      rates.put(name, Double.valueOf(rate));
    }
    return new Prices(Map.copyOf(rates));
  }

  public double rate(boolean flex, boolean memoryOptimized, boolean glue6) {
    String sort = flex ? "flex" : memoryOptimized ? "memoryOptimized" : "standard";
    return requireNonNull(rates.get(sort + (glue6 ? "Glue6" : "")));
  }
}
