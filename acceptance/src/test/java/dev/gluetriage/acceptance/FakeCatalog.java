package dev.gluetriage.acceptance;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;

/** Glue's Data Catalog and Data Quality results. */
final class FakeCatalog {
  static boolean serves(String action) {
    return action.matches("glue:(?:GetTable|GetDatabase|\\w+DataQuality).*");
  }

  static String resource(String action, JsonNode request) {
    return "catalog";
  }

  void load(Path recording) {}

  Reply answer(StandIn.Call call) {
    return Reply.awsError("UnknownOperationException");
  }
}
