package dev.gluetriage.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gluetriage.cli.Samples;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** A Spark event log of any size: a recorded run's, after many more of its first stage. */
final class HugeEventLog {
  private static final int TASKS_A_STAGE = 3_000;
  private static final int FIRST_ID = 1_000_000;

  private HugeEventLog() {}

  /** The added stages and tasks have negative ids, so that they come before the recorded ones. */
  static void save(Path recording, Path file, long bytes) throws IOException {
    List<String> recorded;
    try (Stream<Path> files = Files.list(recording.resolve("spark-events"))) {
      recorded =
          new String(Samples.unzipped(files.findFirst().orElseThrow()), UTF_8).lines().toList();
    }
    Function<String, String> first =
        type ->
            recorded.stream()
                .filter(
                    line ->
                        line.startsWith("{\"Event\":\"SparkListener" + type + "\"")
                            && line.contains("\"Stage ID\":1,"))
                .findFirst()
                .orElseThrow();
    String task = first.apply("TaskStart") + "\n" + first.apply("TaskEnd") + "\n";
    try (Writer out = Files.newBufferedWriter(file)) {
      out.write(recorded.get(0) + "\n");
      for (int id = 0; (long) id * task.length() < bytes; ) {
        String stage = "\"Stage ID\":" + (id / TASKS_A_STAGE - FIRST_ID) + ",";
        out.write(first.apply("StageSubmitted").replace("\"Stage ID\":1,", stage) + "\n");
        for (int index = 0;
            index < TASKS_A_STAGE && (long) id * task.length() < bytes;
            index++, id++) {
          out.write(
              task.replace("\"Stage ID\":1,", stage)
                  .replaceAll(
                      "\"Task ID\":\\d+,\"Index\":\\d+",
                      "\"Task ID\":" + (id - 100L * FIRST_ID) + ",\"Index\":" + index));
        }
        out.write(first.apply("StageCompleted").replace("\"Stage ID\":1,", stage) + "\n");
      }
      for (String line : recorded.subList(1, recorded.size())) {
        out.write(line + "\n");
      }
    }
  }
}
