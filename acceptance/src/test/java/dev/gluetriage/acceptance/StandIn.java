package dev.gluetriage.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.cli.Samples;
import dev.gluetriage.store.Keys;
import java.io.IOException;
import java.net.URI;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The AWS services that the product calls, and Slack, on one loopback port. */
final class StandIn implements AutoCloseable {
  static final String SLACK = "slack";
  static final String WEBHOOK_PATH = "/services/T0EXAMPLE/B0EXAMPLE/notARealWebhookSecret";
  static final String BOT_TOKEN = "xoxb-" + "not-a-real-token";
  static final String TABLE = "incidents";
  static final String ARN_SCOPE = "us-east-1:111122223333";
  static final String TOPIC = "arn:aws:sns:" + ARN_SCOPE + ":alerts";

  /** A request, with the IAM action and resource that it needs. */
  record Call(String action, String resource, JsonNode body) {}

  final FakeLogs logs = new FakeLogs();
  final FakeQueues queues = new FakeQueues();
  final FakeRules rules = new FakeRules();
  final List<JsonNode> updates = new CopyOnWriteArrayList<>();
  final FakeAccount account = new FakeAccount();
  final Map<String, String> tags = new ConcurrentHashMap<>();

  /** For each call to AWS, its action, and the access key and Region that it was signed for. */
  final List<Map.Entry<String, String>> keys = Collections.synchronizedList(new ArrayList<>());

  final FakeS3 s3 = new FakeS3();
  final FakeCatalog catalog = new FakeCatalog();
  final FakeNetwork network = new FakeNetwork();
  final FakePipelines pipelines = new FakePipelines();
  final FakeBedrock bedrock = new FakeBedrock();
  final FakeMetrics metrics = new FakeMetrics();
  final List<Call> calls = Collections.synchronizedList(new ArrayList<>());

  /** The requests that Slack and SNS accepted. */
  final List<JsonNode> slack = new CopyOnWriteArrayList<>();

  final List<JsonNode> sns = new CopyOnWriteArrayList<>();

  /** By action. A fault that returns null lets the call through. */
  final Map<String, Function<Call, Reply>> faults = new ConcurrentHashMap<>();

  private final LoopbackServer server = new LoopbackServer(this::answer);
  private final AwsClients clients =
      new AwsClients(
          "us-east-1",
          address(),
          new AwsClients.Timeouts(Duration.ofMinutes(10), Duration.ofMillis(160)));

  volatile String secret = webhook();

  /** Added to every call. */
  volatile Duration delay = Duration.ZERO;

  /** When SNS or Slack last accepted a message. */
  volatile long lastAlertNanos;

  volatile Instant now = Instant.now();
  private volatile String table;
  volatile ObjectNode event;
  volatile ObjectNode run;
  volatile ObjectNode job;
  volatile ArrayNode history;

  void serve(Path recording) throws IOException {
    event = (ObjectNode) Samples.json(recording.resolve("event.json"));
    run = reply(recording.resolve("job-run.json"), "JobRun");
    job = reply(recording.resolve("job.json"), "Job");
    Path runs = recording.resolve("job-runs.json");
    history =
        Files.exists(runs)
            ? (ArrayNode) Samples.json(runs).get("JobRuns")
            : Samples.JSON.createArrayNode();
    for (JsonNode listed : history) {
      if (run.isEmpty() && listed.get("Id").equals(event.at("/detail/jobRunId"))) {
        run = (ObjectNode) listed;
      }
    }
    Stream.concat(Stream.of(run, job), history.valueStream()).forEach(FakePipelines::toWire);
    tags.clear();
    if (Files.exists(recording.resolve("tags.json"))) {
      Samples.json(recording.resolve("tags.json"))
          .get("Tags")
          .forEachEntry((key, value) -> tags.put(key, value.asText()));
    }
    s3.load(recording, job);
    catalog.load(recording);
    network.load(recording);
    pipelines.load(recording);
    metrics.load(recording);
    logs.clear();
    logs.load(recording);
    slack.clear();
    sns.clear();
    resetTable();
    SeededSuccess.load(recording, this);
    SeededRows.load(recording, this);
  }

  /** Takes an item in DynamoDB's JSON. */
  void putItem(JsonNode item) throws IOException {
    assertThat(
            Dynalite.call(
                    "PutItem",
                    Samples.JSON
                        .createObjectNode()
                        .put("TableName", table)
                        .set("Item", item)
                        .toString())
                .status())
        .isEqualTo(200);
  }

  void resetTable() throws IOException {
    table = Dynalite.newTable();
  }

  /** No call times out, however slow the machine, and the SDK's own pauses are short. */
  AwsClients clients() {
    return clients;
  }

  URI slackApi() {
    return URI.create(address() + "/api/");
  }

