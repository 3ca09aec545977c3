package dev.gluetriage.support;

import com.github.difflib.DiffUtils;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The names that a wrong one may have been meant for. */
public final class NearestNames {
  private static final int MOST = 3;
  private static final double ALIKE = 0.72;

  private NearestNames() {}

  /** Nearest first, and none that is not much like it. */
  public static List<String> to(String wrong, Stream<String> names) {
    return names
        .distinct()
        .filter(name -> !isAnotherDate(wrong, name))
        .map(name -> Map.entry(name, likeness(lower(wrong), lower(name))))
        .filter(scored -> scored.getValue() >= ALIKE)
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
    return nearest.isEmpty()
        ? ""
        : (nearest.size() == 1 ? " The nearest name is " : " The nearest names are ")
            + String.join(", ", nearest)
            + ".";
  }

  /**
   * The share of their letters that they have in common, or more if one has all the other's words.
   */
  private static double likeness(String one, String other) {
    int differing =
        DiffUtils.diff(one.chars().boxed().toList(), other.chars().boxed().toList())
            .getDeltas()
            .stream()
            .mapToInt(delta -> delta.getSource().size() + delta.getTarget().size())
            .sum();
    double letters = 1 - (double) differing / Math.max(1, one.length() + other.length());
    Set<String> first = words(one);
    Set<String> second = words(other);
    boolean within =
        Math.min(one.length(), other.length()) > 3
            && (first.containsAll(second) || second.containsAll(first));
    return Math.max(letters, first.equals(second) ? 0.95 : within ? ALIKE + letters / 100 : 0);
  }

  private static Set<String> words(String name) {
    return Stream.of(name.split("[\\s_-]++", -1)).collect(Collectors.toSet());
  }

  private static String lower(String name) {
    return name.toLowerCase(Locale.ROOT);
  }
}
