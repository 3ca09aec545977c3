package dev.gluetriage.infra;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.config.Settings;
import dev.gluetriage.deliver.sns.EmailDestination;
import dev.gluetriage.support.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import software.amazon.awscdk.App;
import software.amazon.awscdk.Stack;
import software.amazon.awscdk.assertions.Template;

class PagingStackTest {
  @Test
  void namedSecretsAreGrantedAndARoutesAddressIsFiltered(@TempDir Path scratch) throws IOException {
    String yaml =
        "teamsSecret: t\nroutes: [{jobs: a, email: a@example.com, also: [{pagerDutySecret: p}]}]";
    Settings settings = Settings.read(Files.writeString(scratch.resolve("s.yaml"), yaml));
    Stack stack = new Stack(new App(), "Test");
    new GlueTriage(stack, "Triage", new GlueTriageProps(settings, null));
    Template template = Template.fromStack(stack);

    assertThat(Json.text(template.toJSON()))
        .contains(":secret:t-??????", ":secret:p-??????", "EMAIL_TOPIC_ARN")
        .doesNotContain(":secret:*");
    template.hasResourceProperties(
        "AWS::SNS::Subscription",
        Map.of(
            "Endpoint",
            "a@example.com",
            "FilterPolicy",
            Map.of("recipients", List.of(EmailDestination.recipient("a@example.com")))));
  }
}
