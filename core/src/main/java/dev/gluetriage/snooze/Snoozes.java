package dev.gluetriage.snooze;

import dev.gluetriage.incident.JobId;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The jobs that someone has silenced for a while. They share one item, so that an alert costs one
 * read however many patterns there are. One that has ended stays a week, to show what it held back.
 */
public record Snoozes(List<Snooze> all) {
  public static final Snoozes NONE = new Snoozes(List.of());

  /** A snooze is listed for a week after it ends. Both must fit in an item's 30-day lifetime. */
  public static final Duration LONGEST = Duration.ofDays(14);

  /** The most active snoozes that are allowed, and also the most ended ones that are kept. */
  public static final int MOST = 100;

  private static final Duration REMEMBERED = Duration.ofDays(7);

  /** Of those that silence this job, the one that ends last. */
  public Optional<Snooze> covering(JobId job, Instant now) {
    return lasting(now).stream()
        .filter(snooze -> snooze.target().fits(job))
        .max(Comparator.comparingLong(Snooze::until));
  }

  public List<Snooze> lasting(Instant now) {
    return all.stream().filter(snooze -> snooze.lastsAt(now)).toList();
  }

  /** Latest first. */
  public List<Snooze> ended(Instant now) {
    return all.stream()
        .filter(snooze -> !snooze.lastsAt(now) && snooze.lastsAt(now.minus(REMEMBERED)))
        .sorted(Comparator.comparingLong(Snooze::until).reversed())
        .limit(MOST)
        .toList();
  }

  /**
   * It takes the place of the same person's snooze of the same jobs, and never of another's. If
   * there is no room, nothing changes.
   */
  public Snoozes with(Snooze added, Instant now) {
    Predicate<Snooze> replaced =
        old -> old.target().equals(added.target()) && old.by().equals(added.by());
    Snooze earlier = lasting(now).stream().filter(replaced).findFirst().orElse(added);
    List<Snooze> others = lasting(now).stream().filter(replaced.negate()).toList();
    String reason = added.reason().isEmpty() ? earlier.reason() : added.reason();
    Snooze ours =
        new Snooze(added.target(), earlier.from(), added.until(), added.by(), reason, null);
    return others.size() >= MOST
        ? this
        : new Snoozes(Stream.of(ended(now), others, List.of(ours)).flatMap(List::stream).toList());
  }

  public Snoozes lifting(Predicate<Snooze> which, String by, Instant now) {
    return new Snoozes(
        all.stream()
            .map(old -> old.lastsAt(now) && which.test(old) ? old.lifted(by, now) : old)
            .toList());
  }
}
