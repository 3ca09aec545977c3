package dev.gluetriage.lambda;

import static dev.gluetriage.lambda.Environment.required;
import static dev.gluetriage.lambda.Environment.variable;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestStreamHandler;
import dev.gluetriage.aws.Accounts;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.DynamoStore;
import dev.gluetriage.aws.RetryQueue;
import dev.gluetriage.collect.Collector;
import dev.gluetriage.collect.Tape;
import dev.gluetriage.config.Settings;
import dev.gluetriage.deliver.Courier;
import dev.gluetriage.evidence.Json;
import dev.gluetriage.time.Background;
import dev.gluetriage.time.Deadline;
import dev.gluetriage.time.Time;
import dev.gluetriage.triage.Triage;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The function, put together from its parts as the environment says. */
public final class Assembly implements RequestStreamHandler {
  private final Telemetry telemetry = new Telemetry(System.out::println, Time.REAL);
  private final Dispatcher dispatcher;
  private @Nullable Settings settings;

  public Assembly() {
    AwsClients aws = new AwsClients(required("AWS_REGION"), null, AwsClients.Patience.USUAL);
    // Most of a cold start is spent loading classes, which several threads can do at once.
    Background.start(() -> List.of(aws.glue(), aws.s3()));
    Background.start(() -> List.of(aws.table(), aws.logs(), settings().rules().catalogue()));

    Courier courier = Environment.courier(aws, required(Environment.TOPIC_ARN));
    DynamoStore store = new DynamoStore(aws, required(Environment.TABLE));
    RetryQueue queue = new RetryQueue(aws, required(Environment.RETRY_QUEUE));
    Optional<String> hub = variable(Environment.HUB_ACCOUNT);
    Accounts accounts =
        new Accounts(
            aws,
            hub.orElse(null),
            Set.copyOf(List.of(variable(Environment.SPOKE_ACCOUNTS).orElse("").split(",", -1))));
    Triage triage =
        hub.isEmpty()
            ? new Triage(variable(Environment.ACCOUNT_NAME).orElse(null), this::settings)
            : new Triage(
                this::settings, account -> settings().nameOf(account, account.equals(hub.get())));
    Responder responder =
        new Responder(
            new Collector(accounts, Collector.LATE_LOG_WAIT, Tape.NONE),
            triage,
            () -> settings().routing(),
            courier,
            store,
            telemetry);
    dispatcher =
        new Dispatcher(
            responder,
            new Sweep(accounts, () -> settings().spokes(), store, queue, telemetry),
            new Drill(this::settings, courier),
            queue,
            telemetry);
  }

  @Override
  public void handleRequest(InputStream input, OutputStream output, Context context)
      throws IOException {
    Deadline deadline = Deadline.in(Duration.ofMillis(context.getRemainingTimeInMillis()));
    output.write(
        dispatcher.dispatch(Json.MAPPER.readTree(input), deadline).toString().getBytes(UTF_8));
  }

  private synchronized Settings settings() {
    if (settings == null) {
      settings = Environment.settings(telemetry);
    }
    return settings;
  }
}
