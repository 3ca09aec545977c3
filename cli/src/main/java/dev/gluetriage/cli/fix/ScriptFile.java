package dev.gluetriage.cli.fix;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import dev.gluetriage.cli.savedlogs.TextFiles;
import dev.gluetriage.script.Script;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.Lists;
import dev.gluetriage.support.Words;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A user's copy of a job's script or module.
 *
 * @param saved with its own line ends and any byte-order mark
 */
record ScriptFile(Path path, String saved) {
  /** Folders that hold no one's own copy. */
  private static final Pattern NOT_SOURCE =
      Pattern.compile("(?:^|/)(?:\\.[^/]++|site-packages|node_modules|cdk\\.out)/");

  /**
   * The copy of the file with this name, such as {@code acme/joins.py}.
   *
   * @param given the copy or a folder above it; for a module, also a file in the same repository
   */
  static ScriptFile find(Path given, String name, boolean module) {
    boolean folder = Files.isDirectory(given);
    if (!folder
        && (!module || !Files.exists(given) || Path.of(name).endsWith(given.getFileName()))) {
      return read(given);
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
      return read(
          Lists.only(found)
              .orElseThrow(
                  () ->
                      new BadInputException(
                          Words.of(key, "name", name, "folder", top, "files", found))));
    } catch (IOException | UncheckedIOException e) {
      throw new BadInputException(top + ": cannot be searched; give the file itself", e);
    }
  }

  private static ScriptFile read(Path path) {
    try {
      if (Files.size(path) > Script.MAX_BYTES) {
        throw new BadInputException(path + ": larger than 1 MB");
      }
      return new ScriptFile(path, Files.readString(path));
    } catch (CharacterCodingException e) {
      throw new BadInputException(path + ": not UTF-8, which Glue needs", e);
    } catch (IOException e) {
      throw TextFiles.refusal(path, e);
    }
  }

  String text() {
    return new Script(saved, false).text();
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
