package dev.gluetriage.settings;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.settings.DestinationType.Scope;
import dev.gluetriage.support.Json;
import dev.gluetriage.support.Yaml;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads where a route leads. What an entry leaves out comes from the entries around it.
 *
 * @param isFurtherPlace whether it reads an entry of {@code also}, or {@code warningsTo}
 * @param entries the innermost first: a place, its route, and the top of the file
 */
record RouteReader(boolean isFurtherPlace, List<Yaml> entries) {
  private static final String EVERYWHERE = keys(Scope.ANYWHERE);
  private static final String OF_FAILURES = "mention, " + keys(Scope.FAILURES);

  /** The keys that a route and the top of the file share. */
  static final String KEYS =
      String.join(
          ", ", EVERYWHERE, OF_FAILURES, "pageAfter", Orchestration.KEYS, "also, warningsTo");

  static final String NOT_AT_TOP = keys(Scope.NOT_AT_TOP);

  private static final String WARNING_KEYS = EVERYWHERE + ", " + NOT_AT_TOP;
  private static final String ALSO_KEYS = WARNING_KEYS + ", " + OF_FAILURES;

  private static final String NONE = "(?i)none|off|no|false";
  private static final int MOST_PLACES = 5;
  private static final int INDEXES_A_ROUTE = 10;

  /**
   * A run takes at most one route that does not continue, so all of those share the place indexes 0
   * to 5. The first route that continues has 10 to 15, the second 20 to 25, and so on.
   *
   * @param rank its place among the routes that continue, from 1; or 0 if it does not
   */
  Route route(int number, int rank) {
    int base = rank * INDEXES_A_ROUTE;
    List<Yaml> also = inherited("also").items();
    if (also.size() > MOST_PLACES) {
      throw inherited("also").error("may list at most " + MOST_PLACES + " places");
    }
    List<Target> targets = new ArrayList<>(targets(base));
    for (int index = 0; index < also.size(); index++) {
      targets.addAll(place(base + index + 1, also.get(index), ALSO_KEYS));
    }
    Yaml warnings = inherited("warningsTo");
    return new Route(
        number,
        mentions(),
        own("muteUntil").present(),
        pageAfter(),
        Orchestration.read(entries.get(0)),
        List.copyOf(targets),
        isNone(warnings) ? null : place(base, warnings, WARNING_KEYS));
  }

  static List<Target> alarmsTo(Yaml root) {
    Yaml entry = root.get("alarmsTo");
    if (entry.present() && !entry.isMapping()) {
      throw entry.error("must name a service, such as {pagerDutySecret: glue-triage/pagerduty}");
    }
    return entry.present()
        ? new RouteReader(false, List.of(root))
            .place(0, entry, "pagerDutySecret, severity, pagerDutyRegion")
        : List.of();
  }

  private List<Target> place(int index, Yaml entry, String keys) {
    if (!entry.isMapping()) {
      throw entry.error("must name a type of destination, such as {slackChannel: C0123ABCD}");
    }
    List<Yaml> around = Stream.concat(Stream.of(entry.allowing(keys)), entries.stream()).toList();
    List<Target> targets = new RouteReader(true, around).targets(index);
    if (targets.isEmpty()) {
      throw entry.error(
          "leads nowhere; name "
              + (keys.contains("topic")
                  ? "a channel, a secret, a topic or an e-mail address"
                  : "a pagerDutySecret"));
    }
    return targets;
  }

  private List<Target> targets(int index) {
    ObjectNode settings = Json.MAPPER.createObjectNode();
    Stream.of(DestinationType.values()).forEach(type -> type.read(this, settings));
    return Target.all(index, settings, mentions());
  }

  private List<String> mentions() {
    return recipient("mention").list(RouteReader::mention);
  }

  private static String keys(Scope scope) {
    return String.join(", ", DestinationType.keys(key -> key.scope() == scope));
  }

  /** Whether it reads a route itself, or a further place that has one of these keys. */
  boolean isRouteOrSets(String... keys) {
    return !isFurtherPlace || Stream.of(keys).anyMatch(key -> own(key).present());
  }

  boolean isTop() {
    return entries.size() == 1;
  }

  /** The value at the top of the file. */
  Yaml top(String key) {
    return entries.get(entries.size() - 1).get(key);
  }

  /** The value in this very entry. */
  Yaml own(String key) {
    return entries.get(0).get(key);
  }

  /** An empty {@code mention} or {@code also} means none. Any other empty key is as if left out. */
  Yaml inherited(String key) {
    for (Yaml entry : entries) {
      if (entry.get(key).present()
          || (key.matches("mention|also") && entry.entries().containsKey(key))) {
        return entry.get(key);
      }
    }
    return own(key);
  }

  /** A value that says whom to tell. A route inherits it, and a further place does not. */
  Yaml recipient(String key) {
    return isFurtherPlace ? own(key) : inherited(key);
  }

  String choice(String key, String usual, List<String> options) {
    return inherited(key).present() ? inherited(key).choice(options, word -> word) : usual;
  }

  /** The {@link #recipient} as a secret's name or ARN. Null if it is left out, or none. */
  @Nullable String secretOrNone(String key) {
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

  void refuseList(String key) {
    if (own(key).items().size() > 1) {
      throw own(key).error("takes one value; list the others as also: [{" + key + ": …}]");
    }
  }

  void refuseEmpty(String key, String advice) {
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

  static boolean saysNone(Yaml value) {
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
