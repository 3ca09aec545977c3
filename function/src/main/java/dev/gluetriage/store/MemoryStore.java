package dev.gluetriage.store;

import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A store that lasts as long as the process. */
public final class MemoryStore implements DocumentStore {
  private final Map<String, Item> items = new HashMap<>();

  @Override
  public synchronized Optional<Item> get(String key) {
    return Optional.ofNullable(items.get(key));
  }

  @Override
  public synchronized boolean put(
      String key, @Nullable String expected, Item item, Instant expires) {
    boolean unchanged = Objects.equals(get(key).map(Item::version).orElse(null), expected);
    if (unchanged) {
      items.put(key, item);
    }
    return unchanged;
  }
}
