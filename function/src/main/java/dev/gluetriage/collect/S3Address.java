package dev.gluetriage.collect;

import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.AwsFailure;
import dev.gluetriage.aws.Pages;
import dev.gluetriage.support.Gap;
import dev.gluetriage.support.Words;
import java.io.IOException;
import java.net.URI;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.ResponseInputStream;
import software.amazon.awssdk.services.s3.model.GetObjectResponse;
import software.amazon.awssdk.services.s3.model.NoSuchKeyException;
import software.amazon.awssdk.services.s3.model.S3Exception;
import software.amazon.awssdk.services.s3.model.S3Object;

/** An object or a prefix in S3. */
record S3Address(String bucket, String key) {
  private static final Pattern URI = Pattern.compile("s3[an]?://([^/]++)/?(.*+)");
  private static final int MAX_LISTED = 5_000;

  interface Reading<T> {
    Optional<T> read() throws IOException;
  }

  @SuppressWarnings("ArrayRecordComponent") // It is read once, and never compared.
  record Start(byte[] bytes, @Nullable Instant lastModified) {}

  /** Null unless the location is in S3. */
  static @Nullable S3Address parse(@Nullable String location) {
    Matcher found = URI.matcher(String.valueOf(location));
    return found.matches() ? new S3Address(found.group(1), found.group(2)) : null;
  }

  Start readStart(AwsClients aws, int maxBytes) throws IOException {
    try (ResponseInputStream<GetObjectResponse> object = open(aws)) {
      byte[] bytes = object.readNBytes(maxBytes);
      object.abort();
      return new Start(bytes, object.response().lastModified());
    }
  }

  /** By key, the sizes of the objects in this folder whose names start so. */
  Map<String, Long> list(AwsClients aws, String start) {
    return sizes(pages(aws, start, null).flatMap(List::stream).limit(MAX_LISTED));
  }

  /** Like {@link #list}, for the names between two others, as far as so many pages go. */
  Map<String, Long> listBetween(
      AwsClients aws, String start, String after, String before, int maxPages) {
    Stream<S3Object> all = pages(aws, start, inFolder(after)).limit(maxPages).flatMap(List::stream);
    return sizes(all.takeWhile(object -> object.key().compareTo(inFolder(before)) < 0));
  }

  private Stream<List<S3Object>> pages(AwsClients aws, String start, @Nullable String after) {
    return aws
        .s3()
        .listObjectsV2Paginator(ask -> ask.bucket(bucket).prefix(inFolder(start)).startAfter(after))
        .stream()
        .map(page -> Pages.checked(page).contents());
  }

  private static Map<String, Long> sizes(Stream<S3Object> objects) {
    return objects.collect(Collectors.toMap(S3Object::key, S3Object::size));
  }

  private String inFolder(String name) {
    return (key.isEmpty() || key.endsWith("/") ? key : key + "/") + name;
  }

  /** Turns S3's refusal into a gap that says what to do about it. */
  <T> Optional<T> unlessRefused(String what, Consumer<Gap> gaps, Reading<T> reading)
      throws IOException {
    try {
      return reading.read();
    } catch (S3Exception e) {
      String reason =
          e instanceof NoSuchKeyException
              ? Words.of("unread.reason.not-found")
              : AwsFailure.reason(e);
      gaps.accept(
          AwsFailure.isDenial(e)
              ? Gap.worded("unread.bucket-denied", "part", what, "bucket", bucket)
                  .closedBy("buckets: [" + bucket + "]")
              : Gap.unread(what, reason).transientIf(AwsFailure.isTransient(e)));
      return Optional.empty();
    }
  }

  ResponseInputStream<GetObjectResponse> open(AwsClients aws) {
    return aws.s3().getObject(request -> request.bucket(bucket).key(key));
  }
}
