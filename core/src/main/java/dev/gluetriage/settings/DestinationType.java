package dev.gluetriage.settings;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.support.Yaml;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Every sort of destination, as the settings, the command line and the stack know it: its keys, how
 * they are checked, and what they oblige the stack to grant. Its sender is in {@code deliver}.
 */
public enum DestinationType {
  /** A route leads here unless its secret is none. Its further places do only if they say so. */
  SLACK(
      "Slack",
      Role.CHAT,
      new Key("slackChannel", Scope.ANYWHERE, Grant.NONE),
      new Key("slackSecret", Scope.ANYWHERE, Grant.SECRET)) {
    @Override
    void read(RouteReader place, ObjectNode into) {
      place.refuseList("slackChannel");
      place.refuseList("slackSecret");
      place.refuseEmpty("slackChannel", "put a name that starts with # in quotes");
      Yaml given = place.inherited("slackChannel");
      String channel = given.optionalText("#?[\\p{L}\\p{N}._-]{1,80}", "a channel's id or name");
      Yaml usual = place.top("slackSecret");
      Yaml named = place.inherited("slackSecret");
      // A route's none is not meant for a further place that names a channel.
      if (place.isFurtherPlace()
          && !place.own("slackSecret").present()
          && RouteReader.saysNone(named)) {
        named = usual;
      }
      boolean none = RouteReader.saysNone(named);
      String secret = none ? null : Settings.secret(named);
      into.put("slackChannel", none ? null : channel)
          .put("slackSecret", Objects.equals(secret, Settings.secret(usual)) ? null : secret)
          .put("slack", !none && place.isRouteOrSets("slackChannel", "slackSecret"));
    }

    @Override
    Optional<String> describe(JsonNode place) {
      String name =
          text(place, "slackChannel").map(" "::concat).orElse("")
              + text(place, "slackSecret").map(" with the secret "::concat).orElse("");
      return Optional.of(name.isEmpty() ? "the usual Slack, if any," : "Slack" + name)
          .filter(any -> place.path("slack").asBoolean());
    }
  },

  /** A route always leads here. Its further places do only if they name a topic. */
  SNS(
      "SNS",
      Role.SUBSCRIBERS,
      new Key("topic", Scope.NOT_AT_TOP, Grant.TOPIC),
      new Key("snsFormat", Scope.ANYWHERE, Grant.NONE),
      new Key("snsRecoveries", Scope.FAILURES, Grant.NONE)) {
    @Override
    void read(RouteReader place, ObjectNode into) {
      place.refuseList("topic");
      String topic = place.own("topic").optionalText(Settings.TOPIC_ARN, "the ARN of an SNS topic");
      into.put("topic", topic)
          .put("snsFormat", place.choice("snsFormat", "text", List.of("text", "json", "amazon-q")))
          .put("snsRecoveries", place.inherited("snsRecoveries").isOn(false))
          .put("sns", place.isRouteOrSets("topic"));
    }

    @Override
    Optional<String> describe(JsonNode place) {
      String format = place.path("snsFormat").asText();
      return Optional.of(
              text(place, "topic").orElse("the stack's topic")
                  + (format.equals("text") ? "" : " as " + format))
          .filter(any -> place.path("sns").asBoolean());
    }
  },

  /** The addresses at the top of the file are not these: they subscribe to the stack's topic. */
  EMAIL("E-mail", Role.SUBSCRIBERS, new Key("email", Scope.ANYWHERE, Grant.NONE)) {
    @Override
    void read(RouteReader place, ObjectNode into) {
      ArrayNode emails = into.putArray("emails");
      if (!place.isTop()) {
        Settings.emails(place.own("email")).forEach(emails::add);
      }
    }

    @Override
    Optional<String> describe(JsonNode place) {
      Stream<String> emails = place.path("emails").valueStream().map(JsonNode::asText);
      return emails.reduce((a, b) -> a + ", " + b);
    }
  },

  TEAMS("Teams", Role.CHAT, new Key("teamsSecret", Scope.ANYWHERE, Grant.SECRET)) {
    @Override
    void read(RouteReader place, ObjectNode into) {
      into.put("teamsSecret", place.secretOrNone("teamsSecret"));
    }

    @Override
    Optional<String> describe(JsonNode place) {
      return text(place, "teamsSecret").map("Teams with the secret "::concat);
    }
  },

  PAGERDUTY(
      "PagerDuty",
      Role.PAGER,
      new Key("pagerDutySecret", Scope.FAILURES, Grant.SECRET),
      new Key("severity", Scope.FAILURES, Grant.NONE),
      new Key("pagerDutyRegion", Scope.FAILURES, Grant.NONE)) {
    @Override
    void read(RouteReader place, ObjectNode into) {
      into.put("pagerDutySecret", place.secretOrNone("pagerDutySecret"))
          .put("severity", place.choice("severity", "error", SEVERITIES))
          .put("pagerDutyRegion", place.choice("pagerDutyRegion", "us", List.of("us", "eu")));
    }

    @Override
    Optional<String> describe(JsonNode place) {
      String start = "PagerDuty as " + place.path("severity").asText() + " with the secret ";
      return text(place, "pagerDutySecret").map(start::concat);
    }
  };

  /** The highest first. */
  static final List<String> SEVERITIES = List.of("critical", "error", "warning", "info");

  public enum Role {
    /** It hears of recoveries, and of the function's own alarms. */
    CHAT,
    /** It hears of recoveries only if a route asks. */
    SUBSCRIBERS,
    /** It only wakes people, and so takes neither warnings nor bulletins. */
    PAGER
  }

  /** Where a key may stand. Any may be in a route, or in a place of {@code also}. */
  enum Scope {
    ANYWHERE,
    NOT_AT_TOP,
    /** Not in {@code warningsTo}, since a warning wakes no one and nothing recovers from it. */
    FAILURES
  }

  /** What a key's value names, which the function must be allowed to use. */
  public enum Grant {
    NONE,
    SECRET,
    TOPIC
  }

  record Key(String name, Scope scope, Grant grant) {}

  /** Its key in the table, and its name in metrics. It never changes. */
  public final String title;

  public final Role role;

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  final List<Key> keys;

  DestinationType(String title, Role role, Key... keys) {
    this.title = title;
    this.role = role;
    this.keys = List.of(keys);
  }

  /** Checks its keys for one place, and adds their values as a route's JSON shows them. */
  abstract void read(RouteReader place, ObjectNode into);

  /** To follow "sends to" or "pages". Empty if the place does not lead here. */
  abstract Optional<String> describe(JsonNode place);

  public boolean pages() {
    return role == Role.PAGER;
  }

  /** The names of every destination's keys that fit. */
  static List<String> keys(Predicate<Key> which) {
    return Stream.of(values())
        .flatMap(type -> type.keys.stream())
        .filter(which)
        .map(Key::name)
        .toList();
  }

  static Optional<String> text(JsonNode place, String key) {
    return Optional.ofNullable(place.path(key).textValue());
  }
}
