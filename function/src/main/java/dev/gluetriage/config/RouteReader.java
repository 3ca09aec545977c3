package dev.gluetriage.config;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.support.Yaml;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads where a route leads. What an entry leaves out comes from the entries around it.
 *
 * @param entries the innermost first: a place, its route, and the top of the file
 */
record RouteReader(int number, boolean muted, List<Yaml> entries) {
  /** The keys that a route and the top of the file share. */
  static final String KEYS =
      "slackChannel, slackSecret, mention, snsFormat, email, teamsSecret, pagerDutySecret, severity, pagerDutyRegion, pageAfter, snsRecoveries, also, warningsTo";

  private static final String WARNING_KEYS =
      "slackChannel, slackSecret, topic, snsFormat, email, teamsSecret";
  private static final String ALSO_KEYS =
      WARNING_KEYS + ", mention, snsRecoveries, pagerDutySecret, severity, pagerDutyRegion";
  private static final String CHANNEL = "#?[\\p{L}\\p{N}._-]{1,80}";
  private static final String NONE = "(?i)none|off|no|false";
  private static final int MOST_PLACES = 5;

  Route route() {
    Yaml own = entries.get(0);
    List<Yaml> places = inherited("also").items();
    if (places.size() > MOST_PLACES) {
      throw inherited("also").error("may list at most " + MOST_PLACES + " places");
    }
    List<Route> also =
        IntStream.range(0, places.size())
            .mapToObj(index -> place(index + 1, places.get(index), ALSO_KEYS))
            .toList();
    Yaml warnings = inherited("warningsTo");
    return route(
        Route.Place.MAIN,
        this::inherited,
        // The addresses at the top of the file are subscribed to the stack's topic.
        number == 0 ? List.of() : Settings.emails(own.get("email")),
        also,
        warnings.present() && !isNone(warnings) ? place(0, warnings, WARNING_KEYS) : null);
  }

  private Route place(int index, Yaml entry, String keys) {
    if (!entry.isMapping()) {
      throw entry.error("must say what sort of place, such as {slackChannel: C0123ABCD}");
    }
    entry.allowing(keys);
    Route.Place place =
        new Route.Place(
            index,
            entry.get("slackChannel").present() || entry.get("slackSecret").present(),
            entry.get("topic").present());
    Route route =
        new RouteReader(number, muted, Stream.concat(Stream.of(entry), entries.stream()).toList())
            .route(place, entry::get, Settings.emails(entry.get("email")), List.of(), null);
    if (!place.slack()
        && !place.sns()
        && route.emails().isEmpty()
        && route.teamsSecret() == null
        && route.pager() == null) {
      throw entry.error("leads nowhere; name a channel, a secret, a topic or an e-mail address");
    }
    return route;
  }

  /** {@code named} finds the settings that say whom to tell. The rest are always inherited. */
  private Route route(
      Route.Place place,
      Function<String, Yaml> named,
      List<String> emails,
      List<Route> also,
      @Nullable Route warningsTo) {
    Yaml own = entries.get(0);
    for (String key :
        List.of("slackChannel", "slackSecret", "topic", "teamsSecret", "pagerDutySecret")) {
      if (own.get(key).items().size() > 1) {
        throw own.get(key).error("takes one value; list the others as also: [{" + key + ": …}]");
      }
    }
    if (own.entries().containsKey("slackChannel") && !own.get("slackChannel").present()) {
      throw own.get("slackChannel").error("is empty; put a name that starts with # in quotes");
    }
    for (String key : List.of("teamsSecret", "pagerDutySecret")) {
      if (own.entries().containsKey(key) && !own.get(key).present()) {
        throw own.get(key).error("is empty; name a secret, or write none");
      }
    }
    Yaml slackSecret = inherited("slackSecret");
    Yaml top = entries.get(entries.size() - 1);
    boolean stacksSlack =
        Objects.equals(Settings.secret(slackSecret), Settings.secret(top.get("slackSecret")));
    return new Route(
        number,
        stacksSlack ? null : Settings.secret(slackSecret),
        inherited("slackChannel").optionalText(CHANNEL, "a channel's id or name"),
        own.get("topic").optionalText(Settings.TOPIC_ARN, "the ARN of an SNS topic"),
        choice("snsFormat", SnsFormat.TEXT),
        named.apply("mention").list(RouteReader::mention),
        muted,
        secretOrNone(named.apply("teamsSecret")),
        emails,
        pager(secretOrNone(named.apply("pagerDutySecret"))),
        inherited("snsRecoveries").isOn(false),
        pageAfter(),
        place,
        also,
        warningsTo);
  }

  private @Nullable Pager pager(@Nullable String secret) {
    Pager usual = Pager.usual(requireNonNullElse(secret, ""));
    Pager pager =
        new Pager(
            usual.secret(),
            choice("severity", usual.severity()),
            choice("pagerDutyRegion", usual.region()));
    return secret == null ? null : pager;
  }

  private int pageAfter() {
    String count =
        inherited("pageAfter")
            .optionalText("[1-9]\\d?", "a number of failures in a row, from 1 to 99");
    return count == null ? 1 : Integer.parseInt(count);
  }

  private <T extends Enum<T>> T choice(String key, T usual) {
    return inherited(key).present() ? inherited(key).choice(usual.getDeclaringClass()) : usual;
  }

  /** An empty {@code mention} or {@code also} means none. Any other empty key is as if left out. */
  private Yaml inherited(String key) {
    return entries.stream()
        .filter(
            entry ->
                entry.get(key).present()
                    || (key.matches("mention|also") && entry.entries().containsKey(key)))
        .findFirst()
        .orElse(entries.get(0))
        .get(key);
  }

  private static boolean isNone(Yaml value) {
    return value.items().isEmpty() || (!value.isMapping() && value.text().matches(NONE));
  }

  private static @Nullable String secretOrNone(Yaml value) {
    if (isNone(value)) {
      return null;
    }
    // An integration key would pass for a name, and be shown wherever names are.
    value.text(
        "(?!(?=.*\\d)[A-Za-z0-9]{32}$|(?i:true|on|yes)$).*",
        "the name or ARN of a secret in Secrets Manager; the key goes in that secret, never in this file");
    return Settings.secret(value);
  }

  private static String mention(Yaml value) {
    String id =
        value
            .text(
                "@?(?:[UWS][A-Z0-9]{6,}|here|channel)",
                "a member's id (U…), a user group's id (S…), here or channel; Slack does not notify by name")
            .replace("@", "");
    return id.matches("here|channel")
        ? "<!" + id + ">"
        : id.startsWith("S") ? "<!subteam^" + id + ">" : "<@" + id + ">";
  }
}
