package dev.gluetriage.html;

import dev.gluetriage.log.ControlCharacters;

/**
 * A page being written. Text goes in only through {@link #text} and {@link #element}, which escape
 * it.
 */
final class Html {
  private final StringBuilder out = new StringBuilder();

  /** Takes the tag's name, then attributes' names and values in turn. */
  Html open(String tag, Object... attributes) {
    out.append('<').append(tag);
    for (int i = 0; i < attributes.length; i += 2) {
      out.append(' ')
          .append(attributes[i])
          .append("=\"")
          .append(escape(attributes[i + 1].toString()))
          .append('"');
    }
    out.append('>');
    return this;
  }

  Html close(String tag) {
    out.append("</").append(tag).append(tag.matches("span|b|a|time|code") ? ">" : ">\n");
    return this;
  }

  Html text(String text) {
    out.append(escape(text));
    return this;
  }

  Html element(String tag, String text, Object... attributes) {
    return open(tag, attributes).text(text).close(tag);
  }

  /** For our own constants. */
  Html markup(String markup) {
    out.append(markup);
    return this;
  }

  @Override
  public String toString() {
    return out.toString();
  }

  private static String escape(String text) {
    return ControlCharacters.strip(text)
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }
}
