package dev.gluetriage.deliver.slack;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.config.Route;
import dev.gluetriage.config.RouteReader;
import dev.gluetriage.config.Settings;
import dev.gluetriage.config.Target;
import dev.gluetriage.deliver.Destination;
import dev.gluetriage.deliver.DestinationType;
import dev.gluetriage.deliver.Http;
import dev.gluetriage.deliver.Variables;
import dev.gluetriage.support.Yaml;
import java.net.URI;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Slack's settings and variables. */
public final class SlackType implements DestinationType {
  /** The stack's own secret, for routes that name none. */
  public static final String SECRET_VARIABLE = "SLACK_SECRET_ID";

  /** Replaces Slack's API, for GovSlack or a stand-in. The construct does not set it. */
  public static final String API_VARIABLE = "SLACK_API_URL";

  private static final String WEBHOOK_VARIABLE = "SLACK_WEBHOOK_URL";
  private static final String TOKEN_VARIABLE = "SLACK_BOT_TOKEN";
  private static final String CHANNEL = "slackChannel";
  private static final String SECRET = "slackSecret";
  private static final Target NOWHERE = new SlackTarget(null, null, false);

  /**
   * A route leads to Slack unless its secret is none. Its further places do only if they say so.
   *
   * @param channel used with a bot token; a webhook's channel is fixed
   * @param secret null for the stack's own
   * @param slack absent from the JSON of a release that had no further places
   */
  record SlackTarget(
      @JsonProperty(CHANNEL) @Nullable String channel,
      @JsonProperty(SECRET) @Nullable String secret,
      @Nullable Boolean slack)
      implements Target {
    SlackTarget {
      slack = slack == null || slack;
    }

    @Override
    public Target without(Target other) {
      return equals(other) ? NOWHERE : this;
    }

    @Override
    public boolean showsMentions() {
      return leadsThere();
    }

    @Override
    public boolean leadsThere() {
      return Boolean.TRUE.equals(slack);
    }

    @Override
    public String description() {
      return channel == null && secret == null
          ? "the usual Slack, if any,"
          : "Slack"
              + (channel == null ? "" : " " + channel)
              + (secret == null ? "" : " with the secret " + secret);
    }
  }

  @Override
  public String name() {
    return SlackDestination.NAME;
  }

  @Override
  public List<SettingKey> keys() {
    return List.of(
        new SettingKey(CHANNEL, KeyScope.ANYWHERE, false),
        new SettingKey(SECRET, KeyScope.ANYWHERE, true),
        RouteReader.MENTION);
  }

  @Override
  public Class<? extends Target> targetClass() {
    return SlackTarget.class;
  }

  @Override
  public Target read(RouteReader place) {
    place.refuseList(CHANNEL);
    place.refuseList(SECRET);
    place.refuseEmpty(CHANNEL, "put a name that starts with # in quotes");
    String channel =
        place
            .inherited(CHANNEL)
            .optionalText("#?[\\p{L}\\p{N}._-]{1,80}", "a channel's id or name");
    Yaml named = place.inherited(SECRET);
    // A route's none is not meant for a further place that names a channel.
    if (place.isFurtherPlace() && !place.own(SECRET).present() && RouteReader.saysNone(named)) {
      named = place.top(SECRET);
    }
    if (RouteReader.saysNone(named)) {
      return NOWHERE;
    }
    String secret = Settings.secret(named);
    return new SlackTarget(
        channel,
        Objects.equals(secret, Settings.secret(place.top(SECRET))) ? null : secret,
        !place.isFurtherPlace() || place.own(CHANNEL).present() || place.own(SECRET).present());
  }

  @Override
  public void findMistakes(Yaml entry, Route route, BiConsumer<Yaml, String> report) {
    // At the top of the file it may be meant for the routes.
    if (route.number() > 0
        && entry.get(CHANNEL).present()
        && !route.target(SlackTarget.class).leadsThere()) {
      report.accept(entry.get(CHANNEL), "gets nothing, since the route's " + SECRET + " is none");
    }
  }

  @Override
  public boolean isChat() {
    return true;
  }

  @Override
  public Optional<Destination> forLambda(Variables variables, AwsClients aws) {
    URI api = variables.get(API_VARIABLE).flatMap(Http::address).orElse(SlackClient.API);
    return Optional.of(
        new SlackDestination(
            new SlackSecrets(aws, api), variables.get(SECRET_VARIABLE).orElse(null)));
  }

  @Override
  public Optional<Destination> forReplay(
      Variables variables, Settings settings, Function<String, AwsClients> awsInRegion) {
    URI api = variables.address(API_VARIABLE).orElse(SlackClient.API);
    boolean bot = variables.get(TOKEN_VARIABLE).isPresent();
    return variables
        .parsed(
            bot ? TOKEN_VARIABLE : WEBHOOK_VARIABLE,
            bot ? "start with xoxb-" : "be " + Variables.SAFE_ADDRESS,
            text -> SlackClient.of(text, api, AwsClients.Timeouts.USUAL.timeout()))
        .map(slack -> new SlackDestination(named -> slack, REPLAY_SECRET));
  }

  @Override
  public List<String> replayVariables() {
    return List.of(WEBHOOK_VARIABLE, TOKEN_VARIABLE);
  }
}
