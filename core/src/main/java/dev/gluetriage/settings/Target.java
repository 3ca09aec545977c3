package dev.gluetriage.settings;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.settings.DestinationType.Grant;
import dev.gluetriage.settings.DestinationType.Role;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One destination that a route leads to.
 *
 * @param place keys the table's records of what was sent. No two places that one run can take have
 *     the same: see {@link RouteReader#route}
 * @param settings all those of its place, as {@link DestinationType#read} gives them
 * @param mentions in the markup that Slack and Amazon Q share
 */
public record Target(DestinationType type, int place, ObjectNode settings, List<String> mentions) {

  /** One for each destination that a place with these settings leads to. */
  static List<Target> all(int place, ObjectNode settings, List<String> mentions) {
    return Stream.of(DestinationType.values())
        .filter(type -> type.describe(settings).isPresent())
        .map(type -> new Target(type, place, settings, mentions))
        .toList();
  }

  public Optional<String> setting(String key) {
    return DestinationType.text(settings, key);
  }

  /** The secret or the topic that it names. Empty if it has none, or uses the stack's own. */
  public Optional<String> named(Grant grant) {
    return type.keys.stream()
        .filter(key -> key.grant() == grant)
        .findFirst()
        .flatMap(key -> setting(key.name()));
  }

  public List<String> emails() {
    return settings.path("emails").valueStream().map(JsonNode::asText).toList();
  }

  public String description() {
    return type.describe(settings).orElseThrow();
  }

  /** Whether a setting has turned on recoveries, which it would not get otherwise. */
  public boolean asksForRecoveries() {
    return type.role == Role.SUBSCRIBERS && settings.path("snsRecoveries").asBoolean();
  }

  public Target mentioning(List<String> people) {
    return new Target(type, place, settings, people);
  }

  /**
   * As a reader of bulletins, which is the same whichever route names it. Each e-mail address is
   * one reader, and a pager is none.
   */
  public Stream<Target> readers() {
    Stream<ObjectNode> each =
        type == DestinationType.EMAIL
            ? emails().stream().map(this::withEmail)
            : Stream.of(settings);
    return type.pages() ? Stream.empty() : each.map(own -> new Target(type, 0, own, List.of()));
  }

  private ObjectNode withEmail(String address) {
    ObjectNode one = settings.deepCopy();
    one.putArray("emails").add(address);
    return one;
  }

  /** Teams or PagerDuty at the same place. The first key of each is that of its secret. */
  Target as(DestinationType other, String secret) {
    ObjectNode named = settings.deepCopy().put(other.keys.get(0).name(), secret);
    return new Target(other, place, named, mentions);
  }

  /** Whether both lead to one channel, topic or service. */
  boolean isSharedWith(Target other) {
    return type == other.type
        && (type.pages()
            ? named(Grant.SECRET).equals(other.named(Grant.SECRET))
            : description().equals(other.description()));
  }

  /**
   * What is left to tell if the run also goes to another route's target. Of two that are shared,
   * the one that asks for recoveries stays, or else the one that leads.
   */
  Optional<Target> beside(Target rival, boolean rivalLeads) {
    boolean yields =
        asksForRecoveries() == rival.asksForRecoveries() ? rivalLeads : rival.asksForRecoveries();
    if (yields && type == DestinationType.EMAIL && rival.type == type) {
      ObjectNode rest = settings.deepCopy();
      rest.withArray("emails").removeIf(email -> rival.emails().contains(email.asText()));
      return type.describe(rest).map(any -> new Target(type, place, rest, mentions));
    }
    if (!isSharedWith(rival)) {
      return Optional.of(this);
    }
    boolean showsMentions =
        type == DestinationType.SLACK
            || (type == DestinationType.SNS
                && setting("snsFormat").equals(Optional.of("amazon-q")));
    List<String> everyone =
        Stream.concat(mentions.stream(), rival.mentions.stream()).distinct().toList();
    return yields ? Optional.empty() : Optional.of(showsMentions ? mentioning(everyone) : this);
  }
}
