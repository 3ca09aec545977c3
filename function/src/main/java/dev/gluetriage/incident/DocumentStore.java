package dev.gluetriage.incident;

import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Versioned JSON documents by key, which expire. */
public interface DocumentStore {
  record Item(String version, String json) {}

  Optional<Item> get(String key);

  /**
   * Writes the item if the stored version is still the expected one.
   *
   * @param expected null if there must be no item yet
   */
  boolean put(String key, @Nullable String expected, Item item, Instant expires);
}
