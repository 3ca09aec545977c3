package dev.gluetriage.warnings;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.Run;
import dev.gluetriage.render.Alert;
import dev.gluetriage.render.JsonReport;
import dev.gluetriage.render.TextReport;
import dev.gluetriage.render.Wording;
import dev.gluetriage.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** A successful run is reported only if a write failed and nothing made it good. */
class SwallowedWritesTest {
  private static final String READ = "df = spark.read.parquet('s3://lake/in')\n";
  private static final String WRITE = "df.write.mode('append').parquet('s3://lake/out')";
  private static final String TRIED = READ + "try:\n    " + WRITE + "\nexcept Exception as e:\n";
  private static final String LOGGED = "    log.exception('publishing went wrong')\n";
  private static final String DENIED =
      "py4j.protocol.Py4JJavaError: An error occurred while calling o91.parquet.\n"
          + ": java.nio.file.AccessDeniedException: s3://lake/out/part-0: Access Denied";
  private static final String ABORTED =
      "26/12/01 03:00:00 ERROR FileFormatWriter: Aborting job 5b1e.\n"
          + "org.apache.spark.SparkException: Job aborted due to stage failure: Task 0 in stage 1.0 failed 4 times";
  private static final String RETRIED =
      READ
          + "for n in range(3):\n  try:\n    "
          + WRITE
          + "\n    break\n  except Exception:\n"
          + LOGGED;

  private static final String SUBMITTED =
      READ
          + "def put():\n    "
          + WRITE
          + "\nfrom concurrent.futures import *\nfuture = ThreadPoolExecutor().submit(put)\n";

  @Test
  void namesTheLineTheTargetAndTheErrorAndRerunsNothing() {
    Alert alert = success(TRIED + LOGGED).driverOutput(traceback(DENIED, 3)).alert();

    assertThat(Wording.what(alert)).isEqualTo("succeeded, but a write failed");
    assertThat(String.join("\n", Wording.lead(alert)))
        .contains(
            "The write to s3://lake/out at line 3 failed, and the handler at line 4",
            "Line 3: " + WRITE,
            "AccessDeniedException")
        .doesNotContain("nothing has failed");
    assertThat(alert.fixList().fixes()).hasSize(2).allMatch(fix -> fix.command() == null);
    JsonNode json = JsonReport.of(alert);
    assertThat(json.get("kind").isNull()).isTrue();
    assertThat(json.at("/warnings/0/kind").asText()).isEqualTo("output.lost");
    assertThat(json.at("/warnings/0/script/line").asInt()).isEqualTo(3);
    assertThat(json.at("/links/log").asText()).contains("output/log-events/" + Run.ID);
  }

  static Stream<Arguments> lost() {
    String helper =
        "def put(f, to):\n  try:\n    f.write.parquet(to)\n  except Exception:\n" + LOGGED;
    return Stream.of(
        Arguments.of(SUBMITTED, ABORTED, "the unread future at line 5"),
        Arguments.of(
            SUBMITTED + "try:\n    future.result()\nexcept Exception:\n" + LOGGED,
            traceback(DENIED, 7, 0, 3)
                .replace(
                    "/tmp/job.py\", line 0",
                    "/usr/lib64/python3.11/concurrent/futures/thread.py\", line 58"),
            "at line 3 failed, and the handler at line 8"),
        Arguments.of(
            READ + "def put():\n  try:\n    " + WRITE + "\n  finally:\n    return\nput()\n",
            ABORTED,
            "at line 4 failed, and the handler at line 5"),
        Arguments.of(TRIED + "    pass\n", ABORTED, "s3://lake/out at line 3"),
        Arguments.of(TRIED + "    raise SystemExit(0)\n", ABORTED, "s3://lake/out at line 3"),
        Arguments.of(
            TRIED + "    print(f'Error writing orders: {e}')\n",
            "Error writing orders: " + DENIED.substring(DENIED.indexOf("An error")),
            "s3://lake/out at line 3"),
        Arguments.of(
            TRIED + LOGGED + "df.write.parquet('s3://lake/other')\n",
            traceback(DENIED, 3),
            "s3://lake/out at line 3"),
        Arguments.of(
            TRIED + "    spark.createDataFrame([(str(e),)]).write.json('s3://lake/audit')\n",
            traceback(DENIED, 3),
            "s3://lake/out at line 3"),
        Arguments.of(
            READ + helper + "put(df, 's3://lake/first')\nput(df, 's3://lake/out')\n",
            traceback(DENIED, 4),
            "s3://lake/out at line 4"),
        Arguments.of(
            READ + "def main():\n    " + WRITE + "\ntry:\n    main()\nexcept Exception:\n" + LOGGED,
            traceback(DENIED, 5, 3),
            "at line 3 failed, and the handler at line 6"),
        Arguments.of(
            READ
                + "try:\n    glue.write_dynamic_frame.from_catalog(df, database='sales', table_name='orders')\n"
                + "except Exception as e:\n    print('Error:', e)\n",
            "Error: An error occurred while calling o7.pyWriteDynamicFrame. Connection reset",
            "sales.orders at line 3"),
        Arguments.of(
            TRIED + LOGGED,
            traceback("PSQLException: duplicate key. Detail: Key (id)=(7) already exists.", 3),
            "s3://lake/out at line 3"),
        Arguments.of(
            READ
                + "for day in ('mon', 'tue'):\n  try:\n    "
                + WRITE
                + "\n  except Exception:\n"
                + LOGGED,
            traceback(DENIED, 4),
            "s3://lake/out at line 4"),
        Arguments.of(
            RETRIED,
            traceback(DENIED, 4) + "\n2026-12-01 03:00:05,000 ERROR etl - giving up",
            "s3://lake/out at line 4"));
  }

