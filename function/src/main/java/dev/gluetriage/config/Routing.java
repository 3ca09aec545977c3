package dev.gluetriage.config;

import dev.gluetriage.rules.Kind;
import dev.gluetriage.support.Yaml;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The {@code routes} setting. The first entry that matches wins, or else the default. */
public record Routing(List<Choice> choices, Route standard) {
  private static final Route PLAIN =
      new Route(0, null, null, null, SnsFormat.TEXT, List.of(), false);

  private static final String CHANNEL = "#?[\\p{L}\\p{N}._-]{1,80}";

  /** A run must fit every condition that is given. A mute lapses at {@code until}. */
  public record Choice(
      List<String> accounts,
      List<String> jobs,
      Map<String, String> tags,
      List<String> kinds,
      Instant until,
      @Nullable RouteDeadline deadline,
      Route route) {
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
    Route standard = route(0, root, PLAIN, null, null, false);
    List<Yaml> entries = root.get("routes").items();
    return new Routing(
        IntStream.range(0, entries.size())
            .mapToObj(index -> choice(index + 1, entries.get(index), standard))
            .toList(),
        standard);
  }

  public Route route(
      String account, String job, Map<String, String> tags, String kind, Instant time) {
    return choices.stream()
        .filter(
            choice -> choice.fitsApartFromTags(account, job, kind, time) && choice.fitsTags(tags))
        .map(Choice::route)
        .findFirst()
        .orElse(standard);
  }

  /** Whether this run's route cannot be told without its job's tags. */
  public boolean needsTags(String account, String job, String kind, Instant time) {
    return choices.stream()
        .filter(choice -> choice.fitsApartFromTags(account, job, kind, time))
        .findFirst()
        .filter(choice -> !choice.tags().isEmpty())
        .isPresent();
  }

  /** The routes that a job's failures take, which may differ by kind. The default comes last. */
  public List<Route> routesOf(String account, String job, Map<String, String> tags, Instant time) {
    List<Route> taken = new ArrayList<>();
    Set<Kind> left = EnumSet.allOf(Kind.class);
    for (Choice choice : choices) {
      if (choice.fitsJob(account, job, time)
          && choice.fitsTags(tags)
          && left.removeIf(kind -> anyFits(choice.kinds(), kind.id()))) {
        taken.add(choice.route());
      }
    }
    return Stream.concat(taken.stream(), Stream.of(standard).limit(left.isEmpty() ? 0 : 1))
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

  public boolean usesTags() {
    return choices.stream().anyMatch(choice -> !choice.tags().isEmpty());
  }

  /** The secrets or topics that the routes name, which the function must be allowed to use. */
  public List<String> named(Function<Route, @Nullable String> field) {
    return choices.stream()
        .map(choice -> field.apply(choice.route()))
        .filter(Objects::nonNull)
        .distinct()
        .toList();
  }

  private static Choice choice(int number, Yaml entry, Route standard) {
    entry.allowing(
        "accounts, jobs, tags, kinds, slackChannel, slackSecret, mention, topic, snsFormat, muteUntil, deadline");
    Map<String, String> tags = new TreeMap<>();
    entry.get("tags").entries().forEach((key, value) -> tags.put(key, value.text()));
    List<String> jobs = entry.get("jobs").list(Yaml::text);
    List<String> kinds = entry.get("kinds").list(Routing::kind);
    List<String> accounts = entry.get("accounts").list(Spokes::id);
    if (accounts.isEmpty() && jobs.isEmpty() && tags.isEmpty() && kinds.isEmpty()) {
      throw entry.error(
          "has an entry with no jobs, tags, kinds or accounts; write jobs: \"*\" to match every job");
    }
    Yaml mute = entry.get("muteUntil");
    String secret = Settings.secret(entry.get("slackSecret"));
    String topic = entry.get("topic").optionalText(Settings.TOPIC_ARN, "the ARN of an SNS topic");
    Route route = route(number, entry, standard, secret, topic, mute.present());
    return new Choice(
        accounts,
        jobs,
        tags,
        kinds,
        mute.present() ? endOfDay(mute) : Instant.MAX,
        RouteDeadline.read(entry.get("deadline")),
        route);
  }

  private static Route route(
      int number,
      Yaml entry,
      Route base,
      @Nullable String secret,
      @Nullable String topic,
      boolean muted) {
    Yaml channel = entry.get("slackChannel");
    if (entry.entries().containsKey("slackChannel") && !channel.present()) {
      throw channel.error("is empty; put a name that starts with # in quotes");
    }
    Yaml format = entry.get("snsFormat");
    boolean mentions = entry.entries().containsKey("mention");
    return new Route(
        number,
        secret,
        channel.present() ? channel.text(CHANNEL, "a channel's id or name") : base.channel(),
        topic,
        format.present() ? format.choice(SnsFormat.class) : base.format(),
        mentions ? entry.get("mention").list(Routing::mention) : base.mentions(),
        muted);
  }

  private static String mention(Yaml value) {
    String id =
        value
            .text(
                "@?(?:[UWS][A-Z0-9]{6,}|here|channel)",
                "a member's id (U…), a user group's id (S…), here or channel; Slack does not notify by name")
            .replace("@", "");
    return id.matches("here|channel")
        ? "<!" + id + ">"
        : id.startsWith("S") ? "<!subteam^" + id + ">" : "<@" + id + ">";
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
