package dev.gluetriage.acceptance;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.aws.LambdaEvents;
import dev.gluetriage.cli.Samples;
import dev.gluetriage.stack.OutputNames;
import dev.gluetriage.store.Keys;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Puts the rows that a recording's earlier runs wrote in the stand-in's table. */
final class SeededRows {
  private SeededRows() {}

  static void load(Path recording, StandIn aws) throws IOException {
    Path file = recording.resolve("account/rows-written.json");
    if (Files.exists(file)) {
      ObjectNode document = Samples.JSON.createObjectNode().put("holder", "").put("until", 0);
      document.set("value", Samples.json(file).get("RowsWritten"));
      ObjectNode item = Samples.JSON.createObjectNode();
      item.putObject("id").put("S", Keys.rows(LambdaEvents.glueEvent(aws.event)));
      item.putObject("version").put("S", "seeded");
      item.putObject("document").put("S", document.toString());
      aws.putItem(item);
      aws.account.stackOutputs.put(OutputNames.TABLE, StandIn.TABLE);
    }
  }
}
