package dev.gluetriage.rules;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.activity.Place;
import dev.gluetriage.support.Template;
import dev.gluetriage.support.Yaml;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads and checks rules written in YAML. */
final class RuleReader {

  private final Set<String> details;
  private final Function<Yaml, LinearPattern> patterns;
  private final boolean usersOwn;

  /** The tests check the built-in patterns, so each is compiled only when it is first needed. */
  RuleReader(Details details, boolean usersOwn) {
    this.details = details.names();
    this.usersOwn = usersOwn;
    this.patterns = usersOwn ? LinearPattern::read : value -> new LinearPattern(value.text());
  }

  /** Reads a new rule, or with a {@code base} the changes to one. */
  Rule rule(Yaml entry, @Nullable Rule base) {
    entry.allowing(
        "id, kind, rank, confidence, rerun, cause, where, facts, match, confirmedBy, unless, context, extract, summary, fixes, wontHelp, examples, nearMisses, runbook, silenced");
    Fields fields = new Fields(entry.entries(), entry, base);
    Kind kind =
        fields.required(
            "kind", value -> value.choice(List.of(Kind.values()), Kind::id), Rule::kind);
    Rank rank =
        fields.optional(
            "rank",
            value -> value.choice(Rank.class),
            Rule::rank,
            usersOwn ? Rank.DECISIVE : Rank.SPECIFIC);
    // Either field replaces both, so that a changed rule matches only what its user wrote.
    boolean saysWhatFits = entry.get("match").present() || entry.get("facts").present();
    if (base == null && !saysWhatFits) {
      throw entry.get("match").error("or facts is needed, since no built-in rule has this id");
    }
    Fields fits =
        saysWhatFits ? new Fields(entry.entries(), entry, null) : new Fields(Map.of(), entry, base);
    Confidence usual =
        rank == Rank.SYMPTOM || rank.compareTo(Rank.WORDING) >= 0
            ? Confidence.LIKELY
            : Confidence.CONFIRMED;
    Rule rule =
        new Rule(
            entry.get("id").text("[a-z0-9]+(-[a-z0-9]+)*", "lower-case words joined by hyphens"),
            kind,
            rank,
            kind == Kind.UNKNOWN
                ? Confidence.NONE
                : fields.optional(
                    "confidence", value -> value.choice(Confidence.class), Rule::confidence, usual),
            fields.optional(
                "rerun", value -> value.choice(Rerun.class), Rule::rerun, Rerun.usualFor(kind)),
            entry.get("cause").present()
                ? entry.get("cause").choice(Cause.class)
                : base == null ? null : base.cause(),
            fields.list("where", place -> place.choice(Place.class), Rule::where),
            fits.list("facts", condition -> FactCondition.read(condition, patterns), Rule::facts),
            fits.list("match", patterns, Rule::match),
            fields.list("confirmedBy", Yaml::text, Rule::confirmedBy),
            usersOwn && saysWhatFits,
            fields.list("unless", patterns, Rule::unless),
            fields.list("context", patterns, Rule::context),
            fields.list("extract", patterns, Rule::extract),
            fields.required("summary", value -> new Template(value.text()), Rule::summary),
            fields.list("fixes", RuleReader::fix, Rule::fixes),
            fields.list("wontHelp", Yaml::text, Rule::wontHelp),
            fields.list("examples", Yaml::text, Rule::examples),
            fields.list("nearMisses", Yaml::text, Rule::nearMisses));
    checkBlanks(rule, entry);
    return rule;
  }

  Harmless harmless(Yaml entry) {
    entry.allowing("id, match, examples, nearMisses");
    return new Harmless(
        entry.get("id").text(),
        entry.get("match").list(patterns),
        entry.get("examples").list(Yaml::text),
        entry.get("nearMisses").list(Yaml::text));
  }

  private void checkBlanks(Rule rule, Yaml entry) {
    Set<String> unfilled = new TreeSet<>(rule.blanks());

    unfilled.removeAll(details);
    Stream.concat(
            Stream.of(rule.match(), rule.extract()),
            rule.facts().stream().map(FactCondition::message))
        .flatMap(List::stream)
        .forEach(pattern -> pattern.groupNames().forEach(unfilled::remove));
    if (!unfilled.isEmpty()) {
      String problem = "%s uses {%s}, which none of its patterns captures with (?P<name>…)";
      throw entry.get("id").error(problem.formatted(rule.id(), unfilled.iterator().next()));
    }
  }

  static FixTemplate fix(Yaml fix) {
    if (!fix.isMapping()) {
      return !fix.text().contains(" ") && fix.text().matches("[a-z0-9]+(-[a-z0-9]+)+")
          ? new FixTemplate.Computed(fix.choice(ComputedFix.class))
          : new FixTemplate.Written(new Template(fix.text()), new Template(""), null, false);
    }
    fix.allowing("title, detail, snippet, changesOutput");
    return new FixTemplate.Written(
        new Template(fix.get("title").text()),
        new Template(requireNonNullElse(fix.get("detail").optionalText(), "")),
        fix.get("snippet").present() ? new Template(fix.get("snippet").text()) : null,
        fix.get("changesOutput").isOn(false));
  }

  /** An entry's fields. One that it leaves out comes from the rule that it changes. */
  private record Fields(Map<String, Yaml> given, Yaml entry, @Nullable Rule base) {
    <T> T required(String key, Function<Yaml, T> reader, Function<Rule, T> inherited) {
      Yaml value = entry.get(key);
      if (!value.items().isEmpty()) {
        return reader.apply(value);
      }
      if (base == null) {
        throw value.error("is needed, since no built-in rule has this id");
      }
      return inherited.apply(base);
    }

    <T> T optional(String key, Function<Yaml, T> reader, Function<Rule, T> inherited, T otherwise) {
      Yaml value = given.get(key);
      return value != null ? reader.apply(value) : base == null ? otherwise : inherited.apply(base);
    }

    <T> List<T> list(String key, Function<Yaml, T> reader, Function<Rule, List<T>> inherited) {
      return optional(key, value -> value.list(reader), inherited, List.of());
    }
  }
}
