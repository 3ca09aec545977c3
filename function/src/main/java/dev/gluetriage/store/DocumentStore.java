package dev.gluetriage.store;

import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Versioned JSON documents by key, which expire. */
public interface DocumentStore {
  record Item(String version, String json) {}

  Optional<Item> get(String key);

  /** By key, the items that {@link Keys#isListed} names. It may lag a moment behind the writes. */
  default Map<String, Item> listed() {
    throw new UnsupportedOperationException("this store keeps no list");
  }

  /**
   * Writes the item if the stored version is still the expected one.
   *
   * @param expected null if there must be no item yet
   */
  boolean put(String key, @Nullable String expected, Item item, Instant expires);
}
