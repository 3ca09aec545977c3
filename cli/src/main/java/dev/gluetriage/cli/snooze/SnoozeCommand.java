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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code glue-triage snooze}. */
@Command(
    name = "snooze",
    description =
        "Hold back a job's alerts for a while, with no deployment. With no options, list the snoozes and what they held back.",
    footer = {
      "  glue-triage snooze orders-load --for 4h --reason 'the source is down'",
      "  glue-triage snooze 'orders-*' --for 2d --account prod",
      "  glue-triage snooze orders-load --until 09:00",
      "  glue-triage snooze",
      "  glue-triage snooze orders-load --dismiss 2027-01-30",
      "  glue-triage snooze orders-load --lift"
    })
public final class SnoozeCommand extends StackCommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "JOB",
      description = "A job's or a crawler's name, in which * stands for any text.")
  private @Nullable String job;

  @Option(
      names = "--for",
      paramLabel = "LENGTH",
      description = "Such as 30m, 4h, 1h30m or 2d. At most 14 days.")
  private @Nullable String length;

  @Option(
      names = "--until",
      paramLabel = "WHEN",
      description =
          "Such as 09:00, 2027-01-31 (to the end of that day) or both. In this machine's time zone, unless one follows.")
  private @Nullable String until;

  @Option(
      names = "--reason",
      paramLabel = "TEXT",
      description = "Shown in the list and the digest.")
  private String reason = "";

  @Option(names = "--lift", description = "End the snoozes of JOB now, whoever made them.")
  private boolean lift;

  @Option(
      names = "--dismiss",
      arity = "0..1",
      fallbackValue = Dismissal.ALL,
      paramLabel = "VALUE",
      description = "Give up on JOB's failed inputs that have this argument value, or on them all.")
  private @Nullable String dismiss;

  @Option(
      names = "--account",
      paramLabel = "ACCOUNT",
      description = "The job's account, by id or name, if a hub has the job in several.")
  private @Nullable String account;

  @Option(
      names = "--job-region",
      paramLabel = "REGION",
      description = "The job's Region, likewise. --region is the stack's.")
  private @Nullable String jobRegion;

  @Option(
      names = "--everywhere",
      description = "In every account and Region that is not ruled out.")
  private boolean everywhere;

  @Option(names = "--crawler", description = "Only crawlers, if a job has the same name.")
  private boolean crawler;

  @Option(names = "--force", description = "Take a name that no known job has.")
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
      Dismissal dismissal = Dismissal.apply(table, typed, everywhere, dismiss);
      format.print(console(), dismissal::text, () -> dismissal);
      return ANSWERED;
    }
    Snoozer snoozer = new Snoozer(table, typed, Instant.now());
    Instant ending = duration == null ? end : snoozer.now().plus(duration);
    SnoozeReport report =
        ending != null
            ? snoozer.snooze(ending, reason, everywhere, force)
            : lift ? snoozer.lift() : snoozer.list();
    format.print(console(), () -> report.text(table.names, console()), () -> report);
    return ANSWERED;
  }

  private void checkOptions() {
    long actions =
        Stream.of(lift, length != null, until != null, dismiss != null)
            .filter(given -> given)
            .count();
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
