package dev.gluetriage.evidence;

/**
 * Something that could not be read, as a sentence for the alert.
 *
 * @param hidesLogs whether an earlier error could be in what was missed
 */
public record Gap(String text, boolean hidesLogs) {
  public static Gap of(String text) {
    return new Gap(text, false);
  }

  public static Gap inLogs(String text) {
    return new Gap(text, true);
  }
}
