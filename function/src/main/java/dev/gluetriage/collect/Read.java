package dev.gluetriage.collect;

import dev.gluetriage.aws.AwsFailure;
import dev.gluetriage.evidence.Gap;
import dev.gluetriage.time.Background;
import dev.gluetriage.time.Deadline;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Function;

/** One read in the background, with what stands in for it if it fails or is late. */
final class Read<T> {
  /** The read itself. It may report gaps of its own. */
  interface Work<T> {
    T run(Consumer<Gap> gaps) throws IOException, InterruptedException;
  }

  private final T otherwise;
  private final Function<Throwable, Gap> unread;
  private final List<Gap> own = new CopyOnWriteArrayList<>();
  private final Background<T> work;

  Read(T otherwise, Function<Throwable, Gap> unread, Work<T> work) {
    this.otherwise = otherwise;
    this.unread = unread;
    Consumer<Gap> gaps = own::add;
    this.work = Background.start(() -> work.run(gaps));
  }

  static <T> Read<T> of(String what, T otherwise, Work<T> work) {
    return new Read<>(
        otherwise, error -> Gap.of(what + ": " + AwsFailure.reason(error) + "."), work);
  }

  T await(Deadline deadline, List<Gap> gaps) {
    T result =
        work.await(
            deadline,
            error -> {
              own.add(unread.apply(error));
              return otherwise;
            });
    gaps.addAll(own);
    return result;
  }
}
