package dev.gluetriage.support;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.function.Function;

/** Work on the one executor, which its caller can give up on however it is stuck. */
public final class Background<T> {
  /** Unbounded, since work that was given up on may hold its thread for a while. */
  private static final ExecutorService EXECUTOR =
      Executors.newCachedThreadPool(
          work -> {
            Thread thread = new Thread(work, "glue-triage");
            thread.setDaemon(true);
            return thread;
          });

  private final Future<T> task;

  private Background(Future<T> task) {
    this.task = task;
  }

  public static <T> Background<T> start(Callable<T> work) {
    return new Background<>(EXECUTOR.submit(work));
  }

  /** Passes a failure to {@code otherwise}. Late work is interrupted, and has timed out. */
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

  /** Empty after a failure, which {@code onFailure} is told of, and if the work gave null. */
  public Optional<T> ifReady(Deadline deadline, Consumer<Throwable> onFailure) {
    return Optional.ofNullable(
        await(
            deadline,
            error -> {
              onFailure.accept(error);
              return null;
            }));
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
