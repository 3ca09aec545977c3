package dev.gluetriage.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.cli.Cli;
import dev.gluetriage.cli.Samples;
import dev.gluetriage.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The inspection of the input's files, over HTTP. */
class ListingTest extends FunctionTest {
  private static final long MB = 1 << 20;
  private static final String SCANS = "example-lake/parcel/scans/";
  private static final Instant WRITTEN = Instant.parse("2026-11-18T01:10:00Z");
  private static final String DYNAMIC_READ =
      "frame = glueContext.create_dynamic_frame.from_options('s3', {'paths': ['s3://"
          + SCANS
          + "']}, format='json')\n";

  @TempDir Path scratch;
  private Path file;

  @BeforeEach
  void allowListing() throws IOException {
    file = Files.writeString(scratch.resolve("glue-triage.yaml"), "dataBuckets: example-*");
    settings = () -> Settings.read(file);
  }

  private void list(String folder, int files, long size) {
    FakeS3.Listed listed = new FakeS3.Listed(size, WRITTEN);
    // The map takes keys fastest in falling order.
    for (int i = files - 1; i >= 0; i--) {
      aws.s3.listed.put(folder + "f" + (1_000_000 + i) + ".json", listed);
    }
  }

  private void serveSmallFiles(String script) throws IOException {
    aws.serve(Samples.path("driver-oom-from-small-files"));
    String padded =
        "from awsglue.context import GlueContext\nglueContext = GlueContext(sc)\nspark = glueContext.spark_session\n\n\n\n"
            + script;
    useScript(padded, 7);
  }

  /** The traceback changes with it, or the alert would say that another script ran. */
  private void useScript(String script, int failingLine) {
    byte[] before =
        aws.s3.objects.put(
            aws.job.at("/Command/ScriptLocation").asText().substring(5), script.getBytes(UTF_8));
    aws.logs.replace(
        new String(before, UTF_8).lines().toList().get(failingLine - 1),
        script.lines().toList().get(failingLine - 1));
  }

  private long listings() {
    return List.copyOf(aws.calls).stream()
        .filter(call -> call.resource().contains(":::example-lake"))
        .count();
  }

  @Test
  void theStacksPolicyAllowsTheListingAndNoRead() throws IOException {
    Deployment deployment = new Deployment(settings.get(), scratch.resolve("cdk.out"));
    aws.serve(Samples.path("late-upstream"));
    assertThat(alert())
        .contains("The newest is day=2026-11-17, written 2026-11-18 at 01:10 UTC")
        .doesNotContain("Look for a typo");
    aws.serve(Samples.path("oversized-partition"));
    assertThat(alert())
        .contains("dt=2026-12-26 holds 84 GB, 10 times the median size of the other 5 partitions");
    assertThat(aws.calls)
        .filteredOn(call -> call.resource().contains("example-lake"))
        .isNotEmpty()
        .allMatch(call -> deployment.allows(call.action(), call.resource()));
    assertThat(deployment.allows("s3:GetObject", "arn:aws:s3:::example-lake/till/a")).isFalse();
    assertThat(deployment.allows("s3:ListBucket", "arn:aws:s3:::another-lake")).isFalse();
  }

  @Test
  void byDefaultNothingIsListedAndTheSettingIsNamed() throws IOException {
    settings = () -> Settings.DEFAULTS;
    aws.serve(Samples.path("late-upstream"));
    assertThat(alert()).contains("add example-lake to dataBuckets", "Look for a typo");
    assertThat(listings()).isZero();
  }

