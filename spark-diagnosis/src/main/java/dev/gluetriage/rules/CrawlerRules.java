package dev.gluetriage.rules;

import dev.gluetriage.support.Template;
import dev.gluetriage.support.Yaml;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The catalogue as it applies to crawlers, by {@code rules/crawlers.yaml}. */
public final class CrawlerRules {
  private static final Yaml FILE = Yaml.resource("/rules/crawlers.yaml");
  private static final RuleReader READER = new RuleReader(Catalogue.builtIn().details(), false);
  static final Set<String> SHARED = Set.copyOf(FILE.get("shared").list(Yaml::text));

  /** Those that only crawlers have. */
  public static final List<Rule> OWN = FILE.get("rules").list(READER::rule);

  private CrawlerRules() {}

  /** A user's rules stay as they are. */
  public static Catalogue from(Catalogue jobs) {
    Stream<Rule> fitted =
        jobs.rules().stream()
            .flatMap(rule -> Catalogue.isBuiltIn(rule) ? fitted(rule).stream() : Stream.of(rule));
    List<Rule> all = new ArrayList<>(fitted.toList());
    all.addAll((int) all.stream().takeWhile(rule -> rule.criteria().usersOwn()).count(), OWN);
    return new Catalogue(all, jobs.harmless(), jobs.details());
  }

  /** Only for our own wording, before a run's values are filled in: a name may hold "job" too. */
  public static String reworded(String text) {
    return text.replaceAll("\\bjob\\b", "crawler");
  }

  private static Optional<Rule> fitted(Rule rule) {
    if (SHARED.contains(rule.id())) {
      Rule.Texts texts = rule.texts();
      List<FixTemplate> fixes = texts.fixes().stream().map(CrawlerRules::reworded).toList();
      return Optional.of(
          rule.saying(new Rule.Texts(reworded(texts.summary()), fixes, texts.wontHelp())));
    }
    return Optional.of(FILE.get("byKind").get(rule.kind().id()))
        .filter(Yaml::present)
        .map(words -> rule.saying(RuleReader.texts(words)));
  }

  private static FixTemplate reworded(FixTemplate fix) {
    return fix instanceof FixTemplate.Written written
        ? new FixTemplate.Written(
            reworded(written.title()),
            reworded(written.detail()),
            written.snippet(),
            written.changesOutput())
        : fix;
  }

  private static Template reworded(Template template) {
    return new Template(reworded(template.text()));
  }
}
