package dev.gluetriage.cause;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.activity.Plans;
import dev.gluetriage.rules.Cause;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.script.Flow;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.ScriptReading;
import dev.gluetriage.script.Step;
import dev.gluetriage.support.Quotable;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CulpritStepTest {
  private static final List<Step> JOINS =
      Flow.of(
              """
              from pyspark.sql import SparkSession
              spark = SparkSession.builder.getOrCreate()
              a = spark.table("a").join(spark.table("b"), "shop_id")
              a.join(spark.table("c"), "day").count()
              """,
              Map.of(),
              Map.of())
          .orElseThrow()
          .all(Operation.JOIN)
          .toList();

  @Test
  void onlyALineThatAloneFitsIsPatchedAndHasItsKeysNamed() {
    CulpritStep one = CulpritStep.at(JOINS.get(0), Confidence.CONFIRMED);
    assertThat(one.sentences()).isEqualTo("Line 3 joins on shop_id.");
    assertThat(one.patchable()).isSameAs(JOINS.get(0));

    CulpritStep either =
        new CulpritSearch(ScriptReading.NONE, Plans.NONE, null, "")
            .among(JOINS.stream())
            .orElseThrow();
    assertThat(either.sentences())
        .isEqualTo("The likely cause is line 3 or 4, which joins two tables.");
    assertThat(either.patchable()).isNull();
  }

  @Test
  void withoutQuotesOnlyTheLinesNumberIsLeft() {
    Quotable clause =
        Quotable.of(
            "causes.unsplittable-input.named", "file", Quotable.fromRun("pay.gz"), "size", "2 GB");
    CulpritStep join =
        CulpritStep.at(JOINS.get(0), Confidence.CONFIRMED).from("s3://b/pay").finding("It is pay.");
    Explanation why = Explanation.of(Cause.UNSPLITTABLE_INPUT, true, clause, null).with(join);
    assertThat(why.text()).contains("all of pay.gz (2 GB)");

    Explanation quiet = why.withoutQuotes();
    assertThat(quiet.text()).contains("all of one file (2 GB)");
    assertThat(quiet.culprit().sentences()).isEqualTo("Line 3 joins two tables.");
    assertThat(quiet.culprit().source()).isEmpty();
    assertThat(quiet.culprit().patchable()).isNull();
  }
}
