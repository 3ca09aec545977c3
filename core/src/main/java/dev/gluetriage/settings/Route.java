package dev.gluetriage.settings;

import dev.gluetriage.support.Lists;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where one alert goes.
 *
 * @param number its place among the {@code routes}, from 1; or 0 for the default
 * @param mentions its own, without those of its further places
 * @param pageAfter how many failures in a row it takes to mention and page
 * @param orchestration only what its own entry says
 * @param targets its own, and then those of its further places
 * @param warningsTo those that get its warnings instead, or null
 */
public record Route(
    int number,
    List<String> mentions,
    boolean muted,
    int pageAfter,
    Orchestration orchestration,
    List<Target> targets,
    @Nullable List<Target> warningsTo) {

  /** The id in a mention's markup. */
  public static String idIn(String mention) {
    return mention.replaceAll("^<(?:!subteam\\^|[!@])|>$", "");
  }

  public List<Target> forWarnings() {
    return warningsTo == null
        ? targets.stream().filter(to -> !to.type().pages()).toList()
        : warningsTo;
  }

  public List<Target> pagers() {
    return targets.stream().filter(to -> to.type().pages()).toList();
  }

  /** Whatever a failure or a warning can go to. */
  public Stream<Target> allTargets() {
    return Stream.concat(targets.stream(), forWarnings().stream()).distinct();
  }

  /** The name of its channel, by which the digest tells whose a job is. */
  public Optional<String> channel() {
    return targets.stream()
        .filter(to -> to.type() == DestinationType.SLACK)
        .findFirst()
        .flatMap(to -> to.setting("slackChannel"));
  }

  /** Less what another of a run's routes will tell, so that each target is told once. */
  Route among(List<Route> taken) {
    return with(kept(taken, Route::targets), kept(taken, Route::forWarnings));
  }

  Route reaching(DestinationType type, String secret) {
    Target added = targets.get(0).as(type, secret);
    List<Target> ofWarnings = type.pages() ? forWarnings() : Lists.plus(forWarnings(), added);
    return with(Lists.plus(targets, added), ofWarnings);
  }

  private Route with(List<Target> ofFailures, List<Target> ofWarnings) {
    return new Route(number, mentions, muted, pageAfter, orchestration, ofFailures, ofWarnings);
  }

  /** The route that pages soonest leads, so that no route delays another's page. */
  private List<Target> kept(List<Route> taken, Function<Route, List<Target>> targetsOf) {
    List<Target> kept = targetsOf.apply(this);
    for (Route other : taken.stream().filter(any -> any.number != number && !any.muted).toList()) {
      boolean leads =
          other.pageAfter == pageAfter ? other.number < number : other.pageAfter < pageAfter;
      for (Target rival : targetsOf.apply(other)) {
        kept = kept.stream().flatMap(own -> own.beside(rival, leads).stream()).toList();
      }
    }
    return kept;
  }
}
