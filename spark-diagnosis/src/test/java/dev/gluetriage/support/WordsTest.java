package dev.gluetriage.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Holds the wording files against the source of every module. */
class WordsTest {
  private static final Path ROOT = Path.of(System.getProperty("repository"));
  private static final Pattern CALL =
      Pattern.compile(
          "(?:(?:Words|Quotable)\\.of|Fix\\.worded)\\(\\s*+\"([\\w.-]++)\"(?=\\s*+[,)])([^;]*+)");
  private static final Pattern KEY = Pattern.compile("\"([a-z][\\w-]*+\\.[\\w.-]*+)\"");
  private static final Map<String, Template> ENTRIES = new TreeMap<>();
  private static final List<String> SOURCES = new ArrayList<>();

  @BeforeAll
  static void read() throws IOException {
    try (Stream<Path> files =
        Files.list(ROOT.resolve("spark-diagnosis/src/main/resources/wording"))) {
      files.forEach(
          file -> ENTRIES.putAll(Words.file(file.getFileName().toString().replace(".yaml", ""))));
    }
    for (String module : List.of("spark-diagnosis", "core", "function", "cli", "infra")) {
      try (Stream<Path> files = Files.walk(ROOT.resolve(module + "/src/main/java"))) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          SOURCES.add(Files.readString(file));
        }
      }
    }
  }

  @Test
  void everyCallNamesAnEntryAndItsBlanks() {
    List<MatchResult> calls =
        SOURCES.stream().flatMap(source -> CALL.matcher(source).results()).toList();
    assertThat(calls).isNotEmpty();
    for (MatchResult call : calls) {
      List<Template> templates =
          ENTRIES.keySet().stream()
              .filter(key -> isUnder(key, call.group(1)))
              .map(ENTRIES::get)
              .toList();
      assertThat(templates).as(call.group(1)).isNotEmpty();
      templates.stream()
          .flatMap(template -> template.names().stream())
          .forEach(name -> assertThat(call.group(2)).as(call.group(1)).contains('"' + name + '"'));
    }
  }

  /** A literal that ends in a full stop starts keys that the code completes. */
  @Test
  void everyEntryIsUsed() {
    List<String> used =
        SOURCES.stream()
            .flatMap(source -> KEY.matcher(source).results())
            .map(literal -> literal.group(1).replaceFirst("\\.$", ""))
            .distinct()
            .toList();
    assertThat(ENTRIES.keySet())
        .filteredOn(key -> used.stream().noneMatch(start -> isUnder(key, start)))
        .isEmpty();
  }

  @Test
  void anEmptyValueCountsAsLeftOut() {
    Template template = new Template("Read{? {table}} in {place|its folder}{end}");
    assertThat(template.fill(Map.of("table", "", "place", "", "end", "")))
        .isEqualTo("Read in its folder");
    assertThat(template.fill(Map.of("table", "{place}", "place", "$1", "end", ".")))
        .isEqualTo("Read {place} in $1.");
  }

  @Test
  void aFlagKeepsItsClauseAndPrintsNothing() {
    assertThat(Words.of("fixes.changes-output", "title", true)).isEqualTo(" (changes the output)");
    Template template = new Template("Read{? again{twice}}{twice| once}");
    assertThat(template.fill(Map.of("twice", Template.TRUE))).isEqualTo("Read again");
    assertThat(template.fill(Map.of("twice", ""))).isEqualTo("Read once");
  }

  private static boolean isUnder(String key, String start) {
    return key.equals(start) || key.startsWith(start + ".");
  }
}
