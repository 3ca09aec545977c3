package dev.gluetriage.cli.snooze;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.cli.live.AwsCallException;
import dev.gluetriage.cli.option.AwsOptions;
import dev.gluetriage.cli.option.FormatOption;
import dev.gluetriage.cli.option.SettingsOption;
import dev.gluetriage.cli.option.StackOption;
import dev.gluetriage.cli.option.Subcommand;
import dev.gluetriage.cli.terminal.ExitStatus;
import dev.gluetriage.config.Routing;
import dev.gluetriage.config.Settings;
import dev.gluetriage.incident.JobId;
import dev.gluetriage.incident.JobStatus;
import dev.gluetriage.incident.Snooze;
import dev.gluetriage.incident.Snoozes;
import dev.gluetriage.lambda.Environment;
import dev.gluetriage.redact.Redactor;
import dev.gluetriage.render.Wording;
import dev.gluetriage.support.Background;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.Clip;
import dev.gluetriage.support.NearestNames;
import dev.gluetriage.support.Shell;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import software.amazon.awssdk.services.sts.model.GetCallerIdentityResponse;

/** {@code glue-triage snooze}. */
@Command(
    name = "snooze",
    description =
        "Hold back a job's alerts for a while, with no deployment. With no options, list the snoozes and what they held back.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  glue-triage snooze orders-load --for 4h --reason 'the source is down'",
      "  glue-triage snooze 'orders-*' --for 2d --account prod",
      "  glue-triage snooze orders-load --until 09:00",
      "  glue-triage snooze",
      "  glue-triage snooze orders-load --dismiss 2027-01-30",
      "  glue-triage snooze orders-load --lift"
    })
public final class SnoozeCommand extends Subcommand {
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

  @Mixin private StackOption stack = new StackOption();
  @Mixin private FormatOption format = new FormatOption();
  @Mixin private AwsOptions awsOptions = new AwsOptions();
  @Mixin private SettingsOption settingsOption = new SettingsOption();

  /** What every form of the command works with. */
  private record Session(
      AwsClients aws,
      SnoozeTable table,
      Map<JobId, JobStatus> statuses,
      SnoozeReport.Names names,
      String caller,
      Instant now) {}

  @Override
  public Integer call() {
    checkOptions();
    Duration duration = length == null ? null : SnoozeLength.of(length);
    Instant end =
        until == null ? null : SnoozeLength.until(until, ZonedDateTime.now(ZoneId.systemDefault()));
    Session session = connect();
    Snooze.Target typed =
        new Snooze.Target(
            requireNonNullElse(job, "*").strip(),
            account == null ? null : session.names().account(account.strip()),
            jobRegion,
            crawler ? true : null);
    if (duration != null) {
      snooze(session, typed, session.now().plus(duration));
    } else if (end != null) {
      snooze(session, typed, end);
    } else if (dismiss != null) {
      dismiss(session, typed, dismiss);
    } else if (lift) {
      lift(session, typed);
    } else {
      list(session, typed);
    }
    return ExitStatus.ANSWERED;
  }

