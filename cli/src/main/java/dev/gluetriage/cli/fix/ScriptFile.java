package dev.gluetriage.cli.fix;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import dev.gluetriage.cli.savedlogs.TextFiles;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.Redaction;
import dev.gluetriage.script.Modules;
import dev.gluetriage.script.Script;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.Lists;
import dev.gluetriage.support.Words;
import dev.gluetriage.triage.Triage;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A user's copy of a job's script or module.
 *
 * @param module the path of the module that it is a copy of; empty for the script
 * @param saved with its own line ends and any byte-order mark
 */
record ScriptFile(Path path, String module, String saved) {
  /** Folders that hold no one's own copy. */
  private static final Pattern NOT_SOURCE =
      Pattern.compile("(?:^|/)(?:\\.[^/]++|site-packages|node_modules|cdk\\.out)/");

  /**
   * The copy of the file with this name, such as {@code acme/joins.py}.
   *
   * @param given the copy or a folder above it; for a module, also a file in the same repository
   */
  static ScriptFile find(Path given, String name, boolean module) {
    return read(locate(given, name, module), module ? name : "");
  }

  private static Path locate(Path given, String name, boolean module) {
    boolean folder = Files.isDirectory(given);
    if (!folder
        && (!module || !Files.exists(given) || Path.of(name).endsWith(given.getFileName()))) {
      return given;
    }
    Path top =
        folder ? given : repositoryOf(given).orElse(given.toAbsolutePath().resolveSibling(""));
    try (Stream<Path> files = Files.walk(top)) {
      List<Path> found =
          files
              .filter(
                  file ->
                      file.endsWith(name)
                          && !Files.isSymbolicLink(file)
                          && !NOT_SOURCE.matcher(slashed(top.relativize(file))).find())
              .sorted()
              .toList();
      String key = found.isEmpty() ? "fix-command.not-found" : "fix-command.several";
      return Lists.only(found)
          .orElseThrow(
              () ->
                  new BadInputException(
                      Words.of(key, "name", name, "folder", top, "files", found)));
    } catch (IOException | UncheckedIOException e) {
      throw new BadInputException(top + ": cannot be searched; give the file itself", e);
    }
  }

  private static ScriptFile read(Path path, String module) {
    try {
      if (Files.size(path) > Script.MAX_BYTES) {
        throw new BadInputException(path + ": larger than 1 MB");
      }
      return new ScriptFile(path, module, Files.readString(path));
    } catch (CharacterCodingException e) {
      throw new BadInputException(path + ": not UTF-8, which Glue needs", e);
    } catch (IOException e) {
      throw TextFiles.refusal(path, e);
    }
  }

  String text() {
    return new Script(saved, false).text();
  }

  /** The run, as if this copy had been its file. */
  Evidence inPlaceOfItsOriginal(Evidence run) {
    Map<String, String> modules = new HashMap<>(modulesOf(run));
    modules.replace(module, text());
    return run.with(module.isEmpty() ? new Script(text(), false) : new Modules(modules));
  }

  /** What that run has for this file, redacted. */
  String redacted(Evidence run, Triage triage) {
    String script = run.part(Script.class).orElseThrow().text();
    return Redaction.redactorFor(run, triage.settings().privacy())
        .script(modulesOf(run).getOrDefault(module, script));
  }

  static Map<String, String> modulesOf(Evidence run) {
    return run.part(Modules.class).map(Modules::texts).orElse(Map.of());
  }

  BadInputException refusal(String why) {
    return new BadInputException(Words.of("fix-command." + why, "file", path));
  }

  /** As a diff names it: from the top of its repository, or else from the current folder. */
  String nameInGit() {
    Path file = path.toAbsolutePath().normalize();
    Path top = repositoryOf(file).orElse(Path.of("").toAbsolutePath());
    return slashed(file.startsWith(top) ? top.relativize(file) : file.getFileName());
  }

  /** Through a copy beside it, so that a full disk leaves the file whole. */
  void write(String text) {
    try {
      Path file = path.toRealPath();
      Path copy = Files.createTempFile(file.getParent(), ".glue-triage", null);
      try {
        Files.copy(file, copy, REPLACE_EXISTING, COPY_ATTRIBUTES);
        Files.move(Files.writeString(copy, text), file, ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(copy);
      }
    } catch (IOException e) {
      throw new BadInputException(path + ": cannot be written", e);
    }
  }

  private static Optional<Path> repositoryOf(Path file) {
    for (Path at = file.toAbsolutePath().normalize(); at != null; at = at.getParent()) {
      if (Files.exists(at.resolve(".git"))) {
        return Optional.of(at);
      }
    }
    return Optional.empty();
  }

  private static String slashed(Path path) {
    return path.toString().replace(File.separatorChar, '/');
  }
}
