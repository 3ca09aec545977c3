package dev.gluetriage.acceptance;

import java.nio.file.Path;

/** Glue's connections, and EC2's view of their network. */
final class FakeNetwork {
  static boolean serves(String action) {
    return action.equals("glue:GetConnection") || action.startsWith("ec2:");
  }

  void load(Path recording) {}

  Reply answer(StandIn.Call call) {
    return Reply.awsError("UnknownOperationException");
  }
}
