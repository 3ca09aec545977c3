package dev.gluetriage.rules;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.activity.Place;
import dev.gluetriage.rules.Rule.Criteria;
import dev.gluetriage.rules.Rule.Examples;
import dev.gluetriage.rules.Rule.Leads;
import dev.gluetriage.rules.Rule.Texts;
import dev.gluetriage.rules.Rule.Verdict;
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

  private static final String KEYS =
      "id, kind, rank, confidence, rerun, cause, inspects, blames, where, facts, match, confirmedBy, unless, context, extract, summary, fixes, wontHelp, examples, nearMisses, runbook, silenced";

  private final Set<String> details;
  private final Function<Yaml, LinearPattern> patterns;
  private final boolean usersOwn;

  /** The tests check the built-in patterns, so each is compiled only when it is first needed. */
  RuleReader(Details details, boolean usersOwn) {
    this.details = details.names();
    this.usersOwn = usersOwn;
    this.patterns = usersOwn ? LinearPattern::read : value -> new LinearPattern(value.text());
  }

  /** Reads a rule of its own, which changes no other. */
  Rule rule(Yaml entry) {
    return rule(entry, null);
  }

  /** Reads a new rule, or with a {@code base} the changes to one. */
  Rule rule(Yaml entry, @Nullable Rule base) {
    entry.allowing(usersOwn ? KEYS : KEYS + ", role");
    Fields<Rule> fields = new Fields<>(entry, base);
    Verdict verdict = verdict(fields.part(Rule::verdict));
    Criteria criteria = criteria(fields.part(Rule::criteria));
    Fields<Examples> examples = fields.part(Rule::examples);
    Rule rule =
        new Rule(
            entry.get("id").text("[a-z0-9]+(-[a-z0-9]+)*", "lower-case words joined by hyphens"),
            fields.choice("role", Role.class, Rule::role, Role.NONE),
            criteria,
            verdict,
            leads(fields.part(Rule::leads)),
            texts(fields.part(Rule::texts)),
            new Examples(
                examples.list("examples", Yaml::text, Examples::wins),
                examples.list("nearMisses", Yaml::text, Examples::nearMisses)));
    checkBlanks(rule, base, entry);
    return rule;
  }

  private Verdict verdict(Fields<Verdict> fields) {
    Kind kind =
        fields.required(
            "kind", value -> value.choice(List.of(Kind.values()), Kind::id), Verdict::kind);
    Rank rank =
        fields.choice("rank", Rank.class, Verdict::rank, usersOwn ? Rank.DECISIVE : Rank.SPECIFIC);
    boolean weak = rank == Rank.SYMPTOM || rank.compareTo(Rank.WORDING) >= 0;
    Confidence usual = weak ? Confidence.LIKELY : Confidence.CONFIRMED;
    Confidence given = fields.choice("confidence", Confidence.class, Verdict::confidence, usual);
    Rerun rerun = fields.choice("rerun", Rerun.class, Verdict::rerun, Rerun.usualFor(kind));
    return new Verdict(kind, rank, kind == Kind.UNKNOWN ? Confidence.NONE : given, rerun);
  }

  private Criteria criteria(Fields<Criteria> fields) {
    Yaml entry = fields.entry();
    // Either field replaces both, so that a changed rule matches only what its user wrote.
    boolean saysWhatFits = entry.get("match").present() || entry.get("facts").present();
    Criteria inherited = saysWhatFits ? null : fields.base();
    if (inherited == null && !saysWhatFits) {
      throw entry.get("match").error("or facts is needed, since no built-in rule has this id");
    }
    return new Criteria(
        fields.list("where", place -> place.choice(Place.class), Criteria::where),
        inherited == null
            ? entry.get("facts").list(fact -> FactCondition.read(fact, patterns))
            : inherited.facts(),
        inherited == null ? entry.get("match").list(patterns) : inherited.match(),
        fields.list("confirmedBy", Yaml::text, Criteria::confirmedBy),
        usersOwn && saysWhatFits,
        fields.list("unless", patterns, Criteria::unless),
        fields.list("context", patterns, Criteria::context),
        fields.list("extract", patterns, Criteria::extract));
  }

  private static Leads leads(Fields<Leads> fields) {
    Yaml cause = fields.entry().get("cause");
    Leads base = fields.base();
    return new Leads(
        cause.present() ? cause.choice(Cause.class) : base == null ? null : base.cause(),
        fields.choice("inspects", Inspects.class, Leads::inspects, Inspects.NOTHING),
        fields.choice("blames", Blames.class, Leads::blames, Blames.UDF));
  }

  /** The texts of an entry that has nothing else. */
  static Texts texts(Yaml entry) {
    return texts(new Fields<>(entry, null));
  }

  private static Texts texts(Fields<Texts> fields) {
    return new Texts(
        fields.required("summary", value -> new Template(value.text()), Texts::summary),
        fields.list("fixes", RuleReader::fix, Texts::fixes),
        fields.list("wontHelp", Yaml::text, Texts::wontHelp));
  }

  private void checkBlanks(Rule rule, @Nullable Rule base, Yaml entry) {
    Set<String> unfilled = new TreeSet<>(rule.blanks());
    // Built-in texts read well with no values, and a later release may give them new blanks.
    unfilled.removeAll(base == null ? Set.of() : base.blanks());
    unfilled.removeAll(details);
    Stream.concat(
            Stream.of(rule.criteria().match(), rule.criteria().extract()),
            rule.criteria().facts().stream().map(FactCondition::message))
        .flatMap(List::stream)
        .forEach(pattern -> pattern.groupNames().forEach(unfilled::remove));
    if (!unfilled.isEmpty()) {
      String problem = "%s uses {%s}, which none of its patterns captures with (?P<name>…)";
      throw entry.get("id").error(problem.formatted(rule.id(), unfilled.iterator().next()));
    }
  }

  private static FixTemplate fix(Yaml fix) {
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

  /** An entry's fields. One that it leaves out comes from this part of the rule that it changes. */
  private record Fields<B>(Yaml entry, Map<String, Yaml> given, @Nullable B base) {
    Fields(Yaml entry, @Nullable B base) {
      this(entry, entry.entries(), base);
    }

    <P> Fields<P> part(Function<B, P> part) {
      return new Fields<>(entry, given, base == null ? null : part.apply(base));
    }

    <T> T required(String key, Function<Yaml, T> reader, Function<B, T> inherited) {
      Yaml value = entry.get(key);
      if (!value.items().isEmpty()) {
        return reader.apply(value);
      }
      if (base == null) {
        throw value.error("is needed, since no built-in rule has this id");
      }
      return inherited.apply(base);
    }

    <T extends Enum<T>> T choice(String key, Class<T> type, Function<B, T> inherited, T otherwise) {
      Yaml value = given.get(key);
      return value != null ? value.choice(type) : base == null ? otherwise : inherited.apply(base);
    }

    <T> List<T> list(String key, Function<Yaml, T> reader, Function<B, List<T>> inherited) {
      Yaml value = given.get(key);
      return value != null ? value.list(reader) : base == null ? List.of() : inherited.apply(base);
    }
  }
}
