package dev.gluetriage.script.syntax;

import dev.gluetriage.support.Deadline;
import java.time.Duration;
import org.treesitter.TSInputEncoding;
import org.treesitter.TSParseState;
import org.treesitter.TSParser;
import org.treesitter.TSPoint;
import org.treesitter.TSTree;

/**
 * Hands a skeleton to the native parser in pieces, and stops it when its time is up. Nothing else
 * can interrupt it, and its recovery from a syntax error can take quadratic time.
 */
final class Feed {
  private static final int PIECE = 4_096;

  private final byte[] skeleton;
  private final Duration limit;
  private final Deadline deadline;

  Feed(byte[] skeleton, Duration limit) {
    this.skeleton = skeleton;
    this.limit = limit;
    deadline = Deadline.in(limit);
  }

  TSTree parse(TSParser parser) throws UnreadableException {
    TSTree tree =
        parser.parseWithOptions(
            new byte[PIECE], null, this::read, TSInputEncoding.TSInputEncodingUTF8, this::stops);
    if (tree != null && !deadline.passed()) {
      return tree;
    }
    if (tree != null) {
      tree.close();
    }
    throw UnreadableException.pastLimit("seconds", limit.toSeconds());
  }

  /** A scanner that keeps going back is stopped here, by an early end of the text. */
  private int read(byte[] buffer, int offset, TSPoint unused) {
    if (offset >= skeleton.length || deadline.passed()) {
      return 0;
    }
    int length = Math.min(PIECE, skeleton.length - offset);
    System.arraycopy(skeleton, offset, buffer, 0, length);
    return length;
  }

  private boolean stops(TSParseState unused) {
    return deadline.passed();
  }
}
