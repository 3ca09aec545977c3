package dev.gluetriage.spark;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.gluetriage.time.ReadAhead;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Cuts the bulk out of an event log before it is parsed: most of its bytes are the accumulators of
 * finished tasks. A quotation mark inside a JSON string is escaped, so no text can pose as a mark.
 */
final class TaskTrimmer implements ReadAhead.Source {
  private static final String TASK_END = "{\"Event\":\"SparkListenerTaskEnd\"";
  private static final int BLOCK = 256 << 10;

  /** After {@code mark}, what lies from the next {@code from} up to the next {@code to} goes. */
  private record Cut(String mark, String from, String to) {}

  /** In the order in which Spark writes them. */
  private static final List<Cut> CUTS =
      List.of(
          new Cut("\"Accumulables\":[", "", "]},\"Task "),
          new Cut("\"JVMHeapMemory\":", ",\"JVMOffHeap", "}"),
          new Cut("\"Push Based Shuffle\":{", "", "}"));

  private final InputStream log;
  private final byte[] block = new byte[BLOCK];
  private @Nullable IOException failure;

  TaskTrimmer(InputStream log) {
    this.log = log;
  }

  /** An event that lies across two blocks passes whole. */
  @Override
  public byte @Nullable [] next() throws IOException {
    int length = fill();
    if (length == 0) {
      return null;
    }
    String text = new String(block, 0, length, ISO_8859_1);
    int kept = 0;
    int done = 0;
    for (int from = 0, end = text.indexOf('\n');
        end >= 0;
        from = end + 1, end = text.indexOf('\n', from)) {
      if (!text.startsWith(TASK_END, from)) {
        continue;
      }
      String line = text.substring(from, end);
      int at = 0;
      for (Cut cut : CUTS) {
        int mark = line.indexOf(cut.mark(), at);
        int start = mark < 0 ? -1 : line.indexOf(cut.from(), mark + cut.mark().length());
        int stop = start < 0 ? -1 : line.indexOf(cut.to(), start);
        if (stop >= 0) {
          System.arraycopy(block, done, block, kept, from + start - done);
          kept += from + start - done;
          done = from + stop;
          at = stop;
        }
      }
    }
    System.arraycopy(block, done, block, kept, length - done);
    return Arrays.copyOf(block, kept + length - done);
  }

  /** A packed file that was cut short fails at its end, and what came before that still counts. */
  private int fill() throws IOException {
    int length = 0;
    try {
      for (int read = 0;
          failure == null && read >= 0 && length < BLOCK;
          length += Math.max(0, read)) {
        read = log.read(block, length, BLOCK - length);
      }
    } catch (IOException e) {
      failure = e;
    }
    if (length == 0 && failure != null) {
      throw failure;
    }
    return length;
  }
}
