package dev.gluetriage.cli.html;

import java.util.ArrayList;
import java.util.List;

/** A line of a unified diff, with the style that colours it. */
record PatchLine(String style, String text) {
  /** Lines with no header start in a hunk. */
  static List<PatchLine> of(String patch, boolean startsInHunk) {
    List<PatchLine> lines = new ArrayList<>();
    // The file's names start with "---" and "+++", and so can a line of SQL inside a hunk.
    boolean inHunk = startsInHunk;
    for (String line : patch.split("\n", -1)) {
      inHunk |= line.startsWith("@@");
      String style =
          !inHunk || line.startsWith("@@")
              ? "position"
              : line.startsWith("+") ? "added" : line.startsWith("-") ? "removed" : "kept";
      lines.add(new PatchLine(style, line));
    }
    return lines;
  }
}
