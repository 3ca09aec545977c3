package dev.gluetriage.config;

import static java.util.Objects.requireNonNullElse;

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
 * @param hasDeadline whether it sets a deadline, or exempts its jobs from one
 * @param slack false for a further place that does not lead to Slack
 * @param sns false for a further place that names no topic
 */
public record RouteSummary(
    int number,
    Map<String, List<String>> conditions,
    @Nullable String slackChannel,
    @Nullable String slackSecret,
    @Nullable String topic,
    String snsFormat,
    List<String> mentions,
    @Nullable String mutedUntil,
    boolean hasDeadline,
    boolean slack,
    boolean sns,
    @Nullable String teamsSecret,
    List<String> emails,
    @Nullable String pagerDutySecret,
    @Nullable String severity,
    int pageAfter,
    boolean snsRecoveries,
    List<RouteSummary> also,
    @Nullable RouteSummary warningsTo) {
  /** A function of an earlier release tells {@code doctor} of no further places. */
  public RouteSummary {
    slack = slack || also == null;
    sns = sns || also == null;
    emails = requireNonNullElse(emails, List.of());
    also = requireNonNullElse(also, List.of());
  }

  /** The default and then every route, so that each one's number is its index. */
  public static List<RouteSummary> all(Routing routing) {
    return Stream.concat(
            Stream.of(of(routing.standard())), routing.choices().stream().map(RouteSummary::of))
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
    return of(choice.route(), conditions, lastDay, choice.deadline() != null);
  }

  private static RouteSummary of(Route place) {
    return of(place, Map.of(), null, false);
  }

  private static RouteSummary of(
      Route route,
      Map<String, List<String>> conditions,
      @Nullable String mutedUntil,
      boolean hasDeadline) {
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
        mutedUntil,
        hasDeadline,
        route.place().slack(),
        route.place().sns(),
        route.teamsSecret(),
        route.emails(),
        route.pagerDutySecret(),
        route.pager() == null ? null : route.pager().severity().name().toLowerCase(Locale.ROOT),
        route.pageAfter(),
        route.snsRecoveries(),
        route.also().stream().map(RouteSummary::of).toList(),
        route.warningsTo() == null ? null : of(route.warningsTo()));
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
    return Stream.concat(Stream.of(this), also.stream())
            .map(RouteSummary::deeds)
            .collect(Collectors.joining("; it also "))
        + (pageAfter > 1 ? "; it wakes no one before " + pageAfter + " failures in a row" : "")
        + (warningsTo == null ? "" : "; its warnings go to " + warningsTo.targets(false));
  }

  /** What it does with a warning, which wakes no one. */
  public String effectOnWarnings() {
    return mutedUntil != null
        ? effect()
        : (warningsTo == null
                ? Stream.concat(Stream.of(this), also.stream())
                : Stream.of(warningsTo))
            .map(place -> place.targets(false))
            .filter(targets -> !targets.isEmpty())
            .collect(Collectors.joining(" and to ", "sends to ", ""));
  }

  private String deeds() {
    String targets = targets(snsRecoveries);
    return Stream.of(
            targets.isEmpty() ? "" : "sends to " + targets,
            mentions.isEmpty() ? "" : "mentions " + String.join(", ", mentions),
            pagerDutySecret == null
                ? ""
                : "pages PagerDuty as " + severity + " with the secret " + pagerDutySecret)
        .filter(deed -> !deed.isEmpty())
        .collect(Collectors.joining(", and "));
  }

  private String targets(boolean withRecoveries) {
    List<String> channel = new ArrayList<>();
    Optional.ofNullable(slackChannel).ifPresent(channel::add);
    Optional.ofNullable(slackSecret).ifPresent(secret -> channel.add("with the secret " + secret));
    String recoveries = withRecoveries ? " (with recoveries)" : "";
    String format = snsFormat.equals("text") ? "" : " as " + snsFormat;
    return Stream.of(
            !slack
                ? ""
                : channel.isEmpty()
                    ? "the usual Slack, if any,"
                    : "Slack " + String.join(" ", channel),
            !sns ? "" : requireNonNullElse(topic, "the stack's topic") + format + recoveries,
            emails.isEmpty() ? "" : String.join(", ", emails) + recoveries,
            teamsSecret == null ? "" : "Teams with the secret " + teamsSecret)
        .filter(target -> !target.isEmpty())
        .collect(Collectors.joining(" and to "));
  }
}
