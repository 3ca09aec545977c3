package dev.gluetriage.incident;

import dev.gluetriage.support.Clip;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * One job's alerts at one destination that still await a recovery. Each keeps its address, so that
 * the recovery follows it whatever has become of its route.
 */
public record OpenAlerts(List<Entry> entries) {
  public static final OpenAlerts NONE = new OpenAlerts(List.of());

  private static final int KEPT = 100;

  /** A secret's name or a topic, and what else the destination needs. Never a key or a webhook. */
  public record Address(String name, String option) {
    public String id() {
      return Fingerprint.hash(name, option);
    }
  }

  /**
   * The failures of one sort, with one input.
   *
   * @param key the same for all of them, and known without the table
   * @param input as {@link LatestSuccesses} knows it
   * @param started the start of the latest, in epoch milliseconds
   */
  public record Entry(
      Address address, String key, String input, long started, String state, String headline) {
    public static Entry of(RenderedAlert alert, Address address) {
      String input = LatestSuccesses.inputOf(alert);
      return new Entry(
          address,
          keyOf(alert),
          input,
          alert.started(),
          alert.state(),
          Clip.to(200, alert.headline()));
    }

    private Entry startedNoEarlierThan(long time) {
      return new Entry(address, key, input, Math.max(started, time), state, headline);
    }
  }

  public static String tableKey(String jobKey, String destination) {
    return "open#" + destination + "#" + jobKey;
  }

  /** A stuck run that then fails is news, even to someone who has acknowledged the first page. */
  public static String keyOf(RenderedAlert alert) {
    return String.join(
        "/",
        "glue-triage",
        Fingerprint.hash(alert.jobKey()),
        IncidentType.of(alert.state()).name().toLowerCase(Locale.ROOT),
        LatestSuccesses.inputOf(alert));
  }

  /** Two addresses may lead to one service, so the entries of one key all end together. */
  public OpenAlerts with(Entry added) {
    List<Entry> all = new ArrayList<>();
    long latest = added.started();
    for (Entry old : entries) {
      boolean alike = old.key().equals(added.key());
      latest = alike ? Math.max(latest, old.started()) : latest;
      if (!alike || !old.address().equals(added.address())) {
        all.add(alike ? old.startedNoEarlierThan(added.started()) : old);
      }
    }
    all.add(added.startedNoEarlierThan(latest));
    return new OpenAlerts(all.subList(Math.max(0, all.size() - KEPT), all.size()));
  }

  public List<Entry> endedBy(LatestSuccesses successes) {
    return entries.stream().filter(successes::end).toList();
  }

  public OpenAlerts without(List<Entry> ended) {
    return new OpenAlerts(entries.stream().filter(entry -> !ended.contains(entry)).toList());
  }
}
