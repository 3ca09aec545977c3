package dev.gluetriage.settings;

import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.settings.DestinationType.Grant;
import dev.gluetriage.support.Yaml;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The {@code routes} setting. A run takes the first entry that matches, or else the default. */
public record Routing(List<Choice> choices, Route standard) {
  /**
   * A run must fit every condition that is given. A mute lapses at {@code until}. If it {@code
   * continues}, the run also takes the next entry that matches.
   */
  public record Choice(
      List<String> accounts,
      List<String> jobs,
      Map<String, String> tags,
      List<String> kinds,
      Instant until,
      boolean continues,
      @Nullable RouteDeadline deadline,
      Route route) {
    static Choice always(Route route) {
      return new Choice(List.of(), List.of(), Map.of(), List.of(), Instant.MAX, false, null, route);
    }

    private Choice with(Route other) {
      return new Choice(accounts, jobs, tags, kinds, until, continues, deadline, other);
    }

    boolean fitsApartFromTags(String account, String job, String kind, Instant time) {
      return fitsJob(account, job, time) && anyFits(kinds, kind);
    }

    public boolean fitsJob(String account, String job, Instant time) {
      return anyFits(accounts, account) && anyFits(jobs, job) && time.isBefore(until);
    }

    public boolean fitsTags(Map<String, String> actual) {
      return tags.entrySet().stream()
          .allMatch(
              tag ->
                  actual.containsKey(tag.getKey())
                      && glob(tag.getValue(), actual.get(tag.getKey())));
    }
  }

  static Routing read(Yaml root) {
    Route standard = new RouteReader(false, List.of(root)).route(0, 0);
    List<Choice> choices = new ArrayList<>();
    root.get("routes").items().forEach(entry -> choices.add(choice(entry, root, choices)));
    return new Routing(List.copyOf(choices), standard);
  }

  /**
   * The routes that a run takes, in the file's order: at least one. A target that several name is
   * left in only one of them, so send to them all.
   */
  public List<Route> routes(
      String account, String job, Map<String, String> tags, String kind, Instant time) {
    Predicate<Choice> fits =
        choice -> choice.fitsApartFromTags(account, job, kind, time) && choice.fitsTags(tags);
    List<Route> taken = taken(choices, fits).stream().map(Choice::route).toList();
    return taken.isEmpty()
        ? List.of(standard)
        : taken.stream().map(route -> route.among(taken)).toList();
  }

  /** Whether this run's routes cannot be told without its job's tags. */
  public boolean needsTags(String account, String job, String kind, Instant time) {
    return taken(choices, choice -> choice.fitsApartFromTags(account, job, kind, time)).stream()
        .anyMatch(choice -> !choice.tags().isEmpty());
  }

  private static List<Choice> taken(List<Choice> choices, Predicate<Choice> fits) {
    List<Choice> taken = new ArrayList<>();
    for (Choice choice : choices) {
      if (fits.test(choice)) {
        taken.add(choice);
        if (!choice.continues()) {
          break;
        }
      }
    }
    return taken;
  }

  /** The routes that a job's failures take, which may differ by kind. The default comes last. */
  public List<Route> routesOf(String account, String job, Map<String, String> tags, Instant time) {
    Predicate<Choice> own = choice -> choice.fitsJob(account, job, time) && choice.fitsTags(tags);
    List<Choice> ofJob = choices.stream().filter(own).toList();
    return Stream.of(Kind.values())
        .map(kind -> taken(ofJob, choice -> anyFits(choice.kinds(), kind.id())))
        .flatMap(taken -> taken.isEmpty() ? Stream.of(standard) : taken.stream().map(Choice::route))
        .distinct()
        .sorted(Comparator.comparing((Route any) -> any.number() == 0).thenComparing(Route::number))
        .toList();
  }

  /** Each setting is from the first of the job's routes that has it, or else from the top. */
  public Orchestration orchestrationOf(GlueEvent run, Map<String, String> tags) {
    // Most files have none, and matching every kind takes time.
    return choices.stream()
            .allMatch(choice -> choice.route().orchestration().equals(Orchestration.NONE))
        ? standard.orchestration()
        : routesOf(run.account(), run.jobName(), tags, run.time()).stream()
            .map(Route::orchestration)
            .reduce(Orchestration.NONE, Orchestration::or)
            .or(standard.orchestration());
  }

  /** Every argument that some route names as an input. */
  public List<String> inputArguments() {
    return all().stream()
        .flatMap(route -> Stream.ofNullable(route.orchestration().inputArguments()))
        .flatMap(List::stream)
        .toList();
  }

