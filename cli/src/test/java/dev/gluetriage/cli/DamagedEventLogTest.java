package dev.gluetriage.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.eventlog.SparkEventLog;
import dev.gluetriage.support.Gap;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DamagedEventLogTest {
  private static final int EVENTS = 20;

  private record Read(List<Integer> ids, List<String> gaps) {}

  @TempDir Path scratch;

  @Property(seed = "144", tries = 300)
  void aDamagedLineCostsOnlyItself(@ForAll Random random) throws IOException {
    List<String> lines = lines(random.nextInt(9_000));
    int at = random.nextInt(EVENTS - 1);
    String start = lines.get(at).substring(0, 1 + random.nextInt(lines.get(at).length() - 1));
    lines.set(at, List.of(start, start + "\0\0", "<html>", "17").get(random.nextInt(4)));

    Read read = read(String.join("\n", lines) + "\n");

    assertThat(read.ids())
        .isEqualTo(IntStream.range(0, EVENTS).filter(id -> id != at).boxed().toList());
    assertThat(read.gaps())
        .containsExactly("Line " + (at + 1) + " of the Spark event log: it is damaged.");
  }

  @Test
  void aCutEndIsNamed() throws IOException {
    Read read = read(String.join("\n", lines(1)) + "\n{\"Event\":\"Spa");

    assertThat(read.ids()).hasSize(EVENTS);
    assertThat(read.gaps()).containsExactly("The end of the Spark event log: it is cut short.");
  }

  @Test
  void blankLinesAndIndentationAreNoDamage() throws IOException {
    Read read =
        read(
            lines(1).stream()
                .map(line -> Samples.json(line).toPrettyString())
                .collect(Collectors.joining("\r\n\r\n")));

    assertThat(read.ids()).hasSize(EVENTS);
    assertThat(read.gaps()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 12})
  void bothCommandsKeepTheRestAndNameTheLine(int line) throws IOException {
    Path recording = Samples.copy("executor-oom-behind-fetch-failed", scratch);
    JsonNode whole = Cli.run("replay", "--format", "json", recording).json();
    Path packed;
    try (Stream<Path> files = Files.list(recording.resolve("spark-events"))) {
      packed = files.findFirst().orElseThrow();
    }
    List<String> lines =
        new ArrayList<>(new String(Samples.unzipped(packed), UTF_8).lines().toList());
    lines.add(line - 1, "nt\":\"SparkListenerTaskEnd\"}");
    Files.delete(packed);
    Path log = Files.write(Path.of(packed.toString().replace(".gz", "")), lines);

    JsonNode replayed = Cli.run("replay", "--format", "json", recording).json();
    JsonNode alone = Cli.run("diagnose", "--format", "json", log).json();

    assertThat(replayed.get("summary")).isEqualTo(whole.get("summary"));
    for (JsonNode found : List.of(replayed, alone)) {
      assertThat(found.get("kind").asText()).isEqualTo("memory.executor");
      assertThat(found.get("gaps").toString()).contains("Line " + line + " of the Spark event log");
    }
  }

  private static List<String> lines(int padding) {
    return IntStream.range(0, EVENTS)
        .mapToObj(
            id ->
                "{\"Event\":\"Other\",\"Id\":"
                    + id
                    + ",\"Properties\":{\"a\":[1,null]},\"x\":\""
                    + "x".repeat(id % 2 * padding)
                    + "\"}")
        .collect(Collectors.toCollection(ArrayList::new));
  }

  private static Read read(String text) throws IOException {
    List<Integer> ids = new ArrayList<>();
    List<Gap> gaps = new ArrayList<>();
    SparkEventLog log = new SparkEventLog(event -> ids.add(event.path("Id").asInt()));
    log.read(new ByteArrayInputStream(text.getBytes(UTF_8)));
    log.finish(gaps::add);
    return new Read(ids, gaps.stream().map(Gap::text).toList());
  }
}
