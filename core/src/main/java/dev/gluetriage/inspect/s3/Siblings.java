package dev.gluetriage.inspect.s3;

import dev.gluetriage.evidence.Listing;
import dev.gluetriage.support.Captures;
import dev.gluetriage.support.NearestNames;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The first name of a path that is absent, or else its last, among the names beside it.
 *
 * @param at the path as far as that name
 * @param names the children of its parent; those of folders end in a slash
 */
public record Siblings(InputPath at, List<String> names) {
  private static final Pattern NUMBER = Pattern.compile("\\d++");
  private static final Pattern PIECE = Pattern.compile("\\d++|\\*++|.");

  /** Empty if too little was listed to tell. */
  public static Optional<Siblings> of(InputPath path, Listing listing) {
    for (InputPath at = path; !at.key().isEmpty(); at = at.parent()) {
      String folder = at.parent().folder();
      if (!listing.hasChildrenFrom(folder, at.name()) || at.name().matches(".*[\\[{].*")) {
        return Optional.empty();
      }
      List<String> names = listing.children(folder);
      if (!names.isEmpty() || folder.isEmpty()) {
        return Optional.of(new Siblings(at, names));
      }
    }
    return Optional.empty();
  }

  /** Those that the name stands for. */
  public List<String> matching() {
    return names.stream().filter(like(false)).toList();
  }

  /** Those that differ from the name only in their numbers, in the order of those. */
  List<String> series() {
    return names.stream().filter(like(true)).sorted(Siblings::byNumbers).toList();
  }

  /** The last of the series, if its names tell. */
  public Optional<String> newest() {
    return series().stream().filter(unused -> sortsByTime()).reduce((earlier, later) -> later);
  }

  /**
   * One that has the same numbers, and the same or nearly the same letters. Another feed that
   * delivers on the same dates is not meant.
   */
  Optional<String> nearest() {
    String wanted = at.name();
    Set<String> dates = series().stream().map(Siblings::numbers).collect(Collectors.toSet());
    Set<String> feeds =
        names.stream()
            .filter(name -> dates.contains(numbers(name)))
            .map(Siblings::letters)
            .collect(Collectors.toSet());
    return names.stream()
        .filter(name -> numbers(name).equals(numbers(wanted)) && isAlike(bare(name), wanted))
        .filter(name -> letters(name).equals(letters(wanted)) || !feeds.contains(letters(name)))
        .findFirst()
        .map(Siblings::bare);
  }

  /** Another value of a partition column is other data, however alike it is spelt. */
  private static boolean isAlike(String name, String wanted) {
    boolean sameValue = letters(value(name)).equals(letters(value(wanted)));
    boolean spelt =
        letters(name).equals(letters(wanted))
            || name.startsWith(wanted + ".")
            || NearestNames.isRespelling(
                wanted.replaceAll("\\d", " "), name.replaceAll("\\d", " "));
    return (name + wanted).contains("=")
        ? sameValue && (spelt || numbers(wanted).length() >= 6)
        : spelt;
  }

  /** Whether the name is {@code column=value}, and others beside it have that column. */
  boolean sharesItsColumn() {
    String column = at.name().substring(0, at.name().indexOf('=') + 1);
    return !column.isEmpty() && names.stream().anyMatch(name -> name.startsWith(column));
  }

  static String bare(String child) {
    return child.replaceFirst("/$", "");
  }

  private static String value(String name) {
    return name.substring(name.indexOf('=') + 1);
  }

  static int byNumbers(String one, String other) {
    return padded(one).compareTo(padded(other));
  }

  /** Whether sorting by numbers is sorting by time, as it is not for 31-12-2026. */
  boolean sortsByTime() {
    return !at.name().matches("\\D*+(?:\\d\\d?\\D\\d\\d?\\D\\d{4}|(?!19|20)\\d{8})(?:\\D.*)?");
  }

  private static String padded(String name) {
    return NUMBER
        .matcher(name)
        .replaceAll(found -> "0".repeat(Math.max(0, 20 - found.group().length())) + found.group());
  }

  private static String numbers(String name) {
    return Captures.all(NUMBER, name)
        .map(number -> (number.length() == 1 ? "0" : "") + number)
        .collect(Collectors.joining());
  }

  private static String letters(String name) {
    return name.replaceAll("\\P{L}", "").toLowerCase(Locale.ROOT);
  }

  /** RE2, since a name with many wildcards could keep Java's own matcher busy for hours. */
  private Predicate<String> like(boolean anyNumbers) {
    String pattern =
        Captures.all(PIECE, at.name())
            .map(piece -> asPattern(piece, anyNumbers))
            .collect(Collectors.joining("", "", "/?"));
    return com.google.re2j.Pattern.compile(pattern)::matches;
  }

  private static String asPattern(String piece, boolean anyNumbers) {
    return switch (piece.charAt(0)) {
      case '*' -> "[^/]*";
      case '?' -> "[^/]";
      default -> anyNumbers && NUMBER.matcher(piece).matches() ? "\\d+" : Pattern.quote(piece);
    };
  }
}
