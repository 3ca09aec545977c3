package dev.gluetriage.activity;

/**
 * What a task read and wrote. A figure that no source gave is 0.
 *
 * @param shuffles how many shuffles it read: two for a join
 * @param firstShuffle the bytes of the first of those: a join's left side
 * @param files how many files, or parts of files, it read
 * @param file the last of those, or empty
 * @param resultBytes what it sent to the driver
 */
public record TaskLoad(
    long shuffleBytes,
    int shuffles,
    long firstShuffle,
    long inputBytes,
    int files,
    String file,
    long recordsRead,
    long bytesWritten,
    long recordsWritten,
    long spillBytes,
    long gcMillis,
    long resultBytes) {
  public static final TaskLoad NONE = new TaskLoad(0, 0, 0, 0, 0, "", 0, 0, 0, 0, 0, 0);

  public long bytesRead() {
    return shuffleBytes + inputBytes;
  }

  /** The file's name, without its folder. */
  public String fileName() {
    return file.substring(file.lastIndexOf('/') + 1);
  }

  public TaskLoad plusShuffle(long bytes) {
    return plus(bytes, 1, 0, 0, file, 0);
  }

  public TaskLoad plusFile(String name, long bytes) {
    return plus(0, 0, bytes, 1, name, 0);
  }

  public TaskLoad plusSpill(long bytes) {
    return plus(0, 0, 0, 0, file, bytes);
  }

  public TaskLoad withFile(String name) {
    return plus(0, 0, 0, 0, name, 0);
  }

  public TaskLoad withResult(long bytes) {
    return merge(new TaskLoad(0, 0, 0, 0, 0, "", 0, 0, 0, 0, 0, bytes));
  }

  private TaskLoad plus(
      long shuffled, int moreShuffles, long input, int moreFiles, String last, long spilled) {
    return new TaskLoad(
        shuffleBytes + shuffled,
        shuffles + moreShuffles,
        shuffles == 0 ? shuffled : firstShuffle,
        inputBytes + input,
        files + moreFiles,
        last,
        recordsRead,
        bytesWritten,
        recordsWritten,
        spillBytes + spilled,
        gcMillis,
        resultBytes);
  }

  /** A dead task's figures are partial, so of two accounts the larger is nearer the truth. */
  public TaskLoad merge(TaskLoad other) {
    return new TaskLoad(
        Math.max(shuffleBytes, other.shuffleBytes),
        Math.max(shuffles, other.shuffles),
        Math.max(firstShuffle, other.firstShuffle),
        Math.max(inputBytes, other.inputBytes),
        Math.max(files, other.files),
        file.isEmpty() ? other.file : file,
        Math.max(recordsRead, other.recordsRead),
        Math.max(bytesWritten, other.bytesWritten),
        Math.max(recordsWritten, other.recordsWritten),
        Math.max(spillBytes, other.spillBytes),
        Math.max(gcMillis, other.gcMillis),
        Math.max(resultBytes, other.resultBytes));
  }
}
