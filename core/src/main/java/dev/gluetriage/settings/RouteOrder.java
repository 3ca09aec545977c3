package dev.gluetriage.settings;

import dev.gluetriage.rules.Kind;
import dev.gluetriage.settings.Routing.Choice;
import dev.gluetriage.support.Words;
import dev.gluetriage.support.Yaml;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the routes that do not do what they seem to because of the routes around them.
 *
 * @param report is given the value at fault, and what is wrong with it
 */
record RouteOrder(Routing routing, BiConsumer<Yaml, String> report) {
  private static final Set<String> CONDITIONS_AND_DEADLINE =
      Set.of("accounts", "jobs", "tags", "kinds", "deadline", "continue");

  /** Takes a route's entry, and its number. */
  void check(Yaml entry, int route) {
    List<Choice> choices = routing.choices();
    shadow(entry, choices.get(route - 1), choices.subList(0, route - 1));
    inheritedPager(entry, choices.get(route - 1), choices.subList(route, choices.size()));
  }

  /** Of a list of jobs, one pattern may be out of reach while the others are not. */
  private void shadow(Yaml entry, Choice choice, List<Choice> earlier) {
    List<Yaml> jobs = entry.get("jobs").items();
    int route = choice.route().number();
    // A route that only inherits its pager was not written in order to page.
    boolean pages =
        (setsPager(entry) || entry.get("also").present() || entry.get("pageAfter").present())
            && !choice.route().muted()
            && !choice.route().pagers().isEmpty();
    for (Yaml job : jobs.isEmpty() ? List.of(entry) : jobs) {
      String pattern = jobs.isEmpty() ? "*" : job.text();
      String quoted = jobs.isEmpty() ? "" : '"' + pattern + '"';
      String key = "routing.move";
      hidden(entry, choice, pattern, earlier)
          .or(() -> pages ? hiddenPages(choice, pattern, earlier) : Optional.empty())
          .map(how -> Words.of(key, "job", quoted, "how", how, "route", route, "pages", pages))
          .ifPresent(problem -> report.accept(job, problem));
    }
  }

  private static boolean setsPager(Yaml entry) {
    return DestinationType.PAGERDUTY.keys.stream().anyMatch(key -> entry.get(key.name()).present());
  }

  /** A route that continues pages for its runs, whatever the route that they go on to says. */
  private void inheritedPager(Yaml entry, Choice choice, List<Choice> later) {
    Route route = choice.route();
    if (!choice.continues() || route.muted() || setsPager(entry)) {
      return;
    }
    List<Target> inherited =
        route.pagers().stream()
            .filter(own -> routing.standard().pagers().stream().anyMatch(own::isSharedWith))
            .toList();
    List<Choice> overruled =
        later.stream()
            .filter(next -> inherited.stream().anyMatch(own -> overrules(route, own, next.route())))
            .filter(
                next ->
                    orAny(choice.jobs())
                        .anyMatch(job -> jobsMeeting(next, choice, job).findAny().isPresent()))
            .toList();
    if (!overruled.isEmpty()) {
      String problem =
          Words.of(
              "routing.inherited-pager", "others", numbers(overruled), "route", route.number());
      report.accept(entry.get("continue"), problem);
    }
  }

  /** Of two routes that share a pager, the one that pages sooner sets the severity. */
  private static boolean overrules(Route first, Target pager, Route later) {
    return later.muted()
        || later.pageAfter() > first.pageAfter()
        || later.pagers().stream()
            .filter(pager::isSharedWith)
            .noneMatch(own -> later.pageAfter() < first.pageAfter() || rank(own) == rank(pager));
  }

  /** A mute is meant to hide pages, and an earlier route that is only narrower is an exception. */
  private static Optional<String> hiddenPages(Choice paging, String job, List<Choice> earlier) {
    List<Choice> takers =
        earlier.stream()
            .filter(other -> !other.continues() && !other.route().muted())
            .filter(
                it -> jobsMeeting(it, paging, job).anyMatch(name -> !isWithin(it, name, paging)))
            .toList();
    BiPredicate<Target, Target> asSevere =
        (own, other) -> own.isSharedWith(other) && rank(other) <= rank(own);
    return hiddenBy("page", failing(takers, paging, Target::isSharedWith))
        .or(() -> hiddenBy("severity", failing(takers, paging, asSevere)));
  }

  /** Those that page later than the paging route, or lack a match for one of its pagers. */
  private static List<Choice> failing(
      List<Choice> takers, Choice paging, BiPredicate<Target, Target> match) {
    Route wanted = paging.route();
    Predicate<Route> asGood =
        route ->
            route.pageAfter() <= wanted.pageAfter()
                && wanted.pagers().stream()
                    .allMatch(
                        pager -> route.pagers().stream().anyMatch(own -> match.test(pager, own)));
    return takers.stream().filter(other -> !asGood.test(other.route())).toList();
  }

