package dev.gluetriage.cli.savedlogs;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import org.apache.commons.io.input.BOMInputStream;

/**
 * A file whose start has been looked at, and which is still to be read.
 *
 * @param head its first few thousand characters, without white space around them
 * @param whole whether the head is all of it
 */
record SavedFile(String head, boolean whole, InputStream bytes, Charset charset) {
  static final int HEAD = 8_192;
  private static final int BUFFER = 32 * HEAD;

  /** Fewer blanks than this stay, so that a parser's line numbers are the file's. */
  private static final int MANY_BLANKS = 1_024;

  static SavedFile of(InputStream raw) throws IOException {
    BOMInputStream marked = TextFiles.withoutMark(raw);
    Charset charset = TextFiles.charset(marked);
    InputStream bytes = new BufferedInputStream(marked, BUFFER);
    while (true) {
      bytes.mark(2 * HEAD);
      String start = new String(bytes.readNBytes(2 * HEAD), charset);
      bytes.reset();
      int blanks = start.length() - start.stripLeading().length();
      if (blanks < MANY_BLANKS) {
        String head = start.substring(0, Math.min(start.length(), HEAD)).strip();
        return new SavedFile(head, start.length() < HEAD, bytes, charset);
      }
      bytes.skipNBytes(start.substring(0, blanks).getBytes(charset).length);
    }
  }

  Reader text() {
    return new InputStreamReader(bytes, charset);
  }
}
