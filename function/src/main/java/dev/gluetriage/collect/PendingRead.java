package dev.gluetriage.collect;

import dev.gluetriage.aws.AwsFailure;
import dev.gluetriage.support.Background;
import dev.gluetriage.support.Deadline;
import dev.gluetriage.support.Gap;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One read in the background, with the value to use if it fails or is late. */
final class PendingRead<T> {
  /** The read itself. It may report gaps of its own. */
  interface Work<T> {
    T run(Consumer<Gap> gaps) throws IOException, InterruptedException;
  }

  private final T otherwise;
  private final Function<Throwable, Gap> unread;
  private final List<Gap> own = new CopyOnWriteArrayList<>();
  private final Background<T> work;
  private @Nullable T result;

  PendingRead(T otherwise, Function<Throwable, Gap> unread, Work<T> work) {
    this.otherwise = otherwise;
    this.unread = unread;
    Consumer<Gap> gaps = own::add;
    this.work = Background.start(() -> work.run(gaps));
  }

  static <T> PendingRead<T> of(String what, T otherwise, Work<T> work) {
    return new PendingRead<>(otherwise, error -> unread(what, error), work);
  }

  static Gap unread(String what, Throwable error) {
    return Gap.of(what + ": " + AwsFailure.reason(error) + ".");
  }

  /** The first caller's deadline decides, and later callers get the same answer. */
  synchronized T await(Deadline deadline, Consumer<Gap> gaps) {
    if (result == null) {
      result =
          work.await(
              deadline,
              error -> {
                own.add(unread.apply(error).transientIf(AwsFailure.isTransient(error)));
                return otherwise;
              });
    }
    own.forEach(gaps);
    return result;
  }
}
