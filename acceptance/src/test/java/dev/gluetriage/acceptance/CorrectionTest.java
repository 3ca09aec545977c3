package dev.gluetriage.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.collect.logs.LateLogs;
import dev.gluetriage.evidence.GlueEvent;
import java.time.Duration;
import org.junit.jupiter.api.Test;

/** An alert that went out before its run's logs came. */
class CorrectionTest extends CloudTest {
  private static final String MUTE = "Command failed with exit code 1";

  @Test
  void aBotCorrectsItsMessageInPlaceAndRepeatsJoinItsThread() throws Exception {
    useBot("mention: U0123ABCD");

    failWithLogsThatComeLate();
    cloud.play(failure("orders", "b", "KeyError: 'sku'", 900));

    assertThat(aws.slack.get(0).toString()).contains("unknown reason", "may be incomplete");
    assertThat(aws.updates)
        .singleElement()
        .asString()
        .contains("\"ts\":\"1.0\"", "KeyError: 'sku'", "<@U0123ABCD>")
        .doesNotContain("may be incomplete");
    assertThat(channel()).hasSize(2).last().asString().startsWith("↳ Again");
    assertThat(cloud.onSns().values()).containsOnly(1L);
    assertThat(cloud.log).filteredOn(line -> line.contains("\"diagnosed\"")).hasSize(2);
  }

  @Test
  void aWebhookCannotEditSoTheLogsAreNotReadAgain() throws Exception {
    failWithLogsThatComeLate();

    assertThat(aws.slack).singleElement().asString().contains("may be incomplete");
    assertThat(aws.count("glue:GetJobRun")).isOne();
  }

  @Test
  void aMuteOnTheFirstKindDoesNotLoseTheTrueOne() throws Exception {
    configure("routes: [{kinds: unknown, muteUntil: 2099-01-01}]");

    failWithLogsThatComeLate();

    assertThat(aws.slack).singleElement().asString().contains("KeyError: 'sku'");
  }

  @Test
  void aSecondLookThatIsThrottledChangesNothing() throws Exception {
    useBot("");
    aws.faults.put(
        "logs:FilterLogEvents",
        call -> aws.now.isAfter(Cloud.START) ? Reply.awsError("ThrottlingException") : null);

    failWithLogsThatComeLate();

    assertThat(aws.slack).hasSize(1);
    assertThat(aws.updates).isEmpty();
    assertThat(aws.queues.in(FakeQueues.RETRIES)).isEmpty();
  }

  private void failWithLogsThatComeLate() throws InterruptedException {
    cloud.logInterval = LateLogs.USUAL_INTERVAL;
    GlueEvent event = failure("orders", "a", MUTE, 0);
    cloud.emit(event, 0);
    cloud.runUntil(Cloud.START.plusSeconds(30));
    aws.logs.add(
        HugeRun.GROUP,
        event.runId(),
        event.time().toEpochMilli(),
        "ERROR ProcessLauncher: KeyError: 'sku'");
    cloud.settle();
    cloud.logInterval = Duration.ZERO;
  }
}
