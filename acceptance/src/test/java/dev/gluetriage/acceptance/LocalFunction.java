package dev.gluetriage.acceptance;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.aws.Accounts;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.RetryQueue;
import dev.gluetriage.collect.Collector;
import dev.gluetriage.collect.ReplyListener;
import dev.gluetriage.collect.logs.LateLogs;
import dev.gluetriage.deliver.AlertSender;
import dev.gluetriage.deliver.Destinations;
import dev.gluetriage.deliver.Variables;
import dev.gluetriage.doctor.Doctor;
import dev.gluetriage.doctor.TestAlert;
import dev.gluetriage.lambda.Dispatcher;
import dev.gluetriage.respond.Responder;
import dev.gluetriage.rooterror.RunErrors;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.stack.VariableNames;
import dev.gluetriage.store.DynamoStore;
import dev.gluetriage.support.Json;
import dev.gluetriage.support.Time;
import dev.gluetriage.support.TimeBudget;
import dev.gluetriage.sweep.Sweep;
import dev.gluetriage.telemetry.Telemetry;
import dev.gluetriage.triage.Triage;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A hub's function in this process, with the variables that its template gives it. It takes no time
 * to start, so it serves where the test is not about the packaged code.
 */
final class LocalFunction {
  private static final Time NO_PAUSES =
      new Time() {
        @Override
        public Instant now() {
          return Instant.now();
        }

        @Override
        public void pause(Duration duration) {}
      };

  private final Dispatcher dispatcher;

  LocalFunction(Deployment deployment, Map<String, String> changed, StandIn aws) {
    Map<String, String> environment = new HashMap<>(deployment.environment());
    environment.put(Variables.SLACK_API, aws.slackApi().toString());
    environment.putAll(changed);
    Variables variables = new Variables(environment);
    Path file = deployment.code().resolve(Settings.FILE_NAME);
    Settings settings = Settings.read(file);
    AwsClients clients = aws.clients();
    Accounts accounts =
        new Accounts(
            clients,
            variables.required(VariableNames.HUB_ACCOUNT),
            Set.of(variables.required(VariableNames.SPOKE_ACCOUNTS).split(",", -1)));
    DynamoStore table = new DynamoStore(clients, variables.required(VariableNames.TABLE));
    RetryQueue queue = new RetryQueue(clients, variables.required(VariableNames.RETRY_QUEUE));
    Telemetry telemetry = new Telemetry(line -> {}, NO_PAUSES);
    AlertSender sender = new AlertSender(Destinations.forLambda(variables, clients), NO_PAUSES);
    Responder responder =
        new Responder(
            new Collector(accounts, LateLogs.NONE, RunErrors::limit, ReplyListener.NONE),
            new Triage(null, () -> settings),
            settings::routing,
            sender,
            telemetry);
    Sweep sweep = new Sweep(accounts, settings, table, queue, telemetry);
    dispatcher =
        new Dispatcher(
            responder,
            accounts,
            table,
            sweep,
            new TestAlert(settings.routing(), sender),
            new Doctor(settings, file, responder, sweep),
            queue,
            telemetry,
            Optional.empty());
  }

  /** Returns the reply's JSON. */
  String invoke(JsonNode event) {
    return Json.text(dispatcher.dispatch(event, TimeBudget.of(Duration.ofMinutes(30))));
  }
}
