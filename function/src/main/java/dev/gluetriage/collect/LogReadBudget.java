package dev.gluetriage.collect;

import java.util.List;
import java.util.function.LongSupplier;
import java.util.stream.Stream;

/** The calls to CloudWatch Logs, and the bytes, that some part of the reading may still use. */
final class LogReadBudget {
  static final int CALLS_A_RUN = 40;
  static final long BYTES_A_RUN = 10_000_000;

  /**
   * The most that one call can return. A part may overdraw by that much, but the run never does.
   */
  private static final long PAGE = 1_048_576;

  /** This one, and each that it is a part of. The last is the run's, whose monitor guards all. */
  private final List<LogReadBudget> chain;

  private int calls;
  private long bytes;
  private int underWay;

  private LogReadBudget(List<LogReadBudget> wholes, int calls, long bytes) {
    this.chain = Stream.concat(Stream.of(this), wholes.stream()).toList();
    this.calls = calls;
    this.bytes = bytes;
  }

  static LogReadBudget ofRun() {
    return new LogReadBudget(List.of(), CALLS_A_RUN, BYTES_A_RUN);
  }

  /** At most this much of what is left. What the part spends, this has spent too. */
  LogReadBudget part(int mostCalls, long mostBytes) {
    return new LogReadBudget(chain, Math.min(mostCalls, calls()), Math.min(mostBytes, bytes()));
  }

  /**
   * Makes one call, unless that would overdraw. Returns whether it did.
   *
   * @param expected the bytes to set aside for it meanwhile
   * @param call returns the bytes that it read
   */
  boolean spend(long expected, LongSupplier call) {
    if (!begin(expected)) {
      return false;
    }
    long read = 0;
    try {
      read = call.getAsLong();
      return true;
    } finally {
      end(read - expected);
    }
  }

  int calls() {
    synchronized (run()) {
      return calls;
    }
  }

  long bytes() {
    synchronized (run()) {
      return bytes;
    }
  }

  private boolean begin(long expected) {
    LogReadBudget run = run();
    synchronized (run) {
      try {
        while (run.underWay > 0 && run.bytes < (run.underWay + 1) * PAGE) {
          run.wait();
        }
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        return false;
      }
      if (run.bytes < PAGE
          || chain.stream().anyMatch(whole -> whole.calls <= 0 || whole.bytes <= expected / 2)) {
        return false;
      }
      run.underWay++;
      for (LogReadBudget whole : chain) {
        whole.calls--;
        whole.bytes -= expected;
      }
      return true;
    }
  }

  private void end(long unexpected) {
    LogReadBudget run = run();
    synchronized (run) {
      run.underWay--;
      chain.forEach(whole -> whole.bytes -= unexpected);
      run.notifyAll();
    }
  }

  private LogReadBudget run() {
    return chain.get(chain.size() - 1);
  }
}
