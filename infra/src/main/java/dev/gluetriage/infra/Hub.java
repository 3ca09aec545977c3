package dev.gluetriage.infra;

import static java.util.Objects.requireNonNull;

import dev.gluetriage.settings.Spokes;
import dev.gluetriage.stack.VariableNames;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import software.amazon.awscdk.Names;
import software.amazon.awscdk.Stack;
import software.amazon.awscdk.UniqueResourceNameOptions;
import software.amazon.awscdk.services.events.CfnEventBusPolicy;
import software.amazon.awscdk.services.events.EventBus;
import software.amazon.awscdk.services.iam.ManagedPolicy;
import software.amazon.awscdk.services.iam.PolicyStatement;
import software.amazon.awscdk.services.lambda.Function;
import software.constructs.Construct;

/** An event bus that only the spokes may write to, and leave to assume their roles. */
final class Hub {
  /** A managed policy holds 6,144 characters, and a role's ARN takes up to 65 of them. */
  private static final int ROLES_A_POLICY = 85;

  private Hub() {}

  static EventBus create(Construct scope, Spokes spokes, Function function) {
    Stack stack = Stack.of(scope);
    List<String> listed = spokes.accounts().stream().map(Spokes.Account::id).toList();
    List<String> accounts =
        Stream.concat(Stream.of(stack.getAccount()), listed.stream()).distinct().toList();
    String organization = spokes.organization();

    EventBus bus = new EventBus(scope, "Bus");

    String iam = "arn:" + stack.getPartition() + ":iam::";
    String role = ":role/" + Spokes.readerRole("*");
    for (int from = 0; from < accounts.size(); from += ROLES_A_POLICY) {
      List<String> some = accounts.subList(from, Math.min(accounts.size(), from + ROLES_A_POLICY));
      ManagedPolicy.Builder.create(scope, "ReadSpokes" + from / ROLES_A_POLICY)
          .statements(List.of(assume(some.stream().map(id -> iam + id + role).toList())))
          .roles(List.of(requireNonNull(function.getRole())))
          .build();
    }
    if (!listed.isEmpty()) {
      List<String> roots = listed.stream().map(id -> iam + id + ":root").toList();
      admit(scope, bus, "ListedAccounts", Map.of("AWS", roots), Map.of());
    }
    if (organization != null) {
      PolicyStatement anyMember = assume(List.of(iam + "*" + role));
      anyMember.addCondition("StringEquals", Map.of("aws:ResourceOrgID", organization));
      function.addToRolePolicy(anyMember);
      Object members = Map.of("StringEquals", Map.of("aws:PrincipalOrgID", organization));
      admit(scope, bus, "Organization", "*", Map.of("Condition", members));
    }
    function.addEnvironment(VariableNames.HUB_ACCOUNT, stack.getAccount());
    function.addEnvironment(
        VariableNames.SPOKE_ACCOUNTS, organization != null ? Spokes.ANY : String.join(",", listed));
    String command =
        "npx cdk deploy -c hubBus=%s -c hubRole=%s"
            .formatted(bus.getEventBusArn(), requireNonNull(function.getRole()).getRoleArn());
    Outputs.add(
        scope, "SpokeCommand", "Run this with the credentials and Region of each spoke", command);
    return bus;
  }

  private static PolicyStatement assume(List<String> roles) {
    return Permissions.allow(List.of("sts:AssumeRole"), roles);
  }

  private static void admit(
      Construct scope, EventBus bus, String id, Object principal, Map<String, Object> more) {
    Map<String, Object> statement = new TreeMap<>(more);
    statement.putAll(Map.of("Effect", "Allow", "Action", "events:PutEvents"));
    statement.putAll(Map.of("Principal", principal, "Resource", bus.getEventBusArn()));
    UniqueResourceNameOptions brief = UniqueResourceNameOptions.builder().maxLength(48).build();
    // The statement's id is also its resource's, so no two hubs in an account may share one.
    CfnEventBusPolicy.Builder.create(scope, id)
        .eventBusName(bus.getEventBusName())
        .statementId(id + Names.uniqueResourceName(bus, brief))
        .statement(statement)
        .build();
  }
}
