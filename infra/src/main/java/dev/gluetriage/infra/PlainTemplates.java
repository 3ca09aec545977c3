package dev.gluetriage.infra;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.Json;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.apache.commons.io.file.PathUtils;
import software.amazon.awscdk.App;
import software.amazon.awscdk.CfnParameter;
import software.amazon.awscdk.Stack;
import software.constructs.Construct;

/** Writes the hub and the spoke as CloudFormation templates that deploy without the CDK. */
public final class PlainTemplates {
  static final String HUB = "hub.json";
  static final String SPOKE = "spoke.json";

  /** The bytes that CloudFormation takes in a request, and from S3. */
  static final int BODY_LIMIT = 51_200;

  static final int S3_LIMIT = 1_000_000;

  private PlainTemplates() {}

  /** Takes the settings file, which need not exist, {@code cdk.json} and the folder to write to. */
  public static void main(String[] args) throws IOException {
    try {
      GlueTriageProps props = new GlueTriageProps(Settings.readIfPresent(Path.of(args[0])), null);
      write(props, Path.of(args[1]), Path.of(args[2]));
    } catch (BadInputException e) {
      GlueTriageApp.refuse(e);
    }
  }

  /** Replaces the templates and the archive in {@code folder}. The CDK prints any warnings. */
  static void write(GlueTriageProps props, Path cdkJson, Path folder) throws IOException {
    clear(Files.createDirectories(folder));
    Path staging = Files.createTempDirectory("glue-triage");
    try {
      App app =
          App.Builder.create()
              .outdir(staging.toString())
              .context(flags(cdkJson))
              .analyticsReporting(false)
              .build();
      Stack hub = GlueTriageApp.stack(app, props, new ArchiveSynthesizer(folder));
      Stack spoke = GlueTriageApp.spokeStack(app, new ArchiveSynthesizer(folder));
      Construct sender =
          new GlueTriageSpoke(
              spoke,
              "Spoke",
              hubOutput(spoke, GlueTriageApp.HUB_BUS, GlueTriageSpoke.BUS_ARN),
              hubOutput(spoke, GlueTriageApp.HUB_ROLE, GlueTriageSpoke.ROLE_ARN),
              props.settings());
      Boundary.fromParameter(
          (Construct) hub.getNode().findChild(GlueTriageApp.TRIAGE), props.settings());
      Boundary.fromParameter(sender, props.settings());
      app.synth();
      save(staging.resolve(hub.getTemplateFile()), folder.resolve(HUB), S3_LIMIT);
      save(staging.resolve(spoke.getTemplateFile()), folder.resolve(SPOKE), BODY_LIMIT);

    } finally {
      PathUtils.deleteDirectory(staging);
    }
  }

  /** So that a run that fails leaves nothing old to be deployed by mistake. */
  private static void clear(Path folder) throws IOException {
    String ours = "{" + String.join(",", HUB, SPOKE, FunctionArchive.NAMES) + "}";
    try (DirectoryStream<Path> old = Files.newDirectoryStream(folder, ours)) {
      for (Path file : old) {
        Files.delete(file);
      }
    }
  }

  /** Those of {@code cdk deploy}, but for any partition. */
  private static Map<String, Object> flags(Path cdkJson) throws IOException {
    Map<String, Object> flags =
        Json.MAPPER
            .readerForMapOf(Object.class)
            .readValue(Json.MAPPER.readTree(cdkJson.toFile()).get("context"));
    flags.remove("@aws-cdk/core:target-partitions");
    return flags;
  }

  private static String hubOutput(Stack spoke, String name, String pattern) {
    return CfnParameter.Builder.create(spoke, name)
        .description("The output " + name + " of the hub's stack")
        .allowedPattern(pattern)
        .constraintDescription("must be the ARN that the hub's stack gives as " + name)
        .build()
        .getValueAsString();
  }

  /** It is indented, for those who review it, unless that takes it past the limit. */
  static void save(Path synthesized, Path file, int limit) throws IOException {
    JsonNode tree = Json.MAPPER.readTree(synthesized.toFile());
    // The order of Map.of changes with each run, and Terraform would see a new template.
    ObjectWriter sorted = Json.MAPPER.writer().with(JsonNodeFeature.WRITE_PROPERTIES_SORTED);
    byte[] template = sorted.withDefaultPrettyPrinter().writeValueAsBytes(tree);
    if (template.length > limit) {
      template = sorted.writeValueAsBytes(tree);
    }
    if (template.length > limit) {
      String problem =
          "%s would be %d bytes, and CloudFormation takes %d; list fewer buckets, log groups or routes in the settings";
      throw new BadInputException(problem.formatted(file.getFileName(), template.length, limit));
    }
    Files.write(file, template);
  }
}
