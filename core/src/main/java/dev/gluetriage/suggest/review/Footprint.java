package dev.gluetriage.suggest.review;

import static java.util.stream.Collectors.toSet;

import dev.gluetriage.redact.Redactor;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.SideEffect;
import dev.gluetriage.script.Step;
import dev.gluetriage.script.syntax.Node;
import dev.gluetriage.script.syntax.Node.Form;
import dev.gluetriage.support.Lists;
import dev.gluetriage.support.Mask;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** All that a job's code touches outside its own run. A model's patch must leave that as it is. */
record Footprint(JobFiles files, Code code) {
  /** The key of the reason to withhold the patch that led here from there, if there is one. */
  Optional<String> differenceFrom(Footprint before) {
    return Stream.of(
            Map.entry("invisible", adds(before, one -> one.found("invisible"))),
            Map.entry("package", adds(before, Footprint::packages)),
            Map.entry("target", !before.targets().equals(targets())),
            Map.entry("source", differs(before, StepText::isSource)),
            Map.entry("risky", adds(before, one -> one.found("risky"))),
            Map.entry("condition", !before.conditions().equals(conditions())),
            Map.entry("source", !isFedAsIn(before) || !before.isFedAsIn(this)),
            Map.entry("setting", differs(before, Footprint::isRiskySetting)),
            Map.entry("call", differs(before, Footprint::reachesOut)),
            Map.entry("call", adds(before, one -> one.found("network"))),
            Map.entry("call", unfollowedSql() > before.unfollowedSql()),
            Map.entry("address", adds(before, one -> one.inTexts("address").distinct())),
            Map.entry("secret", adds(before, Footprint::usesOfSecrets)))
        .filter(Map.Entry::getValue)
        .map(Map.Entry::getKey)
        .findFirst();
  }

  private boolean adds(Footprint before, Function<Footprint, Stream<String>> things) {
    List<String> known = new ArrayList<>(things.apply(before).toList());
    return !things.apply(this).allMatch(known::remove);
  }

  /** What one list finds in the bare code, and its twin in any text. */
  private Stream<String> found(String lists) {
    return Stream.concat(inCode(lists + ".code"), inTexts(lists + ".text"));
  }

  private Stream<String> packages() {
    return Stream.concat(
            code.all(Form.IMPORT).map(node -> node.child(0).name()), inCode("jvm.path"))
        .filter(path -> !Patterns.is("harmless.import", path))
        .distinct();
  }

  /** In order, since a delete that is moved after a write removes what was written. */
  private List<String> targets() {
    return steps(Footprint::writes)
        .map(step -> step.sideEffect() + new StepText(step, code).whole() + step.repeats())
        .toList();
  }

  /** Those of each write, and then the writes that the script's own lists and dicts let happen. */
  private List<String> conditions() {
    List<Step> decided = files.reading().flow().orElseThrow().stepsOfRun();
    return Stream.concat(
            steps(step -> writes(step) || Patterns.is("likely.write", step.method()))
                .flatMap(step -> step.site().path().stream())
                .flatMap(call -> new Conditions(call, code).in(call.file().root())),
            decided.stream().filter(Footprint::writes).map(Step::target))
        .toList();
  }

  /** Whether each write takes its rows only from sources that may feed it in the other version. */
  private boolean isFedAsIn(Footprint other) {
    // What the driver has collected may go into any write.
    List<Step> collects = other.steps(step -> Patterns.is("collects", step.method())).toList();
    return other.routes(collects).containsAll(routes(List.of()));
  }

  private Set<List<String>> routes(List<Step> alsoFeeding) {
    return steps(Footprint::writes)
        .flatMap(
            write ->
                Lists.plus(alsoFeeding, write).stream()
                    .flatMap(step -> step.upstream(Operation.READ))
                    .map(read -> List.of(known(read), known(write))))
        .collect(toSet());
  }

  private boolean differs(Footprint before, Predicate<Step> which) {
    return !described(which).equals(before.described(which));
  }

  /** Code that could not be followed may be a source or a target, unless it only calls itself. */
  private static boolean reachesOut(Step step) {
    boolean recursion =
        step.site().callers().stream().anyMatch(caller -> caller.node().is(step.site().node()));
    return step.sideEffect() == SideEffect.UNKNOWN
        ? !recursion && !Patterns.is("harmless.call", step.method())
        : Patterns.is("outside.call", step.method()) || Patterns.is("catalog.sql", step.sql());
  }

  /** Such as {@code spark.sql} in an annotation, or handed to another function. */
  private long unfollowedSql() {
    return inCode("sql.call").count()
        - steps(Step::inSql).map(s -> s.site().node()).distinct().count();
  }

  private static boolean isRiskySetting(Step step) {
    return step.isSetting()
        && !Patterns.is("tuning.setting", step.settingName())
        && !Patterns.is("value.setting", step.settingName());
  }

  private Stream<String> usesOfSecrets() {
    Stream<String> names =
        Stream.of(Form.NAME, Form.ATTRIBUTE, Form.LITERAL).flatMap(code::all).map(Node::name);
    Stream<String> given = steps(step -> Mask.isIn(known(step))).map(Step::method);
    return Stream.concat(names.filter(Redactor::namesASecret), given);
  }

  private static boolean writes(Step step) {
    return step.sideEffect() != SideEffect.NONE && step.sideEffect() != SideEffect.UNKNOWN;
  }

  private Set<String> described(Predicate<Step> which) {
    return steps(which).map(step -> new StepText(step, code).whole()).collect(toSet());
  }

  private String known(Step step) {
    return new StepText(step, code).known();
  }

  /** In those that are written out, and those that are put together as the job runs. */
  private Stream<String> inTexts(String list) {
    Stream<String> made = steps(any -> true).flatMap(step -> Stream.of(step.sql(), known(step)));
    return Stream.concat(files.written(), made.distinct()).flatMap(t -> Patterns.foundIn(list, t));
  }

  private Stream<Step> steps(Predicate<Step> which) {
    return code.flow().steps().stream().filter(which);
  }

  private Stream<String> inCode(String list) {
    return code.flow().files().flatMap(file -> Patterns.foundIn(list, Code.bareText(file)));
  }
}
