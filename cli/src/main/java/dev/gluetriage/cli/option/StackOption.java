package dev.gluetriage.cli.option;

import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.support.BadInputException;
import picocli.CommandLine.Option;

/** The {@code --stack} option. */
public final class StackOption {
  @Option(
      names = "--stack",
      paramLabel = "NAME",
      description = "The stack that holds the construct. Default: GlueTriage.")
  private String stack = StackOutputs.USUAL_STACK;

  /** The value of the output with this description, which the command cannot do without. */
  public String output(AwsClients aws, String description) {
    return new StackOutputs(aws, stack)
        .find(description)
        .orElseThrow(
            () ->
                new BadInputException(
                    "the stack %s has no output \"%s\"; check --stack, or deploy this release"
                        .formatted(stack, description)));
  }
}