  /** A crawl or a missed deadline has no run or job. */
  private static ObjectNode reply(Path file, String field) {
    return Files.exists(file)
        ? (ObjectNode) Samples.json(file).get(field)
        : Samples.JSON.createObjectNode();
  }

  void serveMessage(String message) {
    event.withObject("detail").put("message", message);
    run.put("ErrorMessage", message);
  }

  URI address() {
    return server.address();
  }

  String webhook() {
    return address() + WEBHOOK_PATH;
  }

  String runId() {
    return run.get("Id").asText();
  }

  long count(String action) {
    return List.copyOf(calls).stream().filter(call -> call.action().equals(action)).count();
  }

  /** The diagnosis as JSON, from the served run's record in the table. */
  JsonNode storedDiagnosis() throws IOException {
    Reply item =
        Dynalite.call(
            "GetItem",
            "{\"TableName\":\"%s\",\"Key\":{\"id\":{\"S\":\"%s\"}}}"
                .formatted(table, Keys.alert(runId())));
    return Samples.json(
        Samples.json(Samples.json(item.body()).at("/Item/document/S").asText())
            .at("/value/bodies/json")
            .asText());
  }

  /** Fails the first calls of an action, and lets the rest through. */
  void failFirst(int times, String action, Reply reply) {
    AtomicInteger left = new AtomicInteger(times);
    faults.put(action, call -> left.getAndDecrement() > 0 ? reply : null);
  }

  private Reply answer(HttpExchange exchange, byte[] body)
      throws IOException, InterruptedException {
    TimeUnit.MILLISECONDS.sleep(delay.toMillis());
    Call call = call(exchange, body);
    calls.add(call);
    if (!call.action().equals(SLACK)) {
      String[] scope = scope(exchange);
      keys.add(Map.entry(call.action(), scope[0] + " " + scope[2]));
    }
    Reply fault = faults.getOrDefault(call.action(), unused -> null).apply(call);
    if (fault != null) {
      return fault;
    }
    JsonNode request = call.body();
    String operation = call.action().replaceFirst(".*:", "");
    if (call.action().startsWith("dynamodb:")) {
      return Dynalite.call(
          operation, ((ObjectNode) request.deepCopy()).put("TableName", table).toString());
    }
    if (call.action().startsWith("sqs:")) {
      return queues.answer(operation, request, now);
    }
    if (call.action().startsWith("events:")) {
      return rules.answer(operation, request);
    }
    if (call.action().startsWith("logs:")) {
      return logs.answer(operation, request);
    }
    if (FakeCatalog.serves(call.action())) {
      return catalog.answer(call);
    }
    if (FakePipelines.serves(call.action())) {
      return pipelines.answer(call);
    }
    if (FakeNetwork.serves(call.action())) {
      return network.answer(call);
    }
    return switch (call.action()) {
      case "glue:GetJob" ->
          request.get("JobName").equals(job.get("Name"))
              ? Reply.ok("{\"Job\":" + job + "}")
              : Reply.awsError("EntityNotFoundException");
      case "glue:GetJobRun" ->
          Stream.concat(Stream.of(run), history.valueStream())
              .filter(known -> request.get("RunId").equals(known.get("Id")))
              .findFirst()
              .map(known -> Reply.ok("{\"JobRun\":" + known + "}"))
              .orElse(Reply.awsError("EntityNotFoundException"));
      case "glue:GetJobs" -> Reply.gluePage(call, "Jobs", List.of(job));
      case "glue:GetTags" -> Reply.ok("{\"Tags\":" + Samples.JSON.valueToTree(tags) + "}");
      case "sts:GetCallerIdentity",
          "sts:AssumeRole",
          "cloudformation:DescribeStacks",
          "sns:GetTopicAttributes" ->
          account.answer(operation, request);
      case "glue:GetJobRuns" -> Reply.gluePage(call, "JobRuns", history.valueStream().toList());
      case "s3:GetObject", "s3:ListBucket" -> s3.answer(call, scope(exchange)[2]);
      case "cloudwatch:GetMetricData" -> metrics.answer(request, job.get("Name").asText(), runId());
      case FakeBedrock.ACTION -> bedrock.answer(call);
      case "cloudwatch:DescribeAlarms" -> metrics.alarms(request);

      case "secretsmanager:GetSecretValue" ->
          Reply.ok(Samples.JSON.createObjectNode().put("SecretString", secret));
      case "sns:Publish" ->
          accept(
              sns,
              request,
              "<PublishResponse><PublishResult><MessageId>1</MessageId></PublishResult></PublishResponse>");
      case "glue:ListJobs" -> Reply.gluePage(call, "JobNames", List.of(job.get("Name")));
      case SLACK -> call.resource().isEmpty() ? webhook(request) : bot(exchange, call);
      default -> Reply.awsError("UnknownOperationException");
    };
  }

  /** The signature's access key, date, Region and service. */
  private static String[] scope(HttpExchange exchange) {
    return exchange
        .getRequestHeaders()
        .getFirst("Authorization")
        .replaceFirst(".*Credential=", "")
        .split("/", -1);
  }

