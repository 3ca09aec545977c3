package dev.gluetriage.acceptance;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.aws.LambdaEvents;
import dev.gluetriage.cli.Samples;
import dev.gluetriage.stack.OutputNames;
import dev.gluetriage.store.Keys;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Puts a recording's last success in the stand-in's table, as the function would have. */
final class SeededSuccess {
  private SeededSuccess() {}

  static void load(Path recording, StandIn aws) throws IOException {
    Path file = recording.resolve("account/last-success.json");
    if (Files.exists(file)) {
      ObjectNode item = Samples.JSON.createObjectNode();
      item.putObject("id").put("S", Keys.lastSuccess(LambdaEvents.glueEvent(aws.event)));
      item.putObject("version").put("S", "seeded");
      item.putObject("document").put("S", Samples.json(file).get("LastSuccess").toString());
      aws.putItem(item);
      aws.account.stackOutputs.put(OutputNames.TABLE, StandIn.TABLE);
    }
  }
}
