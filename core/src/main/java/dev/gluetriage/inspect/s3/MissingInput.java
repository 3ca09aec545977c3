package dev.gluetriage.inspect.s3;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.advice.Fix;
import dev.gluetriage.advice.RerunFixes;
import dev.gluetriage.evidence.Listing;
import dev.gluetriage.evidence.Listing.File;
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
import java.util.stream.Collectors;

/** What a listing says of an input that was missing or empty. */
public record MissingInput(
    InputSource source, Listing listing, Siblings siblings, InspectionContext context) {
  private static final String MARKER = "_SUCCESS";
  private static final Pattern BEING_UPLOADED =
      Pattern.compile("(?i).*\\.(?:tmp|part|partial|filepart|_COPYING_)");

  public static Optional<Observation> observe(
      InputSource source, InputPath path, Listing listing, InspectionContext context) {
    // A recording may hold the path's own files and nothing beside them.
    Siblings siblings = Siblings.of(path, listing).orElse(null);
    if (siblings == null && !path.key().isEmpty() && !listing.under(path.folder()).isEmpty()) {
      siblings = new Siblings(path, List.of(path.name() + "/"));
    }
    return siblings == null
        ? Optional.empty()
        : new MissingInput(source, listing, siblings, context).observe(path);
  }

  private Optional<Observation> observe(InputPath path) {
    if (siblings.matching().isEmpty()) {
      // A predicate names a folder only in a table that is laid out by its columns, in its order.
      return source.partition().isEmpty() || siblings.sharesItsColumn()
          ? absent()
          : Optional.empty();
    }
    if (!path.exact()) {
      return Optional.empty();
    }
    // If the last name is not there and its parent is, the parent is an empty folder.
    return siblings.at().equals(path)
        ? present()
        : lasting(siblings.at().uri() + " is still empty.", waitForUpstream(siblings.at()));
  }

  /** A fault that a rerun would meet again. */
  private static Optional<Observation> lasting(String text, Fix... fixes) {
    return Optional.of(Observation.fault(text, fixes).withRerun(Rerun.NO));
  }

  private Optional<Observation> absent() {
    // An error's path is cut at a space.
    if (siblings.names().stream().anyMatch(other -> other.startsWith(name() + " "))) {
      return Optional.empty();
    }
    String where = siblings.at().parent().uri();
    Optional<String> near = siblings.nearest();
    if (near.isPresent()) {
      Fix fix =
          BEING_UPLOADED.matcher(near.get()).matches()
              ? waitForUpstream(siblings.at())
              : new Fix(
                  "See whether the job means " + near.get(),
                  "If it does, correct %s in the script or in the argument that gives it."
                      .formatted(name()));
      return lasting(where + " has no " + name() + ", but it has " + near.get() + ".", fix);
    }
    Optional<SeriesGap> gap = SeriesGap.of(siblings, listing, context);
    if (gap.isPresent()) {
      return gap.map(SeriesGap::observe);
    }
    if (!siblings.series().isEmpty() && !siblings.sortsByTime()) {
      return lasting(name() + " is still missing.", waitForUpstream(siblings.at()));
    }
    List<String> names = siblings.names();
    String held =
        !listing.hasAllChildren(folder())
            ? ""
            : names.isEmpty()
                ? " It is empty."
                : " It has "
                    + names.stream().limit(3).map(Siblings::bare).collect(Collectors.joining(", "))
                    + (names.size() > 3 ? " and " + Sizes.count(names.size() - 3) + " more." : ".");
    return lasting(where + " still has no " + name() + "." + held);
  }

  private Optional<Observation> present() {
    List<String> matching = siblings.matching();
    List<File> data =
        matching.stream().flatMap(child -> listing.dataAt(folder() + child).stream()).toList();
    boolean whole = matching.stream().allMatch(child -> listing.hasAllOf(folder() + child));
    if (data.isEmpty()) {
      if (!whole) {
        return Optional.empty();
      }
      String holds = name() + " is there, but holds ";
      return has(matching, "_temporary/")
          ? lasting(
              holds + "only a write that has not been committed.", waitForUpstream(siblings.at()))
          : lasting(
              holds + "no data, only markers or empty files.",
              new Fix(
                  "Find out why the upstream wrote no rows",
                  "If an empty input is normal, have the script test for it and end early."));
    }
    Instant last = Collections.max(data.stream().map(File::written).toList());
    String files =
        (whole ? "" : "at least ")
            + Sizes.count(data.size())
            + (data.size() == 1 ? " file" : " files");
    Instant start =
        requireNonNullElse(context.evidence().run().startedOn(), context.event().time());
    if (last.isAfter(start)) {
      return Optional.of(arrived(matching, files + ", written " + Sizes.moment(last)));
    }
    if (!whole) {
      return Optional.empty();
    }

    if (context.finding().kind() == Kind.DATA_EMPTY && context.isBehindTheBookmark(last)) {
      Fix fix =
          new Fix(
              "Find out whether the upstream is late",
              "If a run with nothing new is normal, have the script test for it and end early. Resetting the bookmark would load every file again.");
      String text =
          "Nothing in %s is newer than the last success, so the bookmark probably left no file to read. The newest was written %s."
              .formatted(siblings.at().uri(), Sizes.moment(last));
      return lasting(text, fix);
    }
    Fix fix =
        !source.partition().isEmpty()
            ? checkTheCatalog()
            : new Fix(
                "Check how the job reads " + siblings.at().uri(),
                "Look at its format, its filters and its bookmark. Files in subfolders that are not named column=value need recurse, or recursiveFileLookup.");
    return Optional.of(
        Observation.inOrder(
            siblings.at().uri() + " was there before the run, with " + files + ".", fix));
  }

  /** A rerun on half of the files would succeed, and lose the other half. */
  private Observation arrived(List<String> matching, String files) {
    boolean marked = has(matching, MARKER) && !has(matching, "_temporary/");
    boolean oneFile = !siblings.at().hasWildcard() && matching.equals(List.of(name()));
    String text = name() + " has arrived since the run began: " + files + ".";
    if (marked && !source.partition().isEmpty()) {
      return Observation.fault(text, checkTheCatalog()).withRerun(Rerun.MAYBE);
    }
    if (marked || oneFile) {
      return Observation.fault(
              text, RerunFixes.of(context.job(), "The input that it lacked is now complete."))
          .withRerun(Rerun.YES);
    }
    return Observation.fault(
            text + " No " + MARKER + " marker says that it is complete.",
            waitForUpstream(siblings.at()))
        .withRerun(Rerun.MAYBE);
  }

  static Fix waitForUpstream(InputPath path) {
    String above = PathDates.foldersOfTime(path).orElse("");
    String feed = path.parent().uri() + "/";
    return new Fix(
        "See that the upstream finishes " + above + path.name(),
        "Find what writes "
            + Siblings.bare(feed.substring(0, feed.length() - above.length()))
            + ". A run before it has finished would read only part of the data.");
  }

  /** The job sees a partition's files only once the catalog lists the partition. */
  private Fix checkTheCatalog() {
    return new Fix(
        "Check that " + source.name() + " has the partition " + source.partition().substring(1),
        "A job reads only the partitions that the Data Catalog lists. If it lacks this one, run whatever adds them, such as the table's crawler, once the upstream has finished. If it has it, look at the job's bookmark.");
  }

  private boolean has(List<String> children, String entry) {
    return children.stream().allMatch(child -> !listing.under(folder() + child + entry).isEmpty());
  }

  private String folder() {
    return siblings.at().parent().folder();
  }

  private String name() {
    return siblings.at().name();
  }
}
