package dev.gluetriage.cause;

import dev.gluetriage.rules.Confidence;
import dev.gluetriage.rules.Rule;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.Step;
import dev.gluetriage.support.Captures;
import dev.gluetriage.support.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The line at fault for a failure that is not one of memory, disk or time. */
public final class DataCulprits {
  private static final Pattern CALLED_FROM =
      Pattern.compile("was called from\\s++\\S{1,300}:\\d{1,9}");

  private static final Operation[] RESHAPING = {
    Operation.GROUP, Operation.DISTINCT, Operation.UNION, Operation.EXPLODE, Operation.UNKNOWN
  };

  private DataCulprits() {}

  /** Takes the rule that matched, and the details that its texts name. */
  public static Optional<CulpritStep> find(
      Rule rule, Map<String, String> details, CulpritSearch search) {
    return switch (rule.leads().blames()) {
      case NOTHING -> Optional.empty();
      case READ -> read(search, details.getOrDefault("file", details.getOrDefault("path", "")));
      case CAST -> cast(search, details);
      case JOIN -> multiplyingJoin(search);
      case PASSWORD -> password(search);
      case GROWTH -> LargePlan.culprit(search);
      case UDF -> udf(search);
    };
  }

  private static Optional<CulpritStep> udf(CulpritSearch search) {
    String error = search.error();
    return Stream.of("PythonException", "Python worker", "FAILED_EXECUTE_UDF")
            .anyMatch(error::contains)
        ? search.theOne(search.upstream(Operation.UDF).map(search::insideFunction))
        : Optional.empty();
  }

  private static Optional<CulpritStep> read(CulpritSearch search, String file) {
    List<Step> reads = search.upstream(Operation.READ).toList();
    List<Step> named = reads.stream().filter(read -> Sources.mayBe(read.target(), file)).toList();
    // A path that no read names may be one that the script opens in another way.
    Predicate<Step> mayFit =
        read ->
            file.isEmpty() || Sources.key(read.target()).isEmpty() || !read.target().contains("/");
    return named.isEmpty()
        ? search.among(reads.stream().filter(mayFit))
        : search.theOne(named.stream());
  }

  /** Spark 4 names the line of a cast, and quotes its SQL. */
  private static Optional<CulpritStep> cast(CulpritSearch search, Map<String, String> details) {
    String error = search.error();
    List<Step> casts = search.upstream(Operation.CAST).toList();
    String site = Captures.first(CALLED_FROM, error).orElse(details.getOrDefault("site", ""));
    List<Step> named =
        casts.stream().filter(cast -> site.endsWith(":" + cast.site().line())).toList();
    if (!named.isEmpty()) {
      return search.theOne(named.stream());
    }
    boolean ofTime =
        error.matches(
            "(?s).*(?:PARSE_TIME|DateTimeParse|Unparseable date|to \"(?:DATE|TIMESTAMP)).*");
    return search.among(
        casts.stream().filter(cast -> !cast.method().matches("to_date|to_timestamp") || ofTime));
  }

  /** Rows that were unique are doubled by a join with a side that has a key twice. */
  private static Optional<CulpritStep> multiplyingJoin(CulpritSearch search) {
    if (search.upstream(RESHAPING).findAny().isPresent()) {
      return Optional.empty();
    }
    Stream<Step> joins =
        search
            .upstream(Operation.JOIN)
            .filter(join -> join.joinType() == null || !join.joinType().onlyFilters());
    return search.among(joins).map(culprit -> culprit.finding(Words.of("culprit.repeats-rows")));
  }

  /** Where the password that the failing call sent is written. */
  private static Optional<CulpritStep> password(CulpritSearch search) {
    return search.failing().stream()
        .flatMap(step -> step.lineage().stream())
        .flatMap(step -> step.whereWritten("password").stream())
        .findFirst()
        .map(step -> CulpritStep.at(step, Confidence.LIKELY))
        .map(culprit -> culprit.finding(Words.of("culprit.password", "line", culprit.where())));
  }
}
