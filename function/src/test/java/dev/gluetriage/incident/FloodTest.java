package dev.gluetriage.incident;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.evidence.RunKind;
import dev.gluetriage.support.Json;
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
    assertThat(flood.noting(EAST, "orders", 9, "over").waiting().get(0).note()).isEmpty();
    assertThat(flood.noting(WEST, "orders", 9, "over").waiting().get(0).note()).isEqualTo("over");
  }

  @Test
  void aRecordWithoutHashesGoesByName() throws Exception {
    Flood old =
        Json.MAPPER.readValue(
            """
            {"seen":[{"job":"orders","time":1000,"alone":true}],
             "waiting":[{"id":"w","job":"users","link":"l","note":"","mentions":[],"started":5,"endsRetries":false}],
             "listed":[],"due":61000,"pause":60000,"thread":null}""",
            Flood.class);
    assertThat(old.offered(line("a", EAST), 1, 1_001).fateOf(line("a", EAST)))
        .isEqualTo(Flood.Fate.ALONE);
    assertThat(old.noting(EAST, "orders", 9, "over").waiting().get(0).note()).isEmpty();
    assertThat(
            old.noting("job#111122223333/us-east-1/users", "users", 9, "over")
                .waiting()
                .get(0)
                .note())
        .isEqualTo("over");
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
        Flood.jobHash(jobKey),
        RunKind.JOB_RUN,
        IncidentType.FAILED);
  }
}