  /** Whether any of a job's routes could depend on its tags. */
  public boolean usesTagsOf(String account, String job, Instant time) {
    return choices.stream()
        .anyMatch(choice -> !choice.tags().isEmpty() && choice.fitsJob(account, job, time));
  }

  /** The default, and every route that is not a mute. */
  public List<Route> all() {
    return Stream.concat(
            Stream.of(standard),
            choices.stream().map(Choice::route).filter(route -> !route.muted()))
        .toList();
  }

  /** As if every mute had lapsed. */
  public Routing unmuted() {
    return new Routing(
        choices.stream().filter(choice -> !choice.route().muted()).toList(), standard);
  }

  /** Whether a route's condition names this tag, and fits its value. */
  public boolean asksFor(String key, String value) {
    return choices.stream()
        .map(choice -> choice.tags().get(key))
        .anyMatch(pattern -> pattern != null && glob(pattern, value));
  }

  public boolean usesTags() {
    return choices.stream().anyMatch(choice -> !choice.tags().isEmpty());
  }

  /** Whether any route, muted or not, leads to a destination that pages. */
  public boolean pages() {
    return targets().anyMatch(to -> to.type().pages());
  }

  /** The secrets or the topics that the routes name, which the function must be allowed to use. */
  public List<String> named(Grant grant, Predicate<DestinationType> of) {
    return targets()
        .filter(to -> of.test(to.type()))
        .sorted(Comparator.comparing(Target::type))
        .flatMap(to -> to.named(grant).stream())
        .distinct()
        .toList();
  }

  /** Of every route, muted or not. */
  public Stream<Target> targets() {
    return Stream.concat(Stream.of(standard), choices.stream().map(Choice::route))
        .flatMap(Route::allTargets);
  }

  /** If no route leads to this destination, all then do, with this secret. It is for a replay. */
  public Routing reaching(DestinationType type, String secret) {
    return targets().anyMatch(to -> to.type() == type)
        ? this
        : new Routing(
            choices.stream().map(old -> old.with(old.route.reaching(type, secret))).toList(),
            standard.reaching(type, secret));
  }

  private static Choice choice(Yaml entry, Yaml root, List<Choice> earlier) {
    String shared = RouteReader.KEYS + ", " + RouteReader.NOT_AT_TOP;
    entry.allowing("accounts, jobs, tags, kinds, " + shared + ", muteUntil, deadline, continue");
    Map<String, String> tags = new TreeMap<>();
    entry.get("tags").entries().forEach((key, value) -> tags.put(key, value.text()));
    List<String> jobs = entry.get("jobs").list(Yaml::text);
    List<String> kinds = entry.get("kinds").list(Routing::kind);
    List<String> accounts = entry.get("accounts").list(Spokes::id);
    boolean bare = accounts.isEmpty() && jobs.isEmpty() && tags.isEmpty() && kinds.isEmpty();
    if (bare && !entry.hasMistake()) {
      throw entry.error(
          "has an entry with no jobs, tags, kinds or accounts; write jobs: \"*\" to match every job");
    }
    Yaml mute = entry.get("muteUntil");
    boolean continues = entry.get("continue").isOn(false);
    int rank = continues ? 1 + (int) earlier.stream().filter(Choice::continues).count() : 0;
    Route route = new RouteReader(false, List.of(entry, root)).route(earlier.size() + 1, rank);
    Instant until = mute.present() ? endOfDay(mute) : Instant.MAX;
    Yaml due = entry.get("deadline");
    RouteDeadline deadline = due.present() ? DeadlineReader.read(due) : null;
    return new Choice(accounts, jobs, tags, kinds, until, continues, deadline, route);
  }

  private static String kind(Yaml value) {
    if (Stream.of(Kind.values()).noneMatch(kind -> glob(value.text(), kind.id()))) {
      throw value.error(
          "matches no kind; write one such as disk.full, or a family such as memory.*");
    }
    return value.text();
  }

  private static Instant endOfDay(Yaml value) {
    try {
      return LocalDate.parse(value.text()).plusDays(1).atStartOfDay(ZoneOffset.UTC).toInstant();
    } catch (DateTimeParseException e) {
      throw value.error("must be a date such as 2027-01-31");
    }
  }

  static boolean anyFits(List<String> patterns, String text) {
    return patterns.isEmpty() || patterns.stream().anyMatch(pattern -> glob(pattern, text));
  }

  /** {@code *} stands for any text, and everything else for itself. */
  public static boolean glob(String pattern, String text) {
    return com.google.re2j.Pattern.matches(
        Stream.of(pattern.split("\\*", -1))
            .map(com.google.re2j.Pattern::quote)
            .collect(Collectors.joining(".*", "(?s)", "")),
        text);
  }
}
