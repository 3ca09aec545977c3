package dev.gluetriage.cli.option;

import static java.util.Objects.requireNonNull;

import dev.gluetriage.cli.terminal.Console;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ParentCommand;

/** What every command has. */
public abstract class Subcommand implements Callable<Integer> {
  /** The top command, which holds the console. */
  public interface Root {
    Console console();
  }

  @ParentCommand private @Nullable Root root;

  protected Console console() {
    return requireNonNull(root).console();
  }
}
