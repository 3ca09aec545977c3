package dev.gluetriage.cause;

import dev.gluetriage.activity.PlanNode;
import dev.gluetriage.support.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What a hot partition's number tells of its key. Spark places a key by Murmur3 with seed 42. */
final class HotKey {
  private static final int SEED = 42;

  /** With fewer partitions, a placeholder would too often land on the hot one by chance. */
  private static final int FEWEST_PARTITIONS = 20;

  // Common placeholders, each with what Spark's hash() gives for it.
  private static final List<Map.Entry<String, Integer>> INTS =
      List.of(Map.entry("0", 933211791), Map.entry("-1", -1604776387));
  private static final List<Map.Entry<String, Integer>> LONGS =
      List.of(Map.entry("0", -1670924195), Map.entry("-1", -939490007));
  private static final List<Map.Entry<String, Integer>> TEXTS =
      List.of(
          Map.entry("\"\"", 142593372),
          Map.entry("\"unknown\"", 677635436),
          Map.entry("\"UNKNOWN\"", 338265900),
          Map.entry("\"N/A\"", 1351392931),
          Map.entry("\"00000000-0000-0000-0000-000000000000\"", -2041702761));

  private HotKey() {}

  /**
   * A sentence, or empty.
   *
   * @param canBeNull false where Spark drops null keys before the shuffle
   */
  static String of(int partition, PlanNode.Column key, int partitions, boolean canBeNull) {
    List<String> fitting = new ArrayList<>();
    if (canBeNull && SEED % partitions == partition) {
      fitting.add("null");
    }
    List<Map.Entry<String, Integer>> placeholders =
        key.isInteger() ? key.isLong() ? LONGS : INTS : TEXTS;
    placeholders.stream()
        .filter(value -> Math.floorMod(value.getValue(), partitions) == partition)
        .forEach(value -> fitting.add(value.getKey()));
    return fitting.isEmpty() || partitions < FEWEST_PARTITIONS
        ? ""
        : Words.of("culprit.skew.may-be", "values", String.join(" or ", fitting));
  }
}
