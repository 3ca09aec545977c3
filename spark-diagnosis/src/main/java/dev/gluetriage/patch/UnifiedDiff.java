package dev.gluetriage.patch;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.Patch;
import com.github.difflib.patch.PatchFailedException;
import dev.gluetriage.support.Mask;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Patches as {@code patch} and {@code git apply} read them. */
public final class UnifiedDiff {
  private static final int CONTEXT = 2;
  private static final String NO_NEWLINE = "\n\\ No newline at end of file";

  private UnifiedDiff() {}

  /** Empty if it would have to show a line that was redacted, since that would not apply. */
  public static Optional<String> between(String before, String after, String fileName) {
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

  /** Whether a patch may name this file. */
  public static boolean isPlainName(String fileName) {
    return fileName.matches("(?:\\w[\\w.-]*+/?)++");
  }

  /** One for each file that it changes. */
  public static List<String> byFile(String diff) {
    return List.of(diff.split("(?<=\n)(?=--- a/.*\n\\+{3} b/.*\n@@)"));
  }

  /** The name of the file that it changes. */
  public static String fileOf(String diff) {
    return diff.substring("--- a/".length(), diff.indexOf('\n'));
  }

  /** The lines that it adds, for "+", or removes, for "-". Blank ones are left out. */
  public static List<String> changed(String diff, String sign) {
    return diff.lines()
        .skip(2)
        .filter(line -> line.startsWith(sign) && !line.substring(1).isBlank())
        .map(line -> line.substring(1))
        .toList();
  }

  /** The text, with the line ends and the byte-order mark of the saved file that it came from. */
  public static String savedLike(String saved, String text) {
    String mark = saved.startsWith("\uFEFF") ? "\uFEFF" : "";
    String lineBreak = saved.contains("\r") && !saved.contains("\n") ? "\r" : "\n";
    String ending = saved.contains("\r\n") ? "\r" : "";
    List<String> lines =
        new ArrayList<>(List.of(saved.substring(mark.length()).split(lineBreak, -1)));
    List<String> plain = lines.stream().map(line -> line.replace("\r", "")).toList();
    for (AbstractDelta<String> delta :
        DiffUtils.diff(plain, List.of(text.split("\n", -1))).getDeltas()) {
      int start = delta.getTarget().getPosition();
      lines.subList(start, start + delta.getSource().size()).clear();
      lines.addAll(
          start, delta.getTarget().getLines().stream().map(line -> line + ending).toList());
    }
    return mark + String.join(lineBreak, lines).replaceFirst(ending + "\\z", "");
  }

  /** To git, a carriage return is a part of its line. */
  private static List<String> lines(String text) {
    return Stream.of(text.split("(?<=\n)"))
        .map(line -> line.endsWith("\n") ? line.replace("\n", "") : line + NO_NEWLINE)
        .toList();
  }
}
