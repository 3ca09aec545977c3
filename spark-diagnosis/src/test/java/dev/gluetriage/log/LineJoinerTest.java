package dev.gluetriage.log;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.support.ControlCharacters;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class LineJoinerTest {
  private static final List<String> PIECES =
      List.of("INFO a", "\n", "\r\n", "\r", "\t", "é", "\u0000", "\u001b[31m", "\u202e", " ", "😀");

  @Property(seed = "29", tries = 2_000)
  void aFileGivesTheSameLinesHoweverItIsCutIntoChunks(@ForAll Random random) {
    String file =
        random
            .ints(random.nextInt(30), 0, PIECES.size())
            .mapToObj(PIECES::get)
            .collect(Collectors.joining());
    List<String> lines = new ArrayList<>();
    LineJoiner joiner = new LineJoiner((time, line) -> lines.add(line.toString()), true);

    for (int from = 0; from < file.length(); ) {
      int to = Math.min(file.length(), from + 1 + random.nextInt(9));
      // What lies past the length is left over from an earlier chunk.
      joiner.chunk(0, (file.substring(from, to) + "\nstale").toCharArray(), to - from);
      from = to;
    }
    joiner.finish();

    // A cut between a carriage return and its line feed leaves a blank line.
    assertThat(lines.stream().filter(line -> !line.isEmpty()))
        .containsExactlyElementsOf(
            file.lines().map(ControlCharacters::strip).filter(line -> !line.isEmpty()).toList());
  }

  @Test
  void inAnEventACarriageReturnEndsNoLine() {
    assertThat(LineJoiner.records(List.of(new LogEvent(1, "10%\r20%\r\ndone\n"))))
        .containsExactly(List.of(new LogEvent(1, "10%20%"), new LogEvent(1, "done")));
  }

  @Test
  void aLineThatIsTooLongLosesItsCutWordAndNotTheNextLine() {
    String start = "x ".repeat(LineJoiner.MAX_LINE / 2 - 2);

    assertThat(LineJoiner.records(List.of(new LogEvent(1, start + "hunter2hunter2\nnext\n"))))
        .containsExactly(List.of(new LogEvent(1, start.strip()), new LogEvent(1, "next")));
  }
}
