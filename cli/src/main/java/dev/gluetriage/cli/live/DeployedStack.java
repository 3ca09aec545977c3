package dev.gluetriage.cli.live;

import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.support.BadInputException;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.cloudformation.CloudFormationClient;
import software.amazon.awssdk.services.cloudformation.model.CloudFormationException;
import software.amazon.awssdk.services.cloudformation.model.Output;

/** A deployed stack. Its outputs go by description, as ids depend on the user's own app. */
public record DeployedStack(AwsClients aws, String name) {
  /** The name of the stack that {@code npx cdk deploy} makes. */
  public static final String USUAL_NAME = "GlueTriage";

  /** The value of an output that the command cannot do without. */
  public String output(String description) {
    String problem = "the stack %s has no output \"%s\"; check --stack, or deploy this release";
    return Optional.ofNullable(outputs().get(description))
        .orElseThrow(() -> new BadInputException(problem.formatted(name, description)));
  }

  /**
   * Each value by its description. A stack of an older release may lack some.
   *
   * @throws BadInputException if there is no such stack
   * @throws AwsCallException if it cannot be read
   */
  public Map<String, String> outputs() {
    CloudFormationClient stacks =
        aws.other(CloudFormationClient.class, CloudFormationClient::builder);
    try {
      return stacks.describeStacks(request -> request.stackName(name)).stacks().stream()
          .flatMap(found -> found.outputs().stream())
          .filter(output -> output.description() != null)
          .collect(
              Collectors.toMap(Output::description, Output::outputValue, (first, other) -> first));
    } catch (SdkException e) {
      if (e instanceof CloudFormationException refusal
          && "ValidationError".equals(refusal.awsErrorDetails().errorCode())) {
        String problem = "there is no stack named %s in %s; check --stack, --region and --profile";
        throw new BadInputException(problem.formatted(name, aws.region()), e);
      }
      throw new AwsCallException("cloudformation:DescribeStacks", e);
    }
  }
}
