package dev.gluetriage.diagnose;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.Run;
import dev.gluetriage.advice.Fix;
import dev.gluetriage.cause.Culprit;
import dev.gluetriage.render.JsonReport;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which join is blamed, and which query is printed, when there is no event log. */
class SeveralJoinsTest {
  private static final String OOM = "java.lang.OutOfMemoryError: Java heap space";
  private static final String MAP = "ShuffleMapStage";
  private static final String RESULT = "ResultStage";
  private static final String THREE_JOINS =
      """
      a = spark.table("db.orders").join(spark.table("db.users"), "user_id")
      b = a.join(spark.table("db.items"), "item_id")
      c = b.join(spark.table("db.shops"), "shop_id", "left")
      c.repartition("day").write.parquet("s3://b/out")
      """;

  private Run run = new Run("Task 0 in stage 9.0 failed 4 times: " + OOM);
  private int stages;
  private int tasks;

  @Test
  void theLastStageRunsTheLastJoinAndTheOthersAreListed() {
    failsIn(RESULT, 1, 900, THREE_JOINS);

    assertThat(run.finding().summary())
        .contains("The likely cause is line 3, which joins on shop_id", "are a guess")
        .endsWith("Other joins to check: line 2 (item_id), line 1 (user_id).");
    assertThat(JsonReport.of(run.alert()).at("/culprit/candidates/1").toString())
        .isEqualTo("{\"line\":2,\"module\":null,\"operation\":\"join\",\"keys\":[\"item_id\"]}");
    assertThat(fixes()).allMatch(fix -> fix.patch() == null);
  }

  @Test
  void aJoinWhoseTableWentToTheDriverIsABystander() {
    stage(RESULT, 1, file("shops", 1));
    failsIn(RESULT, 1, 900, THREE_JOINS);

    assertThat(culprit().keys()).containsExactly("item_id");
  }

  @Test
  void soIsTheSmallestSideOnceAqeHasBroadcastOne() {
    stage(MAP, 1, file("items", 500));
    stage(MAP, 1, file("shops", 1));
    stage(RESULT, 1, shuffle(1));
    failsIn(RESULT, 1, 900, THREE_JOINS);

    assertThat(culprit().keys()).containsExactly("item_id");
  }

