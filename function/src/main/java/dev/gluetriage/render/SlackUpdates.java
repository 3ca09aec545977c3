package dev.gluetriage.render;

import static dev.gluetriage.render.SlackMarkup.TEXT_LIMIT;
import static dev.gluetriage.render.SlackMarkup.envelope;
import static dev.gluetriage.render.SlackMarkup.inline;
import static dev.gluetriage.render.SlackMarkup.link;
import static dev.gluetriage.render.SlackMarkup.markupSection;
import static dev.gluetriage.render.SlackMarkup.proseSection;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.incident.Fingerprint;
import dev.gluetriage.incident.Flood;
import dev.gluetriage.incident.Notice;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The messages of an incident: its alert, follow-ups and recovery, and lists of many runs. */
public final class SlackUpdates {
  private static final String OVER = "A run that started later has already succeeded.";
  private static final int MAX_SECTIONS = 45;

  private SlackUpdates() {}

  /** The whole alert. {@code over} marks news that came after the job had recovered. */
  public static SlackBody alert(Notice notice, List<String> mentions, boolean over) {
    ObjectNode blocks = Notices.object(notice.bodies().slackBlocks());
    ObjectNode text = Notices.object(notice.bodies().slackText());
    String lead = over ? OVER : String.join(" ", mentions);
    if (!lead.isEmpty()) {
      blocks.withArray("blocks").insert(1, markupSection(lead));
      text.put("text", lead + "\n" + text.path("text").asText());
    }
    return new SlackBody(blocks, text);
  }

  /** The alert as it stays in the channel once its job has recovered. */
  public static SlackBody markedRecovered(Notice notice) {
    SlackBody alert = alert(notice, List.of(), false);
    alert
        .blocks()
        .put("text", "Recovered. " + alert.blocks().path("text").asText())
        .withArray("blocks")
        .insert(0, markupSection(":white_check_mark: *Recovered*"));
    alert.text().put("text", "*Recovered*\n" + alert.text().path("text").asText());
    return alert;
  }

  public static SlackBody followUp(Notice notice, List<String> mentions, boolean over) {
    return line(
        "Again: " + notice.headline() + ". " + (over ? OVER : notice.outlook()),
        notice.link(),
        mentions);
  }

  public static SlackBody recovery(
      GlueEvent success, @Nullable String accountName, String headline) {
    return line(
        "Recovered: "
            + Wording.who(accountName, success)
            + " has succeeded. It had failed with \""
            + headline
            + "\".",
        Links.run(success),
        List.of());
  }

  public static Flood.Line listed(Notice notice, List<String> mentions) {
    return new Flood.Line(
        Fingerprint.hash(notice.runId()),
        requireNonNullElse(notice.who(), notice.job()),
        notice.link(),
        notice.last() ? "" : "retrying",
        mentions);
  }

  public static Flood.Line listed(GlueEvent success, @Nullable String accountName) {
    return new Flood.Line(
        Fingerprint.hash(success.runId()),
        Wording.who(accountName, success),
        Links.run(success),
        "",
        List.of());
  }

  public static SlackBody failures(Notice example, List<Flood.Line> lines) {
    return list(
        runs(lines) + " failed for one reason: " + example.what(),
        "For example, "
            + example.headline()
            + ". "
            + example.summary()
            + " SNS has each run's own alert.",
        lines);
  }

  public static SlackBody recoveries(List<Flood.Line> lines) {
    return list(
        "Recovered: " + runs(lines) + " succeeded", "Each is of a job that had failed.", lines);
  }

  private static String runs(List<Flood.Line> lines) {
    return lines.size() + (lines.size() == 1 ? " more run" : " more runs");
  }

  private static SlackBody line(String sentence, String url, List<String> mentions) {
    String tail = (link(url, "Open the run") + " " + String.join(" ", mentions)).strip();
    ObjectNode blocks = envelope(sentence);
    blocks.putArray("blocks").add(proseSection(sentence)).add(markupSection(tail));
    return new SlackBody(
        blocks,
        envelope(sentence)
            .put("mrkdwn", true)
            .put("text", inline(sentence, TEXT_LIMIT) + "\n" + tail));
  }

  private static SlackBody list(String title, String lead, List<Flood.Line> lines) {
    String mentions =
        lines.stream()
            .flatMap(line -> line.mentions().stream())
            .distinct()
            .collect(Collectors.joining(" "));
    List<String> names =
        lines.stream()
            .map(
                line ->
                    inline(Wording.oneLine(line.job()), 305)
                        + (line.note().isEmpty() ? "" : " " + line.note()))
            .toList();
    List<String> linked =
        sections(
            IntStream.range(0, lines.size())
                .mapToObj(i -> names.get(i) + " " + link(lines.get(i).link(), "run"))
                .toList());
    ObjectNode blocks = envelope(title);
    ArrayNode array = blocks.putArray("blocks").add(proseSection(title + "\n" + lead));
    // Very long names make very long links, and then only the names fit.
    Stream.concat(
            (linked.size() > MAX_SECTIONS ? sections(names) : linked).stream(),
            sections(List.of(mentions.split(" ", -1))).stream())
        .limit(MAX_SECTIONS + 3L)
        .forEach(section -> array.add(markupSection(section)));
    return new SlackBody(
        blocks,
        envelope(title)
            .put("mrkdwn", true)
            .put(
                "text",
                (inline(title, 300) + "\n" + String.join("\n", names) + "\n" + mentions).strip()));
  }

  private static List<String> sections(List<String> lines) {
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
