package dev.gluetriage.suggest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.Run;
import dev.gluetriage.patch.UnifiedDiff;
import dev.gluetriage.script.Modules;
import dev.gluetriage.suggest.review.Reply;
import dev.gluetriage.suggest.review.Reply.Edit;
import dev.gluetriage.support.Words;
import dev.gluetriage.triage.Triage;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Every reply says that its patch keeps the rows. */
class PatchReviewTest {
  static final String SCRIPT = resource("orders.py");
  private static final String MODULE = "def priced(rows):\n    return rows.coalesce(1)\n";

  private static final Map<String, String> MODULES =
      Map.of(
          "shop/steps.py",
          MODULE,
          "shop/other.py",
          "a = 1\n",
          "shop/store.py",
          resource("store.py"),
          "upsert.sql",
          resource("upsert.sql"));

  private static String resource(String name) {
    try (InputStream in = PatchReviewTest.class.getResourceAsStream("/suggest/" + name)) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static Question question(Run run) {
    return Question.about(run.alert(), run.evidence(), new Triage(null, () -> run.settings))
        .orElseThrow();
  }

  static Run failed(String script) {
    Run run = new Run(Run.MUTE).script(script, false);
    run.run.put("Id", Run.ID);
    run.parts.put(Modules.class, new Modules(MODULES));
    return run;
  }

  private static Suggestion review(String script, Edit... edits) {
    Reply reply = new Reply("why", "fix", null, null, null, true, false, List.of(edits));
    return question(failed(script)).check("m", reply);
  }

  private static Edit edit(String old, String replacement) {
    return new Edit("script", old.replace('⏎', '\n'), replacement.replace('⏎', '\n'));
  }

  /** Adds code after the join. */
  private static Edit adding(String code) {
    return edit("joined.createOr", code + "⏎joined.createOr");
  }

  private static void assertWithheld(Suggestion suggestion, String reason) {
    assertThat(suggestion.withheld()).isEqualTo(Words.of("suggestion.withheld." + reason));
    assertThat(suggestion.patch()).isNull();
    assertThat(suggestion.edits()).isEmpty();
  }

  static Stream<Object[]> patches() {
    return resource("patches.txt")
        .lines()
        .filter(line -> !line.startsWith("#"))
        .map(line -> line.replace('⏎', '\n').split(" → ", -1));
  }

  @ParameterizedTest
  @MethodSource("patches")
  void judgesAPatch(String name, String outcome, String old, String replacement) {
    String script = resource(name);
    String file =
        script.contains(old)
            ? "script"
            : Stream.of("shop/store.py", "upsert.sql")
                .filter(path -> MODULES.get(path).contains(old))
                .findFirst()
                .orElse("script");
    Suggestion suggestion = review(script, new Edit(file, old, replacement));
    String words = outcome.equals("same") ? null : Words.of("suggestion." + outcome);
    boolean withheld = outcome.startsWith("withheld");
    assertThat(suggestion)
        .extracting("withheld", "changesOutputBecause", "changesOutput")
        .as(replacement)
        .containsExactly(
            withheld ? words : null, withheld ? null : words, outcome.startsWith("rows"));
    assertThat(suggestion.patch() == null).isEqualTo(withheld);
    assertThat(suggestion.toString()).doesNotContain("hunter2");
  }

  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '¬',
      value = {"day[1:], day[:1]", "f'{day:.2}', f'{day:.4}'", "r'\\d', '\\d'", "[day], {day}"})
  void marksAChangeThatTheSyntaxTreeDoesNotKeep(String old, String replacement) {
    String script = SCRIPT.replace("priced(orders)", "orders.withColumn('a', F.lit(" + old + "))");
    Suggestion suggestion = review(script, edit("lit(" + old, "lit(" + replacement));
    assertThat(suggestion.changesOutput()).as(suggestion.withheld()).isTrue();
  }

  @Test
  void judgesSqlByWhatItSetsAndWhereItWrites() {
    String script =
        """
        spark.sql("SET spark.sql.sources.partitionOverwriteMode=dynamic")
        spark.sql(f"INSERT OVERWRITE {input()[0]}.totals SELECT shop FROM raw.orders")
        """;
    assertWithheld(review(script, edit("dynamic", "static")), "setting");
    assertWithheld(review(script, edit("[0]", "[1]")), "target");
    assertThat(review(script, edit("SELECT shop", "SELECT trim(shop)")).patch()).isNotNull();
  }

