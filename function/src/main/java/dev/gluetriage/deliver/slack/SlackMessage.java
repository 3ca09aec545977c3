package dev.gluetriage.deliver.slack;

import static dev.gluetriage.deliver.slack.SlackBlocks.envelope;
import static dev.gluetriage.render.ChatMarkup.CODE_LIMIT;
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
import dev.gluetriage.render.Links;
import dev.gluetriage.render.Measurements;
import dev.gluetriage.render.Wording;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The alert as Block Kit. Only our own words and links are markup: whatever comes from a run is
 * plain text, or sits in a code block that it cannot close.
 */
public final class SlackMessage {
  private static final int HEADER_LIMIT = 150;
  static final String BLOCKS = "slackBlocks";
  static final String TEXT = "slackText";

  private final ObjectNode body;
  private final ArrayNode blocks;

  private SlackMessage(String notification) {
    body = envelope(notification);
    blocks = body.putArray("blocks");
  }

  /** The request body for an incoming webhook, with blocks and without. */
  public static Map<String, String> bodies(Alert alert) {
    return Map.of(BLOCKS, blocks(alert), TEXT, plain(alert));
  }

  private static String blocks(Alert alert) {
    SlackMessage message = new SlackMessage(Wording.headline(alert, 400));
    message.header(alert);
    Finding finding = alert.finding();
    message.prose(String.join("\n", Wording.lead(alert)));
    if (finding != null) {
      message.code(Measurements.chart(finding));
      message.error(finding);
    }
    message.fixList(alert);
    if (finding != null) {
      Wording.background(alert).forEach(line -> message.footer(List.of(line)));
    }
    message.links(alert);
    message.footer(
        Stream.concat(
                Stream.of(Wording.runLine(alert), Wording.oneLine(alert.source().runId())),
                Wording.notes(alert).stream())
            .toList());
    return message.body.toString();
  }

  /** The alert without blocks, for when Slack refuses them. */
  private static String plain(Alert alert) {
    Finding finding = alert.finding();
    ObjectNode body = envelope(Wording.headline(alert, 400));
    String details =
        String.join("\n", Wording.lead(alert))
            + (finding == null || finding.firstError() == null
                ? ""
                : "\n" + finding.firstError().text());
    String rest = details + "\n" + Wording.runLine(alert) + "\n" + Wording.glueMessage(alert);
    return body.put("mrkdwn", true)
        .put(
            "text",
            fenced(Wording.headline(alert, 400) + "\n" + rest)
                + "\n"
                + link(Links.run(alert.event()), "Open the run"))
        .toString();
  }

  private void header(Alert alert) {
    int room = HEADER_LIMIT;
    while (escape(Wording.headline(alert, room), TEXT_LIMIT).length() > HEADER_LIMIT) {
      room--;
    }
    blocks.add(SlackBlocks.header(Wording.headline(alert, room), HEADER_LIMIT));
  }

  private void error(Finding finding) {
    FirstError first = finding.firstError();
    if (first != null) {
      markup("*" + Wording.errorLabel(finding, first) + "*\n" + fenced(first.text()));
    }
    Wording.codeLines(finding)
        .forEach(
            (label, code) ->
                markup("*" + label + "*" + (code.isEmpty() ? "" : "\n" + fenced(code))));
  }

  private void fixList(Alert alert) {
    FixList fixList = alert.fixList();
    int index = 0;
    for (Fix fix : fixList.fixes()) {
      prose(Wording.fixLabel(alert, index++) + Wording.fix(fix));
      code(Wording.code(fix));
    }
    if (!fixList.wontHelp().isEmpty()) {
      prose(Wording.wontHelp(fixList));
    }
    if (fixList.check() != null) {
      footer(List.of("Check: " + fixList.check()));
    }
  }

  /** The encoded names of a job, a group and a stream can each fill a section. */
  private void links(Alert alert) {
    List<String> links =
        Links.labelled(alert).entrySet().stream()
            .map(link -> link(link.getValue(), link.getKey()))
            .filter(link -> link.length() <= TEXT_LIMIT)
            .toList();
    String together = String.join("  ·  ", links);
    (together.length() <= TEXT_LIMIT && !links.isEmpty() ? List.of(together) : links)
        .forEach(this::markup);
  }

  private void footer(List<String> lines) {
    blocks.add(SlackBlocks.context(lines));
  }

  /** Code that was cut could do harm if it were run, so it is whole or absent. */
  private void code(String text) {
    if (!text.isEmpty()) {
      boolean whole =
          escape(text, Integer.MAX_VALUE).length() <= CODE_LIMIT && !text.contains("``");
      markup(
          whole ? fenced(text) : "_This cannot be shown here as it is. The SNS message has it._");
    }
  }

  private void prose(String text) {
    blocks.add(SlackBlocks.proseSection(text));
  }

  private void markup(String text) {
    blocks.add(SlackBlocks.markupSection(text));
  }
}
