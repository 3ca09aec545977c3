package dev.gluetriage.deliver.teams;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.advise.Fix;
import dev.gluetriage.deliver.Bulletins;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.incident.Flood;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.render.Alert;
import dev.gluetriage.render.Bulletin;
import dev.gluetriage.render.CodeLine;
import dev.gluetriage.render.FixCode;
import dev.gluetriage.render.Links;
import dev.gluetriage.render.Mark;
import dev.gluetriage.render.ScriptDiff;
import dev.gluetriage.render.Wording;
import dev.gluetriage.support.Clip;
import dev.gluetriage.support.Json;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Alerts and bulletins as Adaptive Cards. */
public final class TeamsCards {
  private static final String CARD = "teamsCard";

  private TeamsCards() {}

  /** Empty if the card would be too large, and then the brief one is sent. */
  public static Map<String, String> bodies(Alert alert) {
    Card card = new Card(Wording.markedHeadline(alert, 400));
    Finding finding = alert.finding();
    List<Fix> fixes = alert.fixList().fixes();
    Wording.opening(alert).forEach(card::prose);
    for (CodeLine line : finding == null ? List.<CodeLine>of() : CodeLine.of(finding)) {
      card.heading(line.label());
      card.code(Clip.to(120, Wording.oneLine(line.text())));
    }
    Wording.scriptChanged(alert).ifPresent(card::smallPrint);
    if (!fixes.isEmpty()) {
      card.prose(Wording.fixTitle(alert, 0));
    }
    card.links(Links.labelled(alert));
    if (finding != null && finding.firstError() != null) {
      card.heading(Wording.errorLabel(finding, finding.firstError()));
      card.code(finding.firstError().text());
    }
    fixes.stream().findFirst().ifPresent(fix -> howTo(fix, alert, card));
    IntStream.range(1, fixes.size()).forEach(index -> card.prose(Wording.fixTitle(alert, index)));
    if (!alert.fixList().wontHelp().isEmpty()) {
      card.prose(Wording.wontHelp(alert.fixList()));
    }
    ScriptDiff.of(alert, ScriptDiff.BRIEF)
        .ifPresent(
            diff -> {
              card.heading(ScriptDiff.LABEL);
              card.code(diff.text());
            });
    Wording.runLines(alert).forEach(card::smallPrint);
    Wording.notes(alert).forEach(card::smallPrint);
    return Card.fits(card.message()) ? Map.of(CARD, card.message().toString()) : Map.of();
  }

  private static void howTo(Fix fix, Alert alert, Card card) {
    if (!fix.detail().isEmpty()) {
      card.prose(Wording.HOW_TO_FIX + ": " + Wording.oneLine(fix.detail()));
    }
    for (FixCode code : FixCode.of(fix).stream().limit(1).toList()) {
      if (Card.showsUnaltered(code.text())) {
        card.code(code.text());
      } else {
        card.prose(code.notShown());
        card.code(code.printedBy(alert.source()));
      }
    }
  }

  /** An alert that was stored with no card gets a brief one. */
  public static ObjectNode of(RenderedAlert alert) {
    if (alert.bodies().containsKey(CARD)) {
      return Json.object(alert.body(CARD));
    }
    Card card = new Card(Mark.of(alert).before(alert.headline()));
    Stream.of(alert.outlook(), alert.summary()).distinct().forEach(card::prose);
    card.links(Map.of(alert.linkLabel(), alert.link()));
    card.smallPrint(String.join(" · ", alert.state(), alert.account()));
    return card.message();
  }

  static ObjectNode of(Bulletin bulletin) {
    return Bulletins.fitted(bulletin, TeamsCards::layOut, Card::fits);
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
