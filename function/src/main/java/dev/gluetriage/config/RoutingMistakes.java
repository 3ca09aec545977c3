package dev.gluetriage.config;

import static java.util.Objects.requireNonNullElse;

import com.google.re2j.Pattern;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.Yaml;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Settings that are valid, but do not do what they seem to. They are warnings: to refuse them would
 * stop a file that deploys, and to guess at their meaning could mute a job. They are found apart
 * from {@link Settings#read}, so that nothing here can cost the function its routes.
 */
public final class RoutingMistakes {
  private static final Set<String> CONDITIONS_AND_DEADLINE =
      Set.of("accounts", "jobs", "tags", "kinds", "deadline", "continue");
  private static final Pattern LIST = Pattern.compile("[,;]|\\*\\s+\\S+\\*|^\\*\\S+\\s+\\*");
  private static final Pattern REGEX =
      Pattern.compile(
          "\\.\\*(?:$|[^*])|\\.\\+|^\\^|\\$$|[\\\\|?%]|\\[.*-.*]|][*+]|\\{.*,.*}|^/.*/$");

  /**
   * One mistake.
   *
   * @param text starts with the file and the line
   * @param route the number of the route that it is in, or 0
   * @param unlessJobFits a pattern that is right after all if some job has so odd a name
   */
  public record Mistake(String text, int route, @Nullable String unlessJobFits) {}

  private final Settings settings;
  private final Supplier<List<String>> regions;
  private final @Nullable String ownAccount;
  private final List<Mistake> found = new ArrayList<>();

  private RoutingMistakes(
      Settings settings, Supplier<List<String>> regions, @Nullable String ownAccount) {
    this.settings = settings;
    this.regions = regions;
    this.ownAccount = ownAccount;
  }

  /** Takes every Region that there is, and the stack's account if that is known. */
  public static List<Mistake> of(
      Settings settings, Supplier<List<String>> regions, @Nullable String ownAccount) {
    return of(settings, String.valueOf(settings.file()), regions, ownAccount);
  }

  /** The same, with each mistake calling the file {@code shownName}. */
  public static List<Mistake> of(
      Settings settings,
      String shownName,
      Supplier<List<String>> regions,
      @Nullable String ownAccount) {
    Path file = settings.file();
    // A pipe cannot be read a second time.
    if (file == null || !Files.isRegularFile(file)) {
      return List.of();
    }
    try (InputStream content = Files.newInputStream(file)) {
      return new RoutingMistakes(settings, regions, ownAccount)
          .find(Yaml.parse(shownName, content));
    } catch (IOException e) {
      throw new BadInputException(file + ": cannot be read: " + e, e);
    }
  }

  private List<Mistake> find(Yaml root) {
    destinations(root, settings.routing().standard());
    regionIn(root.get("replayTopicArn"), 0);
    for (Yaml account : root.get("accounts").items()) {
      if (account.isMapping()) {
        account.get("regions").items().forEach(item -> region(item, item.text(), 0));
      }
    }
    List<Yaml> entries = root.get("routes").items();
    List<Routing.Choice> choices = Routing.read(root).choices();
    for (int index = 0; index < entries.size(); index++) {
      Yaml entry = entries.get(index);
      int route = index + 1;
      entry.get("jobs").items().forEach(job -> pattern(job, route, true));
      entry.get("tags").entries().values().forEach(tag -> pattern(tag, route, false));
      entry.get("accounts").items().forEach(account -> account(account, route));
      destinations(entry, choices.get(index).route());
      shadow(entry, choices.get(index), choices.subList(0, index));
    }
    return List.copyOf(found);
  }

  private void destinations(Yaml entry, Route route) {
    List<Yaml> places = new ArrayList<>(List.of(entry, entry.get("warningsTo")));
    places.addAll(entry.get("also").items());
    for (Yaml place : places.stream().filter(Yaml::isMapping).toList()) {
      TargetTypes.inReportOrder().stream()
          .flatMap(type -> type.keys().stream())
          .filter(TargetType.SettingKey::takesArn)
          .flatMap(key -> place.get(key.name()).items().stream())
          .forEach(name -> regionIn(name, route.number()));
    }
    for (TargetType type : TargetTypes.inReportOrder()) {
      type.findMistakes(
          entry, route, (value, problem) -> add(value, problem, route.number(), null));
    }
  }

  private void pattern(Yaml value, int route, boolean ofJobs) {
    String text = value.text();
    String problem;
    if (REGEX.matcher(text).find()) {
      problem =
          "is not read as a regular expression: * stands for any text, and all else for itself."
              + (text.contains(".*")
                  ? " Write * in place of .* (or .** if the dot is meant)"
                  : " Write plain names with *" + (ofJobs ? ", and several as [a-*, b-*]" : ""));
    } else if (LIST.matcher(text).find()) {
      String items =
          Stream.of(text.split(text.matches("(?s).*[,;].*") ? "[,;]" : "\\s+", -1))
              .map(String::strip)
              .filter(item -> !item.isEmpty())
              .map(item -> item.startsWith("*") ? '"' + item + '"' : item)
              .collect(Collectors.joining(", "));
      problem =
          ofJobs
              ? "is read as one name. For a list, write [" + items + "]"
              : "is read as one value. Write a route for each";
    } else {
      return;
    }
    add(value, '"' + text + "\" " + problem, route, ofJobs ? text : null);
  }

  private void account(Yaml value, int route) {
    String id = Spokes.id(value);
    Spokes spokes = settings.spokes();
    if (spokes.organization() == null
        && !id.equals(ownAccount)
        && spokes.accounts().stream().noneMatch(account -> account.id().equals(id))) {
      String unless = ownAccount == null ? ", unless it is the stack's own" : "";
      String problem =
          "names %s, which the top-level accounts does not list, so no run comes from it%s";
      add(value, problem.formatted(id, unless), route, null);
    }
  }

  private void regionIn(Yaml nameOrArn, int route) {
    if (nameOrArn.present() && nameOrArn.text().startsWith("arn:")) {
      region(nameOrArn, nameOrArn.text().split(":", -1)[3], route);
    }
  }

  private void region(Yaml value, String region, int route) {
    if (!regions.get().contains(region)) {
      add(
          value,
          "names " + region + ", which is no Region that this release knows. Check its spelling",
          route,
          null);
    }
  }

  /** Of a list of jobs, one pattern may be out of reach while the others are not. */
  private void shadow(Yaml entry, Routing.Choice choice, List<Routing.Choice> earlier) {
    List<Yaml> jobs = entry.get("jobs").items();
    int route = choice.route().number();
    boolean pages = asksForPages(entry) && !choice.route().muted() && !pagers(choice).isEmpty();
    String advice = ". Move route " + route + " up" + (pages ? ", with continue: true" : "");
    for (Yaml job : jobs.isEmpty() ? List.of(entry) : jobs) {
      String what = jobs.isEmpty() ? "has an entry that" : '"' + job.text() + '"';
      String pattern = jobs.isEmpty() ? "*" : job.text();
      hidden(entry, choice, pattern, earlier)
          .or(() -> pages ? hiddenPages(choice, pattern, earlier) : Optional.empty())
          .ifPresent(how -> add(job, what + how + advice, route, null));
    }
  }

  /** A route that only inherits its pager was not written in order to page. */
  private static boolean asksForPages(Yaml entry) {
    Stream<String> keys =
        TargetTypes.ALL.stream()
            .filter(TargetType::pages)
            .flatMap(type -> type.keys().stream())
            .map(TargetType.SettingKey::name);
    return Stream.concat(keys, Stream.of("also", "pageAfter"))
        .anyMatch(key -> entry.get(key).present());
  }

  private static List<String> pagers(Routing.Choice choice) {
    return choice.route().places().stream()
        .flatMap(
            place ->
                TargetTypes.ALL.stream()
                    .filter(TargetType::pages)
                    .map(type -> place.target(type.targetClass())))
        .filter(Target::leadsThere)
        .map(pager -> requireNonNullElse(pager.secret(), pager.description()))
        .toList();
  }

  /** A mute is meant to hide pages, and a route that pages the same people as soon hides none. */
  private static Optional<String> hiddenPages(
      Routing.Choice paging, String job, List<Routing.Choice> earlier) {
    List<Integer> hiders =
        earlier.stream()
            .filter(other -> !other.continues() && !other.route().muted())
            .filter(
                other ->
                    !pagers(other).containsAll(pagers(paging))
                        || other.route().pageAfter() > paging.route().pageAfter())
            .filter(other -> cutsAcross(other, paging, job))
            .map(other -> other.route().number())
            .toList();
    return named(hiders).map(route -> " does not page for a run that " + route + " takes first");
  }

  /**
   * Whether a run can fit both. An earlier route that is only narrower is a deliberate exception.
   */
  private static boolean cutsAcross(Routing.Choice earlier, Routing.Choice later, String job) {
    List<String> kinds =
        Stream.of(Kind.values())
            .map(Kind::id)
            .filter(kind -> Routing.anyFits(earlier.kinds(), kind))
            .toList();
    boolean meets =
        kinds.stream().anyMatch(kind -> Routing.anyFits(later.kinds(), kind))
            && orAny(earlier.accounts())
                .anyMatch(one -> orAny(later.accounts()).anyMatch(other -> overlap(one, other)))
            && earlier.tags().entrySet().stream()
                .allMatch(
                    tag -> overlap(tag.getValue(), later.tags().getOrDefault(tag.getKey(), "*")));
    boolean narrowerApartFromJobs =
        kinds.stream().allMatch(kind -> Routing.anyFits(later.kinds(), kind))
            && orAny(earlier.accounts()).allMatch(id -> Routing.anyFits(later.accounts(), id))
            && later.fitsTags(earlier.tags());
    return meets
        && orAny(earlier.jobs())
            .anyMatch(
                name ->
                    overlap(name, job)
                        && !(narrowerApartFromJobs && Routing.anyFits(later.jobs(), name)));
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
      Yaml entry, Routing.Choice choice, String job, List<Routing.Choice> earlier) {
    Optional<String> takers = named(takers(choice, job, earlier));
    if (choice.deadline() == null) {
      return takers.map(route -> " is never reached: " + route + " takes all of its runs first");
    }
    List<Routing.Choice> withDeadlines =
        earlier.stream()
            .filter(other -> other.deadline() != null)
            .map(RoutingMistakes::ofAnyKind)
            .toList();
    boolean namesPlaces = !CONDITIONS_AND_DEADLINE.containsAll(entry.entries().keySet());
    return named(takers(choice, job, withDeadlines))
        .map(route -> " gets its deadline from " + route + ", and not from this one")
        .or(
            () ->
                takers
                    .filter(route -> namesPlaces)
                    .map(
                        route -> " keeps its deadline, but " + route + " takes all of its alerts"));
  }

  private static Routing.Choice ofAnyKind(Routing.Choice choice) {
    return new Routing.Choice(
        choice.accounts(),
        choice.jobs(),
        choice.tags(),
        List.of(),
        choice.until(),
        false,
        choice.deadline(),
        choice.route());
  }

  private static Optional<String> named(Collection<Integer> routes) {
    return routes.stream()
        .map(String::valueOf)
        .reduce((a, b) -> a + " or " + b)
        .map(numbers -> "route " + numbers);
  }

  /**
   * The earlier routes that between them take every run that this pattern stands for, or none. Only
   * a star matches a star, so a pattern covers another if it matches that one's text.
   */
  private static Set<Integer> takers(
      Routing.Choice choice, String job, List<Routing.Choice> earlier) {
    List<Routing.Choice> covering =
        earlier.stream()
            .filter(other -> !other.continues() && !other.until().isBefore(choice.until()))
            .filter(other -> Routing.anyFits(other.jobs(), job) && other.fitsTags(choice.tags()))
            .toList();
    Set<Integer> takers = new TreeSet<>();
    for (String account : orAny(choice.accounts()).toList()) {
      for (Kind kind : Kind.values()) {
        if (Routing.anyFits(choice.kinds(), kind.id())) {
          Optional<Routing.Choice> taker =
              covering.stream()
                  .filter(other -> Routing.anyFits(other.accounts(), account))
                  .filter(other -> Routing.anyFits(other.kinds(), kind.id()))
                  .findFirst();
          if (taker.isEmpty()) {
            return Set.of();
          }
          takers.add(taker.get().route().number());
        }
      }
    }
    return takers;
  }

  private void add(Yaml value, String problem, int route, @Nullable String unlessJobFits) {
    found.add(new Mistake(value.error(problem).getMessage() + ".", route, unlessJobFits));
  }
}
