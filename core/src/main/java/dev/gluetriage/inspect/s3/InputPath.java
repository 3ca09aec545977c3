package dev.gluetriage.inspect.s3;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.script.Value;
import dev.gluetriage.support.Mask;
import java.net.URI;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A place in S3 that a job reads.
 *
 * @param key with no slash at either end; it stops at the first name that has a wildcard
 * @param exact false if anything after that name was left off
 */
public record InputPath(String bucket, String key, boolean exact) {
  private static final Pattern URI =
      Pattern.compile("s3[an]?://([a-z0-9][a-z0-9.-]{1,61}[a-z0-9])(?:/([^\\p{Cc}]{0,1000}))?");
  private static final Pattern WILDCARD = Pattern.compile("[*?\\[{]");
  private static final Pattern PARTITION = Pattern.compile("\\w++=.*+|\\d{4}-?\\d\\d-?\\d\\d.*+");

  /** Empty unless it is in S3, and known in full. */
  public static Optional<InputPath> parse(String text) {
    Matcher found = URI.matcher(text);
    if (!found.matches() || text.contains(Mask.TEXT) || text.contains(Value.Text.HOLE)) {
      return Optional.empty();
    }
    // Hadoop reads two slashes as one.
    String key =
        requireNonNullElse(found.group(2), "").replaceAll("/++", "/").replaceAll("^/|/$", "");
    Matcher wildcard = WILDCARD.matcher(key);
    int end = wildcard.find() ? key.indexOf('/', wildcard.start()) : -1;
    return Optional.of(
        new InputPath(found.group(1), end < 0 ? key : key.substring(0, end), end < 0));
  }

  /** The last name, which is empty for the bucket itself. */
  public String name() {
    return key.substring(key.lastIndexOf('/') + 1);
  }

  public InputPath parent() {
    return new InputPath(bucket, key.substring(0, Math.max(0, key.lastIndexOf('/'))), true);
  }

  /** As the prefix of what is in it. */
  public String folder() {
    return key.isEmpty() ? "" : key + "/";
  }

  /** The folder that holds what it stands for, unless a wildcard picks only some of that. */
  public Optional<InputPath> folderRead() {
    boolean all = name().matches("(?:\\w++=)?\\*++(?:\\.[\\w.]++)?");
    return hasWildcard() ? Optional.of(parent()).filter(unused -> all) : Optional.of(this);
  }

  public boolean isGzip() {
    return isGzip(key);
  }

  static boolean isGzip(String key) {
    return key.endsWith(".gz") || key.endsWith(".gzip");
  }

  public boolean hasWildcard() {
    return WILDCARD.matcher(key).find();
  }

  /** Whether it is named as one of a series, such as {@code dt=2026-12-26}. */
  public boolean isPartition() {
    return !hasWildcard() && PARTITION.matcher(name()).matches();
  }

  public String uri() {
    return "s3://" + bucket + "/" + key;
  }
}
