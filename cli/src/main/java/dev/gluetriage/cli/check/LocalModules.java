package dev.gluetriage.cli.check;

import dev.gluetriage.cli.savedlogs.TextFiles;
import dev.gluetriage.script.Modules;
import dev.gluetriage.script.Script;
import dev.gluetriage.script.syntax.SourceFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The modules that a script on disk imports, from beside it or from the working folder. */
record LocalModules(Path script) {
  /** By path. One on disk takes the place of the one that the job ships. */
  Map<String, String> over(Map<String, String> shipped) {
    Map<String, String> found = new TreeMap<>();
    add("", script, found);
    found.remove("");
    shipped.forEach(found::putIfAbsent);
    return found;
  }

  private void add(String module, Path file, Map<String, String> found) {
    String text = new Script(TextFiles.start(file, Script.MAX_BYTES), false).text();
    found.put(module, text);
    for (String path :
        SourceFile.parse(module, text).stream().flatMap(Modules::importedBy).toList()) {
      fileOf(path)
          .filter(unused -> !found.containsKey(path))
          .ifPresent(next -> add(path, next, found));
    }
  }

  Optional<Path> fileOf(String module) {
    return Stream.of(script.resolveSibling(module), Path.of(module))
        .filter(file -> Files.isRegularFile(file) && Files.isReadable(file) && !file.equals(script))
        .findFirst();
  }
}
