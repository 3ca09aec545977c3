package dev.gluetriage.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.rules.Catalogue;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** One run's logs, saved in each of the ways that people save them. */
class DiagnoseTest {
  private static final Path SAMPLE = Samples.path("executor-oom-behind-fetch-failed");

  private record Event(String stream, long time, String message) {
    String iso(String pattern) {
      return DateTimeFormatter.ofPattern(pattern)
          .withZone(ZoneOffset.UTC)
          .format(Instant.ofEpochMilli(time));
    }

    List<Map<String, String>> asResult() {
      return List.of(
          Map.of("field", "@timestamp", "value", iso("yyyy-MM-dd HH:mm:ss.SSS")),
          Map.of("field", "@message", "value", message),
          Map.of("field", "@logStream", "value", stream),
          Map.of("field", "@ptr", "value", "CmEK"));
    }

    String quoted() {
      return '"' + message.replace("\"", "\"\"") + '"';
    }
  }

  @TempDir Path scratch;

  static Stream<Arguments> forms() throws IOException {
    JsonNode page = filterLogEvents();
    List<Event> events =
        page.get("events")
            .valueStream()
            .map(
                event ->
                    new Event(
                        event.get("logStreamName").asText(),
                        event.get("timestamp").asLong(),
                        event.get("message").asText()))
            .toList();
    List<Event> newestFirst = new ArrayList<>(events);
    Collections.reverse(newestFirst);
    return Stream.of(
        Arguments.of("filter.json", page.toPrettyString()),
        Arguments.of("query.json", page.get("events").toString()),
        Arguments.of(
            "messages.json",
            Samples.JSON
                .valueToTree(events.stream().map(Event::message).toList())
                .toPrettyString()),
        Arguments.of(
            "backwards.json",
            Samples.JSON
                .valueToTree(
                    newestFirst.stream()
                        .map(
                            event ->
                                Map.of(
                                    "@timestamp",
                                    event.iso("yyyy-MM-dd HH:mm:ss.SSS"),
                                    "@message",
                                    event.message(),
                                    "@logStream",
                                    event.stream()))
                        .toList())
                .toPrettyString()),
        Arguments.of(
            "pairs.json",
            Samples.JSON
                .valueToTree(
                    events.stream().map(event -> List.of(event.time(), event.message())).toList())
                .toPrettyString()),
        Arguments.of(
            "triples.txt",
            join(events, event -> event.time() + "\t" + event.stream() + "\t" + event.message())),
        Arguments.of(
            "query-results.json",
            Samples.JSON
                .valueToTree(Map.of("results", newestFirst.stream().map(Event::asResult).toList()))
                .toPrettyString()),
        Arguments.of(
            "json-logger.txt",
            "{\"level\": \"INFO\", \"message\": \"starting\"}\n" + join(events, Event::message)),
        Arguments.of(
            "console.csv",
            "timestamp,message,logStreamName\n"
                + join(
                    events, event -> event.time() + "," + event.quoted() + "," + event.stream())),
        Arguments.of(
            "retyped.csv",
            "Timestamp ,Message ,Log Stream Name \n"
                + join(
                    events, event -> event.time() + "," + event.quoted() + "," + event.stream())),
        Arguments.of(
            "excel.csv",
            "sep=;\ntimestamp;message;logStreamName\n"
                + join(events, event -> "1,79875E+12;" + event.quoted() + ";" + event.stream())),
        Arguments.of(
            "insights.csv",
            "@timestamp,@message,@logStream\n"
                + join(
                    newestFirst,
                    event ->
                        event.iso("yyyy-MM-dd HH:mm:ss.SSS")
                            + ","
                            + event.quoted()
                            + ","
                            + event.stream())),
        Arguments.of(
            "tail.txt",
            join(
                events,
                event ->
                    event.iso("yyyy-MM-dd'T'HH:mm:ss.SSSSSSxxx")
                        + " "
                        + event.stream()
                        + " "
                        + event.message())),
        Arguments.of(
            "short-tail.txt",
            join(events, event -> event.iso("yyyy-MM-dd'T'HH:mm:ss") + " " + event.message())),
        Arguments.of(
            "000000",
            join(events, event -> event.iso("yyyy-MM-dd'T'HH:mm:ss.SSSX") + " " + event.message())),
        Arguments.of("pasted.txt", join(events, Event::message)));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("forms")
  void eachFormGivesTheSameDiagnosisHoweverItIsSaved(String name, String text) throws IOException {
    JsonNode clean = diagnose(Files.writeString(scratch.resolve(name), text));
    assertThat(clean.get("kind").asText()).isEqualTo("memory.executor");
    assertThat(clean.at("/firstError/process").asText()).isEqualTo("executor");
    assertThat(clean.at("/firstError/task").asText()).isEqualTo("5.0");

    byte[] windows =
        ("\uFEFF" + text.replace("\n", "\r\n").replaceFirst("Running Spark", "Running S?ark"))
            .getBytes(UTF_8);
    windows[new String(windows, StandardCharsets.ISO_8859_1).indexOf("S?ark") + 1] = (byte) 0xE9;
    assertThat(diagnose(Files.write(scratch.resolve(name), windows))).isEqualTo(clean);
    try (OutputStream zipped =
        new GZIPOutputStream(Files.newOutputStream(scratch.resolve(name + ".gz")))) {
      zipped.write(text.getBytes(UTF_8));
    }
    assertThat(diagnose(scratch.resolve(name + ".gz")).at("/firstError/text"))
        .isEqualTo(clean.at("/firstError/text"));
    assertThat(
            Cli.withInput(text, "diagnose", "--format", "json", "-").json().at("/firstError/text"))
        .isEqualTo(clean.at("/firstError/text"));
  }

  @ParameterizedTest
  @CsvSource({
    "executor-oom-behind-job-run-failed/logs, memory.executor",
    "missing-path-after-caught-error, missing.path",
    "disk-full-in-shuffle/spark-events, disk.full",
    "executor-oom-behind-fetch-failed/spark-events, memory.executor",
    "healthy-run/logs, null",
    "healthy-run/spark-events, null"
  })
  void readsAFolderOrASparkEventLog(String path, String kind) {
    assertThat(diagnose(Samples.path(path)).get("kind").asText()).isEqualTo(kind);
  }

  @ParameterizedTest
  @CsvSource({
    "2026-12-01T02:50:01.100000+00:00 s, 2026-12-01T02:50:59.987654+00:00 s, 2026-12-01T02:50:59.987Z",
    "2026-12-01T02:50:01.100+01:00, 2026-12-01T02:50:07.250+01:00, 2026-12-01T01:50:07.250Z",
    "2026-12-01T02:50:01.100+01:00, 2026-12-01T02:50:07.250-05:00, 2026-12-01T07:50:07.250Z",
    "2026-12-01T02:50:59, 2026-12-01T02:51:03, 2026-12-01T02:51:03Z"
  })
  void eachLineOfATailHasItsOwnTime(String first, String second, String expected) {
    String log = first + " starting\n" + second + " ERROR Job: No space left on device\n";

    assertThat(
            Cli.withInput(log, "diagnose", "--format", "json", "-")
                .json()
                .at("/firstError/time")
                .asText())
        .isEqualTo(expected);
  }

  @Test
  void getLogEventsNamesNoStream() {
    String json =
        "{\"events\": [{\"timestamp\": 1796094000000, \"message\": \"ModuleNotFoundError: No module named 'x'\", \"ingestionTime\": 1}], \"nextForwardToken\": \"f/1\"}";

    assertThat(Cli.withInput(json, "diagnose", "-").out())
        .startsWith("standard input: ")
        .contains("Python cannot find x.");
  }

  @Test
  void aPastedMessageIsEnough() {
    assertThat(Cli.withInput("Command failed with exit code 137\n", "diagnose", "-").out())
        .contains("probably, the driver ran out of memory");
    assertThat(
            Cli.withInput(
                    "a\nb\nc\nd\nNo space left on device", "diagnose", "--format", "json", "-")
                .json()
                .at("/firstError/text")
                .asText())
        .isEqualTo("No space left on device");
    assertThat(Cli.withInput("Job run timed out", "diagnose", "-").out())
        .contains("the run timed out");
    assertThat(
            Cli.withInput("An error occurred while calling o1.save. Nope", "diagnose", "-").out())
        .contains("unknown reason");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "wrote 12 rows, 0 failed\ndone",
        "schema checked, no rows rejected",
        "Table tmp does not exist, creating it\nDone, 100 rows written",
        "WARNING Retrying after ConnectionResetError: Connection reset\nINFO Job finished successfully",
        "Traceback (most recent call last):\n  File \"/tmp/a.py\", line 1, in <module>\nKeyError: 1\nJob committed successfully",
        "26/12/01 03:00:00 WARN NativeCodeLoader: Unable to load native-hadoop library"
      })
  void aLogWithNoFailureSaysSo(String log) {
    assertThat(Cli.withInput(log, "diagnose", "-").out())
        .startsWith("standard input: no failure found");
  }

