package dev.gluetriage.diagnose;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.Run;
import dev.gluetriage.rules.Cause;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What fills a driver or a Python shell: a merge in pandas, or one of several collects. */
class OneProcessCausesTest {
  private static final String KILLED = "Command failed with exit code 137";
  private static final String MERGES =
      """
      import pandas as pd
      print("loading")
      orders = pd.read_csv("s3://b/orders.csv")
      shops, prices = pd.read_csv("s3://b/shops.csv"), pd.read_csv("s3://b/prices.csv")
      orders = pd.merge(orders, shops, on="shop")
      print(f"pricing {len(orders)} orders")
      priced = orders.merge(prices, left_on="sku", right_on="item", how="left")
      print("writing")
      priced.to_csv("s3://b/out.csv")
      """;

  private static String traceback(int line, String deepest, String shape) {
    return """
        Traceback (most recent call last):
          File "/tmp/job.py", line %d, in <module>
            step()
          File "/usr/lib/python3/site-packages/pandas/core/reshape/merge.py", line 124, in merge
            return op.get_result(copy=copy)
          File "/usr/lib/python3/site-packages/pandas/core/reshape/merge.py", line 737, in %s
        numpy.core._exceptions._ArrayMemoryError: Unable to allocate 618. MiB for an array with shape (%s) and data type float64
        """
        .formatted(line, deepest, shape);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aMergeThatExplodesIsNamedWithItsKeys(boolean shell) {
    Run run = new Run(Run.MUTE).script(MERGES, false);
    (shell ? run.pythonShell() : run).driver(traceback(7, "_reindex_and_concat", "4, 20250000"));

    assertThat(run.verdict()).startsWith(shell ? "memory.python-shell" : "memory.driver");
    assertThat(run.finding().summary()).contains("would have had 20,250,000 rows");
    assertThat(run.finding().culprit().line()).isEqualTo(7);
    assertThat(run.finding().culprit().keys()).containsExactly("sku", "item");
    assertThat(run.alert().fixList().fixes().get(0).title())
        .isEqualTo("Check both sides of the merge at line 7 for duplicate keys (sku, item)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          _reindex_and_concat | 90, 800000  | how="left"
          _factorize_keys     | 20250000,   | how="left"
          _reindex_and_concat | 4, 20250000 | validate="m:1"
          """)
  void aMergeOfInputsThatAreOnlyLargeIsNoExplosion(String deepest, String shape, String option) {
    Run run =
        new Run(Run.MUTE)
            .pythonShell()
            .script(MERGES.replace("how=\"left\"", option), false)
            .driver(traceback(7, deepest, shape));

    assertThat(run.finding().cause()).isEqualTo(Cause.PYTHON_MEMORY);
  }

  @ParameterizedTest
  @CsvSource({
    "pricing 5 orders, JOIN_EXPLOSION",
    "loading, PYTHON_MEMORY",
    "writing, PYTHON_MEMORY",
    "something else, PYTHON_MEMORY"
  })
  void afterAKillOnlyTheLastMessageCanPointToAMerge(String said, Cause cause) {
    Run run = new Run(KILLED).pythonShell().script(MERGES, false).driverOutput(said);

    assertThat(run.finding().cause()).isEqualTo(cause);
  }

  @Test
  void aResultThatTheDriverCannotReadIsTheCollectThatWasRunning() {
    String script =
        """
        df = spark.table("t")
        totals = df.groupBy("a").count().toPandas()
        rows = df.toPandas()
        """;
    Run run =
        new Run(
                "An error occurred while calling o98.collectToPython. Job aborted due to stage failure: Exception while getting task result: java.lang.IllegalStateException: unread block data")
            .script(script, false)
            .driver(
                "INFO DAGScheduler: Submitting 6 missing tasks from ResultStage 3 (MapPartitionsRDD[9] at toPandas at /tmp/job.py:3)");

    assertThat(run.verdict()).isEqualTo("memory.driver likely");
    assertThat(run.finding().cause()).isEqualTo(Cause.COLLECT);
    assertThat(run.finding().culprit().line()).isEqualTo(3);
    assertThat(run.finding().culprit().otherLines()).isEmpty();
  }
}
