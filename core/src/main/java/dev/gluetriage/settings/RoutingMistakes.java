package dev.gluetriage.settings;

import com.google.re2j.Pattern;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.Yaml;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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
    Routing routing = Routing.read(root);
    for (int index = 0; index < entries.size(); index++) {
      Yaml entry = entries.get(index);
      int route = index + 1;
      entry.get("jobs").items().forEach(job -> pattern(job, route, true));
      entry.get("tags").entries().values().forEach(tag -> pattern(tag, route, false));
      entry.get("accounts").items().forEach(account -> account(account, route));
      destinations(entry, routing.choices().get(index).route());
      new RouteOrder(routing, (value, problem) -> add(value, problem, route)).check(entry, route);
    }
    return List.copyOf(found);
  }

  private void destinations(Yaml entry, Route route) {
    List<Yaml> places = new ArrayList<>(List.of(entry, entry.get("warningsTo")));
    places.addAll(entry.get("also").items());
    for (Yaml place : places.stream().filter(Yaml::isMapping).toList()) {
      DestinationType.keys(key -> key.grant() != DestinationType.Grant.NONE).stream()
          .flatMap(key -> place.get(key).items().stream())
          .forEach(name -> regionIn(name, route.number()));
    }
    // At the top of the file, these may be meant for the routes.
    if (route.number() == 0) {
      return;
    }
    if (entry.get("slackChannel").present()
        && route.targets().get(0).type() != DestinationType.SLACK) {
      add(
          entry.get("slackChannel"),
          "gets nothing, since the route's slackSecret is none",
          route.number());
    }
    if (entry.get("severity").present() && route.pagers().isEmpty()) {
      add(
          entry.get("severity"),
          "pages no one, since the route has no pagerDutySecret",
          route.number());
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
      add(value, problem.formatted(id, unless), route);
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
          route);
    }
  }

  private void add(Yaml value, String problem, int route) {
    add(value, problem, route, null);
  }

  private void add(Yaml value, String problem, int route, @Nullable String unlessJobFits) {
    found.add(new Mistake(value.error(problem).getMessage() + ".", route, unlessJobFits));
  }
}
