package dev.gluetriage.patch;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import com.github.difflib.patch.Patch;
import com.github.difflib.patch.PatchFailedException;
import dev.gluetriage.support.Mask;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Patches as {@code patch} and {@code git apply} read them. */
public final class UnifiedDiff {
  private static final int CONTEXT = 2;
  private static final String NO_NEWLINE = "\n\\ No newline at end of file";

  private UnifiedDiff() {}

  /** Empty if it would have to show a line that was redacted, since that would not apply. */
  static Optional<String> between(String before, String after, String fileName) {
    List<String> old = lines(before);
    Patch<String> patch = DiffUtils.diff(old, lines(after));
    for (int context = CONTEXT; context >= 0; context--) {
      List<String> hunks =
          UnifiedDiffUtils.generateUnifiedDiff(
              "a/" + fileName, "b/" + fileName, old, patch, context);
      String diff = String.join("\n", hunks) + "\n";
      if (!Mask.isIn(diff)) {
        return Optional.of(diff);
      }
    }
    return Optional.empty();
  }

  /** Empty if the text is not the one that it was made for. Lines end in \n. */
  public static Optional<String> apply(String diff, String text) {
    try {
      List<String> hunks = diff.replace(NO_NEWLINE, "").lines().toList();
      Patch<String> patch = UnifiedDiffUtils.parseUnifiedDiff(hunks);
      return Optional.of(String.join("\n", patch.applyTo(List.of(text.split("\n", -1)))));
    } catch (PatchFailedException e) {
      return Optional.empty();
    }
  }

  private static List<String> lines(String text) {
    List<String> lines = new ArrayList<>(text.lines().toList());
    if (!text.endsWith("\n") && !lines.isEmpty()) {
      lines.set(lines.size() - 1, lines.get(lines.size() - 1) + NO_NEWLINE);
    }
    return lines;
  }
}
