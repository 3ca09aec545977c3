package dev.gluetriage.render;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A message that is about no one failure, such as the digest. Every text is redacted, and is plain
 * text for the destination to escape.
 *
 * @param kind what subscribers' filters see
 */
public record Bulletin(String kind, String title, List<Section> sections) {
  /** A heading, which may be empty, and its lines. */
  public record Section(String heading, List<Line> lines) {}

  /** One short line, and where it leads. */
  public record Line(String text, @Nullable String link) {}
}
