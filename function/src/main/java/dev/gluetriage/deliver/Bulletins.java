package dev.gluetriage.deliver;

import dev.gluetriage.render.Bulletin;
import dev.gluetriage.render.Bulletin.Line;
import dev.gluetriage.render.Bulletin.Section;
import dev.gluetriage.render.Wording;
import dev.gluetriage.support.Clip;
import dev.gluetriage.support.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** Fits a bulletin to a service's limits, and says how much was left out. */
public final class Bulletins {
  private static final int TITLE_LIMIT = 200;
  private static final int LINE_LIMIT = 400;
  private static final int LINK_LIMIT = 900;

  private Bulletins() {}

  /** The longest sections lose their last lines first, and only then are sections left out. */
  public static <T> T fitted(Bulletin raw, Function<Bulletin, T> render, Predicate<T> fits) {
    Bulletin bulletin =
        new Bulletin(
            raw.kind(),
            oneLine(TITLE_LIMIT, raw.title()),
            raw.sections().stream().map(Bulletins::clipped).toList());
    int sections = bulletin.sections().size();
    int lines =
        bulletin.sections().stream().mapToInt(section -> section.lines().size()).max().orElse(0);
    T body = render.apply(shortened(bulletin, sections, lines));
    while (!fits.test(body) && sections > 0) {
      if (lines > 1) {
        lines = lines * 9 / 10;
      } else {
        sections = sections * 9 / 10;
      }
      body = render.apply(shortened(bulletin, sections, lines));
    }
    return body;
  }

  private static Bulletin shortened(Bulletin bulletin, int mostSections, int mostLines) {
    List<Section> sections = new ArrayList<>();
    int leftOut = 0;
    for (Section section : bulletin.sections()) {
      if (sections.size() < mostSections) {
        sections.add(shortened(section, mostLines));
      } else {
        leftOut += section.lines().size();
      }
    }
    if (leftOut > 0) {
      sections.add(new Section("", List.of(more(leftOut))));
    }
    return new Bulletin(bulletin.kind(), bulletin.title(), sections);
  }

  private static Section shortened(Section section, int mostLines) {
    List<Line> lines = new ArrayList<>(section.lines().stream().limit(mostLines).toList());
    if (section.lines().size() > mostLines) {
      lines.add(more(section.lines().size() - mostLines));
    }
    return new Section(section.heading(), lines);
  }

  private static Section clipped(Section section) {
    List<Line> lines = new ArrayList<>();
    for (Line line : section.lines()) {
      String link = line.link();
      boolean usable =
          link != null && link.length() <= LINK_LIMIT && link.matches("https?://[!-~&&[^<>|]]+");
      lines.add(new Line(oneLine(LINE_LIMIT, line.text()), usable ? link : null));
    }
    return new Section(oneLine(TITLE_LIMIT, section.heading()), lines);
  }

  private static Line more(int count) {
    return new Line(Words.of("chat.bulletin.more", "count", count), null);
  }

  private static String oneLine(int limit, String text) {
    return Clip.to(limit, Wording.oneLine(text));
  }
}
