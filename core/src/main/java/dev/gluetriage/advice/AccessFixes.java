package dev.gluetriage.advice;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.evidence.RunSource;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes the IAM statement that a denial asks for. */
final class AccessFixes {
  private static final Pattern S3_PATH = Pattern.compile("s3[an]?://([^/]++)/?(.*+)");

  /** The IAM action behind a call, for errors that name only the call. */
  private static final Map<String, String> ACTIONS =
      Map.of(
          "(Get|Head)Object(Metadata)?", "s3:GetObject",
          "(Put|Copy)Object|(Create|Initiate|Complete)MultipartUpload|UploadPart", "s3:PutObject",
          "DeleteObjects?", "s3:DeleteObject",
          "ListObjects(V2)?|HeadBucket", "s3:ListBucket",
          "GetSecretValue", "secretsmanager:*",
          "(Start|Get)Query(Execution|Results)", "athena:*",
          "Describe(VpcEndpoints|Subnets|SecurityGroups|RouteTables|Vpcs)|(Create|Delete)NetworkInterface",
              "ec2:*",
          "(Get|Create|Update)(Tables?|Databases?|Partitions?|Connection)", "glue:*");

  private AccessFixes() {}

  static Fix iamStatement(Map<String, String> details, RunSource source) {
    String role =
        details
            .getOrDefault("principal", details.getOrDefault("role", "the job's role"))
            .replaceFirst("^arn:\\S*:assumed-role/([^/]+)/.*", "the role $1");
    String action =
        Optional.ofNullable(details.get("action"))
            .or(() -> actionOf(details.getOrDefault("operation", "")))
            .orElse(null);
    if (action == null) {
      String target = details.getOrDefault("path", details.getOrDefault("operation", "it"));
      return new Fix(
          "Allow the call in the policy of " + role,
          "The error does not name the IAM action for "
              + target
              + ". CloudTrail does. For S3, reading needs s3:GetObject and s3:ListBucket, and writing s3:PutObject and s3:DeleteObject.");
    }
    ObjectNode statement =
        JsonNodeFactory.instance
            .objectNode()
            .put("Effect", "Allow")
            .put("Action", action)
            .put("Resource", resource(action, details, source));
    String catalog =
        action.matches("glue:.*(Table|Partition).*")
            ? " The catalog, the database and the table must each be allowed."
            : "";
    return new Fix(
        "Allow " + action + " for " + role,
        "Add this statement to its policy." + catalog,
        statement.toString());
  }

  private static Optional<String> actionOf(String operation) {
    return ACTIONS.entrySet().stream()
        .filter(entry -> operation.matches("(?i)" + entry.getKey()))
        .map(entry -> entry.getValue().replace("*", operation))
        .findFirst();
  }

  /** One object's name is of no use for the next run, so the statement covers its folder. */
  private static String resource(String action, Map<String, String> details, RunSource source) {
    String named = details.get("resource");
    if (named != null && !named.matches("arn:.*|\\*")) {
      return "arn:"
          + details.getOrDefault("partition", "aws")
          + ":secretsmanager:"
          + source
              .event()
              .map(event -> event.region() + ":" + event.account())
              .orElse("<region>:<account>")
          + ":secret:"
          + named
          + "-??????";
    }
    if (named != null) {
      return named.matches("arn:[^:]+:s3:::.+/.*") ? named.replaceFirst("[^/]*$", "*") : named;
    }
    if (!action.startsWith("s3:")) {
      return action.startsWith("ec2:Describe") ? "*" : "<the resource's ARN>";
    }
    Matcher path = S3_PATH.matcher(details.getOrDefault("path", ""));
    boolean known = path.matches();
    String bucket =
        "arn:"
            + details.getOrDefault("partition", "aws")
            + ":s3:::"
            + (known ? path.group(1) : "<bucket>");
    return action.equals("s3:ListBucket")
        ? bucket
        : bucket
            + "/"
            + (known ? path.group(2).replaceFirst("[^/]*\\.[^/]*$", "") : "<prefix>/")
            + "*";
  }
}
