package dev.gluetriage.aws;

import dev.gluetriage.support.Json;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntPredicate;
import software.amazon.awssdk.core.util.SdkAutoConstructList;
import software.amazon.awssdk.services.s3.model.ListObjectsV2Response;
import software.amazon.awssdk.services.s3.model.S3Object;

/**
 * The first pages of a list. The SDK takes a reply of the wrong shape for an empty list, and these
 * methods fail on it.
 *
 * @param more whether there are pages that were not read
 */
public record Pages<T>(List<T> items, boolean more) {
  /** Takes a test of whether to go on after so many pages. */
  public static <P, T> Pages<T> of(Iterable<P> all, Function<P, List<T>> list, IntPredicate goOn) {
    Iterator<P> rest = all.iterator();
    List<T> items = new ArrayList<>();
    for (int read = 0; rest.hasNext() && (read == 0 || goOn.test(read)); read++) {
      List<T> page = list.apply(rest.next());
      Json.expect(!(page instanceof SdkAutoConstructList), "list");
      items.addAll(page);
    }
    return new Pages<>(items, rest.hasNext());
  }

  /** S3 leaves an empty list out, but always says whether the listing ends. */
  public static ListObjectsV2Response checked(ListObjectsV2Response page) {
    Json.expect(
        Objects.equals(page.isTruncated(), page.nextContinuationToken() != null), "IsTruncated");
    for (S3Object file : page.contents()) {
      Json.expect(file.key() != null && file.size() != null && file.lastModified() != null, "file");
    }
    return page;
  }
}
