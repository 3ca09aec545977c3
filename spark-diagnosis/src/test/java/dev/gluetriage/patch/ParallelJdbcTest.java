package dev.gluetriage.patch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.script.Operation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ParallelJdbcTest {
  static final Patching RANGES =
      new Patching(Operation.READ, (read, flow) -> ParallelJdbc.of(read, "id", flow));

  @Test
  void theReadIsWrappedAsItStands() {
    assertThat(RANGES.patched("\na = spark.read.jdbc(url, \"orders\").drop(\"x\")\n"))
        .hasValue(
            """

            def read_in_ranges(read, column):
                \"""Read a table with 32 tasks, each taking a range of an integer column.\"""
                low, high = read(fetchsize=5000).selectExpr(f"min({column})", f"max({column})").first()
                return read(fetchsize=5000, partitionColumn=column, lowerBound=low or 0, upperBound=high or 0, numPartitions=32)


            a = read_in_ranges(lambda **ranges: spark.read.options(**ranges).jdbc(url, "orders"), "id").drop("x")
            """);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a = spark.read.format('jdbc').option('query', 'SELECT 1').load()",
        "a = spark.read.jdbc(url, 'orders', predicates=['x > 1'])",
        "a = spark.read.jdbc(url, '(SELECT * FROM orders ORDER BY x) t')",
        "a = spark.read.jdbc(url, 'orders').limit(5)",
        "for table in ['orders', 'shops']:\n    a = spark.read.jdbc(url, table)",
        """
        reader = spark.read.format('jdbc')
        a = reader.option('dbtable', 'orders').load()
        b = reader.option('dbtable', 'shops').load()
        """
      })
  void aReadThatRangesWouldBreakIsLeft(String lines) {
    assertThat(RANGES.diff(lines + "\n")).isEmpty();
  }
}
