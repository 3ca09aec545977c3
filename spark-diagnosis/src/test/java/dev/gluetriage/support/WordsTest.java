package dev.gluetriage.support;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.activity.JoinType;
import dev.gluetriage.rooterror.Reason;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.rules.Rerun;
import dev.gluetriage.script.SideEffect;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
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
          "(?:(?:Words|Quotable)\\.of|(?:Fix|Gap)\\.worded)\\(\\s*+\"([\\w.-]++)\"(?=\\s*+[,)])([^;]*+)");
  private static final Pattern KEY = Pattern.compile("\"([a-z][\\w-]*+\\.[\\w.-]*+)\"");

  /** The start of any key of a file; or the name of a file, a kind or a method of Slack's. */
  private static final Pattern NO_KEY =
      Pattern.compile(
          "[^.]*|.*\\.(?:json|yaml|html|txt|mustache)|network.(?:unreachable|vpc)|chat.(?:postMessage|update)");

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
      List<Template> templates = under(call.group(1));
      assertThat(templates).as(call.group(1)).isNotEmpty();
      templates.stream()
          .flatMap(template -> template.names().stream())
          .forEach(name -> assertThat(call.group(2)).as(call.group(1)).contains('"' + name + '"'));
    }
  }

  /**
   * For keys that reach a call through a variable or another method. A cause's fix gets its line
   * from FixContext, and an inspection's blanks may come from any file of its package.
   */
  @Test
  void everyKeyHasAnEntryAndItsFileNamesTheBlanks() {
    List<String> faults = new ArrayList<>();
    for (String source : SOURCES) {
      for (MatchResult literal : KEY.matcher(source).results().toList()) {
        String start = literal.group(1).replaceFirst("\\.$", "");
        if (under(start.replaceFirst("\\..*", "")).isEmpty() || NO_KEY.matcher(start).matches()) {
          continue;
        }
        if (under(start).isEmpty()) {
          faults.add(start);
        }
        under(start).stream()
            .flatMap(template -> template.names().stream())
            .filter(
                name ->
                    !source.contains('"' + name + '"')
                        && !source.contains("package dev.gluetriage.inspect"))
            .filter(name -> !(start.startsWith("cause-fixes.") && name.matches("line|keys")))
            .forEach(name -> faults.add(start + " {" + name + "}"));
      }
    }
    assertThat(faults).isEmpty();
  }

  @Test
  void everyConstantThatCompletesAKeyHasAnEntry() {
    Stream<String> keys =
        Stream.of(
                Stream.of(Reason.values()).map(reason -> "reasons." + Words.id(reason)),
                Stream.of(Kind.values()).map(kind -> "kinds." + kind.id()),
                Stream.of("alert.rerun.", "alert.retrying.")
                    .flatMap(
                        start -> Stream.of("safe.", "unsafe.", "not-known.").map(start::concat))
                    .flatMap(
                        start -> Stream.of(Rerun.values()).map(rerun -> start + Words.id(rerun))),
                EnumSet.complementOf(
                        EnumSet.of(SideEffect.NONE, SideEffect.REPLACES, SideEffect.UNKNOWN))
                    .stream()
                    .map(effect -> "rerun-safety.step." + Words.id(effect)),
                Stream.of(JoinType.values())
                    .filter(type -> !Stream.of(JoinType.Side.values()).allMatch(type::canSplit))
                    .map(type -> "culprit.skew.unsplit." + Words.id(type)))
            .flatMap(some -> some);
    assertThat(keys).isSubsetOf(ENTRIES.keySet());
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

  private static List<Template> under(String start) {
    return ENTRIES.keySet().stream().filter(key -> isUnder(key, start)).map(ENTRIES::get).toList();
  }

  private static boolean isUnder(String key, String start) {
    return key.equals(start) || key.startsWith(start + ".");
  }
}
