package dev.gluetriage.acceptance;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/**
 * STS, CloudFormation and a topic's attributes: the calls in AWS's query protocol that only answer.
 */
final class FakeAccount {
  /** Each output's value by its description. */
  final Map<String, String> stackOutputs = new ConcurrentHashMap<>();

  volatile int subscriptions = 1;

  /** The access key of a role's session, which tells whose role it is. */
  static String keyFor(String roleArn) {
    return "key-" + roleArn.replaceAll("\\W", "-");
  }

  static Reply error(int status, String code) {
    return Reply.status(
        status, "<ErrorResponse><Error><Code>" + code + "</Code></Error></ErrorResponse>");
  }

  Reply answer(String operation, JsonNode request) {
    if (operation.equals("DescribeStacks")
        && !request.get("StackName").asText().equals("GlueTriage")) {
      return error(400, "ValidationError");
    }
    String result =
        switch (operation) {
          case "GetCallerIdentity" -> "<Account>111122223333</Account>";
          case "AssumeRole" ->
              "<Credentials><AccessKeyId>%s</AccessKeyId><SecretAccessKey>test</SecretAccessKey><SessionToken>test</SessionToken><Expiration>%s</Expiration></Credentials>"
                  .formatted(
                      keyFor(request.get("RoleArn").asText()), Instant.now().plusSeconds(3_600));
          case "DescribeStacks" ->
              stackOutputs.entrySet().stream()
                  .map(
                      output ->
                          "<member><Description>%s</Description><OutputValue>%s</OutputValue></member>"
                              .formatted(output.getKey().replace("<", "&lt;"), output.getValue()))
                  .collect(
                      Collectors.joining(
                          "", "<Stacks><member><Outputs>", "</Outputs></member></Stacks>"));
          default ->
              "<Attributes><entry><key>SubscriptionsConfirmed</key><value>"
                  + subscriptions
                  + "</value></entry></Attributes>";
        };
    return Reply.ok(
        "<%1$sResponse><%1$sResult>%2$s</%1$sResult></%1$sResponse>".formatted(operation, result));
  }
}
