package dev.gluetriage.cause;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.activity.PlanNode;
import org.junit.jupiter.api.Test;

class HotKeyTest {
  private static final PlanNode.Column TEXT = new PlanNode.Column("shop", 1, false, false);
  private static final PlanNode.Column NUMBER = new PlanNode.Column("shop", 1, true, true);

  /** The figures are those of Spark's own hash(), which this many partitions leave whole. */
  @Test
  void placeholdersArePlacedAsSparkDoes() {
    int many = Integer.MAX_VALUE;
    assertThat(HotKey.of(933211791, new PlanNode.Column("shop", 1, false, true), many, false))
        .endsWith("may be 0.");
    assertThat(HotKey.of(many - 1670924195, NUMBER, many, false)).endsWith("may be 0.");
    assertThat(HotKey.of(142593372, TEXT, many, false)).endsWith("may be \"\".");
    assertThat(HotKey.of(142593373, TEXT, many, false)).isEmpty();
  }

  @Test
  void thePartitionsNumberShowsWhetherItMayBeNull() {
    assertThat(HotKey.of(42, TEXT, 200, true)).isEqualTo("The most common value may be null.");
    assertThat(HotKey.of(43, TEXT, 200, true)).isEmpty();
    assertThat(HotKey.of(42, TEXT, 200, false)).isEmpty();
    assertThat(HotKey.of(5, NUMBER, 200, false)).isEqualTo("The most common value may be 0.");
  }

  @Test
  void amongFewPartitionsAFitIsChance() {
    assertThat(HotKey.of(2, TEXT, 4, true)).isEmpty();
  }
}
