package dev.gluetriage.render;

import static dev.gluetriage.render.SlackMarkup.CODE_LIMIT;
import static dev.gluetriage.render.SlackMarkup.TEXT_LIMIT;
import static dev.gluetriage.render.SlackMarkup.envelope;
import static dev.gluetriage.render.SlackMarkup.escape;
import static dev.gluetriage.render.SlackMarkup.fenced;
import static dev.gluetriage.render.SlackMarkup.link;
import static dev.gluetriage.render.SlackMarkup.plainText;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.advise.Fix;
import dev.gluetriage.advise.Remedy;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.diagnose.FirstError;
import dev.gluetriage.diagnose.ScriptLine;
import dev.gluetriage.triage.Alert;
import java.util.List;
import java.util.stream.Stream;

/**
 * The alert as Block Kit. Only our own words and links are markup: whatever comes from a run is
 * plain text, or sits in a code block that it cannot close.
 */
public final class SlackMessage {
  private static final int HEADER_LIMIT = 150;
  private static final int CONTEXT_LIMIT = 2_000;

  private final ObjectNode body;
  private final ArrayNode blocks;

  private SlackMessage(String notification) {
    body = envelope(notification);
    blocks = body.putArray("blocks");
  }

  /** The request body for an incoming webhook. */
  public static String blocks(Alert alert) {
    SlackMessage message = new SlackMessage(Wording.headline(alert, 400));
    message.header(alert);
    Finding finding = alert.finding();
    message.prose(String.join("\n", Wording.lead(alert)));
    if (finding != null) {
      message.code(Measurements.chart(finding));
      message.error(finding);
    }
    message.remedy(alert);
    if (finding != null) {
      Wording.background(alert).forEach(line -> message.footer(List.of(line)));
    }
    message.links(alert);
    message.footer(
        Stream.concat(
                Stream.of(Wording.runLine(alert), Wording.oneLine(alert.event().runId())),
                Wording.notes(alert).stream())
            .toList());
    return message.body.toString();
  }

  /** The alert without blocks, for when Slack refuses them. */
  public static String plain(Alert alert) {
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
    blocks
        .addObject()
        .put("type", "header")
        .set("text", plainText(Wording.headline(alert, room), HEADER_LIMIT));
  }

  private void error(Finding finding) {
    FirstError first = finding.firstError();
    if (first != null) {
      markup("*" + Wording.errorLabel(finding, first) + "*\n" + fenced(first.text()));
    }
    ScriptLine script = finding.script();
    if (script != null) {
      markup(
          "*Script line "
              + script.line()
              + "*"
              + (script.text() == null ? "" : "\n" + fenced(script.text())));
    }
  }

  private void remedy(Alert alert) {
    Remedy remedy = alert.remedy();
    int index = 0;
    for (Fix fix : remedy.fixes()) {
      prose(Wording.fixLabel(alert, index++) + Wording.fix(fix));
      code(Wording.code(fix));
    }
    if (!remedy.wontHelp().isEmpty()) {
      prose(Wording.wontHelp(remedy));
    }
    if (remedy.check() != null) {
      footer(List.of("Check: " + remedy.check()));
    }
  }

  /** The encoded names of a job, a group and a stream can each fill a section. */
  private void links(Alert alert) {
    List<String> links =
        Stream.of(
                link(Links.run(alert.event()), "Open the run"),
                link(Links.log(alert), "Open the log at the error"),
                link(alert.remedy().runbook(), "Open the runbook"))
            .filter(link -> !link.isEmpty() && link.length() <= TEXT_LIMIT)
            .toList();
    String together = String.join("  ·  ", links);
    (together.length() <= TEXT_LIMIT && !links.isEmpty() ? List.of(together) : links)
        .forEach(this::markup);
  }

  private void footer(List<String> lines) {
    ArrayNode elements = blocks.addObject().put("type", "context").putArray("elements");
    lines.forEach(line -> elements.add(plainText(line, CONTEXT_LIMIT)));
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
    blocks.add(SlackMarkup.proseSection(text));
  }

  private void markup(String text) {
    blocks.add(SlackMarkup.markupSection(text));
  }
}
