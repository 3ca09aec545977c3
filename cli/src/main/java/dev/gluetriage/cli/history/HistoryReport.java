package dev.gluetriage.cli.history;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.gluetriage.cli.compare.Measure;
import dev.gluetriage.render.Alert;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What {@code history} prints: the failures by job and by kind, most money lost first. */
record HistoryReport(
    String since,
    int runs,
    int failures,
    BigDecimal usd,
    List<Rank> jobs,
    List<Rank> kinds,
    List<String> gaps) {
  /** The failures of one job, with their commonest kind, or of one kind, with its commonest job. */
  @JsonInclude(JsonInclude.Include.NON_NULL)
  record Rank(
      @Nullable String job,
      @Nullable String kind,
      int failures,
      BigDecimal dpuHours,
      BigDecimal usd,
      @Nullable String commonestKind,
      @Nullable String commonestJob,
      String latest) {
    String day() {
      return latest.substring(0, latest.indexOf('T'));
    }
  }

  static HistoryReport of(FailureHistory history, Instant since) {
    List<Alert> all = history.failures;
    return new HistoryReport(
        since.toString(),
        history.runs,
        all.size(),
        Measure.rounded(usd(all)),
        ranked(all, true),
        ranked(all, false),
        history.gaps);
  }

  boolean anyFailed() {
    return failures > 0;
  }

  private static List<Rank> ranked(List<Alert> all, boolean byJob) {
    Comparator<List<Alert>> loss = Comparator.comparingDouble(HistoryReport::usd);
    return groups(all, byJob ? HistoryReport::job : HistoryReport::kind)
        .sorted(loss.thenComparingInt(List::size).reversed())
        .map(group -> rank(group, byJob))
        .toList();
  }

  private static Rank rank(List<Alert> group, boolean byJob) {
    Alert typical =
        groups(group, byJob ? HistoryReport::kind : HistoryReport::job)
            .max(Comparator.comparingInt(List::size))
            .orElseThrow()
            .get(0);
    double dpuHours =
        group.stream().mapToDouble(any -> any.cost() == null ? 0 : any.cost().dpuHours()).sum();
    return new Rank(
        byJob ? job(typical) : null,
        byJob ? null : kind(typical),
        group.size(),
        Measure.rounded(dpuHours),
        Measure.rounded(usd(group)),
        byJob ? kind(typical) : null,
        byJob ? null : job(typical),
        Collections.max(group.stream().map(alert -> alert.event().time()).toList()).toString());
  }

  private static Stream<List<Alert>> groups(List<Alert> alerts, Function<Alert, String> key) {
    return alerts.stream()
        .collect(Collectors.groupingBy(key, TreeMap::new, Collectors.toList()))
        .values()
        .stream();
  }

  private static double usd(List<Alert> alerts) {
    return alerts.stream().mapToDouble(FailureHistory::cost).sum();
  }

  private static String job(Alert alert) {
    return alert.event().jobName();
  }

  private static String kind(Alert alert) {
    return requireNonNull(alert.finding()).kind().id();
  }
}
