package dev.gluetriage.script;

import dev.gluetriage.script.Value.Text;
import dev.gluetriage.support.Mask;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A path or a table that a script reads or writes.
 *
 * @param name with {@link Text#HOLE} for each part that is not known
 * @param changing whether a rerun may have another name or partition, as from the time
 */
public record Location(String name, boolean isTable, boolean changing) {
  private static final Pattern NOT_KNOWN = Pattern.compile("[*?{\\[" + Text.HOLE + "]");

  static Location path(Text text) {
    return new Location(
        text.text()
            .replaceAll(Mask.ANY.pattern(), Text.HOLE)
            .replaceFirst("^s3[an]?://", "s3://")
            .replaceAll("(?<!:)//++", "/")
            .replaceFirst("/$", ""),
        false,
        text.changing());
  }

  /** SQL can also name a path as a table, as in {@code delta.`s3://lake/orders`}. */
  static Location table(Text text) {
    String name =
        text.text()
            .replace("`", "")
            .replaceAll(Mask.ANY.pattern(), Text.HOLE)
            .replaceAll("\\$\\{[^}]*+}", Text.HOLE);
    return name.contains("/")
        ? path(new Text(name.replaceFirst("^\\w++\\.", ""), List.of(), text.changing()))
        : new Location(name.toLowerCase(Locale.ROOT), true, text.changing());
  }

  /** One for each text that the value may be or may list. */
  static Stream<Text> namesIn(Value value) {
    return value.each().map(Text::of);
  }

  /** As {@link Step#shownTarget}. */
  public Optional<String> shown() {
    return Step.shown(name);
  }

  Location changingIf(boolean inEachRun) {
    return new Location(name, isTable, changing || inEachRun);
  }

  /** Whether they are known to be the same place, or one inside the other. */
  public boolean surelyOverlaps(Location other) {
    boolean known = !(name + other.name).contains(Text.HOLE);
    return known && (isTable == other.isTable) && mayOverlap(other);
  }

  /**
   * False if their names show them to be apart. A script does not say where a table's files are, so
   * a table is taken to be apart from a path that does not name it.
   */
  public boolean mayOverlap(Location other) {
    if (isTable && other.isTable) {
      List<String> one = List.of(name.split("\\.", -1));
      List<String> two = List.of(other.name.split("\\.", -1));
      // The database and the table decide, since one table can be reached through several catalogs.
      for (int i = 1; i <= Math.min(2, Math.min(one.size(), two.size())); i++) {
        if (!mayBeEqual(one.get(one.size() - i), two.get(two.size() - i))) {
          return false;
        }
      }
      return true;
    }
    if (isTable || other.isTable) {
      String table = (isTable ? name : other.name).replaceFirst(".*\\.", "");
      String path = (isTable ? other.name : name).toLowerCase(Locale.ROOT).replace('-', '_');
      List<String> folders = List.of(path.replaceFirst("^\\w++://[^/]*+", "").split("/", -1));
      return table.equals(Text.HOLE)
          || folders.contains(table)
          || folders.get(folders.size() - 1).equals(Text.HOLE)
          || path.equals("s3://" + Text.HOLE);
    }
    String start = knownStart(name + "/");
    String otherStart = knownStart(other.name + "/");
    boolean anyBucket = start.equals("s3://") || otherStart.equals("s3://");
    return (anyBucket && hasKey() && other.hasKey())
        ? withoutBucket().mayOverlap(other.withoutBucket())
        : start.startsWith(otherStart) || otherStart.startsWith(start);
  }

  private boolean hasKey() {
    return name.matches("s3://[^/]++/.++");
  }

  private Location withoutBucket() {
    return new Location(name.replaceFirst("s3://[^/]++", ""), false, changing);
  }

  private static boolean mayBeEqual(String one, String other) {
    String start = knownStart(one);
    String otherStart = knownStart(other);
    return one.equals(other)
        || (!start.equals(one) && otherStart.startsWith(start))
        || (!otherStart.equals(other) && start.startsWith(otherStart));
  }

  /** Up to the first part that is not known, or the first wildcard. */
  private static String knownStart(String name) {
    return NOT_KNOWN.split(name, 2)[0];
  }
}
