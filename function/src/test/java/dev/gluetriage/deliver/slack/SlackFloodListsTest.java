package dev.gluetriage.deliver.slack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.chat.Flood;
import dev.gluetriage.support.Json;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A list is worded by its stored lines' types, which an older record lacks. */
class SlackFloodListsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          ,"runKind":"JOB_RUN","incidentType":"FAILED"; had failed; run
          ,"runKind":"JOB_RUN","incidentType":"STUCK"; had an alert; run
          ,"runKind":"CRAWL","incidentType":"FAILED"; had failed; open
          ''; had an alert; open
          """)
  void wordsAStoredLine(String types, String lead, String label) throws Exception {
    Flood.Line line =
        Json.MAPPER.readValue(
            """
            {"id":"a","job":"orders","link":"https://example.com/a","note":"","mentions":[]%s}"""
                .formatted(types),
            Flood.Line.class);
    assertThat(SlackFloodLists.recoveries(List.of(line)).blocks().toString())
        .contains("Each of these jobs " + lead, "<https://example.com/a|" + label + ">");
  }
}
