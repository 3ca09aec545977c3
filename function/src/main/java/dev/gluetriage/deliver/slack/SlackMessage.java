package dev.gluetriage.deliver.slack;

import static dev.gluetriage.deliver.slack.SlackBlocks.envelope;
import static dev.gluetriage.render.ChatMarkup.TEXT_LIMIT;
import static dev.gluetriage.render.ChatMarkup.escape;
import static dev.gluetriage.render.ChatMarkup.fenced;
import static dev.gluetriage.render.ChatMarkup.link;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.deliver.ChatLayout;
import dev.gluetriage.deliver.SuggestionMessage;
import dev.gluetriage.render.Alert;
import dev.gluetriage.render.ChatMarkup;
import dev.gluetriage.render.FixCode;
import dev.gluetriage.render.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * The alert as Block Kit, and as text for when Slack refuses the blocks. Only our own words and
 * links are markup: whatever comes from a run is plain text, or sits in a code block that it cannot
 * close.
 */
public final class SlackMessage implements ChatLayout {
  private static final int HEADER_LIMIT = 150;

  static final String BLOCKS = "slackBlocks";
  static final String TEXT = "slackText";

  private final ObjectNode body;
  private final ArrayNode blocks;
  private final List<String> text = new ArrayList<>();

  /** The text form has no plain text, so each stretch of prose waits here for its code block. */
  private final List<String> unfenced = new ArrayList<>();

  private SlackMessage(String notification) {
    body = envelope(notification);
    blocks = body.putArray("blocks");
  }

  /** The request body for an incoming webhook, with blocks and without. */
  public static Map<String, String> bodies(Alert alert) {
    SlackMessage message = new SlackMessage(Wording.markedHeadline(alert, 400));
    message.header(alert);
    message.layOut(alert);
    message.fenceProse();
    ObjectNode plain = SlackBody.of(message.body, String.join("\n", message.text)).text();
    return Map.of(BLOCKS, message.body.toString(), TEXT, plain.toString());
  }

  static SlackBody of(SuggestionMessage suggestion) {
    SlackMessage message = new SlackMessage(suggestion.title());
    message.prose(suggestion.title());
    // A fence to each paragraph, so that a long one cannot crowd out a warning.
    Consumer<String> prose = message::prose;
    suggestion.layOut(
        prose.andThen(shown -> message.fenceProse()), message::code, message::showsUnaltered);
    SlackBody body = SlackBody.of(message.body, String.join("\n", message.text));
    // Or Slack would make a link of each address in the text form.
    body.text().put("parse", "none");
    return body;
  }

  private void header(Alert alert) {
    int room = HEADER_LIMIT;
    while (escape(Wording.markedHeadline(alert, room), TEXT_LIMIT).length() > HEADER_LIMIT) {
      room--;
    }
    blocks.add(SlackBlocks.header(Wording.markedHeadline(alert, room), HEADER_LIMIT));
    unfenced.add(Wording.markedHeadline(alert, 400));
  }

  @Override
  public void quote(String label, String code) {
    markup("*" + label + "*" + (code.isEmpty() ? "" : "\n" + fenced(code)));
  }

  /** The encoded names of a job, a group and a stream can each fill a section. */
  @Override
  public void links(Map<String, String> labelled) {
    List<String> links =
        labelled.entrySet().stream()
            .map(link -> link(link.getValue(), link.getKey()))
            .filter(link -> link.length() <= TEXT_LIMIT)
            .toList();
    String together = String.join("  ·  ", links);
    (together.length() <= TEXT_LIMIT && !links.isEmpty() ? List.of(together) : links)
        .forEach(this::markup);
  }

  @Override
  public void code(String code) {
    markup(fenced(code));
  }

  @Override
  public boolean showsUnaltered(FixCode code) {
    return code.printable() && ChatMarkup.fitsFence(code.text());
  }

  @Override
  public void smallPrint(List<String> lines) {
    blocks.add(SlackBlocks.context(lines));
    fenceProse();
    unfenced.addAll(lines);
  }

  @Override
  public void prose(String sentence) {
    blocks.add(SlackBlocks.proseSection(sentence));
    unfenced.add(sentence);
  }

  private void markup(String markup) {
    blocks.add(SlackBlocks.markupSection(markup));
    fenceProse();
    text.add(markup);
  }

  private void fenceProse() {
    if (!unfenced.isEmpty()) {
      text.add(fenced(String.join("\n", unfenced)));
      unfenced.clear();
    }
  }
}
