package dev.gluetriage.deliver;

import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.render.FixCode;
import dev.gluetriage.suggest.Suggestion;
import dev.gluetriage.support.Words;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** A model's suggestion as the message that follows an alert. It has no link and no mention. */
public record SuggestionMessage(GlueEvent event, RenderedAlert alert, Suggestion suggestion) {
  /** What subscribers' filters see. */
  public static final String KIND = "suggestion";

  public String title() {
    return Words.of("asking.message.title", "who", alert.text().who(), "title", suggestion.title());
  }

  /** All that follows the title. The patch is shown only if it {@code fits} whole. */
  public void layOut(Consumer<String> prose, Consumer<String> code, Predicate<FixCode> fits) {
    suggestion.paragraphs().forEach(prose);
    if (suggestion.patch() == null) {
      return;
    }
    FixCode patch = new FixCode(suggestion.patch().replaceFirst("\n\\z", ""), true);
    if (patch.printable() && fits.test(patch)) {
      code.accept(patch.text());
    } else {
      prose.accept(Words.of("asking.message.not-shown"));
    }
    prose.accept(Words.of("asking.message.apply"));
    code.accept(patch.printedBy(event) + " --suggested");
  }
}
