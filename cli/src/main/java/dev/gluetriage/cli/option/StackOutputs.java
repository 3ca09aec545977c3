package dev.gluetriage.cli.option;

import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.cli.live.AwsCallException;
import dev.gluetriage.support.BadInputException;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.cloudformation.CloudFormationClient;
import software.amazon.awssdk.services.cloudformation.model.CloudFormationException;
import software.amazon.awssdk.services.cloudformation.model.Output;

/** The outputs of a deployed stack. They go by description, as ids depend on the user's own app. */
public record StackOutputs(AwsClients aws, String stack) {
  /** The name of the stack that {@code npx cdk deploy} makes. */
  public static final String USUAL_STACK = "GlueTriage";

  /**
   * Empty if the stack has no such output, as one of an older release may not.
   *
   * @throws BadInputException if there is no such stack
   * @throws AwsCallException if it cannot be read
   */
  public Optional<String> find(String description) {
    return Optional.ofNullable(all().get(description));
  }

  /** Each value by its description. It throws as {@link #find} does. */
  public Map<String, String> all() {
    CloudFormationClient stacks =
        aws.other(CloudFormationClient.class, CloudFormationClient::builder);
    try {
      return stacks.describeStacks(request -> request.stackName(stack)).stacks().stream()
          .flatMap(found -> found.outputs().stream())
          .filter(output -> output.description() != null)
          .collect(
              Collectors.toMap(Output::description, Output::outputValue, (first, other) -> first));
    } catch (SdkException e) {
      if (e instanceof CloudFormationException refusal
          && "ValidationError".equals(refusal.awsErrorDetails().errorCode())) {
        String problem = "there is no stack named %s in %s; check --stack, --region and --profile";
        throw new BadInputException(problem.formatted(stack, aws.region()), e);
      }
      throw new AwsCallException("cloudformation:DescribeStacks", e);
    }
  }
}
