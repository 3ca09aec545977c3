package dev.gluetriage.parts;

import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.script.Modules;
import dev.gluetriage.support.Gap;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** The job's own modules. */
public final class ModuleFiles implements PartFormat<Modules> {
  private static final String FOLDER = "lib";

  @Override
  public Optional<Modules> load(RecordingFolder folder, Evidence run, Consumer<Gap> gaps) {
    return load(folder, gaps);
  }

  public static Optional<Modules> load(RecordingFolder folder, Consumer<Gap> gaps) {
    ModuleBundle modules = new ModuleBundle();
    for (String file : folder.filesUnder(FOLDER)) {
      String path = file.substring(FOLDER.length() + 1).replace('\\', '/');
      folder
          .read(file, bytes -> modules.add(path, bytes))
          .ifPresent(problem -> gaps.accept(Gap.unread(EvidencePart.MODULES.title, problem)));
    }
    return modules.finish(gaps);
  }

  @Override
  public void save(Modules modules, RecordingFolder folder, Evidence run) throws IOException {
    for (Map.Entry<String, String> module : modules.texts().entrySet()) {
      folder.save(FOLDER + "/" + module.getKey(), module.getValue());
    }
  }
}
