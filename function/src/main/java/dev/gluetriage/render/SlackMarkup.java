package dev.gluetriage.render;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.evidence.Clip;
import org.jspecify.annotations.Nullable;

/** The pieces of a Slack message, each of which keeps a run's text from acting as markup. */
final class SlackMarkup {
  static final int TEXT_LIMIT = 3_000;
  static final int CODE_LIMIT = TEXT_LIMIT - 200;

  private static final String FENCE = "```";

  private SlackMarkup() {}

  /** A request body whose text is only the notification's. */
  static ObjectNode envelope(String text) {
    return JsonNodeFactory.instance
        .objectNode()
        .put("text", escape(text, TEXT_LIMIT))
        .put("mrkdwn", false)
        .put("unfurl_links", false)
        .put("unfurl_media", false);
  }

  static ObjectNode plainText(String text, int limit) {
    return JsonNodeFactory.instance
        .objectNode()
        .put("type", "plain_text")
        .put("text", escape(text, limit))
        .put("emoji", false);
  }

  static ObjectNode proseSection(String text) {
    return JsonNodeFactory.instance
        .objectNode()
        .put("type", "section")
        .set("text", plainText(text, TEXT_LIMIT));
  }

  /** The text must be ours, or made of {@link #link} and {@link #fenced}. */
  static ObjectNode markupSection(String text) {
    ObjectNode section = JsonNodeFactory.instance.objectNode().put("type", "section");
    section.putObject("text").put("type", "mrkdwn").put("text", text).put("verbatim", true);
    return section;
  }

  static String link(@Nullable String url, String label) {
    return url == null ? "" : "<" + url.replace("&", "&amp;") + "|" + label + ">";
  }

  /** Backticks have no escape, so those that could form a fence become a look-alike. */
  static String fenced(String text) {
    return FENCE + "\n" + escape(text.replaceAll("(?<=`)`|`(?=`)", "ˋ"), CODE_LIMIT) + "\n" + FENCE;
  }

  /** Text inside a line of markup, as inline code. */
  static String inline(String text, int limit) {
    return "`" + escape(text.replace('`', 'ˋ'), limit) + "`";
  }

  /** Slack counts the escaped text, and a cut must not fall inside an entity. */
  static String escape(String text, int limit) {
    String escaped = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    return escaped.length() <= limit
        ? escaped
        : Clip.to(limit, escaped).replaceFirst("&[a-z]*…$", "…");
  }
}
