package dev.gluetriage.patch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.script.Flow;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.Step;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NarrowingTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          df.coalesce(1).where("a > 1").write.csv(out)                                 | true
          df.coalesce(1).distinct().write.csv(out)                                     | true
          df.coalesce(1).groupBy("a").agg(F.sum("b")).write.csv(out)                   | true
          df.orderBy("a").count(); df.coalesce(1).write.csv(out)                       | true
          df.orderBy("a").coalesce(1).write.csv(out)                                   | false
          df.sort("a").select("b").coalesce(1).write.csv(out)                          | false
          spark.sql("select * from t order by a").coalesce(1).write.csv(out)           | false
          spark.sql("select * from t sort by a").coalesce(1).write.csv(out)            | false
          spark.createDataFrame([head]).union(df).coalesce(1).write.text(out)          | false
          df.coalesce(1).write.format("snowflake").save()                              | false
          helpers.ranked(df).coalesce(1).write.csv(out)                                | false
          df.coalesce(1).dropDuplicates(["a"]).write.csv(out)                          | false
          df.coalesce(1).limit(5).write.csv(out)                                       | false
          df.coalesce(1).groupBy("a").agg(F.first("b")).write.csv(out)                 | false
          df.coalesce(1).withColumn("n", F.monotonically_increasing_id()).write.csv(out) | false
          [f.coalesce(1).write.csv(out) for f in (df, df.orderBy("a"))]                | false
          """)
  void removingItKeepsTheOutputOnlyWhereOrderDoesNotMatter(String line, boolean keeps) {
    Flow flow = Flow.of("df = spark.table('t')\n" + line, Map.of(), Map.of()).orElseThrow();
    Step coalesce = flow.all(Operation.COALESCE).findFirst().orElseThrow();

    assertThat(Narrowing.keepsTheOutput(coalesce, flow)).isEqualTo(keeps);
    assertThat(keeps || Narrowing.patch(coalesce, flow).isEmpty()).isTrue();
  }
}
