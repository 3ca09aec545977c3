package dev.gluetriage.time;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import org.jspecify.annotations.Nullable;

/** Bytes that another thread prepares while the earlier ones are being used. */
public final class ReadAhead extends InputStream {
  /** Gives the bytes piece by piece, and null at the end. */
  public interface Source {
    byte @Nullable [] next() throws IOException;
  }

  private static final int PIECES_AHEAD = 32;

  private final BlockingQueue<Source> pieces = new ArrayBlockingQueue<>(PIECES_AHEAD);
  private final Background<Boolean> worker;
  private @Nullable InputStream piece = InputStream.nullInputStream();

  public ReadAhead(Source source) {
    worker =
        Background.start(
            () -> {
              try {
                for (byte[] bytes = source.next(); bytes != null; bytes = source.next()) {
                  byte[] ready = bytes;
                  pieces.put(() -> ready);
                }
                pieces.put(() -> null);
              } catch (IOException | RuntimeException | VirtualMachineError | LinkageError e) {
                pieces.put(
                    () -> {
                      throw e;
                    });
              }
              return true;
            });
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    while (piece != null && piece.available() == 0) {
      piece = null;
      try {
        byte[] bytes = pieces.take().next();
        piece = bytes == null ? null : new ByteArrayInputStream(bytes);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new InterruptedIOException();
      }
    }
    return piece == null ? -1 : piece.read(buffer, offset, length);
  }

  /** Whether every byte has been given out, and more were asked for. */
  public boolean ended() {
    return piece == null;
  }

  /** Stops the other thread. What the source reads from is its owner's to close. */
  @Override
  public void close() {
    worker.cancel();
  }
}
