package dev.gluetriage.settings;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gluetriage.evidence.Redaction;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.evidence.RunInput;
import dev.gluetriage.redact.Privacy;
import dev.gluetriage.rules.OwnRules;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.Yaml;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The contents of {@code glue-triage.yaml}. Every setting is optional.
 *
 * @param accountName shown first in each alert
 * @param emails subscribed to the topic
 * @param slackSecret name or ARN of the secret that holds a Slack webhook or bot token
 * @param logGroups groups to read beyond those that Glue names itself
 * @param buckets those with scripts or Spark event logs, beyond Glue Studio's own
 * @param inspections which of the optional ones the function may make
 * @param replayTopicArn where {@code replay --send} publishes
 * @param warnings whether a successful run that came close to a limit is reported
 * @param permissionsBoundary name or ARN of the managed policy that bounds every role
 * @param alarmsTo what the responder's own alarms page, if anything
 * @param model see {@link #modelToAsk}
 * @param file where these settings were read
 */
public record Settings(
    @Nullable String accountName,
    List<String> emails,
    @Nullable String slackSecret,
    List<String> logGroups,
    List<String> buckets,
    InspectionRights inspections,
    Prices prices,
    @Nullable String replayTopicArn,
    OwnRules rules,
    Routing routing,
    boolean warnings,
    @Nullable DigestTime digest,
    @Nullable DigestTime report,
    Spokes spokes,
    Privacy privacy,
    @Nullable String permissionsBoundary,
    List<Target> alarmsTo,
    @Nullable Model model,
    @Nullable Path file) {
  public static final String FILE_NAME = "glue-triage.yaml";
  public static final String REGION = "[a-z]{2,4}(?:-[a-z]+)+-\\d+";
  public static final String TOPIC_ARN = "arn:aws[a-z-]*:sns:[a-z0-9-]+:\\d{12}:[\\w-]+";
  public static final String POLICY =
      "(arn:aws[a-z-]*:iam::(\\d{12}|aws):policy/)?([\\w+=,.@-]+/)*[\\w+=,.@-]+";
  public static final Settings DEFAULTS = fromText("");

  /** What the function goes by if its file cannot be read. */
  public static final Settings UNREADABLE = fromText("quoteLogs: false");

  private static final String EMAIL = "[^\\s@,;<>]+@[^\\s@,;<>]+\\.[^\\s@,;<>.]+";
  private static final String LOG_GROUP = "[\\w./#-]{1,511}\\*?";
  private static final String BUCKET = "(s3://)?[a-z0-9][a-z0-9.-]{1,61}[a-z0-9]/?";

  private static Settings fromText(String yaml) {
    return from(Yaml.parse(FILE_NAME, new ByteArrayInputStream(yaml.getBytes(UTF_8))), null);
  }

  /** The file's settings, or the defaults if there is no such file. */
  public static Settings readIfPresent(Path file) {
    return Files.exists(file) ? read(file) : DEFAULTS;
  }

  /** Reads and checks the file. Every mistake is reported, with its line. */
  public static Settings read(Path file) {
    try (InputStream content = Files.newInputStream(file)) {
      return Yaml.parse(file.toString(), content).readAll(root -> from(root, file));
    } catch (NoSuchFileException e) {
      throw new BadInputException(file + ": no such file", e);
    } catch (IOException e) {
      throw new BadInputException(file + ": cannot be read: " + e, e);
    }
  }

  private static Settings from(Yaml root, @Nullable Path file) {
    root.allowing(
        "accountName, "
            + RouteReader.KEYS
            + ", logGroups, buckets, dataBuckets, readConnections, catalogKeys, prices, replayTopicArn, rules, ignore, runbooks, routes, warnings, digest, report, accounts, organization, redact, quoteLogs, permissionsBoundary, alarmsTo, model, questionsPerDay");
    return new Settings(
        accountName(root.get("accountName")),
        emails(root.get("email")),
        RouteReader.saysNone(root.get("slackSecret")) ? null : secret(root.get("slackSecret")),
        root.get("logGroups")
            .list(item -> item.text(LOG_GROUP, "a log group's name, which may end in *")),
        root.get("buckets").list(Settings::bucket),
        InspectionRights.read(
            root.get("dataBuckets"), root.get("readConnections"), root.get("catalogKeys")),
        Prices.read(root.get("prices")),
        root.get("replayTopicArn").optionalText(TOPIC_ARN, "the ARN of an SNS topic"),
        OwnRules.read(root.get("rules"), root.get("ignore"), root.get("runbooks")),
        Routing.read(root),
        root.get("warnings").isOn(true),
        DigestTime.read(root.get("digest")),
        DigestTime.readWeekly(root.get("report")),
        Spokes.read(root.get("accounts"), root.get("organization")),
        Privacy.read(root.get("redact"), root.get("quoteLogs")),
        root.get("permissionsBoundary").optionalText(POLICY, "a managed policy's name or ARN"),
        RouteReader.alarmsTo(root),
        Model.read(root.get("model"), root.get("questionsPerDay")),
        file);
  }

  /** Empty if there is none, or if nothing of a run may be quoted. */
  public Optional<Model> modelToAsk() {
    return Optional.ofNullable(model).filter(any -> privacy.quoteLogs());
  }

  /** What alerts call an account. A hub names every one, by its id if need be. */
  public @Nullable String nameOf(String account, boolean own) {
    return spokes
        .nameOf(account)
        .or(() -> Optional.ofNullable(own ? accountName : null))
        .orElse(spokes.any() || !own ? account : null);
  }

  static List<String> emails(Yaml value) {
    return value.list(item -> item.text(EMAIL, "an e-mail address, or a list of them")).stream()
        .distinct()
        .toList();
  }

  private static String bucket(Yaml value) {
    return value.text(BUCKET, "a bucket's name, with no path").replaceAll("^s3://|/$", "");
  }

  static @Nullable String accountName(Yaml value) {
    return value.optionalText("[^\\p{Cc}]{1,40}", "one line of at most 40 characters");
  }

  static @Nullable String secret(Yaml value) {
    return value.optionalText(
        "(?!xox|hooks\\.slack)(?:arn:aws[a-z-]*:secretsmanager:[a-z0-9-]+:\\d{12}:secret:)?[\\w/+=.@-]{1,512}",
        "the name or ARN of a secret in Secrets Manager; the webhook's address or the token goes in that secret, never in this file");
  }

  /** What a run was asked to work on, redacted. */
  public RunInput inputOf(RunDetails raw) {
    RunDetails redacted = Redaction.all(raw, Redaction.redactorFor(raw, privacy()));
    return RunInput.of(redacted, raw, routing().inputArguments());
  }

  /** Whether they stand in for settings that may have asked for anything to be hidden. */
  @SuppressWarnings("ReferenceEquality") // A user may ask for the same as UNREADABLE holds.
  public boolean isUnreadable() {
    return this == UNREADABLE;
  }
}
