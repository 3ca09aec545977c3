package dev.gluetriage.log;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gluetriage.evidence.Gap;
import dev.gluetriage.time.ReadAhead;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Iterator;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/** Thins out the text of a large log before it is scanned, as {@link Skimming} says. */
public final class Skimmer implements ReadAhead.Source {
  private static final int BLOCK = 256 << 10;
  private static final int WHOLE_BLOCKS = Skimming.WHOLE / BLOCK;
  private static final int END_BLOCKS = Skimming.END / BLOCK;
  private static final int CONTEXT_BLOCKS = Skimming.CONTEXT / BLOCK;
  private static final int MAX_CONTEXT_BLOCKS = Skimming.ALL_CONTEXT / BLOCK;

  /** A block's telling lines, and whether they show a task's failure. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Sifted(byte[] lines, boolean fails) {}

  private static final class Block {
    final byte[] bytes;
    int length;
    final FutureTask<Sifted> sifting = new FutureTask<>(this::sift);

    Block(byte[] bytes) {
      this.bytes = bytes;
    }

    private Sifted sift() {
      byte[] lines = Sieve.sift(bytes, length);
      return new Sifted(lines, Skimming.showsFailure(new String(lines, UTF_8)));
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

  /** A block waits here until it is known whether a failure or the end comes soon after it. */
  private final Deque<Block> waiting = new ArrayDeque<>();

  private byte[] spare = new byte[BLOCK];
  private byte[] unfinishedLine = new byte[0];
  private int contextBlocks;
  private boolean ended;
  private volatile boolean large;

  /** Takes UTF-8. Text in another encoding passes unchanged, since no line of it looks routine. */
  public Skimmer(InputStream log) {
    this.log = log;
  }

  /** What was left out, once all has been read. */
  public Optional<Gap> gap(String file) {
    return large ? Optional.of(Skimming.gap(file)) : Optional.empty();
  }

  @Override
  public byte @Nullable [] next() throws IOException {
    while (!ended && waiting.size() <= (large ? 3 * END_BLOCKS : WHOLE_BLOCKS)) {
      read();
    }
    if (!large && !ended) {
      large = true;
      waiting.forEach(Skimmer::startSifting);
    }
    // If the pool falls behind, this thread sifts what it has just read.
    if (large && !ended && ForkJoinPool.commonPool().getQueuedSubmissionCount() > END_BLOCKS) {
      waiting.getLast().sifting.run();
    }
    Block block = waiting.poll();
    if (block == null) {
      return null;
    }
    Sifted sifted = large ? block.sifted() : null;
    spare = block.bytes;
    return sifted == null || waiting.size() < END_BLOCKS || isContext(sifted)
        ? Arrays.copyOf(block.bytes, block.length)
        : sifted.lines();
  }

  private boolean isContext(Sifted block) throws IOException {
    boolean near = block.fails();
    Iterator<Block> later = waiting.iterator();
    for (int i = 0; i < CONTEXT_BLOCKS; i++) {
      near |= later.next().sifted().fails();
    }
    return near && contextBlocks++ < MAX_CONTEXT_BLOCKS;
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
