package dev.gluetriage.cli.live;

import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.stack.OutputNames;
import dev.gluetriage.store.DynamoStore;
import dev.gluetriage.support.BadInputException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.cloudformation.CloudFormationClient;
import software.amazon.awssdk.services.cloudformation.model.CloudFormationException;

/**
 * A deployed stack.
 *
 * @param outputs by description, as their ids depend on the user's own app
 */
public record DeployedStack(AwsClients aws, String name, Map<String, String> outputs) {
  /** The name of the stack that {@code npx cdk deploy} makes. */
  public static final String USUAL_NAME = "GlueTriage";

  public static DeployedStack find(AwsClients aws, String name) {
    CloudFormationClient stacks =
        aws.other(CloudFormationClient.class, CloudFormationClient::builder);
    try {
      Map<String, String> outputs = new HashMap<>();
      stacks.describeStacks(request -> request.stackName(name)).stacks().stream()
          .flatMap(found -> found.outputs().stream())
          .forEach(output -> outputs.putIfAbsent(output.description(), output.outputValue()));
      return new DeployedStack(aws, name, outputs);
    } catch (SdkException e) {
      if (e instanceof CloudFormationException refusal
          && "ValidationError".equals(refusal.awsErrorDetails().errorCode())) {
        String problem = "there is no stack named %s in %s; check --stack, --region and --profile";
        throw new BadInputException(problem.formatted(name, aws.region()), e);
      }
      throw new AwsCallException("cloudformation:DescribeStacks", e);
    }
  }

  public DeployedFunction function() {
    return new DeployedFunction(aws, output(OutputNames.FUNCTION, "function"));
  }

  public DynamoStore table() {
    return new DynamoStore(aws, output(OutputNames.TABLE, "table"));
  }

  private String output(String description, String what) {
    String problem =
        "the stack %s has no glue-triage %s of this release; deploy it, or for a spoke, run this on its hub";
    return Optional.ofNullable(outputs.get(description))
        .orElseThrow(() -> new BadInputException(problem.formatted(name, what)));
  }
}
