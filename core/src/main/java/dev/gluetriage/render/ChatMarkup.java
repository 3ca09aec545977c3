package dev.gluetriage.render;

import dev.gluetriage.support.Clip;
import org.jspecify.annotations.Nullable;

/** Markup for Slack and Amazon Q. Each method keeps a run's text from acting as markup. */
public final class ChatMarkup {
  public static final int TEXT_LIMIT = 3_000;
  static final int CODE_LIMIT = TEXT_LIMIT - 200;

  private static final String FENCE = "```";

  private ChatMarkup() {}

  public static String link(@Nullable String url, String label) {
    return url == null ? "" : "<" + url.replace("&", "&amp;") + "|" + label + ">";
  }

  /** Backticks have no escape, so those that could form a fence become a look-alike. */
  public static String fenced(String text) {
    return FENCE + "\n" + escape(text.replaceAll("(?<=`)`|`(?=`)", "ˋ"), CODE_LIMIT) + "\n" + FENCE;
  }

  /** Whether {@link #fenced} would show the text whole and unaltered. */
  public static boolean fitsFence(String text) {
    return escape(text, Integer.MAX_VALUE).length() <= CODE_LIMIT && !text.contains("``");
  }

  /** Text inside a line of markup, as inline code. */
  public static String inline(String text, int limit) {
    return "`" + escape(text.replace('`', 'ˋ'), limit) + "`";
  }

  /** One line of a bulletin, which fits a section. */
  public static String line(Bulletin.Line line) {
    String text = line.text().isEmpty() ? "" : inline(line.text(), 1_000);
    String link = link(line.link(), "open");
    return (text.length() + link.length() < TEXT_LIMIT ? text + " " + link : text).strip();
  }

  /** Slack counts the escaped text, and a cut must not fall inside an entity. */
  public static String escape(String text, int limit) {
    String escaped = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    return escaped.length() <= limit
        ? escaped
        : Clip.to(limit, escaped).replaceFirst("&[a-z]*…$", "…");
  }
}
