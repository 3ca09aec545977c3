package dev.gluetriage.acceptance;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.cli.Samples;
import dev.gluetriage.infra.GlueTriageApp;
import dev.gluetriage.infra.GlueTriageProps;
import dev.gluetriage.settings.Settings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import software.amazon.awscdk.App;
import software.amazon.awscdk.AppProps;

/** The synthesized stack, with its references resolved as CloudFormation would. */
final class Deployment {
  private final JsonNode resources;
  private final JsonNode outputs;
  private final Path assembly;

  /** What the logical ids of the function and its role start with. */
  private final String scope;

  private Deployment(Deployment stack, String scope) {
    this.resources = stack.resources;
    this.outputs = stack.outputs;
    this.assembly = stack.assembly;
    this.scope = scope;
  }

  Deployment(Settings settings, Path assembly) {
    this.assembly = assembly;
    scope = "Triage";
    Map<String, Object> flags =
        Samples.JSON.convertValue(
            Samples.json(Samples.REPOSITORY.resolve("cdk.json")).get("context"),
            new TypeReference<>() {});
    App app = new App(AppProps.builder().outdir(assembly.toString()).context(flags).build());
    GlueTriageApp.stack(
        app,
        new GlueTriageProps(
            settings, Samples.REPOSITORY.resolve("function/target/glue-triage-function.jar")));
    app.synth();
    resources = Samples.json(assembly.resolve("GlueTriage.template.json")).get("Resources");
    outputs = Samples.json(assembly.resolve("GlueTriage.template.json")).get("Outputs");
  }

