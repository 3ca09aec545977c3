package dev.gluetriage.infra;

import dev.gluetriage.evidence.LogGroups;
import dev.gluetriage.parts.EvidencePart;
import dev.gluetriage.parts.EvidenceParts;
import dev.gluetriage.settings.DestinationType.Grant;
import dev.gluetriage.settings.DestinationType.Role;
import dev.gluetriage.settings.InspectionRights;
import dev.gluetriage.settings.Model;
import dev.gluetriage.settings.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import software.amazon.awscdk.Arn;
import software.amazon.awscdk.ArnComponents;
import software.amazon.awscdk.ArnFormat;
import software.amazon.awscdk.Stack;
import software.amazon.awscdk.services.iam.PolicyStatement;
import software.amazon.awscdk.services.sns.ITopic;

/** What the function may do outside its own stack. Nothing here can change a job or a log. */
final class Permissions {

  /** The sweep's listings, and the other actions that cannot be narrowed to a resource. */
  private static final List<String> ON_ANY_RESOURCE =
      List.of(
          "glue:ListJobs",
          "glue:ListCrawlers",
          "glue:ListWorkflows",
          "glue:GetTriggers",
          "logs:StopQuery");

  /** A secret's ARN ends in six random characters, which a name or a partial ARN lacks. */
  private static final String SECRET_SUFFIX = "-??????";

  private static final String VIA = "kms:ViaService";

  private final Stack stack;
  private final List<PolicyStatement> statements = new ArrayList<>();

  private Permissions(Stack stack) {
    this.stack = stack;
  }

  static List<PolicyStatement> ofResponder(Stack stack, GlueTriageProps props, ITopic own) {
    Settings settings = props.settings();
    Permissions permissions = new Permissions(stack);
    permissions.reading(settings);
    permissions.statements.addAll(toReadChatSecrets(stack, props));
    secrets(settings, false).stream().distinct().forEach(permissions::secret);
    topics(settings).forEach(permissions::topic);
    // A grant on an imported key can do nothing, and every alert would be lost.
    if (props.topic() != null || props.key() != null) {
      permissions.keyThroughSns(
          props.topic() == null ? permissions.arn("kms", "key/*") : keysBeside(own.getTopicArn()));
    }
    permissions.listingJobs();
    // For doctor, which counts each topic's subscriptions.
    Stream<String> topics = Stream.concat(Stream.of(own.getTopicArn()), topics(settings).stream());
    permissions.add(List.of("sns:GetTopicAttributes"), topics.toList());
    return permissions.statements;
  }

  static List<PolicyStatement> ofSpoke(Stack stack, Settings settings) {
    Permissions permissions = new Permissions(stack);
    permissions.reading(settings);
    permissions.listingJobs();
    return permissions.statements;
  }

  /** Empty if the stack has no chat. A grant on an imported secret could miss its key. */
  static List<PolicyStatement> toReadChatSecrets(Stack stack, GlueTriageProps props) {
    Permissions permissions = new Permissions(stack);
    Settings settings = props.settings();
    Stream.concat(Stream.ofNullable(settings.slackSecret()), secrets(settings, true).stream())
        .distinct()
        .forEach(permissions::secret);
    if (props.slackSecret() != null) {
      permissions.secretByArn(props.slackSecret().getSecretArn());
    }
    return permissions.statements;
  }

  /** Empty unless the responder's own alarms page. */
  static List<PolicyStatement> toPageForAlarms(Stack stack, Settings settings) {
    Permissions permissions = new Permissions(stack);
    settings.alarmsTo().stream()
        .flatMap(target -> target.named(Grant.SECRET).stream())
        .forEach(permissions::secret);
    return permissions.statements;
  }

  /** A profile also needs its model in each Region that it may choose, but only through itself. */
  static List<PolicyStatement> toAsk(Stack stack, Model model) {
    Permissions permissions = new Permissions(stack);
    List<String> invoke = List.of("bedrock:InvokeModel");
    String models = "arn:" + stack.getPartition() + ":bedrock:%s::foundation-model/";
    String name = model.foundationModel().orElse("*");
    String own =
        model.region() != null
            ? model.id()
            : model.isProfile()
                ? permissions.arn("bedrock", "inference-profile/" + model.id())
                : models.formatted(stack.getRegion()) + name;
    permissions.add(invoke, List.of(own));
    if (model.isProfile()) {
      // A global profile asks for its model with no Region.
      permissions
          .add(invoke, List.of(models.formatted("*") + name, models.formatted("") + name))
          .addCondition("StringEquals", Map.of("bedrock:InferenceProfileArn", own));
    }
    return permissions.statements;
  }

  static PolicyStatement allow(List<String> actions, List<String> resources) {
    return PolicyStatement.Builder.create().actions(actions).resources(resources).build();
  }

  private static List<String> secrets(Settings settings, boolean ofChats) {
    return settings.routing().named(Grant.SECRET, type -> (type.role == Role.CHAT) == ofChats);
  }

