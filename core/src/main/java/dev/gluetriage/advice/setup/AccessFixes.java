package dev.gluetriage.advice.setup;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.advice.Fix;
import dev.gluetriage.evidence.RunSource;
import dev.gluetriage.support.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes the IAM statement that a denial asks for. */
public final class AccessFixes {
  private static final Pattern S3_PATH = Pattern.compile("s3[an]?://([^/]++)/?(.*+)");

  /** Glue allows a call on a table only if its database and its catalog are allowed too. */
  private static final Pattern GLUE_TABLE =
      Pattern.compile("(arn:[^:]++:glue:[^:]*+:[^:]*+:)table/([^/]++)/[^/]++");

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

  /** The details that tell what Spark was doing in S3, when the error names no call. */
  private static final List<String> S3_WORK = List.of("deleting", "writing", "reading");

  private AccessFixes() {}

  public static Fix iamStatement(Map<String, String> details, RunSource source) {
    String principal = details.getOrDefault("principal", details.getOrDefault("role", ""));
    String byName = Words.of("fixes.access.role", "name", "$1");
    String role = principal.replaceFirst("^arn:\\S*:assumed-role/([^/]+)/.*", byName);
    String operation = details.getOrDefault("operation", "");
    String action = details.getOrDefault("action", actionOf(operation).orElse(""));
    if (action.isEmpty()) {
      Optional<String> doing = S3_WORK.stream().filter(details::containsKey).findFirst();
      String target = details.getOrDefault("path", operation);
      return Fix.worded(
          "fixes.access." + doing.orElse("no-action"), "role", role, "target", target);
    }
    ObjectNode statement =
        JsonNodeFactory.instance.objectNode().put("Effect", "Allow").put("Action", action);
    String resource = resource(action, details, source);
    Matcher table = GLUE_TABLE.matcher(resource);
    if (table.matches()) {
      statement
          .putArray("Resource")
          .add(table.group(1) + "catalog")
          .add(table.group(1) + "database/" + table.group(2))
          .add(resource);
    } else {
      statement.put("Resource", resource);
    }
    boolean catalog = action.matches("glue:.*(Table|Partition).*") && !table.matches();
    String key = "fixes.access.allow";
    return Fix.worded(
        key, "action", action, "role", role, "catalog", catalog, "statement", statement);
  }

  private static Optional<String> actionOf(String operation) {
    return ACTIONS.entrySet().stream()
        .filter(entry -> operation.matches("(?i)" + entry.getKey()))
        .map(entry -> entry.getValue().replace("*", operation))
        .findFirst();
  }

  /** One object's name is of no use for the next run, so the statement covers its folder. */
  private static String resource(String action, Map<String, String> details, RunSource source) {
    String arn = "arn:" + details.getOrDefault("partition", "aws");
    String named = details.get("resource");
    if (named != null && !named.matches("arn:.*|\\*")) {
      Optional<String> own = source.event().map(event -> event.region() + ":" + event.account());
      String where = own.orElse("<region>:<account>");
      return arn + ":secretsmanager:" + where + ":secret:" + named + "-??????";
    }
    if (named != null) {
      return named.matches("arn:[^:]+:s3:::.+/.*") ? named.replaceFirst("[^/]*$", "*") : named;
    }
    if (!action.startsWith("s3:")) {
      return action.startsWith("ec2:Describe") ? "*" : "<the resource's ARN>";
    }
    Matcher path = S3_PATH.matcher(details.getOrDefault("path", ""));
    boolean known = path.matches();
    String bucket = arn + ":s3:::" + (known ? path.group(1) : "<bucket>");
    String folder = known ? path.group(2).replaceFirst("[^/]*\\.[^/]*$", "") : "<prefix>/";
    return action.equals("s3:ListBucket") ? bucket : bucket + "/" + folder + "*";
  }
}
