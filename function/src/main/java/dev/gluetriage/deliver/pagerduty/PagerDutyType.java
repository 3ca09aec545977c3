package dev.gluetriage.deliver.pagerduty;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.config.Route;
import dev.gluetriage.config.RouteReader;
import dev.gluetriage.config.Settings;
import dev.gluetriage.config.Target;
import dev.gluetriage.deliver.AlarmPager;
import dev.gluetriage.deliver.Destination;
import dev.gluetriage.deliver.DestinationType;
import dev.gluetriage.deliver.Http;
import dev.gluetriage.deliver.Secrets;
import dev.gluetriage.deliver.Variables;
import dev.gluetriage.support.Yaml;
import java.net.URI;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** PagerDuty's settings and variables. */
public final class PagerDutyType implements DestinationType {
  /** Replaces the whole address of PagerDuty's Events API. The construct does not set it. */
  public static final String API_VARIABLE = "PAGERDUTY_EVENTS_URL";

  private static final String KEY_VARIABLE = "PAGERDUTY_ROUTING_KEY";
  private static final String SECRET = "pagerDutySecret";
  private static final String SEVERITY = "severity";
  private static final String REGION = "pagerDutyRegion";
  private static final Target NOWHERE = new PagerDutyTarget(null, null, null);

  /** All is null for a place that pages no one. */
  record PagerDutyTarget(
      @JsonProperty(SECRET) @Nullable String secret,
      Pager.@Nullable Severity severity,
      @JsonIgnore Pager.@Nullable ServiceRegion region)
      implements Target {
    @Override
    public Target without(Target other) {
      return other instanceof PagerDutyTarget paged && Objects.equals(secret, paged.secret)
          ? NOWHERE
          : this;
    }

    @Override
    public boolean leadsThere() {
      return secret != null;
    }

    @Override
    public String description() {
      return "PagerDuty as " + requireNonNull(severity).spelling() + " with the secret " + secret;
    }
  }

  /** The service that this one place pages. */
  public static Optional<Pager> pager(Route place) {
    PagerDutyTarget target = place.target(PagerDutyTarget.class);
    return Optional.ofNullable(target.secret())
        .map(
            secret ->
                new Pager(
                    secret, requireNonNull(target.severity()), requireNonNull(target.region())));
  }

  @Override
  public String name() {
    return PagerDutyDestination.NAME;
  }

  @Override
  public List<SettingKey> keys() {
    return List.of(
        new SettingKey(SECRET, KeyScope.WAKING, true),
        new SettingKey(SEVERITY, KeyScope.WAKING, false),
        new SettingKey(REGION, KeyScope.WAKING, false));
  }

  @Override
  public Class<? extends Target> targetClass() {
    return PagerDutyTarget.class;
  }

  @Override
  public Target read(RouteReader place) {
    String secret = place.secretOrNone(SECRET);
    Pager usual = Pager.usual("");
    Pager.Severity severity = place.choice(SEVERITY, usual.severity());
    Pager.ServiceRegion region = place.choice(REGION, usual.region());
    return secret == null ? NOWHERE : new PagerDutyTarget(secret, severity, region);
  }

  @Override
  public void findMistakes(Yaml entry, Route route, BiConsumer<Yaml, String> report) {
    // At the top of the file it may be meant for the routes.
    if (route.number() > 0
        && entry.get(SEVERITY).present()
        && route.places().stream().allMatch(place -> pager(place).isEmpty())) {
      report.accept(entry.get(SEVERITY), "pages no one, since the route has no " + SECRET);
    }
  }

  @Override
  public boolean pages() {
    return true;
  }

  @Override
  public Optional<String> testAlertNote(String target, AwsClients aws) {
    return Optional.of(
        "No one was paged: it accepted the end of a page that does not exist. That does not show which service the key belongs to.");
  }

  @Override
  public Optional<Destination> forLambda(Variables variables, AwsClients aws) {
    return Optional.of(new PagerDutyDestination(client(variables, aws), null));
  }

  @Override
  public Optional<AlarmPager> forAlarms(Route place, Variables variables, AwsClients aws) {
    return pager(place).map(pager -> new PagerDutyAlarms(client(variables, aws), pager));
  }

  private static PagerDutyClient client(Variables variables, AwsClients aws) {
    URI api = variables.get(API_VARIABLE).flatMap(Http::address).orElse(null);
    return new PagerDutyClient(Secrets.of(aws), new Http(aws.timeout()), api);
  }

  @Override
  public Optional<Destination> forReplay(
      Variables variables, Settings settings, Function<String, AwsClients> awsInRegion) {
    Optional<String> key =
        variables.parsed(
            KEY_VARIABLE,
            "be an integration key of 32 characters",
            text -> Optional.of(text.strip()).filter(PagerDutyClient::isKey));
    URI api = variables.address(API_VARIABLE).orElse(null);
    // If some routes page, the others must not.
    Pager usual =
        settings.routing().secrets(PagerDutyTarget.class).isEmpty()
            ? Pager.usual(REPLAY_SECRET)
            : null;
    Http http = new Http(AwsClients.Timeouts.USUAL.timeout());
    return key.map(
        text -> new PagerDutyDestination(new PagerDutyClient(named -> text, http, api), usual));
  }

  @Override
  public List<String> replayVariables() {
    return List.of(KEY_VARIABLE);
  }
}
