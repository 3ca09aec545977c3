package dev.gluetriage.infra;

import dev.gluetriage.collect.EvidenceParts;
import dev.gluetriage.collect.LogGroups;
import dev.gluetriage.collect.look.CatalogPart;
import dev.gluetriage.collect.look.DataQualityPart;
import dev.gluetriage.collect.look.ListingPart;
import dev.gluetriage.collect.look.NetworkPart;
import dev.gluetriage.config.LookRights;
import dev.gluetriage.config.Settings;
import dev.gluetriage.config.TargetTypes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import software.amazon.awscdk.Arn;
import software.amazon.awscdk.ArnComponents;
import software.amazon.awscdk.ArnFormat;
import software.amazon.awscdk.Stack;
import software.amazon.awscdk.services.iam.PolicyStatement;
import software.amazon.awscdk.services.secretsmanager.ISecret;
import software.amazon.awscdk.services.sns.ITopic;

/** What the function may do outside its own stack. Nothing here can change a job or a log. */
final class Permissions {

  private final Stack stack;

  private Permissions(Stack stack) {
    this.stack = stack;
  }

  static List<PolicyStatement> of(Stack stack, GlueTriageProps props) {
    Settings settings = props.settings();
    Permissions permissions = new Permissions(stack);
    List<PolicyStatement> statements = new ArrayList<>(toRead(stack, settings));
    statements.addAll(toReadChatSecrets(stack, props));
    secrets(settings, false)
        .distinct()
        .forEach(secret -> statements.addAll(permissions.secret(secret)));
    settings.routing().topics().forEach(topic -> statements.addAll(topic(topic)));
    // A grant on an imported key can do nothing, and every alert would be lost.
    ITopic topic = props.topic();
    if (topic != null || props.key() != null) {
      statements.add(
          keyThroughSns(
              topic == null ? permissions.arn("kms", "key/*") : keysBeside(topic.getTopicArn())));
    }
    return statements;
  }

  /** Empty if the stack has no chat. A grant on an imported secret could miss its key. */
  static List<PolicyStatement> toReadChatSecrets(Stack stack, GlueTriageProps props) {
    Settings settings = props.settings();
    List<PolicyStatement> statements = new ArrayList<>();
    Stream.concat(Stream.ofNullable(settings.slackSecret()), secrets(settings, true))
        .distinct()
        .forEach(secret -> statements.addAll(new Permissions(stack).secret(secret)));
    ISecret secret = props.slackSecret();
    if (secret != null) {
      statements.addAll(
          secret(
              List.of(secret.getSecretArn(), secret.getSecretArn() + "-??????"),
              keysBeside(secret.getSecretArn())));
    }
    return statements;
  }

  /** Empty unless the responder's own alarms page. */
  static List<PolicyStatement> toPageForAlarms(Stack stack, Settings settings) {
    return Stream.ofNullable(settings.alarmsTo())
        .flatMap(place -> place.targets().stream())
        .flatMap(target -> Stream.ofNullable(target.secret()))
        .flatMap(secret -> new Permissions(stack).secret(secret).stream())
        .toList();
  }

  private static Stream<String> secrets(Settings settings, boolean ofChats) {
    return TargetTypes.ALL.stream()
        .filter(type -> type.isChat() == ofChats)
        .flatMap(type -> settings.routing().secrets(type.targetClass()).stream());
  }

  /** All that a diagnosis needs, and all that a spoke's role has. */
  static List<PolicyStatement> toRead(Stack stack, Settings settings) {
    Permissions permissions = new Permissions(stack);
    return Stream.of(
            permissions.runsAndLogs(settings),
            permissions.filesAndMetrics(settings),
            permissions.looks(settings.looks()))
        .flatMap(List::stream)
        .toList();
  }

  private List<PolicyStatement> looks(LookRights rights) {
    String catalog = arn("glue", "catalog");
    List<PolicyStatement.Builder> statements = new ArrayList<>();
    statements.add(
        allow(
            new CatalogPart().iamActions(),
            List.of(catalog, arn("glue", "database/*"), arn("glue", "table/*"))));
    statements.add(
        allow(new DataQualityPart().iamActions(), List.of(arn("glue", "dataQualityRuleset/*"))));
    if (!rights.dataBuckets().isEmpty()) {
      // A listing shows names and sizes. No object in these buckets may be read.
      statements.add(
          allow(
              new ListingPart().iamActions(),
              rights.dataBuckets().stream().map(this::bucket).toList()));
    }
    if (rights.connections()) {
      List<String> actions = new NetworkPart().iamActions();
      statements.add(
          allow(actionsOf("glue", actions), List.of(catalog, arn("glue", "connection/*"))));
      statements.add(allow(actionsOf("ec2", actions), List.of("*")));
    }
    return statements.stream().map(PolicyStatement.Builder::build).toList();
  }

