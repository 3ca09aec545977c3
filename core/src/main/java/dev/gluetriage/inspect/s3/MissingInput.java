package dev.gluetriage.inspect.s3;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.advice.Fix;
import dev.gluetriage.evidence.Listing;
import dev.gluetriage.evidence.Listing.File;
import dev.gluetriage.inspect.Blanks;
import dev.gluetriage.inspect.InspectionContext;
import dev.gluetriage.inspect.Observation;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.rules.Rerun;
import dev.gluetriage.support.Sizes;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a listing says of an input that was missing or empty. */
record MissingInput(
    InputSource source, Listing listing, Siblings siblings, InspectionContext context) {
  private static final int NAMES_SHOWN = 3;
  private static final String BEING_UPLOADED = "(?i).*\\.(?:tmp|part|partial|filepart|_COPYING_)";

  static Optional<Observation> observe(
      InputSource source, InputPath path, Listing listing, InspectionContext context) {
    // A recording may hold the path's own files and nothing beside them.
    boolean hasFiles = !path.key().isEmpty() && !listing.under(path.folder()).isEmpty();
    Siblings alone = new Siblings(path, List.of(path.name() + "/"));
    return Siblings.of(path, listing)
        .or(() -> Optional.of(alone).filter(unused -> hasFiles))
        .map(siblings -> new MissingInput(source, listing, siblings, context).observe(path));
  }

  private @Nullable Observation observe(InputPath path) {
    if (siblings.matching().isEmpty()) {
      // A predicate names a folder only in a table that is laid out by its columns, in its order.
      boolean isFolder = source.partition().isEmpty() || siblings.sharesItsColumn();
      // Where a path ends in an error is a guess, if a space or a quote could be a part of it.
      String longer = Pattern.quote(name()) + "[.,:;]?[ '\"`)].*";
      boolean cut =
          siblings.at().equals(path)
              && siblings.names().stream().anyMatch(other -> other.matches(longer));
      return isFolder && !cut ? absent() : null;
    }
    if (!path.exact()) {
      return null;
    }
    // If the last name is not there and its parent is, the parent is an empty folder.
    return siblings.at().equals(path) ? present() : words().lasting("missing-input.empty-folder");
  }

  private Observation absent() {
    String near = siblings.nearest().orElse(null);
    if (near != null) {
      String key =
          near.matches(BEING_UPLOADED) ? "missing-input.being-uploaded" : "missing-input.near";
      return words().with("near", near).lasting(key);
    }
    if (!siblings.series().isEmpty() && !siblings.sortsByTime()) {
      return words().lasting("missing-input.unordered");
    }
    return SeriesGap.of(siblings, listing, context)
        .map(gap -> gap.observe(words()))
        .orElseGet(this::amongOthers);
  }

  private Observation amongOthers() {
    boolean all = listing.hasAllChildren(folder());
    List<String> names = all ? siblings.names() : List.of();
    int more = names.size() - NAMES_SHOWN;
    List<String> some = names.stream().limit(NAMES_SHOWN).map(Siblings::bare).toList();
    return words()
        .with("empty", all && names.isEmpty())
        .with("listed", !names.isEmpty())
        .with("some", String.join(", ", some))
        .with("more", more > 0 ? Sizes.count(more) : null)
        .lasting("missing-input.absent");
  }

  private @Nullable Observation present() {
    List<String> keys = siblings.matching().stream().map(child -> folder() + child).toList();
    List<File> data = keys.stream().flatMap(key -> listing.dataAt(key).stream()).toList();
    boolean whole = keys.stream().allMatch(listing::hasAllOf);
    if (data.isEmpty()) {
      String key = eachHas("_temporary/") ? "missing-input.uncommitted" : "missing-input.no-data";
      return whole ? words().lasting(key) : null;
    }
    Instant last = Collections.max(data.stream().map(File::written).toList());
    Blanks words =
        words()
            .with("whole", whole)
            .with("files", Sizes.count(data.size()))
            .with("several", data.size() > 1)
            .with("written", Sizes.moment(last));
    Instant start = context.evidence().run().startedOn();
    if (last.isAfter(requireNonNullElse(start, context.event().time()))) {
      return arrived(words);
    }
    if (!whole) {
      return null;
    }
    if (context.finding().kind() == Kind.DATA_EMPTY && context.isBehindTheBookmark(last)) {
      return words.lasting("missing-input.behind-bookmark");
    }
    boolean byPath = source.partition().isEmpty();
    return words.inOrder(byPath ? "missing-input.was-there" : "missing-input.partition-was-there");
  }

  /** A rerun on half of the files would succeed, and lose the other half. */
  private Observation arrived(Blanks words) {
    boolean marked = eachHas("_SUCCESS") && !eachHas("_temporary/");
    boolean oneFile = !siblings.at().hasWildcard() && siblings.matching().equals(List.of(name()));
    if (marked && !source.partition().isEmpty()) {
      // The job sees a partition's files only once the catalog lists the partition.
      return words.fault("missing-input.partition-arrived").withRerun(Rerun.MAYBE);
    }
    if (!marked && !oneFile) {
      return words.fault("missing-input.arriving").withRerun(Rerun.MAYBE);
    }
    List<Fix> rerun = context.rerunSince(words.text("missing-input.why-rerun"));
    return words.fault("missing-input.arrived").then(rerun).withRerun(Rerun.YES);
  }

  private Blanks words() {
    InputPath at = siblings.at();
    String above = PathDates.foldersOfTime(at).orElse("");
    String feed = at.parent().uri() + "/";
    return Blanks.of("name", name())
        .with("uri", at.uri())
        .with("parent", at.parent().uri())
        .with("dated", above + name())
        .with("feed", Siblings.bare(feed.substring(0, feed.length() - above.length())))
        .with("table", source.name())
        .with("partition", source.partition().replaceFirst("/", ""));
  }

  private boolean eachHas(String entry) {
    return siblings.matching().stream()
        .noneMatch(child -> listing.under(folder() + child + entry).isEmpty());
  }

  private String folder() {
    return siblings.at().parent().folder();
  }

  private String name() {
    return siblings.at().name();
  }
}
