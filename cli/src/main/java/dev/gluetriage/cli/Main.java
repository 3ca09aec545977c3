package dev.gluetriage.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gluetriage.cli.check.CheckCommand;
import dev.gluetriage.cli.command.CaptureCommand;
import dev.gluetriage.cli.command.CompletionCommand;
import dev.gluetriage.cli.command.DiagnoseCommand;
import dev.gluetriage.cli.command.DigestCommand;
import dev.gluetriage.cli.command.RedriveCommand;
import dev.gluetriage.cli.command.ReplayCommand;
import dev.gluetriage.cli.command.RulesCommand;
import dev.gluetriage.cli.command.TestAlertCommand;
import dev.gluetriage.cli.compare.CompareCommand;
import dev.gluetriage.cli.doctor.DoctorCommand;
import dev.gluetriage.cli.fix.FixCommand;
import dev.gluetriage.cli.history.HistoryCommand;
import dev.gluetriage.cli.live.AwsCallException;
import dev.gluetriage.cli.option.Subcommand;
import dev.gluetriage.cli.report.ReportCommand;
import dev.gluetriage.cli.snooze.SnoozeCommand;
import dev.gluetriage.cli.terminal.Console;
import dev.gluetriage.cli.terminal.OutOfMemory;
import dev.gluetriage.redact.Redactor;
import dev.gluetriage.support.BadInputException;
import java.io.PrintWriter;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The command line's entry point. */
@Command(
    name = "glue-triage",
    resourceBundle = "help",
    synopsisSubcommandLabel = "COMMAND",
    subcommands = {
      ReplayCommand.class,
      DiagnoseCommand.class,
      FixCommand.class,
      CaptureCommand.class,
      CompareCommand.class,
      CheckCommand.class,
      HistoryCommand.class,
      ReportCommand.class,
      DigestCommand.class,
      SnoozeCommand.class,
      DoctorCommand.class,
      TestAlertCommand.class,
      RulesCommand.class,
      RedriveCommand.class,
      CompletionCommand.class
    })
public final class Main implements Subcommand.Root {
  private final Console console;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT)
  boolean help;

  @Option(names = "--version", versionHelp = true)
  boolean version;

  private Main(Console console) {
    this.console = console;
  }

  @Override
  public Console console() {
    return console;
  }

  public static void main(String[] args) {
    PrintWriter out = new PrintWriter(System.out, true, UTF_8);
    PrintWriter err = new PrintWriter(System.err, true, UTF_8);
    // The launcher knows what is a terminal; Java 17 cannot tell.
    boolean terminal = Boolean.getBoolean("gluetriage.terminal");
    boolean errorTerminal = Boolean.getBoolean("gluetriage.errorTerminal");
    System.exit(
        run(new Console(System.in, out, err, System.getenv(), terminal, errorTerminal), args));
  }

  /** Runs one command and returns its exit status. */
  public static int run(Console console, String... args) {
    Main main = new Main(console);
    CommandLine line = new CommandLine(main).setOut(console.out()).setErr(console.err());
    line.getCommandSpec()
        .version("glue-triage " + Main.class.getPackage().getImplementationVersion());
    line.setCaseInsensitiveEnumValuesAllowed(true).setExpandAtFiles(false);
    line.setParameterExceptionHandler((error, unused) -> main.misused(error));
    line.setExecutionExceptionHandler((error, command, parsed) -> main.failed(error));
    try {
      return line.execute(args);
    } catch (OutOfMemoryError | StackOverflowError e) {
      return main.failed(e);
    }
  }

  private int misused(CommandLine.ParameterException error) {
    String command = error.getCommandLine().getCommandSpec().qualifiedName();
    console.complain(error.getMessage() + "; see " + command + " --help");
    return Subcommand.BAD_INPUT;
  }

  private int failed(Throwable error) {
    if (error instanceof BadInputException bad) {
      bad.problems().forEach(console::complain);
      return Subcommand.BAD_INPUT;
    }
    boolean expected = error instanceof AwsCallException;
    if (!expected && OutOfMemory.caused(error)) {
      console.complain(OutOfMemory.advice());
      return Subcommand.BAD_INPUT;
    }
    console.complain(
        expected ? String.valueOf(error.getMessage()) : "failed with " + Redactor.describe(error));
    return Subcommand.FAILED;
  }
}
