package dev.gluetriage.inspect.s3;

import dev.gluetriage.evidence.Listing;
import dev.gluetriage.inspect.Blanks;
import dev.gluetriage.support.Sizes;
import dev.gluetriage.support.Words;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The data files under a folder, counted or worked out from a sample of its subfolders. */
record FolderSize(long files, long bytes, Accuracy accuracy) {
  /** From best to worst. */
  enum Accuracy {
    EXACT,
    ESTIMATE,
    AT_LEAST
  }

  /** Empty if the folder was not listed. */
  static Optional<FolderSize> of(String folder, Listing listing) {
    if (listing.hasAllUnder(folder)) {
      return Optional.of(sum(listing.dataUnder(folder), Accuracy.EXACT));
    }
    if (!listing.coverage().containsKey(folder)) {
      return Optional.empty();
    }
    List<FolderSize> sample = List.copyOf(ofSubfolders(folder, listing).values());
    if (!listing.hasAllChildren(folder) || sample.isEmpty()) {
      return Optional.of(sum(listing.dataUnder(folder), Accuracy.AT_LEAST));
    }
    int unlisted = listing.subfolders(folder).size() - sample.size();
    List<Listing.File> direct =
        listing.dataUnder(folder).stream()
            .filter(file -> file.key().equals(folder + file.name()))
            .toList();
    FolderSize usual = median(sample);
    Accuracy accuracy = unlisted == 0 ? Accuracy.EXACT : Accuracy.ESTIMATE;
    FolderSize rest = new FolderSize(usual.files * unlisted, usual.bytes * unlisted, accuracy);
    return Optional.of(sample.stream().reduce(sum(direct, accuracy).plus(rest), FolderSize::plus));
  }

  /** By prefix, those that were listed. */
  static Map<String, FolderSize> ofSubfolders(String folder, Listing listing) {
    Map<String, FolderSize> sizes = new TreeMap<>();
    listing
        .subfolders(folder)
        .forEach(sub -> of(sub, listing).ifPresent(size -> sizes.put(sub, size)));
    return sizes;
  }

  static FolderSize median(Collection<FolderSize> sizes) {
    return sizes.stream()
        .sorted(Comparator.comparingLong(FolderSize::bytes))
        .toList()
        .get(sizes.size() / 2);
  }

  long meanBytes() {
    return bytes / Math.max(1, files);
  }

  /** As in "about 480,000 files of 2.0 KB". An estimate keeps two figures. */
  String describe() {
    RoundingMode way = accuracy == Accuracy.ESTIMATE ? RoundingMode.HALF_UP : RoundingMode.DOWN;
    long rounded = new BigDecimal(files, new MathContext(2, way)).longValue();
    long shown = accuracy == Accuracy.EXACT ? files : rounded;
    return Blanks.of("files", hedged(Sizes.count(shown)))
        .with("mean", Sizes.bytes(meanBytes()))
        .text(files == 1 ? "input-size.one-file" : "input-size.files");
  }

  /** An amount that follows from this size, and is no more exact. */
  String hedged(String amount) {
    return Words.of("input-size.amount." + Words.id(accuracy), "amount", amount);
  }

  private FolderSize plus(FolderSize other) {
    Accuracy worse = Collections.max(List.of(accuracy, other.accuracy));
    return new FolderSize(files + other.files, bytes + other.bytes, worse);
  }

  private static FolderSize sum(List<Listing.File> files, Accuracy accuracy) {
    return new FolderSize(
        files.size(), files.stream().mapToLong(Listing.File::bytes).sum(), accuracy);
  }
}
