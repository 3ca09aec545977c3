package dev.gluetriage.log;

import dev.gluetriage.support.Resources;
import dev.gluetriage.support.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Whose code threw an exception. Earlier constants are tried first, by the signs in {@code
 * owners.txt}.
 */
public enum Owner {
  /** The JVM's end of the socket to a Python worker. */
  PYTHON_RUNNER,
  SPARK,
  AWS,
  DATABASE,
  HTTP,
  FILE_SERVER,
  /** Another job, host or service, whose trouble a script passes on in words of its own. */
  OTHER_SYSTEM,
  /** The table formats, and the libraries that read files. */
  FORMAT,
  KAFKA,
  /** The JVM, in its last words. */
  JVM,
  /** The job's script, or one of its own modules. */
  SCRIPT;

  private record Signs(
      Owner owner, List<String> types, List<String> frames, List<Pattern> signatures) {
    static final List<Signs> ALL = read(Resources.rows("/log/owners.txt"));

    private static List<Signs> read(List<List<String>> rows) {
      List<Signs> all = new ArrayList<>();
      for (Owner owner : values()) {
        Signs signs = new Signs(owner, new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        rows.stream().filter(row -> row.get(0).equals(owner.id())).forEach(signs::add);
        all.add(signs);
      }
      return all;
    }

    private void add(List<String> row) {
      switch (row.get(1)) {
        case "types" -> types.addAll(List.of(row.get(2).split(" ", -1)));
        case "frames" -> frames.addAll(List.of(row.get(2).split(" ", -1)));
        default -> signatures.add(Pattern.compile(row.get(2)));
      }
    }
  }

  public String id() {
    return Words.id(this);
  }

  /** Whether its messages are what another machine sent back. */
  boolean isRemote() {
    return this == DATABASE || this == HTTP || this == FILE_SERVER || this == OTHER_SYSTEM;
  }

  static Optional<Owner> ofType(String type) {
    boolean ofSql = type.endsWith("SQLException") && !type.startsWith("Spark");
    return first(signs -> signs.types.stream().anyMatch(type::startsWith))
        .or(() -> ofSql ? Optional.of(DATABASE) : Optional.empty());
  }

  /** Takes a Java frame's method with its class, or a Python frame's path. */
  static Optional<Owner> ofFrame(String frame) {
    Predicate<String> fits =
        part -> part.startsWith("/") ? frame.contains(part) : frame.startsWith(part);
    return first(signs -> signs.frames.stream().anyMatch(fits));
  }

  static Optional<Owner> ofMessage(String message) {
    return first(signs -> signs.signatures.stream().anyMatch(one -> one.matcher(message).find()));
  }

  private static Optional<Owner> first(Predicate<Signs> test) {
    return Signs.ALL.stream().filter(test).findFirst().map(Signs::owner);
  }
}
