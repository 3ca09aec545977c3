package dev.gluetriage.look;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.advise.Fix;
import dev.gluetriage.advise.RerunFixes;
import dev.gluetriage.diagnose.Observation;
import dev.gluetriage.evidence.Listing;
import dev.gluetriage.evidence.Listing.File;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.rules.Rerun;
import dev.gluetriage.support.Sizes;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a listing says of an input that was missing or empty. */
public final class MissingInput {
  private static final String MARKER = "_SUCCESS";
  private static final Pattern DATE =
      Pattern.compile("(?<!\\d)(20\\d\\d)-?(\\d\\d)-?(\\d\\d)(?!\\d)");

  private final Listing listing;
  private final Siblings siblings;
  private final LookContext context;
  private final String folder;
  private final String name;

  private MissingInput(Listing listing, Siblings siblings, LookContext context) {
    this.listing = listing;
    this.siblings = siblings;
    this.context = context;
    folder = siblings.at().parent().folder();
    name = siblings.at().name();
  }

  public static Optional<Observation> observe(
      InputPath path, Listing listing, LookContext context) {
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
          MissingInput input = new MissingInput(listing, siblings, context);
          if (siblings.matching().isEmpty()) {
            return input.absent();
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
    List<String> series = siblings.series();
    String where = siblings.at().parent().uri();
    Optional<String> near = siblings.nearest().map(MissingInput::bare);
    if (near.isPresent()
        && (series.isEmpty()
            || series.stream().map(MissingInput::bare).anyMatch(near.get()::equals))) {
      Fix fix =
          new Fix(
              "See whether the job means " + near.get(),
              "If it does, correct " + name + " in the script or in the argument that gives it.");
      return Optional.of(
          Observation.fault(
                  where + " has no " + name + ", but it has " + near.get() + ".", List.of(fix))
              .withRerun(Rerun.NO));
    }
    if (!series.isEmpty()) {
      return Optional.of(inSeries(series));
    }
    List<String> names = siblings.names();
    String held =
        !listing.hasAllChildren(folder)
            ? ""
            : names.isEmpty()
                ? " It is empty."
                : " It has "
                    + names.stream()
                        .limit(3)
                        .map(MissingInput::bare)
                        .collect(Collectors.joining(", "))
                    + (names.size() > 3 ? " and " + Sizes.count(names.size() - 3) + " more." : ".");
    return Optional.of(
        Observation.fault(where + " still has no " + name + "." + held, List.of())
            .withRerun(Rerun.NO));
  }

  private Observation inSeries(List<String> series) {
    Optional<String> newest = siblings.newest();
    if (!siblings.sortsByTime() || Siblings.byNumbers(name, series.get(series.size() - 1)) > 0) {
      String text =
          name
              + " is still missing."
              + newest.map(last -> " The newest is " + bare(last) + written(last) + ".").orElse("");
      if (isAfterTheRun()) {
        Fix fix =
            new Fix(
                "Check the date that the job was given",
                "No upstream job is due to have written " + name + " yet.");
        return Observation.fault(text + " The date asked for is in the future.", List.of(fix))
            .withRerun(Rerun.NO);
      }
      return Observation.fault(
              text + (siblings.sortsByTime() ? " The upstream is probably late." : ""),
              List.of(waitForUpstream()))
          .withRerun(Rerun.NO);
    }
    List<String> earlier =
        series.stream().filter(other -> Siblings.byNumbers(other, name) < 0).toList();
    String next = bare(series.get(earlier.size()));
    String text =
        !earlier.isEmpty() || !listing.hasAllChildren(folder)
            ? name
                + " is missing, though the later "
                + next
                + " is there. The upstream skipped it, or it was deleted."
            : name
                + " is older than the oldest that is there, "
                + next
                + ". It has expired, or was never written.";
    Fix fix =
        new Fix(
            "Have " + name + " written, or restored",
            "Waiting will not bring it. Backfill it upstream, or look for its versions in the bucket. Another date's data is no substitute.");
    return Observation.fault(text, List.of(fix)).withRerun(Rerun.NO);
  }

  /** The parent is there, and the last name is not, so the parent is an empty folder. */
  private Optional<Observation> emptyFolder(InputPath path) {
    return path.exact()
        ? Optional.of(
            Observation.fault(siblings.at().uri() + " is still empty.", List.of(waitForUpstream()))
                .withRerun(Rerun.NO))
        : Optional.empty();
  }

  private Optional<Observation> present() {
    List<String> matching = siblings.matching();
    List<File> data = matching.stream().flatMap(child -> data(child).stream()).toList();
    boolean whole = matching.stream().allMatch(this::isWhole);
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
                      List.of(has(matching, "_temporary/") ? waitForUpstream() : fix))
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
    boolean bookmarked =
        context
            .evidence()
            .run()
            .argument("--job-bookmark-option")
            .orElse("")
            .equals("job-bookmark-enable");
    boolean readBefore =
        context
            .evidence()
            .earlierRuns()
            .last()
            .map(RunDetails::startedOn)
            .filter(last::isBefore)
            .isPresent();
    if (context.finding().kind() == Kind.DATA_EMPTY && bookmarked && readBefore) {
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
        new Fix(
            "Check how the job reads " + name,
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
    if (marked || oneFile) {
      return Observation.fault(
              text,
              List.of(RerunFixes.of(context.job(), "The input that it lacked is now complete.")))
          .withRerun(Rerun.YES);
    }
    return Observation.fault(
            text + " No " + MARKER + " marker says that it is complete.",
            List.of(waitForUpstream()))
        .withRerun(Rerun.MAYBE);
  }

  private Fix waitForUpstream() {
    return new Fix(
        "See that the upstream finishes " + name,
        "Find what writes "
            + siblings.at().parent().uri()
            + ". A run before it has finished would read only part of the data.");
  }

  /** A day ahead is today in another time zone. */
  private boolean isAfterTheRun() {
    Matcher date = DATE.matcher(name);
    String tomorrow =
        LocalDate.ofInstant(context.event().time(), ZoneOffset.UTC).plusDays(1).toString();
    return date.find()
        && (date.group(1) + "-" + date.group(2) + "-" + date.group(3)).compareTo(tomorrow) > 0;
  }

  private String written(String child) {
    return data(child).stream()
        .filter(unused -> isWhole(child))
        .map(File::written)
        .max(Comparator.naturalOrder())
        .map(time -> ", written " + Sizes.moment(time))
        .orElse("");
  }

  private List<File> data(String child) {
    return child.endsWith("/")
        ? listing.dataUnder(folder + child)
        : Stream.ofNullable(listing.files().get(folder + child))
            .filter(file -> file.bytes() > 0)
            .toList();
  }

  private boolean isWhole(String child) {
    return !child.endsWith("/") || listing.hasAllUnder(folder + child);
  }

  private boolean has(List<String> children, String entry) {
    return children.stream().allMatch(child -> !listing.under(folder + child + entry).isEmpty());
  }

  private static String bare(String child) {
    return child.replaceFirst("/$", "");
  }
}
