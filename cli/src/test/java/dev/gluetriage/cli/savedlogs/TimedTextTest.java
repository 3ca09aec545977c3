package dev.gluetriage.cli.savedlogs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.activity.LogRecord;
import java.io.IOException;
import java.io.StringReader;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TimedTextTest {
  private static final List<String> FORMS =
      List.of(
          "yyyy-MM-dd'T'HH:mm:ss.SSSSSS'+00:00 stream '",
          "yyyy-MM-dd'T'HH:mm:ss.SSSXXX' '",
          "yyyy-MM-dd'T'HH:mm:ss.SSSxxx'\t'");

  @Property(seed = "81", tries = 500)
  void eachLineHasTheTimeInFrontOfItInAnyZone(@ForAll Random random) throws IOException {
    Instant time = Instant.ofEpochMilli(1_700_000_000_000L + random.nextLong(200_000_000_000L));
    int form = random.nextInt(FORMS.size());
    ZoneOffset zone = ZoneOffset.ofTotalSeconds(form == 0 ? 0 : 1_800 * random.nextInt(-20, 21));
    String line =
        DateTimeFormatter.ofPattern(FORMS.get(form)).withZone(zone).format(time)
            + "ValueError: bad date";
    StreamSet streams = new StreamSet();

    assertThat(SavedForm.of(line)).as(line).isEqualTo(SavedForm.TIMED);
    PlainText.split(
        new StringReader(line),
        new TimedText(new ExportedEvents(streams, "file", "stream"))::accept);

    assertThat(streams.finish(gap -> {}).get(0).records())
        .as(line)
        .singleElement()
        .extracting(LogRecord::time, LogRecord::text)
        .containsExactly(time.toEpochMilli(), "ValueError: bad date");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2026-12-01 02:50:30 INFO x",
        "2026-12-01T02:50:30,123 INFO x",
        "26/12/01T02:50:30 x",
        "2026-12-01T02:50:30Z"
      })
  void aLoggersOwnTimeIsNoPrefix(String line) {
    assertThat(SavedForm.of(line)).isEqualTo(SavedForm.TEXT);
  }
}
