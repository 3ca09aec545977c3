package dev.gluetriage.store;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.incident.JobId;
import dev.gluetriage.snooze.Snoozes;
import dev.gluetriage.support.Deadline;
import dev.gluetriage.support.Json;
import dev.gluetriage.support.Time;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One invocation's use of the table. If that fails it goes on in memory, and may repeat. */
public final class IncidentStore {
  /** Longer than a queue keeps an event, so that a redriven one finds its record. */
  private static final Duration KEPT = Duration.ofDays(30);

  /** A job that runs once a year stays broken for as long. */
  private static final Duration STATUS_KEPT = Duration.ofDays(400);

  private static final int TRIES = 13;

  /** What is stored. {@code holder} has the sole right to the value until {@code until}. */
  private record Document(String holder, long until, JsonNode value) {
    <T> T as(Class<T> type) {
      return Json.MAPPER.convertValue(Migration.completed(value, type), type);
    }

    Document with(Object newValue) {
      return new Document(holder, until, Json.MAPPER.valueToTree(newValue));
    }
  }

  private static final DocumentStore.Item ABSENT = new DocumentStore.Item("", "");
  private static final Document UNHELD = new Document("", 0, NullNode.getInstance());

  /** The outcome of asking for a lease. */
  public record Lease<T>(boolean held, T value) {}

  private final Time time;
  private final Deadline deadline;
  private final String holder = UUID.randomUUID().toString();
  private final DocumentStore primary;
  private final DocumentStore spare = new MemoryStore();
  private volatile @Nullable RuntimeException failure;

  /** Each item as this invocation last read or wrote it, so that a write need not read it again. */
  private final Map<String, DocumentStore.Item> lastSeen = new ConcurrentHashMap<>();

  /** Leases last until the deadline, after which their holder is certainly dead. */
  public IncidentStore(DocumentStore store, Time time, Deadline deadline) {
    this.primary = store;
    this.time = time;
    this.deadline = deadline;
  }

  public Optional<RuntimeException> failure() {
    return Optional.ofNullable(failure);
  }

  public JobStatuses statuses() {
    return new JobStatuses(this);
  }

  /** None if the table cannot be read. */
  public Snoozes snoozes() {
    return read(Keys.SNOOZES, Snoozes.class).orElse(Snoozes.NONE);
  }

  public boolean isSnoozed(GlueEvent event) {
    return snoozes().covering(JobId.of(event), now()).isPresent();
  }

  public UsageStore usage() {
    return new UsageStore(primary);
  }

  public SuccessStore successes() {
    return new SuccessStore(primary);
  }

  /** Its lease lasts until this deadline. */
  public Attempt attempt(String alertId, Deadline lease) {
    return new Attempt(primary, Keys.attempt(alertId), time, lease);
  }

  public <T> Optional<T> read(String key, Class<T> type) {
    return guarded(store -> get(store, key).map(item -> parse(item).as(type)));
  }

  /** Whether someone has the value's lease, or {@code needed} finds a need to take it. */
  public <T> boolean isHeldOrNeeded(String key, Class<T> type, Predicate<T> needed) {
    return guarded(store -> get(store, key))
        .map(IncidentStore::parse)
        .filter(
            stored -> stored.until() > time.now().toEpochMilli() || needed.test(stored.as(type)))
        .isPresent();
  }

  /** By key. It throws if the table fails, since no list is better than a short one. */
  <T> Map<String, T> listed(Class<T> type) {
    return primary.listed().entrySet().stream()
        .collect(Collectors.toMap(Map.Entry::getKey, item -> parse(item.getValue()).as(type)));
  }

  Instant now() {
    return time.now();
  }

  /** Changes a value. Empty if others kept changing it first. */
  public <T> Optional<T> update(String key, Class<T> type, T initial, UnaryOperator<T> change) {
    return write(key, initial, stored -> stored.with(change.apply(stored.as(type))))
        .map(document -> document.as(type));
  }

  /** Takes the sole right to a value, unless another has it or {@code needed} finds no need. */
  public <T> Lease<T> lease(String key, Class<T> type, T initial, Predicate<T> needed) {
    long now = time.now().toEpochMilli();
    long until = now + deadline.left().toMillis() + 1_000;
    Predicate<Document> free = stored -> stored.until() <= now || stored.holder().equals(holder);
    UnaryOperator<Document> take =
        stored ->
            free.test(stored) && needed.test(stored.as(type))
                ? new Document(holder, until, stored.value())
                : stored;
    return write(key, initial, take)
        .map(document -> new Lease<>(document.holder().equals(holder), document.as(type)))
        .orElse(new Lease<>(false, initial));
  }

  /**
   * Stores the value and gives up the lease. If another has taken that over, the value is stale.
   */
  public void release(String key, Object value) {
    write(key, value, stored -> stored.holder().equals(holder) ? UNHELD.with(value) : stored);
  }

  /** Stores a value that no one leases. */
  public void put(String key, Object value) {
    write(key, value, stored -> stored.with(value));
  }

  private Optional<Document> write(String key, Object initial, UnaryOperator<Document> change) {

    for (int tries = 0; tries < TRIES; tries++) {
      Optional<Document> written = guarded(store -> tryWrite(store, key, initial, change));
      if (written.isPresent()) {
        return written;
      }
    }
    return Optional.empty();
  }

  /** Empty if another invocation wrote first, or may have. */
  private Optional<Document> tryWrite(
      DocumentStore store, String key, Object initial, UnaryOperator<Document> change) {
    DocumentStore.Item remembered = lastSeen.remove(key);
    DocumentStore.Item old =
        remembered == null
            ? store.get(key).orElse(null)
            : remembered.equals(ABSENT) ? null : remembered;
    Document after = change.apply(old == null ? UNHELD.with(initial) : parse(old));
    DocumentStore.Item next =
        new DocumentStore.Item(UUID.randomUUID().toString(), Json.text(after));
    if (old != null && old.json().equals(next.json())) {
      // With no write, no condition shows that what was remembered is still there.
      return Optional.of(after).filter(unused -> remembered == null);
    }
    Instant expires = time.now().plus(Keys.isListed(key) ? STATUS_KEPT : KEPT);
    if (!store.put(key, old == null ? null : old.version(), next, expires)) {
      return Optional.empty();
    }
    lastSeen.put(key, next);
    return Optional.of(after);
  }

  private Optional<DocumentStore.Item> get(DocumentStore store, String key) {
    Optional<DocumentStore.Item> item = store.get(key);
    lastSeen.put(key, item.orElse(ABSENT));
    return item;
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
    return Json.MAPPER.convertValue(Json.object(item.json()), Document.class);
  }
}
