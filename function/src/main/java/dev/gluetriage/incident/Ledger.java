package dev.gluetriage.incident;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.gluetriage.time.Deadline;
import dev.gluetriage.time.Time;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One invocation's view of the store. If the store fails, it carries on with an empty one in
 * memory: a duplicate is better than a loss.
 */
public final class Ledger {
  /** Longer than a queue keeps an event, so that a redriven one finds its record. */
  private static final Duration KEPT = Duration.ofDays(30);

  private static final int TRIES = 12;
  private static final ObjectMapper JSON =
      new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

  /** What is stored. {@code holder} has the sole right to the value until {@code until}. */
  record Document(String holder, long until, JsonNode value) {}

  /** The outcome of asking for a lease. */
  public record Lease<T>(boolean held, T value) {}

  private final Time time;
  private final Deadline deadline;
  private final String holder = UUID.randomUUID().toString();
  private final Store primary;
  private final Store spare = new MemoryStore();
  private volatile @Nullable RuntimeException failure;

  /** Leases last until the deadline, after which their holder is certainly dead. */
  public Ledger(Store store, Time time, Deadline deadline) {
    this.primary = store;
    this.time = time;
    this.deadline = deadline;
  }

  public Optional<RuntimeException> failure() {
    return Optional.ofNullable(failure);
  }

  public <T> Optional<T> read(String key, Class<T> type) {
    return guarded(
        store -> store.get(key).map(item -> JSON.convertValue(parse(item).value(), type)));
  }

  /** Changes a value. Empty if others kept changing it first. */
  public <T> Optional<T> update(String key, Class<T> type, T initial, UnaryOperator<T> change) {
    return write(
            key,
            initial,
            stored ->
                new Document(
                    stored.holder(),
                    stored.until(),
                    JSON.valueToTree(change.apply(JSON.convertValue(stored.value(), type)))))
        .map(document -> JSON.convertValue(document.value(), type));
  }

  /** Takes the sole right to a value, unless another has it or {@code needed} finds no need. */
  public <T> Lease<T> lease(String key, Class<T> type, T initial, Predicate<T> needed) {
    long now = time.now().toEpochMilli();
    long until = now + deadline.left().toMillis() + 1_000;
    Document document =
        write(
                key,
                initial,
                stored ->
                    (stored.until() > now && !stored.holder().equals(holder))
                            || !needed.test(JSON.convertValue(stored.value(), type))
                        ? stored
                        : new Document(holder, until, stored.value()))
            .orElse(null);
    if (document == null) {
      return new Lease<>(false, initial);
    }
    return new Lease<>(document.holder().equals(holder), JSON.convertValue(document.value(), type));
  }

  /** Stores the value, and gives up the lease if it is still ours. */
  public void release(String key, Object value) {
    write(
        key,
        value,
        stored ->
            stored.holder().equals(holder)
                ? new Document("", 0, JSON.valueToTree(value))
                : new Document(stored.holder(), stored.until(), JSON.valueToTree(value)));
  }

  private Optional<Document> write(String key, Object initial, UnaryOperator<Document> change) {
    return guarded(
        store -> {
          for (int tries = 0; tries < TRIES; tries++) {
            Optional<Store.Item> item = store.get(key);
            Document before =
                item.map(Ledger::parse)
                    .orElseGet(() -> new Document("", 0, JSON.valueToTree(initial)));
            String after = JSON.valueToTree(change.apply(before)).toString();
            Store.Item next = new Store.Item(UUID.randomUUID().toString(), after);
            if (item.filter(stored -> stored.json().equals(after)).isPresent()
                || store.put(
                    key, item.map(Store.Item::version).orElse(null), next, time.now().plus(KEPT))) {
              return Optional.of(parse(next));
            }
          }
          return Optional.empty();
        });
  }

  private <R> R guarded(Function<Store, R> work) {
    if (failure == null) {
      try {
        return work.apply(primary);
      } catch (RuntimeException e) {
        failure = e;
      }
    }
    return work.apply(spare);
  }

  private static Document parse(Store.Item item) {
    try {
      return JSON.readValue(item.json(), Document.class);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }
}
