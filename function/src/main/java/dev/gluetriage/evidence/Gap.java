package dev.gluetriage.evidence;

/**
 * Something that could not be read, as a sentence for the alert.
 *
 * @param hidesLogs whether an earlier error could be in what was missed
 * @param unreadBefore if a search ran out of budget, how far back it got, in epoch milliseconds; or
 *     0
 */
public record Gap(String text, boolean hidesLogs, long unreadBefore) {
  public static Gap before(long time, String text) {
    return new Gap(text, true, time);
  }

  public static Gap of(String text) {
    return new Gap(text, false, 0);
  }

  public static Gap inLogs(String text) {
    return new Gap(text, true, 0);
  }
}