  private void checkOptions() {
    long actions =
        Stream.of(lift, length != null, until != null, dismiss != null)
            .filter(given -> given)
            .count();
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

  private Session connect() {
    Settings settings = settingsOption.read(console());
    AwsClients aws = awsOptions.connect(console());
    Background<GetCallerIdentityResponse> asking =
        Background.start(() -> aws.tokens().getCallerIdentity());
    SnoozeTable table = new SnoozeTable(aws, stack.output(aws, Environment.TABLE_OUTPUT));
    Map<JobId, JobStatus> statuses = table.statuses();
    GetCallerIdentityResponse caller =
        AwsCallException.during("sts:GetCallerIdentity", asking::join);
    // An ARN ends in the user's name, or in the session's, which single sign-on sets to the user's.
    String who = requireNonNullElse(caller.arn(), "someone").replaceFirst(".*[/:]", "");
    return new Session(
        aws,
        table,
        statuses,
        new SnoozeReport.Names(settings, caller.account()),
        who,
        Instant.now());
  }

  private void snooze(Session session, Snooze.Target typed, Instant end) {
    Set<JobId> jobs = KnownJobs.inGlue(session.aws(), session.names().own());
    jobs.addAll(session.statuses().keySet());
    KnownJobs known = new KnownJobs(jobs, session.names());
    Snooze.Target target =
        force && known.fitting(typed).isEmpty()
            ? forced(session, typed)
            : known.resolve(typed, everywhere);
    Instant now = session.now();
    String why = Redactor.with(session.names().settings().privacy()).text(reason);
    Snooze ours =
        new Snooze(
            target,
            now.toEpochMilli(),
            end.toEpochMilli(),
            session.caller(),
            Clip.to(200, Wording.oneLine(why)),
            null);
    List<Snooze> same =
        session.table().change(all -> all.with(ours, now)).lasting(now).stream()
            .filter(snooze -> snooze.target().equals(target))
            .toList();
    if (same.stream().noneMatch(snooze -> snooze.by().equals(ours.by()))) {
      throw new BadInputException(
          "there are " + Snoozes.MOST + " snoozes already; lift some, and use a pattern");
    }
    List<String> covered = known.fitting(target).stream().map(SnoozeReport::name).toList();
    String note =
        covered.isEmpty()
            ? "It fits no job that is known yet. "
            : target.jobs().contains("*") ? "It covers " + SnoozeReport.some(covered) + ". " : "";
    print(
        session,
        same,
        note + "Recoveries still go out. To see what was held back: glue-triage snooze");
  }

  /** With no job to go by, it is in the stack's own account and Region unless another is given. */
  private Snooze.Target forced(Session session, Snooze.Target typed) {
    return everywhere || typed.account() != null
        ? typed
        : new Snooze.Target(
            typed.jobs(),
            session.names().own(),
            requireNonNullElse(typed.region(), session.aws().region()),
            typed.crawler());
  }

  private void dismiss(Session session, Snooze.Target typed, String value) {
    KnownJobs known = new KnownJobs(session.statuses().keySet(), session.names());
    Snooze.Target target = known.resolve(typed, everywhere);
    Predicate<JobStatus.Failure> named =
        failure -> failure.mended() == 0 && (value.isEmpty() || failure.input().hasValue(value));
    List<String> runs = new ArrayList<>();
    session
        .statuses()
        .forEach(
            (job, status) -> {
              List<String> own =
                  status.failures().stream().filter(named).map(JobStatus.Failure::runId).toList();
              if (target.fits(job) && !own.isEmpty()) {
                session
                    .table()
                    .change(
                        job,
                        latest ->
                            latest.dismissing(
                                failure -> own.contains(failure.runId()), session.now()));
                runs.addAll(own);
              }
            });
    if (runs.isEmpty()) {
      throw new BadInputException(
          typed.jobs()
              + " has no such failure waiting for a rerun; glue-triage digest lists those that are");
    }
    format.print(
        console(),
        () ->
            "Dismissed:\n  "
                + String.join("\n  ", runs)
                + "\nA page that covers only these runs is resolved within 15 minutes.",
        () -> new Dismissed(runs));
  }

  private record Dismissed(List<String> dismissed) {}

  private void lift(Session session, Snooze.Target typed) {
    Instant now = session.now();
    List<Snooze> lasting = session.table().snoozes().lasting(now);
    Predicate<Snooze> named = snooze -> names(typed, snooze.target());
    if (lasting.stream().noneMatch(named)) {
      throw new BadInputException(
          typed.jobs()
              + " has no snooze of its own to lift."
              + wider(lasting, typed)
              + NearestNames.sentence(
                  NearestNames.to(typed.jobs(), lasting.stream().map(old -> old.target().jobs()))));
    }
    Snoozes after = session.table().change(all -> all.lifting(named, session.caller(), now));
    List<Snooze> lifted =
        after.ended(now).stream().filter(snooze -> snooze.until() == now.toEpochMilli()).toList();
    print(session, lifted, wider(after.lasting(now), typed).strip());
  }

  /** A sentence on the snoozes that silence the job all the same, or nothing. */
  private static String wider(List<Snooze> lasting, Snooze.Target typed) {
    List<String> others =
        lasting.stream()
            .map(Snooze::target)
            .filter(target -> Routing.glob(target.jobs(), typed.jobs()) && mayMeet(target, typed))
            .map(target -> Shell.quoted(target.jobs()))
            .distinct()
            .toList();
    return others.isEmpty()
        ? ""
        : " It is still covered by the snooze of " + SnoozeReport.some(others) + ".";
  }

  private static boolean mayMeet(Snooze.Target one, Snooze.Target other) {
    BiPredicate<@Nullable Object, @Nullable Object> agree =
        (first, second) -> first == null || second == null || first.equals(second);
    return agree.test(one.account(), other.account())
        && agree.test(one.region(), other.region())
        && agree.test(one.crawler(), other.crawler());
  }

  /** Whether what was typed names all of a snooze. */
  private static boolean names(Snooze.Target typed, Snooze.Target target) {
    return typed.fits(
        new JobId(
            requireNonNullElse(target.account(), "*"),
            requireNonNullElse(target.region(), "*"),
            target.jobs(),
            Boolean.TRUE.equals(target.crawler())));
  }

  private void list(Session session, Snooze.Target typed) {
    Snoozes all = session.table().snoozes();
    List<Snooze> lasting =
        all.lasting(session.now()).stream().filter(old -> mayMeet(old.target(), typed)).toList();
    Stream<Snooze> ended =
        all.ended(session.now()).stream().filter(old -> mayMeet(old.target(), typed));
    print(
        session,
        Stream.concat(lasting.stream(), ended).toList(),
        lasting.isEmpty() ? "Nothing is snoozed." : "");
  }

  private void print(Session session, List<Snooze> snoozes, String note) {
    SnoozeReport report = SnoozeReport.of(snoozes, session.statuses(), session.now());
    format.print(
        console(),
        () -> (report.text(session.names()) + "\n" + console().wrapped(note)).strip(),
        () -> report);
  }
}
