package dev.gluetriage.redact;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class LibraryFramesTest {
  private static final String FRAME = "\n\tat org.apache.spark.rdd.RDD.iterator(RDD.scala:329)";

  @Test
  void secretsBetweenAnyNumberOfFramesAreHiddenInPlace() {
    Random random = new Random(1);
    for (int round = 0; round < 200; round++) {
      StringBuilder raw = new StringBuilder("Failed");
      for (int cause = random.nextInt(4); cause >= 0; cause--) {
        raw.append(FRAME.repeat(random.nextInt(4))).append("\nCaused by: login password=hunter22");
      }
      String text = raw + FRAME.repeat(random.nextInt(4));

      assertThat(Redactor.PLAIN.text(text)).isEqualTo(text.replace("hunter22", Redactor.MASK));
    }
  }

  @Test
  void aLineThatOnlyStartsLikeAFrameIsSearched() {
    String text = "Failed" + FRAME + FRAME + " password=hunter22" + FRAME + "\n";

    assertThat(Redactor.PLAIN.text(text)).isEqualTo(text.replace("hunter22", Redactor.MASK));
  }

  @Test
  void aKnownSecretIsHiddenEvenInAFrame() {
    Redactor redactor = Redactor.PLAIN.knowing(Map.of("--password", "RDD.iterator"));

    assertThat(redactor.text("Failed" + FRAME.repeat(3) + "\n")).doesNotContain("RDD.iterator");
  }

  @Test
  void aLongTraceNeedsNoDeepStack() {
    String text = "Failed" + FRAME.repeat(50_000);

    assertThat(Redactor.PLAIN.text(text)).isEqualTo(text);
  }
}
