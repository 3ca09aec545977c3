package dev.gluetriage.support;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class QuotableTest {
  private final Quotable append =
      Quotable.of(
          "rerun-safety.step.appends",
          "line",
          "line 5",
          "target",
          Quotable.fromRun("s3://ann-quill"));

  @Test
  void onlyTheRunsTextIsDropped() {
    assertThat(append.text())
        .isEqualTo(
            "line 5 may already have added rows to s3://ann-quill, and a rerun could add them again");
    assertThat(append.withoutQuotes().text())
        .isEqualTo(
            "line 5 may already have added rows to its target, and a rerun could add them again");
  }

  @Test
  void itIsDroppedAtAnyDepth() {
    Quotable outer = Quotable.of("finding.time-out-behind", "summary", "Late.", "reason", append);

    assertThat(outer.text()).contains("ann-quill");
    assertThat(outer.unquoted()).startsWith("Late.").doesNotContain("ann-quill");
  }

  @Test
  void joiningItToAStringGivesNothingAway() {
    assertThat("because " + append).doesNotContain("ann-quill");
  }
}
