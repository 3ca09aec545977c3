package dev.gluetriage.cause;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.activity.PlanNode;
import org.junit.jupiter.api.Test;

class HotKeyTest {
  private static final PlanNode.Column TEXT = new PlanNode.Column("shop", 1, false, false);
  private static final PlanNode.Column NUMBER = new PlanNode.Column("shop", 1, true, true);

  /** The figures are those of Spark's own hash(). */
  @Test
  void keysAreHashedAsSparkDoes() {
    assertThat(HotKey.hashInt(0)).isEqualTo(933211791);
    assertThat(HotKey.hashLong(0)).isEqualTo(-1670924195);
    assertThat(HotKey.hashText("")).isEqualTo(142593372);
    assertThat(HotKey.hashText("Spark")).isEqualTo(228093765);
  }

  @Test
  void thePartitionsNumberRulesANullInOrOut() {
    assertThat(HotKey.of(42, TEXT, 200, true))
        .isEqualTo("It may be null, which goes to that partition.");
    assertThat(HotKey.of(43, TEXT, 200, true))
        .isEqualTo("It is not null, which goes to another partition.");
    assertThat(HotKey.of(42, TEXT, 200, false)).isEmpty();
    assertThat(HotKey.of(5, NUMBER, 200, false))
        .isEqualTo("It may be 0, which goes to that partition.");
  }

  @Test
  void amongFewPartitionsAFitIsChance() {
    assertThat(HotKey.of(2, TEXT, 4, true)).isEmpty();
  }
}
