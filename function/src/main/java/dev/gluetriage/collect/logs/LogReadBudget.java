package dev.gluetriage.collect.logs;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;

/** The calls to CloudWatch Logs, and the bytes, that some part of the reading may still use. */
final class LogReadBudget {
  static final int CALLS_A_RUN = 40;
  static final long BYTES_A_RUN = 10_000_000;

  /** The most that one call returns. A part may overspend by this, but the run never does. */
  static final long PAGE = 1_048_576;

  /** This one, and each that it is a part of. The last is the run's, whose monitor guards all. */
  private final List<LogReadBudget> chain = new ArrayList<>();

  private volatile int calls;
  private volatile long bytes;
  private int underWay;

  private LogReadBudget(List<LogReadBudget> wholes, int calls, long bytes) {
    chain.add(this);
    chain.addAll(wholes);
    this.calls = calls;
    this.bytes = bytes;
  }

  static LogReadBudget ofRun() {
    return new LogReadBudget(List.of(), CALLS_A_RUN, BYTES_A_RUN);
  }

  /** At most this much of what is left. What the part spends, this has spent too. */
  LogReadBudget part(int mostCalls, long mostBytes) {
    return new LogReadBudget(chain, Math.min(mostCalls, calls), Math.min(mostBytes, bytes));
  }

  int calls() {
    return calls;
  }

  long bytes() {
    return bytes;
  }

  /** Makes a call, which returns its bytes, unless that would overspend. Returns whether it did. */
  boolean spend(long expected, LongSupplier call) {
    LogReadBudget run = chain.get(chain.size() - 1);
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
          || chain.stream().anyMatch(any -> any.calls <= 0 || any.bytes <= expected / 2)) {
        return false;
      }
      run.charge(chain, 1, expected);
    }
    long read = 0;
    try {
      read = call.getAsLong();
      return true;
    } finally {
      run.charge(chain, -1, read - expected);
    }
  }

  /** A call starts, with 1, or ends, with -1. */
  private synchronized void charge(List<LogReadBudget> budgets, int started, long spent) {
    underWay += started;
    for (LogReadBudget budget : budgets) {
      budget.calls = budget.calls() - Math.max(0, started);
      budget.bytes = budget.bytes() - spent;
    }
    notifyAll();
  }
}
