package dev.gluetriage.deliver.slack;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.slack.api.model.block.Blocks;
import com.slack.api.model.block.ContextBlockElement;
import com.slack.api.model.block.HeaderBlock;
import com.slack.api.model.block.SectionBlock;
import com.slack.api.model.block.composition.MarkdownTextObject;
import com.slack.api.model.block.composition.PlainTextObject;
import dev.gluetriage.render.ChatMarkup;
import java.util.List;

/** Block Kit's blocks, as the JSON that is stored and later edited. */
final class SlackBlocks {
  private static final JsonMapper MAPPER =
      JsonMapper.builder()
          .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
          .defaultPropertyInclusion(JsonInclude.Value.ALL_NON_NULL)
          .build();

  private static final int CONTEXT_LIMIT = 2_000;

  private SlackBlocks() {}

  /** A request body whose text is only the notification's. */
  static ObjectNode envelope(String text) {
    return MAPPER
        .createObjectNode()
        .put("text", ChatMarkup.escape(text, ChatMarkup.TEXT_LIMIT))
        .put("mrkdwn", false)
        .put("unfurl_links", false)
        .put("unfurl_media", false);
  }

  static JsonNode header(String text, int limit) {
    return MAPPER.valueToTree(HeaderBlock.builder().text(plainText(text, limit)).build());
  }

  static JsonNode proseSection(String text) {
    return MAPPER.valueToTree(
        SectionBlock.builder().text(plainText(text, ChatMarkup.TEXT_LIMIT)).build());
  }

  /** The text must be ours, or come from {@link ChatMarkup}. */
  static JsonNode markupSection(String text) {
    return MAPPER.valueToTree(
        SectionBlock.builder().text(new MarkdownTextObject(text, true)).build());
  }

  static JsonNode context(List<String> lines) {
    return MAPPER.valueToTree(
        Blocks.context(
            lines.stream()
                .<ContextBlockElement>map(line -> plainText(line, CONTEXT_LIMIT))
                .toList()));
  }

  private static PlainTextObject plainText(String text, int limit) {
    return new PlainTextObject(ChatMarkup.escape(text, limit), false);
  }
}
