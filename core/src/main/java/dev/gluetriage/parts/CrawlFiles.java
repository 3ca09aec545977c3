package dev.gluetriage.parts;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.gluetriage.evidence.Crawl;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.support.Gap;
import dev.gluetriage.support.Json;
import dev.gluetriage.support.Words;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A crawler's run, its role and its log. */
final class CrawlFiles implements PartFormat<Crawl> {
  private static final String CRAWLS = "crawls.json";
  private static final String CRAWLER = "crawler.json";
  private static final String LOGS = "logs";

  @Override
  public Optional<Crawl> load(RecordingFolder folder, Evidence run, Consumer<Gap> gaps) {
    GlueEvent event = run.event();
    JsonNode json =
        folder
            .readList(CRAWLS, "Crawls", all -> Crawl.endedAt(event.time(), all.valueStream()))
            .filter(unused -> !event.neverStarted())
            .orElse(MissingNode.getInstance());
    String role =
        folder
            .readObject(CRAWLER, "Crawler", crawler -> crawler.path("Role"))
            .map(JsonNode::textValue)
            .orElse(null);
    List<Crawl.Line> lines = new ArrayList<>();
    for (String file : folder.filesUnder(LOGS)) {
      folder
          .read(file, bytes -> lines.addAll(lines(bytes)))
          .ifPresent(
              problem ->
                  gaps.accept(
                      Gap.inLogs(Words.of("unread.file", "file", file, "reason", problem))));
    }
    return Optional.of(new Crawl(json, role, List.of()).withLog(lines.stream()));
  }

  private static List<Crawl.Line> lines(InputStream file) throws IOException {
    return Json.MAPPER.readerFor(JsonNode.class).<JsonNode>readValues(file).readAll().stream()
        .map(line -> new Crawl.Line(line.path("timestamp").asLong(), line.path("message").asText()))
        .toList();
  }

  @Override
  public void save(Crawl crawl, RecordingFolder folder, Evidence run) throws IOException {
    folder.saveReply(CRAWLS, "Crawls", crawl.json().isObject() ? List.of(crawl.json()) : List.of());
    folder.saveReply(CRAWLER, "Crawler", Json.MAPPER.createObjectNode().put("Role", crawl.role()));
    try (Writer out = folder.create(LOGS + Crawl.LOG_GROUP + "/crawler.jsonl")) {
      for (Crawl.Line line : crawl.problems()) {
        out.write(Json.text(line) + "\n");
      }
    }
  }
}
