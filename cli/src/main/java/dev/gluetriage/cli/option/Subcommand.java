package dev.gluetriage.cli.option;

import static java.util.Objects.requireNonNull;

import dev.gluetriage.cli.terminal.Console;
import dev.gluetriage.cli.terminal.ProgressMeter;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParentCommand;

/** What every command has. */
@Command(footerHeading = "%nExamples:%n")
public abstract class Subcommand implements Callable<Integer> {
  // What a command returns to the shell.
  public static final int ANSWERED = 0;
  public static final int FAILED = 1;
  public static final int BAD_INPUT = 2;

  /** The top command, which holds the console. */
  public interface Root {
    Console console();
  }

  @ParentCommand private @Nullable Root root;

  protected Console console() {
    return requireNonNull(root).console();
  }

  protected ProgressMeter meter() {
    return new ProgressMeter(console());
  }
}