  /** The highest severity has the lowest. */
  private static int rank(Target pager) {
    return DestinationType.SEVERITIES.indexOf(pager.setting("severity").orElseThrow());
  }

  /** The first route's patterns under which a run can also fit the second, with this pattern. */
  private static Stream<String> jobsMeeting(Choice first, Choice second, String job) {
    boolean meet =
        !Collections.disjoint(kinds(first), kinds(second))
            && orAny(first.accounts())
                .anyMatch(id -> orAny(second.accounts()).anyMatch(any -> overlap(id, any)))
            && first.tags().entrySet().stream()
                .allMatch(
                    tag -> overlap(tag.getValue(), second.tags().getOrDefault(tag.getKey(), "*")));
    return orAny(first.jobs()).filter(name -> meet && overlap(name, job));
  }

  /** Whether every run that fits the first route under this pattern also fits the second. */
  private static boolean isWithin(Choice first, String job, Choice second) {
    return kinds(second).containsAll(kinds(first))
        && orAny(first.accounts()).allMatch(id -> Routing.anyFits(second.accounts(), id))
        && second.fitsTags(first.tags())
        && Routing.anyFits(second.jobs(), job);
  }

  private static List<String> kinds(Choice choice) {
    return Stream.of(Kind.values())
        .map(Kind::id)
        .filter(kind -> Routing.anyFits(choice.kinds(), kind))
        .toList();
  }

  /** Whether some text fits both patterns. If both have a star, only their ends can disagree. */
  private static boolean overlap(String one, String other) {
    if (!one.contains("*") || !other.contains("*")) {
      return Routing.glob(one, other) || Routing.glob(other, one);
    }
    String[] a = one.split("\\*", -1);
    String[] b = other.split("\\*", -1);
    return (a[0].startsWith(b[0]) || b[0].startsWith(a[0]))
        && (a[a.length - 1].endsWith(b[b.length - 1]) || b[b.length - 1].endsWith(a[a.length - 1]));
  }

  private static Stream<String> orAny(List<String> patterns) {
    return patterns.isEmpty() ? Stream.of("*") : patterns.stream();
  }

  /** A deadline applies whichever route takes the alerts, unless an earlier route sets one. */
  private static Optional<String> hidden(
      Yaml entry, Choice choice, String job, List<Choice> earlier) {
    List<Choice> takers =
        takers(choice, job, earlier.stream().filter(other -> !other.continues()), true);
    if (choice.deadline() == null) {
      return hiddenBy("unreached", takers);
    }
    boolean namesPlaces = !CONDITIONS_AND_DEADLINE.containsAll(entry.entries().keySet());
    Stream<Choice> withDeadline = earlier.stream().filter(other -> other.deadline() != null);
    return hiddenBy("deadline", takers(choice, job, withDeadline, false))
        .or(() -> hiddenBy("alerts", namesPlaces ? takers : List.of()));
  }

  private static Optional<String> hiddenBy(String key, List<Choice> others) {
    return others.isEmpty()
        ? Optional.empty()
        : Optional.of(Words.of("routing.hidden." + key, "others", numbers(others)));
  }

  private static String numbers(List<Choice> routes) {
    Stream<Integer> numbers = routes.stream().map(choice -> choice.route().number());
    return numbers.distinct().sorted().map(String::valueOf).collect(Collectors.joining(" or "));
  }

  /**
   * The earlier routes that between them take every run that this pattern stands for, or else none.
   * Only a star matches a star, so a pattern covers another if it matches that one's text.
   */
  private static List<Choice> takers(
      Choice choice, String job, Stream<Choice> earlier, boolean byKind) {
    List<Choice> covering =
        earlier
            .filter(other -> !other.until().isBefore(choice.until()))
            .filter(other -> Routing.anyFits(other.jobs(), job) && other.fitsTags(choice.tags()))
            .toList();
    List<Choice> takers = new ArrayList<>();
    for (String account : orAny(choice.accounts()).toList()) {
      for (String kind : covering.isEmpty() ? List.<String>of() : kinds(choice)) {
        Optional<Choice> first =
            covering.stream()
                .filter(other -> Routing.anyFits(other.accounts(), account))
                .filter(other -> !byKind || Routing.anyFits(other.kinds(), kind))
                .findFirst();
        if (first.isEmpty()) {
          return List.of();
        }
        takers.add(first.get());
      }
    }
    return takers;
  }
}
