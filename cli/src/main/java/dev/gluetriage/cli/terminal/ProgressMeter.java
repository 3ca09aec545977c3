package dev.gluetriage.cli.terminal;

import dev.gluetriage.support.Clip;
import dev.gluetriage.support.ControlCharacters;
import dev.gluetriage.support.Sizes;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.Supplier;
import org.apache.commons.io.input.ProxyInputStream;

/** Shows on a terminal how long work is getting on. */
public final class ProgressMeter {
  private static final long EVERY_NANOS = 250_000_000;
  private static final String ERASE_LINE = "\r\u001b[K";

  private final Console console;
  private long nextShown = System.nanoTime() + 2 * EVERY_NANOS;
  private boolean shown;

  public ProgressMeter(Console console) {
    this.console = console;
  }

  /** Shows how much has been read, if that takes a while. A size of 0 is not known. */
  public InputStream watch(InputStream bytes, String name, long size) {
    if (!console.errorTerminal()) {
      return bytes;
    }
    return new ProxyInputStream(bytes) {
      private long read;

      @Override
      protected void afterRead(int count) {
        read += Math.max(0, count);
        if (System.nanoTime() - nextShown >= 0) {
          String share = size == 0 ? "" : Sizes.percent((double) read / size) + " of ";
          show(share + Sizes.bytes(size == 0 ? read : size) + " read: " + name);
        }
      }

      @Override
      public void close() throws IOException {
        erase();
        super.close();
      }
    };
  }

  /** Says what is being waited for, until it is done. */
  public <T> T during(String text, Supplier<T> work) {
    if (!console.errorTerminal()) {
      return work.get();
    }
    show(text + "…");
    try {
      return work.get();
    } finally {
      erase();
    }
  }

  private synchronized void show(String text) {
    nextShown = System.nanoTime() + EVERY_NANOS;
    shown = true;
    String line = ControlCharacters.strip(text).replaceAll("\\s", " ");
    console.err().print(ERASE_LINE + Clip.to(console.width() - 1, line));
    console.err().flush();
  }

  private synchronized void erase() {
    console.err().print(shown ? ERASE_LINE : "");
    console.err().flush();
    shown = false;
  }
}
