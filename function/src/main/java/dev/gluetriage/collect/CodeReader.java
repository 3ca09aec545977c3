package dev.gluetriage.collect;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.parts.EvidencePart;
import dev.gluetriage.parts.ModuleBundle;
import dev.gluetriage.script.Modules;
import dev.gluetriage.script.Script;
import dev.gluetriage.support.Gap;
import dev.gluetriage.support.Words;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Reads the job's script and its own modules, as they are in S3 now. */
public final class CodeReader {
  private static final int MAX_FILES = 10;
  private static final int MAX_ARCHIVE_BYTES = 2_000_000;

  private CodeReader() {}

  /** Takes a run, or a job by itself. */
  public static Optional<Script> script(AwsClients aws, RunDetails run, Consumer<Gap> gaps)
      throws IOException {
    S3Address address = S3Address.parse(run.scriptLocation());
    if (address == null) {
      return Optional.empty();
    }
    return address.unlessRefused(
        "The script",
        gaps,
        () -> {
          S3Address.Start object = address.readStart(aws, Script.MAX_BYTES + 1);
          Instant saved = object.lastModified();
          boolean changed =
              run.startedOn() != null && saved != null && saved.isAfter(run.startedOn());
          return Script.withinLimit(new String(object.bytes(), UTF_8), changed, gaps);
        });
  }

  /** Plain files, and those in small archives. Modules come before SQL, in case there are many. */
  public static Optional<Modules> modules(AwsClients aws, RunDetails run, Consumer<Gap> gaps)
      throws IOException {
    ModuleBundle modules = new ModuleBundle();
    List<String> paths =
        Stream.concat(
                listed(run, "--extra-py-files").filter(ModuleBundle::holdsPython),
                listed(run, "--extra-py-files", "--extra-files")
                    .filter(path -> path.endsWith(".sql")))
            .filter(unused -> !run.neverLaunched())
            .distinct()
            .toList();
    for (int i = 0; i < paths.size(); i++) {
      S3Address file = S3Address.parse(paths.get(i));
      String fileName = paths.get(i).replaceFirst(".*/", "");
      if (file == null || i >= MAX_FILES) {
        modules.leaveOut(
            fileName,
            file == null
                ? Words.of("unread.module.not-in-s3")
                : Words.of("unread.module.too-many", "count", MAX_FILES));
        continue;
      }
      Optional<byte[]> bytes =
          file.unlessRefused(
              EvidencePart.MODULES.title + " (" + fileName + ")",
              gaps,
              () -> Optional.of(file.readStart(aws, MAX_ARCHIVE_BYTES + 1).bytes()));
      if (bytes.isPresent() && bytes.get().length > MAX_ARCHIVE_BYTES) {
        modules.leaveOut(fileName, Words.of("unread.module.too-large"));
      } else if (bytes.isPresent()) {
        modules.add(fileName, new ByteArrayInputStream(bytes.get()));
      }
    }
    return modules.finish(gaps);
  }

  private static Stream<String> listed(RunDetails run, String... arguments) {
    return Stream.of(arguments)
        .flatMap(name -> run.argument(name).stream())
        .flatMap(list -> Stream.of(list.split(",")))
        .map(String::strip);
  }
}
