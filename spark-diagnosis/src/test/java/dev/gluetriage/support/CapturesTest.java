package dev.gluetriage.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class CapturesTest {
  @Test
  void aPatternGivesItsFirstGroup() {
    assertThat(Captures.all(Pattern.compile("(\\w)=(\\d)"), "a=1 b=2")).containsExactly("a", "b");
  }

  @Test
  void aPatternWithNoGroupGivesItsWholeMatch() {
    assertThat(Captures.first(Pattern.compile("(?:\\w)=\\d"), "a=1 b=2")).contains("a=1");
    assertThat(Captures.first(Pattern.compile("\\d"), "none")).isEmpty();
  }
}
