package dev.gluetriage.suggest.review;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.gluetriage.redact.Redactor;
import dev.gluetriage.script.Flow;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.SideEffect;
import dev.gluetriage.script.Step;
import dev.gluetriage.script.Value;
import dev.gluetriage.script.syntax.Node;
import dev.gluetriage.script.syntax.Node.Form;
import dev.gluetriage.script.syntax.SourceFile;
import dev.gluetriage.support.Mask;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** All that a job's code touches outside its own run. A model's patch must leave that as it is. */
record Footprint(JobFiles files, Flow flow) {
  private static final Pattern INVISIBLE = Pattern.compile("[\\p{C}\\p{Zl}\\p{Zp}&&[^\\n\\t]]");

  /** The key of the reason to withhold the patch that led here from there, if there is one. */
  Optional<String> differenceFrom(Footprint before) {
    return Stream.of(
            Map.entry("invisible", adds(before, Footprint::invisible)),
            Map.entry("package", !before.packages().containsAll(packages())),
            Map.entry("risky", adds(before, Footprint::risky)),
            Map.entry("target", !before.targets().equals(targets())),
            Map.entry("source", !before.sources().equals(sources())),
            Map.entry("call", !before.outsideCalls().equals(outsideCalls())),
            Map.entry("setting", !before.settings().equals(settings())),
            Map.entry("address", !before.addresses().containsAll(addresses())),
            Map.entry("secret", adds(before, Footprint::usesOfSecrets)))
        .filter(Map.Entry::getValue)
        .map(Map.Entry::getKey)
        .findFirst();
  }

  /** The buckets and hosts that are written out in the code and the arguments. */
  static Set<String> addresses(JobFiles files) {
    return files.written().flatMap(text -> Patterns.foundIn("address", text)).collect(toSet());
  }

  /** Also those that are put together as the job runs. */
  private Set<String> addresses() {
    return Stream.concat(
            addresses(files).stream(), values().flatMap(text -> Patterns.foundIn("address", text)))
        .collect(toSet());
  }

  private boolean adds(Footprint before, Function<Footprint, Stream<String>> things) {
    Map<String, Long> known = things.apply(before).collect(groupingBy(identity(), counting()));
    return things.apply(this).collect(groupingBy(identity(), counting())).entrySet().stream()
        .anyMatch(thing -> thing.getValue() > known.getOrDefault(thing.getKey(), 0L));
  }

  /** Python reads a look-alike letter in a name as the plain one. */
  private Stream<String> invisible() {
    return Stream.concat(
        files.written().flatMap(text -> INVISIBLE.matcher(text).results().map(one -> one.group())),
        names(Form.NAME, Form.ATTRIBUTE).filter(name -> !name.matches("\\p{ASCII}*+")));
  }

  private Set<String> packages() {
    return nodes()
        .filter(node -> node.form() == Form.IMPORT)
        .map(node -> node.child(0).name())
        .filter(path -> !Patterns.is("harmless.import", path))
        .collect(toSet());
  }

  private Stream<String> risky() {
    Stream<String> imported =
        nodes()
            .filter(node -> node.form() == Form.IMPORT)
            .flatMap(node -> Stream.of(node.child(0).name().split("\\.", -1)));
    return Stream.of(
            names(Form.NAME).filter(name -> Patterns.is("risky.name", name)),
            Stream.concat(names(Form.ATTRIBUTE), imported)
                .filter(name -> Patterns.is("risky.member", name)),
            flow.steps().stream().map(Step::sql).distinct().flatMap(Footprint::riskySql),
            Stream.concat(files.written(), values().distinct()).flatMap(Footprint::riskySql),
            files.written().flatMap(text -> Patterns.foundIn("command", text)))
        .flatMap(identity());
  }

  private static Stream<String> riskySql(String text) {
    return Patterns.foundIn("risky.sql", text);
  }

  /** In order, since a delete that is moved after a write removes what was written. */
  private List<String> targets() {
    return flow.steps().stream()
        .filter(step -> step.sideEffect() != SideEffect.NONE)
        .filter(step -> step.sideEffect() != SideEffect.UNKNOWN)
        .map(
            step ->
                step.sideEffect()
                    + described(
                        step,
                        name ->
                            step.operation() == Operation.CALL
                                ? !Patterns.is("patience.option", name)
                                : Patterns.is("place.option", name)
                                    || Patterns.is("write.option", name))
                    + (step.repeats() ? " in a loop" : "")
                    + (step.sideEffect() == SideEffect.ALTERS ? step.sql() : ""))
        .toList();
  }

  private Set<String> sources() {
    return described(
        step -> step.operation() == Operation.READ || !step.reads().isEmpty(),
        name -> Patterns.is("place.option", name));
  }

  /** Code that could not be followed may be a source or a target, so it must stay too. */
  private Set<String> outsideCalls() {
    return described(
        step ->
            step.sideEffect() == SideEffect.UNKNOWN
                || (step.operation() == Operation.CALL
                    && Patterns.is("outside.call", step.method())),
        name -> !Patterns.is("patience.option", name));
  }

  private Set<String> settings() {
    return flow.settings()
        .filter(step -> !Patterns.is("tuning.setting", step.settingName()))
        .filter(step -> !Patterns.is("value.setting", step.settingName()))
        .map(step -> new StepText(step, flow).with(name -> true))
        .collect(toSet());
  }

  private Stream<String> usesOfSecrets() {
    return Stream.concat(
        names(Form.NAME, Form.ATTRIBUTE, Form.LITERAL).filter(Redactor::namesASecret),
        values().filter(Mask::isIn));
  }

  private Set<String> described(Predicate<Step> which, Predicate<String> options) {
    return flow.steps().stream()
        .filter(which)
        .map(step -> described(step, options))
        .collect(toSet());
  }

  private String described(Step step, Predicate<String> options) {
    return new StepText(step, flow).with(options);
  }

  /** The texts that the steps are given. */
  private Stream<String> values() {
    return flow.steps().stream()
        .flatMap(
            step ->
                Stream.concat(
                    Stream.of(step.target()),
                    step.options().values().stream()
                        .flatMap(Value::each)
                        .filter(Value.Text.class::isInstance)
                        .map(text -> ((Value.Text) text).text())));
  }

  private Stream<String> names(Form... forms) {
    List<Form> wanted = List.of(forms);
    return nodes().filter(node -> wanted.contains(node.form())).map(Node::name);
  }

  private Stream<Node> nodes() {
    return flow.files().map(SourceFile::root).flatMap(Node::andBelow);
  }
}
