package dev.gluetriage.inspect.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.Run;
import dev.gluetriage.advice.Fix;
import dev.gluetriage.evidence.CatalogTable;
import dev.gluetriage.evidence.CatalogTable.Column;
import dev.gluetriage.evidence.CatalogTables;
import dev.gluetriage.evidence.EarlierRuns;
import dev.gluetriage.evidence.TableName;
import dev.gluetriage.render.Alert;
import dev.gluetriage.rules.Rerun;
import dev.gluetriage.support.Json;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the Data Catalog adds to a missing table, a missing column or a wrong type. */
class CatalogInspectionTest {
  private static final String LONG_AGO = "2026-01-01T00:00:00Z";
  private static final String BEFORE_SUCCESS = "2026-11-29T12:00:00Z";
  private static final String AFTER_SUCCESS = "2026-12-01T01:20:00Z";
  private static final String AFTER_FAILURE = "2026-12-01T04:00:00Z";
  private static final String READ =
      "df = spark.table('sales.orders')\ndf.select('x').write.parquet('s3://b/o')\n";
  private static final String FROM_CATALOG =
      "glue.create_dynamic_frame.from_catalog(database='sales', table_name='orders'%s)\n";
  private static final String NO_ENTITY =
      "py4j.protocol.Py4JJavaError: An error occurred while calling o9.getCatalogSource.\n: com.amazonaws.services.glue.model.EntityNotFoundException: ";
  private static final String NO_TABLE =
      "AnalysisException: [TABLE_OR_VIEW_NOT_FOUND] The table or view `sales`.`orders` cannot be found.";
  private static final String NO_COLUMN =
      "AnalysisException: [UNRESOLVED_COLUMN.WITH_SUGGESTION] A column or function parameter with name %s cannot be resolved.";
  private static final String WRONG_TYPE =
      "SparkException: Parquet column cannot be converted in file s3://b/a.parquet. Column: [units], Expected: double, Found: INT64";

  private final List<CatalogTable> tables = new ArrayList<>();
  private final List<CatalogTable> versions = new ArrayList<>();

  @ParameterizedTest
  @ValueSource(
      strings = {
        NO_TABLE,
        "AnalysisException: Table or view not found: Sales.Orders; line 1 pos 14",
        "AnalysisException: [TABLE_OR_VIEW_NOT_FOUND] The table or view `spark_catalog`.`sales`.`orders` cannot be found.",
        NO_ENTITY + "Entity Not Found",
        NO_ENTITY + "Table orders not found."
      })
  void aMissingTableGetsTheNearestNamesAndNoBlindEdit(String error) {
    Stream.of("customers", "order", "orders_v2")
        .forEach(name -> tables.add(table(name, LONG_AGO, "id int")));
    Alert alert = alert(run(FROM_CATALOG.formatted(""), 1, error));

    assertThat(seen(alert))
        .isEqualTo(
            "FAULT The database sales shows no table orders. The table is missing, or Lake Formation hides it. The nearest names are order, orders_v2.");
    assertThat(firstFix(alert).title())
        .startsWith("Ask the owner whether the job should use sales.order,");
    assertThat(alert.fixList().fixes())
        .allMatch(fix -> fix.patch() == null && fix.command() == null);
  }

