package dev.gluetriage.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.fleet.Item;
import dev.gluetriage.store.Attempt.Step;
import dev.gluetriage.support.Deadline;
import dev.gluetriage.support.Time;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class AttemptTest {
  private final MemoryStore table = new MemoryStore();

  @Test
  void aTryThatEndsInAnErrorCountsAsACrashUntilOneFinishes() {
    try (Attempt thrown = attempt(table)) {
      assertThat(thrown.mayStart()).isTrue();
      thrown.enter(Step.RENDERING);
    }

    assertThat(crashesSeenByAWholeTry(table)).hasValue(List.of(Step.RENDERING));
    assertThat(crashesSeenByAWholeTry(table)).hasValue(List.of());
  }

  @Test
  void aNoteWhoseReplyWasLostIsNoCrash() {
    DocumentStore losingReplies =
        new DocumentStore() {
          @Override
          public Optional<Item> get(String key) {
            return table.get(key);
          }

          @Override
          public Map<String, Item> listed() {
            return table.listed();
          }

          @Override
          public boolean put(String key, String expected, Item item, Instant expires) {
            table.put(key, expected, item, expires);
            throw new IllegalStateException("no reply");
          }
        };

    assertThat(crashesSeenByAWholeTry(losingReplies)).isEmpty();
    assertThat(crashesSeenByAWholeTry(table)).hasValue(List.of());
  }

  private static Optional<List<Step>> crashesSeenByAWholeTry(DocumentStore store) {
    try (Attempt attempt = attempt(store)) {
      assertThat(attempt.mayStart()).isTrue();
      attempt.finish();
      return attempt.crashes();
    }
  }

  /** Its lease is over at once. */
  private static Attempt attempt(DocumentStore store) {
    return new Attempt(store, "try", Time.REAL, Deadline.in(Duration.ZERO));
  }
}
