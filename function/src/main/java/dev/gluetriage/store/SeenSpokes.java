package dev.gluetriage.store;

import dev.gluetriage.evidence.GlueEvent;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The accounts and Regions that have sent events. Nothing else tells which of an organization's
 * accounts have a spoke.
 *
 * @param lastDays by "account/Region", the epoch day of its latest event
 */
public record SeenSpokes(Map<String, Long> lastDays) {
  public static final SeenSpokes NONE = new SeenSpokes(Map.of());
  private static final int FORGOTTEN_AFTER_DAYS = 35;

  /** One account in one Region. */
  public record Spoke(String account, String region) {}

  /** It changes once a day at most for each, so that most events cost no write. */
  public SeenSpokes with(GlueEvent event, Instant now) {
    long today = LocalDate.ofInstant(now, ZoneOffset.UTC).toEpochDay();
    Map<String, Long> days = new TreeMap<>(lastDays);
    days.put(event.account() + "/" + event.region(), today);
    days.values().removeIf(day -> today - day > FORGOTTEN_AFTER_DAYS);
    return new SeenSpokes(days);
  }

  public List<Spoke> spokes() {
    return lastDays.keySet().stream()
        .map(key -> key.split("/", 2))
        .map(parts -> new Spoke(parts[0], parts[1]))
        .toList();
  }
}
