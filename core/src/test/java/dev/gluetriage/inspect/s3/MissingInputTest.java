package dev.gluetriage.inspect.s3;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.Run;
import dev.gluetriage.evidence.EarlierRuns;
import dev.gluetriage.evidence.JobTags;
import dev.gluetriage.evidence.Listing;
import dev.gluetriage.evidence.Listings;
import dev.gluetriage.inspect.Observation;
import dev.gluetriage.render.Alert;
import dev.gluetriage.rerun.RerunSafety;
import dev.gluetriage.rules.Rerun;
import dev.gluetriage.support.Json;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MissingInputTest {
  private static final String BEFORE = "2026-11-30T01:10:00Z";
  private static final String SINCE = "2026-12-01T03:00:05Z";

  private final Listing listing = new Listing();

  private Run missing(String path, String error) {
    listing.cover("in/", Listing.Coverage.WHOLE);
    Run run = new Run(error + " s3://lake/" + path + ".");
    run.run.put("Id", Run.ID).put("StartedOn", "2026-12-01T02:59:00Z");
    run.job.put("MaxRetries", 0);
    run.parts.put(JobTags.class, new JobTags(Map.of(RerunSafety.TAG, "true")));
    run.parts.put(Listings.class, new Listings(Map.of("lake", listing), Map.of()));
    return run;
  }

  private Alert missing(String path) {
    return missing(path, "AnalysisException: [PATH_NOT_FOUND] Path does not exist:").alert();
  }

  private void written(String time, String keys) {
    for (String key : keys.split(" +", -1)) {
      long size = key.endsWith("_SUCCESS") || key.endsWith("/") ? 0 : 100;
      listing.files().put("in/" + key, new Listing.File("in/" + key, size, Instant.parse(time)));
    }
  }

  private static String seen(Alert alert) {
    return alert.observations().stream().map(Observation::text).collect(Collectors.joining());
  }

  @ParameterizedTest
  @CsvSource({
    "2026-11-29, is a Sunday, Check the date",
    "2026-11-30, probably late, upstream finishes"
  })
  void aFeedOfWorkingDaysIsNotLateOnASunday(String day, String text, String fix) {
    LocalDate.of(2026, 11, 2)
        .datesUntil(LocalDate.of(2026, 11, 28))
        .filter(date -> date.getDayOfWeek().getValue() <= 5)
        .forEach(date -> written(BEFORE, "day=" + date + "/a"));

    Alert alert = missing("in/day=" + day);

    assertThat(seen(alert)).contains(text);
    assertThat(alert.fixList().fixes().get(0).title()).contains(fix);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          day=2026-11-30         | day=2026-11-28/a day=2026-11-29/a   | The newest is day=2026-11-29, written 2026-11-30 at 01:10 UTC. The upstream is probably late | upstream finishes day=2026-11-30
          day=2026-11-30/*.csv   | day=2026-11-29/a.csv                | The newest is day=2026-11-29                  | upstream finishes
          y=2026/m=12/d=2        | y=2026/m=12/d=1/a                   | The newest is y=2026/m=12/d=1                 | upstream finishes y=2026/m=12/d=2
          y=2026/m=12/d=01       | y=2026/m=11/d=30/a                  | The newest is y=2026/m=11                     | upstream finishes y=2026/m=12
          2026/11/30             | 2026/11/29/a                        | 2026/11/30 is still missing. The newest is 2026/11/29 | upstream finishes 2026/11/30
          2026/10/10             | 2026/10/8/a 2026/10/9/a             | The newest in its folder is 2026/10/9                  | written, or restored
          2026/11/01             | 2026/11/02/a                        | though the later 2026/11/02 is there          | written, or restored
          day=2026-11-30         | day=2026-11-29/a day=9999-12-31/a   | The newest is day=2026-11-29                  | upstream finishes
          day=2026-11-30         | day=2026-05-01/a day=2026-05-02/a day=2026-05-03/a | probably stopped                              | nothing came after day=2026-05-03
          day=2026-12-01         | day=2026-09-01/a day=2026-10-01/a day=2026-11-01/a | probably late                                 | upstream finishes
          store=1042             | store=1007/a store=1041/a           | still has no store=1042. It has               | Check the path
          store=12               | store=11/a store=13/a               | still has no store=12. It has                 | Check the path
          region=emea            | region=amer/a                       | still has no region=emea                      | Check the path
          region=EMEA            | region=emea/a                       | but it has region=emea                        | means region=emea
          a_20261130.csv         | a_20261129.csv a_20261130.csv.gz    | but it has a_20261130.csv.gz                  | means a_20261130.csv.gz
          a_20261130.csv         | a_20261129.csv a_20261130.csv.part  | but it has a_20261130.csv.part                | upstream finishes
          a_20261130.csv         | a_20261129.csv a_20261129.csv.md a_20261130.csv.md | The newest is a_20261129.csv                  | upstream finishes
          dt=2026-11-30          | dt=2026-11-29/a day=2026-11-30/a    | but it has day=2026-11-30                     | means day=2026-11-30
          sales_20261130.csv     | sales_20261129.csv stock_20261130x1.csv | The newest is sales_20261129.csv              | upstream finishes
          sales_20261130*.csv    | sales_20261129_1.csv                | The newest is sales_20261129_1.csv            | upstream finishes
          day=2026-11-20         | day=2026-11-19/a day=2026-11-21/a   | though the later day=2026-11-21 is there      | written, or restored
          day=2025-01-01         | day=2026-11-19/a                    | older than the oldest that is there           | written, or restored
          day=2027-11-30         | day=2026-11-29/a                    | in the future                                 | Check the date
          dt=2026-11-30          | day=2026-11-30/a                    | has no dt=2026-11-30, but it has day=2026-11-30 | means day=2026-11-30
          m=1                    | m=01/a m=02/a                       | has no m=1, but it has m=01                   | means m=01
          Orders/day=2026-11-30  | orders/day=2026-11-30/a             | has no Orders, but it has orders              | means orders
          invoces                | invoices/a returns/a                | has no invoces, but it has invoices           | means invoices
          invoices               | a/1 b/1 c/1 d/1                     | still has no invoices. It has a, b, c and 1 more | Check the path
          day=2026-11-30         | day=2026-11-30/_SUCCESS             | holds no data                                 | wrote no rows
          day=2026-11-30         | day=2026-11-30/_temporary/0/a       | has not been committed                        | upstream finishes
          day=2026-11-30         | day=2026-11-30/a day=2026-11-30/b   | was there before the run, with 2 files        | how the job reads
          """)
  void theListingSaysWhatIsThere(String path, String keys, String text, String fix) {
    written(BEFORE, keys);
    Alert alert = missing("in/" + path);
    assertThat(seen(alert)).contains(text);
    assertThat(alert.fixList().fixes().get(0).title()).contains(fix);
    assertThat(alert.fixList().fixes()).allMatch(any -> any.command() == null);
  }

  @ParameterizedTest
  @CsvSource({"day=2026-11-30, day=2026-11-30/a day=2026-11-30/_SUCCESS", "sales.csv, sales.csv"})
  void anInputThatHasArrivedWholeIsRunAgain(String path, String keys) {
    written(SINCE, keys);
    Alert alert = missing("in/" + path);
    assertThat(seen(alert)).contains("has arrived since");
    assertThat(alert.rerun()).isEqualTo(Rerun.YES);
    assertThat(alert.fixList().fixes().get(0).command()).contains("start-job-run");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          dt='2026-11-30'           | dt=2026-11-29/a | The newest is dt=2026-11-29 | upstream finishes
          (y=='2026' AND m==11)     | y=2026/m=10/a   | The newest is y=2026/m=10   | upstream finishes
          dt='2026-11-30'           | dt=2026-11-30/a | was there before the run    | sales.orders has the partition dt=2026-11-30
          dt>='2026-11-30'          | dt=2026-11-29/a | ""                          | why the input is empty
          dt='2026-11-30' or x='1'  | dt=2026-11-29/a | ""                          | why the input is empty
          m=11 and y=2026           | y=2026/m=11/a   | ""                          | why the input is empty
          partition_0='2026'        | 2026/a          | ""                          | why the input is empty
          """)
  void aPredicateOfEqualitiesNamesAFolder(String predicate, String keys, String text, String fix) {
    written(BEFORE, keys);
    listing.cover("in/", Listing.Coverage.WHOLE);
    Run run =
        new Run(
                "AnalysisException: Unable to infer schema for Parquet. It must be specified manually.")
            .script(
                "glue.create_dynamic_frame.from_catalog(database='sales', table_name='orders', push_down_predicate=\""
                    + predicate
                    + "\")\n",
                false);
    run.parts.put(
        Listings.class,
        new Listings(Map.of("lake", listing), Map.of("sales.orders", "s3://lake/in/")));
    Alert alert = run.alert();

    assertThat(seen(alert)).contains(text);
    assertThat(seen(alert).isEmpty()).isEqualTo(text.isEmpty());
    assertThat(alert.fixList().fixes().get(0).title()).contains(fix);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          pd.read_csv(f's3://lake/in/a_{day}.csv') | FileNotFoundError: lake/in/a_20261130.csv
          clients.s3.get_object(Bucket='lake', Key='in/a_20261130.csv') | botocore.errorfactory.NoSuchKey: An error occurred (NoSuchKey) when calling the GetObject operation: The specified key does not exist.
          """)
  void pandasAndBoto3NameNoUri(String line, String error) {
    written(BEFORE, "a_20261129.csv");
    listing.cover("in/", Listing.Coverage.WHOLE);
    Run run =
        new Run(error)
            .pythonShell()
            .script("import clients\n" + line + "\n", false)
            .driver(
                "Traceback (most recent call last):\n  File \"/tmp/orders.py\", line 2, in <module>\n    "
                    + line
                    + "\n"
                    + error);
    run.parts.put(Listings.class, new Listings(Map.of("lake", listing), Map.of()));

    assertThat(seen(run.alert())).contains("The newest is a_20261129.csv");
  }

  @Test
  void oneThatMayStillBeArrivingIsNot() {
    written(SINCE, "day=2026-11-30/a");
    Alert alert = missing("in/day=2026-11-30");
    assertThat(seen(alert)).contains("has arrived since", "no _SUCCESS marker");
    assertThat(alert.fixList().fixes()).allMatch(fix -> fix.command() == null);
  }

  @Test
  void namesThatDoNotSortByTimeHaveNoNewest() {
    written(BEFORE, "30-10-2026/a 01-11-2026/a");
    assertThat(seen(missing("in/02-11-2026"))).isEqualTo("02-11-2026 is still missing.");
  }

  @Test
  void nothingIsSaidOfWhatWasNotListed() {
    written(BEFORE, "day=2026-11-29/a");
    assertThat(seen(missing("other/day=2026-11-30"))).isEmpty();
  }

  @Test
  void norOfAPathThatMayHaveBeenCut() {
    listing.add("in/north (old)/a", 1, Instant.EPOCH);
    assertThat(seen(missing("in/north (old)"))).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"north region", "o'brien", "a;b", "sales (eu)", "R&D, größe", "_x=1"})
  void aKeyMayHoldSpacesAndPunctuation(String folder) {
    listing.add("in/" + folder + "/day=2026-11-29/a", 1, Instant.EPOCH);
    Alert alert = missing("in/" + folder + "/day=2026-11-30");

    assertThat(alert.finding().summary()).endsWith("/in/" + folder + "/day=2026-11-30.");
    assertThat(seen(alert)).contains("The newest is day=2026-11-29");
  }

  @Test
  void aPartitionMayStartWithAnUnderscore() {
    written(BEFORE, "feed/_day=1/a feed/_temporary/b");
    assertThat(seen(missing("in/feed"))).contains("was there before the run, with 1 file.");
  }

  @Test
  void aBookmarkWithNothingNewIsNeverReset() {
    written("2026-11-20T01:10:00Z", "feed/a");
    Run run =
        missing("in/feed", "Exception: No records found in")
            .argument("--job-bookmark-option", "job-bookmark-enable");
    run.parts.put(
        EarlierRuns.class,
        new EarlierRuns(List.of(Json.object("{\"StartedOn\": \"" + BEFORE + "\"}"))));
    assertThat(seen(run.alert())).contains("is newer than the last success");
    assertThat(run.alert().fixList().fixes().get(0).title()).contains("upstream is late");
  }

  @Test
  void aFileThatVanishedOrALocalOneCallsForNoListing() {
    for (String message :
        List.of(
            "java.io.FileNotFoundException: No such file or directory 's3://lake/a/part-1.parquet' It is possible the underlying files have been updated.",
            "FileNotFoundError: [Errno 2] No such file or directory: 'config.yaml'")) {
      assertThat(new Run(message).alert().gaps()).noneMatch(gap -> gap.setting() != null);
    }
  }

  @Test
  void aPathThatTheScriptHasYetToFillInIsNotTheMissingOne() {
    String traceback =
        "Traceback (most recent call last):\n  File \"/tmp/job.py\", line 4, in <module>\n    pd.read_csv(f\"s3://lake/in/sales_{day}.csv\")\nFileNotFoundError: lake/in/sales_1.csv\n";
    assertThat(new Run(Run.MUTE).driver(traceback).finding().summary()).doesNotContain("{day}");
    assertThat(missing("in/{a,b}/x").finding().summary()).contains("in/{a,b}/x");
  }

  @Test
  void boto3sKeyIsTakenFromTheScript() {
    written(BEFORE, "sales_20261129.csv");
    Run run = new Run(Run.MUTE);
    run.script(
            "import boto3\ns3 = boto3.client('s3')\ns3.get_object(Bucket='lake', Key='in/sales_20261130.csv')\n",
            false)
        .driver(
            Run.traceback(
                3,
                "botocore.errorfactory.NoSuchKey: An error occurred (NoSuchKey) when calling the GetObject operation: The specified key does not exist."));
    listing.cover("in/", Listing.Coverage.WHOLE);
    run.parts.put(Listings.class, new Listings(Map.of("lake", listing), Map.of()));

    assertThat(seen(run.alert())).contains("The newest is sales_20261129.csv");
  }

  @Test
  void aSecretInAKeyIsHidden() {
    written(BEFORE, "password=example-Tr0ub4dor/a");
    assertThat(seen(missing("in/invoices"))).contains("It has").doesNotContain("Tr0ub4dor");
  }

  @Property(tries = 300, seed = "16")
  void anyPathIsReadOrLeft(
      @ForAll
          @Chars({'a', '1', '/', '*', '?', '[', '\\', '.', '=', '-', '$'})
          @StringLength(max = 24)
          String key) {
    written(BEFORE, "a1/a 1=1/1-1.a");
    assertThat(missing("in/" + key).gaps()).noneMatch(gap -> gap.text().contains("failed with"));
  }
}
