package dev.gluetriage.deliver.slack;

import static dev.gluetriage.deliver.slack.SlackBlocks.envelope;
import static dev.gluetriage.render.ChatMarkup.TEXT_LIMIT;
import static dev.gluetriage.render.ChatMarkup.escape;
import static dev.gluetriage.render.ChatMarkup.fenced;
import static dev.gluetriage.render.ChatMarkup.link;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.advise.Fix;
import dev.gluetriage.advise.FixList;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.diagnose.FirstError;
import dev.gluetriage.render.Alert;
import dev.gluetriage.render.ChatMarkup;
import dev.gluetriage.render.CodeLine;
import dev.gluetriage.render.FixCode;
import dev.gluetriage.render.Links;
import dev.gluetriage.render.ScriptDiff;
import dev.gluetriage.render.Wording;
import dev.gluetriage.support.Clip;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The alert as Block Kit, and as text for when Slack refuses the blocks. Only our own words and
 * links are markup: whatever comes from a run is plain text, or sits in a code block that it cannot
 * close.
 */
public final class SlackMessage {
  private static final int HEADER_LIMIT = 150;

  /** Three lines on a phone, which leaves the links on its first screen. */
  private static final int CODE_LINE_LIMIT = 120;

  static final String BLOCKS = "slackBlocks";
  static final String TEXT = "slackText";

  private final Alert alert;
  private final ObjectNode body;
  private final ArrayNode blocks;
  private final List<String> text = new ArrayList<>();

  /** The text form has no plain text, so each stretch of prose waits here for its code block. */
  private final List<String> unfenced = new ArrayList<>();

  private SlackMessage(Alert alert) {
    this.alert = alert;
    body = envelope(Wording.markedHeadline(alert, 400));
    blocks = body.putArray("blocks");
  }

  /** The request body for an incoming webhook, with blocks and without. */
  public static Map<String, String> bodies(Alert alert) {
    SlackMessage message = new SlackMessage(alert);
    message.layOut();
    ObjectNode plain = envelope("").put("mrkdwn", true);
    plain.put("text", String.join("\n", message.text));
    return Map.of(BLOCKS, message.body.toString(), TEXT, plain.toString());
  }

  private void layOut() {
    Optional<Finding> finding = Optional.ofNullable(alert.finding());
    header();
    // A section each, since some clients show a line break in plain text as a space.
    Wording.opening(alert).forEach(this::prose);
    finding.ifPresent(found -> CodeLine.of(found).forEach(this::codeLine));
    Wording.scriptChanged(alert).ifPresent(note -> smallPrint(List.of(note)));
    if (!alert.fixList().fixes().isEmpty()) {
      prose(Wording.fixTitle(alert, 0));
    }
    links();
    finding.ifPresent(this::error);
    fixes();
    ScriptDiff.of(alert, ScriptDiff.BRIEF)
        .ifPresent(diff -> markup("*" + ScriptDiff.LABEL + "*\n" + fenced(diff.text())));
    smallPrint(
        Stream.concat(Wording.runLines(alert).stream(), Wording.notes(alert).stream()).toList());
    fenceProse();
  }

  private void header() {
    int room = HEADER_LIMIT;
    while (escape(Wording.markedHeadline(alert, room), TEXT_LIMIT).length() > HEADER_LIMIT) {
      room--;
    }
    blocks.add(SlackBlocks.header(Wording.markedHeadline(alert, room), HEADER_LIMIT));
    unfenced.add(Wording.markedHeadline(alert, 400));
  }

  private void codeLine(CodeLine line) {
    String code = Clip.to(CODE_LINE_LIMIT, Wording.oneLine(line.text()));
    markup("*" + line.label() + "*" + (code.isEmpty() ? "" : "\n" + fenced(code)));
  }

  /** The encoded names of a job, a group and a stream can each fill a section. */
  private void links() {
    List<String> links =
        Links.labelled(alert).entrySet().stream()
            .map(link -> link(link.getValue(), link.getKey()))
            .filter(link -> link.length() <= TEXT_LIMIT)
            .toList();
    String together = String.join("  ·  ", links);
    (together.length() <= TEXT_LIMIT && !links.isEmpty() ? List.of(together) : links)
        .forEach(this::markup);
  }

  private void error(Finding finding) {
    FirstError first = finding.firstError();
    if (first != null) {
      markup("*" + Wording.errorLabel(finding, first) + "*\n" + fenced(first.text()));
    }
  }

  private void fixes() {
    FixList fixList = alert.fixList();
    for (int index = 0; index < fixList.fixes().size(); index++) {
      if (index == 0) {
        howTo(fixList.fixes().get(0));
      } else {
        prose(Wording.fixTitle(alert, index));
      }
    }
    if (!fixList.wontHelp().isEmpty()) {
      prose(Wording.wontHelp(fixList));
    }
  }

  private void howTo(Fix fix) {
    if (!fix.detail().isEmpty()) {
      prose(Wording.HOW_TO_FIX + ": " + Wording.oneLine(fix.detail()));
    }
    FixCode.of(fix).stream().findFirst().ifPresent(this::code);
  }

  private void code(FixCode code) {
    if (code.printable() && ChatMarkup.fitsFence(code.text())) {
      markup(fenced(code.text()));
    } else {
      prose(code.notShown());
      markup(fenced(code.printedBy(alert.source())));
    }
  }

  private void smallPrint(List<String> lines) {
    blocks.add(SlackBlocks.context(lines));
    fenceProse();
    unfenced.addAll(lines);
  }

  private void prose(String sentence) {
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
