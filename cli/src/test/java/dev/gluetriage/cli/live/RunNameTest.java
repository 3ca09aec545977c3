package dev.gluetriage.cli.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.render.Links;
import java.time.Instant;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RunNameTest {
  @Property(seed = "82", tries = 300)
  void anAlertsLinkNamesItsRun(@ForAll Random random) {
    String job =
        random
            .ints(1 + random.nextInt(12), 0, 14)
            .mapToObj(i -> "aZ /+%&#?é|>*.".substring(i, i + 1))
            .collect(Collectors.joining());
    GlueEvent event =
        new GlueEvent(
            "111122223333", "eu-west-1", Instant.EPOCH, job, "jr_0a_attempt_1", "FAILED", "");

    assertThat(RunName.ofLink(Links.run(event)))
        .isEqualTo(new RunName(job, event.runId(), "eu-west-1"));
  }

  @Test
  void aLinkToSomethingElseIsRefused() {
    assertThatThrownBy(() -> RunName.ofLink("https://console.aws.amazon.com/s3/home"))
        .hasMessageContaining("names no Glue job");
  }
}
