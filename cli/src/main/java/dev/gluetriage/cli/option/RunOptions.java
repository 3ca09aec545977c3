package dev.gluetriage.cli.option;

import dev.gluetriage.cli.live.RunName;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --job} and {@code --run} options. */
public final class RunOptions {
  @Option(names = "--job", paramLabel = "NAME")
  private @Nullable String job;

  @Option(names = "--run", paramLabel = "ID")
  private @Nullable String runId;

  public Optional<RunName> name() {
    if (job == null && runId != null) {
      throw RunName.needsJob("--run");
    }
    return Optional.ofNullable(job).map(name -> RunName.of(name, runId));
  }
}
