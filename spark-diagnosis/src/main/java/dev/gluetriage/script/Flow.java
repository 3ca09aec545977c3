package dev.gluetriage.script;

import dev.gluetriage.script.syntax.Node;
import dev.gluetriage.script.syntax.SourceFile;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a script does, in the order in which it would do it. Every branch is taken that the script's
 * own constants do not rule out. What could not be followed is a step too, whose side effect is
 * unknown.
 */
public final class Flow {
  /**
   * What one statement assigns.
   *
   * @param times how often it can run, or {@link Integer#MAX_VALUE} if that is not known
   */
  public record Assignment(FrameType type, int times) {
    Assignment and(Assignment again) {
      return new Assignment(
          type == again.type ? type : FrameType.UNKNOWN,
          (int) Math.min(Integer.MAX_VALUE, (long) times + again.times));
    }
  }

  /** What decides a condition, beside None, True, False and plain words. */
  enum Trust {
    NOTHING,
    CONFIGURATION,
    ARGUMENTS
  }

  private final SourceFile script;
  private final Steps found;
  private final List<Step> steps;
  private final boolean complete;
  private final List<String> unreadModules;
  private final Function<Trust, Flow> again;

  Flow(
      SourceFile script,
      Steps found,
      boolean complete,
      List<String> unreadModules,
      Function<Trust, Flow> again) {
    this.again = again;
    this.script = script;
    this.found = found;
    this.steps = List.copyOf(found.all);
    this.complete = complete;
    this.unreadModules = unreadModules;
  }

  /**
   * Empty if the script does not parse.
   *
   * @param modules the texts of the job's own modules, by path
   * @param arguments the run's, with their hyphens
   */
  public static Optional<Flow> of(
      String script, Map<String, String> modules, Map<String, String> arguments) {
    return SourceFile.parse("", script)
        .map(file -> of(file, modules, arguments, Trust.CONFIGURATION));
  }

  private static Flow of(
      SourceFile file, Map<String, String> modules, Map<String, String> given, Trust trust) {
    return new Interpreter(modules, given, trust)
        .follow(file, other -> of(file, modules, given, other));
  }

  /** Also with the branches that the script's own lists and dicts seem to rule out. */
  public Flow withEveryBranch() {
    return found.trustsConfiguration ? again.apply(Trust.NOTHING) : this;
  }

  /** Follows the script again, without the branches that the run's own arguments rule out. */
  public Flow decidedByArguments() {
    return again.apply(Trust.ARGUMENTS);
  }

  public SourceFile script() {
    return script;
  }

  /**
   * Those of the run, and then those of the script's functions that the run was not seen to call.
   */
  public List<Step> steps() {
    return steps;
  }

  public List<Step> stepsOfRun() {
    return steps.subList(0, Math.min(steps.size(), found.ofRun));
  }

  /** False if the script was too long or too deep to follow to its end. */
  public boolean complete() {
    return complete;
  }

  /** The paths of the job's modules that the script imports, and that do not parse. */
  List<String> unreadModules() {
    return unreadModules;
  }

  public Stream<Step> all(Operation operation) {
    return steps.stream().filter(step -> step.operation() == operation);
  }

  /** False only if no step is such, and no frame goes through code that could not be read. */
  boolean mayHave(Predicate<Step> test) {
    return !complete || steps.stream().anyMatch(test.or(Step::hidesFrames));
  }

  /** Whether it calls a library's function or method of such a name, in code or in SQL. */
  public boolean calls(Pattern name) {
    return found.called.stream().anyMatch(name.asMatchPredicate());
  }

  /** The script, the modules of its own that it imports, and the SQL files that it reads. */
  public Stream<SourceFile> files() {
    return Stream.concat(Stream.of(script), found.files.stream());
  }

  /** Whether a string in one of those files holds this. */
  public boolean hasStringWith(Pattern words) {
    return files().flatMap(SourceFile::literals).anyMatch(words.asPredicate());
  }

  /** The step, and those that its call makes at the other times that it runs. */
  public List<Step> usesOf(Step step) {
    return all(step.operation())
        .filter(other -> other.site().node().is(step.site().node()))
        .toList();
  }

  /** The steps that set any of Spark's or Hadoop's settings, in code or in SQL. */
  public Stream<Step> settings() {
    return steps.stream().filter(Step::isSetting);
  }

  /** The steps that set this one. */
  public Stream<Step> setting(String key) {
    return settings()
        .filter(step -> step.settingName().equals(key) && !step.method().endsWith("unset"));
  }

  /** What the calls give for an option or a setting of such a name. Empty where it is not known. */
  public Stream<String> valuesOf(Pattern name) {
    return steps.stream()
        .flatMap(
            step ->
                step.options().keySet().stream()
                    .filter(key -> name.matcher(key.equals("1") ? step.option("0") : key).find())
                    .map(step::option));
  }

  /** The filters whose condition names this column. */
  public Stream<Step> filtersOn(String column) {
    return all(Operation.NARROW)
        .filter(step -> step.isFilter() && step.keys().stream().anyMatch(column::equalsIgnoreCase));
  }

  /** Those that store rows, with Spark or without. A DROP or an ALTER is often allowed to fail. */
  public Stream<Step> writesOfRows() {
    return steps.stream().filter(Step::writesRows);
  }

  /** The place itself, and its table or its path if the script names both. */
  public Stream<Location> namesOf(Location place) {
    return Stream.concat(
        Stream.of(place),
        found.samePlaces.stream()
            .filter(names -> names.stream().anyMatch(place::surelyOverlaps))
            .flatMap(List::stream));
  }

  /** The steps that take this one's rows. */
  public Stream<Step> usersOf(Step frame) {
    return steps.stream().filter(step -> step.inputs().contains(frame));
  }

  /** Empty if the statement assigns no frame. */
  public Optional<Assignment> frameAssignedBy(Node statement) {
    return Optional.ofNullable(found.assignments.get(statement));
  }

  /** Whether the script may go on after this handler, or end as a success. */
  boolean carriesOn(Node handler) {
    return found.carryOn.contains(handler);
  }

  /** Whether this clause of a try statement can keep an error in. */
  public boolean keepsErrorsIn(Node clause) {
    return clause.name().equals("except") ? carriesOn(clause) : found.dropErrors.contains(clause);
  }

  /** The calls that may take an error out of a future. Futures are not told apart. */
  List<Site> futureReads() {
    return found.futureReads;
  }

  Progress.@Nullable Visits visitsOf(int line) {
    return found.visits.get(line);
  }
}
