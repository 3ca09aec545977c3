package dev.gluetriage.eventlog;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OperatorTextTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          SortMergeJoin [a#1L], [b#2L], LeftOuter, (c#3 = Alice) | {"keys":["a#1L"],"rightKeys":["b#2L"],"joinType":"LeftOuter","build":""}
          Exchange hashpartitioning(a#1, 200), ENSURE_REQUIREMENTS | {"keys":["a#1"],"partitions":200}
          Exchange hashpartitioning(lower(a#1), 200), REPARTITION | {"keys":["a#1"],"partitions":0}
          Window [rank() windowspecdefinition(a#1, ts#2 ASC NULLS FIRST, specifiedwindowframe(RowFrame)) | {"keys":["a#1"]}
          Filter (email#4 = alice@example.com) | {}
          """)
  void onlyNamesAreTaken(String description, String names) {
    assertThat(OperatorText.names(description, "")).hasToString(names);
  }

  @Test
  void noValueOfAQueryIsEverTaken() {
    List<String> starts =
        List.of(
            "SortMergeJoin [",
            "Exchange hashpartitioning(",
            "HashAggregate(keys=[",
            "Generate explode(",
            "FileScan parquet [a#1] PushedFilters: [",
            "Filter ");
    List<String> parts =
        List.of(
            "a#1",
            "(b#2 = Alice)",
            ", ",
            "]",
            "], [",
            ")",
            ", 200)",
            "], Inner",
            "], functions",
            "), [");
    Random random = new Random(15);
    for (int round = 0; round < 3_000; round++) {
      String description =
          starts.get(random.nextInt(starts.size()))
              + random.ints(8, 0, parts.size()).mapToObj(parts::get).collect(Collectors.joining());

      assertThat(OperatorText.names(description, "").toString())
          .as(description)
          .doesNotContain("Alice");
    }
  }
}
