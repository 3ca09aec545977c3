package dev.gluetriage.aws;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import software.amazon.awssdk.services.glue.model.CrawlsFilter;
import software.amazon.awssdk.services.glue.model.FieldName;
import software.amazon.awssdk.services.glue.model.FilterOperator;
import software.amazon.awssdk.services.glue.model.ListCrawlsRequest;
import software.amazon.awssdk.services.glue.model.ListCrawlsResponse;

/** Lists a crawler's runs, in the JSON that the AWS CLI prints. Their order is not documented. */
public record Crawls(AwsClients aws, String crawler, Pace pace) {
  /** Glue ends a crawl after a day. */
  public static final Duration LONGEST = Duration.ofHours(25);

  private static final int PAGE = 100;
  private static final int MAX_PAGES = 4;

  public Crawls(AwsClients aws, String crawler) {
    this(aws, crawler, Pace.unlimited());
  }

  public Stream<JsonNode> startedAfter(Instant time) {
    CrawlsFilter recent =
        CrawlsFilter.builder()
            .fieldName(FieldName.START_TIME)
            .filterOperator(FilterOperator.GT)
            .fieldValue(String.valueOf(time.toEpochMilli()))
            .build();
    ListCrawlsRequest.Builder request =
        ListCrawlsRequest.builder().crawlerName(crawler).maxResults(PAGE).filters(recent);
    List<JsonNode> crawls = new ArrayList<>();
    for (int page = 0; page < MAX_PAGES; page++) {
      ListCrawlsResponse reply = pace.call(() -> aws.glue().listCrawls(request.build()));
      reply.crawls().forEach(crawl -> crawls.add(SdkJson.of(crawl)));
      if (reply.nextToken() == null) {
        break;
      }
      request.nextToken(reply.nextToken());
    }
    return crawls.stream();
  }
}
