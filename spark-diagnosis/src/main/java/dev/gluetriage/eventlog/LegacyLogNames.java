package dev.gluetriage.eventlog;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gluetriage.support.Captures;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Event logs named {@code spark-application-<epoch ms>}, which does not say whose they are. */
public final class LegacyLogNames {
  public static final String PREFIX = "spark-application-";

  /** Room for the events that open a log, with their long lists of settings and libraries. */
  public static final int HEAD_BYTES = 1 << 20;

  private static final Pattern APPLICATION = Pattern.compile(PREFIX + "(\\d{13})(?!\\d)");

  /** Only where Glue puts a run's own id. An argument of the job's may hold another run's. */
  private static final Pattern OWNER =
      Pattern.compile(
          "(?:\"spark\\.glue\\.JOB_RUN_ID\" ?: ?\"|[ \"]--JOB_RUN_ID[ =]|\"App Name\" ?: ?\"nativespark-[^\"]{1,300}-)(jr_\\w++)");

  private LegacyLogNames() {}

  /** The start times of the applications that a path or a log line names. */
  public static List<Long> applicationsIn(String text) {
    return text.contains(PREFIX)
        ? Captures.all(APPLICATION, text).map(Long::valueOf).toList()
        : List.of();
  }

  /** Those of the paths that have legacy names, by their application's start, earliest first. */
  public static SortedMap<Long, List<String>> byApplication(Collection<String> paths) {
    SortedMap<Long, List<String>> files = new TreeMap<>();
    for (String path : paths) {
      applicationsIn(path.substring(path.lastIndexOf('/') + 1)).stream()
          .limit(1)
          .forEach(start -> files.computeIfAbsent(start, unused -> new ArrayList<>()).add(path));
    }
    return files;
  }

  /**
   * Whether an unpacked log is the run's.
   *
   * @param ifUnnamed the answer for a log whose start names no run
   */
  public static boolean belongsTo(InputStream log, String runId, boolean ifUnnamed) {
    ByteArrayOutputStream head = new ByteArrayOutputStream();
    byte[] buffer = new byte[8_192];
    try {
      for (int read; head.size() < HEAD_BYTES && (read = log.read(buffer)) >= 0; ) {
        head.write(buffer, 0, read);
      }
    } catch (IOException cutShort) {
      // A compressed log that is cut short is judged by what came before the cut.
    }
    Set<String> owners = Captures.all(OWNER, head.toString(UTF_8)).collect(Collectors.toSet());
    return owners.isEmpty() ? ifUnnamed : owners.equals(Set.of(runId));
  }
}
