package dev.gluetriage.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.cli.Cli;
import dev.gluetriage.cli.Samples;
import dev.gluetriage.cli.Samples.Event;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Routine lines, however many, change nothing in a diagnosis. */
class LogSizeTest {
  private static final String PADDING =
      "26/12/01 02:50:30 INFO BlockManagerInfo: Removed broadcast_3 " + "x".repeat(20_000);
  private static final String STREAM = Cloud.id("run");

  @TempDir Path scratch;

  @ParameterizedTest
  @EnumSource(SavedForm.class)
  void aSkewedJoinKeepsItsSizes(SavedForm form) throws IOException {
    assertThat(
            sameWhenPadded(form, Samples.errorGroup("skewed-join-on-glue-6")).get("kind").asText())
        .isEqualTo("memory.executor");
  }

  @ParameterizedTest
  @EnumSource(SavedForm.class)
  void aRunThatGotPastItsErrorsStaysHealthy(SavedForm form) throws IOException {
    List<Event> events =
        Stream.of(
                "26/12/01 02:50:30 INFO Job: start",
                "Traceback (most recent call last):",
                "  File \"/tmp/job.py\", line 12, in <module>",
                "KeyError: 'region'",
                "26/12/01 02:50:30 INFO App: writing",
                "26/12/01 02:50:30 INFO App: Glue job completed successfully",
                "26/12/01 02:50:30 INFO App: closing",
                "26/12/01 02:50:30 INFO Client: Retrying request after Exception",
                "com.amazonaws.services.s3.model.AmazonS3Exception: Access Denied",
                "\tat com.amazonaws.http.AmazonHttpClient.execute(AmazonHttpClient.java:1)",
                "26/12/01 02:50:30 INFO App: closed")
            .map(line -> new Event(Cloud.START.toEpochMilli(), STREAM, line))
            .toList();

    assertThat(sameWhenPadded(form, events).get("kind").isNull()).isTrue();
  }

  /** The padding is another stream's: 4 MB at the start and the end, and some between records. */
  private JsonNode sameWhenPadded(SavedForm form, List<Event> events) throws IOException {
    Event first = events.get(0);
    String other = first.stream().replaceFirst("_g-.*|$", "_g-ff");
    List<Event> padded = new ArrayList<>();
    for (Event event : events) {
      boolean mayInterleave = form != SavedForm.PLAIN || event.message().matches("(?s)\\d\\d.*");
      padded.addAll(
          Collections.nCopies(
              padded.isEmpty() ? 200 : mayInterleave ? 1 : 0,
              new Event(event.time(), other, PADDING)));
      padded.add(event);
    }
    padded.addAll(
        Collections.nCopies(200, new Event(padded.get(padded.size() - 1).time(), other, PADDING)));
    JsonNode large = diagnose(form, padded);
    assertThat(large)
        .isEqualTo(
            diagnose(
                form,
                padded.stream()
                    .map(
                        event ->
                            event.message().equals(PADDING)
                                ? new Event(event.time(), other, PADDING.substring(0, 60))
                                : event)
                    .toList()));
    return large;
  }

  private JsonNode diagnose(SavedForm form, List<Event> events) throws IOException {
    Path file = scratch.resolve("saved");
    try (SavedForm.Saving saving = form.open(file)) {
      for (Event event : events) {
        saving.add(event.time(), event.stream(), event.message());
      }
    }
    return Cli.run("diagnose", "--format", "json", file).json();
  }
}
