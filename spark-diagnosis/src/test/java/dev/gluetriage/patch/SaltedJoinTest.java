package dev.gluetriage.patch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.activity.JoinType.Side;
import dev.gluetriage.script.Operation;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SaltedJoinTest {
  static final Patching HOT_LEFT =
      new Patching(Operation.JOIN, (join, flow) -> SaltedJoin.of(join, Side.LEFT, flow));
  static final Patching HOT_RIGHT =
      new Patching(Operation.JOIN, (join, flow) -> SaltedJoin.of(join, Side.RIGHT, flow));
  private static final String READS =
      """
      cars = spark.read.parquet("s3://lake/cars")
      faults = spark.read.parquet("s3://lake/faults")

      """;
  private static final String SCALA =
      """
      import org.apache.spark.sql.SparkSession
      object GlueApp {
        def main(args: Array[String]): Unit = {
          val spark = SparkSession.builder.getOrCreate()
          val cars = spark.read.parquet("s3://lake/cars")
          val faults = spark.read.parquet("s3://lake/faults")
          val out = %s
          out.write.parquet("s3://lake/out")
        }
      }
      """;

  @Test
  void aJoinByNameRepeatsRowsOnlyForTheSaltsOfTheirKey() {
    assertThat(HOT_RIGHT.patched(READS + "out = cars.join(faults, \"car_id\", \"left\")\n"))
        .hasValue(
            READS
                + """
                def salted_join(left, other, on, how="inner"):
                    \"""Join, with each key of the right side spread over 32 tasks.\"""
                    keys = [f"`{on}`"]
                    salt = f"xxhash64({', '.join(keys)}, pmod(xxhash64(to_json(struct(*))), 32))"
                    other = other.selectExpr("*", f"{salt} AS _salt")
                    left = left.join(other.select(*keys, "_salt").distinct(), on, "left")
                    return left.join(other, [on, "_salt"], how).drop("_salt")


                out = salted_join(cars, faults, "car_id", "left")
                """);
  }

  @Test
  void aJoinByListInAChainStaysInItsChain() {
    assertThat(HOT_LEFT.patched(READS + "out = faults.drop(\"x\").join(cars, [\"a\", \"b\"])\n"))
        .hasValue(
            READS
                + """
                def salted_join(left, other, on, how="inner"):
                    \"""Join, with each key of the left side spread over 32 tasks.\"""
                    keys = [f"`{name}`" for name in on]
                    salt = f"xxhash64({', '.join(keys)}, pmod(xxhash64(to_json(struct(*))), 32))"
                    left = left.selectExpr("*", f"{salt} AS _salt")
                    other = other.join(left.select(*keys, "_salt").distinct(), on, "left")
                    return left.join(other, [*on, "_salt"], how).drop("_salt")


                out = faults.drop("x").transform(lambda left_rows: salted_join(left_rows, cars, ["a", "b"]))
                """);
  }

  @Test
  void aJoinByExpressionRepeatsRowsForEverySalt() {
    assertThat(HOT_RIGHT.patched(READS + "out = cars.join(faults, cars.id == faults.car_id)\n"))
        .hasValue(
            READS
                + """
                def salted_join(left, other, on, how="inner"):
                    \"""Join, with each key of the right side spread over 32 tasks.\"""
                    other = other.selectExpr("*", "pmod(xxhash64(to_json(struct(*))), 32) AS _salt")
                    left = left.selectExpr("*", "explode(sequence(0, 31)) AS _salt")
                    return left.join(other, on & (left["_salt"] == other["_salt"]), how).drop("_salt")


                out = salted_join(cars, faults, cars.id == faults.car_id)
                """);
  }

  @Test
  void aLeftJoinByExpressionAddsItsUnmatchedRowsApart() {
    assertThat(
            HOT_RIGHT.patched(READS + "out = cars.join(faults, [cars.id == faults.car], 'left')\n"))
        .hasValue(
            READS
                + """
                def salted_join(left, other, on, how="inner"):
                    \"""Join, with each key of the right side spread over 32 tasks.\"""
                    unmatched = left.join(other, on, "left_anti")
                    other = other.selectExpr("*", "pmod(xxhash64(to_json(struct(*))), 32) AS _salt")
                    left = left.selectExpr("*", "explode(sequence(0, 31)) AS _salt")
                    joined = left.join(other, [*on, left["_salt"] == other["_salt"]], "inner").drop("_salt")
                    nulls = ["NULL"] * (len(joined.columns) - len(unmatched.columns))
                    return joined.union(unmatched.selectExpr("*", *nulls))


                out = salted_join(cars, faults, [cars.id == faults.car], 'left')
                """);
  }

  @Test
  void sidesWithASharedSourceAreNeverSwapped() {
    String join =
        READS
            + "top = cars.groupBy('make').count()\nout = cars.join(top, cars.id == top.make, '%s')\n";
    assertThat(HOT_RIGHT.diff(join.formatted("left"))).isPresent();
    assertThat(HOT_LEFT.diff(join.formatted("left"))).isPresent();
    assertThat(HOT_LEFT.diff(join.formatted("right"))).isEmpty();
  }

  @Test
  void aTypeInAVariableTakesOnlyTheFormThatSuitsAnyType() {
    String variable = READS + "how = '%s'\n";
    String byName = "out = cars.join(faults, 'car_id', how=how)\n";
    String byExpression = "out = cars.join(faults, cars.id == faults.car_id, how)\n";
    assertThat(HOT_RIGHT.diff(variable.formatted("left") + byName)).isPresent();
    assertThat(HOT_RIGHT.diff(variable.formatted("left_semi") + byName)).isEmpty();
    assertThat(HOT_RIGHT.diff(variable.formatted("left") + byExpression)).isEmpty();
    assertThat(
            HOT_RIGHT.diff(variable.formatted("left") + "if unknown():\n  how = 'anti'\n" + byName))
        .isEmpty();
  }

  @Test
  void aModuleThatAnotherJobMayAskForASemiJoinKeepsItsLeftRowsSingle() {
    String script = "import kit\n" + READS + "kit.link(cars, faults, 'left')\n";
    String link = "def link(a, b, how):\n    return a.join(b, 'car_id', %s)\n";

    assertThat(HOT_RIGHT.diff(script, Map.of("kit.py", link.formatted("how")))).isEmpty();
    assertThat(HOT_LEFT.diff(script, Map.of("kit.py", link.formatted("how")))).isPresent();
    assertThat(HOT_RIGHT.diff(script, Map.of("kit.py", link.formatted("'left'")))).isPresent();
  }

  @Test
  void scalaIsSaltedInPlace() {
    assertThat(HOT_LEFT.patched(SCALA.formatted("faults.join(cars, Seq(\"car_id\"), \"left\")")))
        .hasValue(
            SCALA.formatted(
                """
                faults
                      .selectExpr("*", "pmod(xxhash64(to_json(struct(*))), 32) AS _salt")
                      .join(cars.selectExpr("*", "explode(sequence(0, 31)) AS _salt"), Seq("car_id") :+ "_salt", "left")
                      .drop("_salt")\
                """));
  }

  @Test
  void scalaHasNoFormForASideThatTheJoinCannotSplit() {
    assertThat(HOT_RIGHT.diff(SCALA.formatted("cars.join(faults, Seq(\"car_id\"), \"left\")")))
        .isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "cars.sample(0.5).join(faults, cars.id == faults.car_id, 'left')",
        "cars.join(faults.dropDuplicates(['x']), cars.id == faults.car_id, 'left')",
        "cars.join(faults.distinct(), 'car_id', 'full')",
        "cars.join(faults.withColumn('k', F.lag('x').over(w)), cars.id == F.col('k'), 'left')",
        "cars.join(faults.groupBy('x').agg(F.max_by('k', 'y')), cars.id == F.col('k'), 'left')",
        "cars.join(faults, **{'on': cars.id == faults.car_id, 'how': 'left'})",
        "cars.join(['id'], ['car_id'], faults)",
        "cars.join(faults, cars.id < faults.car_id)",
        "cars.join(faults, 'car_id', 'left_semi')",
        "cars.join(faults, 'car_id', 'left_anti')",
        "cars.join(faults.sample(0.5), 'car_id', 'left')",
        "cars.join(faults.limit(9), 'car_id', 'full')",
        "cars.join(cars, cars.id == cars.parent)",
        "cars.join(faults, 'car_id').drop('_salt')",
        "cars.join(faults, unknown())",
        "cars.join(faults.alias('f'), 'car_id', 'full').select('f.car_id')",
        "cars.join(faults.alias('f'), 'car_id', 'full').select('f.*')",
        "cars.join(faults, 'car_id').select(faults['*'])",
        "cars.join(faults, 'car_id', unknown())",
        "cars.join(faults, cars.id == faults.car_id, **unknown())",
        "cars.join(faults, cars.id == faults.car_id, 'inner' if unknown() else 'left')",
        "cars.join(faults, cars.id == faults.car_id, 'left' if unknown() else 'inner')"
      })
  void aJoinWhoseRowsMightChangeIsLeft(String join) {
    assertThat(HOT_RIGHT.diff(READS + "out = " + join + "\n")).isEmpty();
  }
}
