package dev.gluetriage.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.cli.Samples;
import java.io.IOException;
import java.net.URI;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.Stream;

/** GetObject and ListObjectsV2, addressed by path, one key a page. */
final class FakeS3 {
  /** By "bucket/key". */
  final Map<String, byte[]> objects = new ConcurrentSkipListMap<>();

  volatile Instant lastModified = Instant.EPOCH;

  /** Where the buckets are, if not wherever the caller thinks. */
  volatile String region;

  /**
   * Puts a recording's script and event log where its job says they are. Glue does not gzip them.
   */
  void load(Path recording, JsonNode job) throws IOException {
    objects.clear();
    if (Files.exists(recording.resolve("script.py"))) {
      objects.put(
          job.at("/Command/ScriptLocation").asText().substring("s3://".length()),
          Files.readAllBytes(recording.resolve("script.py")));
    }
    Path events = recording.resolve("spark-events");
    try (Stream<Path> files = Files.exists(events) ? Files.walk(events) : Stream.empty()) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        objects.put(
            eventLogFolder(job) + events.relativize(file).toString().replace(".gz", ""),
            Samples.unzipped(file));
      }
    }
  }

  static String eventLogFolder(JsonNode job) {
    return job.at("/DefaultArguments/--spark-event-logs-path").asText().substring("s3://".length());
  }

  static StandIn.Call call(URI uri) {
    ObjectNode request = Samples.JSON.createObjectNode().put("path", uri.getPath().substring(1));
    Stream.ofNullable(uri.getRawQuery())
        .flatMap(query -> Stream.of(query.split("&")))
        .map(pair -> pair.split("=", 2))
        .forEach(pair -> request.put(pair[0], URLDecoder.decode(pair[1], UTF_8)));
    return new StandIn.Call(
        request.has("list-type") ? "s3:ListBucket" : "s3:GetObject",
        "arn:aws:s3:::" + request.get("path").asText(),
        request);
  }

  Reply answer(StandIn.Call call, String signedFor) {
    if (region != null && !region.equals(signedFor)) {
      return new Reply(
          301,
          "<Error><Code>PermanentRedirect</Code></Error>",
          Map.of("Content-Type", "application/xml", "x-amz-bucket-region", region));
    }
    String path = call.body().get("path").asText();
    if (call.action().equals("s3:GetObject")) {
      return objects.containsKey(path)
          ? new Reply(
              200,
              objects.get(path),
              Map.of(
                  "Last-Modified",
                  DateTimeFormatter.RFC_1123_DATE_TIME.format(lastModified.atZone(ZoneOffset.UTC))))
          : Reply.s3Error(404, "NoSuchKey");
    }
    List<String> keys =
        objects.keySet().stream()
            .filter(
                key ->
                    key.startsWith(path + "/" + call.body().path("prefix").asText())
                        && key.compareTo(call.body().path("continuation-token").asText()) > 0)
            .toList();
    String page =
        keys.isEmpty()
            ? ""
            : "<Contents><Key>"
                + keys.get(0).substring(path.length() + 1)
                + "</Key><Size>"
                + objects.get(keys.get(0)).length
                + "</Size></Contents>";
    String more =
        keys.size() > 1
            ? "<IsTruncated>true</IsTruncated><NextContinuationToken>"
                + keys.get(0)
                + "</NextContinuationToken>"
            : "";
    return Reply.ok("<ListBucketResult>" + page + more + "</ListBucketResult>");
  }
}
