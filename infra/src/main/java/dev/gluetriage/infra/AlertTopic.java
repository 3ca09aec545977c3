package dev.gluetriage.infra;

import dev.gluetriage.settings.Route;
import dev.gluetriage.settings.Routing;
import dev.gluetriage.stack.EmailFilter;
import dev.gluetriage.stack.VariableNames;
import dev.gluetriage.support.BadInputException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awscdk.Aspects;
import software.amazon.awscdk.RemovalPolicy;
import software.amazon.awscdk.Stack;
import software.amazon.awscdk.services.iam.IGrantable;
import software.amazon.awscdk.services.iam.PolicyStatement;
import software.amazon.awscdk.services.iam.ServicePrincipal;
import software.amazon.awscdk.services.kms.Alias;
import software.amazon.awscdk.services.kms.IAlias;
import software.amazon.awscdk.services.kms.IKey;
import software.amazon.awscdk.services.kms.Key;
import software.amazon.awscdk.services.lambda.Function;
import software.amazon.awscdk.services.sns.ITopic;
import software.amazon.awscdk.services.sns.StringConditions;
import software.amazon.awscdk.services.sns.SubscriptionFilter;
import software.amazon.awscdk.services.sns.Topic;
import software.amazon.awscdk.services.sns.subscriptions.EmailSubscription;
import software.constructs.Construct;

/** The topic, new or given, open to the function and to this account's alarms. */
final class AlertTopic {
  private static final String[] USE_KEY = {"kms:Decrypt", "kms:GenerateDataKey*"};

  private final @Nullable IKey key;
  private final ITopic topic;
  private final @Nullable ITopic emails;

  AlertTopic(Construct scope, GlueTriageProps props) {
    ITopic existing = props.topic();
    IKey given = props.key() == null && existing != null ? existing.getMasterKey() : props.key();
    // Alarms cannot publish to a topic under SNS's own key, so a new topic has a key of its own.
    if (given instanceof IAlias alias && alias.getAliasName().equals("alias/aws/sns")) {
      throw new BadInputException(
          "alarms cannot publish under alias/aws/sns; give the topic a key of your own");
    }
    key =
        given != null || existing != null
            ? given
            : Key.Builder.create(scope, "Key")
                .description("Encrypts glue-triage's alerts")
                .enableKeyRotation(true)
                .removalPolicy(RemovalPolicy.DESTROY)
                .build();
    topic = existing != null ? existing : newTopic(scope, "Topic", key);
    props.settings().emails().forEach(email -> topic.addSubscription(new EmailSubscription(email)));

    ServicePrincipal alarms = new ServicePrincipal("cloudwatch.amazonaws.com");
    PolicyStatement alarmsPublish =
        PolicyStatement.Builder.create()
            .sid("AlarmsPublish")
            .principals(List.of(alarms))
            .actions(List.of("sns:Publish"))
            .resources(List.of(topic.getTopicArn()))
            .conditions(
                Map.of("StringEquals", Map.of("aws:SourceAccount", Stack.of(scope).getAccount())))
            .build();
    // Any policy replaces SNS's default one, which lets alarms and others publish. So alarms need a
    // statement if the topic has a policy by the time of synthesis, and must not bring one about.
    Aspects.of(scope)
        .add(
            visited -> {
              if (visited.getNode().getPath().equals(scope.getNode().getPath())
                  && topic.getNode().tryFindChild("Policy") != null) {
                topic.addToResourcePolicy(alarmsPublish);
              }
            });
    grantKey(alarms);
    emails = emailTopic(scope, props.settings().routing(), key);
  }

  /** On the main topic, the routes' messages would reach its other subscribers a second time. */
  private static @Nullable ITopic emailTopic(Construct scope, Routing routing, @Nullable IKey key) {
    List<String> addresses =
        routing.all().stream()
            .flatMap(Route::allTargets)
            .flatMap(target -> target.emails().stream())
            .distinct()
            .toList();
    if (addresses.isEmpty()) {
      return null;
    }
    IKey used = key != null ? key : Alias.fromAliasName(scope, "EmailKey", "alias/aws/sns");
    Topic topic = newTopic(scope, "EmailTopic", used);
    for (String address : addresses) {
      StringConditions own =
          StringConditions.builder().allowlist(List.of(EmailFilter.recipient(address))).build();
      topic.addSubscription(
          EmailSubscription.Builder.create(address)
              .filterPolicy(Map.of(EmailFilter.ATTRIBUTE, SubscriptionFilter.stringFilter(own)))
              .build());
    }
    return topic;
  }

  private static Topic newTopic(Construct scope, String id, @Nullable IKey key) {
    return Topic.Builder.create(scope, id)
        .displayName("glue-triage")
        .masterKey(key)
        .enforceSsl(true)
        .build();
  }

  ITopic topic() {
    return topic;
  }

  /** Also tells the function of the topic for the routes' own addresses. */
  void grantPublish(Function publisher) {
    topic.grantPublish(publisher);
    if (emails != null) {
      publisher.addEnvironment(VariableNames.EMAIL_TOPIC, emails.getTopicArn());
      publisher.addToRolePolicy(
          Permissions.allow(
              List.of("sns:Publish", "sns:GetTopicAttributes"), List.of(emails.getTopicArn())));
    }
    grantKey(publisher);
  }

  private void grantKey(IGrantable user) {
    if (key != null) {
      key.grant(user, USE_KEY);
    }
  }
}
