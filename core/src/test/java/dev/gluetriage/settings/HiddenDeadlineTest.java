package dev.gluetriage.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A route's deadline applies even if an earlier route takes its alerts. */
class HiddenDeadlineTest {
  @TempDir Path scratch;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {jobs: a*}, {jobs: ab, deadline: 6am}                                |
          {jobs: a*}, {jobs: ab, deadline: none}                               |
          {jobs: ab, deadline: none}, {jobs: a*, deadline: 6am}                |
          {jobs: a*}, {jobs: ab, deadline: 6am, pagerDutySecret: pd}           | "ab" keeps its deadline, but route 1 takes all of its alerts. Move route 2 up, with continue: true.
          {jobs: a*, deadline: 9am}, {jobs: ab, deadline: 6am}                 | "ab" gets its deadline from route 1, and not from this one. Move route 2 up.
          {kinds: disk.*, deadline: 9am}, {jobs: ab, deadline: none}           | "ab" gets its deadline from route 1, and not from this one. Move route 2 up.
          {jobs: a*, deadline: 9am}, {jobs: ab}                                | "ab" is never reached: route 1 takes all of its runs first. Move route 2 up.
          """)
  void onlyWhatIsLostIsReported(String routes, @Nullable String complaint) throws IOException {
    Path file = Files.writeString(scratch.resolve(Settings.FILE_NAME), "routes: [" + routes + "]");

    assertThat(RoutingMistakes.of(Settings.read(file), List::of, null))
        .extracting(mistake -> mistake.text().replaceFirst(".*:1: jobs ", ""))
        .isEqualTo(Stream.ofNullable(complaint).toList());
  }
}
