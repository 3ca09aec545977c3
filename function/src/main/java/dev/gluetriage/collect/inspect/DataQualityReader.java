package dev.gluetriage.collect.inspect;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.Pages;
import dev.gluetriage.aws.SdkJson;
import dev.gluetriage.evidence.DataQualityResults;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.inspect.InspectionContext;
import dev.gluetriage.inspect.quality.QualityInspection;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.Gap;
import dev.gluetriage.support.Json;
import dev.gluetriage.support.Words;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import software.amazon.awssdk.services.glue.GlueClient;
import software.amazon.awssdk.services.glue.model.DataQualityResultDescription;
import software.amazon.awssdk.services.glue.model.ListDataQualityResultsResponse;

/** Reads a run's Data Quality results, in at most 8 calls: three pages of ids, and five results. */
final class DataQualityReader {
  private static final int MOST_PAGES = 3;
  private static final int MOST_RESULTS = 5;

  private DataQualityReader() {}

  static DataQualityResults read(AwsClients aws, InspectionContext context, Consumer<Gap> gaps) {
    GlueEvent event = context.event();
    GlueClient glue = aws.glue();
    List<String> ids = newestFirst(glue, event);
    if (ids.size() > MOST_RESULTS) {
      gaps.accept(Gap.worded("unread.data-quality.older", "count", MOST_RESULTS));
    }
    List<JsonNode> results =
        ids.stream()
            .limit(MOST_RESULTS)
            .map(id -> SdkJson.of(glue.getDataQualityResult(get -> get.resultId(id))))
            .toList();
    results.forEach(result -> Json.expected(result, "ResultId"));
    DataQualityResults seen = DataQualityResults.from(results.stream(), event.runId());
    if (seen.results().isEmpty() && new QualityInspection(context).isGluesCheck()) {
      gaps.accept(Gap.worded("unread.data-quality.unpublished"));
    }
    return seen;
  }

  /** The evaluation that ended the run is its last. */
  private static List<String> newestFirst(GlueClient glue, GlueEvent event) {
    Pages<DataQualityResultDescription> listed =
        Pages.of(
            glue.listDataQualityResultsPaginator(
                list -> list.filter(of -> of.jobName(event.jobName()).jobRunId(event.runId()))),
            ListDataQualityResultsResponse::results,
            read -> read < MOST_PAGES);
    if (listed.more()) {
      throw new BadInputException(Words.of("unread.reason.pages", "count", MOST_PAGES));
    }
    return listed.items().stream()
        .sorted(
            Comparator.comparing(
                DataQualityResultDescription::startedOn,
                Comparator.nullsLast(Comparator.<Instant>reverseOrder())))
        .map(DataQualityResultDescription::resultId)
        .toList();
  }
}