  private String bucket(String name) {
    return "arn:" + stack.getPartition() + ":s3:::" + name;
  }

  /** Each service's actions go on its own resources. A test fails if a service is left out. */
  private static List<String> actionsOf(String service) {
    return actionsOf(service, EvidenceParts.iamActions());
  }

  private static List<String> actionsOf(String service, List<String> actions) {
    return actions.stream().filter(action -> action.startsWith(service + ":")).toList();
  }

  private List<PolicyStatement> runsAndLogs(Settings settings) {
    List<String> groups =
        Stream.concat(LogGroups.ALWAYS_ALLOWED.stream(), settings.logGroups().stream())
            .distinct()
            .map(group -> arn("logs", "log-group:" + group + ":*"))
            .toList();
    return List.of(
        allow(
                actionsOf("glue"),
                Stream.of("job", "crawler", "trigger", "workflow")
                    .map(sort -> arn("glue", sort + "/*"))
                    .toList())
            .build(),
        allow(
                Stream.concat(
                        SweepSchedule.listingActions().stream(),
                        Stream.of("glue:GetTriggers", "logs:StopQuery"))
                    .toList(),
                List.of("*"))
            .build(),
        allow(actionsOf("logs"), groups).build(),
        allow(List.of("kms:Decrypt"), List.of(arn("kms", "key/*")))
            .conditions(
                Map.of(
                    "StringEquals",
                    Map.of("kms:ViaService", "logs." + stack.getRegion() + ".amazonaws.com")))
            .build());
  }

  private List<PolicyStatement> filesAndMetrics(Settings settings) {
    String studioBucket = "aws-glue-assets-" + stack.getAccount() + "-" + stack.getRegion();
    List<String> buckets =
        Stream.concat(Stream.of(studioBucket), settings.buckets().stream())
            .map(this::bucket)
            .toList();
    return List.of(
        allow(
                actionsOf("s3"),
                buckets.stream().flatMap(bucket -> Stream.of(bucket, bucket + "/*")).toList())
            .build(),
        // A bucket may be in any Region, and its key is in the same.
        allow(
                List.of("kms:Decrypt"),
                List.of("arn:" + stack.getPartition() + ":kms:*:" + stack.getAccount() + ":key/*"))
            .conditions(Map.of("StringLike", Map.of("kms:ViaService", "s3.*.amazonaws.com")))
            .build(),
        allow(actionsOf("cloudwatch"), List.of("*")).build());
  }

  private List<PolicyStatement> secret(String nameOrArn) {
    // A secret's ARN ends in six random characters, which a name or a partial ARN lacks.
    List<String> secret =
        nameOrArn.startsWith("arn:")
            ? List.of(nameOrArn, nameOrArn + "-??????")
            : List.of(arn("secretsmanager", "secret:" + nameOrArn + "-??????"));
    String keys = nameOrArn.startsWith("arn:") ? keysBeside(nameOrArn) : arn("kms", "key/*");
    return secret(secret, keys);
  }

  private static List<PolicyStatement> secret(List<String> secret, String keys) {
    return List.of(
        allow(List.of("secretsmanager:GetSecretValue"), secret).build(),
        allow(List.of("kms:Decrypt"), List.of(keys))
            .conditions(
                Map.of(
                    "StringLike",
                    Map.of(
                        "kms:ViaService",
                        "secretsmanager.*.amazonaws.com",
                        "kms:EncryptionContext:SecretARN",
                        secret)))
            .build());
  }

  private static List<PolicyStatement> topic(String arn) {
    return List.of(
        allow(List.of("sns:Publish"), List.of(arn)).build(), keyThroughSns(keysBeside(arn)));
  }

  private static PolicyStatement keyThroughSns(String keys) {
    return allow(List.of("kms:Decrypt", "kms:GenerateDataKey*"), List.of(keys))
        .conditions(Map.of("StringLike", Map.of("kms:ViaService", "sns.*.amazonaws.com")))
        .build();
  }

  /** Any key in a resource's account and Region. */
  private static String keysBeside(String arn) {
    ArnComponents parts = Arn.split(arn, ArnFormat.NO_RESOURCE_NAME);
    return String.join(
        ":", "arn", parts.getPartition(), "kms", parts.getRegion(), parts.getAccount(), "key/*");
  }

  private static PolicyStatement.Builder allow(List<String> actions, List<String> resources) {
    return PolicyStatement.Builder.create().actions(actions).resources(resources);
  }

  private String arn(String service, String resource) {
    return stack.formatArn(
        ArnComponents.builder()
            .service(service)
            .resource(resource)
            .arnFormat(ArnFormat.NO_RESOURCE_NAME)
            .build());
  }
}
