package dev.gluetriage.inspect.s3;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.Run;
import dev.gluetriage.evidence.EarlierRuns;
import dev.gluetriage.evidence.Listing;
import dev.gluetriage.evidence.Listings;
import dev.gluetriage.inspect.Observation;
import dev.gluetriage.support.Json;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a listing adds to an executor's lack of memory. */
class InputSizeTest {
  private static final String ERROR =
      "Job aborted due to stage failure: Task 0 in stage 1.0 failed 4 times, most recent failure: Lost task 0.3 in stage 1.0 (TID 4) (10.0.1.5 executor 3): java.lang.OutOfMemoryError: Java heap space";
  private static final String ALL = "spark.read.json('s3://lake/in/')";

  private final Listing listing = new Listing();

  private void file(String name, long megabytes) {
    listing
        .files()
        .put("in/" + name, new Listing.File("in/" + name, megabytes << 20, Instant.EPOCH));
  }

  private Run reading(String read) {
    listing.cover("in/", Listing.Coverage.WHOLE);
    Run run = new Run(ERROR).script(read + ".write.parquet('s3://lake/out')\n", false);
    run.parts.put(Listings.class, new Listings(Map.of("lake", listing), Map.of()));
    return run;
  }

  private static String seen(Run run) {
    return run.alert().observations().stream().map(Observation::text).collect(Collectors.joining());
  }

  @ParameterizedTest
  @CsvSource({
    "big.gz, 9216, big.gz, big.gz is 9.0 GB of gzip",
    "big.gz, 9216, '', big.gz is 9.0 GB of gzip",
    "big.json, 9216, '', big.json has 9.0 GB. A typical file has 30 MB",
    "big.gz, 60, '', Nothing about its files looks unusual"
  })
  void aLargeFileIsNamed(String name, long megabytes, String read, String text) {
    IntStream.range(0, 4).forEach(i -> file("part" + i + ".gz", 30));
    file(name, megabytes);

    assertThat(seen(reading("spark.read.json('s3://lake/in/" + read + "')"))).contains(text);
  }

  private void oneLargePartition() {
    IntStream.rangeClosed(1, 5)
        .forEach(day -> file("dt=2026-11-0" + day + "/a", day == 1 ? 1_000 : 100));
  }

  @Test
  void aPartitionThatTheFilterLeavesOutIsNotBlamed() {
    oneLargePartition();

    assertThat(seen(reading(ALL))).contains("dt=2026-11-01 holds", "10 times");
    assertThat(seen(reading(ALL + ".where(col('dt') == day)").argument("--day", "2026-11-01")))
        .contains("10 times");
    assertThat(seen(reading(ALL + ".where(col('dt') == day)").argument("--day", "2026-11-05")))
        .isEmpty();
  }

  @Test
  void norIsOneThatTheBookmarkHasPassed() {
    oneLargePartition();
    String read =
        "glue.create_dynamic_frame.from_options('s3', {'paths': ['s3://lake/in/']}, format='json').toDF()";
    Run run = reading(read);
    run.parts.put(
        EarlierRuns.class,
        new EarlierRuns(List.of(Json.object("{\"StartedOn\": \"2026-11-30T01:00:00Z\"}"))));

    assertThat(seen(run)).contains("10 times");
    assertThat(seen(run.argument("--job-bookmark-option", "job-bookmark-enable"))).isEmpty();
  }
}
