package dev.gluetriage.fleet;

import dev.gluetriage.incident.JobId;
import dev.gluetriage.support.Words;
import java.util.stream.Stream;

/**
 * Advice for a job that has no fault. It is never a reason to send the report.
 *
 * @param usd what Flex would save, or else what the job costs
 */
public record Hint(JobId job, double usd, Topic topic) implements Item {
  /** Flex, or what is not measured. */
  public enum Topic {
    FLEX,
    NO_EVENT_LOG,
    NO_METRICS
  }

  static Stream<Hint> of(JobUsage usage, long today, boolean growing) {
    Day month = usage.month(today);
    Setup setup = usage.setup();
    Stream.Builder<Hint> hints = Stream.builder();
    double saving = Day.rounded(month.usd() * setup.flexSaving());
    boolean priced = usage.age(today) >= JobUsage.MONTH && saving >= Report.LEAST_USD;
    if (priced && !growing && Oversized.hasRoom(usage)) {
      hints.add(new Hint(usage.job(), saving, Topic.FLEX));
    }
    if (setup.fixedSize() && !Oversized.isMeasured(usage, today)) {
      hints.add(new Hint(usage.job(), month.usd(), Topic.NO_EVENT_LOG));
    }
    if (setup.workers() > 0 && (month.peaks().driverHeap() == 0 || month.peaks().disk() == 0)) {
      hints.add(new Hint(usage.job(), month.usd(), Topic.NO_METRICS));
    }
    return hints.build();
  }

  @Override
  public String text() {
    return Words.of("fleet.hint.job." + Words.id(topic), "usd", Item.dollars(usd));
  }
}
