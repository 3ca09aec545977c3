package dev.gluetriage.rules;

import dev.gluetriage.support.Yaml;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a user adds to the catalogue in {@code glue-triage.yaml}.
 *
 * @param rules new rules, and changed copies of built-in ones
 * @param ignored patterns of log records that are never the failure
 * @param runbooks addresses by rule id, kind, {@code family.*} or {@code default}
 */
public record OwnRules(
    List<Rule> rules,
    Set<String> silenced,
    List<LinearPattern> ignored,
    Map<String, String> runbooks) {
  static final OwnRules NONE = new OwnRules(List.of(), Set.of(), List.of(), Map.of());

  private static final String DEFAULT = "default";

  /** Reads the three settings, and runs the examples and near misses of each rule. */
  public static OwnRules read(Yaml rules, Yaml ignore, Yaml runbooks) {
    if (!rules.present() && !ignore.present() && !runbooks.present()) {
      return NONE;
    }
    RuleReader reader = new RuleReader(Catalogue.builtIn().details(), true);
    List<Rule> read = new ArrayList<>();
    Set<String> silenced = new HashSet<>();
    Map<String, String> links = new HashMap<>();
    List<String> retired = Yaml.resource("/rules/retired.yaml").list(Yaml::text);
    List<Yaml> entries =
        rules.items().stream()
            // What is left of a rule would only give false complaints.
            .filter(entry -> !entry.hasMistake())
            .filter(entry -> !retired.contains(entry.get("id").text()))
            .toList();
    for (Yaml entry : entries) {
      String id = entry.get("id").text();
      if (read.stream().anyMatch(rule -> rule.id().equals(id))) {
        throw entry.get("id").error(id + " is used twice");
      }
      Rule rule = reader.rule(entry, Catalogue.builtIn().rule(id).orElse(null));
      read.add(rule);
      if ("true".equals(entry.get("silenced").optionalText("true|false", "true or false"))) {
        silenced.add(id);
      }
      if (rule.role() == Role.TIMEOUT && (silenced.contains(id) || entry.get("kind").present())) {
        String problem = " follows from the run's state, so only its texts can be changed";
        throw entry.get("id").error(id + problem);
      }
      if (entry.get("runbook").present()) {
        links.put(id, address(entry.get("runbook")));
      }
    }
    boolean idsKnown = !rules.present() || !rules.hasMistake();
    for (Map.Entry<String, Yaml> link : runbooks.entries().entrySet()) {
      if (idsKnown && !retired.contains(link.getKey()) && !isRunbookKey(link.getKey(), read)) {
        throw link.getValue()
            .error(
                "is not a rule's id, a kind, a family such as memory.*, or default; ./glue-triage rules lists them");
      }
      links.put(link.getKey(), address(link.getValue()));
    }
    List<LinearPattern> ignored = ignore.list(LinearPattern::readSelective);
    OwnRules own =
        new OwnRules(List.copyOf(read), Set.copyOf(silenced), ignored, Map.copyOf(links));
    for (int i = 0; i < read.size(); i++) {
      own.tryOut(read.get(i), entries.get(i));
    }
    return own;
  }

  /** New rules come first. A changed rule keeps its place. */
  public Catalogue catalogue() {
    Catalogue builtIn = Catalogue.builtIn();
    Map<String, Rule> byId = new LinkedHashMap<>();
    rules.stream()
        .filter(rule -> builtIn.rule(rule.id()).isEmpty())
        .forEach(rule -> byId.put(rule.id(), rule));
    Stream.concat(builtIn.rules().stream(), rules.stream())
        .forEach(rule -> byId.put(rule.id(), rule));
    byId.keySet().removeAll(silenced);
    List<LinearPattern> harmless =
        Stream.concat(builtIn.harmless().stream(), ignored.stream()).toList();
    return new Catalogue(List.copyOf(byId.values()), harmless, builtIn.details());
  }

  /** Whether the user wrote this rule's fixes. */
  public boolean givesFixes(Rule rule) {
    return rules.contains(rule)
        && !rule.texts().fixes().isEmpty()
        && Catalogue.builtIn()
            .rule(rule.id())
            .filter(builtIn -> builtIn.texts().fixes().equals(rule.texts().fixes()))
            .isEmpty();
  }

  /** The most specific runbook for a failure. */
  public @Nullable String runbook(List<String> ruleIds, Kind kind) {
    return Stream.concat(ruleIds.stream(), Stream.of(kind.id(), family(kind), DEFAULT))
        .map(runbooks::get)
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }

  private void tryOut(Rule rule, Yaml entry) {
    Catalogue catalogue = catalogue();
    for (Yaml example :
        silenced.contains(rule.id()) ? List.<Yaml>of() : entry.get("examples").items()) {
      Match match = catalogue.match(rule.subject(example.text()));
      // A built-in rule may since have been split into finer ones.
      boolean inFinerRule =
          match != null
              && Catalogue.builtIn().rule(rule.id()).isPresent()
              && (match.rank().compareTo(rule.rank()) <= 0
                  || (match.kind() == rule.kind() && !rule.criteria().usersOwn()));
      if (!inFinerRule && (match == null || !match.rule().id().equals(rule.id()))) {
        String fate =
            match == null
                ? "no rule matches"
                : "goes to " + match.rule().id() + ", not to " + rule.id();
        throw example.error("has one that " + fate);
      }
    }
    for (Yaml miss : entry.get("nearMisses").items()) {
      Match match = catalogue.match(rule.subject(miss.text()));
      if (match != null && match.rule().id().equals(rule.id())) {
        throw miss.error("has one that " + rule.id() + " matches");
      }
    }
  }

  private static boolean isRunbookKey(String key, List<Rule> own) {
    return key.equals(DEFAULT)
        || Stream.of(Kind.values())
            .anyMatch(kind -> key.equals(kind.id()) || key.equals(family(kind)))
        || Catalogue.builtIn().rule(key).isPresent()
        || own.stream().anyMatch(rule -> rule.id().equals(key));
  }

  private static String family(Kind kind) {
    return kind.id().replaceFirst("\\..*", ".*");
  }

  private static String address(Yaml value) {
    return value.text(
        "https?://[^\\s<>|@/]{1,250}(?:/[^\\s<>|]{0,500})?",
        "an http or https address with no spaces or credentials");
  }
}
