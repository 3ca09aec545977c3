package dev.gluetriage.acceptance;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.cli.Samples;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** EventBridge's rules, as a deployment made them. Each goes by "bus/name". */
final class FakeRules {
  /** Each rule's one target, or an empty text if it has none. */
  final Map<String, String> targets = new ConcurrentHashMap<>();

  final Set<String> disabled = ConcurrentHashMap.newKeySet();

  Reply answer(String operation, JsonNode request) {
    boolean describe = operation.equals("DescribeRule");
    String rule =
        request.path("EventBusName").asText("default")
            + "/"
            + request.path(describe ? "Name" : "Rule").asText();
    if (!targets.containsKey(rule)) {
      return Reply.awsError("ResourceNotFoundException");
    }
    ObjectNode reply = Samples.JSON.createObjectNode();
    if (describe) {
      reply.put("State", disabled.contains(rule) ? "DISABLED" : "ENABLED");
    } else if (!targets.get(rule).isEmpty()) {
      reply.putArray("Targets").addObject().put("Id", "Target0").put("Arn", targets.get(rule));
    }
    return Reply.ok(reply);
  }
}
