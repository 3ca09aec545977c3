package dev.gluetriage.config;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Leaves a target that several of a run's routes name to one of them, so that it is told once. */
record SharedTargets(List<Route> taken) {
  private record Claim(Route place, Target target) {}

  /** The route that asks for most keeps the target, so that no route delays another's page. */
  private static final Comparator<Claim> STRONGEST_FIRST =
      Comparator.comparing((Claim claim) -> !claim.target().asksForRecoveries())
          .thenComparingInt(claim -> claim.place().pageAfter())
          .thenComparingInt(claim -> claim.place().number());

  List<Route> toldOnce() {
    if (taken.size() == 1) {
      return taken;
    }
    SharedTargets warned = new SharedTargets(taken.stream().map(Route::forWarnings).toList());
    return taken.stream()
        .map(route -> share(route, warned.share(route.forWarnings(), null)))
        .toList();
  }

  private Route share(Route place, @Nullable Route warningsTo) {
    List<Route> others =
        taken.stream().filter(other -> other.number() != place.number() && !other.muted()).toList();
    List<Claim> rivals =
        others.stream()
            .flatMap(other -> other.places().stream())
            .flatMap(other -> other.targets().stream().map(target -> new Claim(other, target)))
            .toList();
    List<Target> kept =
        place.targets().stream().map(target -> kept(new Claim(place, target), rivals)).toList();
    Stream<String> takenOver =
        rivals.stream()
            .filter(rival -> rival.target().showsMentions())
            .filter(
                rival -> kept.stream().anyMatch(own -> !rival.target().without(own).leadsThere()))
            .flatMap(rival -> rival.place().mentions().stream());
    return new Route(
        place.number(),
        place.placeIndex(),
        place.first() && others.stream().allMatch(other -> other.number() > place.number()),
        kept,
        Stream.concat(place.mentions().stream(), takenOver).distinct().toList(),
        place.muted(),
        place.pageAfter(),
        place.orchestration(),
        place.also().stream().map(further -> share(further, null)).toList(),
        warningsTo);
  }

  private static Target kept(Claim claim, List<Claim> rivals) {
    Target left = claim.target();
    for (Claim rival : rivals) {
      if (STRONGEST_FIRST.compare(rival, claim) < 0) {
        left = left.without(rival.target());
      }
    }
    return left;
  }
}
