package dev.gluetriage.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gluetriage.cli.check.CheckCommand;
import dev.gluetriage.cli.command.CaptureCommand;
import dev.gluetriage.cli.command.CompletionCommand;
import dev.gluetriage.cli.command.DiagnoseCommand;
import dev.gluetriage.cli.command.RedriveCommand;
import dev.gluetriage.cli.command.ReplayCommand;
import dev.gluetriage.cli.command.RulesCommand;
import dev.gluetriage.cli.command.TestAlertCommand;
import dev.gluetriage.cli.compare.CompareCommand;
import dev.gluetriage.cli.history.HistoryCommand;
import dev.gluetriage.cli.live.AwsCallException;
import dev.gluetriage.cli.terminal.Console;
import dev.gluetriage.cli.terminal.ExitStatus;
import dev.gluetriage.redact.Redactor;
import dev.gluetriage.support.BadInputException;
import java.io.PrintWriter;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The command line's entry point. */
@Command(
    name = "glue-triage",
    description = "Says why an AWS Glue run failed, and what to do about it.",
    synopsisSubcommandLabel = "COMMAND",
    versionProvider = Main.Version.class)
public final class Main {

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  @Option(names = "--version", versionHelp = true, description = "Show the version.")
  boolean version;

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"glue-triage " + Main.class.getPackage().getImplementationVersion()};
    }
  }

  private Main() {}

  public static void main(String[] args) {
    // The launcher knows what is a terminal; Java 17 cannot tell.
    Console console =
        new Console(
            System.in,
            new PrintWriter(System.out, true, UTF_8),
            new PrintWriter(System.err, true, UTF_8),
            System.getenv(),
            Boolean.getBoolean("gluetriage.terminal"),
            Boolean.getBoolean("gluetriage.errorTerminal"));
    System.exit(run(console, args));
  }

  /** Runs one command and returns its exit status. */
  public static int run(Console console, String... args) {
    CommandLine line = new CommandLine(new Main());
    commands(console).forEach(line::addSubcommand);
    return line.setOut(console.out())
        .setErr(console.err())
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .setParameterExceptionHandler(
            (error, unused) -> {
              console.complain(
                  error.getMessage()
                      + "; see "
                      + error.getCommandLine().getCommandSpec().qualifiedName()
                      + " --help");
              return ExitStatus.BAD_INPUT;
            })
        .setExecutionExceptionHandler(
            (error, command, parsed) -> {
              boolean badInput = error instanceof BadInputException;
              console.complain(
                  badInput || error instanceof AwsCallException
                      ? String.valueOf(error.getMessage())
                      : "failed with " + Redactor.describe(error));
              return badInput ? ExitStatus.BAD_INPUT : ExitStatus.FAILED;
            })
        .execute(args);
  }

  private static List<Object> commands(Console console) {
    return List.of(
        new ReplayCommand(console),
        new DiagnoseCommand(console),
        new CaptureCommand(console),
        new CompareCommand(console),
        new CheckCommand(console),
        new HistoryCommand(console),
        new TestAlertCommand(console),
        new RulesCommand(console),
        new RedriveCommand(console),
        new CompletionCommand(console));
  }
}
