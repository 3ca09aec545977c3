package dev.gluetriage.deliver.sns;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.deliver.SuggestionMessage;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.render.ChatMarkup;
import dev.gluetriage.support.Clip;
import dev.gluetriage.support.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/** A suggestion in each of SNS's formats. */
final class SnsSuggestion {
  /** Amazon Q takes 8,000 characters, of which a patch and its command may need half. */
  private static final int MOST_BEFORE_A_PATCH = 4_000;

  private SnsSuggestion() {}

  /** It has no {@code state} and no {@code finalAttempt}, so filters for failures keep it out. */
  static SnsMessage of(SuggestionMessage message, SnsFormat format) {
    RenderedAlert alert = message.alert();
    Map<String, String> about = new TreeMap<>();
    about.put("kind", SuggestionMessage.KIND);
    about.put("job", alert.run().job());
    about.put("account", alert.account());
    about.put("runId", alert.glueRunId());
    about.put("fingerprint", alert.fingerprint());
    String body =
        switch (format) {
          case TEXT -> text(message);
          case JSON -> json(message, about);
          case AMAZON_Q -> amazonQ(message);
        };
    about.replaceAll((name, value) -> SnsMessage.attribute(value));
    return new SnsMessage(SnsBodies.subject(Clip.to(99, message.title())), body, about);
  }

  private static String text(SuggestionMessage message) {
    List<String> parts = new ArrayList<>(List.of(message.title()));
    message.layOut(parts::add, parts::add, patch -> patch.text().length() <= SnsBodies.CODE_LIMIT);
    return String.join("\n\n", parts) + "\n";
  }

  private static String json(SuggestionMessage message, Map<String, String> about) {
    ObjectNode json = Json.MAPPER.createObjectNode().put("schema", 1).put("title", message.title());
    about.forEach(json::put);
    return json.set("suggestion", Json.MAPPER.valueToTree(message.suggestion())).toString();
  }

  /** All of it is fenced, since the chat would read anything else as markup. */
  private static String amazonQ(SuggestionMessage message) {
    List<String> parts = new ArrayList<>();
    Consumer<String> fenced = text -> parts.add(ChatMarkup.fenced(text));
    message.layOut(
        fenced,
        fenced,
        patch ->
            ChatMarkup.fitsFence(patch.text())
                && String.join("", parts).length() <= MOST_BEFORE_A_PATCH);
    String title = ChatMarkup.inline(message.title(), AmazonQMessage.TITLE_LIMIT);
    return new AmazonQMessage(title, String.join("\n", parts), SuggestionMessage.KIND, null).json();
  }
}
