package dev.gluetriage.collect.inspect;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.AwsFailure;
import dev.gluetriage.aws.Pages;
import dev.gluetriage.aws.SdkJson;
import dev.gluetriage.evidence.Listing;
import dev.gluetriage.evidence.Listing.Coverage;
import dev.gluetriage.evidence.Listings;
import dev.gluetriage.inspect.s3.InputInspection;
import dev.gluetriage.inspect.s3.InputPath;
import dev.gluetriage.inspect.s3.Siblings;
import dev.gluetriage.parts.EvidencePart;
import dev.gluetriage.parts.Inspections;
import dev.gluetriage.parts.ListingFiles;
import dev.gluetriage.support.Background;
import dev.gluetriage.support.Deadline;
import dev.gluetriage.support.Gap;
import dev.gluetriage.support.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import software.amazon.awssdk.services.s3.model.ListObjectsV2Request;
import software.amazon.awssdk.services.s3.model.ListObjectsV2Response;
import software.amazon.awssdk.services.s3.model.S3Exception;

/** Chooses what to list, so that a bucket of any size takes the same few calls. */
record InputLister(
    AwsClients aws, String bucket, Listing listing, Deadline lastCall, AtomicInteger callsLeft) {
  /** Of S3, for one failure. Each returns up to 1,000 keys. */
  static final int MAX_CALLS = 30;

  /** Pages of one prefix come one after another, so they are slow. */
  private static final int MAX_PAGES = 5;

  private static final int CALLS_FOR_A_SAMPLE = 3;
  private static final int NEWEST_SAMPLED = 3;

  static Listings list(
      AwsClients aws, InputInspection need, Deadline deadline, Consumer<Gap> gaps) {
    Deadline lastCall = deadline.share(2 / 3.0);
    Map<String, String> locations = new TreeMap<>();
    need.tables()
        .forEach(table -> location(aws, table).ifPresent(found -> locations.put(table, found)));
    List<InputPath> paths = need.paths(locations);
    Map<String, Listing> buckets = new TreeMap<>();
    for (InputPath path : paths) {
      Listing listing = buckets.computeIfAbsent(path.bucket(), unused -> new Listing());
      int calls = MAX_CALLS / paths.size();
      InputLister lister =
          new InputLister(aws, path.bucket(), listing, lastCall, new AtomicInteger(calls));
      try {
        if (need.absent()) {
          lister.around(path, gaps);
        } else {
          path.folderRead().ifPresent(folder -> lister.measure(folder, calls));
        }
      } catch (S3Exception e) {
        String reason = AwsFailure.reason(e);
        gaps.accept(
            AwsFailure.isDenial(e)
                ? Inspections.needsDataBuckets(reason, path.bucket())
                : Gap.unread(EvidencePart.LISTING.title, reason));
      }
    }
    return new Listings(buckets, locations);
  }

  /** A table of a lake format keeps old files beside its present ones, so its listing misleads. */
  private static Optional<String> location(AwsClients aws, String table) {
    String[] names = table.split("\\.", 2);
    JsonNode found =
        SdkJson.of(aws.glue().getTable(ask -> ask.databaseName(names[0]).name(names[1])).table());
    Json.expect(found.isObject(), "Table");
    return ListingFiles.location(found);
  }

  /** The nearest folder that exists, and in it the path itself or the newest like it. */
  private void around(InputPath path, Consumer<Gap> gaps) {
    for (InputPath at = path; !at.key().isEmpty(); at = at.parent()) {
      String folder = at.parent().folder();
      if (!level(folder, MAX_PAGES)) {
        tail(folder, at.name());
      }
      if (!listing.hasChildrenFrom(folder, at.name())) {
        gaps.accept(Gap.worded("unread.listing-cut", "uri", at.parent().uri()));
      }
      if (!listing.children(folder).isEmpty() || !listing.hasAllChildren(folder)) {
        break;
      }
    }
    for (Siblings siblings : Siblings.of(path, listing).stream().toList()) {
      List<String> wanted =
          siblings.matching().isEmpty() ? siblings.newest().stream().toList() : siblings.matching();
      wanted.stream()
          .filter(name -> name.endsWith("/"))
          .limit(2)
          .forEach(name -> pages(siblings.at().parent().folder() + name, MAX_PAGES));
    }
  }

  /** In a huge folder, from a little before the name: its year, or else its month. */
  private void tail(String folder, String name) {
    List<Integer> numbers =
        Pattern.compile("\\d\\d(?!\\d)").matcher(name).results().map(MatchResult::start).toList();
    for (int start : numbers.subList(Math.max(0, numbers.size() - 2), numbers.size())) {
      String after = folder + name.substring(0, start);
      if (read(request(folder).delimiter("/").startAfter(after), 2)) {
        listing.cover(after, Coverage.TAIL);
        return;
      }
    }
  }

  private void measure(InputPath path, int calls) {
    if (path.isGzip()) {
      read(request(path.key()), 1);
      return;
    }
    if (!path.isPartition()) {
      explore(path.folder(), calls);
      return;
    }
    explore(path.folder(), calls / 3);
    String parent = path.parent().folder();
    level(parent, 2);
    List<String> earlier =
        listing.subfolders(parent).stream()
            .filter(sub -> sub.compareTo(path.folder()) < 0)
            .toList();
    int count = Math.min(earlier.size(), callsLeft.get() / CALLS_FOR_A_SAMPLE);
    exploreAll(earlier.subList(earlier.size() - count, earlier.size()), CALLS_FOR_A_SAMPLE);
  }

  /** All of a small folder. Of a large one, its subfolders' names and a sample of them. */
  private void explore(String folder, int calls) {
    int forLevel = calls > 2 * CALLS_FOR_A_SAMPLE ? 2 : 1;
    if (calls < CALLS_FOR_A_SAMPLE) {
      pages(folder, calls);
    } else if (!pages(folder, 1)) {
      if (listing.subfolders(folder).isEmpty()) {
        String last = requireNonNull(listing.files().floorKey(folder + Character.MAX_VALUE));
        boolean whole = read(request(folder).startAfter(last), Math.min(calls, 2 * MAX_PAGES) - 1);
        listing.cover(folder, whole ? Coverage.WHOLE : Coverage.START);
      } else {
        level(folder, forLevel);
        int left = calls - 1 - forLevel;
        List<String> sample =
            sample(listing.subfolders(folder), Math.max(1, left / CALLS_FOR_A_SAMPLE));
        exploreAll(sample, left / sample.size());
      }
    }
  }

  /** The last few, where a jump is likeliest, and others spread evenly before them. */
  private static List<String> sample(List<String> all, int count) {
    if (all.size() <= count) {
      return all;
    }
    int newest = Math.min(NEWEST_SAMPLED, count / 2);
    int older = all.size() - newest;
    int spread = count - newest;
    return Stream.concat(
            IntStream.range(0, spread).mapToObj(i -> all.get((2 * i + 1) * older / (2 * spread))),
            all.stream().skip(older))
        .toList();
  }

  private void exploreAll(List<String> folders, int callsEach) {
    List<Background<Object>> reads = new ArrayList<>();
    for (String folder : folders) {
      reads.add(Background.start(Executors.callable(() -> explore(folder, callsEach))));
    }
    reads.forEach(Background::join);
  }

  /** Returns false only if the folder is known to hold more. */
  private boolean pages(String folder, int most) {
    if (!mayCall()) {
      return true;
    }
    boolean whole = read(request(folder), most);
    listing.cover(folder, whole ? Coverage.WHOLE : Coverage.START);
    return whole || !mayCall();
  }

  private boolean level(String folder, int most) {
    boolean whole = read(request(folder).delimiter("/"), most);
    if (whole) {
      listing.cover(folder, Coverage.LEVEL);
    }
    return whole;
  }

  /** Returns whether it reached the end. */
  private boolean read(ListObjectsV2Request.Builder request, int most) {
    for (int page = 0; page < most && mayCall() && callsLeft.getAndDecrement() > 0; page++) {
      ListObjectsV2Response reply = Pages.checked(aws.s3().listObjectsV2(request.build()));
      reply.contents().forEach(file -> listing.add(file.key(), file.size(), file.lastModified()));
      reply.commonPrefixes().forEach(common -> listing.folders().add(common.prefix()));
      if (reply.nextContinuationToken() == null) {
        return true;
      }
      request.continuationToken(reply.nextContinuationToken());
    }
    return false;
  }

  private boolean mayCall() {
    return callsLeft.get() > 0 && !lastCall.passed();
  }

  /** A key may hold characters that XML cannot. The SDK decodes them. */
  private ListObjectsV2Request.Builder request(String prefix) {
    return ListObjectsV2Request.builder().bucket(bucket).prefix(prefix).encodingType("url");
  }
}
