package dev.gluetriage.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.gluetriage.cli.recording.Recording;
import dev.gluetriage.cli.terminal.Console;
import dev.gluetriage.cli.terminal.ProgressMeter;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.render.Alert;
import dev.gluetriage.render.JsonReport;
import dev.gluetriage.render.TextReport;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.slowdown.Timing;
import dev.gluetriage.triage.Triage;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;

/** The recordings in events-samples. */
public final class Samples {
  public static final Path REPOSITORY = Path.of(System.getProperty("repository"));
  public static final ObjectMapper JSON = new ObjectMapper();

  private static final Map<Path, Alert> ALERTS = new ConcurrentHashMap<>();

  private Samples() {}

  public static Path path(String name) {
    return REPOSITORY.resolve("events-samples").resolve(name);
  }

  public static List<String> names() throws IOException {
    try (Stream<Path> folders = Files.list(path(""))) {
      return folders
          .filter(Files::isDirectory)
          .map(folder -> folder.getFileName().toString())
          .sorted()
          .toList();
    }
  }

  /** Those that are not of a crawl, a missed deadline or a run that is still going. */
  public static List<String> endedJobRuns() throws IOException {
    return names().stream()
        .filter(name -> Files.exists(path(name).resolve("job-run.json")))
        .toList();
  }

  /**
   * A few ended runs that between them hold every kind of evidence: each is the first to have some
   * kind of file. For tests of how evidence is read or saved, whatever the failure.
   */
  public static List<String> ofEachKindOfEvidence() throws IOException {
    Set<String> seen = new HashSet<>();
    List<String> chosen = new ArrayList<>();
    for (String name : endedJobRuns()) {
      try (Stream<Path> files = Files.walk(path(name))) {
        // The stand-in for AWS serves one run, and so no baseline.
        if (!Files.exists(path(name).resolve("baseline"))
            && seen.addAll(files.map(file -> kindOf(path(name).relativize(file))).toList())) {
          chosen.add(name);
        }
      }
    }
    return chosen;
  }

  /** Its path, less the names of runs, streams, buckets and the like. */
  private static String kindOf(Path file) {
    return file.toString().replaceFirst("(account/[^/]+|lib)/.*", "$1").replaceFirst("jr_.*", "");
  }

  static Evidence evidence(Path recording) {
    PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
    Console console =
        new Console(InputStream.nullInputStream(), nowhere, nowhere, Map.of(), false, false);
    return Recording.read(recording, new ProgressMeter(console));
  }

  /** Of a recording that no test changes. It is diagnosed only once. */
  static Alert alert(Path recording) {
    return ALERTS.computeIfAbsent(
        recording, unused -> new Triage(null, () -> Settings.DEFAULTS).assess(evidence(recording)));
  }

  private static Optional<Timing> timing(Path recording) {
    return alert(recording).source().succeeded()
        ? new Triage(null, () -> Settings.DEFAULTS).timing(evidence(recording))
        : Optional.empty();
  }

  /** That alert as {@code replay} prints it. */
  static String text(Path recording) {
    return TextReport.of(alert(recording), timing(recording), 100, false).stripTrailing() + "\n";
  }

  /** That alert as {@code replay --format json} prints it. */
  public static JsonNode diagnosis(Path recording) {
    return json(JsonReport.of(alert(recording), timing(recording)).toString());
  }

  public static JsonNode json(Path file) {
    try {
      return JSON.readTree(file.toFile());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static JsonNode json(String text) {
    try {
      return JSON.readTree(text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static byte[] unzipped(Path file) throws IOException {
    try (InputStream in =
        file.toString().endsWith(".gz")
            ? new GZIPInputStream(Files.newInputStream(file))
            : Files.newInputStream(file)) {
      return in.readAllBytes();
    }
  }

  /** A copy that a test may change. */
  public static Path copy(String name, Path into) throws IOException {
    try (Stream<Path> files = Files.walk(path(name))) {
      for (Path file : files.toList()) {
        Files.copy(file, into.resolve(path("").relativize(file)));
      }
    }
    return into.resolve(name);
  }

  public record Event(long time, String stream, String message) {}

  /** The events of the sample's error group, in order of time. */
  public static List<Event> errorGroup(String sample) throws IOException {
    List<Event> events = new ArrayList<>();
    try (Stream<Path> files = Files.walk(path(sample).resolve("logs"))) {
      for (Path file :
          files
              .filter(path -> path.toString().matches(".*/error/.*\\.jsonl.*"))
              .sorted()
              .toList()) {
        String stream = file.getFileName().toString().replaceFirst("\\..*", "");
        new String(unzipped(file), UTF_8)
            .lines()
            .map(Samples::json)
            .forEach(
                json ->
                    events.add(
                        new Event(
                            json.get("timestamp").asLong(), stream, json.get("message").asText())));
      }
    }
    events.sort(Comparator.comparingLong(Event::time));
    return events;
  }
}