  private static List<String> topics(Settings settings) {
    return settings.routing().named(Grant.TOPIC, type -> true);
  }

  /** All that a diagnosis needs. */
  private void reading(Settings settings) {
    runsAndLogs(settings);
    filesAndMetrics(settings);
    inspections(settings.inspections());
  }

  /**
   * For doctor. It shows no more than GetJob does, in a hundredth of the calls, and takes no
   * resource.
   */
  private void listingJobs() {
    add(List.of("glue:GetJobs"), List.of("*"));
  }

  private void inspections(InspectionRights rights) {
    add(EvidencePart.CATALOG.iamActions, inGlue("catalog", "database/*", "table/*"));
    add(EvidencePart.DATA_QUALITY.iamActions, inGlue("dataQualityRuleset/*"));
    if (!rights.dataBuckets().isEmpty()) {
      // A listing shows names and sizes. No object in these buckets may be read.
      List<String> buckets = rights.dataBuckets().stream().map(this::bucket).toList();
      add(EvidencePart.LISTING.iamActions, buckets);
    }
    if (!rights.catalogKeys().isEmpty()) {
      add(List.of("kms:Decrypt"), rights.catalogKeys())
          .addCondition(
              "StringEquals", Map.of(VIA, "glue." + stack.getRegion() + ".amazonaws.com"));
    }
    if (rights.connections()) {
      List<String> actions = EvidencePart.NETWORK.iamActions;
      add(actionsOf("glue", actions), inGlue("catalog", "connection/*"));
      add(actionsOf("ec2", actions), List.of("*"));
    }
  }

  private List<String> inGlue(String... resources) {
    return Stream.of(resources).map(resource -> arn("glue", resource)).toList();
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

  private void runsAndLogs(Settings settings) {
    List<String> groups =
        Stream.concat(LogGroups.ALWAYS_ALLOWED.stream(), settings.logGroups().stream())
            .distinct()
            .map(group -> arn("logs", "log-group:" + group + ":*"))
            .toList();
    add(actionsOf("glue"), inGlue("job/*", "crawler/*", "trigger/*", "workflow/*"));
    add(ON_ANY_RESOURCE, List.of("*"));
    add(actionsOf("logs"), groups);
    String logs = "logs." + stack.getRegion() + ".amazonaws.com";
    decrypt(arn("kms", "key/*")).addCondition("StringEquals", Map.of(VIA, logs));
  }

  private void filesAndMetrics(Settings settings) {
    String studioBucket = "aws-glue-assets-" + stack.getAccount() + "-" + stack.getRegion();
    List<String> buckets =
        Stream.concat(Stream.of(studioBucket), settings.buckets().stream())
            .map(this::bucket)
            .flatMap(bucket -> Stream.of(bucket, bucket + "/*"))
            .toList();
    add(actionsOf("s3"), buckets);
    // A bucket may be in any Region, and its key is in the same.
    decrypt("arn:" + stack.getPartition() + ":kms:*:" + stack.getAccount() + ":key/*")
        .addCondition("StringLike", Map.of(VIA, "s3.*.amazonaws.com"));
    add(actionsOf("cloudwatch"), List.of("*"));
  }

  private void secret(String nameOrArn) {
    if (nameOrArn.startsWith("arn:")) {
      secretByArn(nameOrArn);
    } else {
      String arn = arn("secretsmanager", "secret:" + nameOrArn + SECRET_SUFFIX);
      secret(List.of(arn), arn("kms", "key/*"));
    }
  }

  private void secretByArn(String arn) {
    secret(List.of(arn, arn + SECRET_SUFFIX), keysBeside(arn));
  }

  private void secret(List<String> arns, String keys) {
    add(List.of("secretsmanager:GetSecretValue"), arns);
    Map<String, Object> onlyForIt =
        Map.of(VIA, "secretsmanager.*.amazonaws.com", "kms:EncryptionContext:SecretARN", arns);
    decrypt(keys).addCondition("StringLike", onlyForIt);
  }

  private void topic(String arn) {
    add(List.of("sns:Publish"), List.of(arn));
    keyThroughSns(keysBeside(arn));
  }

  private void keyThroughSns(String keys) {
    add(List.of("kms:Decrypt", "kms:GenerateDataKey*"), List.of(keys))
        .addCondition("StringLike", Map.of(VIA, "sns.*.amazonaws.com"));
  }

  private PolicyStatement decrypt(String keys) {
    return add(List.of("kms:Decrypt"), List.of(keys));
  }

  /** Any key in a resource's account and Region. */
  private static String keysBeside(String arn) {
    ArnComponents parts = Arn.split(arn, ArnFormat.NO_RESOURCE_NAME);
    return String.join(
        ":", "arn", parts.getPartition(), "kms", parts.getRegion(), parts.getAccount(), "key/*");
  }

  private PolicyStatement add(List<String> actions, List<String> resources) {
    PolicyStatement statement = allow(actions, resources);
    statements.add(statement);
    return statement;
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