  @Test
  void aPatchMayRecurseAndMayTurnACollectedListIntoAJoin() {
    String script =
        """
        ids = [row.id for row in spark.table("raw.open").collect()]
        spark.table("raw.orders").where(F.col("id").isin(ids)).write.saveAsTable("mart.orders")
        """;
    Edit join =
        edit("where(F.col(\"id\").isin(ids))", "join(spark.table(\"raw.open\"), \"id\", \"semi\")");
    assertThat(review(script, join).patch()).isNotNull();
    Edit recursion =
        adding("def depth(n):⏎    return depth(n - 1) if n else 0⏎level = depth(len(day))");
    assertThat(review(SCRIPT, recursion).patch()).isNotNull();
  }

  @Test
  void aCacheOrASplitThatTheRowsDependOnIsMarked() {
    String own = SCRIPT.replace("items)", "items.cache())").replace("totals/{day}", "items");
    assertThat(review(own, edit(".cache()", "")).changesOutput()).isTrue();
    String numbered = SCRIPT.replace("priced(orders)", "orders.withColumn('n', F.rand(1))");
    assertThat(review(numbered, edit("orders.with", "orders.repartition(9).with")).changesOutput())
        .isTrue();
  }

  @Test
  void patchesSeveralFiles() {
    Suggestion suggestion =
        review(
            SCRIPT,
            new Edit("steps.py", ".coalesce(1)", ""),
            edit("F.broadcast(items)", "items"),
            edit("totals.write", "totals.repartition(1).write"));
    List<String> diffs = UnifiedDiff.byFile(suggestion.patch());
    assertThat(diffs).map(UnifiedDiff::fileOf).containsExactly("script", "shop/steps.py");
    assertThat(UnifiedDiff.apply(diffs.get(0), SCRIPT).orElseThrow())
        .contains("hunter2", "join(items,", "repartition(1).write");
    assertThat(UnifiedDiff.apply(diffs.get(1), MODULE))
        .contains(MODULE.replace(".coalesce(1)", ""));
    assertThat(suggestion.changesOutput()).isFalse();
  }

  @Test
  void withholdsWhatItCannotPlaceOrCheck() {
    assertWithheld(review(SCRIPT, new Edit("../../.bashrc", "a", "b")), "no-file");
    assertWithheld(review(SCRIPT, new Edit("shop/other.py", "1", "2")), "unused-file");
    assertWithheld(review(SCRIPT, edit("F.broadcast(", "("), edit("cast(items", "")), "overlap");
    assertWithheld(review(SCRIPT, edit("hunter2", "guess")), "not-found");
    assertWithheld(review("x = )\n", edit("x = )", "x = 1")), "unread");
    assertWithheld(review(SCRIPT, adding("x = 1⏎".repeat(4_000))), "too-large");
    assertWithheld(review(SCRIPT, adding("x = 1  # \u202e")), "invisible");
  }

  @Test
  void checksScalaToo() {
    String script =
        """
        import org.apache.spark.sql.SparkSession
        import org.apache.spark.sql.functions.broadcast
        object GlueApp {
          def main(args: Array[String]): Unit = {
            val spark = SparkSession.builder.getOrCreate()
            val items = spark.read.parquet("s3://lake/items")
            val all = spark.read.parquet("s3://lake/orders").join(broadcast(items), "id")
            all.write.mode("overwrite").parquet("s3://lake/out")
          }
        }
        """;
    Suggestion plain = review(script, edit("broadcast(items)", "items"));
    assertThat(plain.patch()).isNotNull();
    assertThat(plain.changesOutput()).isFalse();
    assertThat(review(script, edit("all.write", "all.distinct.write")).changesOutput()).isTrue();
    assertThat(review(script, edit("all.write", "sys.process.Process(\"id\").!⏎all.write")).patch())
        .isNull();
    assertThat(review(script, edit("all.write", "new java.net.Socket(\"h\", 1)⏎all.write")).patch())
        .isNull();
  }
}
