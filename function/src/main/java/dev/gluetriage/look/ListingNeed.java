package dev.gluetriage.look;

import dev.gluetriage.cause.Culprit;
import dev.gluetriage.cause.Explanation;
import dev.gluetriage.diagnose.Change;
import dev.gluetriage.diagnose.Changes;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.diagnose.ScriptLine;
import dev.gluetriage.rules.Cause;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.script.Flow;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.Step;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Why a failure calls for a listing, and of what.
 *
 * @param absent whether the input was missing or empty, and not too much for the job
 * @param sources paths in S3, and catalog tables as {@code database.table}
 */
public record ListingNeed(boolean absent, List<String> sources) {
  private static final int MAX_SOURCES = 2;
  private static final Pattern IN_S3 = Pattern.compile("s3[an]?://[^\\s;'\"`]*[\\w/*]");

  /** Other rules of these kinds are about something that a listing does not show. */
  private static final Set<String> ABSENT_INPUT =
      Set.of("path-not-found", "sounds-like-a-missing-path", "no-input", "script-found-no-input");

  private static final Set<Cause> OF_INPUT_SIZE =
      Set.of(
          Cause.SMALL_FILES,
          Cause.UNSPLITTABLE_INPUT,
          Cause.UNDERSIZED,
          Cause.SHUFFLE_VOLUME,
          Cause.UNDETERMINED);

  public static Optional<ListingNeed> of(LookContext context) {
    Finding finding = context.finding();
    boolean absent =
        finding.matches().stream()
            .limit(1)
            .anyMatch(match -> ABSENT_INPUT.contains(match.rule().id()));
    if (!absent && !isAboutSize(context)) {
      return Optional.empty();
    }
    Optional<String> named =
        absent
            ? pathInError(finding)
            : Optional.ofNullable(finding.culprit())
                .map(Culprit::source)
                .filter(source -> InputPath.parse(source).isPresent());
    List<String> sources =
        named.isPresent()
            ? named.filter(source -> InputPath.parse(source).isPresent()).stream().toList()
            : readByFailingLine(context);
    // With several inputs, an error that names none does not tell which was missing.
    return sources.isEmpty() || sources.size() > (absent ? 1 : MAX_SOURCES)
        ? Optional.empty()
        : Optional.of(new ListingNeed(absent, sources));
  }

  public List<String> tables() {
    return sources.stream().filter(ListingNeed::isTable).toList();
  }

  public List<InputPath> paths(Map<String, String> tableLocations) {
    return sources.stream()
        .flatMap(source -> InputPath.parse(tableLocations.getOrDefault(source, source)).stream())
        .toList();
  }

  private static Optional<String> pathInError(Finding finding) {
    String error = finding.firstError() == null ? "" : finding.firstError().text();
    return Optional.ofNullable(finding.values().get("path"))
        .or(() -> IN_S3.matcher(error).results().map(MatchResult::group).findFirst());
  }

  private static boolean isTable(String source) {
    return source.matches("[\\w-]++\\.[\\w-]++");
  }

  private static boolean isAboutSize(LookContext context) {
    Explanation why = context.finding().explanation();
    if (why == null) {
      return false;
    }
    boolean unevenRead =
        why.cause() == Cause.SKEW && why.stage() != null && !why.stage().readsShuffle();
    return OF_INPUT_SIZE.contains(why.cause())
        || unevenRead
        || Changes.sinceLastSuccess(context.evidence()).stream()
            .anyMatch(change -> change.type() == Change.Type.MORE_DATA);
  }

  private static List<String> readByFailingLine(LookContext context) {
    List<Step> reads = reads(context);
    List<String> sources =
        reads.stream()
            .map(ListingNeed::source)
            .filter(source -> !source.isEmpty())
            .distinct()
            .toList();
    boolean allKnown = reads.stream().noneMatch(read -> source(read).isEmpty());
    return allKnown || context.finding().explanation() != null ? sources : List.of();
  }

  /** Those that flow into the line at fault, or else into the failing line, or else all. */
  static List<Step> reads(LookContext context) {
    Finding finding = context.finding();
    Integer line =
        Optional.ofNullable(finding.culprit())
            .map(Culprit::line)
            .or(() -> Optional.ofNullable(finding.script()).map(ScriptLine::line))
            .orElse(null);
    List<Step> steps = context.script().flow().map(Flow::steps).orElse(List.of());
    List<Step> upstream =
        steps.stream()
            .filter(step -> line != null && step.site().line() == line)
            .flatMap(step -> step.lineage().stream())
            .filter(ListingNeed::isRead)
            .distinct()
            .toList();
    // A missing path on a line that reads nothing is not one of the script's other inputs.
    return upstream.isEmpty() && finding.kind() != Kind.MISSING_PATH
        ? steps.stream().filter(ListingNeed::isRead).toList()
        : upstream;
  }

  private static boolean isRead(Step step) {
    return step.operation() == Operation.READ || step.method().endsWith("get_object");
  }

  /** Empty if it is not known, or is only part of a table. */
  static String source(Step read) {
    String target =
        read.operation() == Operation.READ
            ? read.target()
            : "s3://" + read.option("Bucket") + "/" + read.option("Key");
    boolean filtered = read.options().keySet().stream().anyMatch(name -> name.endsWith("redicate"));
    boolean table = read.option("format").equals("table") && isTable(target) && !filtered;
    return table || InputPath.parse(target).isPresent() ? target : "";
  }
}
