package dev.gluetriage.inspect.s3;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.advice.Fix;
import dev.gluetriage.evidence.Listing;
import dev.gluetriage.evidence.Listing.File;
import dev.gluetriage.inspect.Blanks;
import dev.gluetriage.inspect.InspectionContext;
import dev.gluetriage.inspect.Observation;
import dev.gluetriage.rules.Cause;
import dev.gluetriage.script.Step;
import dev.gluetriage.support.Sizes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** What a listing says of an input that was too much for the job. */
record InputSize(InputFolder input, FolderSize size, InspectionContext context) {
  private static final long MB = 1 << 20;
  private static final int FAR_ABOVE = 5;

  /** A partition or a file below this is no burden, however it compares with the others. */
  private static final long LEAST_OUTLIER = 128 * MB;

  /** Below this, a gzip file is named only if the run's tasks point to it. */
  private static final long LARGE_GZIP = 1024 * MB;

  private static final int LEAST_TO_COMPARE_WITH = 3;
  private static final int MANY_FILES = 2_000;
  private static final Pattern FILE_NAME = Pattern.compile("input_file_name");

  static Optional<Observation> observe(InputPath read, Listing listing, InspectionContext context) {
    if (read.isGzip() && !read.hasWildcard()) {
      return largeGzip(listing.dataAt(read.key()), read, context);
    }
    InputPath path = read.folderRead().orElse(null);
    if (path == null) {
      return Optional.empty();
    }
    InputFolder input = new InputFolder(path, listing, context);
    return FolderSize.of(path.folder(), listing)
        .filter(size -> size.files() > 0)
        .flatMap(size -> new InputSize(input, size, context).observe());
  }

  private Optional<Observation> observe() {
    if (InputInspection.isHotKey(context)) {
      return largePartition().map(seen -> Observation.fault(seen.text()));
    }
    if (isCause(Cause.SMALL_FILES)) {
      return smallFiles().or(this::largePartition).or(this::even);
    }
    Optional<Observation> gzip = largeGzip(input.filesRead(), input.path(), context);
    return isCause(Cause.UNSPLITTABLE_INPUT) || isCause(Cause.SKEW)
        ? largeFile().or(() -> gzip).or(this::largePartition).or(this::even)
        : gzip.or(this::largePartition).or(this::smallFiles).or(this::largeFile).or(this::even);
  }

  /** The largest gzip file, if it is large whatever the others are. */
  private static Optional<Observation> largeGzip(
      List<File> files, InputPath in, InspectionContext context) {
    File file =
        files.stream()
            .filter(any -> InputPath.isGzip(any.key()) && any.bytes() >= LARGE_GZIP)
            .max(Comparator.comparingLong(File::bytes))
            .orElse(null);
    if (file == null) {
      return Optional.empty();
    }
    Blanks words =
        Blanks.of("bucket", in.bucket())
            .with("key", file.key())
            .with("name", file.name())
            .with("bytes", Sizes.bytes(file.bytes()));
    Observation seen = words.fault("input-size.large-gzip");
    return Optional.of(
        context.finding().cause() == Cause.UNSPLITTABLE_INPUT
            ? seen
            : seen.then(context.bestUsualFix()).then(List.of(words.fix("input-size.fixes.split"))));
  }

  private Optional<Observation> smallFiles() {
    if (size.files() < MANY_FILES || (size.meanBytes() >= MB && !isCause(Cause.SMALL_FILES))) {
      return Optional.empty();
    }
    String folder = input.path().folder();
    List<String> subfolders =
        input.listing().hasAllChildren(folder) ? input.listing().subfolders(folder) : List.of();
    Blanks words =
        words()
            .with("folders", subfolders.size() < 2 ? null : Sizes.count(subfolders.size()))
            .with("files", size.hedged(Sizes.count(Math.max(1, size.bytes() / (128 * MB)))))
            .with("column", input.column().orElse(null))
            .with("at", input.filterAt());
    List<Fix> fixes = new ArrayList<>();
    if (isCause(Cause.SMALL_FILES)) {
      grouped().ifPresent(fixes::add);
      if (!subfolders.isEmpty() && !input.filterAt().isEmpty()) {
        // The script filters only after it has listed every file.
        fixes.add(words.fix("input-size.fixes.prune"));
      }
      fixes.add(words.fix("input-size.fixes.compact"));
      subfolders.stream().max(Siblings::byNumbers).flatMap(input::readOnly).ifPresent(fixes::add);
    }
    return Optional.of(words.fault("input-size.small-files").then(fixes));
  }

