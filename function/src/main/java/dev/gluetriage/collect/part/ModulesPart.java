package dev.gluetriage.collect.part;

import dev.gluetriage.collect.EvidencePart;
import dev.gluetriage.collect.RecordingFolder;
import dev.gluetriage.collect.RunReader;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.script.Modules;
import dev.gluetriage.support.Gap;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The job's own modules, as they are in S3 now: plain files, and those in small archives. */
public final class ModulesPart extends EvidencePart<Modules> {
  private static final String FOLDER = "lib";
  private static final int MAX_FILES = 10;
  private static final int MAX_ARCHIVE_BYTES = 2_000_000;

  public ModulesPart() {
    super(Modules.class, "The job's own modules", "s3:GetObject");
  }

  @Override
  public Optional<Modules> fetch(RunReader reader, Consumer<Gap> gaps) throws IOException {
    ModuleFiles modules = new ModuleFiles();
    List<String> paths =
        reader.run().argument("--extra-py-files").stream()
            .filter(unused -> !reader.run().neverLaunched())
            .flatMap(list -> Stream.of(list.split(",")))
            .map(String::strip)
            .filter(ModuleFiles::holdsPython)
            .distinct()
            .toList();
    for (int i = 0; i < paths.size(); i++) {
      S3Address file = S3Address.parse(paths.get(i));
      String fileName = paths.get(i).replaceFirst(".*/", "");
      if (file == null || i >= MAX_FILES) {
        modules.leaveOut(
            fileName, file == null ? "not in S3" : "only " + MAX_FILES + " files are read");
        continue;
      }
      Optional<byte[]> bytes =
          file.unlessRefused(
              name + " (" + fileName + ")",
              gaps,
              () -> Optional.of(file.readStart(reader.aws(), MAX_ARCHIVE_BYTES + 1).bytes()));
      if (bytes.isPresent() && bytes.get().length > MAX_ARCHIVE_BYTES) {
        modules.leaveOut(fileName, "larger than 2 MB");
      } else if (bytes.isPresent()) {
        modules.add(fileName, new ByteArrayInputStream(bytes.get()));
      }
    }
    return modules.finish(name, gaps);
  }

  @Override
  public Optional<Modules> load(RecordingFolder folder, Evidence run, Consumer<Gap> gaps) {
    ModuleFiles modules = new ModuleFiles();
    for (String file : folder.filesUnder(FOLDER)) {
      String path = file.substring(FOLDER.length() + 1).replace('\\', '/');
      folder
          .read(file, bytes -> modules.add(path, bytes))
          .ifPresent(problem -> gaps.accept(Gap.of(name + ": " + problem + ".")));
    }
    return modules.finish(name, gaps);
  }

  @Override
  public void save(Modules modules, RecordingFolder folder, Evidence run) throws IOException {
    for (Map.Entry<String, String> module : modules.texts().entrySet()) {
      folder.save(FOLDER + "/" + module.getKey(), module.getValue());
    }
  }
}
