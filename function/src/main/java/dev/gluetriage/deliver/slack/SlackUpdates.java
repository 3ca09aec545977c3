package dev.gluetriage.deliver.slack;

import static dev.gluetriage.deliver.slack.SlackBlocks.envelope;
import static dev.gluetriage.deliver.slack.SlackBlocks.markupSection;
import static dev.gluetriage.deliver.slack.SlackBlocks.proseSection;
import static dev.gluetriage.render.ChatMarkup.TEXT_LIMIT;
import static dev.gluetriage.render.ChatMarkup.inline;
import static dev.gluetriage.render.ChatMarkup.link;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.chat.SlackThreads;
import dev.gluetriage.deliver.Recovery;
import dev.gluetriage.evidence.RunId;
import dev.gluetriage.evidence.RunInput;
import dev.gluetriage.incident.IncidentType;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.incident.Success;
import dev.gluetriage.render.Links;
import dev.gluetriage.render.Mark;
import dev.gluetriage.render.Wording;
import dev.gluetriage.support.Json;
import dev.gluetriage.support.Words;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The messages of an incident: its alert, the edits to that, follow-ups and recovery. */
public final class SlackUpdates {
  /** What Slack had already been told when a failure's event came. Events come in any order. */
  public enum Lateness {
    NONE,
    AFTER_LATER_ATTEMPT,
    AFTER_RECOVERY
  }

  private SlackUpdates() {}

  /** The whole alert. */
  public static SlackBody alert(RenderedAlert rendered, List<String> mentions) {
    return alert(rendered, mentions, Lateness.NONE);
  }

  public static SlackBody alert(RenderedAlert rendered, List<String> mentions, Lateness lateness) {
    SlackBody alert = withOutlook(rendered, outlook(rendered, lateness));
    if (lateness == Lateness.AFTER_RECOVERY) {
      changeMark(alert, Mark.NONE);
    }
    if (!mentions.isEmpty()) {
      alert.blocks().withArray("blocks").insert(1, markupSection(String.join(" ", mentions)));
      alert
          .text()
          .put("text", String.join(" ", mentions) + "\n" + alert.text().path("text").asText());
    }
    return alert;
  }

  /** An earlier attempt's alert, as it stays in the channel once the final one has failed. */
  public static SlackBody markedFinal(RenderedAlert earlier, RenderedAlert last) {
    int attempt = RunId.of(last.runId()).attempt();
    String outlook =
        Words.of("chat.repeat.failed-too", "attempt", attempt, "outlook", last.text().outlook());
    SlackBody alert = withOutlook(earlier, outlook);
    changeMark(alert, Mark.FINAL);
    return alert;
  }

  /** The alert as it stays in the channel once its job has recovered. */
  public static SlackBody markedRecovered(RenderedAlert rendered) {
    SlackBody alert = withOutlook(rendered, over(rendered.run().state()));
    changeMark(alert, Mark.NONE);
    alert
        .blocks()
        .put("text", "Recovered. " + alert.blocks().path("text").asText())
        .withArray("blocks")
        .insert(0, markupSection(":white_check_mark: *Recovered*"));
    alert.text().put("text", "*Recovered*\n" + alert.text().path("text").asText());
    return alert;
  }

  /** Takes how many runs have failed in a row. */
  public static SlackBody followUp(
      RenderedAlert rendered, long failures, List<String> mentions, Lateness lateness) {
    String again =
        Words.of(
            "chat.repeat.again",
            "headline",
            rendered.text().headline(),
            "outlook",
            outlook(rendered, lateness),
            "failures",
            failures > 1 ? failures : null,
            "input",
            Wording.oneLine(rendered.run().input().shown()));
    Mark mark =
        lateness != Lateness.NONE ? Mark.NONE : rendered.run().last() ? Mark.FINAL : Mark.RETRYING;
    return line(
        mark.before(again),
        link(rendered.text().link(), rendered.linkLabel()) + " " + String.join(" ", mentions));
  }

  /** {@code left} are the failed inputs that the success did not have. */
  static SlackBody success(
      Success success, SlackThreads.Conversation incident, List<RunInput> left) {
    String recalled = Recovery.recalled(incident.state(), incident.headline());
    String sentence =
        left.isEmpty()
            ? Words.of("chat.recovery.in-thread", "who", who(success), "recalled", recalled)
            : Words.of(
                "chat.recovery.other-input." + Words.id(IncidentType.of(incident.state())),
                "who",
                who(success),
                "changes",
                changes(success, left),
                "headline",
                incident.headline());
    return line(sentence, link(Links.run(success.event()), success.event().runKind().linkLabel()));
  }

  static String over(String state) {
    return Words.of("chat.recovery.over." + Words.id(IncidentType.of(state)));
  }

  /** One of the responder's own alarms. */
  static SlackBody alarm(String description, String link, List<String> mentions) {
    return line(description, link(link, "Open the alarm") + " " + String.join(" ", mentions));
  }

  private static String outlook(RenderedAlert rendered, Lateness lateness) {
    return switch (lateness) {
      case NONE -> rendered.text().outlook();
      case AFTER_LATER_ATTEMPT -> Words.of("chat.repeat.retried");
      case AFTER_RECOVERY -> over(rendered.run().state());
    };
  }

  /** The stored alert, with another sentence on whether to act. Ours need no escaping. */
  private static SlackBody withOutlook(RenderedAlert rendered, String outlook) {
    UnaryOperator<String> replace =
        json ->
            json.replaceFirst(
                Pattern.quote(rendered.text().outlook()), Matcher.quoteReplacement(outlook));
    return new SlackBody(
        Json.object(replace.apply(rendered.body(SlackMessage.BLOCKS))),
        Json.object(replace.apply(rendered.body(SlackMessage.TEXT))));
  }

  private static void changeMark(SlackBody alert, Mark mark) {
    for (JsonNode node : List.of(alert.blocks(), alert.blocks().at("/blocks/0/text"))) {
      if (node instanceof ObjectNode holder) {
        holder.put("text", mark.replacing(holder.path("text").asText()));
      }
    }
    // The text form opens with a fence, and its headline is the next line.
    String text = alert.text().path("text").asText();
    int headline = text.indexOf('\n') + 1;
    alert
        .text()
        .put("text", text.substring(0, headline) + mark.replacing(text.substring(headline)));
  }

  static String who(Success success) {
    return Wording.who(success.accountName(), success.event());
  }

  static String changes(Success success, List<RunInput> left) {
    return Wording.oneLine(left.get(left.size() - 1).changesTo(success.input()));
  }

  private static SlackBody line(String sentence, String markup) {
    String tail = markup.strip();
    ObjectNode blocks = envelope(sentence);
    blocks.putArray("blocks").add(proseSection(sentence)).add(markupSection(tail));
    return SlackBody.of(blocks, inline(sentence, TEXT_LIMIT) + "\n" + tail);
  }
}