  /** Glue groups only text formats, for a DynamicFrame. A group has no file name. */
  private Optional<Fix> grouped() {
    List<Step> reads = InputInspection.reads(context);
    if (reads.size() != 1
        || !reads.get(0).method().matches("from_\\w++|create_dynamic_frame\\w*+|get\\w*Source\\w*+")
        || reads.get(0).option("format").matches("(?:glue)?parquet|orc|avro")
        || context.script().mayHave(step -> step.options().containsKey("attachFilename"))
        || context.script().flow().filter(flow -> flow.calls(FILE_NAME)).isPresent()
        || input.files().stream()
            .anyMatch(file -> file.key().matches(".*\\.(?:parquet|orc|avro)"))) {
      return Optional.empty();
    }
    // Four groups for each core keep the workers busy.
    int cores = 4 * Math.max(1, requireNonNullElse(context.evidence().run().workers(), 2) - 1);
    long bytes = Math.max(1, Math.min(128, size.bytes() / MB / (4L * cores))) * MB;
    Blanks words = Blanks.of("bytes", bytes).with("groupSize", Sizes.bytes(bytes));
    return Optional.of(
        words.with("line", reads.get(0).site().line()).fix("input-size.fixes.group"));
  }

  /** A partition that is read by itself is set beside its neighbours. */
  private Optional<Observation> largePartition() {
    InputPath path = input.path();
    boolean alone = path.isPartition();
    String folder = alone ? path.parent().folder() : path.folder();
    Map<String, FolderSize> sizes = FolderSize.ofSubfolders(folder, input.listing());
    if (sizes.size() <= LEAST_TO_COMPARE_WITH) {
      return Optional.empty();
    }
    Comparator<FolderSize> byBytes = Comparator.comparingLong(FolderSize::bytes);
    String largest =
        alone
            ? path.folder()
            : Collections.max(sizes.entrySet(), Map.Entry.comparingByValue(byBytes)).getKey();
    FolderSize large = sizes.remove(largest);
    FolderSize usual = FolderSize.median(sizes.values());
    if (large == null
        || usual.accuracy() == FolderSize.Accuracy.AT_LEAST
        || !standsOut(large.bytes(), usual.bytes())
        || input.filesRead().stream().noneMatch(file -> file.key().startsWith(largest))) {
      return Optional.empty();
    }
    boolean all = sizes.size() == input.listing().subfolders(folder).size() - 1;
    Blanks words =
        Blanks.of("name", Siblings.bare(largest.substring(folder.length())))
            .with("bytes", large.hedged(Sizes.bytes(large.bytes())))
            .with("times", Math.round((double) large.bytes() / usual.bytes()))
            .with(all ? "others" : "sampled", Sizes.count(sizes.size()))
            .with("size", large.describe())
            .with("usual", Sizes.count(usual.files()));
    List<Fix> fixes = new ArrayList<>(context.bestUsualFix());
    fixes.add(words.fix("input-size.fixes.ask-producer"));
    (alone ? Optional.<Fix>empty() : input.readOnly(largest))
        .or(() -> context.usualFixes().stream().skip(1).findFirst())
        .ifPresent(fixes::add);
    return Optional.of(words.fault("input-size.large-partition").then(fixes));
  }

  private Optional<Observation> largeFile() {
    List<File> files =
        input.filesRead().stream().sorted(Comparator.comparingLong(File::bytes)).toList();
    if (files.isEmpty()) {
      return Optional.empty();
    }
    File largest = files.get(files.size() - 1);
    long usual = files.get((files.size() - 1) / 2).bytes();
    boolean all = size.accuracy() == FolderSize.Accuracy.EXACT && files.size() == size.files();
    Blanks words =
        words()
            .with("count", Sizes.count(files.size()))
            .with("all", all)
            .with("name", largest.key().substring(input.path().folder().length()))
            .with("bytes", Sizes.bytes(largest.bytes()))
            .with("median", Sizes.bytes(usual));
    if (standsOut(largest.bytes(), usual)) {
      return Optional.of(words.fault("input-size.large-file"));
    }
    boolean few = isCause(Cause.UNSPLITTABLE_INPUT) && all && largest.bytes() >= LEAST_OUTLIER;
    return few ? Optional.of(words.fault("input-size.few-files")) : Optional.empty();
  }

  /** Nothing is said of a folder of which the job read only a part. */
  private Optional<Observation> even() {
    boolean exact = size.accuracy() == FolderSize.Accuracy.EXACT;
    return Optional.of(words().inOrder(exact ? "input-size.even" : "input-size.even-sample"))
        .filter(unused -> input.filesRead().size() >= input.files().size());
  }

  private Blanks words() {
    return Blanks.of("uri", input.path().uri()).with("size", size.describe());
  }

  private static boolean standsOut(long bytes, long usual) {
    return usual > 0 && bytes >= LEAST_OUTLIER && bytes >= FAR_ABOVE * usual;
  }

  private boolean isCause(Cause cause) {
    return context.finding().cause() == cause;
  }
}
