package dev.gluetriage.deliver.teams;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.deliver.ChatLayout;
import dev.gluetriage.render.FixCode;
import dev.gluetriage.render.Wording;
import dev.gluetriage.support.Clip;
import dev.gluetriage.support.Json;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * An Adaptive Card in the message that a Workflows webhook takes. A TextBlock would read its text
 * as Markdown, so all text is in TextRuns, which do not.
 */
final class Card implements ChatLayout {
  /** Teams takes about 28 KB. */
  private static final int MAX_BYTES = 26_000;

  private static final int TEXT_LIMIT = 2_000;

  /** The one thing that a TextRun does interpret. */
  private static final Pattern DATE_FUNCTION = Pattern.compile("(?i)\\{\\{(?=\\s*(?:DATE|TIME))");

  private final ObjectNode message = Json.MAPPER.createObjectNode().put("type", "message");
  private final ArrayNode body;

  Card(String title) {
    ObjectNode content =
        message
            .putArray("attachments")
            .addObject()
            .put("contentType", "application/vnd.microsoft.card.adaptive")
            .putObject("content")
            .put("$schema", "http://adaptivecards.io/schemas/adaptive-card.json")
            .put("type", "AdaptiveCard")
            .put("version", "1.2");
    content.putObject("msteams").put("width", "Full");
    body = content.putArray("body");
    run(paragraph("Default"), title).put("weight", "Bolder").put("size", "Medium");
  }

  static boolean fits(JsonNode message) {
    return message.toString().getBytes(UTF_8).length <= MAX_BYTES;
  }

  /** A card may fold white space. */
  @Override
  public boolean showsUnaltered(FixCode fix) {
    String code = fix.text();
    return code.length() <= TEXT_LIMIT
        && Wording.oneLine(code).equals(code)
        && !DATE_FUNCTION.matcher(code).find();
  }

  ObjectNode message() {
    return message;
  }

  @Override
  public void prose(String text) {
    run(paragraph("Default"), text);
  }

  void heading(String text) {
    run(paragraph("Default"), text).put("weight", "Bolder");
  }

  @Override
  public void code(String text) {
    text.lines()
        .filter(line -> !line.isBlank())
        .forEach(line -> run(paragraph("None"), line).put("fontType", "Monospace"));
  }

  @Override
  public void quote(String label, String text) {
    heading(label);
    code(text);
  }

  @Override
  public void smallPrint(List<String> lines) {
    lines.forEach(line -> run(paragraph("Small"), line).put("size", "Small").put("isSubtle", true));
  }

  void line(String text, @Nullable String link) {
    ArrayNode inlines = paragraph("Small");
    run(inlines, link == null ? text : text + " ");
    if (link != null) {
      run(inlines, "open")
          .put("color", "Accent")
          .putObject("selectAction")
          .put("type", "Action.OpenUrl")
          .put("url", link);
    }
  }

  @Override
  public void links(Map<String, String> links) {
    ArrayNode actions = body.addObject().put("type", "ActionSet").putArray("actions");
    links.forEach(
        (label, url) ->
            actions.addObject().put("type", "Action.OpenUrl").put("title", label).put("url", url));
  }

  private ArrayNode paragraph(String spacing) {
    return body.addObject()
        .put("type", "RichTextBlock")
        .put("spacing", spacing)
        .putArray("inlines");
  }

  private static ObjectNode run(ArrayNode inlines, String text) {
    String inert = DATE_FUNCTION.matcher(Clip.to(TEXT_LIMIT, text)).replaceAll("{ {");
    return inlines.addObject().put("type", "TextRun").put("text", inert.isEmpty() ? " " : inert);
  }
}
