package dev.gluetriage.infra;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.support.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import software.amazon.awscdk.App;
import software.amazon.awscdk.Stack;
import software.amazon.awscdk.assertions.Template;

/** Templates as {@code cdk deploy} would make them, with the flags of {@code cdk.json}. */
final class Synthesized {
  static final Path REPOSITORY = Path.of(System.getProperty("repository"));
  static final Path CDK_JSON = REPOSITORY.resolve("cdk.json");
  static final String BUS = "arn:aws:events:us-east-1:111122223333:event-bus/hub";
  static final String ROLE = "arn:aws:iam::111122223333:role/hub";

  private Synthesized() {}

  static ObjectNode hub(GlueTriageProps props) throws IOException {
    return template(GlueTriageApp.stack(app(), props));
  }

  static ObjectNode spoke(Settings settings) throws IOException {
    return template(GlueTriageApp.spoke(app(), settings));
  }

  static ObjectNode read(Path file) throws IOException {
    return Json.object(Files.readString(file));
  }

  private static ObjectNode template(Stack stack) {
    return Json.MAPPER.valueToTree(Template.fromStack(stack).toJSON());
  }

  private static App app() throws IOException {
    ObjectNode context =
        read(CDK_JSON).withObject("context").put("hubBus", BUS).put("hubRole", ROLE);
    Map<String, Object> values = Json.MAPPER.readerForMapOf(Object.class).readValue(context);
    return App.Builder.create().context(values).build();
  }
}
