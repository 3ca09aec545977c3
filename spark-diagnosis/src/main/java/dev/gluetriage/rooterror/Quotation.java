package dev.gluetriage.rooterror;

import dev.gluetriage.log.Owner;
import dev.gluetriage.log.Trace;
import dev.gluetriage.rules.Match;
import dev.gluetriage.rules.Rank;
import dev.gluetriage.support.Clip;
import java.util.ArrayList;
import java.util.List;

/** Quotes an exception's message in a few short lines, with no frames. */
final class Quotation {
  private static final int MESSAGE_LINES = 3;
  private static final int MAX_WIDTH = 400;
  private static final int CAUSE_WIDTH = 160;

  private Quotation() {}

  static String of(ClassifiedError classified) {
    Trace.Link link = carrier(classified);
    String text = link.text();
    Match match = classified.match();
    int offset = match != null && link.equals(match.link()) ? match.offset() : 0;
    // Pasted text may have any number of lines before the one that matters.
    while (link.type().isEmpty()
        && text.contains("\n")
        && offset > text.substring(0, text.indexOf('\n')).strip().length()) {
      offset -= text.substring(0, text.indexOf('\n')).strip().length() + 1;
      text = text.substring(text.indexOf('\n') + 1);
    }
    // In a long message the words that matter may be far from the start.
    if (offset > MAX_WIDTH - 100 && offset < text.length()) {
      String type = link.type().isEmpty() ? "" : link.type() + ": ";
      text = type + "… " + text.substring(text.lastIndexOf(' ', offset - 60) + 1);
    }
    List<String> lines = new ArrayList<>();
    int room = MAX_WIDTH;
    for (String line :
        text.lines().filter(part -> !part.equals("#")).limit(MESSAGE_LINES).toList()) {
      if (room > 40) {
        lines.add(Clip.to(room, line.stripTrailing()));
        room -= line.length();
      }
    }
    // An error that was being handled is shown with the one that its handler raised.
    Trace.Link root = link.handled() ? classified.trace().outermost() : classified.trace().root();
    if (root.hasMessage()
        && !root.type().isEmpty()
        && !String.join("\n", lines).contains(root.message().lines().findFirst().orElse(""))
        && !root.equals(link)) {
      String later = link.type().isEmpty() && !root.stack().isEmpty() ? "Then: " : "Caused by: ";
      String lead = link.handled() ? "Then, while handling it: " : later;
      lines.add(Clip.to(CAUSE_WIDTH, lead + root.text().lines().findFirst().orElse("")));
    }
    return String.join("\n", lines);
  }

  /**
   * The exception that matched, unless another in its chain says much more about the same thing.
   */
  private static Trace.Link carrier(ClassifiedError classified) {
    Trace.Link link = classified.link();
    List<Trace.Link> links = classified.trace().links();
    int index = links.indexOf(link);
    // A socket says "Connection refused", and the driver that opened it says to what.
    if (index > 0
        && link.type().startsWith("java.net.")
        && links.get(index - 1).facts().thrownBy(Owner.DATABASE)
        && links.get(index - 1).hasMessage()) {
      return links.get(index - 1);
    }
    boolean wrapper = classified.match() != null && classified.match().rank() == Rank.WRAPPER;
    boolean saysLittle = wrapper || (!link.hasMessage() && link.type().startsWith("java."));
    Trace.Link telling = classified.trace().mostTelling();
    return saysLittle && telling.hasMessage() && !telling.type().isEmpty() ? telling : link;
  }
}
