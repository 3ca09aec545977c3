package dev.gluetriage.inspect.s3;

import dev.gluetriage.cause.Culprit;
import dev.gluetriage.cause.Explanation;
import dev.gluetriage.changes.Change;
import dev.gluetriage.changes.Changes;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.evidence.Listing;
import dev.gluetriage.evidence.Listings;
import dev.gluetriage.inspect.InspectionContext;
import dev.gluetriage.inspect.Observation;
import dev.gluetriage.rules.Cause;
import dev.gluetriage.rules.Inspects;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.Step;
import dev.gluetriage.support.Captures;
import dev.gluetriage.support.PathInText;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Why a failure calls for a listing, and of what.
 *
 * @param absent whether the input was missing or empty, and not too much for the job
 */
public record InputInspection(
    InspectionContext context, boolean absent, List<InputSource> sources) {
  private static final int MAX_SOURCES = 2;
  private static final Pattern IN_S3 = Pattern.compile("s3[an]?://[^\\s;'\"`]*[\\w/*]");

  /** As s3fs words it for pandas, with no scheme. */
  private static final Pattern OF_S3FS =
      Pattern.compile("(?m)FileNotFoundError: ([a-z0-9.-]{3,63}+)(/.++)$");

  private static final Set<Cause> OF_INPUT_SIZE =
      Set.of(
          Cause.SMALL_FILES,
          Cause.UNSPLITTABLE_INPUT,
          Cause.SKEW,
          Cause.UNDERSIZED,
          Cause.SHUFFLE_VOLUME,
          Cause.UNDETERMINED);

  public static Optional<InputInspection> of(InspectionContext context) {
    Finding finding = context.finding();
    boolean absent = context.inspects() == Inspects.INPUT;
    if (!absent && !isAboutSize(context)) {
      return Optional.empty();
    }
    Optional<String> named =
        absent
            ? pathInError(context)
            : Optional.ofNullable(finding.culprit())
                .map(Culprit::source)
                .filter(source -> InputPath.parse(source).isPresent());
    List<InputSource> sources =
        named.isPresent()
            ? named.flatMap(InputSource::ofPath).stream().toList()
            : readByFailingLine(context);
    // With several inputs, an error that names none does not tell which was missing.
    return sources.isEmpty() || sources.size() > (absent ? 1 : MAX_SOURCES)
        ? Optional.empty()
        : Optional.of(new InputInspection(context, absent, sources));
  }

  public List<String> tables() {
    return sources.stream().filter(InputSource::isTable).map(InputSource::name).distinct().toList();
  }

  public List<InputPath> paths(Map<String, String> tableLocations) {
    return sources.stream().flatMap(source -> source.path(tableLocations).stream()).toList();
  }

  /** Of several inputs, one that is at fault comes first. */
  public Optional<Observation> observe(Listings seen) {
    return sources.stream()
        .flatMap(source -> observe(source, seen).stream())
        .min(Comparator.comparing(Observation::verdict));
  }

  private Optional<Observation> observe(InputSource source, Listings seen) {
    InputPath path = source.path(seen.tableLocations()).orElse(null);
    if (path == null) {
      return Optional.empty();
    }
    Listing listing = seen.buckets().getOrDefault(path.bucket(), new Listing());
    return absent
        ? MissingInput.observe(source, path, listing, context)
        : InputSize.observe(path, listing, context);
  }

  private static Optional<String> pathInError(InspectionContext context) {
    Finding finding = context.finding();
    String error = finding.firstError() == null ? "" : finding.firstError().text();
    return OF_S3FS
        .matcher(error)
        .results()
        .filter(found -> context.mentions("s3://" + found.group(1)))
        .map(found -> "s3://" + found.group(1) + found.group(2))
        .findFirst()
        .or(() -> Optional.ofNullable(finding.values().get("path")))
        .or(() -> Captures.first(IN_S3, error).map(start -> PathInText.whole(start, error)));
  }

  /** Skew after a shuffle comes from the rows' keys, which a listing seldom explains. */
  public static boolean isHotKey(InspectionContext context) {
    Explanation why = context.finding().explanation();
    return why != null
        && why.cause() == Cause.SKEW
        && (why.stage() == null || why.stage().readsShuffle());
  }

  private static boolean isAboutSize(InspectionContext context) {
    Explanation why = context.finding().explanation();
    return why != null
        && (OF_INPUT_SIZE.contains(why.cause())
            || Changes.sinceLastSuccess(context.evidence(), null).stream()
                .anyMatch(change -> change.type() == Change.Type.MORE_DATA));
  }

  private static List<InputSource> readByFailingLine(InspectionContext context) {
    List<Optional<InputSource>> sources =
        reads(context).stream().map(InputSource::of).distinct().toList();
    return sources.stream().allMatch(Optional::isPresent) || context.finding().explanation() != null
        ? sources.stream().flatMap(Optional::stream).toList()
        : List.of();
  }

  /** Those that flow into the line at fault, or else into the failing line, or else all. */
  static List<Step> reads(InspectionContext context) {
    Finding finding = context.finding();
    Integer blamed = finding.culprit() == null ? null : finding.culprit().line();
    Integer line =
        blamed == null && finding.script() != null
            ? Integer.valueOf(finding.script().line())
            : blamed;
    List<Step> steps = context.steps();
    List<Step> upstream =
        steps.stream()
            .filter(step -> line != null && step.site().line() == line)
            .flatMap(step -> step.lineage().stream())
            .filter(InputInspection::isRead)
            .distinct()
            .toList();
    // A missing path on a line that reads nothing is not one of the script's other inputs.
    return upstream.isEmpty() && finding.kind() != Kind.MISSING_PATH
        ? steps.stream().filter(InputInspection::isRead).toList()
        : upstream;
  }

  private static boolean isRead(Step step) {
    return step.operation() == Operation.READ || step.method().endsWith("get_object");
  }
}
