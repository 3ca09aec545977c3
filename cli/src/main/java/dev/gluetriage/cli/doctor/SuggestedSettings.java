package dev.gluetriage.cli.doctor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.doctor.Check;
import dev.gluetriage.doctor.Check.Status;
import dev.gluetriage.settings.Routing;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.Json;
import dev.gluetriage.support.Words;
import dev.gluetriage.support.Yaml;
import java.io.ByteArrayInputStream;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Joins the settings that checks ask for. A key may stand only once in the file, so each line also
 * has what the key holds already.
 *
 * @param deployed by key, what is set in the function's settings
 */
record SuggestedSettings(Map<String, List<String>> deployed) {
  List<String> lines(List<Check> checks) {
    Map<String, Set<String>> byKey = new TreeMap<>();
    for (Check check : checks) {
      for (Map.Entry<String, List<String>> entry : wanted(check).entrySet()) {
        String key = entry.getKey();
        byKey
            .computeIfAbsent(key, absent -> new LinkedHashSet<>(held(key)))
            .addAll(entry.getValue());
      }
    }
    byKey.entrySet().removeIf(this::isDeployed);
    return byKey.entrySet().stream().map(entry -> line(entry.getKey(), entry.getValue())).toList();
  }

  /** If the suggested setting is already deployed, the check's failure has another cause. */
  Check explained(Check check) {
    Map<String, List<String>> wanted = wanted(check);
    if (wanted.isEmpty() || !wanted.entrySet().stream().allMatch(this::isDeployed)) {
      return check;
    }
    String detail = Words.of("doctor-command.set-already", "detail", check.detail());
    return new Check(check.area(), check.subject(), Status.PROBLEM, detail, check.setting());
  }

  private boolean isDeployed(Map.Entry<String, ? extends Collection<String>> setting) {
    List<String> held = held(setting.getKey());
    return setting.getValue().stream()
        .allMatch(value -> held.stream().anyMatch(pattern -> Routing.glob(pattern, value)));
  }

  private List<String> held(String key) {
    return deployed.getOrDefault(key, List.of());
  }

  private String line(String key, Set<String> values) {
    String items =
        values.stream()
            .map(value -> value.matches("[\\w./][\\w./*-]*") ? value : Json.text(value))
            .collect(Collectors.joining(", "));
    boolean isList = deployed.containsKey(key) || values.size() > 1;
    return key + ": " + (isList ? "[" + items + "]" : items);
  }

  private static Map<String, List<String>> wanted(Check check) {
    Map<String, List<String>> wanted = new LinkedHashMap<>();
    byte[] line = requireNonNullElse(check.setting(), "").getBytes(UTF_8);
    try {
      Yaml.parse(Settings.FILE_NAME, new ByteArrayInputStream(line))
          .entries()
          .forEach((key, value) -> wanted.put(key, value.list(Yaml::text)));
      return wanted;
    } catch (BadInputException redactedOrOdd) {
      // The check still shows the line as it came.
      return Map.of();
    }
  }
}