  @ParameterizedTest
  @MethodSource
  void lost(String script, String logged, String expected) {
    assertThat(success(script).driverOutput(logged).alert().risks())
        .singleElement()
        .extracting(Risk::text)
        .asString()
        .contains(expected);
  }

  static Stream<Arguments> silent() {
    String failed = traceback(DENIED, 3);
    return Stream.of(
        Arguments.of("a future that is read", SUBMITTED + "future.result()\n", ABORTED),
        Arguments.of(
            "a finally that only cleans up",
            READ + "try:\n    " + WRITE + "\nfinally:\n    spark.stop()\n",
            ABORTED),
        Arguments.of("no error", TRIED + LOGGED, "published"),
        Arguments.of("retried in a loop", RETRIED, traceback(DENIED, 4)),
        Arguments.of("retried, as Spark saw it", RETRIED, ABORTED),
        Arguments.of(
            "retried after set pauses",
            RETRIED.replace("range(3)", "(1, 5, 25)"),
            traceback(DENIED, 4)),
        Arguments.of("retried by the handler", TRIED + "    " + WRITE + "\n", failed),
        Arguments.of("written again later", TRIED + LOGGED + WRITE + "\n", failed),
        Arguments.of("replaced", TRIED + "    df.write.csv('s3://spare/out')\n", failed),
        Arguments.of(
            "replaced without Spark", TRIED + "    df.toPandas().to_csv('s3://spare/x')\n", failed),
        Arguments.of(
            "replaced on a flag",
            TRIED + "    ok = False\nif not ok:\n    df.write.csv('s3://spare/out')\n",
            failed),
        Arguments.of(
            "retried by a decorator",
            "@retry(tries=3)\ndef put(df):\n    "
                + WRITE
                + "\n"
                + READ
                + "try:\n    put(df)\nexcept Exception:\n"
                + LOGGED,
            ABORTED),
        Arguments.of("raised again", TRIED + LOGGED + "    raise\n", failed),
        Arguments.of("exits with an error", TRIED + LOGGED + "    raise SystemExit(1)\n", failed),
        Arguments.of("called optional", TRIED + "    pass  # the copy is optional\n", failed),
        Arguments.of(
            "already there",
            TRIED + LOGGED,
            traceback(
                "AnalysisException: [PATH_ALREADY_EXISTS] Path s3://lake/out already exists.", 3)),
        Arguments.of(
            "a read in the same try",
            "try:\n    " + READ + "    " + WRITE + "\nexcept Exception:\n" + LOGGED,
            traceback(DENIED, 2)),
        Arguments.of(
            "a read, with no traceback",
            "try:\n    "
                + READ
                + "    "
                + WRITE
                + "\nexcept Exception as e:\n    print(f'Error in the load: {e}')\n",
            "Error in the load: " + DENIED.substring(DENIED.indexOf("An error"))),
        Arguments.of(
            "another statement's error",
            TRIED + LOGGED + "notify()\n",
            traceback("ConnectionError: the webhook is down", 6)),
        Arguments.of(
            "a DROP",
            "x = 1\ntry:\n    spark.sql('DROP TABLE a.b')\nexcept Exception:\n" + LOGGED,
            traceback("AnalysisException: Table or view not found: a.b", 3)));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource
  void silent(String why, String script, String logged) {
    assertThat(success(script).driverOutput(logged).alert().shouldSend()).as(why).isFalse();
  }

  @Test
  void aLongRunOfCommentsMovesNoLine() {
    Run run = success("# old\n".repeat(20_000) + TRIED + LOGGED);

    assertThat(run.driverOutput(traceback(DENIED, 20_003)).alert().failedWrite())
        .hasValueSatisfying(write -> assertThat(write.script().text()).isEqualTo(WRITE));
  }

  @Test
  void aScriptThatChangedSinceProvesNothing() {
    Run run = success("").script(TRIED + LOGGED, true).driverOutput(traceback(DENIED, 3));

    assertThat(run.alert().shouldSend()).isFalse();
  }

  @Test
  void withoutQuotesNeitherTheErrorNorTheScriptIsShown(@TempDir Path folder) throws IOException {
    Run run = success(TRIED + LOGGED).driverOutput(traceback(DENIED, 3));
    run.settings = Settings.read(Files.writeString(folder.resolve("s.yaml"), "quoteLogs: false"));

    assertThat(JsonReport.of(run.alert()) + TextReport.of(run.alert(), 200, false))
        .contains("The write at line 3 failed", "[not quoted]")
        .doesNotContain("lake", "Access Denied", "df.write");
  }

  private static Run success(String script) {
    Run run = new Run("").script(script, false);
    run.state = "SUCCEEDED";
    return run;
  }

  private static String traceback(String error, int... lines) {
    return IntStream.of(lines)
            .mapToObj(line -> "  File \"/tmp/job.py\", line " + line + ", in <module>\n    code\n")
            .collect(Collectors.joining("", "Traceback (most recent call last):\n", ""))
        + error;
  }
}
