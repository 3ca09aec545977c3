package dev.gluetriage.support;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;

/** Unpacks files as their names say, up to a limit. */
public final class Compressed {
  private static final long ALWAYS_ALLOWED = 1L << 30;

  /** Logs shrink to a tenth or a fiftieth, and one error repeated to a three-hundredth. */
  private static final int MAX_RATIO = 500;

  private Compressed() {}

  public static InputStream unpacked(String name, InputStream bytes) throws IOException {
    String plain = name.replace(".inprogress", "");
    if (plain.matches(".*\\.(?:lz4|lzf|snappy)")) {
      throw new BadInputException(
          "it is compressed with "
              + plain.replaceFirst(".*\\.", "")
              + ", and only zstd is read; set spark.eventLog.compression.codec=zstd");
    }
    if (!plain.endsWith(".zstd") && !plain.endsWith(".gz")) {
      return bytes;
    }
    Counted packed = new Counted(bytes);
    return new Counted(
        plain.endsWith(".gz")
            ? new GZIPInputStream(packed, 65_536)
            : new ZstdInputStreamNoFinalizer(packed).setContinuous(true)) {
      @Override
      public int read(byte[] buffer, int offset, int length) throws IOException {
        if (count > Math.max(ALWAYS_ALLOWED, MAX_RATIO * packed.count)) {
          throw new OverLimitException(
              "it unpacks to more than 1 GB and " + MAX_RATIO + " times its size");
        }
        return super.read(buffer, offset, length);
      }
    };
  }

  private static class Counted extends FilterInputStream {
    long count;

    Counted(InputStream bytes) {
      super(bytes);
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
      int read = in.read(buffer, offset, length);
      count += Math.max(0, read);
      return read;
    }
  }
}
