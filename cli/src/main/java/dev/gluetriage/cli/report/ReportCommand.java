package dev.gluetriage.cli.report;

import dev.gluetriage.cli.live.AwsCallException;
import dev.gluetriage.cli.live.DeployedFunction;
import dev.gluetriage.cli.option.FormatOption;
import dev.gluetriage.cli.option.StackCommand;
import dev.gluetriage.cli.terminal.TextTemplate;
import dev.gluetriage.fleet.Report;
import dev.gluetriage.fleet.ReportText;
import dev.gluetriage.store.UsageStore;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import software.amazon.awssdk.core.exception.SdkException;

/** {@code glue-triage report}. It reads the table, and never Glue. */
@Command(name = "report")
public final class ReportCommand extends StackCommand {
  private static final int LINES = 5;

  enum Output {
    TEXT,
    JSON,
    HTML
  }

  @Parameters(arity = "0..1", paramLabel = "FILE")
  private @Nullable Path file;

  @Option(names = "--save", paramLabel = "FILE")
  private @Nullable Path save;

  @Option(names = "--all")
  private boolean all;

  @Option(names = "--format", paramLabel = "FORMAT")
  private Output output = Output.TEXT;

  @Override
  public Integer call() {
    SavedFleet fleet = file == null ? deployed() : SavedFleet.read(file);
    if (save != null) {
      fleet.write(save);
    }
    Report report = Report.of(fleet.jobs(), Instant.ofEpochSecond(fleet.savedAt()));
    int most = all ? ReportText.ALL : LINES;
    String text =
        switch (output) {
          case TEXT ->
              TextTemplate.fill(
                  "digest", console(), Map.of("bulletin", new ReportText(report).bulletin(most)));
          case JSON -> FormatOption.json(report);
          case HTML -> ReportPage.of(report, fleet.jobs(), most);
        };
    console().out().println(text);
    return ANSWERED;
  }

  private SavedFleet deployed() {
    UsageStore store = new UsageStore(stack(DeployedFunction.TIMEOUTS).table());
    try {
      return new SavedFleet(
          Instant.now().getEpochSecond(),
          meter().during("Reading the jobs' histories", store::all));
    } catch (SdkException e) {
      throw new AwsCallException("dynamodb:Scan or GetItem", e);
    }
  }
}