  @Test
  void aStrayDoneHidesNoFailure() {
    String log =
        "Traceback (most recent call last):\n  File \"/tmp/a.py\", line 1, in <module>\nKeyError: 'qty'\nDone.";

    assertThat(Cli.withInput(log, "diagnose", "-").out())
        .contains("KeyError: 'qty'")
        .doesNotContain("no failure found");
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("forms")
  void aGzipThatWasCutShortIsNamedAsSuch(String name, String text) throws IOException {
    ByteArrayOutputStream zipped = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(zipped)) {
      out.write(text.getBytes(UTF_8));
    }
    Path file =
        Files.write(
            scratch.resolve(name + ".gz"),
            Arrays.copyOf(zipped.toByteArray(), zipped.size() - 100));

    Cli.assertRefused(Cli.run("diagnose", file), "not a whole gzip file");
  }

  @Test
  void whatIsNoLogIsRefused() throws IOException {
    Cli.assertRefused(
        Cli.withInput("EVENTS\t123\t1\tjr_1\tboom\t1", "diagnose", "-"), "--output json");
    Cli.assertRefused(Cli.withInput("", "diagnose", "-"), "standard input: it is empty");
    Cli.assertRefused(
        Cli.run("diagnose", Files.write(scratch.resolve("a.zip"), new byte[99])),
        "a.zip: it is not text");
    Cli.assertRefused(Cli.run("diagnose", SAMPLE.resolve("job.json")), "holds no log events");
    Cli.assertRefused(Cli.withInput("{\"events\": [{\"mess", "diagnose", "-"), "not valid JSON");
  }

