package dev.gluetriage.evidence;

import java.time.Instant;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.BinaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Part of one bucket. Only {@code coverage} can tell that a key is absent.
 *
 * @param files by key, with the empty objects that stand for folders
 * @param folders common prefixes, each ending in a slash
 * @param coverage by prefix, how much under it was listed
 */
public record Listing(
    NavigableMap<String, File> files,
    NavigableSet<String> folders,
    Map<String, Coverage> coverage) {

  /** One object. */
  public record File(String key, long bytes, Instant written) {
    private static final Pattern HIDDEN =
        Pattern.compile("(?:^|/)(?:\\.|_(?![^/]*=))|/$|_\\$folder\\$$");

    /** Whether a read of the folder takes it, as it does not {@code _SUCCESS} or an empty file. */
    boolean isDataIn(String folder) {
      return bytes > 0 && !HIDDEN.matcher(key.substring(folder.length())).find();
    }

    public String name() {
      return key.substring(key.lastIndexOf('/') + 1);
    }
  }

  /** From least to most. */
  public enum Coverage {
    /** The first keys, at any depth. */
    START,
    /** Of the prefix's folder, every file and subfolder that sorts after the prefix. */
    TAIL,
    /** Every file and subfolder, but not what is in those. */
    LEVEL,
    WHOLE
  }

  /** Several threads may fill it. */
  public Listing() {
    this(
        new ConcurrentSkipListMap<>(),
        new ConcurrentSkipListSet<>(),
        new ConcurrentSkipListMap<>());
  }

  public void add(String key, long bytes, Instant written) {
    files.put(key, new File(key, bytes, written));
  }

  public void cover(String prefix, Coverage how) {
    coverage.merge(prefix, how, BinaryOperator.maxBy(Comparator.naturalOrder()));
  }

  public boolean hasAllUnder(String prefix) {
    return coverage.entrySet().stream()
        .anyMatch(known -> known.getValue() == Coverage.WHOLE && prefix.startsWith(known.getKey()));
  }

  public boolean hasAllChildren(String folder) {
    return coverage.get(folder) == Coverage.LEVEL || hasAllUnder(folder);
  }

  /** Whether the child would be here if it existed, with all that sort after it. */
  public boolean hasChildrenFrom(String folder, String child) {
    return hasAllChildren(folder)
        || coverage.entrySet().stream()
            .anyMatch(
                known ->
                    known.getValue() == Coverage.TAIL
                        && known.getKey().startsWith(folder)
                        && known.getKey().indexOf('/', folder.length()) < 0
                        && known.getKey().compareTo(folder + child) < 0);
  }

  public Collection<File> under(String prefix) {
    return files.subMap(prefix, prefix + Character.MAX_VALUE).values();
  }

  public List<File> dataUnder(String folder) {
    return under(folder).stream().filter(file -> file.isDataIn(folder)).toList();
  }

  /**
   * The file with this key, unless it is empty; or, for a key that ends in a slash, the folder's.
   */
  public List<File> dataAt(String key) {
    return key.endsWith("/")
        ? dataUnder(key)
        : Stream.ofNullable(files.get(key)).filter(file -> file.bytes() > 0).toList();
  }

  /** Whether {@link #dataAt} gives all that there is. */
  public boolean hasAllOf(String key) {
    return !key.endsWith("/") || hasAllUnder(key);
  }

  /** The names in a folder, in order. Those of subfolders end in a slash. */
  public List<String> children(String folder) {
    return Stream.concat(
            under(folder).stream().map(File::key),
            folders.subSet(folder, folder + Character.MAX_VALUE).stream())
        .map(
            key -> {
              int slash = key.indexOf('/', folder.length());
              return key.substring(folder.length(), slash < 0 ? key.length() : slash + 1);
            })
        .filter(name -> !name.isEmpty() && !name.endsWith("_$folder$"))
        .distinct()
        .sorted()
        .toList();
  }

  /** The prefixes of those that a read of the folder would enter. */
  public List<String> subfolders(String folder) {
    return children(folder).stream()
        .filter(name -> name.endsWith("/") && !name.matches("\\..*|_[^=]*"))
        .map(name -> folder + name)
        .toList();
  }
}