  @ParameterizedTest
  @CsvSource({"0, user_id", "1, item_id", "2, shop_id"})
  void anEarlierStageRunsTheJoinAfterThoseThatAreDone(int done, String key) {
    stage(MAP, 1, file("orders", 500));
    for (int i = 0; i < done; i++) {
      stage(MAP, 1, shuffle(5), shuffle(5));
    }
    failsIn(MAP, 1, 900, THREE_JOINS);

    assertThat(culprit().keys()).containsExactly(key);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          900 | 1   | p.join(d, d.id == p.depot_id, 'left')                        | spark.table("db.parcels").groupBy("depot_id")
          1   | 900 | p.join(d, d.id == p.depot_id, 'left')                        | spark.table("db.depots").groupBy("id")
          900 | 1   | p.where('x > 0').join(d, col('depot_id') == d['id'])         | spark.table("db.parcels").groupBy("depot_id")
          1   | 900 | p.join(renamed, 'depot_id')                                  | renamed.groupBy("depot_id")
          1   | 900 | spark.sql('select * from a join (select id as k from db.depots) d on d.k = a.x') | spark.table("db.depots").groupBy("id")
          1   | 900 | Join.apply(p, renamed, ['x'], ['depot_id']).toDF()           | renamed.toDF().groupBy("depot_id")
          1   | 900 | p.join(other=renamed, on='depot_id')                         | renamed.groupBy("depot_id")
          1   | 900 | (lambda side: p.join(side, 'depot_id'))(renamed)             |
          1   | 900 | [p.join(side, 'depot_id') for side in [renamed]][0]          |
          1   | 900 | p.join(spark.table('a_view'), 'depot_id')                    |
          900 | 1   | p.join(d, col('a.depot_id') == col('b.id'))                  |
          1   | 900 | spark.sql('select * from a join (select id + 1 as k from db.depots) d on d.k = a.x') |
          """)
  void theQueryCountsTheHotSideByItsOwnColumnOrIsLeftOut(
      int left, int right, String join, String query) {
    String tables =
        """
        from awsglue.transforms import Join
        from pyspark.sql.functions import col
        p = spark.table("db.parcels")
        d = spark.table("db.depots")
        renamed = d.withColumnRenamed("id", "depot_id")
        """;
    failsIn(RESULT, left, right, tables + join + ".write.parquet('s3://b/out')\n");

    Fix count =
        fixes().stream().filter(fix -> fix.title().startsWith("Count")).findFirst().orElseThrow();
    assertThat(count.snippet())
        .isEqualTo(
            query == null ? null : query + ".count().orderBy(\"count\", ascending=False).show(10)");
    assertThat(count.detail().contains("statement at line 6"))
        .isEqualTo(query != null && query.startsWith("renamed"));
  }

  @Test
  void aLineThatJoinsOnOtherKeysTooGetsNoQueryInItsVariables() {
    failsIn(
        RESULT,
        900,
        1,
        """
        rows = spark.table("db.orders")
        for key in ["user_id", "shop_id"]:
            rows = rows.join(spark.table("db." + key), key)
        rows.write.parquet("s3://b/out")
        """);

    assertThat(culprit().keys()).containsExactly("shop_id");
    assertThat(fixes()).allMatch(fix -> fix.snippet() == null);
  }

  @ParameterizedTest
  @CsvSource({"left, true", "right, false"})
  void theLogsDoNotShowTheHotSideOfARightJoin(String how, boolean shown) {
    String join = "spark.table('db.a').join(spark.table('db.b'), 'k', '%s').count()\n";
    failsIn(RESULT, 900, 1, join.formatted(how));

    assertThat(run.finding().summary().contains("seems to come from the join's left"))
        .isEqualTo(shown);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"'db.users', 'db.shops' | a table", "'db.users', | db.users"},
      quoteCharacter = '"')
  void aLineThatBroadcastsSeveralTablesNamesNone(String tables, String named) {
    String script =
        """
        rows = spark.table("db.orders")
        for name in [%s]:
            rows = rows.join(spark.table(name).hint("broadcast"), "id")
        rows.write.parquet("s3://b/out")
        """;
    run = new Run("Not enough memory to build and broadcast the table to all worker nodes");
    run.script(script.formatted(tables), false);

    assertThat(run.finding().summary()).contains("line 3, which broadcasts " + named);
  }

  @Test
  void gluesOwnJoinGetsNoSaltAndNoSetting() {
    run.job.put("GlueVersion", "3.0");
    failsIn(
        RESULT,
        900,
        1,
        """
        read = glueContext.create_dynamic_frame.from_catalog
        both = read("db", "scans").join(["ref"], ["id"], read("db", "parcels"))
        both.toDF().count()
        """);

    assertThat(fixes())
        .extracting(Fix::title)
        .startsWith("Join as DataFrames at line 2, unless both sides have null keys")
        .noneMatch(title -> title.matches("Salt.*|Let Spark.*"));
  }

  /** The table with the largest files sends little, since few of its rows are wanted. */
  @Test
  void theBroadcastThatSentMostIsBlamedAndNotTheLast() {
    run = new Run("Not enough memory to build and broadcast the table to all worker nodes");
    stage(RESULT, 2, file("users", 900));
    stage(RESULT, 300, file("items", 100));
    stage(RESULT, 1, file("shops", 1));
    run.script(THREE_JOINS, false);

    assertThat(culprit().line()).isEqualTo(2);
    assertThat(run.finding().summary()).contains("Spark broadcasts db.items for this join");
  }

  @ParameterizedTest
  @CsvSource({"true, false", "false, true"})
  void aJobWithOnlyALegacyEventLogIsNotToldToTurnOneOn(String legacy, boolean told) {
    run =
        new Run(Run.MUTE)
            .argument("--enable-spark-ui-legacy-path", legacy)
            .argument("--spark-event-logs-path", "s3://b/logs/");

    assertThat(fixes().stream().anyMatch(fix -> fix.title().contains("event log"))).isEqualTo(told);
  }

  private Culprit culprit() {
    return run.finding().culprit();
  }

  private List<Fix> fixes() {
    return run.alert().fixList().fixes();
  }

  /** A stage of one task, which logs these lines and sends the driver so many MB. */
  private void stage(String type, int sent, String... lines) {
    submit(type, stages, 1);
    String task = "task 0.0 in stage " + stages++ + ".0 (TID " + tasks++ + ")";
    run.executor(1, "INFO Executor: Running " + task).executor(1, lines);
    run.executor(
        1,
        "INFO Executor: Finished " + task + ". " + (sent << 20) + " bytes result sent to driver");
  }

  /** Stage 9 joins, and its first task reads so many MB from each side. */
  private void failsIn(String type, int left, int right, String script) {
    submit(type, 9, 6);
    for (int i = 0; i < 6; i++) {
      String task = "task " + i + ".0 in stage 9.0 (TID " + tasks++ + ")";
      run.executor(
          1,
          "INFO Executor: Running " + task,
          shuffle(i == 0 ? left : 5),
          shuffle(i == 0 ? right : 5),
          i == 0
              ? "ERROR Executor: Exception in " + task + "\n" + OOM
              : "INFO Executor: Finished " + task);
    }
    run.script(script, false);
  }

  private void submit(String type, int id, int size) {
    run.driver(
        "INFO DAGScheduler: Submitting %d missing tasks from %s %d (MapPartitionsRDD[1] at run at X.java:0)"
            .formatted(size, type, id));
  }

  private static String file(String table, int megabytes) {
    return "INFO FileScanRDD: Reading File path: s3://b/%s/a.parquet, range: 0-%d"
        .formatted(table, megabytes << 20);
  }

  private static String shuffle(int megabytes) {
    return "INFO ShuffleBlockFetcherIterator: Getting 9 (" + megabytes + ".0 MiB) non-empty blocks";
  }
}
