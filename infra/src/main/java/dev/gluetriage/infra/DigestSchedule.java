package dev.gluetriage.infra;

import dev.gluetriage.settings.DigestTime;
import dev.gluetriage.stack.Invocations;
import java.time.Instant;
import java.time.LocalTime;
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

/** Has the daily digest sent. */
final class DigestSchedule {
  private DigestSchedule() {}

  static void add(Construct scope, DigestTime time, Function responder, Queue retries) {
    Map<String, String> input =
        new TreeMap<>(
            Map.of(
                "detail-type", Invocations.DAILY_DIGEST,
                "account", EventField.getAccount(),
                "region", EventField.getRegion(),
                "time", EventField.getTime()));
    LambdaFunction target =
        LambdaFunction.Builder.create(responder)
            .event(RuleTargetInput.fromObject(input))
            .deadLetterQueue(retries)
            .build();
    Rule.Builder.create(scope, "Digest")
        .description("Has glue-triage send its daily digest at " + time.text())
        .schedule(schedule(time))
        .targets(List.of(target))
        .build();
  }

  /**
   * A rule knows only UTC. So it fires whenever the time may fall, in summer or in winter, and an
   * hour later in case the zone's law changes. The function knows which firing is the day's.
   */
  private static Schedule schedule(DigestTime time) {
    List<LocalTime> firings =
        time.inUtc(Instant.now()).stream().flatMap(at -> Stream.of(at, at.plusHours(1))).toList();
    String minutes = listed(firings.stream().map(LocalTime::getMinute));
    String hours = listed(firings.stream().map(LocalTime::getHour));
    return Schedule.cron(CronOptions.builder().minute(minutes).hour(hours).build());
  }

  private static String listed(Stream<Integer> numbers) {
    return numbers.distinct().sorted().map(String::valueOf).collect(Collectors.joining(","));
  }
}
