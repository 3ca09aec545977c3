package dev.gluetriage.sweep;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.aws.Crawls;
import dev.gluetriage.evidence.Crawl;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunDetails;
import java.time.Instant;
import java.util.List;

/** Finds a crawler's failed crawls that sent no event. */
record CrawlerCheck(SweptRegion place, UnreportedEvents unreported) {
  private static final String FAILED = "FAILED";

  void check(String crawler, Window window) {
    List<JsonNode> failed =
        new Crawls(place.aws(), crawler, place.pace())
            .startedAfter(window.since().minus(Crawls.LONGEST))
            .filter(crawl -> crawl.path("State").asText().equals(FAILED))
            .toList();
    for (JsonNode crawl : failed) {
      Instant end = RunDetails.time(crawl.path("EndTime"));
      if (end != null && window.holds(end)) {
        GlueEvent event =
            GlueEvent.ofCrawler(place.account(), place.region(), end, crawler, FAILED, "");
        // Glue's event has no id and a time of its own, so it is matched as the diagnosis does.
        if (unreported.failuresOf(event).stream()
            .noneMatch(time -> Crawl.endedAt(time, failed.stream()).equals(crawl))) {
          unreported.queueOnce(event);
        }
      }
    }
  }
}
