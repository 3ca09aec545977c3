package dev.gluetriage.deliver.slack;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.deliver.Bulletins;
import dev.gluetriage.render.Bulletin;
import dev.gluetriage.render.ChatMarkup;
import java.util.ArrayList;
import java.util.List;

/** A bulletin as Block Kit, and as text. */
final class SlackBulletin {
  private static final int MAX_BLOCKS = 50;

  /** Slack cuts a message's text at 40,000 characters, and refuses long blocks well before. */
  private static final int MAX_TEXT = 12_000;

  private SlackBulletin() {}

  public static SlackBody of(Bulletin bulletin) {
    return Bulletins.fitted(
        bulletin,
        SlackBulletin::layOut,
        body ->
            body.blocks().path("blocks").size() <= MAX_BLOCKS
                && body.text().path("text").asText().length() <= MAX_TEXT);
  }

  private static SlackBody layOut(Bulletin bulletin) {
    ObjectNode body = SlackBlocks.envelope(bulletin.title());
    ArrayNode blocks = body.putArray("blocks").add(SlackBlocks.header(bulletin.title(), 150));
    List<String> text = new ArrayList<>(List.of(ChatMarkup.inline(bulletin.title(), 1_000)));
    for (Bulletin.Section section : bulletin.sections()) {
      if (!section.heading().isEmpty()) {
        blocks.add(SlackBlocks.proseSection(section.heading()));
        text.add(ChatMarkup.inline(section.heading(), 1_000));
      }
      List<String> lines = section.lines().stream().map(ChatMarkup::line).toList();
      SlackFloodLists.sections(lines).forEach(part -> blocks.add(SlackBlocks.markupSection(part)));
      text.addAll(lines);
    }
    return SlackBody.of(body, String.join("\n", text));
  }
}