  private Reply webhook(JsonNode request) {
    return request.has("text") || request.has("blocks")
        ? accept(slack, request, "ok")
        : Reply.status(400, "no_text");
  }

  private synchronized Reply bot(HttpExchange exchange, Call call) {
    if (!exchange.getRequestHeaders().getFirst("Authorization").equals("Bearer " + BOT_TOKEN)) {
      return Reply.ok("{\"ok\":false,\"error\":\"invalid_auth\"}");
    }
    if (call.resource().equals("auth.test")) {
      return Reply.ok("{\"ok\":true}");
    }
    return accept(
        call.resource().equals("chat.update") ? updates : slack,
        call.body(),
        "{\"ok\":true,\"channel\":\"C1\",\"ts\":\"" + (slack.size() + 1) + ".0\"}");
  }

  private Reply accept(List<JsonNode> inbox, JsonNode request, String reply) {
    lastAlertNanos = System.nanoTime();
    inbox.add(request);
    return Reply.ok(reply);
  }

  private static Call call(HttpExchange exchange, byte[] bytes) throws IOException {
    String body = new String(bytes, UTF_8);
    if (exchange.getRequestURI().getPath().equals(WEBHOOK_PATH)) {
      return new Call(SLACK, "", Samples.json(body));
    }
    if (exchange.getRequestURI().getPath().startsWith("/api/")) {
      return new Call(
          SLACK,
          exchange.getRequestURI().getPath().substring("/api/".length()),
          Samples.json(body));
    }
    // The signature's scope names the service as IAM does.
    String service = scope(exchange)[3];
    if (service.equals("s3")) {
      return FakeS3.call(exchange.getRequestURI());
    }
    if (service.equals("monitoring")) {
      return FakeMetrics.call(exchange.getRequestURI(), bytes);
    }
    if (service.equals("bedrock")) {
      return FakeBedrock.call(exchange.getRequestURI(), Samples.json(body));
    }
    if (service.equals("lambda")) {
      return new Call(
          "lambda:InvokeFunction",
          exchange.getRequestURI().getPath().split("/", -1)[3],
          Samples.json(body));
    }
    String target = exchange.getRequestHeaders().getFirst("X-Amz-Target");
    if (target == null) {
      return formCall(service, body);
    }
    JsonNode json = Samples.json(body);
    String action = service + ":" + target.substring(target.indexOf('.') + 1);
    String resource =
        switch (service) {
          case "glue" ->
              FakeCatalog.serves(action)
                  ? FakeCatalog.resource(action, json)
                  : FakeNetwork.serves(action)
                      ? "connection/" + json.path("Name").asText()
                      : FakePipelines.serves(action)
                          ? FakePipelines.resource(action, json)
                          : json.has("ResourceArn")
                              ? json.get("ResourceArn").asText().split(":", 6)[5]
                              : "job/" + json.path("JobName").asText();
          case "dynamodb" ->
              "table/"
                  + json.path("TableName").asText()
                  + (json.has("IndexName") ? "/index/" + json.get("IndexName").asText() : "");
          case "sqs" -> json.path("QueueUrl").asText().replaceFirst(".*/", "");
          case "logs" -> FakeLogs.resource(json);
          default -> "secret:" + json.path("SecretId").asText() + "-a1B2c3";
        };
    return new Call(action, "arn:aws:" + service + ":" + ARN_SCOPE + ":" + resource, json);
  }

  /** Turns SNS's form into the JSON that {@code replay --format sns} prints. */
  private static Call formCall(String service, String body) {
    Map<String, String> form =
        Stream.of(body.split("&"))
            .map(pair -> pair.split("=", 2))
            .collect(Collectors.toMap(pair -> pair[0], pair -> URLDecoder.decode(pair[1], UTF_8)));
    if (!form.get("Action").equals("Publish")) {
      return new Call(
          service + ":" + form.get("Action"),
          form.getOrDefault("RoleArn", form.getOrDefault("TopicArn", "")),
          Samples.JSON.valueToTree(form));
    }
    ObjectNode json =
        Samples.JSON
            .createObjectNode()
            .put("Subject", form.get("Subject"))
            .put("Message", form.get("Message"));
    ObjectNode attributes = json.putObject("MessageAttributes");
    for (int i = 1; form.containsKey("MessageAttributes.entry." + i + ".Name"); i++) {
      String entry = "MessageAttributes.entry." + i;
      attributes
          .putObject(form.get(entry + ".Name"))
          .put("DataType", form.get(entry + ".Value.DataType"))
          .put("StringValue", form.get(entry + ".Value.StringValue"));
    }
    return new Call(service + ":" + form.get("Action"), form.get("TopicArn"), json);
  }

  @Override
  public void close() {
    server.close();
  }
}
