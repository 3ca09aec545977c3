package dev.gluetriage.log;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gluetriage.evidence.Gap;
import dev.gluetriage.log.Sieve.Sifted;
import dev.gluetriage.time.ReadAhead;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/** Thins out the text of a large log before it is scanned. Several threads share the work. */
public final class Skimmer implements ReadAhead.Source {
  private static final int BLOCK = 256 << 10;
  private static final int WHOLE_BLOCKS = TaskWindow.WHOLE_LOG / BLOCK;
  private static final int BLOCKS_AHEAD = 24;
  private static final byte[] SKIPPED = (TaskWindow.SKIPPED + "\n").getBytes(UTF_8);

  private static final class Block {
    final byte[] bytes;
    int length;
    final FutureTask<Sifted> sifting = new FutureTask<>(this::sift);

    Block(byte[] bytes) {
      this.bytes = bytes;
    }

    private Sifted sift() {
      return Sieve.sift(bytes, length);
    }

    /** If no other thread has begun on it, this one does. */
    Sifted sifted() throws IOException {
      sifting.run();
      try {
        return sifting.get();
      } catch (InterruptedException | ExecutionException e) {
        throw new IOException(e);
      }
    }
  }

  private final InputStream log;

  private final Deque<Block> waiting = new ArrayDeque<>();
  private final TaskWindow<Sifted> window = new TaskWindow<>(this::pass);
  private final Deque<byte[]> ready = new ArrayDeque<>();

  private byte[] spare = new byte[BLOCK];
  private byte[] unfinishedLine = new byte[0];
  private boolean skipping;
  private boolean ended;
  private boolean large;

  /** Takes UTF-8. Text in another encoding passes unchanged, since no line of it looks routine. */
  public Skimmer(InputStream log) {
    this.log = log;
  }

  /** What was left out, once all has been read. */
  public Optional<Gap> gap(String file) {
    return window.gap(file);
  }

  @Override
  public byte @Nullable [] next() throws IOException {
    while (ready.isEmpty() && !(ended && waiting.isEmpty())) {
      readAhead();
      Block block = waiting.remove();
      if (large) {
        Sifted sifted = block.sifted();
        int bytes = sifted.withTasks().length;
        window.add(sifted, bytes - sifted.lean().length, bytes, sifted.showsFailure());
      } else {
        ready.add(Arrays.copyOf(block.bytes, block.length));
      }
      spare = block.bytes;
      if (waiting.isEmpty()) {
        window.flush();
      }
    }
    return ready.poll();
  }

  private void readAhead() throws IOException {
    while (!ended && waiting.size() <= (large ? BLOCKS_AHEAD : WHOLE_BLOCKS)) {
      read();
    }
    if (!large && !ended) {
      large = true;
      waiting.forEach(Skimmer::startSifting);
    }
    // If the pool falls behind, this thread sifts what it has just read.
    if (large
        && !ended
        && ForkJoinPool.commonPool().getQueuedSubmissionCount() > BLOCKS_AHEAD / 3) {
      waiting.getLast().sifting.run();
    }
  }

  /** A mark stands on each side of a block that lacks its lines about tasks. */
  private void pass(Sifted block, boolean withTasks) {
    if (!withTasks && !skipping) {
      ready.add(SKIPPED);
    }
    skipping = !withTasks;
    ready.add(withTasks ? block.withTasks() : block.lean());
    if (skipping) {
      ready.add(SKIPPED);
    }
  }

  private void read() throws IOException {
    Block block = new Block(spare.length == 0 ? new byte[BLOCK] : spare);
    spare = new byte[0];
    System.arraycopy(unfinishedLine, 0, block.bytes, 0, unfinishedLine.length);
    int filled =
        unfinishedLine.length
            + log.readNBytes(block.bytes, unfinishedLine.length, BLOCK - unfinishedLine.length);
    ended = filled < BLOCK;
    int lines = filled;
    while (!ended && lines > 0 && block.bytes[lines - 1] != '\n') {
      lines--;
    }
    block.length = lines == 0 ? filled : lines;
    unfinishedLine = Arrays.copyOfRange(block.bytes, block.length, filled);
    waiting.add(block);
    if (large) {
      startSifting(block);
    }
  }

  private static void startSifting(Block block) {
    ForkJoinPool.commonPool().execute(block.sifting);
  }
}
