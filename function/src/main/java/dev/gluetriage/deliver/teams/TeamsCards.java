package dev.gluetriage.deliver.teams;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.chat.Flood;
import dev.gluetriage.deliver.Bulletins;
import dev.gluetriage.deliver.SuggestionMessage;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.render.Alert;
import dev.gluetriage.render.Bulletin;
import dev.gluetriage.render.Mark;
import dev.gluetriage.render.Wording;
import dev.gluetriage.support.Json;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Alerts and bulletins as Adaptive Cards. */
public final class TeamsCards {
  private static final String CARD = "teamsCard";

  private TeamsCards() {}

  /** Empty if the card would be too large, and then the brief one is sent. */
  public static Map<String, String> bodies(Alert alert) {
    Card card = new Card(Wording.markedHeadline(alert, 400));
    card.layOut(alert);
    return Card.fits(card.message()) ? Map.of(CARD, card.message().toString()) : Map.of();
  }

  /** An alert that was stored with no card gets a brief one. */
  public static ObjectNode of(RenderedAlert alert) {
    if (alert.bodies().containsKey(CARD)) {
      return Json.object(alert.body(CARD));
    }
    Card card = new Card(Mark.of(alert).before(alert.text().headline()));
    Stream.of(alert.text().outlook(), alert.text().summary()).distinct().forEach(card::prose);
    card.links(Map.of(alert.linkLabel(), alert.text().link()));
    card.smallPrint(List.of(alert.run().state() + " · " + alert.account()));
    return card.message();
  }

  static ObjectNode of(Bulletin bulletin) {
    return Bulletins.fitted(bulletin, TeamsCards::layOut, Card::fits);
  }

  static ObjectNode of(SuggestionMessage suggestion) {
    Card card = new Card(suggestion.title());
    suggestion.layOut(card::prose, card::code, card::showsUnaltered);
    return card.message();
  }

  /** As many cards as it takes, since each of these runs has no other message. */
  static List<ObjectNode> list(String title, String lead, List<Flood.Line> runs) {
    List<Bulletin.Line> lines =
        runs.stream()
            .map(run -> new Bulletin.Line((run.job() + " " + run.note()).strip(), run.link()))
            .toList();
    ObjectNode card = layOut(new Bulletin("", title, List.of(new Bulletin.Section(lead, lines))));
    if (Card.fits(card) || runs.size() == 1) {
      return List.of(card);
    }
    int half = runs.size() / 2;
    return Stream.concat(
            list(title, lead, runs.subList(0, half)).stream(),
            list(
                "Continued: " + title.replaceFirst("^Continued: ", ""),
                "",
                runs.subList(half, runs.size()))
                .stream())
        .toList();
  }

  private static ObjectNode layOut(Bulletin bulletin) {
    Card card = new Card(bulletin.title());
    for (Bulletin.Section section : bulletin.sections()) {
      if (!section.heading().isEmpty()) {
        card.heading(section.heading());
      }
      section.lines().forEach(line -> card.line(line.text(), line.link()));
    }
    return card.message();
  }
}