  /** Runs the CDK app as {@code cdk deploy} does, in a process of its own. */
  static Process synthesizeUnderUmask(String umask, Path settings, Path assembly)
      throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(
            "sh",
            "-c",
            "umask " + umask + " && exec \"$@\"",
            "sh",
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-cp",
            System.getProperty("java.class.path"),
            GlueTriageApp.class.getName(),
            settings.toString());
    builder.environment().put("CDK_OUTDIR", assembly.toString());
    return builder
        .redirectErrorStream(true)
        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
        .start();
  }

  JsonNode function() {
    return resources
        .propertyStream()
        .filter(resource -> resource.getKey().matches(scope + "Function[0-9A-F]{8}"))
        .findFirst()
        .orElseThrow()
        .getValue()
        .get("Properties");
  }

  /** The same stack, seen from the function that posts its alarms in Slack. */
  Deployment alarmRelay() {
    return new Deployment(this, "TriageAlarmsToSlack");
  }

  /** The same stack, seen from the function that its schedule starts. */
  Deployment sweeper() {
    return new Deployment(this, "TriageSweeper");
  }

  /** The same stack, seen from the function that asks the model. */
  Deployment asker() {
    return new Deployment(this, "TriageAsker");
  }

  /** The properties of each resource of a type. */
  List<JsonNode> all(String type) {
    return resources
        .valueStream()
        .filter(resource -> resource.get("Type").asText().equals(type))
        .map(resource -> resource.path("Properties"))
        .toList();
  }

  /** The values of the stack's outputs, by their descriptions. */
  Map<String, String> outputs() {
    return outputs
        .valueStream()
        .filter(output -> output.has("Description"))
        .collect(
            Collectors.toMap(
                output -> output.get("Description").asText(),
                output -> resolve(output.get("Value"))));
  }

  /** The target of each rule, by "bus/name". */
  Map<String, String> ruleTargets() {
    return resources
        .propertyStream()
        .filter(resource -> resource.getValue().get("Type").asText().equals("AWS::Events::Rule"))
        .collect(
            Collectors.toMap(
                rule -> busOf(rule.getKey()).orElse("default") + "/" + rule.getKey(),
                rule -> resolve(rule.getValue().at("/Properties/Targets/0/Arn"))));
  }

  private Optional<String> busOf(String rule) {
    return Optional.ofNullable(resources.at("/" + rule + "/Properties").get("EventBusName"))
        .map(this::resolve);
  }

  String handler() {
    return function().get("Handler").asText();
  }

  /** The folder that would be uploaded as the function's code. */
  Path code() {
    String hash = function().at("/Code/S3Key").asText().replaceFirst("\\.(zip|jar)$", "");
    return assembly.resolve(
        Samples.json(assembly.resolve("GlueTriage.assets.json"))
            .at("/files/" + hash + "/source/path")
            .asText());
  }

  Map<String, String> environment() {
    return function()
        .at("/Environment/Variables")
        .propertyStream()
        .collect(Collectors.toMap(Map.Entry::getKey, variable -> resolve(variable.getValue())));
  }

  /** Whether an unconditional statement of the function's policy allows the call. */
  boolean allows(String action, String resource) {
    String role = function().at("/Role/Fn::GetAtt/0").asText();
    return resources
        .valueStream()
        .map(any -> any.path("Properties"))
        .filter(policy -> policy.at("/Roles/0/Ref").asText().equals(role))
        .flatMap(policy -> policy.at("/PolicyDocument/Statement").valueStream())
        .filter(
            statement ->
                statement.get("Effect").asText().equals("Allow") && !statement.has("Condition"))
        .anyMatch(
            statement ->
                matches(statement.get("Action"), action)
                    && matches(statement.get("Resource"), resource));
  }

  private boolean matches(JsonNode patterns, String value) {
    return (patterns.isArray() ? patterns.valueStream() : Stream.of(patterns))
        .map(this::resolve)
        .anyMatch(
            pattern ->
                value.matches(
                    Pattern.quote(pattern).replace("*", "\\E.*\\Q").replace("?", "\\E.\\Q")));
  }

  private String resolve(JsonNode value) {
    if (value.has("Fn::Join")) {
      return value
          .at("/Fn::Join/1")
          .valueStream()
          .map(this::resolve)
          .collect(Collectors.joining(value.at("/Fn::Join/0").asText()));
    }
    if (value.has("Fn::GetAtt")) {
      String id = value.at("/Fn::GetAtt/0").asText();
      String type = resources.at("/" + id + "/Type").asText();
      if (type.equals("AWS::Events::Rule")) {
        return "arn:aws:events:"
            + StandIn.ARN_SCOPE
            + ":rule/"
            + busOf(id).map(bus -> bus + "/").orElse("")
            + id;
      }
      if (type.equals("AWS::Lambda::Function")) {
        return "arn:aws:lambda:" + StandIn.ARN_SCOPE + ":function:" + id;
      }
      return "arn:aws:"
          + (id.contains("Incidents")
              ? "dynamodb:" + StandIn.ARN_SCOPE + ":table/" + StandIn.TABLE
              : "sqs:"
                  + StandIn.ARN_SCOPE
                  + ":"
                  + (id.matches(".*(Retries|Questions).*")
                      ? queueUrl(id).replaceFirst(".*/", "")
                      : id));
    }
    if (!value.has("Ref")) {
      return value.isTextual() ? value.asText() : value.toString();
    }
    String name = value.get("Ref").asText();
    return switch (name) {
      case "AWS::Partition" -> "aws";
      case "AWS::Region" -> "us-east-1";
      case "AWS::AccountId" -> "111122223333";
      default ->
          Map.of(
                  "AWS::SNS::Topic",
                  StandIn.TOPIC,
                  "AWS::DynamoDB::Table",
                  StandIn.TABLE,
                  "AWS::SQS::Queue",
                  queueUrl(name))
              .getOrDefault(resources.at("/" + name + "/Type").asText(), name);
    };
  }

  private static String queueUrl(String id) {
    if (id.contains("Questions")) {
      return FakeQueues.QUESTIONS;
    }
    return id.contains("DeadLetters")
        ? FakeQueues.DEAD_LETTERS
        : id.contains("RuleFailures") ? FakeQueues.RULE_FAILURES : FakeQueues.RETRIES;
  }
}
