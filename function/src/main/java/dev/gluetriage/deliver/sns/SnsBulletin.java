package dev.gluetriage.deliver.sns;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.deliver.Bulletins;
import dev.gluetriage.render.Bulletin;
import dev.gluetriage.render.ChatMarkup;
import dev.gluetriage.render.Wording;
import dev.gluetriage.support.Clip;
import dev.gluetriage.support.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** A bulletin in each of SNS's formats. */
public final class SnsBulletin {
  /** SNS takes 262,144 bytes, and a char can be three. */
  private static final int BODY_LIMIT = 80_000;

  private static final int AMAZON_Q_LIMIT = 8_000;

  private SnsBulletin() {}

  public static SnsMessage of(Bulletin bulletin, SnsFormat format) {
    Predicate<String> fits = body -> body.length() <= BODY_LIMIT;
    String body =
        switch (format) {
          case TEXT -> Bulletins.fitted(bulletin, SnsBulletin::text, fits);
          case JSON -> Bulletins.fitted(bulletin, SnsBulletin::json, fits);
          case AMAZON_Q -> amazonQ(bulletin);
        };
    return new SnsMessage(
        SnsBodies.subject(Clip.to(99, Wording.oneLine(bulletin.title()))),
        body,
        Map.of("kind", bulletin.kind()));
  }

  private static String text(Bulletin bulletin) {
    StringBuilder text = new StringBuilder(bulletin.title()).append('\n');
    for (Bulletin.Section section : bulletin.sections()) {
      text.append(section.heading().isEmpty() ? "\n" : "\n" + section.heading() + "\n");
      for (Bulletin.Line line : section.lines()) {
        text.append(line.text()).append(line.link() == null ? "\n" : "\n  " + line.link() + "\n");
      }
    }
    return text.toString();
  }

  private static String json(Bulletin bulletin) {
    ObjectNode json = Json.MAPPER.createObjectNode().put("schema", 1);
    json.setAll(Json.MAPPER.<ObjectNode>valueToTree(bulletin));
    return json.toString();
  }

  private static String amazonQ(Bulletin bulletin) {
    String title = ChatMarkup.inline(Wording.oneLine(bulletin.title()), AmazonQMessage.TITLE_LIMIT);
    String lines =
        Bulletins.fitted(bulletin, SnsBulletin::markup, text -> text.length() <= AMAZON_Q_LIMIT);
    return new AmazonQMessage(title, lines.isEmpty() ? title : lines, bulletin.kind(), null).json();
  }

  private static String markup(Bulletin bulletin) {
    List<String> lines = new ArrayList<>();
    for (Bulletin.Section section : bulletin.sections()) {
      if (!section.heading().isEmpty()) {
        lines.add("*" + ChatMarkup.inline(section.heading(), 1_000) + "*");
      }
      section.lines().forEach(line -> lines.add(ChatMarkup.line(line)));
    }
    return String.join("\n", lines);
  }
}