  @Test
  void aBrokenListingInARecordingNamesItselfAndNoSetting() throws IOException {
    Path saved = Files.createDirectories(scratch.resolve("saved/account/s3"));
    Files.writeString(saved.resolve("example-lake.json"), "{\"Contents\": [],}");
    Files.copy(
        Samples.path("late-upstream").resolve("event.json"), scratch.resolve("saved/event.json"));

    assertThat(Cli.run("replay", scratch.resolve("saved")).out())
        .contains("account/s3/example-lake.json")
        .doesNotContain("dataBuckets");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "<html><body>Blocked</body></html>",
        "<ListBucketResult><IsTruncated>false</IsTr",
        "<ListBucketResult><IsTruncated>true</IsTruncated></ListBucketResult>",
        "<ListBucketResult><IsTruncated>false</IsTruncated><Contents/></ListBucketResult>"
      })
  void aReplyThatIsNoWholeListingIsNotAnEmptyOne(String body) throws IOException {
    aws.serve(Samples.path("late-upstream"));
    aws.faults.put("s3:ListBucket", call -> Reply.ok(body));
    assertThat(alert().replaceAll("\\s+", " "))
        .contains("listing in S3: the reply could not be read", "Look for a typo")
        .doesNotContain("has no till", "is empty");
  }

  @Test
  void aDenialNamesItOnce() throws IOException {
    aws.serve(Samples.path("late-upstream"));
    aws.faults.put("s3:ListBucket", call -> Reply.s3Error(403, "AccessDenied"));
    assertThat(alert()).contains("access was denied").containsOnlyOnce("dataBuckets");
  }

  @Test
  void aListingThatHangsCostsOnlyItself() throws IOException {
    aws.serve(Samples.path("late-upstream"));
    aws.faults.put("s3:ListBucket", call -> Reply.hang());
    untilTheTimeLimit(
        () ->
            assertThat(alert())
                .contains("a path does not exist", "listing in S3: there was no answer in time"));
  }

  @Test
  void aFailureOfAnotherKindListsNothing() throws IOException {
    aws.serve(Samples.path("python-shell-oom"));
    assertThat(alert()).doesNotContain("dataBuckets");
    assertThat(listings()).isZero();
  }

  @Test
  void aMillionObjectsTakeThirtyCallsAtMost() throws IOException {
    serveSmallFiles(DYNAMIC_READ);
    for (int day = 1_249; day >= 0; day--) {
      list(SCANS + "dt=" + LocalDate.of(2023, 1, 1).plusDays(day) + "/", 800, 2_048);
    }
    assertThat(alert())
        .contains(
            "holds about 1,000,000 files of 2.0 KB on average, in 1,250 folders",
            "\"groupSize\": \"63963136\"",
            "push_down_predicate=\"dt = '2026-06-03'\"");
    assertThat(listings()).isBetween(2L, 30L);
  }

  @Test
  void nestedFoldersAreSampledAtEachDepth() throws IOException {
    serveSmallFiles(DYNAMIC_READ);
    for (int month = 10; month <= 12; month++) {
      for (int day = 10; day < 30; day++) {
        list(SCANS + "m=" + month + "/d=" + day + "/", 300, 2_048);
      }
    }
    assertThat(alert()).contains("holds about 18,000 files");
  }

  @Test
  void oneHugeFolderGivesALowerBound() throws IOException {
    serveSmallFiles(DYNAMIC_READ + "named = frame.toDF().withColumn('f', input_file_name())\n");
    list(SCANS, 30_000, 2_048);
    assertThat(alert()).contains("holds more than 10,000 files").doesNotContain("groupSize");
  }

  @Test
  void aFilterOnThePartitionColumnIsMovedToTheRead() throws IOException {
    serveSmallFiles("rows = spark.read.json('s3://" + SCANS + "')\nrows.where('dt > 2').count()\n");
    IntStream.range(1, 5).forEach(day -> list(SCANS + "dt=" + day + "/", 600, 2_048));
    assertThat(alert())
        .contains(
            "holds 2,400 files", "Fix: List only the dt folders that the filter at line 8 keeps")
        .doesNotContain("groupSize");
  }

  @Test
  void aGzipFileThatIsReadByNameTakesOneCall() throws IOException {
    aws.serve(Samples.path("oversized-partition"));
    useScript(
        "\n".repeat(11)
            + "spark.read.json('s3://"
            + SCANS
            + "all.json.gz').write.parquet('s3://example-lake/out')\n",
        12);
    aws.s3.listed.put(SCANS + "all.json.gz", new FakeS3.Listed(14_336 * MB, WRITTEN));

    assertThat(alert()).contains("all.json.gz is 14 GB of gzip");
    assertThat(listings()).isOne();
  }

  @Test
  void aHotKeyGetsAListingOnlyIfItIsAllowedAndNoFooterIfItIsNot() throws IOException {
    for (boolean allowed : List.of(false, true)) {
      settings = () -> allowed ? Settings.read(file) : Settings.DEFAULTS;
      aws.serve(Samples.path("executor-oom-behind-fetch-failed"));
      aws.s3.objects.computeIfPresent(
          aws.job.at("/Command/ScriptLocation").asText().substring(5),
          (key, script) ->
              new String(script, UTF_8)
                  .replace("/tmp/data-lake", "s3://example-lake")
                  .getBytes(UTF_8));
      IntStream.range(1, 6)
          .forEach(
              day ->
                  list("example-lake/web/page_views/dt=" + day + "/", day == 5 ? 20 : 2, 500 * MB));

      String alert = alert();

      assertThat(alert).doesNotContain("dataBuckets");
      assertThat(alert.contains("dt=5 holds")).isEqualTo(allowed);
    }
  }

  @Test
  void evenPartitionsAreInOrder() throws IOException {
    aws.serve(Samples.path("oversized-partition"));
    aws.s3.listed.clear();
    IntStream.range(21, 27)
        .forEach(day -> list(SCANS + "dt=2026-12-" + day + "/", day == 26 ? 8 : 2, 500 * MB));
    assertThat(alert())
        .contains("holds 8 files of 500 MB on average. Nothing about its files looks unusual.")
        .doesNotContain("times the median");
  }

  @Test
  void theNewestIsFoundInAFolderOfVeryManyPartitions() throws IOException {
    aws.serve(Samples.path("late-upstream"));
    for (int day = 0; day < 7_000; day++) {
      list("example-lake/till/receipts/day=" + LocalDate.of(2000, 1, 1).plusDays(day) + "/", 1, MB);
    }
    assertThat(alert()).contains("The newest is day=2026-11-17, written");
  }

  @ParameterizedTest
  @ValueSource(strings = {"late-upstream", "oversized-partition"})
  void theCommandLineNeedsNoSettingAndItsCaptureReplaysAlike(String sample) throws IOException {
    aws.serve(Samples.path(sample));
    Map<String, String> environment =
        Map.of("AWS_ENDPOINT_URL", aws.address().toString(), "AWS_REGION", "us-east-1");
    Path saved = scratch.resolve("saved");
    JsonNode captured =
        Cli.run(
                environment,
                "capture",
                "--format",
                "json",
                "--job",
                aws.job.get("Name").asText(),
                "--run",
                aws.runId(),
                saved)
            .json();
    assertThat(captured.get("sameDiagnosis").asBoolean()).isTrue();
    assertThat(captured.at("/diagnosis/observations/0/verdict").asText()).isEqualTo("fault");
    assertThat(saved.resolve("account/s3/example-lake.json")).exists();
  }
}
