package dev.gluetriage.eventlog;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;

/**
 * An event log's bytes, which seem to end before each line that starts with a brace. A parser that
 * is lost in a damaged event therefore never reads into the next.
 */
final class EventLines extends InputStream {
  private final InputStream file;
  private final byte[] buffer = new byte[65_536];
  private int at;
  private int end;
  private long breaks;
  private boolean afterBreak;
  private boolean ended;
  private boolean compressionTruncated;

  EventLines(InputStream file) {
    this.file = file;
  }

  /** Drops what is left of this event. False if no other follows. */
  boolean next() throws IOException {
    for (int length = span(buffer.length); length > 0; length = span(buffer.length)) {
      at += length;
    }
    afterBreak = false;
    return !ended;
  }

  /** The line that is about to be read, counted from 1. */
  long line() {
    return breaks + 1;
  }

  /** Whether a read has run into the end of the file. */
  boolean ended() {
    return ended;
  }

  /** Whether the file is compressed, and ends in the middle of the compressed stream. */
  boolean compressionTruncated() {
    return compressionTruncated;
  }

  @Override
  public int read() throws IOException {
    return span(1) == 0 ? -1 : buffer[at++] & 0xFF;
  }

  @Override
  public int read(byte[] into, int offset, int most) throws IOException {
    int length = span(most);
    System.arraycopy(buffer, at, into, offset, length);
    at += length;
    return length == 0 && most > 0 ? -1 : length;
  }

  /** How many bytes the caller must now take: at most the rest of a line. */
  private int span(int most) throws IOException {
    if (at == end && !ended) {
      fill();
    }
    if (ended || most == 0 || (afterBreak && buffer[at] == '{')) {
      return 0;
    }
    int limit = at + Math.min(most, end - at);
    int stop = at;
    while (stop < limit && buffer[stop] != '\n') {
      stop++;
    }
    afterBreak = stop < limit;
    breaks += afterBreak ? 1 : 0;
    return stop - at + (afterBreak ? 1 : 0);
  }

  private void fill() throws IOException {
    at = 0;
    end = 0;
    try {
      end = Math.max(0, file.read(buffer, 0, buffer.length));
    } catch (EOFException e) {
      compressionTruncated = true;
    }
    ended = end == 0;
  }
}
