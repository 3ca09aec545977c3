package dev.gluetriage.collect.part;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.collect.EvidencePart;
import dev.gluetriage.collect.RecordingFolder;
import dev.gluetriage.collect.RunReader;
import dev.gluetriage.evidence.Crawl;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.support.Clip;
import dev.gluetriage.support.Gap;
import dev.gluetriage.support.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A crawler's run, its role and the problems in its log. */
public final class CrawlPart extends EvidencePart<Crawl> {
  static final int MAX_LINES = 50;
  private static final String CRAWLS = "crawls.json";
  private static final String CRAWLER = "crawler.json";
  private static final String LOGS = "logs";
  private static final Pattern PROBLEM = Pattern.compile("(?:\\[[\\w-]++] )?(?:ERROR|WARN)\\b");

  public CrawlPart() {
    super(Crawl.class, "The crawl (glue:ListCrawls)", "glue:ListCrawls", "glue:GetCrawler");
  }

  @Override
  protected boolean appliesTo(GlueEvent event) {
    return event.crawler();
  }

  @Override
  protected Optional<Crawl> fetch(RunReader reader, Consumer<Gap> gaps) {
    return Optional.of(CrawlReader.read(reader.aws(), reader.event(), reader.budget(), gaps));
  }

  /** The crawl's own errors and warnings, of a stream that holds every crawl's lines. */
  static Crawl withLog(Crawl crawl, Stream<Crawl.Line> lines) {
    String prefix = crawl.messagePrefix();
    return new Crawl(
        crawl.json() instanceof ObjectNode all ? all.deepCopy().without("Summary") : crawl.json(),
        crawl.role(),
        lines
            .filter(line -> !prefix.isEmpty() && line.message().startsWith("[" + prefix))
            .filter(line -> PROBLEM.matcher(line.message()).lookingAt())
            .limit(MAX_LINES)
            .map(line -> new Crawl.Line(line.timestamp(), Clip.to(4_000, line.message())))
            .toList());
  }

  @Override
  protected Optional<Crawl> load(RecordingFolder folder, Evidence run, Consumer<Gap> gaps) {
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
          .ifPresent(problem -> gaps.accept(Gap.inLogs("The file " + file + ": " + problem + ".")));
    }
    return Optional.of(withLog(new Crawl(json, role, List.of()), lines.stream()));
  }

  private static List<Crawl.Line> lines(InputStream file) throws IOException {
    return Json.MAPPER.readerFor(JsonNode.class).<JsonNode>readValues(file).readAll().stream()
        .map(line -> new Crawl.Line(line.path("timestamp").asLong(), line.path("message").asText()))
        .toList();
  }

  @Override
  protected void save(Crawl crawl, RecordingFolder folder, Evidence run) throws IOException {
    folder.saveReply(CRAWLS, "Crawls", crawl.json().isObject() ? List.of(crawl.json()) : List.of());
    folder.saveReply(CRAWLER, "Crawler", Json.MAPPER.createObjectNode().put("Role", crawl.role()));
    try (Writer out = folder.create(LOGS + Crawl.LOG_GROUP + "/crawler.jsonl")) {
      for (Crawl.Line line : crawl.problems()) {
        out.write(Json.text(line) + "\n");
      }
    }
  }
}
