package dev.gluetriage.cli.command;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.cli.option.SettingsOption;
import dev.gluetriage.cli.option.Subcommand;
import dev.gluetriage.cli.terminal.TextTemplate;
import dev.gluetriage.rules.FactCondition;
import dev.gluetriage.rules.FixTemplate;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.rules.OwnRules;
import dev.gluetriage.rules.Rule;
import dev.gluetriage.support.Json;
import dev.gluetriage.support.Words;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code glue-triage rules}. */
@Command(name = "rules")
public final class RulesCommand extends Subcommand {
  enum Output {
    TEXT,
    JSON,
    MARKDOWN
  }

  record Row(boolean startsKind, Map<?, ?> rule, String says, String fix) {}

  @Option(names = "--format", paramLabel = "FORMAT")
  private Output output = Output.TEXT;

  @Mixin private SettingsOption settingsOption = new SettingsOption();

  @Override
  public Integer call() {
    OwnRules own = settingsOption.read(console()).rules();
    List<Rule> rules =
        own.catalogue().rules().stream().sorted(Comparator.comparing(Rule::kind)).toList();
    switch (output) {
      case TEXT -> text(rules, own);
      case JSON -> rules.forEach(rule -> console().out().println(json(rule)));
      case MARKDOWN -> markdown(rules);
    }
    return ANSWERED;
  }

  private static ObjectNode json(Rule rule) {
    return Json.MAPPER
        .createObjectNode()
        .put("id", rule.id())
        .put("kind", rule.kind().id())
        .put("rank", Words.id(rule.rank()))
        .put("confidence", Words.id(rule.verdict().confidence()))
        .put("rerun", Words.id(rule.verdict().rerun()))
        .put("summary", summary(rule))
        .putPOJO("facts", rule.criteria().facts().stream().map(FactCondition::asWritten).toList())
        .putPOJO("match", rule.criteria().match().stream().map(String::valueOf).toList())
        .putPOJO("examples", rule.examples().wins());
  }

  private void text(List<Rule> rules, OwnRules own) {
    PrintWriter out = console().out();
    for (Rule rule : rules) {
      String id = rule.id() + (own.rules().contains(rule) ? " (yours)" : "");
      out.printf("%-22s %-28s %s%n", rule.kind().id(), id, summary(rule));
    }
    new TreeSet<>(own.silenced()).forEach(id -> out.printf("%-22s %s%n", "silenced", id));
  }

  private void markdown(List<Rule> rules) {
    List<Row> rows = new ArrayList<>();
    Set<Kind> started = new HashSet<>();
    for (Rule rule : rules) {
      Stream<String> fixes = rule.texts().fixes().stream().map(RulesCommand::title);
      String fix = fixes.filter(title -> !title.isEmpty()).findFirst().orElse("");
      Map<?, ?> fields = Json.MAPPER.convertValue(json(rule), Map.class);
      String says = summary(rule).replace("|", "\\|");
      rows.add(new Row(started.add(rule.kind()), fields, says, fix.replace("|", "\\|")));
    }
    console().out().println(TextTemplate.fill("catalogue", console(), Map.of("rows", rows)));
  }

  private static String title(FixTemplate fix) {
    return fix instanceof FixTemplate.Written written
        ? written.title().fill(Map.of())
        : "`" + Words.id(((FixTemplate.Computed) fix).advice()) + "`";
  }

  private static String summary(Rule rule) {
    return rule.texts().summary().fill(Map.of());
  }
}
