package dev.gluetriage.support;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;

/**
 * Something that could not be read.
 *
 * @param text a sentence for the alert, on which nothing is decided
 * @param hidesLogs whether an earlier error could be in what was missed
 * @param unreadBefore if a search ran out of budget, how far back it got, in epoch milliseconds; or
 *     0
 * @param setting the line of {@code glue-triage.yaml} that would close the gap, if one would
 */
public record Gap(
    String text,
    boolean hidesLogs,
    long unreadBefore,
    @JsonIgnore Reason reason,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String setting) {
  /** Whether a later read could close the gap. */
  public enum Reason {
    LASTING,
    /** AWS throttled the call, or failed to answer it. */
    TRANSIENT,
    NOT_YET_WRITTEN,
    /** A recording has the file, but it is cut or not what AWS sends. */
    DAMAGED
  }

  public static Gap lateLogs() {
    return new Gap(Words.of("unread.late-logs"), true, 0, Reason.NOT_YET_WRITTEN, null);
  }

  public static Gap before(long time, String text) {
    return new Gap(text, true, time, Reason.LASTING, null);
  }

  public static Gap of(String text) {
    return new Gap(text, false, 0, Reason.LASTING, null);
  }

  /** Takes what {@link Words#of} does. */
  public static Gap worded(String key, @Nullable Object... blanks) {
    return of(Words.of(key, blanks));
  }

  public static Gap unread(String part, String reason) {
    return worded("unread.part", "part", part, "reason", reason);
  }

  public static Gap damaged(String part, String reason) {
    return new Gap(unread(part, reason).text, false, 0, Reason.DAMAGED, null);
  }

  public static Gap inLogs(String text) {
    return before(0, text);
  }

  public Gap withText(String newText) {
    return new Gap(newText, hidesLogs, unreadBefore, reason, setting);
  }

  public Gap closedBy(String settingLine) {
    return new Gap(text, hidesLogs, unreadBefore, reason, settingLine);
  }

  public Gap transientIf(boolean mayPass) {
    return mayPass ? new Gap(text, hidesLogs, unreadBefore, Reason.TRANSIENT, setting) : this;
  }
}