  @Test
  void aDatabaseThatShowsNothingPointsToLakeFormationFirst() {
    assertThat(firstFix(alert(run(READ, 1, NO_TABLE))).title())
        .isEqualTo("Check whether Lake Formation hides sales.orders");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        NO_ENTITY + "Database sale not found.",
        "AnalysisException: [SCHEMA_NOT_FOUND] The schema `sale` cannot be found.",
        "AnalysisException: [SCHEMA_NOT_FOUND] The schema `spark_catalog`.`sale` cannot be found.",
        "AnalysisException: Database 'sale' not found"
      })
  void aMissingDatabaseIsToldApart(String error) {
    assertThat(seen(alert(run("pass\n", 1, error))))
        .contains(
            "shows no database sale. It is missing, or Lake Formation hides it.",
            "The nearest name is sales.");
  }

  @Test
  void aTableThatIsThereRulesTheNameOut() {
    tables.add(table("orders", LONG_AGO, "id int"));
    Alert alert = alert(run(READ, 1, NO_TABLE));

    assertThat(seen(alert)).startsWith("IN_ORDER sales.orders is in the Data Catalog");
    assertThat(firstFix(alert).detail()).contains("Lake Formation");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          lake.sales.orders      | lake.catalog-impl=org.apache.iceberg.aws.glue.GlueCatalog | Check what
          lake.sales.orders      | lake.type=glue | Check what
          laek.sales.orders      | lake.type=glue | Check whether the script means lake.sales.orders
          lake.sales.orders      | ''             | Set up the Spark catalog lake
          rest.sales.orders      | lake.type=glue --conf spark.sql.catalog.rest.type=rest | ''
          sales.orders.snapshots | lake.type=glue | ''
          lake.orders            | lake.type=glue | ''
          global_temp.orders     | ''             | ''
          sales.orders           | rest.type=rest --conf spark.sql.defaultCatalog=rest | ''
          """)
  void aNameIsJudgedOnlyInTheCatalogThatItNames(String name, String conf, String fix) {
    tables.add(table("orders", LONG_AGO, "id int"));
    String error = NO_TABLE.replace("sales`.`orders", name.replace(".", "`.`"));
    Run run = run("spark.table('" + name + "')\n", 1, error);
    Alert alert = alert(conf.isEmpty() ? run : run.argument("--conf", "spark.sql.catalog." + conf));

    assertThat(seen(alert).isEmpty()).isEqualTo(fix.isEmpty());
    assertThat(firstFix(alert).title()).startsWith(fix);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "c = 'lake'; spark = SparkSession.builder.config(f'spark.sql.catalog.{c}.type', 'glue').getOrCreate()",
        "spark.conf.set(f'spark.sql.catalog.{name()}.type', 'glue')",
        "spark.conf.set('spark.sql.catalog.' + name() + '.type', 'glue')",
        "conf.setAll([('spark.sql.catalog.%s.type' % name(), 'glue')])",
        "conf.setAll([(f'spark.sql.catalog.{name()}.type', 'glue')])",
        "conf.setAll([('spark.sql.catalog.lake.type', 'glue')])"
      })
  void aCatalogThatTheScriptMaySetUpIsNotCalledMissing(String line) {
    tables.add(table("orders", LONG_AGO, "id int"));
    String error = NO_TABLE.replace("`sales`", "`lake`.`sales`");

    assertThat(seen(alert(run(line + "\nspark.table('lake.sales.orders')\n", 2, error))))
        .doesNotContain("FAULT");
  }

  @Test
  void norIsOneThatUnreadCodeMaySetUp() {
    tables.add(table("orders", LONG_AGO, "id int"));
    String error = NO_TABLE.replace("`sales`", "`lake`.`sales`");
    Run withModules =
        run("spark.table('lake.sales.orders')\n", 1, error)
            .argument("--extra-py-files", "s3://b/kit.zip");

    assertThat(seen(alert(withModules))).isEmpty();
    assertThat(seen(alert(new Run(error)))).isEmpty();
  }

  @Test
  void onlySparkNeedsTheCatalogTurnedOn() {
    tables.add(table("orders", LONG_AGO, "id int"));
    Run sql = run(READ, 1, NO_TABLE);
    Run glue = run(FROM_CATALOG.formatted(""), 1, NO_ENTITY + "Entity Not Found");
    Stream.of(sql, glue).forEach(run -> run.job.remove("DefaultArguments"));

    assertThat(firstFix(alert(sql)).snippet()).isEqualTo("--enable-glue-datacatalog true");
    assertThat(seen(alert(glue))).startsWith("IN_ORDER");
  }

  @Test
  void aTableMadeSinceIsNotTakenToBeFilled() {
    tables.add(new CatalogTable("orders", List.of(), Instant.parse(AFTER_FAILURE), null, null));
    Alert alert = alert(run(READ, 1, NO_TABLE));

    assertThat(seen(alert)).contains("exists now", "04:00 UTC, after the run had looked");
    assertThat(firstFix(alert).title()).contains("has finished");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "org.postgresql.util.PSQLException: ERROR: relation \"sales.orders\" does not exist",
        "java.sql.SQLSyntaxErrorException: Table 'sales.orders' doesn't exist",
        "java.sql.SQLSyntaxErrorException: Unknown column 'amount' in 'field list'",
        "AnalysisException: [TABLE_OR_VIEW_NOT_FOUND] The table or view `orders` cannot be found.",
        "AnalysisException: [TABLE_OR_VIEW_NOT_FOUND] The table or view `rds`.`sales`.`orders` cannot be found.",
        "EntityNotFoundException: Connection orders not found",
        "ValueError: bad date"
      })
  void otherThingsThatAreMissingCallForNoInspection(String error) {
    tables.add(table("order", LONG_AGO, "id int"));

    assertThat(seen(alert(run(READ, 1, error)))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"'''444455556666''', false", "owner(), false", "'''111122223333''', true"})
  void anotherAccountsCatalogIsNotJudgedByThisOne(String id, boolean inspects) {
    Run run = run(FROM_CATALOG.formatted(", catalog_id=" + id), 1, NO_ENTITY + "Entity Not Found");

    assertThat(seen(alert(run)).isEmpty()).isNotEqualTo(inspects);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      spark.conf.set("hive.metastore.glue.catalogid", "444455556666") | false
      spark.conf.set("hive.metastore.glue.catalogid", "111122223333") | true
      conf.setAll([("spark.sql.catalog.lake.glue.id", owner)]) | false
      spark.conf.set("hive.metastore.uris", "thrift://hive:9083") | false
      pass  # catalog_id="444455556666" | true
      def broken(: | false
      """)
  void aSettingMayNameAnotherCatalogAndACommentDoesNot(String line, boolean inspects) {
    String error = "AnalysisException: Table or view not found: sales.orders;";

    assertThat(seen(alert(run(READ + line + "\n", 1, error))).isEmpty()).isNotEqualTo(inspects);
  }

  @Test
  void anEntityThatAnotherLineMissesIsNoTable() {
    String script = READ + "client.start_crawler(Name='x')\n";
    String error = "botocore.errorfactory.EntityNotFoundException: Entity Not Found";

    assertThat(seen(alert(run(script, 3, error)))).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"`amount`", "`o`.`Amount`"})
  void aColumnThatWasRenamedNamesItsLikelySuccessor(String name) {
    history(LONG_AGO, "id int, amount double", AFTER_SUCCESS, "id int, gross double");
    Alert alert = alert(run(READ, 2, NO_COLUMN.formatted(name)));

    assertThat(seen(alert))
        .isEqualTo(
            "FAULT In sales.orders, amount was dropped on 2026-12-01 at 01:20 UTC, after the last success. The same change added gross.");
    assertThat(firstFix(alert).title()).startsWith("Ask the owner of sales.orders whether");
  }

  @Test
  void anUnrelatedNewColumnIsNoSuccessor() {
    history(LONG_AGO, "id int, amount double", AFTER_SUCCESS, "id int, note string");

    assertThat(firstFix(alert(run(READ, 2, NO_COLUMN.formatted("`amount`")))).title())
        .endsWith("why amount was dropped");
  }

  @Test
  void aColumnAddedSinceMakesARerunWorthIt() {
    history(LONG_AGO, "id int", AFTER_FAILURE, "id int, amount double");

    assertThat(alert(run(READ, 2, NO_COLUMN.formatted("`amount`"))).rerun()).isEqualTo(Rerun.YES);
  }

  @Test
  void aTypoGetsTheNearestColumnUnlessSparkKnowsBetter() {
    history(LONG_AGO, "id int, amount double");
    String error = NO_COLUMN.formatted("`amont`");

    assertThat(firstFix(alert(run(READ, 2, error))).title())
        .isEqualTo("Check whether the script means amount, not amont");
    assertThat(
            firstFix(
                    alert(
                        run(READ, 2, error + " Did you mean one of the following? [`amont_eur`].")))
                .title())
        .contains("amont_eur");
  }

  @Test
  void aColumnThatTheTableHasWasLostOnTheWay() {
    history(LONG_AGO, "id int, amount double");
    Alert alert = alert(run(READ, 2, NO_COLUMN.formatted("`amount`")));

    assertThat(seen(alert)).isEqualTo("IN_ORDER sales.orders has the column amount.");
    assertThat(firstFix(alert).title()).startsWith("Find where amount is lost");
  }

  @Test
  void aTableThatDoesNotFlowIntoTheLineIsLeftAlone() {
    history(LONG_AGO, "id int, amount double", AFTER_SUCCESS, "id int");
    String script = READ + "spark.read.parquet('s3://b/i').select('amount').show()\n";

    assertThat(seen(alert(run(script, 3, NO_COLUMN.formatted("`amount`"))))).isEmpty();
  }

  @Test
  void thePlanInTheErrorNamesTheTableWhenThereIsNoScript() {
    history(LONG_AGO, "id int, amount double", AFTER_SUCCESS, "id int");
    String plan = ";\n'Project ['amount]\n+- SubqueryAlias spark_catalog.sales.orders\n";

    assertThat(seen(alert(run("pass\n", 1, NO_COLUMN.formatted("`amount`") + plan))))
        .contains("amount was dropped");
  }

  @ParameterizedTest
  @CsvSource({
    AFTER_SUCCESS + ", 'FAULT In sales.orders, units changed from bigint to double on 2026-12-01'",
    BEFORE_SUCCESS + ", IN_ORDER The Data Catalog shows no change",
    AFTER_FAILURE + ", IN_ORDER The Data Catalog shows no change"
  })
  void onlyAChangeBetweenTheLastSuccessAndTheFailureIsBlamed(String time, String expected) {
    history(LONG_AGO, "units bigint", time, "units double");

    assertThat(seen(alert(run(READ, 2, WRONG_TYPE)))).startsWith(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "spark.sql('SELECT sum(units) FROM sales.orders o JOIN sales.stores s ON o.id = s.id').show()",
        "spark.read.table('Sales.Orders').show()",
        "glue.create_data_frame.from_catalog('sales', 'orders').show()",
        "spark.read.parquet('s3://b/i').write.insertInto('sales.orders')",
        "spark.read.parquet('s3://b/i').write.mode('append').saveAsTable('sales.orders')",
        "spark.read.parquet('s3://b/i').writeTo('lake.sales.orders').append(); spark.conf.set('spark.sql.catalog.lake.catalog-impl', 'org.apache.iceberg.aws.glue.GlueCatalog')",
        "conf.setAll([('spark.sql.catalog.lake.type', 'glue')]); spark.table('lake.sales.orders').show()",
        "object A { def main(a: Array[String]): Unit = { val d = glue.getCatalogSource(database = \"sales\", tableName = \"orders\").getDynamicFrame() } }"
      })
  void theTableIsFoundHoweverTheScriptNamesIt(String script) {
    history(LONG_AGO, "units bigint", AFTER_SUCCESS, "units double");

    assertThat(seen(alert(run(script + "\n", 1, WRONG_TYPE)))).contains("units changed");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "spark.read.jdbc(url, 'sales.orders').show()",
        "spark.read.format('jdbc').option('dbtable', 'sales.orders').load().show()",
        "spark.read.parquet('sales.orders').show()",
        "spark.table('lake.sales.orders').show() # not a GlueCatalog",
        "spark.table(database() + '.orders').show()"
      })
  void aNameThatIsNotTheCatalogsIsLeftAlone(String script) {
    history(LONG_AGO, "units bigint", AFTER_SUCCESS, "units double");

    assertThat(seen(alert(run(script + "\n", 1, WRONG_TYPE)))).isEmpty();
  }

  @Test
  void aChangeIsDatedByItsOwnVersionAndNotByALaterOne() {
    history(
        LONG_AGO,
        "units bigint",
        AFTER_SUCCESS,
        "units double",
        "2026-12-01T02:30:00Z",
        "units double");

    assertThat(seen(alert(run(READ, 2, WRONG_TYPE)))).contains("01:20 UTC");
  }

  @Test
  void aChangeToAnotherColumnIsOnlyMentioned() {
    history(LONG_AGO, "units double, id int", AFTER_SUCCESS, "units double, id bigint");
    Alert alert = alert(run(READ, 2, WRONG_TYPE));

    assertThat(seen(alert)).contains("Possibly related", "id changed from int to bigint");
    assertThat(firstFix(alert).title())
        .isEqualTo("Read the files of each type apart, and cast units to one type");
  }

  @Test
  void versionsThatDoNotReachBackClearNothing() {
    history(AFTER_SUCCESS, "units double");

    assertThat(seen(alert(run(READ, 2, WRONG_TYPE)))).isEmpty();
  }

  @Test
  void icebergsDroppedColumnsAndSparksPlaceholderAreNoColumns() {
    String json = "{\"Name\":\"t\",\"StorageDescriptor\":{\"Columns\":[%s]}}";
    String iceberg =
        "{\"Name\":\"a\",\"Type\":\"int\"},{\"Name\":\"b\",\"Type\":\"int\",\"Parameters\":{\"iceberg.field.current\":\"false\"}}";

    assertThat(CatalogTable.from(Json.object(json.formatted(iceberg))).columns())
        .containsExactly(new Column("a", "int"));
    assertThat(
            CatalogTable.from(
                    Json.object(json.formatted("{\"Name\":\"col\",\"Type\":\"array<string>\"}")))
                .columns())
        .isEmpty();
  }

  /** Takes the time and the columns of each version of sales.orders, oldest first. */
  private void history(String... timesAndColumns) {
    for (int i = 0; i < timesAndColumns.length; i += 2) {
      versions.add(0, table("orders", timesAndColumns[i], timesAndColumns[i + 1]));
    }
    tables.add(versions.get(0));
  }

  private static CatalogTable table(String name, String updated, String columns) {
    return new CatalogTable(
        name,
        Stream.of(columns.split(", "))
            .map(column -> column.split(" ", 2))
            .map(words -> new Column(words[0], words[1]))
            .toList(),
        Instant.parse(LONG_AGO),
        Instant.parse(updated),
        null);
  }

  private static Run run(String script, int line, String error) {
    Run run =
        new Run(Run.MUTE)
            .argument("--enable-glue-datacatalog", "")
            .script(script, false)
            .driver(Run.traceback(line, error));
    run.run.put("StartedOn", "2026-12-01T02:59:00Z");
    run.parts.put(
        EarlierRuns.class,
        new EarlierRuns(List.of(Json.object("{\"StartedOn\":\"2026-11-30T03:00:00Z\"}"))));
    return run;
  }

  private Alert alert(Run run) {
    run.parts.put(
        CatalogTables.class,
        new CatalogTables(
            Map.of("sales", tables),
            Map.of(new TableName("sales", "orders"), versions),
            List.of("sales", "finance")));
    Alert alert = run.alert();
    assertThat(alert.gaps()).noneMatch(gap -> gap.text().contains("the inspection failed"));
    return alert;
  }

  private static String seen(Alert alert) {
    return alert.observations().stream()
        .map(seen -> seen.verdict() + " " + seen.text())
        .collect(Collectors.joining("\n"));
  }

  private static Fix firstFix(Alert alert) {
    return alert.fixList().fixes().get(0);
  }
}
