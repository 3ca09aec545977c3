package dev.gluetriage.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gluetriage.cli.Samples;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DeliveryTest extends FunctionTest {
  private static final String SECRET = "secretsmanager:GetSecretValue";

  @BeforeEach
  void serve() throws IOException {
    aws.serve(Samples.path("invalid-role"));
  }

  @Test
  void snsFailingDoesNotBlockSlack() {
    aws.faults.put(
        "sns:Publish",
        call ->
            Reply.status(
                403,
                "<ErrorResponse><Error><Code>AuthorizationError</Code></Error></ErrorResponse>"));

    assertThatThrownBy(this::respond)
        .hasMessage("The alert was not delivered to SNS: access was denied");
    assertThat(aws.slack).hasSize(1);
    assertThat(aws.count("sns:Publish")).as("a denial is not retried").isOne();
  }

  @Test
  void slackHangingDoesNotBlockSns() {

    aws.faults.put(StandIn.SLACK, call -> Reply.hang());

    untilTheTimeLimit(
        () ->
            assertThatThrownBy(this::respond)
                .hasMessage("The alert was not delivered to Slack: there was no answer in time"));
    assertThat(aws.sns).hasSize(1);
  }

  @Test
  void passingTroubleIsRetried() {
    aws.failFirst(1, StandIn.SLACK, new Reply(429, "rate_limited", Map.of("Retry-After", "1")));
    aws.failFirst(2, "sns:Publish", Reply.status(503, ""));
    aws.failFirst(1, SECRET, Reply.awsError("ThrottlingException"));

    assertThat(alert()).contains("role could not be used");
  }

  @Test
  void aRetryAfterBeyondTheDeadlineIsLeftToLambda() {
    aws.faults.put(
        StandIn.SLACK, call -> new Reply(429, "rate_limited", Map.of("Retry-After", "6000")));

    assertThatThrownBy(this::respond).hasMessageContaining("HTTP 429");
    assertThat(aws.count(StandIn.SLACK)).isOne();
  }

  @Test
  void refusedBlocksAreSentAgainAsText() {
    aws.faults.put(
        StandIn.SLACK,
        call -> call.body().has("blocks") ? Reply.status(400, "invalid_blocks") : null);

    respond();

    assertThat(aws.slack.get(0).get("text").asText())
        .contains("orders-export: the job's role could not be used", "|Open the run>");
  }

  @Test
  void aProxysPageIsNoDelivery() {
    aws.faults.put(StandIn.SLACK, call -> Reply.ok("<html>Sign in to continue</html>"));
    aws.faults.put("sns:Publish", call -> Reply.ok("<html>Sign in to continue</html>"));

    assertThatThrownBy(this::respond)
        .hasMessageContaining("to SNS")
        .hasMessageContaining("to Slack")
        .hasMessageNotContaining("Sign in");
  }

  @Test
  void anErrorPageThatQuotesTheWebhookIsNotRepeated() {
    aws.faults.put(StandIn.SLACK, call -> Reply.status(403, "blocked: " + aws.webhook()));

    assertThatThrownBy(this::respond)
        .hasMessage("The alert was not delivered to Slack: it answered HTTP 403")
        .hasNoCause();
    assertThat(log.toString()).doesNotContain("notARealWebhookSecret");
  }

  @ParameterizedTest
  @ValueSource(strings = {"%s\n", "\"%s\"", "{\"channel\": \"#data\", \"url\": \"%s\"}"})
  void theSecretMayBeSavedInAnyOfTheConsolesForms(String form) {
    aws.secret = form.replace("%s", aws.webhook());

    assertThat(alert()).contains("role could not be used");
  }

  @Test
  void aSecretWithNoAddressIsNamedAndNotShown() {
    aws.secret = "hunter2";

    assertThatThrownBy(this::respond)
        .hasMessageContaining("exactly one https address")
        .hasMessageNotContaining("hunter2");
    assertThat(aws.sns).hasSize(1);
  }
}
