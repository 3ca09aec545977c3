package dev.gluetriage.chat;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.evidence.RunKind;
import dev.gluetriage.incident.IncidentType;
import dev.gluetriage.support.Hash;
import java.util.List;
import org.junit.jupiter.api.Test;

/** How a flood tells its jobs apart. */
class FloodTest {
  private static final String EAST = "job#111122223333/us-east-1/orders";
  private static final String WEST = "job#111122223333/us-west-2/orders";

  @Test
  void namesakesInTwoRegionsAreTwoJobs() {
    Flood flood = Flood.NONE.offered(line("a", EAST), 1, 1_000);
    assertThat(flood.offered(line("b", EAST), 1, 1_001).fateOf(line("b", EAST)))
        .isEqualTo(Flood.Fate.ALONE);
    flood = flood.offered(line("c", WEST), 1, 1_001);
    assertThat(flood.fateOf(line("c", WEST))).isEqualTo(Flood.Fate.WAITING);
    assertThat(flood.noting(EAST, 9, "over").waiting().get(0).note()).isEmpty();
    assertThat(flood.noting(WEST, 9, "over").waiting().get(0).note()).isEqualTo("over");
  }

  private static Flood.Line line(String id, String jobKey) {
    return new Flood.Line(
        id,
        "orders",
        "l",
        "",
        List.of(),
        5,
        false,
        Hash.of(jobKey),
        RunKind.JOB_RUN,
        IncidentType.FAILED);
  }
}
