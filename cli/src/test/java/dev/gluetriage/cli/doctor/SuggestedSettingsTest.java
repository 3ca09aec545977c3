package dev.gluetriage.cli.doctor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.doctor.Check;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SuggestedSettingsTest {
  private final SuggestedSettings suggestions =
      new SuggestedSettings(Map.of("dataBuckets", List.of("lake-*"), "logGroups", List.of()));

  @Test
  void aCatalogsKeyIsSuggestedAsTheFileTakesIt() {
    String key = "arn:aws:kms:us-east-1:111122223333:key/1234abcd";

    assertThat(
            new SuggestedSettings(Map.of("catalogKeys", List.of()))
                .lines(List.of(wanting("catalogKeys: [" + key + "]"))))
        .containsExactly("catalogKeys: [\"" + key + "\"]");
  }

  @Test
  void eachKeyGetsOneLineThatKeepsWhatItHolds() {
    List<Check> checks =
        Stream.of(
                "dataBuckets: [raw]",
                "dataBuckets: [raw, gold]",
                "logGroups: ['#etl']",
                "readConnections: true",
                "buckets: [[redacted]")
            .map(SuggestedSettingsTest::wanting)
            .toList();

    assertThat(suggestions.lines(checks))
        .containsExactly(
            "dataBuckets: [lake-*, raw, gold]", "logGroups: [\"#etl\"]", "readConnections: true");
  }

  @Test
  void anInspectionThatIsAllowedAndStillDeniedIsAProblem() {
    assertThat(suggestions.explained(wanting("dataBuckets: [lake-raw]")).status())
        .isEqualTo(Check.Status.PROBLEM);
    assertThat(suggestions.lines(List.of(wanting("dataBuckets: [lake-raw]")))).isEmpty();
    assertThat(suggestions.explained(wanting("dataBuckets: [raw]")).status())
        .isEqualTo(Check.Status.NOTE);
  }

  private static Check wanting(String line) {
    return new Check(Check.Area.READING, "a job", Check.Status.NOTE, "Not read.", line);
  }
}
