package dev.gluetriage.deliver.slack;

import static dev.gluetriage.deliver.slack.SlackBlocks.envelope;
import static dev.gluetriage.deliver.slack.SlackBlocks.markupSection;
import static dev.gluetriage.deliver.slack.SlackBlocks.proseSection;
import static dev.gluetriage.render.ChatMarkup.TEXT_LIMIT;
import static dev.gluetriage.render.ChatMarkup.inline;
import static dev.gluetriage.render.ChatMarkup.link;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.evidence.RunId;
import dev.gluetriage.evidence.RunInput;
import dev.gluetriage.incident.Fingerprint;
import dev.gluetriage.incident.Flood;
import dev.gluetriage.incident.Lateness;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.incident.Success;
import dev.gluetriage.render.Links;
import dev.gluetriage.render.Mark;
import dev.gluetriage.render.Wording;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.support.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The messages of an incident: its alert, follow-ups and recovery, and lists of many runs. */
public final class SlackUpdates {
  private static final String OVER = "A run that started later has already succeeded.";
  private static final String RETRIED = "Glue has since made another attempt.";
  private static final String NOT_RERUN = "The input that failed has not been rerun";
  private static final int MAX_SECTIONS = 45;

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
    SlackBody alert =
        withOutlook(
            earlier,
            "Attempt " + RunId.of(last.runId()).attempt() + " has failed too. " + last.outlook());
    changeMark(alert, Mark.FINAL);
    return alert;
  }

  /** The alert as it stays in the channel once its job has recovered. */
  public static SlackBody markedRecovered(RenderedAlert rendered) {
    SlackBody alert = withOutlook(rendered, OVER);
    changeMark(alert, Mark.NONE);
    alert
        .blocks()
        .put("text", "Recovered. " + alert.blocks().path("text").asText())
        .withArray("blocks")
        .insert(0, markupSection(":white_check_mark: *Recovered*"));
    alert.text().put("text", "*Recovered*\n" + alert.text().path("text").asText());
    return alert;
  }

  public static SlackBody followUp(
      RenderedAlert rendered, List<String> mentions, Lateness lateness) {
    Mark mark =
        lateness != Lateness.NONE ? Mark.NONE : rendered.last() ? Mark.FINAL : Mark.RETRYING;
    return line(
        mark.before("Again: " + rendered.headline() + ". " + outlook(rendered, lateness)),
        rendered.link(),
        mentions);
  }

  /** {@code left} are the failed inputs that the success did not have. */
  public static SlackBody success(Success success, String headline, List<RunInput> left) {
    String recovered = "Recovered: %s has succeeded. It had failed with \"%s\".";
    String other = "%s has succeeded with other arguments: %s. %s since \"%s\".";
    String sentence =
        left.isEmpty()
            ? recovered.formatted(who(success), headline)
            : other.formatted(who(success), changes(success, left), NOT_RERUN, headline);
    return line(sentence, Links.run(success.event()), List.of());
  }

  public static Flood.Line listed(
      RenderedAlert rendered, List<String> mentions, Lateness lateness) {
    int attempt = RunId.of(rendered.runId()).attempt();
    // A list is never edited, so its notes must stay true.
    String note =
        !rendered.last()
            ? "attempt " + attempt + ", not the final one"
            : attempt > 1 ? "final attempt" : "";
    Flood.Line line =
        new Flood.Line(
            Fingerprint.hash(rendered.runId()),
            requireNonNullElse(rendered.who(), rendered.job()),
            rendered.link(),
            note,
            mentions,
            rendered.started(),
            rendered.last() && attempt > 1);
    return lateness == Lateness.AFTER_RECOVERY ? line.withNote(OVER) : line;
  }

  public static Flood.Line listed(Success success, List<RunInput> left) {
    return new Flood.Line(
        Fingerprint.hash(success.event().runId()),
        who(success),
        Links.run(success.event()),
        left.isEmpty() ? "" : inline(changes(success, left), 120),
        List.of(),
        success.started(),
        false);
  }

  public static Flood recoveredIn(Flood flood, Success success) {
    return flood.noting(who(success), success.started(), OVER);
  }

  public static SlackBody failures(RenderedAlert example, List<Flood.Line> lines) {
    boolean unknown = example.kind().equals(Kind.UNKNOWN.id());
    String why =
        unknown ? ", for reasons that are not known" : " for one reason: " + example.what();
    String lead = "For example, %s. %s SNS has each run's own alert.";
    SlackBody list =
        list(
            runs(lines) + " failed" + why,
            lead.formatted(example.headline(), example.summary()),
            lines);
    return lines.stream().anyMatch(Flood.Line::endsRetries) ? list.alsoInChannel() : list;
  }

  public static SlackBody recoveries(List<Flood.Line> lines) {
    return list(
        "Recovered: " + runs(lines) + " succeeded", "Each is of a job that had failed.", lines);
  }

  public static SlackBody otherInputs(List<Flood.Line> lines) {
    return list(
        runs(lines) + " succeeded, with other arguments than their jobs had failed with",
        NOT_RERUN + ".",
        lines);
  }

  /** One of the responder's own alarms. */
  public static SlackBody alarm(String description, String link, List<String> mentions) {
    return line(description, link(link, "Open the alarm") + " " + String.join(" ", mentions));
  }

  private static String outlook(RenderedAlert rendered, Lateness lateness) {
    return switch (lateness) {
      case NONE -> rendered.outlook();
      case AFTER_LATER_ATTEMPT -> RETRIED;
      case AFTER_RECOVERY -> OVER;
    };
  }

  /** The stored alert, with another sentence on whether to act. Ours need no escaping. */
  private static SlackBody withOutlook(RenderedAlert rendered, String outlook) {
    UnaryOperator<String> replace =
        json ->
            json.replaceFirst(Pattern.quote(rendered.outlook()), Matcher.quoteReplacement(outlook));
    return new SlackBody(
        Json.object(replace.apply(rendered.body(SlackMessage.BLOCKS))),
        Json.object(replace.apply(rendered.body(SlackMessage.TEXT))));
  }

  /** An alert that an earlier release stored has no mark, and gets none. */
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

  private static String who(Success success) {
    return Wording.who(success.accountName(), success.event());
  }

  private static String changes(Success success, List<RunInput> left) {
    return Wording.oneLine(left.get(left.size() - 1).changesTo(success.input()));
  }

  private static String runs(List<Flood.Line> lines) {
    return lines.size() + (lines.size() == 1 ? " more run" : " more runs");
  }

  private static SlackBody line(String sentence, String url, List<String> mentions) {
    return line(sentence, link(url, "Open the run") + " " + String.join(" ", mentions));
  }

  private static SlackBody line(String sentence, String markup) {
    String tail = markup.strip();
    ObjectNode blocks = envelope(sentence);
    blocks.putArray("blocks").add(proseSection(sentence)).add(markupSection(tail));
    String text = inline(sentence, TEXT_LIMIT) + "\n" + tail;
    return new SlackBody(blocks, envelope(sentence).put("mrkdwn", true).put("text", text));
  }

  private static SlackBody list(String title, String lead, List<Flood.Line> lines) {
    String mentions =
        lines.stream()
            .flatMap(line -> line.mentions().stream())
            .distinct()
            .collect(Collectors.joining(" "));
    List<String> names = new ArrayList<>();
    List<String> links = new ArrayList<>();
    for (Flood.Line line : lines) {
      String name = (inline(Wording.oneLine(line.job()), 305) + " " + line.note()).strip();
      names.add(name);
      links.add(name + " " + link(line.link(), "run"));
    }
    List<String> linked = sections(links);
    ObjectNode blocks = envelope(title);
    ArrayNode array = blocks.putArray("blocks").add(proseSection(title + "\n" + lead));
    // Very long names make very long links, and then only the names fit.
    Stream.concat(
            (linked.size() > MAX_SECTIONS ? sections(names) : linked).stream(),
            sections(List.of(mentions.split(" ", -1))).stream())
        .limit(MAX_SECTIONS + 3L)
        .forEach(section -> array.add(markupSection(section)));
    String text = inline(title, 300) + "\n" + String.join("\n", names) + "\n" + mentions;
    return new SlackBody(blocks, envelope(title).put("mrkdwn", true).put("text", text.strip()));
  }

  static List<String> sections(List<String> lines) {
    List<String> sections = new ArrayList<>();
    for (String line : lines.stream().filter(text -> !text.isEmpty()).toList()) {
      int last = sections.size() - 1;
      if (last >= 0 && sections.get(last).length() + line.length() < TEXT_LIMIT) {
        sections.set(last, sections.get(last) + "\n" + line);
      } else {
        sections.add(line);
      }
    }
    return sections;
  }
}
