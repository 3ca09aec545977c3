package dev.gluetriage.config;

import dev.gluetriage.config.TargetType.KeyScope;
import dev.gluetriage.support.Yaml;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads where a route leads. What an entry leaves out comes from the entries around it.
 *
 * @param isFurtherPlace whether it reads an entry of {@code also}, or {@code warningsTo}
 * @param entries the innermost first: a place, its route, and the top of the file
 */
public record RouteReader(int number, boolean muted, boolean isFurtherPlace, List<Yaml> entries) {
  /** It is read here, since more than one destination mentions people. */
  public static final TargetType.SettingKey MENTION =
      new TargetType.SettingKey("mention", KeyScope.WAKING, false);

  /** The keys that a route and the top of the file share. */
  static final String KEYS =
      String.join(
          ", ",
          TargetTypes.keys(KeyScope.ANYWHERE, KeyScope.WAKING),
          "pageAfter",
          Orchestration.KEYS,
          TargetTypes.keys(KeyScope.RECOVERIES),
          "also, warningsTo");

  private static final String WARNING_KEYS =
      TargetTypes.keys(KeyScope.ANYWHERE, KeyScope.NOT_AT_TOP);
  private static final String ALSO_KEYS =
      WARNING_KEYS + ", " + TargetTypes.keys(KeyScope.WAKING, KeyScope.RECOVERIES);
  private static final String NONE = "(?i)none|off|no|false";
  private static final int MOST_PLACES = 5;
  private static final int INDEXES_A_ROUTE = 10;

  /**
   * A run takes at most one route that does not continue, so all of those share the place indexes 0
   * to 5. The first route that continues has 10 to 15, the second 20 to 25, and so on.
   *
   * @param rank its place among the routes that continue, from 1; or 0 if it does not
   */
  Route route(int rank) {
    int base = rank * INDEXES_A_ROUTE;
    List<Yaml> places = inherited("also").items();
    if (places.size() > MOST_PLACES) {
      throw inherited("also").error("may list at most " + MOST_PLACES + " places");
    }
    List<Route> also =
        IntStream.range(0, places.size())
            .mapToObj(index -> place(base + index + 1, places.get(index), ALSO_KEYS))
            .toList();
    Yaml warnings = inherited("warningsTo");
    return route(
        base,
        also,
        warnings.present() && !isNone(warnings) ? place(base, warnings, WARNING_KEYS) : null);
  }

  static @Nullable Route alarmsTo(Yaml root) {
    Yaml entry = root.get("alarmsTo");
    if (entry.present() && !entry.isMapping()) {
      throw entry.error("must name a service, such as {pagerDutySecret: glue-triage/pagerduty}");
    }
    return entry.present()
        ? new RouteReader(0, false, false, List.of(root))
            .place(0, entry, "pagerDutySecret, severity, pagerDutyRegion")
        : null;
  }

  private Route place(int index, Yaml entry, String keys) {
    if (!entry.isMapping()) {
      throw entry.error("must say what sort of place, such as {slackChannel: C0123ABCD}");
    }
    entry.allowing(keys);
    List<Yaml> around = Stream.concat(Stream.of(entry), entries.stream()).toList();
    Route place = new RouteReader(number, muted, true, around).route(index, List.of(), null);
    if (place.targets().stream().noneMatch(Target::leadsThere)) {
      throw entry.error(
          "leads nowhere; name "
              + (keys.contains("topic")
                  ? "a channel, a secret, a topic or an e-mail address"
                  : "a pagerDutySecret"));
    }
    return place;
  }

  private Route route(int index, List<Route> also, @Nullable Route warningsTo) {
    List<Target> targets = TargetTypes.ALL.stream().map(type -> type.read(this)).toList();
    List<String> mentions = recipient(MENTION.name()).list(RouteReader::mention);
    return new Route(
        number,
        index,
        index % INDEXES_A_ROUTE == 0,
        targets,
        mentions,
        muted,
        pageAfter(),
        Orchestration.read(entries.get(0)),
        also,
        warningsTo);
  }

  public boolean isTop() {
    return entries.size() == 1;
  }

  /** The value at the top of the file. */
  public Yaml top(String key) {
    return entries.get(entries.size() - 1).get(key);
  }

  /** The value in this very entry. */
  public Yaml own(String key) {
    return entries.get(0).get(key);
  }

  /** An empty {@code mention} or {@code also} means none. Any other empty key is as if left out. */
  public Yaml inherited(String key) {
    return entries.stream()
        .filter(
            entry ->
                entry.get(key).present()
                    || (key.matches("mention|also") && entry.entries().containsKey(key)))
        .findFirst()
        .orElse(entries.get(0))
        .get(key);
  }

  /** A value that says whom to tell. A route inherits it, and a further place does not. */
  public Yaml recipient(String key) {
    return isFurtherPlace ? own(key) : inherited(key);
  }

  public <T extends Enum<T>> T choice(String key, T usual) {
    return inherited(key).present() ? inherited(key).choice(usual.getDeclaringClass()) : usual;
  }

  /** The {@link #recipient} as a secret's name or ARN. Null if it is left out, or none. */
  public @Nullable String secretOrNone(String key) {
    refuseList(key);
    refuseEmpty(key, "name a secret, or write none");
    Yaml value = recipient(key);
    if (isNone(value)) {
      return null;
    }
    // An integration key would pass for a name, and be shown wherever names are.
    value.text(
        "(?!(?=.*\\d)[A-Za-z0-9]{32}$|(?i:true|on|yes)$).*",
        "the name or ARN of a secret in Secrets Manager; the key goes in that secret, never in this file");
    return Settings.secret(value);
  }

  public void refuseList(String key) {
    if (own(key).items().size() > 1) {
      throw own(key).error("takes one value; list the others as also: [{" + key + ": …}]");
    }
  }

  public void refuseEmpty(String key, String advice) {
    if (entries.get(0).entries().containsKey(key) && !own(key).present()) {
      throw own(key).error("is empty; " + advice);
    }
  }

  private int pageAfter() {
    String count =
        inherited("pageAfter")
            .optionalText("[1-9]\\d?", "a number of failures in a row, from 1 to 99");
    return count == null ? 1 : Integer.parseInt(count);
  }

  private static boolean isNone(Yaml value) {
    return value.items().isEmpty() || saysNone(value);
  }

  public static boolean saysNone(Yaml value) {
    return value.present() && !value.isMapping() && value.text().matches(NONE);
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
