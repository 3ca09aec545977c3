package dev.gluetriage.incident;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.gluetriage.support.Deadline;
import dev.gluetriage.support.Json;
import dev.gluetriage.support.Time;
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
public final class IncidentStore {
  /** Longer than a queue keeps an event, so that a redriven one finds its record. */
  private static final Duration KEPT = Duration.ofDays(30);

  private static final int TRIES = 12;

  /** What is stored. {@code holder} has the sole right to the value until {@code until}. */
  private record Document(String holder, long until, JsonNode value) {
    String toJson() {
      return JsonNodeFactory.instance
          .objectNode()
          .put("holder", holder)
          .put("until", until)
          .set("value", value)
          .toString();
    }
  }

  /** The outcome of asking for a lease. */
  public record Lease<T>(boolean held, T value) {}

  private final Time time;
  private final Deadline deadline;
  private final String holder = UUID.randomUUID().toString();
  private final DocumentStore primary;
  private final DocumentStore spare = new MemoryStore();
  private volatile @Nullable RuntimeException failure;

  /** Leases last until the deadline, after which their holder is certainly dead. */
  public IncidentStore(DocumentStore store, Time time, Deadline deadline) {
    this.primary = store;
    this.time = time;
    this.deadline = deadline;
  }

  public Optional<RuntimeException> failure() {
    return Optional.ofNullable(failure);
  }

  public <T> Optional<T> read(String key, Class<T> type) {
    return guarded(
        store -> store.get(key).map(item -> Json.MAPPER.convertValue(parse(item).value(), type)));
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
                    Json.MAPPER.valueToTree(
                        change.apply(Json.MAPPER.convertValue(stored.value(), type)))))
        .map(document -> Json.MAPPER.convertValue(document.value(), type));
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
                            || !needed.test(Json.MAPPER.convertValue(stored.value(), type))
                        ? stored
                        : new Document(holder, until, stored.value()))
            .orElse(null);
    if (document == null) {
      return new Lease<>(false, initial);
    }
    return new Lease<>(
        document.holder().equals(holder), Json.MAPPER.convertValue(document.value(), type));
  }

  /** Stores the value, and gives up the lease if it is still ours. */
  public void release(String key, Object value) {
    write(
        key,
        value,
        stored ->
            stored.holder().equals(holder)
                ? new Document("", 0, Json.MAPPER.valueToTree(value))
                : new Document(stored.holder(), stored.until(), Json.MAPPER.valueToTree(value)));
  }

  private Optional<Document> write(String key, Object initial, UnaryOperator<Document> change) {

    return guarded(
        store -> {
          for (int tries = 0; tries < TRIES; tries++) {
            Optional<DocumentStore.Item> item = store.get(key);
            Document before =
                item.map(IncidentStore::parse)
                    .orElseGet(() -> new Document("", 0, Json.MAPPER.valueToTree(initial)));
            Document after = change.apply(before);
            DocumentStore.Item next =
                new DocumentStore.Item(UUID.randomUUID().toString(), after.toJson());
            if (item.filter(stored -> stored.json().equals(next.json())).isPresent()
                || store.put(
                    key,
                    item.map(DocumentStore.Item::version).orElse(null),
                    next,
                    time.now().plus(KEPT))) {
              return Optional.of(after);
            }
          }
          return Optional.empty();
        });
  }

  private <R> R guarded(Function<DocumentStore, R> work) {
    if (failure == null) {
      try {
        return work.apply(primary);
      } catch (RuntimeException e) {
        failure = e;
      }
    }
    return work.apply(spare);
  }

  private static Document parse(DocumentStore.Item item) {
    try {
      JsonNode json = Json.MAPPER.readTree(item.json());
      return new Document(
          json.path("holder").asText(), json.path("until").asLong(), json.path("value"));
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }
}
