package dev.gluetriage.collect;

import dev.gluetriage.aws.AwsFailure;
import dev.gluetriage.parts.EvidencePart;
import dev.gluetriage.support.Background;
import dev.gluetriage.support.Deadline;
import dev.gluetriage.support.Gap;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Function;

/** One read in the background. If it fails or is late, it is empty and has a gap. */
final class PendingRead {
  /** The read itself. It may report gaps of its own. */
  interface Work {
    Optional<?> run(Consumer<Gap> gaps) throws IOException, InterruptedException;
  }

  private final Function<Throwable, Gap> unread;
  private final List<Gap> own = new CopyOnWriteArrayList<>();
  private final Background<Optional<?>> work;
  private boolean awaited;
  private Optional<?> result = Optional.empty();

  PendingRead(Function<Throwable, Gap> unread, Work work) {
    this.unread = unread;
    Consumer<Gap> gaps = own::add;
    this.work = Background.start(() -> work.run(gaps));
  }

  static PendingRead of(String what, Work work) {
    return new PendingRead(error -> Gap.unread(what, AwsFailure.reason(error)), work);
  }

  static PendingRead of(EvidencePart part, Work work) {
    return new PendingRead(error -> unread(part, error), work);
  }

  private static Gap unread(EvidencePart part, Throwable error) {
    if (part == EvidencePart.DATA_QUALITY && AwsFailure.isDenial(error)) {
      return Gap.worded(
          "unread.data-quality.denied", "actions", String.join(" and ", part.iamActions));
    }
    Gap gap = Gap.unread(part.title, AwsFailure.reason(error));
    return part == EvidencePart.LOGS
        ? Gap.inLogs(gap.text())
        : AwsFailure.ofCatalogKey(error).filter(key -> part.isInspection()).orElse(gap);
  }

  /** The first caller's deadline decides, and later callers get the same answer. */
  synchronized Optional<?> await(Deadline deadline, Consumer<Gap> gaps) {
    if (!awaited) {
      result = work.await(deadline, this::failed);
      awaited = true;
    }
    own.forEach(gaps);
    return result;
  }

  private Optional<?> failed(Throwable error) {
    own.add(unread.apply(error).transientIf(AwsFailure.isTransient(error)));
    return Optional.empty();
  }

  /** Whether another try might get what this one did not. */
  boolean isWorthRepeating() {
    return own.stream().anyMatch(gap -> gap.reason() != Gap.Reason.LASTING);
  }
}
