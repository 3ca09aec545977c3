package dev.gluetriage.evidence;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.support.BadInputException;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * How many rows a job's successes wrote. A run whose rows could not be counted is left out. Times
 * are epoch milliseconds.
 *
 * @param since when the first counted run ended
 * @param latest oldest first
 * @param empty the latest runs that wrote none, however long ago
 */
public record RowHistory(long since, List<Count> latest, List<Count> empty) {
  public static final RowHistory NONE = new RowHistory(0, List.of(), List.of());

  private static final int KEPT = 15;
  private static final int FEWEST_RUNS = 7;

  /** A job that writes a handful of rows will write none by chance. */
  private static final int FEWEST_ROWS = 10;

  /** Long enough to have seen a job's nights and its weekend. */
  private static final long WATCHED = Duration.ofDays(7).toMillis();

  /** Long enough to remember a job that is empty once a month. */
  private static final long REMEMBERED = Duration.ofDays(35).toMillis();

  public record Count(String runId, long ended, long rows) {}

  /** Counting a run twice changes nothing. */
  public RowHistory with(GlueEvent run, long rows) {
    Count count = new Count(run.runId(), run.time().toEpochMilli(), rows);
    return new RowHistory(
        latest.isEmpty() ? count.ended() : Math.min(since, count.ended()),
        plus(latest, count),
        rows == 0 ? plus(empty, count) : empty);
  }

  /** The rows of the runs before this one, oldest first; none unless the job always writes some. */
  public List<Long> steadyBefore(GlueEvent run) {
    long end = run.time().toEpochMilli();
    Predicate<Count> earlier = count -> count.ended() <= end && !count.runId().equals(run.runId());
    List<Long> rows = latest.stream().filter(earlier).map(Count::rows).toList();
    boolean steady =
        rows.size() >= FEWEST_RUNS
            && end - since >= WATCHED
            && rows.stream().allMatch(written -> written >= FEWEST_ROWS)
            && empty.stream().filter(earlier).noneMatch(count -> end - count.ended() < REMEMBERED);
    // The last place is the run's own, so that its event gives the same answer if it comes again.
    return steady ? rows.subList(Math.max(0, rows.size() - (KEPT - 1)), rows.size()) : List.of();
  }

  private static List<Count> plus(List<Count> counts, Count count) {
    List<Count> all =
        Stream.concat(
                counts.stream().filter(other -> !other.runId().equals(count.runId())),
                Stream.of(count))
            .sorted(Comparator.comparingLong(Count::ended).thenComparing(Count::runId))
            .toList();
    return all.subList(Math.max(0, all.size() - KEPT), all.size());
  }

  /** Takes what a recording holds. */
  public static RowHistory from(JsonNode json) {
    return new RowHistory(number(json, "since"), counts(json, "latest"), counts(json, "empty"));
  }

  private static List<Count> counts(JsonNode json, String field) {
    return json.path(field)
        .valueStream()
        .map(
            run -> new Count(run.path("runId").asText(), number(run, "ended"), number(run, "rows")))
        .toList();
  }

  private static long number(JsonNode json, String field) {
    if (!json.path(field).isIntegralNumber()) {
      throw new BadInputException("\"" + field + "\" must be a whole number");
    }
    return json.path(field).asLong();
  }
}
