package dev.gluetriage.rules;

import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import dev.gluetriage.evidence.Place;
import dev.gluetriage.yaml.Yaml;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Reads and checks rules written in YAML. */
final class RuleReader {
  /** Blanks that the run's settings fill, with no capture needed. */
  private static final Set<String> RUN_VALUES = Set.of("role", "timeout", "version");

  private RuleReader() {}

  static Rule rule(Yaml entry) {
    entry.allowing(
        "id",
        "kind",
        "rank",
        "confidence",
        "cause",
        "where",
        "match",
        "unless",
        "context",
        "extract",
        "summary",
        "fixes",
        "wontHelp",
        "examples",
        "nearMisses");
    List<Pattern> match = patterns(entry.get("match"));
    if (match.isEmpty()) {
      throw entry.get("match").error("needs at least one pattern");
    }
    List<Pattern> extract = patterns(entry.get("extract"));
    Set<String> names = new HashSet<>(RUN_VALUES);
    Stream.concat(match.stream(), extract.stream())
        .forEach(pattern -> names.addAll(pattern.namedGroups().keySet()));
    Rank rank = entry.get("rank").present() ? entry.get("rank").choice(Rank.class) : Rank.SPECIFIC;
    Confidence usual =
        rank == Rank.SYMPTOM || rank.compareTo(Rank.WORDING) >= 0
            ? Confidence.LIKELY
            : Confidence.CONFIRMED;
    return new Rule(
        entry.get("id").text("[a-z0-9]+(-[a-z0-9]+)*", "lower-case words joined by hyphens"),
        entry.get("kind").choice(List.of(Kind.values()), Kind::id),
        rank,
        entry.get("confidence").present()
            ? entry.get("confidence").choice(Confidence.class)
            : usual,
        entry.get("cause").optionalText(),
        entry.get("where").items().stream().map(place -> place.choice(Place.class)).toList(),
        match,
        patterns(entry.get("unless")),
        patterns(entry.get("context")),
        extract,
        template(entry.get("summary"), names),
        entry.get("fixes").items().stream().map(fix -> fix(fix, names)).toList(),
        texts(entry.get("wontHelp")),
        texts(entry.get("examples")),
        texts(entry.get("nearMisses")));
  }

  static Harmless harmless(Yaml entry) {
    entry.allowing("id", "match", "examples", "nearMisses");
    return new Harmless(
        entry.get("id").text(),
        patterns(entry.get("match")),
        texts(entry.get("examples")),
        texts(entry.get("nearMisses")));
  }

  private static FixSpec fix(Yaml fix, Set<String> names) {
    if (!fix.isMapping()) {
      return new FixSpec.Computed(fix.choice(Advice.class));
    }
    fix.allowing("title", "detail", "snippet");
    return new FixSpec.Written(
        template(fix.get("title"), names),
        template(fix.get("detail"), names),
        fix.get("snippet").present() ? template(fix.get("snippet"), names) : null);
  }

  private static Template template(Yaml value, Set<String> names) {
    Template template = new Template(value.text());
    for (String name : template.names()) {
      if (!names.contains(name)) {
        throw value.error("uses {" + name + "}, which no pattern of this rule captures");
      }
    }
    return template;
  }

  private static List<Pattern> patterns(Yaml list) {
    return list.items().stream().map(RuleReader::pattern).toList();
  }

  private static Pattern pattern(Yaml value) {
    try {
      return Pattern.compile(value.text());
    } catch (PatternSyntaxException e) {
      throw value.error(
          "is not an RE2 pattern, which has no look-around or back-references: "
              + e.getDescription()
              + " at "
              + e.getPattern());
    }
  }

  private static List<String> texts(Yaml list) {
    return list.items().stream().map(Yaml::text).toList();
  }
}
