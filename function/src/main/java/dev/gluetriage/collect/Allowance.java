package dev.gluetriage.collect;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The calls to CloudWatch Logs, and the bytes, that some part of the reading may still use. */
final class Allowance {
  static final int CALLS_A_RUN = 40;
  static final long BYTES_A_RUN = 10_000_000;

  /** The most that one call can return. That much is held back, so no call overdraws a run. */
  private static final long PAGE = 1_048_576;

  private final @Nullable Allowance whole;
  private int calls;
  private long bytes;

  private Allowance(@Nullable Allowance whole, int calls, long bytes) {
    this.whole = whole;
    this.calls = calls;
    this.bytes = bytes;
  }

  static Allowance ofRun() {
    return new Allowance(null, CALLS_A_RUN, BYTES_A_RUN - PAGE);
  }

  /** At most this much of what is left. What the part spends, this has spent too. */
  Allowance part(int mostCalls, long mostBytes) {
    return new Allowance(this, Math.min(mostCalls, calls()), Math.min(mostBytes, bytes()));
  }

  /** Equal parts, to be spent side by side. Each may have a page under way. */
  List<Allowance> split(int ways) {
    return IntStream.range(0, ways)
        .mapToObj(i -> part(calls() / ways, (bytes() + PAGE) / ways - PAGE))
        .toList();
  }

  /** Spends one call, if there is one and there are bytes for it. */
  synchronized boolean takeCall() {
    boolean granted = calls > 0 && bytes > 0 && (whole == null || whole.takeCall());
    calls -= granted ? 1 : 0;
    return granted;
  }

  synchronized void spend(long read) {
    bytes -= read;
    if (whole != null) {
      whole.spend(read);
    }
  }

  synchronized int calls() {
    return calls;
  }

  synchronized long bytes() {
    return bytes;
  }
}
