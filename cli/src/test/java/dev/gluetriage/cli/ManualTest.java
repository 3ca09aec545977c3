package dev.gluetriage.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Follows the README and the guides as a reader would, and follows every link of the manual. */
class ManualTest {
  private static final Pattern BLOCK = Pattern.compile("(?ms)^ *```(\\w*)\\n(.*?)^ *```$");
  private static final Pattern COMMAND =
      Pattern.compile("(?m)^ *(?:echo '(.*)' \\| )?\\./glue-triage ([^#>\\n]+)");
  private static final Pattern WORD = Pattern.compile("'[^']*'|\\S+");
  private static final Pattern LINK = Pattern.compile("(?:]\\(|(?:src|href)=\")([^)\"\\s]+)");
  private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.*)");

  /** What the reader's assistant says, in the guide to suggestions. */
  private static final String ANSWER =
      """
      {"why": "Some dates have another format.", "fix": "Parse that format.",
       "edits": [{"file": "script", "old": "%Y-%m-%d", "new": "%d/%m/%Y"}]}
      """;

  @TempDir Path folder;

  static List<String> guides() throws IOException {
    return pagesIn("docs/guides", "README.md");
  }

  static List<String> pages() throws IOException {
    return pagesIn("docs", "README.md", "CHANGELOG.md", "events-samples/README.md");
  }

  /** Each command runs with the last settings above it. Quoted output is of the block above it. */
  @ParameterizedTest
  @MethodSource("guides")
  void theSettingsLoadAndTheCommandsWork(String page) throws IOException {
    Path settings = Files.writeString(folder.resolve("glue-triage.yaml"), "");
    Files.writeString(folder.resolve("answer.txt"), ANSWER);
    List<MatchResult> blocks = BLOCK.matcher(read(page)).results().toList();
    StringBuilder printed = new StringBuilder();

    assertThat(blocks).isNotEmpty();
    for (MatchResult block : blocks) {
      String body = block.group(2);
      switch (block.group(1)) {
        case "yaml" -> {
          Files.writeString(settings, body.stripTrailing().stripIndent());
          Cli loaded = Cli.run("rules", "--config", settings);
          assertThat(loaded.err()).as(body).isEmpty();
          assertThat(loaded.status()).as(body).isZero();
        }
        case "sh" -> {
          printed.setLength(0);
          COMMAND.matcher(body).results().forEach(line -> printed.append(run(line, settings)));
        }
        case "text", "diff" ->
            assertThat(printed.toString())
                .contains(body.lines().filter(line -> !line.equals("…")).toList());
        default -> {}
      }
    }
  }

  /** A command that needs AWS or the reader's own files is not run, but its options must exist. */
  private String run(MatchResult command, Path settings) {
    List<String> words = WORD.matcher(command.group(2)).results().map(MatchResult::group).toList();
    String name = words.get(0);
    String help = Cli.run(name, "--help").out();
    String input = command.group(1);
    if (input == null && !name.equals("rules") && !command.group().contains("events-samples/")) {
      assertThat(help).as(command.group()).contains("glue-triage " + name);
      assertThat(words)
          .filteredOn(word -> word.startsWith("--"))
          .allSatisfy(option -> assertThat(help).containsPattern(option + "(?![\\w-])"));
      return "";
    }
    List<Object> args = new ArrayList<>();
    words.forEach(word -> args.add(located(word)));
    if (help.contains("--config")) {
      args.addAll(List.of("--config", settings));
    }
    Cli result = Cli.withInput(input == null ? "" : input, args.toArray());
    assertThat(result.status()).as("%s: %s", command.group(), result.err()).isZero();
    assertThat(result.out().strip()).as(command.group()).isNotIn("", "{}");
    return result.out();
  }

  private Object located(String word) {
    if (word.startsWith("events-samples/")) {
      return Samples.REPOSITORY.resolve(word);
    }
    return Files.exists(folder.resolve(word)) ? folder.resolve(word) : word;
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everyRelativeLinkLeadsSomewhere(String page) throws IOException {
    String prose = withoutBlocks(read(page)).replaceAll("`[^`\\n]*`", "");
    List<String> broken = new ArrayList<>();
    for (MatchResult link : LINK.matcher(prose).results().toList()) {
      if (!link.group(1).matches("\\w+:.*") && !exists(page, link.group(1))) {
        broken.add(link.group(1));
      }
    }

    assertThat(broken).as("broken links in " + page).isEmpty();
  }

  private static boolean exists(String page, String link) throws IOException {
    String[] parts = link.split("#", 2);
    Path from = Samples.REPOSITORY.resolve(page);
    Path target = parts[0].isEmpty() ? from : from.resolveSibling(parts[0]);
    return Files.exists(target) && (parts.length == 1 || anchors(target).contains(parts[1]));
  }

  /** As GitHub makes them from the headings. */
  private static List<String> anchors(Path page) throws IOException {
    return HEADING
        .matcher(withoutBlocks(Files.readString(page)))
        .results()
        .map(heading -> heading.group(1).toLowerCase(Locale.ROOT))
        .map(title -> title.replaceAll("[^\\w -]", "").replace(' ', '-'))
        .toList();
  }

  private static String withoutBlocks(String markdown) {
    return BLOCK.matcher(markdown).replaceAll("");
  }

  private static String read(String page) throws IOException {
    return Files.readString(Samples.REPOSITORY.resolve(page));
  }

  private static List<String> pagesIn(String directory, String... others) throws IOException {
    try (Stream<Path> files = Files.walk(Samples.REPOSITORY.resolve(directory))) {
      Stream<String> found =
          files
              .map(file -> Samples.REPOSITORY.relativize(file).toString())
              .filter(name -> name.endsWith(".md"))
              .sorted();
      return Stream.concat(Stream.of(others), found).toList();
    }
  }
}
