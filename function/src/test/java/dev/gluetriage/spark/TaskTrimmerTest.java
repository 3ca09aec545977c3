package dev.gluetriage.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.evidence.Json;
import dev.gluetriage.time.ReadAhead;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class TaskTrimmerTest {
  private static final List<String> TEXTS =
      List.of(
          "\"Accumulables\":[",
          "]},\"Task Metrics\"",
          "\"Push Based Shuffle\":{",
          "}",
          "é",
          "\n",
          "\\");

  @Property(seed = "73", tries = 200)
  void onlyTheBulkGoesWhateverTheTextsHold(@ForAll Random random) throws IOException {
    StringBuilder log = new StringBuilder();
    List<JsonNode> expected = new ArrayList<>();
    for (int i = 0; i < 5; i++) {
      ObjectNode event =
          Json.MAPPER
              .createObjectNode()
              .put("Event", "SparkListenerTaskEnd")
              .put("Reason", text(random));
      ArrayNode accumulables =
          event.putObject("Task Info").put("Task ID", i).putArray("Accumulables");
      accumulables.addObject().put("Name", text(random)).putArray("Update").addObject();
      ObjectNode push =
          event.putObject("Task Metrics").putObject("Push Based Shuffle").put("Chunks", 1);
      event.withObject("Task Metrics").put("Last", text(random));
      log.append(event).append('\n');
      accumulables.removeAll();
      push.removeAll();
      expected.add(event);
    }
    try (InputStream trimmed =
        new ReadAhead(new TaskTrimmer(new ByteArrayInputStream(log.toString().getBytes(UTF_8))))) {
      assertThat(Json.MAPPER.readerFor(JsonNode.class).<JsonNode>readValues(trimmed).readAll())
          .isEqualTo(expected);
    }
  }

  private static String text(Random random) {
    return random.ints(3, 0, TEXTS.size()).mapToObj(TEXTS::get).collect(Collectors.joining());
  }
}
