package dev.gluetriage.acceptance;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import dev.gluetriage.cli.Samples;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Glue in several accounts, told apart by who signs. Each job has succeeded at 03:00 daily for a
 * year. There is a crawler for every 10 jobs, and a workflow for every 30. The stand-in behind it
 * serves all else.
 */
final class Estate implements AutoCloseable {
  private static final String HUB = "111122223333";
  private static final Pattern SIGNER = Pattern.compile("Credential=key-arn-aws-iam--(\\d{12})");

  final StandIn aws = new StandIn();

  /** As "account/job": the jobs, crawlers and workflows that have been read, and deleted jobs. */
  final Set<String> read = ConcurrentHashMap.newKeySet();

  final Set<String> deleted = ConcurrentHashMap.newKeySet();

  private final List<Integer> jobs;
  private final Map<String, Reply> pages = new ConcurrentHashMap<>();
  private final LoopbackServer server = new LoopbackServer(this::answer);

  /** Takes how many jobs each account has, the hub's first. */
  Estate(List<Integer> jobs) throws IOException {
    this.jobs = jobs;
    aws.resetTable();
  }

  URI address() {
    return server.address();
  }

  List<String> accounts() {
    return IntStream.range(0, jobs.size())
        .mapToObj(index -> index == 0 ? HUB : String.valueOf(444_455_550_000L + index))
        .toList();
  }

  int jobs() {
    return jobs.stream().mapToInt(count -> count).sum();
  }

  boolean isAllRead() {
    return read.size() == jobs.stream().mapToInt(count -> count + count / 10 + count / 30).sum();
  }

  /** The setting that lists the spokes. */
  String spokes() {
    return "accounts: " + accounts().subList(1, jobs.size()) + "\n";
  }

  private Reply answer(HttpExchange exchange, byte[] body) throws IOException {
    String signature = exchange.getRequestHeaders().getFirst("Authorization");
    if (!signature.contains("/glue/")) {
      return forward(exchange, body);
    }
    Matcher signer = SIGNER.matcher(signature);
    String account = signer.find() ? signer.group(1) : HUB;
    int count = jobs.get(accounts().indexOf(account));
    JsonNode request = Samples.JSON.readTree(body);
    String operation =
        exchange.getRequestHeaders().getFirst("X-Amz-Target").replaceFirst(".*\\.", "");
    Stream.of("JobName", "CrawlerName", "Name")
        .filter(request::has)
        .forEach(field -> read.add(account + "/" + request.get(field).asText()));
    return switch (operation) {
      case "ListJobs" ->
          page(
              request,
              "JobNames",
              names("job", count).filter(job -> !deleted.contains(account + "/" + job)));
      case "ListCrawlers" -> page(request, "CrawlerNames", names("crawler", count / 10));
      case "ListWorkflows" -> page(request, "Workflows", names("workflow", count / 30));
      case "GetJobRuns" -> daily(request, "JobRuns", 365);
      case "GetWorkflowRuns" -> daily(request, "Runs", 90);
      case "ListCrawls" -> daily(request, "Crawls", 2);
      default -> Reply.awsError("UnknownOperationException");
    };
  }

  private static Stream<String> names(String sort, int count) {
    return IntStream.range(0, count).mapToObj(index -> sort + "-" + index);
  }

  /** Every job's history is the same, so each page of it is made once. */
  private Reply daily(JsonNode request, String field, int days) {
    Instant last =
        aws.now.minus(Duration.ofHours(3)).truncatedTo(ChronoUnit.DAYS).plus(Duration.ofHours(3));
    return pages.computeIfAbsent(
        field + last + request.path("NextToken") + request.path("MaxResults"),
        unused ->
            page(
                request,
                field,
                IntStream.range(0, days)
                    .mapToObj(day -> success(field, last.getEpochSecond() - day * 86_400L))));
  }

  private static ObjectNode success(String field, long end) {
    ObjectNode run = Samples.JSON.createObjectNode();
    if (field.equals("Crawls")) {
      return run.put("State", "COMPLETED").put("StartTime", end - 600).put("EndTime", end);
    }
    if (field.equals("Runs")) {
      run.withObject("Statistics").put("ErroredActions", 0);
    } else {
      run.setAll((ObjectNode) Samples.json(Benchmark.SAMPLE.resolve("job-run.json")).get("JobRun"));
      run.put("Id", Cloud.id(end)).put("JobRunState", "SUCCEEDED").put("LastModifiedOn", end);
    }
    return run.put("StartedOn", end - 600).put("CompletedOn", end);
  }

  private static Reply page(JsonNode request, String field, Stream<?> items) {
    int from = request.path("NextToken").asInt();
    int size = request.get("MaxResults").asInt();
    List<?> some = items.skip(from).limit(size + 1L).toList();
    ObjectNode page = Samples.JSON.createObjectNode();
    page.set(field, Samples.JSON.valueToTree(some.subList(0, Math.min(size, some.size()))));
    return Reply.ok(some.size() > size ? page.put("NextToken", String.valueOf(from + size)) : page);
  }

  private Reply forward(HttpExchange exchange, byte[] body) throws IOException {
    HttpURLConnection http =
        (HttpURLConnection)
            aws.address().resolve(exchange.getRequestURI()).toURL().openConnection();
    Stream.of("Authorization", "X-Amz-Target", "Content-Type")
        .filter(exchange.getRequestHeaders()::containsKey)
        .forEach(
            name -> http.setRequestProperty(name, exchange.getRequestHeaders().getFirst(name)));
    http.setDoOutput(true);
    http.getOutputStream().write(body);
    try (InputStream reply =
        http.getResponseCode() < 400 ? http.getInputStream() : http.getErrorStream()) {
      return new Reply(
          http.getResponseCode(),
          reply.readAllBytes(),
          Stream.of("Content-Type", "smithy-protocol")
              .filter(name -> http.getHeaderField(name) != null)
              .collect(Collectors.toMap(name -> name, http::getHeaderField)));
    }
  }

  @Override
  public void close() {
    server.close();
    aws.close();
  }
}
