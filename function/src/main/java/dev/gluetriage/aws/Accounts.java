package dev.gluetriage.aws;

import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.settings.Spokes;
import dev.gluetriage.support.BadInputException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.auth.credentials.AwsCredentialsProvider;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.sts.auth.StsAssumeRoleCredentialsProvider;

/** Whose runs may be read. Each account's are read only with its own credentials. */
public final class Accounts {
  private final AwsClients own;
  private final @Nullable String hub;
  private final Set<String> accepted;
  private final Map<String, AwsClients> spokes = new ConcurrentHashMap<>();

  /** {@code hub} is this account's id, or null if it takes events from nowhere else. */
  public Accounts(AwsClients own, @Nullable String hub, Set<String> accepted) {
    this.own = own;
    this.hub = hub;
    this.accepted = accepted;
  }

  public static Accounts only(AwsClients own) {
    return new Accounts(own, null, Set.of());
  }

  /** Those that the SDK knew of when it was built. */
  public static List<String> knownRegions() {
    return Region.regions().stream().map(Region::id).toList();
  }

  public boolean accepts(String account) {
    return hub == null
        || hub.equals(account)
        || accepted.contains(account)
        || accepted.contains(Spokes.ANY);
  }

  public boolean isOwn(String account, String region) {
    return hub == null || (hub.equals(account) && own.region().equals(region));
  }

  /** A spoke's clients have its role's credentials or none: they never fall back on the hub's. */
  public AwsClients of(String account, String region) {
    if (isOwn(account, region)) {
      return own;
    }
    if (!account.matches("\\d{12}") || !region.matches("[a-z0-9-]{1,40}")) {
      throw new BadInputException("the event names no valid account and Region");
    }
    String role =
        "arn:"
            + GlueEvent.partitionOf(region)
            + ":iam::"
            + account
            + ":role/"
            + Spokes.readerRole(region);
    return spokes.computeIfAbsent(role, unused -> own.as(assuming(role), region));
  }

  private AwsCredentialsProvider assuming(String role) {
    return StsAssumeRoleCredentialsProvider.builder()
        .stsClient(own.tokens())
        .refreshRequest(request -> request.roleArn(role).roleSessionName("glue-triage"))
        .build();
  }
}
