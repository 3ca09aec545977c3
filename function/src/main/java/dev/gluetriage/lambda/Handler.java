package dev.gluetriage.lambda;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestHandler;
import com.amazonaws.services.lambda.runtime.events.SQSBatchResponse;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.DynamoStore;
import dev.gluetriage.aws.RetryQueue;
import dev.gluetriage.aws.SdkJson;
import dev.gluetriage.collect.Collector;
import dev.gluetriage.config.Settings;
import dev.gluetriage.deliver.AwsSenders;
import dev.gluetriage.deliver.Courier;
import dev.gluetriage.deliver.SlackClient;
import dev.gluetriage.evidence.BadInputException;
import dev.gluetriage.time.Deadline;
import dev.gluetriage.time.Time;
import dev.gluetriage.triage.Triage;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The Lambda's entry point: it puts the parts together from the environment. */
public final class Handler implements RequestHandler<Map<String, Object>, SQSBatchResponse> {
  private final Telemetry telemetry = new Telemetry(System.out::println, Time.REAL);
  private final Dispatcher dispatcher;
  private volatile @Nullable Settings settings;

  public Handler() {
    AwsClients aws = new AwsClients(required("AWS_REGION"), null, AwsClients.Patience.USUAL);
    URI slackApi =
        variable(Environment.SLACK_API).flatMap(SlackClient::address).orElse(SlackClient.API);
    Courier courier =
        new Courier(
            new AwsSenders(aws, slackApi),
            Time.REAL,
            required(Environment.TOPIC_ARN),
            variable(Environment.SLACK_SECRET).orElse(null));
    DynamoStore store = new DynamoStore(aws, required(Environment.TABLE));
    RetryQueue queue = new RetryQueue(aws, required(Environment.RETRY_QUEUE));
    Triage triage = new Triage(variable(Environment.ACCOUNT_NAME).orElse(null), this::settings);
    Responder responder =
        new Responder(
            new Collector(aws, Collector.LATE_LOG_WAIT),
            triage,
            () -> settings().routing(),
            courier,
            store,
            telemetry);
    dispatcher =
        new Dispatcher(responder, new Sweep(aws, store, queue, telemetry), queue, telemetry);
  }

  @Override
  public SQSBatchResponse handleRequest(Map<String, Object> input, Context context) {
    return dispatcher.dispatch(
        SdkJson.of(input), Deadline.in(Duration.ofMillis(context.getRemainingTimeInMillis())));
  }

  /**
   * The file was checked at synthesis. Should it fail here all the same, alerts take the default
   * route.
   */
  private Settings settings() {
    Settings loaded = settings;
    if (loaded == null) {
      try {
        loaded =
            Settings.readIfPresent(
                Path.of(variable("LAMBDA_TASK_ROOT").orElse(""), Settings.FILE_NAME));
      } catch (BadInputException e) {
        telemetry.problem("the settings could not be read", e);
        loaded = Settings.DEFAULTS;
      }
      settings = loaded;
    }
    return loaded;
  }

  private static String required(String name) {
    return variable(name).orElseThrow(() -> new IllegalStateException(name + " is not set"));
  }

  private static Optional<String> variable(String name) {
    return Optional.ofNullable(System.getenv(name)).filter(value -> !value.isBlank());
  }
}
