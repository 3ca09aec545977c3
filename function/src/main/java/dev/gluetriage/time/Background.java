package dev.gluetriage.time;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;

/** Work on a thread of its own, which its caller can give up on however it is stuck. */
public final class Background<T> {
  private final FutureTask<T> task;

  private Background(Callable<T> work) {
    task = new FutureTask<>(work);
  }

  public static <T> Background<T> start(Callable<T> work) {
    Background<T> background = new Background<>(work);
    Thread thread = new Thread(background.task, "glue-triage");
    thread.setDaemon(true);
    thread.start();
    return background;
  }

  /**
   * The result, or what {@code otherwise} makes of the failure. Work that is late is interrupted,
   * and its failure is a {@link TimeoutException}.
   */
  public T await(Deadline deadline, Function<Throwable, T> otherwise) {
    try {
      return task.get(deadline.left().toNanos(), TimeUnit.NANOSECONDS);
    } catch (ExecutionException e) {
      return otherwise.apply(requireNonNullElse(e.getCause(), e));
    } catch (TimeoutException e) {
      task.cancel(true);
      return otherwise.apply(e);
    } catch (InterruptedException e) {
      task.cancel(true);
      Thread.currentThread().interrupt();
      return otherwise.apply(e);
    }
  }

  /** Interrupts the work, if it is still going on. */
  public void cancel() {
    task.cancel(true);
  }

  /** The result, for a caller whose own work is under a deadline. A failure is thrown as it was. */
  public T join() {
    return await(
        Deadline.in(Duration.ofDays(1)),
        error -> {
          if (error instanceof Error fatal) {
            throw fatal;
          }
          throw error instanceof RuntimeException unchecked
              ? unchecked
              : new IllegalStateException(error);
        });
  }
}
