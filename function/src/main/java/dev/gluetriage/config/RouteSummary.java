package dev.gluetriage.config;

import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A route as the command line shows it. A null secret or topic is the stack's own.
 *
 * @param number its place among the {@code routes}, from 1; or 0 for the default
 * @param conditions by key, as in the settings
 * @param mutedUntil the last day of a mute, or null
 */
public record RouteSummary(
    int number,
    Map<String, List<String>> conditions,
    @Nullable String slackChannel,
    @Nullable String slackSecret,
    @Nullable String topic,
    String snsFormat,
    List<String> mentions,
    @Nullable String mutedUntil) {

  /** The default and then every route, so that each one's number is its index. */
  public static List<RouteSummary> all(Routing routing) {
    return Stream.concat(
            Stream.of(of(routing.standard(), Map.of(), null)),
            routing.choices().stream().map(RouteSummary::of))
        .toList();
  }

  private static RouteSummary of(Routing.Choice choice) {
    Map<String, List<String>> conditions = new LinkedHashMap<>();
    conditions.put("accounts", choice.accounts());
    conditions.put("jobs", choice.jobs());
    conditions.put(
        "tags",
        choice.tags().entrySet().stream().map(tag -> tag.getKey() + "=" + tag.getValue()).toList());
    conditions.put("kinds", choice.kinds());
    conditions.values().removeIf(List::isEmpty);
    String lastDay =
        choice.route().muted()
            ? LocalDate.ofInstant(choice.until(), ZoneOffset.UTC).minusDays(1).toString()
            : null;
    return of(choice.route(), conditions, lastDay);
  }

  private static RouteSummary of(
      Route route, Map<String, List<String>> conditions, @Nullable String mutedUntil) {
    return new RouteSummary(
        route.number(),
        conditions,
        route.channel(),
        route.slackSecret(),
        route.topic(),
        route.format().name().toLowerCase(Locale.ROOT).replace('_', '-'),
        route.mentions().stream()
            .map(markup -> markup.replaceAll("^<(?:!subteam\\^|[!@])|>$", ""))
            .toList(),
        mutedUntil);
  }

  /** Such as "Route 2 (jobs: finance-*)". */
  public String name() {
    return number == 0
        ? "The default route"
        : conditions.entrySet().stream()
            .map(condition -> condition.getKey() + ": " + String.join(", ", condition.getValue()))
            .collect(Collectors.joining("; ", "Route " + number + " (", ")"));
  }

  /** What it does with an alert, to follow its name. */
  public String effect() {
    if (mutedUntil != null) {
      return "is muted until the end of " + mutedUntil + " (UTC)";
    }
    List<String> slack = new ArrayList<>();
    Optional.ofNullable(slackChannel).ifPresent(slack::add);
    Optional.ofNullable(slackSecret).ifPresent(secret -> slack.add("with the secret " + secret));
    return "sends to "
        + (slack.isEmpty() ? "the usual Slack, if any," : "Slack " + String.join(" ", slack))
        + " and to "
        + (topic == null ? "the stack's topic" : topic)
        + (snsFormat.equals("text") ? "" : " as " + snsFormat)
        + (mentions.isEmpty() ? "" : ", and mentions " + String.join(", ", mentions));
  }
}
