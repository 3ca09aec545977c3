package dev.gluetriage.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gluetriage.evidence.BadInputException;
import dev.gluetriage.evidence.Json;
import dev.gluetriage.redact.Redactor;
import dev.gluetriage.rules.Catalogue;
import dev.gluetriage.time.Background;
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
  static final int ANSWERED = 0;
  static final int FAILED = 1;
  static final int BAD_INPUT = 2;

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
    // Another core loads these while this one reads the arguments.
    Background.start(() -> List.of(Catalogue.builtIn(), Json.MAPPER.createObjectNode().toString()));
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
    commands(console, args).forEach(line::addSubcommand);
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
              return BAD_INPUT;
            })
        .setExecutionExceptionHandler(
            (error, command, parsed) -> {
              boolean badInput = error instanceof BadInputException;
              console.complain(
                  badInput || error instanceof AwsCallException
                      ? String.valueOf(error.getMessage())
                      : "failed with " + Redactor.describe(error));
              return badInput ? BAD_INPUT : FAILED;
            })
        .execute(args);
  }

  /** Picocli is slow to read a command's options, so it gets only the one that will run. */
  private static List<Object> commands(Console console, String[] args) {
    List<Object> all =
        List.of(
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
    for (Object command : all) {
      if (args.length > 0
          && !(command instanceof CompletionCommand)
          && command.getClass().getAnnotation(Command.class).name().equals(args[0])) {
        return List.of(command);
      }
    }
    return all;
  }
}
