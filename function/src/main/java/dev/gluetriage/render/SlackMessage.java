package dev.gluetriage.render;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.advise.Fix;
import dev.gluetriage.advise.Remedy;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.diagnose.FirstError;
import dev.gluetriage.diagnose.ScriptLine;
import dev.gluetriage.evidence.Clip;
import dev.gluetriage.triage.Alert;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The alert as Block Kit. Only our own words and links are markup: whatever comes from a run is
 * plain text, or sits in a code block that it cannot close.
 */
public final class SlackMessage {
  private static final int HEADER_LIMIT = 150;
  private static final int TEXT_LIMIT = 3_000;
  private static final int CODE_LIMIT = TEXT_LIMIT - 200;
  private static final int CONTEXT_LIMIT = 2_000;
  private static final String FENCE = "```";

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
    if (finding != null) {
      message.prose(Wording.summary(finding));
      message.code(Measurements.chart(finding));
      message.error(finding);
      message.remedy(alert.remedy());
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
        finding == null
            ? ""
            : Wording.summary(finding)
                + (finding.firstError() == null ? "" : "\n" + finding.firstError().text());
    String rest = details + "\n" + Wording.runLine(alert) + "\n" + Wording.glueMessage(alert);
    return body.put("mrkdwn", true)
        .put(
            "text",
            fenced(Wording.headline(alert, 400) + "\n" + rest)
                + "\n"
                + link(Links.run(alert.event()), "Open the run"))
        .toString();
  }

  private static ObjectNode envelope(String text) {
    return JsonNodeFactory.instance
        .objectNode()
        .put("text", escape(text, TEXT_LIMIT))
        .put("mrkdwn", false)
        .put("unfurl_links", false)
        .put("unfurl_media", false);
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

  private void remedy(Remedy remedy) {
    String label = "Fix: ";
    for (Fix fix : remedy.fixes()) {
      prose(label + Wording.fix(fix));
      code(Wording.code(fix));
      label = "Or: ";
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
    blocks.addObject().put("type", "section").set("text", plainText(text, TEXT_LIMIT));
  }

  private void markup(String text) {
    blocks
        .addObject()
        .put("type", "section")
        .putObject("text")
        .put("type", "mrkdwn")
        .put("text", text)
        .put("verbatim", true);
  }

  private static ObjectNode plainText(String text, int limit) {
    return JsonNodeFactory.instance
        .objectNode()
        .put("type", "plain_text")
        .put("text", escape(text, limit))
        .put("emoji", false);
  }

  private static String link(@Nullable String url, String label) {
    return url == null ? "" : "<" + url.replace("&", "&amp;") + "|" + label + ">";
  }

  /** Backticks have no escape, so those that could form a fence become a look-alike. */
  private static String fenced(String text) {
    return FENCE + "\n" + escape(text.replaceAll("(?<=`)`|`(?=`)", "ˋ"), CODE_LIMIT) + "\n" + FENCE;
  }

  /** Slack counts the escaped text, and a cut must not fall inside an entity. */
  private static String escape(String text, int limit) {
    String escaped = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    return escaped.length() <= limit
        ? escaped
        : Clip.to(limit, escaped).replaceFirst("&[a-z]*…$", "…");
  }
}
