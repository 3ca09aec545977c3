package dev.gluetriage.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.store.IncidentStore;
import dev.gluetriage.store.MemoryStore;
import dev.gluetriage.support.Deadline;
import dev.gluetriage.support.Time;
import dev.gluetriage.telemetry.Telemetry;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RegionSweepTest {
  @ParameterizedTest
  @CsvSource({"29, 26", "20, 20"})
  void theRecordOfWhenASpokeWasFirstReadIsRenewedBeforeItExpires(int daysOld, int daysKept) {
    Instant today = Time.REAL.now().truncatedTo(ChronoUnit.DAYS);
    IncidentStore table =
        new IncidentStore(new MemoryStore(), Time.REAL, Deadline.in(Duration.ofMinutes(1)));
    table.put("spoke#since", today.minus(Duration.ofDays(daysOld)).toEpochMilli());
    SweptRegion spoke = new SweptRegion("444455556666", "eu-west-1", "spoke", null, null);
    Telemetry telemetry = new Telemetry(line -> {}, Time.REAL);

    Instant since =
        new RegionSweep(spoke, new UnreportedEvents(table, null), telemetry, today).firstRead();

    assertThat(since).isEqualTo(today.minus(Duration.ofDays(daysKept)));
    assertThat(table.read("spoke#since", Long.class)).contains(since.toEpochMilli());
  }
}
