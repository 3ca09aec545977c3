package dev.gluetriage.diagnose;

import dev.gluetriage.log.Trace;
import dev.gluetriage.support.Clip;
import java.util.ArrayList;
import java.util.List;

/** Quotes an exception in at most five short lines. */
final class Quotation {
  private static final int MAX_LINES = 5;
  private static final int MESSAGE_LINES = 3;
  private static final int MAX_WIDTH = 400;
  private static final int FRAME_WIDTH = 160;

  private Quotation() {}

  static String of(ClassifiedError classified) {
    Trace.Link link = classified.link();
    String text = link.text();
    int offset = classified.match() == null ? 0 : classified.match().offset();
    // Pasted text may have any number of lines before the one that matters.
    while (link.type().isEmpty()
        && text.contains("\n")
        && offset > text.substring(0, text.indexOf('\n')).strip().length()) {
      offset -= text.substring(0, text.indexOf('\n')).strip().length() + 1;
      text = text.substring(text.indexOf('\n') + 1);
    }
    // In a long message the words that matter may be far from the start.
    if (offset > MAX_WIDTH - 100 && offset < text.length()) {
      text =
          (link.type().isEmpty() ? "" : link.type() + ": ")
              + "… "
              + text.substring(text.lastIndexOf(' ', offset - 60) + 1);
    }
    List<String> lines = new ArrayList<>();
    int room = MAX_WIDTH;
    for (String line : text.lines().limit(MESSAGE_LINES).toList()) {
      if (room > 40) {
        lines.add(Clip.to(room, line.stripTrailing()));
        room -= line.length();
      }
    }
    // An error that was being handled is shown with the one that its handler raised.
    Trace.Link root =
        link.handled()
            ? classified.trace().links().stream()
                .filter(other -> !other.type().isEmpty())
                .findFirst()
                .orElse(link)
            : classified.trace().root();
    boolean deeper =
        !root.message().isEmpty()
            && !root.type().isEmpty()
            && !link.text().contains(root.message());
    link.frames().stream()
        .filter(frame -> frame.startsWith("at ") || !ScriptLine.inLibrary(frame))
        .limit(MAX_LINES - lines.size() - (deeper ? 1L : 0L))
        .forEach(frame -> lines.add("  " + Clip.to(FRAME_WIDTH, frame)));
    if (deeper) {
      lines.add(
          Clip.to(
              FRAME_WIDTH,
              (link.handled() ? "Then, while handling it: " : "Caused by: ")
                  + root.text().lines().findFirst().orElse("")));
    }
    return String.join("\n", lines);
  }
}
