package dev.gluetriage.settings;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.fasterxml.jackson.annotation.JsonAnySetter;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import dev.gluetriage.settings.Routing.Choice;
import dev.gluetriage.support.Json;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Function;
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
 * @param targetFields the settings of its destinations, which the JSON has beside the rest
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

  /** The default and then every route, so that each one's number is its index. */
  public static List<RouteSummary> all(Routing routing) {
    return Stream.concat(Stream.of(Choice.always(routing.standard())), routing.choices().stream())
        .map(RouteSummary::of)
        .toList();
  }

  private static RouteSummary of(Choice choice) {
    Route route = choice.route();
    // Any target of a place has all of that place's settings.
    NavigableMap<Integer, Target> places = new TreeMap<>();
    route.targets().forEach(to -> places.put(to.place(), to));
    Target own = places.pollFirstEntry().getValue();
    Function<Target, RouteSummary> further = to -> of(Choice.always(route), to, List.of(), null);
    List<Target> warningsTo = route.warningsTo();
    return of(
        choice,
        own,
        places.values().stream().map(further).toList(),
        warningsTo == null ? null : further.apply(warningsTo.get(0)));
  }

  private static RouteSummary of(
      Choice choice, Target place, List<RouteSummary> also, @Nullable RouteSummary warningsTo) {
    Map<String, List<String>> conditions = new LinkedHashMap<>();
    conditions.put("accounts", choice.accounts());
    conditions.put("jobs", choice.jobs());
    conditions.put(
        "tags",
        choice.tags().entrySet().stream().map(tag -> tag.getKey() + "=" + tag.getValue()).toList());
    conditions.put("kinds", choice.kinds());
    conditions.values().removeIf(List::isEmpty);
    Map<String, JsonNode> fields = new LinkedHashMap<>();
    place.settings().forEachEntry(fields::put);
    fields.remove("pagerDutyRegion");
    if (place.setting("pagerDutySecret").isEmpty()) {
      fields.put("severity", NullNode.getInstance());
    }
    return new RouteSummary(
        choice.route().number(),
        conditions,
        place.mentions().stream().map(Route::idIn).toList(),
        choice.until().equals(Instant.MAX)
            ? null
            : LocalDate.ofInstant(choice.until(), ZoneOffset.UTC).minusDays(1).toString(),
        choice.deadline() != null,
        choice.continues(),
        choice.route().pageAfter(),
        also,
        warningsTo,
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
    String note = ofFailures ? " (with recoveries)" : "";
    return targets(false)
        .map(to -> to.description() + (to.asksForRecoveries() ? note : ""))
        .collect(Collectors.joining(" and to "));
  }

  private Stream<Target> targets(boolean paging) {
    return Target.all(0, Json.MAPPER.valueToTree(targetFields), mentions).stream()
        .filter(to -> to.type().pages() == paging);
  }
}
