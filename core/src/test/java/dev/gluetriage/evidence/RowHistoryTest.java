package dev.gluetriage.evidence;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Which runs with no rows are unusual for their job. */
class RowHistoryTest {
  private static final int DAY = 1_440;

  @Test
  void aSteadyJobIsReportedAtItsFirstEmptyRunAlone() {
    assertThat(reported(DAY, 30, run -> run < 20 ? 500 : 0)).containsExactly(20);
    assertThat(reported(5, 3_000, run -> run < 2_500 ? 500 : 0)).containsExactly(2_500);
  }

  @Test
  void tooFewRunsOrTooShortATimeIsNoHabit() {
    assertThat(reported(2 * DAY, 7, run -> run < 6 ? 500 : 0)).isEmpty();
    assertThat(reported(2 * DAY, 8, run -> run < 7 ? 500 : 0)).containsExactly(7);
    assertThat(reported(60, 160, run -> run < 150 ? 500 : 0)).isEmpty();
  }

  @Test
  void aJobThatIsEmptyAtNightAtWeekendsOrMonthlyIsSilent() {
    assertThat(reported(60, 2_000, run -> run % 24 >= 20 ? 0 : 500)).isEmpty();
    assertThat(reported(DAY, 365, run -> run % 7 >= 5 ? 0 : 500)).isEmpty();
    assertThat(reported(DAY, 365, run -> run % 31 == 3 ? 0 : 500)).isEmpty();
  }

  @Test
  void aJobThatWritesAHandfulIsSilent() {
    assertThat(reported(DAY, 30, run -> run < 20 ? 1 + run % 12 : 0)).isEmpty();
  }

  @Test
  void ofJobsThatAreEmptyOneDayInThreeFewAreEverReported() {
    Random random = new Random(17);
    int warnings =
        IntStream.range(0, 100)
            .map(job -> reported(DAY, 365, run -> random.nextInt(3) == 0 ? 0 : 500).size())
            .sum();

    // Only those that begin with a full week: (2/3)^7 is 6%.
    assertThat(warnings).isLessThan(12);
  }

  @Test
  void anEventThatComesAgainGetsTheSameAnswer() {
    RowHistory history = RowHistory.NONE;
    for (int run = 0; run < 20; run++) {
      history = history.with(event(DAY, run), 100 + run);
    }
    GlueEvent empty = event(DAY, 20);

    assertThat(history.with(empty, 0).with(empty, 0).steadyBefore(empty))
        .hasSize(14)
        .isEqualTo(history.steadyBefore(empty));
  }

  private static List<Integer> reported(int minutesApart, int runs, IntUnaryOperator rows) {
    List<Integer> reported = new ArrayList<>();
    RowHistory history = RowHistory.NONE;
    for (int run = 0; run < runs; run++) {
      int written = rows.applyAsInt(run);
      history = history.with(event(minutesApart, run), written);
      if (written == 0 && !history.steadyBefore(event(minutesApart, run)).isEmpty()) {
        reported.add(run);
      }
    }
    return reported;
  }

  private static GlueEvent event(int minutesApart, int run) {
    Instant end = Instant.parse("2026-01-05T00:00:00Z").plusSeconds(60L * minutesApart * run);
    return new GlueEvent("111122223333", "us-east-1", end, "orders", "jr_" + run, "SUCCEEDED", "");
  }
}
