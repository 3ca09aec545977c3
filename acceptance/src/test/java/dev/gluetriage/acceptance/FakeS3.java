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
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Base64;
import java.util.Map;
import java.util.NavigableMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.Stream;

/** GetObject and ListObjectsV2, addressed by path. */
final class FakeS3 {
  /** By "bucket/key". */
  final NavigableMap<String, byte[]> objects = new ConcurrentSkipListMap<>();

  /** Likewise, objects that are only ever listed. */
  final NavigableMap<String, Listed> listed = new ConcurrentSkipListMap<>();

  /** For a bucket of {@code objects}. One of {@code listed} has S3's 1,000. */
  volatile int pageSize = 1;

  /** Of the {@code objects} that have no time in {@code written}. */
  volatile Instant lastModified = Instant.EPOCH;

  final Map<String, Instant> written = new ConcurrentHashMap<>();

  record Listed(long size, Instant written) {}

  /** Where the buckets are, if not wherever the caller thinks. */
  volatile String region;

  /**
   * Puts a recording's script and event log where its job says they are. Glue does not gzip them.
   */
  void load(Path recording, JsonNode job) throws IOException {
    objects.clear();
    written.clear();
    listed.clear();
    Path listings = recording.resolve("account/s3");
    try (Stream<Path> files = Files.exists(listings) ? Files.list(listings) : Stream.empty()) {
      for (Path file : files.toList()) {
        String bucket = file.getFileName().toString().replaceFirst("\\.json.*", "");
        for (JsonNode object : Samples.JSON.readTree(Samples.unzipped(file)).path("Contents")) {
          Instant time = OffsetDateTime.parse(object.get("LastModified").asText()).toInstant();
          listed.put(
              bucket + "/" + object.get("Key").asText(),
              new Listed(object.get("Size").asLong(), time));
        }
      }
    }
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
                  DateTimeFormatter.RFC_1123_DATE_TIME.format(
                      written.getOrDefault(path, lastModified).atZone(ZoneOffset.UTC))))
          : Reply.s3Error(404, "NoSuchKey");
    }
    return list(path + "/", call.body());
  }

  private Reply list(String bucket, JsonNode request) {
    boolean onlyListed = !listed.subMap(bucket, bucket + Character.MAX_VALUE).isEmpty();
    NavigableMap<String, ?> all = onlyListed ? listed : objects;
    int room = Math.min(onlyListed ? 1_000 : pageSize, request.path("max-keys").asInt(1_000));
    String prefix = bucket + request.path("prefix").asText();
    String after = bucket + request.path("start-after").asText();
    String next =
        request.has("continuation-token")
            ? new String(
                Base64.getUrlDecoder().decode(request.get("continuation-token").asText()), UTF_8)
            : after.compareTo(prefix) < 0 || !request.has("start-after")
                ? all.ceilingKey(prefix)
                : all.higherKey(after);
    StringBuilder page = new StringBuilder("<ListBucketResult>");
    for (; next != null && next.startsWith(prefix) && room > 0; room--) {
      int slash = request.has("delimiter") ? next.indexOf('/', prefix.length()) : -1;
      String whole = slash < 0 ? next : next.substring(0, slash + 1);
      String key = whole.substring(bucket.length()).replace("&", "&amp;").replace("<", "&lt;");
      Listed object =
          onlyListed
              ? listed.get(next)
              : new Listed(objects.get(next).length, written.getOrDefault(next, lastModified));
      page.append(
          slash < 0
              ? "<Contents><Key>"
                  + key
                  + "</Key><Size>"
                  + object.size()
                  + "</Size><LastModified>"
                  + object.written()
                  + "</LastModified></Contents>"
              : "<CommonPrefixes><Prefix>" + key + "</Prefix></CommonPrefixes>");
      next = all.higherKey(slash < 0 ? next : whole + Character.MAX_VALUE);
    }
    if (next != null && next.startsWith(prefix)) {
      String token = Base64.getUrlEncoder().encodeToString(next.getBytes(UTF_8));
      page.append(
          "<IsTruncated>true</IsTruncated><NextContinuationToken>"
              + token
              + "</NextContinuationToken>");
    } else {
      page.append("<IsTruncated>false</IsTruncated>");
    }
    return Reply.ok(page + "</ListBucketResult>");
  }
}
