package dev.gluetriage.support;

import com.github.difflib.DiffUtils;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The names that a wrong one may have been meant for. */
public final class NearestNames {
  private static final int MOST = 3;
  private static final double ALIKE = 0.72;

  /** For words that start differently, which {@code active} and {@code inactive} must not reach. */
  private static final double NEARLY_SAME = 0.9;

  private static final Pattern BETWEEN_WORDS =
      Pattern.compile("[^\\p{L}\\p{N}]++|(?<=\\p{Ll})(?=\\p{Lu})");

  private NearestNames() {}

  /** Nearest first, and none that is not much like it. */
  public static List<String> to(String wrong, Stream<String> names) {
    return names
        .distinct()
        .filter(name -> !isAnotherDate(wrong, name))
        .map(name -> Map.entry(name, likeness(wrong, name)))
        .filter(scored -> scored.getValue() > 0)
        .sorted(
            Map.Entry.<String, Double>comparingByValue(Comparator.reverseOrder())
                .thenComparing(Map.Entry.comparingByKey()))
        .limit(MOST)
        .map(Map.Entry::getKey)
        .toList();
  }

  /** As {@code orders_20261207} is of {@code orders_20261208}: other data, and no misspelling. */
  public static boolean isAnotherDate(String wrong, String name) {
    return !name.equalsIgnoreCase(wrong)
        && wrong.matches(".*(?<!\\d)20\\d\\d.*")
        && wrong.replaceAll("\\d", "0").equalsIgnoreCase(name.replaceAll("\\d", "0"));
  }

  /** "The nearest name is a.", with a space before it, or nothing. */
  public static String sentence(List<String> nearest) {
    String key = nearest.size() == 1 ? "finding.nearest.one" : "finding.nearest.many";
    return nearest.isEmpty() ? "" : " " + Words.of(key, "names", String.join(", ", nearest));
  }

  /**
   * Whether they have the same words in any order, but for a slip or a short form. Sharing most of
   * their letters is not enough: {@code max_price} is no way to write {@code min_price}.
   */
  public static boolean isRespelling(String one, String other) {
    String first = onlyIn(one, other);
    String second = onlyIn(other, one);
    if (first.isEmpty() || second.isEmpty()) {
      return first.equals(second);
    }
    double shared = sharedLetters(first, second);
    return first.charAt(0) == second.charAt(0)
        ? (shared >= ALIKE && !differOnlyInDigits(first, second))
            || (first.matches("v\\d++") && second.matches("v\\d++"))
            || isShortFor(first, second)
            || isShortFor(second, first)
        : shared >= NEARLY_SAME;
  }

  /** Zero unless one is the other respelt, or has all of its words and more. */
  private static double likeness(String one, String other) {
    double letters = sharedLetters(lower(one), lower(other));
    if (isRespelling(one, other)) {
      return 1 + (onlyIn(one, other).isEmpty() ? Math.max(letters, 0.95) : letters);
    }
    boolean within =
        Math.min(one.length(), other.length()) > 3
            && (onlyIn(one, other).isEmpty() || onlyIn(other, one).isEmpty());
    return within ? letters : 0;
  }

  /** As {@code address1} and {@code address2} do, which are two things. */
  private static boolean differOnlyInDigits(String one, String other) {
    return one.replaceAll("\\d++", "0").equals(other.replaceAll("\\d++", "0"));
  }

  /** As {@code cust} is for {@code customer}, and {@code amt} for {@code amount}. */
  private static boolean isShortFor(String brief, String word) {
    boolean consonants =
        brief.matches(".[^aeiou]++") && brief.endsWith(word.substring(word.length() - 1));
    return brief.length() >= 3
        && (word.startsWith(brief)
            || (consonants && differing(brief, word) == word.length() - brief.length()));
  }

  private static double sharedLetters(String one, String other) {
    return 1 - (double) differing(one, other) / Math.max(1, one.length() + other.length());
  }

  private static int differing(String one, String other) {
    return DiffUtils.diff(one.chars().boxed().toList(), other.chars().boxed().toList())
        .getDeltas()
        .stream()
        .mapToInt(delta -> delta.getSource().size() + delta.getTarget().size())
        .sum();
  }

  /** The words of the name that the other lacks, run together. */
  private static String onlyIn(String name, String other) {
    List<String> others = words(other);
    return words(name).stream()
        .filter(word -> !others.contains(word))
        .collect(Collectors.joining());
  }

  private static List<String> words(String name) {
    return BETWEEN_WORDS.splitAsStream(name).map(NearestNames::lower).toList();
  }

  private static String lower(String name) {
    return name.toLowerCase(Locale.ROOT);
  }
}
