package dev.gluetriage.collect.logs;

import java.util.List;

/**
 * Which of a log group's events to read. Times are epoch milliseconds, and inclusive.
 *
 * @param stream one stream's name if {@code exact}, or else what the streams' names start with
 * @param terms an event must hold one of these, unless there are none
 */
record LogFilter(String stream, boolean exact, long from, long to, List<String> terms) {
  LogFilter since(long time) {
    return new LogFilter(stream, exact, time, to, terms);
  }

  LogFilter until(long time) {
    return new LogFilter(stream, exact, from, time, terms);
  }

  LogFilter withAnyOf(List<String> wanted) {
    return new LogFilter(stream, exact, from, to, wanted);
  }
}
