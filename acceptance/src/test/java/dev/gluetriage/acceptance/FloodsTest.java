package dev.gluetriage.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Many failures at once, when Slack and Glue both push back. */
class FloodsTest extends CloudTest {
  @Test
  void oneOracleErrorIsNotLostAmongOthers() throws InterruptedException {
    cloud.keepTableInMemory();
    String error = "An error occurred while calling o1.load. java.sql.SQLException: ";
    IntStream.range(0, 12)
        .forEach(
            i ->
                cloud.emit(failure("job" + i, "a" + i, error + "ORA-00257: archiver error", 0), 0));
    cloud.emit(failure("billing", "b", error + "ORA-01555: snapshot too old", 5), 0);

    cloud.settle();

    assertThat(aws.slack.toString()).contains("ORA-00257", "ORA-01555");
    assertThat(channel()).anyMatch(text -> text.startsWith("9 more runs"));
  }

  @Test
  void slacksPaceDelaysAnAlertAndRaisesNoAlarm() throws InterruptedException {
    aws.faults.put(
        StandIn.SLACK,
        call ->
            aws.now.isBefore(Cloud.START.plusSeconds(100))
                ? new Reply(429, "rate_limited", Map.of("Retry-After", "30"))
                : null);

    cloud.play(failure("orders", "a", "KeyError: 'a'", 0));

    assertThat(aws.slack).hasSize(1);
    assertThat(cloud.log)
        .noneMatch(line -> line.contains("\"DeliveryFailures\":1") || line.contains("Undelivered"));
  }

  @Test
  void aRateLimitThatNeverEndsIsAFailure() throws InterruptedException {
    cloud.keepTableInMemory();
    aws.faults.put(
        StandIn.SLACK, call -> new Reply(429, "rate_limited", Map.of("Retry-After", "60")));

    cloud.emit(failure("orders", "a", "KeyError: 'a'", 0), 0);
    cloud.runUntil(Cloud.START.plusSeconds(3_900));

    assertThat(cloud.log).anyMatch(line -> line.contains("\"DeliveryFailures\":1"));
  }

  @Test
  void aJobThatRecoversBeforeItsListIsPostedIsMarkedThere() throws InterruptedException {
    IntStream.range(0, 3).forEach(i -> cloud.emit(failure("job" + i, "a" + i, Cloud.DENIED, 0), 0));
    cloud.emit(failure("quick", "b", Cloud.DENIED, 2), 0);
    cloud.emit(failure("slow", "c", Cloud.DENIED, 2), 0);
    cloud.emit(success("quick", "d", 5), 0);

    cloud.settle();

    assertThat(aws.slack)
        .filteredOn(message -> message.get("text").asText().startsWith("2 more runs failed"))
        .singleElement()
        .asString()
        .contains("`quick` A run that started later has already succeeded.", "`slow` <");
  }

  @Test
  void throttledTagsDelayTheAlertUntilItsRouteIsKnown() throws Exception {
    useBot("routes: [{tags: {team: growth}, slackChannel: growth}]");
    aws.tags.put("team", "growth");
    aws.faults.put(
        "glue:GetTags",
        call ->
            aws.now.isBefore(Cloud.START.plusSeconds(20))
                ? Reply.awsError("ThrottlingException")
                : null);

    cloud.play(failure("orders", "a", "KeyError: 'a'", 0));

    assertThat(aws.slack)
        .extracting(message -> message.get("channel").asText())
        .containsExactly("growth");
  }

  @Test
  void tagsThatNeverComeCostTheRouteAndNotTheAlert() throws Exception {
    useBot("routes: [{tags: {team: growth}, slackChannel: growth}]");
    aws.faults.put("glue:GetTags", call -> Reply.awsError("ThrottlingException"));

    cloud.emit(failure("orders", "a", "KeyError: 'a'", 0), 0);
    cloud.runUntil(Cloud.START.plusSeconds(180));

    assertThat(aws.slack)
        .extracting(message -> message.get("channel").asText())
        .containsExactly("#data");
  }
}
