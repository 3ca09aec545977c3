package dev.gluetriage.cli.snooze;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.cli.option.FormatOption;
import dev.gluetriage.cli.option.SettingsOption;
import dev.gluetriage.cli.option.StackCommand;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.snooze.Snooze;
import dev.gluetriage.support.BadInputException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code glue-triage snooze}. */
@Command(name = "snooze")
public final class SnoozeCommand extends StackCommand {
  @Parameters(index = "0", arity = "0..1", paramLabel = "JOB")
  private @Nullable String job;

  @Option(names = "--for", paramLabel = "LENGTH")
  private @Nullable String length;

  @Option(names = "--until", paramLabel = "WHEN")
  private @Nullable String until;

  @Option(names = "--reason", paramLabel = "TEXT")
  private String reason = "";

  @Option(names = "--lift")
  private boolean lift;

  @Option(names = "--dismiss", arity = "0..1", fallbackValue = Dismissal.ALL, paramLabel = "VALUE")
  private @Nullable String dismiss;

  @Option(names = "--account", paramLabel = "ACCOUNT")
  private @Nullable String account;

  @Option(names = "--job-region", paramLabel = "REGION")
  private @Nullable String jobRegion;

  @Option(names = "--everywhere")
  private boolean everywhere;

  @Option(names = "--crawler")
  private boolean crawler;

  @Option(names = "--force")
  private boolean force;

  @Mixin private FormatOption format = new FormatOption();
  @Mixin private SettingsOption settingsOption = new SettingsOption();

  @Override
  public Integer call() {
    checkOptions();
    Duration duration = length == null ? null : SnoozeLength.of(length);
    Instant end =
        until == null ? null : SnoozeLength.until(until, ZonedDateTime.now(ZoneId.systemDefault()));
    Settings settings = settingsOption.read(console());
    SnoozeTable table = new SnoozeTable(stack(AwsClients.Timeouts.USUAL), settings);
    Snooze.Target typed =
        new Snooze.Target(
            requireNonNullElse(job, "*").strip(),
            account == null ? null : table.names.account(account.strip()),
            jobRegion,
            crawler ? true : null);
    if (dismiss != null) {
      format.print(console(), Dismissal.apply(table, typed, everywhere, dismiss), "dismissal");
      return ANSWERED;
    }
    Snoozer snoozer = new Snoozer(table, typed, Instant.now());
    Instant ending = duration == null ? end : snoozer.now().plus(duration);
    SnoozeReport report =
        ending != null
            ? snoozer.snooze(ending, reason, everywhere, force)
            : lift ? snoozer.lift() : snoozer.list();
    format.print(console(), report, "snooze");
    return ANSWERED;
  }

  private void checkOptions() {
    int actions =
        Collections.frequency(List.of(lift, length != null, until != null, dismiss != null), true);
    if ("".equals(dismiss)) {
      throw new BadInputException(
          "--dismiss was given an empty value; give one, or '*' for all inputs");
    }
    if (actions > 1) {
      throw new BadInputException("give only one of --for, --until, --lift and --dismiss");
    }
    if (job == null ? actions > 0 : job.isBlank() || job.length() > 255) {
      throw new BadInputException("name a job, or '*' in quotes for all of them");
    }
    // Taken for a request to list, it would leave someone believing that the job is snoozed.
    if (job != null && actions == 0) {
      throw new BadInputException(
          "say for how long, such as --for 4h or --until 09:00, or add --lift; with no job, snooze lists them");
    }
    if (jobRegion != null && !jobRegion.matches(Settings.REGION)) {
      throw new BadInputException(jobRegion + " is not a Region such as eu-west-1");
    }
  }
}
