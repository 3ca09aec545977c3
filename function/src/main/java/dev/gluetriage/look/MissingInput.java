package dev.gluetriage.look;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.advise.Fix;
import dev.gluetriage.advise.RerunFixes;
import dev.gluetriage.diagnose.Observation;
import dev.gluetriage.evidence.Listing;
import dev.gluetriage.evidence.Listing.File;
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
public final class MissingInput {
  private static final String MARKER = "_SUCCESS";
  private static final Pattern BEING_UPLOADED =
      Pattern.compile("(?i).*\\.(?:tmp|part|partial|filepart|_COPYING_)");

  private final InputSource source;
  private final Listing listing;
  private final Siblings siblings;
  private final LookContext context;
  private final String folder;
  private final String name;

  private MissingInput(
      InputSource source, Listing listing, Siblings siblings, LookContext context) {
    this.source = source;
    this.listing = listing;
    this.siblings = siblings;
    this.context = context;
    folder = siblings.at().parent().folder();
    name = siblings.at().name();
  }

  public static Optional<Observation> observe(
      InputSource source, InputPath path, Listing listing, LookContext context) {
    // A recording may hold the path's own files and nothing beside them.
    Optional<Siblings> found =
        Siblings.of(path, listing)
            .or(
                () ->
                    Optional.of(new Siblings(path, List.of(path.name() + "/")))
                        .filter(
                            unused ->
                                !path.key().isEmpty() && !listing.under(path.folder()).isEmpty()));
    return found.flatMap(
        siblings -> {
          MissingInput input = new MissingInput(source, listing, siblings, context);
          if (siblings.matching().isEmpty()) {
            // A predicate names a folder only in a table that is laid out by its columns, in its
            // order.
            return source.partition().isEmpty() || siblings.sharesItsColumn()
                ? input.absent()
                : Optional.empty();
          }
          return siblings.at().equals(path) && path.exact()
              ? input.present()
              : input.emptyFolder(path);
        });
  }

  private Optional<Observation> absent() {
    // An error's path is cut at a space.
    if (siblings.names().stream().anyMatch(other -> other.startsWith(name + " "))) {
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
                  "If it does, correct "
                      + name
                      + " in the script or in the argument that gives it.");
      return Optional.of(
          Observation.fault(
                  where + " has no " + name + ", but it has " + near.get() + ".", List.of(fix))
              .withRerun(Rerun.NO));
    }
    Optional<SeriesGap> gap = SeriesGap.of(siblings, listing, context);
    if (gap.isPresent()) {
      return gap.map(SeriesGap::observe);
    }
    if (!siblings.series().isEmpty() && !siblings.sortsByTime()) {
      return Optional.of(
          Observation.fault(name + " is still missing.", List.of(waitForUpstream(siblings.at())))
              .withRerun(Rerun.NO));
    }
    List<String> names = siblings.names();
    String held =
        !listing.hasAllChildren(folder)
            ? ""
            : names.isEmpty()
                ? " It is empty."
                : " It has "
                    + names.stream().limit(3).map(Siblings::bare).collect(Collectors.joining(", "))
                    + (names.size() > 3 ? " and " + Sizes.count(names.size() - 3) + " more." : ".");
    return Optional.of(
        Observation.fault(where + " still has no " + name + "." + held, List.of())
            .withRerun(Rerun.NO));
  }

  /** The parent is there, and the last name is not, so the parent is an empty folder. */
  private Optional<Observation> emptyFolder(InputPath path) {
    return path.exact()
        ? Optional.of(
            Observation.fault(
                    siblings.at().uri() + " is still empty.",
                    List.of(waitForUpstream(siblings.at())))
                .withRerun(Rerun.NO))
        : Optional.empty();
  }

  private Optional<Observation> present() {
    List<String> matching = siblings.matching();
    List<File> data =
        matching.stream().flatMap(child -> listing.dataAt(folder + child).stream()).toList();
    boolean whole = matching.stream().allMatch(child -> listing.hasAllOf(folder + child));
    if (data.isEmpty()) {
      Fix fix =
          new Fix(
              "Find out why the upstream wrote no rows",
              "If an empty input is normal, have the script test for it and end early.");
      String held =
          has(matching, "_temporary/")
              ? "only a write that has not been committed."
              : "no data, only markers or empty files.";
      return Optional.of(
              Observation.fault(
                      name + " is there, but holds " + held,
                      List.of(has(matching, "_temporary/") ? waitForUpstream(siblings.at()) : fix))
                  .withRerun(Rerun.NO))
          .filter(unused -> whole);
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
          "Nothing in "
              + siblings.at().uri()
              + " is newer than the last success, so the bookmark probably left no file to read. The newest was written "
              + Sizes.moment(last)
              + ".";
      return Optional.of(Observation.fault(text, List.of(fix)).withRerun(Rerun.NO));
    }
    Fix fix =
        !source.partition().isEmpty()
            ? checkTheCatalog()
            : new Fix(
                "Check how the job reads " + siblings.at().uri(),
                "Look at its format, its filters and its bookmark. Files in subfolders that are not named column=value need recurse, or recursiveFileLookup.");
    return Optional.of(
        Observation.inOrder(
            siblings.at().uri() + " was there before the run, with " + files + ".", List.of(fix)));
  }

  /** A rerun on half of the files would succeed, and lose the other half. */
  private Observation arrived(List<String> matching, String files) {
    boolean marked = has(matching, MARKER) && !has(matching, "_temporary/");
    boolean oneFile = !siblings.at().hasWildcard() && matching.equals(List.of(name));
    String text = name + " has arrived since the run began: " + files + ".";
    if (marked && !source.partition().isEmpty()) {
      return Observation.fault(text, List.of(checkTheCatalog())).withRerun(Rerun.MAYBE);
    }
    if (marked || oneFile) {
      return Observation.fault(
              text,
              List.of(RerunFixes.of(context.job(), "The input that it lacked is now complete.")))
          .withRerun(Rerun.YES);
    }
    return Observation.fault(
            text + " No " + MARKER + " marker says that it is complete.",
            List.of(waitForUpstream(siblings.at())))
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
    return children.stream().allMatch(child -> !listing.under(folder + child + entry).isEmpty());
  }
}
