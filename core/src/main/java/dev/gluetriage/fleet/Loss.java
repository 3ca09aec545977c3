package dev.gluetriage.fleet;

import dev.gluetriage.incident.JobId;
import dev.gluetriage.support.Words;
import java.util.List;
import java.util.Optional;

/** A job that keeps paying for runs that fail, whether or not a retry then succeeds. */
public record Loss(JobId job, double usd, int failures, int runs) implements Item {
  private static final int FEWEST_DAYS = 3;
  private static final double LEAST_SHARE = 0.1;

  /** One bad day has had its alerts, so the worst day does not count towards naming the job. */
  static Optional<Loss> of(JobUsage usage, long today) {
    Day month = usage.month(today);
    List<Day> bad = usage.since(month.day()).filter(day -> day.failures() > 0).toList();
    double worst = bad.stream().mapToDouble(Day::lostUsd).max().orElse(0);
    boolean habit =
        bad.size() >= FEWEST_DAYS
            && month.lostUsd() - worst >= LEAST_SHARE * (month.usd() + month.lostUsd())
            && usage.total(today - Report.RECENT_DAYS).failures() > 0;
    int runs = month.failures() + month.successes();
    return habit
        ? Optional.of(new Loss(usage.job(), month.lostUsd(), month.failures(), runs))
        : Optional.empty();
  }

  @Override
  public String text() {
    return Words.of("fleet.loss", "failures", failures, "runs", runs, "usd", Item.dollars(usd));
  }
}
