package dev.gluetriage.cause;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gluetriage.activity.PlanNode;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/** What a hot partition's number tells of its key. Spark places a key by Murmur3 with seed 42. */
final class HotKey {
  private static final int SEED = 42;

  /** With fewer partitions, a placeholder would too often land on the hot one by chance. */
  private static final int FEWEST_PARTITIONS = 20;

  private static final List<Long> NUMBERS = List.of(0L, -1L);
  private static final List<String> TEXTS =
      List.of("", "unknown", "UNKNOWN", "N/A", "00000000-0000-0000-0000-000000000000");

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
    if (key.isInteger()) {
      NUMBERS.stream()
          .filter(
              number ->
                  place(key.isLong() ? hashLong(number) : hashInt(number.intValue()), partitions)
                      == partition)
          .forEach(number -> fitting.add(number.toString()));
    } else {
      TEXTS.stream()
          .filter(text -> place(hashText(text), partitions) == partition)
          .forEach(text -> fitting.add('"' + text + '"'));
    }
    if (fitting.isEmpty()) {
      return canBeNull ? "It is not null, which goes to another partition." : "";
    }
    return partitions < FEWEST_PARTITIONS
        ? ""
        : "It may be " + String.join(" or ", fitting) + ", which goes to that partition.";
  }

  static int place(int hash, int partitions) {
    return Math.floorMod(hash, partitions);
  }

  static int hashInt(int value) {
    return finish(mix(SEED, value), 4);
  }

  static int hashLong(long value) {
    return finish(mix(mix(SEED, (int) value), (int) (value >>> 32)), 8);
  }

  /** Spark mixes each byte of the tail by itself, which no library's Murmur3 does. */
  static int hashText(String text) {
    ByteBuffer bytes = ByteBuffer.wrap(text.getBytes(UTF_8)).order(ByteOrder.LITTLE_ENDIAN);
    int hash = SEED;
    while (bytes.hasRemaining()) {
      hash =
          mix(
              hash,
              bytes.remaining() >= 4 && bytes.position() % 4 == 0 ? bytes.getInt() : bytes.get());
    }
    return finish(hash, bytes.limit());
  }

  private static int mix(int hash, int word) {
    return Integer.rotateLeft(hash ^ (Integer.rotateLeft(word * 0xcc9e2d51, 15) * 0x1b873593), 13)
            * 5
        + 0xe6546b64;
  }

  private static int finish(int mixed, int length) {
    int hash = mixed ^ length;
    hash = (hash ^ (hash >>> 16)) * 0x85ebca6b;
    hash = (hash ^ (hash >>> 13)) * 0xc2b2ae35;
    return hash ^ (hash >>> 16);
  }
}
