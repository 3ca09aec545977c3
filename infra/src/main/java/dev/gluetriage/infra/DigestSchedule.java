package dev.gluetriage.infra;

import dev.gluetriage.settings.DigestTime;
import dev.gluetriage.stack.Invocations;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import software.amazon.awscdk.services.events.CronOptions;
import software.amazon.awscdk.services.events.EventField;
import software.amazon.awscdk.services.events.Rule;
import software.amazon.awscdk.services.events.RuleTargetInput;
import software.amazon.awscdk.services.events.Schedule;
import software.amazon.awscdk.services.events.targets.LambdaFunction;
import software.amazon.awscdk.services.lambda.Function;
import software.amazon.awscdk.services.sqs.Queue;
import software.constructs.Construct;

/** Has the daily digest or the weekly report sent. */
final class DigestSchedule {
  private DigestSchedule() {}

  static void add(Construct scope, DigestTime time, Function responder, Queue retries) {
    boolean daily = time.weekday() == null;
    Map<String, String> input =
        new TreeMap<>(
            Map.of(
                "detail-type", daily ? Invocations.DAILY_DIGEST : Invocations.WEEKLY_REPORT,
                "account", EventField.getAccount(),
                "region", EventField.getRegion(),
                "time", EventField.getTime()));
    LambdaFunction target =
        LambdaFunction.Builder.create(responder)
            .event(RuleTargetInput.fromObject(input))
            .deadLetterQueue(retries)
            .build();
    Rule.Builder.create(scope, daily ? "Digest" : "Report")
        .description(
            "Has glue-triage send its "
                + (daily ? "daily digest" : "weekly report")
                + " at "
                + time.text())
        .schedule(schedule(time))
        .targets(List.of(target))
        .build();
  }

  /**
   * A rule knows only UTC. So it fires whenever the time may fall, in summer or in winter, and an
   * hour later in case the zone's law changes. The function knows which firing is the day's.
   */
  private static Schedule schedule(DigestTime time) {
    List<ZonedDateTime> firings =
        time.inUtc(Instant.now()).flatMap(at -> Stream.of(at, at.plusHours(1))).toList();
    CronOptions.Builder cron =
        CronOptions.builder()
            .minute(listed(firings.stream().map(ZonedDateTime::getMinute)))
            .hour(listed(firings.stream().map(ZonedDateTime::getHour)));
    if (time.weekday() != null) {
      cron.weekDay(listed(firings.stream().map(at -> at.getDayOfWeek().name().substring(0, 3))));
    }
    return Schedule.cron(cron.build());
  }

  private static String listed(Stream<?> values) {
    return values.distinct().sorted().map(String::valueOf).collect(Collectors.joining(","));
  }
}
