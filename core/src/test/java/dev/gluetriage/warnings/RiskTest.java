package dev.gluetriage.warnings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.Run;
import dev.gluetriage.advice.Job;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.Metrics;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.rerun.RerunSafety;
import dev.gluetriage.script.ScriptReading;
import dev.gluetriage.settings.Prices;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RiskTest {
  private static final GlueEvent SUCCESS =
      new GlueEvent("1", "us-east-1", Instant.EPOCH, "job", Run.ID, "SUCCEEDED", "");

  /** Each series is a name and its values, a minute apart. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      ALL.jvm.heap.usage=.5 .91 .92 .95 .93 .91 .4                | memory.executor
      driver.jvm.heap.usage=.95 .95 .95                           | memory.driver
      ALL.memory.heap.used.percentage=50 91 92 95 93 91           | memory.executor
      ALL.jvm.heap.usage=.5 .99 .99 .99 .99 .4 .99 .99 .99 .99    |
      ALL.jvm.heap.usage=.9 .9 .9 .9 .9 .9                        |
      ALL.jvm.heap.usage=.99                                      |
      ALL.jvm.heap.usage=.99 .99 .99 .99 .99;ALL.jvm.heap.usage (minimum)=.3 .4 .3 .4 .3 |
      ALL.disk.used.percentage=20 86 30                           | disk.full
      driver.disk.used.percentage=.2 .86                          | disk.full
      ALL.disk.used.percentage=20 85                              |
      ALL.disk.used.percentage=.9 .95;ALL.memory.heap.used.percentage=40 |
      """)
  void onlyAHeapThatStaysFullOrADiskPastItsMarkIsARisk(String series, String expected) {
    Map<String, List<Metrics.Point>> points = new HashMap<>();
    for (String one : series.split(";", -1)) {
      String[] values = one.replaceFirst(".*=", "").split(" ", -1);
      points.put(
          "glue." + one.replaceFirst("=.*", ""),
          IntStream.range(0, values.length)
              .mapToObj(i -> new Metrics.Point(60_000L * (i + 1), Double.parseDouble(values[i])))
              .toList());
    }
    List<Risk> risks =
        NearLimit.of(
            new Job(
                SUCCESS,
                RunDetails.UNKNOWN,
                ScriptReading.NONE,
                Prices.DEFAULTS,
                RerunSafety.NOT_KNOWN,
                null),
            new Metrics(points),
            List.of());
    assertThat(risks)
        .extracting(risk -> risk.kind().id())
        .isEqualTo(Stream.ofNullable(expected).toList());
    assertThat(risks).allMatch(risk -> !risk.fixes().isEmpty());
  }
}
