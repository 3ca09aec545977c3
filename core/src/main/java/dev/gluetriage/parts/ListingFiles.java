package dev.gluetriage.parts;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.Listing;
import dev.gluetriage.evidence.Listing.Coverage;
import dev.gluetriage.evidence.Listings;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.Gap;
import dev.gluetriage.support.Json;
import dev.gluetriage.support.Words;
import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Listings in a recording: for each bucket, the output of {@code aws s3api list-objects-v2}. */
public final class ListingFiles implements PartFormat<Listings> {
  private static final String FOLDER = "account/s3";
  private static final int MAX_OBJECTS = 500_000;

  /** The two fields that {@code capture} adds, since its file is made of several listings. */
  private static final String COVERAGE = "Coverage";

  private static final String TABLES = "TableLocations";

  private static final List<String> OF_A_PAGE =
      List.of("NextToken", "NextContinuationToken", "ContinuationToken", "StartAfter");

  @Override
  public Optional<Listings> load(RecordingFolder folder, Evidence run, Consumer<Gap> gaps) {
    Listings found = new Listings(new TreeMap<>(), new TreeMap<>());
    for (String file : folder.filesUnder(FOLDER)) {
      String bucket = file.substring(FOLDER.length() + 1).replaceFirst("\\.json(?:\\.gz)?$", "");
      Consumer<String> problem = why -> gaps.accept(Gap.damaged(file, why));
      folder
          .read(
              file,
              bytes -> found.buckets().put(bucket, parse(bytes, found.tableLocations(), problem)))
          .ifPresent(problem);
    }
    if (found.buckets().isEmpty()) {
      return Optional.empty();
    }
    for (String file : folder.filesUnder("account/tables")) {
      String database = file.replaceAll(".*/|\\.json$", "");
      folder.read(file, bytes -> addLocations(database, bytes, found.tableLocations()));
    }
    return Optional.of(found);
  }

  private static void addLocations(String database, InputStream tables, Map<String, String> into)
      throws IOException {
    for (JsonNode table : Json.MAPPER.readTree(tables).path("TableList")) {
      location(table).ifPresent(at -> into.put(database + "." + table.path("Name").asText(), at));
    }
  }

  /** Empty for a lake format, which keeps old files beside its present ones. */
  public static Optional<String> location(JsonNode table) {
    String format = table.path("Parameters") + " " + table.at("/StorageDescriptor/InputFormat");
    return Optional.ofNullable(table.at("/StorageDescriptor/Location").textValue())
        .filter(
            unused ->
                !format.toLowerCase(Locale.ROOT).matches("(?s).*(?:iceberg|hudi|\"delta\").*"));
  }

  private static Listing parse(
      InputStream bytes, Map<String, String> tables, Consumer<String> problem) throws IOException {
    Listing listing = new Listing();
    ObjectNode rest = Json.MAPPER.createObjectNode();
    boolean cut = false;
    try (JsonParser json = Json.MAPPER.createParser(bytes)) {
      // The AWS CLI prints nothing at all for a prefix that is empty.
      if (json.nextToken() != null && !json.isExpectedStartObjectToken()) {
        throw new BadInputException("it is not the whole output of aws s3api list-objects-v2");
      }
      for (String field = json.nextFieldName(); field != null; field = json.nextFieldName()) {
        if (json.nextToken() != JsonToken.START_ARRAY || !field.equals("Contents")) {
          rest.set(field, json.readValueAsTree());
          continue;
        }
        while (json.nextToken() != JsonToken.END_ARRAY) {
          JsonNode object = json.readValueAsTree();
          String key = Json.expected(object, "Key");
          Instant written = RunDetails.time(object.path("LastModified"));
          Json.expect(written != null && object.path("Size").isNumber(), "LastModified and Size");
          cut |= listing.files().size() == MAX_OBJECTS;
          if (!cut) {
            listing.add(key, object.path("Size").asLong(), requireNonNull(written));
          }
        }
      }
    }
    JsonNode folders = rest.path("CommonPrefixes");
    Json.expect(!rest.has("Contents") && (folders.isArray() || folders.isMissingNode()), "list");
    folders.forEach(common -> listing.folders().add(Json.expected(common, "Prefix")));
    tables.putAll(RunDetails.texts(rest.path(TABLES)));
    if (rest.has(COVERAGE)) {
      rest.path(COVERAGE)
          .forEachEntry(
              (prefix, how) ->
                  listing.cover(prefix, Json.MAPPER.convertValue(how, Coverage.class)));
    } else {
      boolean truncated =
          cut
              || rest.path("IsTruncated").asBoolean()
              || OF_A_PAGE.stream().anyMatch(rest::hasNonNull);
      if (truncated) {
        problem.accept(Words.of("unread.reason.some-pages"));
      }
      Coverage how =
          truncated
              ? Coverage.START
              : listing.folders().isEmpty() ? Coverage.WHOLE : Coverage.LEVEL;
      Optional.ofNullable(rest.path("Prefix").textValue())
          .or(() -> sharedFolder(listing))
          .ifPresent(prefix -> listing.cover(prefix, how));
    }
    return listing;
  }

  /** Older versions of the AWS CLI leave the prefix out. */
  private static Optional<String> sharedFolder(Listing listing) {
    NavigableSet<String> keys = new TreeSet<>(listing.folders());
    Stream.of(listing.files().firstEntry(), listing.files().lastEntry())
        .filter(Objects::nonNull)
        .forEach(entry -> keys.add(entry.getKey()));
    if (keys.isEmpty()) {
      return Optional.empty();
    }
    int same =
        Arrays.mismatch((keys.first() + "a").toCharArray(), (keys.last() + "b").toCharArray());
    return Optional.of(keys.first().substring(0, keys.first().lastIndexOf('/', same - 1) + 1));
  }

  @Override
  public void save(Listings listings, RecordingFolder folder, Evidence run) throws IOException {
    for (Map.Entry<String, Listing> bucket : listings.buckets().entrySet()) {
      Listing listing = bucket.getValue();
      ObjectNode json = Json.MAPPER.createObjectNode();
      for (Listing.File file : listing.files().values()) {
        json.withArray("Contents")
            .addObject()
            .put("Key", file.key())
            .put("LastModified", file.written().toString())
            .put("Size", file.bytes());
      }
      listing
          .folders()
          .forEach(prefix -> json.withArray("CommonPrefixes").addObject().put("Prefix", prefix));
      json.set(COVERAGE, Json.MAPPER.valueToTree(listing.coverage()));
      json.set(TABLES, Json.MAPPER.valueToTree(listings.tableLocations()));
      folder.save(FOLDER + "/" + bucket.getKey() + ".json", json.toPrettyString() + "\n");
    }
  }

  /**
   * Two keys may differ only in what is hidden. The map tells them apart, and so must the files.
   */
  static Listings withDistinctKeys(Listings redacted) {
    Map<String, Listing> buckets = new TreeMap<>(redacted.buckets());
    buckets.replaceAll(
        (bucket, listing) -> {
          NavigableMap<String, Listing.File> files = new TreeMap<>(listing.files());
          files.replaceAll((key, file) -> new Listing.File(key, file.bytes(), file.written()));
          return new Listing(files, listing.folders(), listing.coverage());
        });
    return new Listings(buckets, redacted.tableLocations());
  }
}
