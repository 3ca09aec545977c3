package dev.gluetriage.settings;

import com.google.re2j.Pattern;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.Words;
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

  /** The number of the route that is being checked, or 0. */
  private int route;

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
    regionsOfDestinations(root);
    regionIn(root.get("replayTopicArn"));
    for (Yaml account : root.get("accounts").items()) {
      if (account.isMapping()) {
        account.get("regions").items().forEach(item -> region(item, item.text()));
      }
    }
    Routing routing = Routing.read(root);
    for (Yaml entry : root.get("routes").items()) {
      route++;
      entry.get("jobs").items().forEach(job -> pattern(job, true));
      entry.get("tags").entries().values().forEach(tag -> pattern(tag, false));
      entry.get("accounts").items().forEach(this::account);
      regionsOfDestinations(entry);
      unusedKeys(entry, routing.choices().get(route - 1).route());
      new RouteOrder(routing, this::add).check(entry, route);
    }
    return List.copyOf(found);
  }

  private void regionsOfDestinations(Yaml entry) {
    List<Yaml> places = new ArrayList<>(List.of(entry, entry.get("warningsTo")));
    places.addAll(entry.get("also").items());
    for (Yaml place : places.stream().filter(Yaml::isMapping).toList()) {
      DestinationType.keys(key -> key.grant() != DestinationType.Grant.NONE).stream()
          .flatMap(key -> place.get(key).items().stream())
          .forEach(this::regionIn);
    }
  }

  /** Only in a route. At the top of the file, these may be meant for the routes. */
  private void unusedKeys(Yaml entry, Route read) {
    if (entry.get("slackChannel").present()
        && read.targets().get(0).type() != DestinationType.SLACK) {
      add(entry.get("slackChannel"), Words.of("routing.no-slack"));
    }
    if (entry.get("severity").present() && read.pagers().isEmpty()) {
      add(entry.get("severity"), Words.of("routing.no-pager"));
    }
  }

  private void pattern(Yaml value, boolean ofJobs) {
    String text = value.text();
    String oddName = ofJobs ? text : null;
    if (REGEX.matcher(text).find()) {
      String key = text.contains(".*") ? "routing.pattern.dot-star" : "routing.pattern.regex";
      add(value, Words.of(key, "text", text, "ofJobs", ofJobs), oddName);
    } else if (LIST.matcher(text).find()) {
      String items =
          Stream.of(text.split(text.matches("(?s).*[,;].*") ? "[,;]" : "\\s+", -1))
              .map(String::strip)
              .filter(item -> !item.isEmpty())
              .map(item -> item.startsWith("*") ? '"' + item + '"' : item)
              .collect(Collectors.joining(", "));
      String key = ofJobs ? "routing.pattern.jobs" : "routing.pattern.tag";
      add(value, Words.of(key, "text", text, "items", items), oddName);
    }
  }

  private void account(Yaml value) {
    String id = Spokes.id(value);
    Spokes spokes = settings.spokes();
    if (spokes.organization() == null
        && !id.equals(ownAccount)
        && spokes.accounts().stream().noneMatch(account -> account.id().equals(id))) {
      add(value, Words.of("routing.account", "id", id, "unsure", ownAccount == null));
    }
  }

  private void regionIn(Yaml nameOrArn) {
    if (nameOrArn.present() && nameOrArn.text().startsWith("arn:")) {
      region(nameOrArn, nameOrArn.text().split(":", -1)[3]);
    }
  }

  private void region(Yaml value, String region) {
    if (!regions.get().contains(region)) {
      add(value, Words.of("routing.region", "region", region));
    }
  }

  private void add(Yaml value, String problem) {
    add(value, problem, null);
  }

  private void add(Yaml value, String problem, @Nullable String unlessJobFits) {
    found.add(new Mistake(value.error(problem).getMessage() + ".", route, unlessJobFits));
  }
}
