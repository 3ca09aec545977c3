package dev.gluetriage.redact;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PatternsTest {
  private static final Path SOURCES =
      Path.of(
          System.getProperty("repository"), "spark-diagnosis/src/main/java/dev/gluetriage/redact");
  private static final Pattern USE =
      Pattern.compile("\\b([A-Z]++)\\s*+\\.(?:get|matcher|matches|isIn)\\(\\s*+\"(\\w++)\"");

  /** A pattern is compiled only when it is needed, which may be seldom. */
  @Test
  void everyPatternThatTheCodeNamesCompiles() throws IOException, ReflectiveOperationException {
    List<MatchResult> uses = new ArrayList<>();
    try (Stream<Path> files = Files.list(SOURCES)) {
      for (Path file : files.toList()) {
        USE.matcher(Files.readString(file)).results().forEach(uses::add);
      }
    }

    assertThat(uses).hasSizeGreaterThan(100);
    for (MatchResult use : uses) {
      Patterns file = (Patterns) Patterns.class.getDeclaredField(use.group(1)).get(null);
      assertThat(file.get(use.group(2)).pattern()).as(use.group()).isNotEmpty();
    }
  }
}
