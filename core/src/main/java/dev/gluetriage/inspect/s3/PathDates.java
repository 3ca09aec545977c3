package dev.gluetriage.inspect.s3;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The times that folders, files and tables are named after. */
final class PathDates {
  private static final Pattern DATE =
      Pattern.compile(
          "(?<!\\d)([129]\\d{3})(?:(\\d\\d)(\\d\\d)|(?:[-_.]|/(?:[A-Za-z_]++=)?)(\\d\\d?)(?:[-_.]|/(?:[A-Za-z_]++=)?)(\\d\\d?)(?!\\d))");

  /** A year and a month, or a year that cannot be an id. */
  private static final Pattern STARTS_A_TIME =
      Pattern.compile(
          "(?i).*(?<!\\d)(?:19|20)\\d\\d[-_.]?(?:0[1-9]|1[0-2]|[wq]\\d).*|(?:(?:\\w*(?:year|yr|yyyy)|y)=)?(?:19|20)\\d\\d");

  private static final Pattern PART_OF_A_TIME =
      Pattern.compile(
          "(?i)(?:(?:\\w*(?:month|week|day|hour|minute)|mo?n?|mm|dd?|hh?|hr|min)=)?\\d\\d?");

  private PathDates() {}

  /** The last whole date, also one that spans folders, as {@code 2026/12/08} does. */
  static Optional<LocalDate> in(String key) {
    return DATE.matcher(key).results().reduce((earlier, later) -> later).flatMap(PathDates::date);
  }

  private static Optional<LocalDate> date(MatchResult found) {
    IntUnaryOperator part = group -> Integer.parseInt(found.group(group));
    int month = found.group(2) == null ? 4 : 2;
    try {
      return Optional.of(
          LocalDate.of(part.applyAsInt(1), part.applyAsInt(month), part.applyAsInt(month + 1)));
    } catch (DateTimeException notADate) {
      return Optional.empty();
    }
  }

  static boolean startsATime(String name) {
    return STARTS_A_TIME.matcher(name).matches();
  }

  /**
   * The folders above a name that belong to its time, as {@code 2026/12/} does to {@code 08}. Empty
   * if the name is no time, as {@code store=1042} is not.
   */
  static Optional<String> foldersOfTime(InputPath path) {
    if (startsATime(path.name())) {
      return Optional.of("");
    }
    return PART_OF_A_TIME.matcher(path.name()).matches()
        ? foldersOfTime(path.parent()).map(above -> above + path.parent().name() + "/")
        : Optional.empty();
  }
}
