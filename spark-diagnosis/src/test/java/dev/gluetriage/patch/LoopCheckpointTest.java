package dev.gluetriage.patch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.script.Operation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LoopCheckpointTest {
  static final Patching LOOP =
      new Patching(
          Operation.READ,
          (read, flow) ->
              LoopCheckpoint.find(flow.steps().stream(), flow)
                  .flatMap(growth -> LoopCheckpoint.of(growth.step(), flow)));
  private static final String READ = "a = spark.read.parquet(\"s3://lake/a\")\n";

  @Test
  void aCountedLoopIsCutEveryFifthRound() {
    String loop = READ + "for n in range(36):\n  a = a.withColumn('x', F.col('x') + 1)\n";
    assertThat(LOOP.patched(loop))
        .hasValue(loop + "  if n % 5 == 0:\n    a = a.localCheckpoint()\n");
  }

  @Test
  void anyOtherIsCutEveryRound() {
    String loop = READ + "while more():\n    a = a.withColumn('x', F.col('x') + 1)  # Again\n";
    assertThat(LOOP.patched(loop)).hasValue(loop + "    a = a.localCheckpoint()\n");
  }

  @Test
  void anAssignmentOfSomeRoundsIsCutWhereItStands() {
    String loop = READ + "for n in range(36):\n    if n:\n        a = a.drop('x')\n";
    assertThat(LOOP.patched(loop + "    print(n)\n"))
        .hasValue(loop + "        a = a.localCheckpoint()\n    print(n)\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "for n in range(36):\n    b = a.drop('x')\n",
        "for n in range(36):\n    a = a.drop('x').checkpoint()\n",
        "for n in range(36): a = a.drop('x')\n",
        "for name in ['x', 'y', 'z']:\n    a = a.drop(name)\n",
        "a = DynamicFrame.fromDF(a, glue)\nfor name in names:\n    a = a.rename_field(name, 'x')\n",
        "for n in range(36):\n    a = a.toDF().drop('x')\n    a = DynamicFrame.fromDF(a, glue)\n",
        "a = a.rdd\nwhile more():\n    a = a.map(step)\n",
        "a = helpers.wrap(a)\nwhile more():\n    a = a.filter(test)\n"
      })
  void aLoopThatDoesNotGrowOrHasNoRoomIsLeft(String loop) {
    assertThat(LOOP.diff(READ + loop)).isEmpty();
  }
}
