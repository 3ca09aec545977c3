package dev.gluetriage.config;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.fasterxml.jackson.annotation.JsonAnySetter;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.support.Json;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A route as the command line shows it.
 *
 * @param number its place among the {@code routes}, from 1; or 0 for the default
 * @param conditions by key, as in the settings
 * @param mutedUntil the last day of a mute, or null
 * @param hasDeadline whether it sets a deadline, or exempts its jobs from one
 * @param continues whether a run also takes the next route that matches
 * @param targetFields the components of all its {@link Target}s, which the JSON has beside the rest
 */
public record RouteSummary(
    int number,
    Map<String, List<String>> conditions,
    List<String> mentions,
    @Nullable String mutedUntil,
    boolean hasDeadline,
    @JsonProperty("continue") boolean continues,
    int pageAfter,
    List<RouteSummary> also,
    @Nullable RouteSummary warningsTo,
    @JsonAnyGetter @JsonAnySetter Map<String, JsonNode> targetFields) {
  /** A function of an earlier release tells {@code doctor} of no further places. */
  public RouteSummary {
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
    return of(choice.route(), conditions, lastDay, choice.deadline() != null, choice.continues());
  }

  private static RouteSummary of(Route place) {
    return of(place, Map.of(), null, false, false);
  }

  private static RouteSummary of(
      Route route,
      Map<String, List<String>> conditions,
      @Nullable String mutedUntil,
      boolean hasDeadline,
      boolean continues) {
    Map<String, JsonNode> fields = new LinkedHashMap<>();
    route.targets().forEach(target -> Json.MAPPER.valueToTree(target).forEachEntry(fields::put));
    return new RouteSummary(
        route.number(),
        conditions,
        route.mentions().stream()
            .map(markup -> markup.replaceAll("^<(?:!subteam\\^|[!@])|>$", ""))
            .toList(),
        mutedUntil,
        hasDeadline,
        continues,
        route.pageAfter(),
        route.also().stream().map(RouteSummary::of).toList(),
        route.warningsTo() == null ? null : of(route.warningsTo()),
        fields);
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
        + (warningsTo == null ? "" : "; its warnings go to " + warningsTo.sendsTo(false));
  }

  /** What it does with a warning, which wakes no one. */
  public String effectOnWarnings() {
    return mutedUntil != null
        ? effect()
        : (warningsTo == null
                ? Stream.concat(Stream.of(this), also.stream())
                : Stream.of(warningsTo))
            .map(place -> place.sendsTo(false))
            .filter(targets -> !targets.isEmpty())
            .collect(Collectors.joining(" and to ", "sends to ", ""));
  }

  private String deeds() {
    String targets = sendsTo(true);
    Stream<String> told =
        Stream.of(
            targets.isEmpty() ? "" : "sends to " + targets,
            mentions.isEmpty() ? "" : "mentions " + String.join(", ", mentions));
    return Stream.concat(told, targets(true).map(pager -> "pages " + pager.description()))
        .filter(deed -> !deed.isEmpty())
        .collect(Collectors.joining(", and "));
  }

  private String sendsTo(boolean ofFailures) {
    return targets(false)
        .map(
            to ->
                to.description()
                    + (ofFailures && to.asksForRecoveries() ? " (with recoveries)" : ""))
        .collect(Collectors.joining(" and to "));
  }

  private Stream<Target> targets(boolean paging) {
    return TargetTypes.ALL.stream()
        .filter(type -> type.pages() == paging)
        .<Target>map(type -> Json.MAPPER.convertValue(targetFields, type.targetClass()))
        .filter(Target::leadsThere);
  }
}