  @Test
  void textAboveAnExportIsNamedButJsonThatAScriptPrintedIsNot() throws IOException {
    Cli.assertRefused(
        Cli.withInput(
            "$ aws logs filter-log-events\n" + filterLogEvents().toPrettyString(), "diagnose", "-"),
        "it has text above its JSON");
    assertThat(
            Cli.withInput(
                    "posting\n{\"events\": [{\"id\": 1}]}\nNo space left on device",
                    "diagnose",
                    "-")
                .out())
        .contains("disk");
  }

  @Test
  void aRetypedHeaderStillNamesTheStreamColumn() {
    String run = "jr_" + "ab".repeat(32);
    String csv = "Timestamp ,Message ,Log_Stream_Name\n1796094000000,ValueError: bad," + run;

    assertThat(Cli.withInput(csv, "diagnose", "--format", "json", "-").json().get("runId").asText())
        .isEqualTo(run);
  }

  @Test
  void theCataloguePageIsCurrent() throws IOException {
    Path none = Files.createFile(scratch.resolve("none.yaml"));

    assertThat(Files.readString(Samples.REPOSITORY.resolve("docs/catalogue.md")))
        .as("run ./glue-triage rules --format markdown > docs/catalogue.md")
        .isEqualTo(Cli.run("rules", "--config", none, "--format", "markdown").out());
    assertThat(Cli.run("rules", "--config", none).out())
        .hasLineCount(Catalogue.builtIn().rules().size())
        .containsPattern("disk.full +disk-full +A worker's");
  }

  private static JsonNode diagnose(Path path) {
    return Cli.run("diagnose", "--format", "json", path).json();
  }

  private static JsonNode filterLogEvents() throws IOException {
    ObjectNode page = Samples.JSON.createObjectNode();
    ArrayNode events = page.putArray("events");
    for (Samples.Event event : excerpt()) {
      events
          .addObject()
          .put("logStreamName", event.stream())
          .put("timestamp", event.time())
          .put("message", event.message())
          .put("ingestionTime", event.time())
          .put("eventId", "4".repeat(56));
    }
    page.putArray("searchedLogStreams");
    return page;
  }

  /** A tenth of the log: its start, the first task that ran out of memory, and the job's abort. */
  private static List<Samples.Event> excerpt() throws IOException {
    List<Samples.Event> all = Samples.errorGroup(SAMPLE.getFileName().toString());
    return Stream.of(all.subList(0, 55), all.subList(610, 636), all.subList(1_655, 1_665))
        .flatMap(List::stream)
        .toList();
  }

  private static String join(List<Event> events, Function<Event, String> line) {
    return events.stream().map(line).collect(Collectors.joining("\n", "", "\n"));
  }
}
