package dev.gluetriage.cli.option;

import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.cli.live.DeployedFunction;
import dev.gluetriage.cli.live.DeployedStack;
import java.util.function.Supplier;
import picocli.CommandLine.Option;

/** A command that works on a deployed stack. */
public abstract class StackCommand extends AwsCommand {
  @Option(names = "--stack", paramLabel = "NAME")
  protected String stackName = DeployedStack.USUAL_NAME;

  protected DeployedStack stack(AwsClients.Timeouts timeouts) {
    return DeployedStack.find(connect(null, timeouts), stackName);
  }

  protected <T> T waitingFor(DeployedFunction function, Supplier<T> calls) {
    return meter().during("Waiting for " + function.name(), calls);
  }
}
