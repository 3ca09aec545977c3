package dev.gluetriage.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.support.Deadline;
import dev.gluetriage.support.Time;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class IncidentStoreTest {
  private final MemoryStore table = new MemoryStore();

  @Test
  void aHolderWhoseLeaseWasTakenOverWritesNothing() {
    IncidentStore slow = at(0);
    IncidentStore next = at(60);
    assertThat(slow.lease("job", String.class, "first", any -> true).held()).isTrue();
    assertThat(next.lease("job", String.class, "first", any -> true).held()).isTrue();

    next.release("job", "newer");
    slow.release("job", "stale");

    assertThat(next.read("job", String.class)).hasValue("newer");
  }

  @Test
  void aChangeAppliesToWhatAnotherWroteSinceItWasRead() {
    IncidentStore ours = at(0);
    assertThat(ours.read("count", Integer.class)).isEmpty();
    at(0).put("count", 5);

    assertThat(ours.update("count", Integer.class, 0, count -> count + 1)).hasValue(6);
    at(0).put("count", 10);
    assertThat(ours.update("count", Integer.class, 0, count -> count + 1)).hasValue(11);
  }

  @Test
  void aChangeThatSeemsNeedlessIsCheckedAgainstTheTable() {
    IncidentStore ours = at(0);
    ours.put("state", "open");
    at(0).put("state", "closed");

    ours.put("state", "open");

    assertThat(at(0).read("state", String.class)).hasValue("open");
  }

  private IncidentStore at(long second) {
    Time stopped =
        new Time() {
          @Override
          public Instant now() {
            return Instant.ofEpochSecond(second);
          }

          @Override
          public void pause(Duration length) {}
        };
    return new IncidentStore(table, stopped, Deadline.in(Duration.ofSeconds(5)));
  }
}
