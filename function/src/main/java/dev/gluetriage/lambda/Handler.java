package dev.gluetriage.lambda;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestStreamHandler;
import dev.gluetriage.ask.Questions;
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
import dev.gluetriage.respond.Responder;
import dev.gluetriage.rooterror.RunErrors;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.stack.VariableNames;
import dev.gluetriage.store.DynamoStore;
import dev.gluetriage.support.Json;
import dev.gluetriage.support.Time;
import dev.gluetriage.sweep.Sweep;
import dev.gluetriage.telemetry.Telemetry;
import dev.gluetriage.triage.Triage;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The Lambda's entry point. It puts the function together as the environment says. */
public final class Handler implements RequestStreamHandler {
  private final Dispatcher dispatcher;

  public Handler() {
    Telemetry telemetry = new Telemetry(System.out::println, Time.REAL);
    Settings settings = Environment.settings(telemetry);
    AwsClients aws = Environment.aws();
    Variables variables = Environment.VARIABLES;
    AlertSender sender = new AlertSender(Destinations.forLambda(variables, aws), Time.REAL);
    DynamoStore table = new DynamoStore(aws, variables.required(VariableNames.TABLE));
    RetryQueue queue = new RetryQueue(aws, variables.required(VariableNames.RETRY_QUEUE));
    Optional<String> hub = variables.get(VariableNames.HUB_ACCOUNT);
    String accepted = variables.get(VariableNames.SPOKE_ACCOUNTS).orElse("");
    Accounts accounts =
        new Accounts(aws, hub.orElse(null), Set.copyOf(List.of(accepted.split(",", -1))));
    String name = variables.get(VariableNames.ACCOUNT_NAME).orElse(null);
    Triage triage =
        new Triage(
            () -> settings, id -> hub.isEmpty() ? name : settings.nameOf(id, id.equals(hub.get())));
    LateLogs lateLogs = new LateLogs(Time.REAL, LateLogs.USUAL_INTERVAL, triage::isConclusive);
    Collector collector = new Collector(accounts, lateLogs, RunErrors::limit, ReplyListener.NONE);
    Responder responder = new Responder(collector, triage, settings::routing, sender, telemetry);
    Sweep sweep = new Sweep(accounts, settings, table, queue, telemetry);
    TestAlert testAlert = new TestAlert(settings.routing(), sender);
    Doctor doctor = new Doctor(settings, Environment.settingsFile(), responder, sweep);
    Optional<RetryQueue> toAsk =
        variables.get(VariableNames.QUESTION_QUEUE).map(url -> new RetryQueue(aws, url));
    Optional<Questions> questions =
        settings
            .modelToAsk()
            .flatMap(
                model -> toAsk.map(own -> new Questions(model, own, responder, table, telemetry)));
    dispatcher =
        new Dispatcher(
            responder, accounts, table, sweep, testAlert, doctor, queue, telemetry, questions);
  }

  @Override
  public void handleRequest(InputStream input, OutputStream output, Context context)
      throws IOException {
    Json.MAPPER.writeValue(
        output, dispatcher.dispatch(Json.MAPPER.readTree(input), Environment.budget(context)));
  }
}
