package dev.gluetriage.inspect.s3;

import dev.gluetriage.script.Operation;
import dev.gluetriage.script.Step;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a job reads.
 *
 * @param name a path in S3, or a catalog table as {@code database.table}
 * @param partition the folders of a table that a predicate picks, as {@code /dt=2026-12-08}, or
 *     empty
 */
public record InputSource(String name, String partition) {
  private static final Pattern TABLE = Pattern.compile("[\\w-]++\\.[\\w-]++");
  private static final Pattern EQUALITY =
      Pattern.compile("[\\s(]*+`?(\\w++)`?\\s*+==?\\s*+(?:(\\d++)|['\"]([\\w.-]++)['\"])[\\s)]*+");

  static Optional<InputSource> ofPath(String uri) {
    return InputPath.parse(uri).map(unused -> new InputSource(uri, ""));
  }

  /** Empty if it is not known, or is a part of a table that is not one folder. */
  static Optional<InputSource> of(Step read) {
    if (read.operation() != Operation.READ) {
      // To boto3, unlike Hadoop, an extra slash is a part of the key.
      String object = read.option("Bucket") + "/" + read.option("Key");
      return object.contains("//") ? Optional.empty() : ofPath("s3://" + object);
    }
    if (!read.option("format").equals("table") || !TABLE.matcher(read.target()).matches()) {
      return ofPath(read.target());
    }
    List<String> predicates =
        read.options().keySet().stream()
            .filter(option -> option.endsWith("redicate"))
            .map(read::option)
            .toList();
    return (predicates.isEmpty() ? Optional.of("") : folders(String.join(" and ", predicates)))
        .map(partition -> new InputSource(read.target(), partition));
  }

  private static Optional<String> folders(String predicate) {
    StringBuilder folders = new StringBuilder();
    for (String term : predicate.split("(?i)\\band\\b", -1)) {
      Matcher equality = EQUALITY.matcher(term);
      if (!equality.matches()) {
        return Optional.empty();
      }
      folders.append(equality.replaceFirst("/$1=$2$3"));
    }
    return Optional.of(folders.toString());
  }

  public boolean isTable() {
    return TABLE.matcher(name).matches();
  }

  /** Empty for a table whose location is not known. */
  public Optional<InputPath> path(Map<String, String> tableLocations) {
    return InputPath.parse(tableLocations.getOrDefault(name, name) + partition);
  }
}
