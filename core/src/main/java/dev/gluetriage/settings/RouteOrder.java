package dev.gluetriage.settings;

import dev.gluetriage.rules.Kind;
import dev.gluetriage.settings.Routing.Choice;
import dev.gluetriage.support.Yaml;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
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
    String advice = ". Move route " + route + " up" + (pages ? ", with continue: true" : "");
    for (Yaml job : jobs.isEmpty() ? List.of(entry) : jobs) {
      String what = jobs.isEmpty() ? "has an entry that" : '"' + job.text() + '"';
      String pattern = jobs.isEmpty() ? "*" : job.text();
      hidden(entry, choice, pattern, earlier)
          .or(() -> pages ? hiddenPages(choice, pattern, earlier) : Optional.empty())
          .ifPresent(how -> report.accept(job, what + how + advice));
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
    Stream<Choice> overruled =
        later.stream()
            .filter(
                other ->
                    inherited.stream().anyMatch(pager -> overrules(route, pager, other.route())))
            .filter(
                other ->
                    orAny(choice.jobs())
                        .anyMatch(job -> !jobsMeeting(other, choice, job).isEmpty()));
    String problem =
        "makes this route page with the pager at the top of the file, whatever %s says. Name the pager in route %d, or give it none";
    named(overruled)
        .ifPresent(
            others ->
                report.accept(entry.get("continue"), problem.formatted(others, route.number())));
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
                other ->
                    jobsMeeting(other, paging, job).stream()
                        .anyMatch(name -> !isWithin(other, name, paging)))
            .toList();
    BiPredicate<Target, Target> asSevere =
        (own, other) -> own.isSharedWith(other) && rank(other) <= rank(own);
    return named(takers.stream().filter(other -> !pagesFor(other, paging, Target::isSharedWith)))
        .map(route -> " does not page for a run that " + route + " takes first")
        .or(
            () ->
                named(takers.stream().filter(other -> !pagesFor(other, paging, asSevere)))
                    .map(
                        route ->
                            " pages at a lower severity for a run that " + route + " takes first"));
  }

  /** Whether the first route pages as soon as the second, with a match for each of its pagers. */
  private static boolean pagesFor(Choice first, Choice second, BiPredicate<Target, Target> match) {
    return first.route().pageAfter() <= second.route().pageAfter()
        && second.route().pagers().stream()
            .allMatch(
                wanted -> first.route().pagers().stream().anyMatch(own -> match.test(wanted, own)));
  }

  /** The highest severity has the lowest. */
  private static int rank(Target pager) {
    return DestinationType.SEVERITIES.indexOf(pager.setting("severity").orElseThrow());
  }

  /** The first route's patterns under which a run can also fit the second, with this pattern. */
  private static List<String> jobsMeeting(Choice first, Choice second, String job) {
    boolean meet =
        !Collections.disjoint(kinds(first), kinds(second))
            && orAny(first.accounts())
                .anyMatch(id -> orAny(second.accounts()).anyMatch(any -> overlap(id, any)))
            && first.tags().entrySet().stream()
                .allMatch(
                    tag -> overlap(tag.getValue(), second.tags().getOrDefault(tag.getKey(), "*")));
    return orAny(first.jobs()).filter(name -> meet && overlap(name, job)).toList();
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
    Optional<String> takers =
        takers(
            choice,
            job,
            earlier,
            (other, kind) -> !other.continues() && Routing.anyFits(other.kinds(), kind));
    if (choice.deadline() == null) {
      return takers.map(route -> " is never reached: " + route + " takes all of its runs first");
    }
    boolean namesPlaces = !CONDITIONS_AND_DEADLINE.containsAll(entry.entries().keySet());
    return takers(choice, job, earlier, (other, kind) -> other.deadline() != null)
        .map(route -> " gets its deadline from " + route + ", and not from this one")
        .or(
            () ->
                takers
                    .filter(route -> namesPlaces)
                    .map(
                        route -> " keeps its deadline, but " + route + " takes all of its alerts"));
  }

  private static Optional<String> named(Stream<Choice> routes) {
    return routes
        .map(choice -> choice.route().number())
        .distinct()
        .sorted()
        .map(String::valueOf)
        .reduce((a, b) -> a + " or " + b)
        .map(numbers -> "route " + numbers);
  }

  /**
   * Names the earlier routes that between them take every run that this pattern stands for. Only a
   * star matches a star, so a pattern covers another if it matches that one's text.
   */
  private static Optional<String> takers(
      Choice choice, String job, List<Choice> earlier, BiPredicate<Choice, String> takesKind) {
    List<Choice> covering =
        earlier.stream()
            .filter(other -> !other.until().isBefore(choice.until()))
            .filter(other -> Routing.anyFits(other.jobs(), job) && other.fitsTags(choice.tags()))
            .toList();
    List<Optional<Choice>> takers = new ArrayList<>();
    for (String account : orAny(choice.accounts()).toList()) {
      for (String kind : covering.isEmpty() ? List.<String>of() : kinds(choice)) {
        takers.add(
            covering.stream()
                .filter(
                    other ->
                        Routing.anyFits(other.accounts(), account) && takesKind.test(other, kind))
                .findFirst());
      }
    }
    return takers.contains(Optional.empty())
        ? Optional.empty()
        : named(takers.stream().flatMap(Optional::stream));
  }
}
