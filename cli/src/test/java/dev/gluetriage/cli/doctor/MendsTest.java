package dev.gluetriage.cli.doctor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.lambda.doctor.Check;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MendsTest {
  private final Mends mends =
      new Mends(Map.of("dataBuckets", List.of("lake-*"), "logGroups", List.of()));

  @Test
  void eachKeyGetsOneLineThatKeepsWhatItHolds() {
    List<Check> checks =
        Stream.of(
                "dataBuckets: [raw]",
                "dataBuckets: [raw, gold]",
                "logGroups: ['#etl']",
                "readConnections: true",
                "buckets: [[redacted]")
            .map(MendsTest::wanting)
            .toList();

    assertThat(mends.lines(checks))
        .containsExactly(
            "dataBuckets: [lake-*, raw, gold]", "logGroups: [\"#etl\"]", "readConnections: true");
  }

  @Test
  void aLookThatIsAllowedAndStillDeniedIsAProblem() {
    assertThat(mends.explained(wanting("dataBuckets: [lake-raw]")).status())
        .isEqualTo(Check.Status.PROBLEM);
    assertThat(mends.lines(List.of(wanting("dataBuckets: [lake-raw]")))).isEmpty();
    assertThat(mends.explained(wanting("dataBuckets: [raw]")).status())
        .isEqualTo(Check.Status.NOTE);
  }

  private static Check wanting(String line) {
    return new Check(Check.Area.READING, "a job", Check.Status.NOTE, "Not read.", line);
  }
}
