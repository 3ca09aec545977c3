package dev.gluetriage.rules;

import dev.gluetriage.evidence.BadInputException;
import dev.gluetriage.yaml.Yaml;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The build step that checks the built-in rules and packs them, so that no start parses YAML. */
public final class RuleCompiler {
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

  private RuleCompiler() {}

  /** Takes the folder of rules, and the folder of classes to write to. */
  public static void main(String[] args) throws IOException {
    Files.write(Path.of(args[1], PackedRules.RESOURCE), PackedRules.pack(read(Path.of(args[0]))));
  }

  static Catalogue read(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      for (Path path : files.toList()) {
        String name = String.valueOf(path.getFileName());
        if (name.matches("(?!details\\.|harmless\\.)[^.]+\\.ya?ml")
            && !FILES.contains(name.replace(".yaml", ""))) {
          throw new BadInputException(path + ": give it its place in RuleCompiler.FILES");
        }
      }
    }
    Map<String, Yaml> named = file(folder, "details").entries();
    RuleReader reader = new RuleReader(named.keySet());
    Map<String, List<LinearPattern>> details = new LinkedHashMap<>();
    named.forEach(
        (name, patterns) ->
            details.put(name, patterns.items().stream().map(LinearPattern::read).toList()));
    List<Rule> rules = new ArrayList<>();
    for (String name : FILES) {
      file(folder, name)
          .items()
          .forEach(entry -> rules.add(reader.rule(entry, null, Rank.SPECIFIC)));
    }
    return new Catalogue(
        List.copyOf(rules),
        file(folder, "harmless").items().stream().map(reader::harmless).toList(),
        details);
  }

  private static Yaml file(Path folder, String name) throws IOException {
    Path path = folder.resolve(name + ".yaml");
    try (InputStream content = Files.newInputStream(path)) {
      return Yaml.parse(path.toString(), content);
    }
  }
}
