package dev.gluetriage.inspect;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.support.Captures;
import dev.gluetriage.support.Template;
import dev.gluetriage.support.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds each inspection's wording file against its source, rare branches included. */
class InspectionWordsTest {
  @ParameterizedTest
  @CsvSource({
    "s3, missing-input",
    "s3, input-size",
    "catalog, data-catalog",
    "quality, data-quality",
    "network, network"
  })
  void everyKeyHasAnEntryAndEveryBlankAValue(String subject, String file) throws IOException {
    Path folder =
        Path.of(System.getProperty("repository"), "core/src/main/java/dev/gluetriage/inspect");
    StringBuilder source = new StringBuilder();
    try (Stream<Path> files = Files.list(folder.resolve(subject))) {
      for (Path java : files.toList()) {
        source.append(Files.readString(java));
      }
    }
    Map<String, Template> entries = Words.file(file);

    assertThat(Captures.all(Pattern.compile("\"(" + file + "\\.[\\w.-]*\\w)\""), source.toString()))
        .isNotEmpty()
        .allMatch(
            key -> Stream.of(key, key + ".text", key + ".title").anyMatch(entries::containsKey));
    assertThat(entries.values().stream().flatMap(entry -> entry.names().stream()))
        .allMatch(blank -> source.indexOf('"' + blank + '"') >= 0);
  }
}
