package dev.gluetriage.deliver.slack;

import static dev.gluetriage.deliver.slack.SlackBlocks.envelope;
import static dev.gluetriage.deliver.slack.SlackBlocks.markupSection;
import static dev.gluetriage.deliver.slack.SlackBlocks.proseSection;
import static dev.gluetriage.deliver.slack.SlackUpdates.changes;
import static dev.gluetriage.deliver.slack.SlackUpdates.over;
import static dev.gluetriage.deliver.slack.SlackUpdates.who;
import static dev.gluetriage.render.ChatMarkup.TEXT_LIMIT;
import static dev.gluetriage.render.ChatMarkup.inline;
import static dev.gluetriage.render.ChatMarkup.link;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.chat.Flood;
import dev.gluetriage.chat.SlackThreads;
import dev.gluetriage.deliver.FloodWording;
import dev.gluetriage.deliver.slack.SlackUpdates.Lateness;
import dev.gluetriage.evidence.RunInput;
import dev.gluetriage.evidence.RunKind;
import dev.gluetriage.incident.IncidentType;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.incident.Success;
import dev.gluetriage.render.Links;
import dev.gluetriage.render.Wording;
import dev.gluetriage.store.Keys;
import dev.gluetriage.support.Hash;
import dev.gluetriage.support.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The Slack messages that list many runs at once, and the lines that wait for one. */
final class SlackFloodLists {
  private static final int MAX_SECTIONS = 45;

  private SlackFloodLists() {}

  static Flood.Line line(RenderedAlert rendered, List<String> mentions, Lateness lateness) {
    Flood.Line line = FloodWording.line(rendered, mentions, "");
    return lateness == Lateness.AFTER_RECOVERY ? line.withNote(over(rendered.run().state())) : line;
  }

  static Flood.Line line(Success success, SlackThreads.Conversation incident, List<RunInput> left) {
    IncidentType type = IncidentType.of(incident.state());
    String changes = left.isEmpty() ? "" : inline(changes(success, left), 120);
    return new Flood.Line(
        Hash.of(success.event().runId()),
        who(success),
        Links.run(success.event()),
        Words.of("chat.flood.success." + Words.id(type), "changes", changes).strip(),
        List.of(),
        success.started(),
        false,
        Hash.of(Keys.job(success.event())),
        success.event().runKind(),
        type);
  }

  static SlackBody failures(RenderedAlert example, List<Flood.Line> lines) {
    SlackBody list =
        list(FloodWording.title(example, lines), FloodWording.example(example.text()), lines);
    return lines.stream().anyMatch(Flood.Line::endsRetries) ? list.alsoInChannel() : list;
  }

  static SlackBody recoveries(List<Flood.Line> lines) {
    return list(
        FloodWording.recovered(lines), Words.of("chat.flood.recovered." + typeOf(lines)), lines);
  }

  static SlackBody otherInputs(List<Flood.Line> lines) {
    String key = "chat.flood.other-input." + typeOf(lines);
    return list(
        Words.of(key + ".title", "runs", FloodWording.runs(lines)), Words.of(key + ".lead"), lines);
  }

  private static String typeOf(List<Flood.Line> lines) {
    return lines.stream().allMatch(line -> line.incidentType() == IncidentType.FAILED)
        ? "failed"
        : "mixed";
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
      links.add(name + " " + link(line.link(), line.runKind() == RunKind.JOB_RUN ? "run" : "open"));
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
    return SlackBody.of(blocks, text.strip());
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
