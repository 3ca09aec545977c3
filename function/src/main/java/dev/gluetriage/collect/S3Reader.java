package dev.gluetriage.collect;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.AwsFailure;
import dev.gluetriage.evidence.Gap;
import dev.gluetriage.evidence.LogStream;
import dev.gluetriage.evidence.Packed;
import dev.gluetriage.evidence.Script;
import dev.gluetriage.spark.SparkEventLog;
import dev.gluetriage.time.Background;
import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.ResponseInputStream;
import software.amazon.awssdk.services.s3.model.GetObjectResponse;
import software.amazon.awssdk.services.s3.model.NoSuchKeyException;
import software.amazon.awssdk.services.s3.model.S3Object;

/** Reads the job's script and the run's Spark event log. */
final class S3Reader {
  private static final Pattern ADDRESS = Pattern.compile("s3[an]?://([^/]++)/?(.*+)");
  private static final long MAX_EVENT_LOG = 2L << 30;
  private static final int MAX_FILES = 5_000;

  /** A place in S3. */
  record Address(String bucket, String key) {
    static Optional<Address> parse(@Nullable String text) {
      return Optional.ofNullable(text)
          .map(ADDRESS::matcher)
          .filter(Matcher::matches)
          .map(found -> new Address(found.group(1), found.group(2)));
    }
  }

  private final AwsClients aws;
  private final Consumer<Gap> gaps;

  private S3Reader(AwsClients aws, Consumer<Gap> gaps) {
    this.aws = aws;
    this.gaps = gaps;
  }

  interface Work<T> {
    Optional<T> read(S3Reader s3, Address address) throws IOException, InterruptedException;
  }

  /** Reads in the background. The result is empty if the location is not in S3. */
  static <T> Read<Optional<T>> start(
      AwsClients aws, String what, @Nullable String location, Work<T> work) {
    Optional<Address> address = Address.parse(location);
    Function<Throwable, Gap> unread =
        error ->
            Gap.of(
                what
                    + ": "
                    + AwsFailure.reason(error)
                    + "."
                    + (AwsFailure.isDenial(error)
                        ? " Add "
                            + address.orElseThrow().bucket()
                            + " to buckets in glue-triage.yaml."
                        : ""));
    return new Read<>(
        Optional.empty(),
        unread,
        gaps ->
            address.isEmpty()
                ? Optional.empty()
                : work.read(new S3Reader(aws, gaps), address.get()));
  }

  Optional<Script> script(Address address, @Nullable Instant runStart) throws IOException {
    try (ResponseInputStream<GetObjectResponse> object = open(address.bucket(), address.key())) {
      byte[] bytes = object.readNBytes(Script.MAX_BYTES + 1);
      if (bytes.length > Script.MAX_BYTES) {
        object.abort();
        gaps.accept(Script.TOO_LARGE);
        return Optional.empty();
      }
      Instant saved = object.response().lastModified();
      return Optional.of(
          new Script(
              new String(bytes, UTF_8),
              runStart != null && saved != null && saved.isAfter(runStart)));
    } catch (NoSuchKeyException e) {
      gaps.accept(Script.MISSING);
      return Optional.empty();
    }
  }

  Optional<LogStream> eventLog(Address folder, String runId, Tape tape) throws IOException {
    String base =
        folder.key().isEmpty() || folder.key().endsWith("/") ? folder.key() : folder.key() + "/";

    Map<String, Long> sizes = new HashMap<>();
    Background<List<S3Object>> rolling =
        Background.start(() -> list(folder.bucket(), base + "eventlog_v2_" + runId));
    list(folder.bucket(), base + runId).forEach(object -> sizes.put(object.key(), object.size()));
    rolling.join().forEach(object -> sizes.put(object.key(), object.size()));
    List<String> files = newestThatFit(SparkEventLog.select(sizes.keySet(), runId), sizes);
    if (files.isEmpty()) {
      return Optional.empty();
    }
    SparkEventLog log = new SparkEventLog(tape::sparkEvent);
    for (String file : files) {
      try (InputStream object = open(folder.bucket(), file);
          InputStream text = Packed.unpacked(file, object)) {
        log.read(text);
      }
    }
    return Optional.of(log.finish(gaps));
  }

  private List<S3Object> list(String bucket, String prefix) {
    return aws
        .s3()
        .listObjectsV2Paginator(request -> request.bucket(bucket).prefix(prefix))
        .contents()
        .stream()
        .limit(MAX_FILES)
        .toList();
  }

  private List<String> newestThatFit(List<String> files, Map<String, Long> sizes) {
    int from = files.size();
    for (long total = 0;
        from > 0 && (total += sizes.getOrDefault(files.get(from - 1), 0L)) <= MAX_EVENT_LOG; ) {
      from--;
    }
    if (files.isEmpty() || from > 0) {
      gaps.accept(
          files.isEmpty()
              ? SparkEventLog.MISSING
              : Gap.of(
                  (from == files.size()
                          ? "The Spark event log"
                          : "The start of the Spark event log")
                      + ": it is larger than 2 GB."));
    }
    return files.subList(from, files.size());
  }

  private ResponseInputStream<GetObjectResponse> open(String bucket, String key) {
    return aws.s3().getObject(request -> request.bucket(bucket).key(key));
  }
}
