package dev.gluetriage.cli.fix;

import dev.gluetriage.cli.savedlogs.TextFiles;
import dev.gluetriage.patch.UnifiedDiff;
import dev.gluetriage.script.Script;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.Mask;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A user's copy of a job's script.
 *
 * @param saved with its own line ends and any byte-order mark
 */
record ScriptFile(Path path, String saved) {
  static ScriptFile read(Path path) {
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

  /** Whether it is that script, whose secrets are masked. Blank lines at the end do not count. */
  boolean is(String redacted) {
    List<String> own = text().stripTrailing().lines().toList();
    List<String> other = redacted.stripTrailing().lines().toList();
    return own.size() == other.size()
        && IntStream.range(0, own.size()).allMatch(i -> fits(own.get(i), other.get(i)));
  }

  void patch(String diff) {
    String patched =
        UnifiedDiff.apply(diff, text())
            .orElseThrow(() -> new BadInputException(path + ": the patch does not apply"));
    String lineEnd = saved.contains("\r\n") ? "\r\n" : saved.contains("\r") ? "\r" : "\n";
    try {
      Files.writeString(
          path, (saved.startsWith("\uFEFF") ? "\uFEFF" : "") + patched.replace("\n", lineEnd));
    } catch (IOException e) {
      throw new BadInputException(path + ": cannot be written", e);
    }
  }

  private static boolean fits(String line, String redacted) {
    String[] parts = Mask.ANY.split(redacted, -1);
    int at = 0;
    for (int i = 0; i < parts.length && at >= 0; i++) {
      int found = line.indexOf(parts[i], at);
      at = found < 0 ? -1 : found + parts[i].length();
    }
    return parts.length == 1
        ? line.equals(redacted)
        : at >= 0 && line.startsWith(parts[0]) && line.endsWith(parts[parts.length - 1]);
  }
}
