package dev.gluetriage.config;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where one alert goes.
 *
 * @param number its place among the {@code routes}, from 1; or 0 for the default
 * @param placeIndex keys the table's records of what was sent. No two places that one run can take
 *     have the same: see {@link RouteReader#route(int)}
 * @param first whether it is the first place of the first route that a run is sent to
 * @param targets one for each of {@link TargetTypes#ALL}
 * @param mentions in the markup that Slack and Amazon Q share
 * @param pageAfter how many failures in a row it takes to mention and page
 * @param orchestration only what its own entry says
 * @param also its further places, which get whatever it gets
 * @param warningsTo the place that gets its warnings instead, or null
 */
public record Route(
    int number,
    int placeIndex,
    boolean first,
    List<Target> targets,
    List<String> mentions,
    boolean muted,
    int pageAfter,
    Orchestration orchestration,
    List<Route> also,
    @Nullable Route warningsTo) {
  public <T extends Target> T target(Class<T> type) {
    return type.cast(targets.stream().filter(type::isInstance).findFirst().orElseThrow());
  }

  /** Itself, and its further places. */
  public List<Route> places() {
    return Stream.concat(Stream.of(this), also.stream()).toList();
  }

  public Route forWarnings() {
    return warningsTo == null ? this : warningsTo;
  }

  public Route withoutMentions() {
    List<Route> quiet = also.stream().map(Route::withoutMentions).toList();
    return new Route(
        number,
        placeIndex,
        first,
        targets,
        List.of(),
        muted,
        pageAfter,
        orchestration,
        quiet,
        warningsTo);
  }

  public Optional<String> channel() {
    return targets.stream().map(Target::channel).filter(Objects::nonNull).findFirst();
  }
}
