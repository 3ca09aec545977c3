package dev.gluetriage.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.cli.Main;
import dev.gluetriage.cli.Samples;
import dev.gluetriage.config.Route;
import dev.gluetriage.config.RouteReader;
import dev.gluetriage.config.Settings;
import dev.gluetriage.config.Target;
import dev.gluetriage.config.TargetType;
import dev.gluetriage.deliver.Destination;
import dev.gluetriage.deliver.DestinationType;
import dev.gluetriage.deliver.Http;
import dev.gluetriage.deliver.Readiness;
import dev.gluetriage.deliver.Secrets;
import dev.gluetriage.deliver.SendException;
import dev.gluetriage.deliver.Variables;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.infra.GlueTriageApp;
import dev.gluetriage.render.Alert;
import dev.gluetriage.render.Bulletin;
import dev.gluetriage.support.Json;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * A destination that only this test knows, added as any is: its classes, and one line in a list.
 */
class NewDestinationTest {
  private static final String SETTINGS = "routes: [{jobs: '*', also: [{bellSecret: tower}]}]";

  @TempDir Path scratch;

  /** Its one setting names the secret that holds its address. */
  public static final class BellType implements DestinationType {
    @Override
    public String name() {
      return "Bell";
    }

    @Override
    public List<SettingKey> keys() {
      return List.of(new SettingKey("bellSecret", KeyScope.ANYWHERE, true));
    }

    @Override
    public Class<? extends Target> targetClass() {
      return BellTarget.class;
    }

    @Override
    public Target read(RouteReader place) {
      return new BellTarget(place.secretOrNone("bellSecret"));
    }

    @Override
    public Optional<Destination> forLambda(Variables variables, AwsClients aws) {
      return Optional.of(new Bell(Secrets.of(aws)));
    }

    @Override
    public Optional<Destination> forReplay(
        Variables variables, Settings settings, Function<String, AwsClients> awsInRegion) {
      return variables.address("BELL_URL").map(address -> new Bell(named -> address.toString()));
    }
  }

  record BellTarget(@JsonProperty("bellSecret") String secret) implements Target {
    @Override
    public boolean leadsThere() {
      return secret != null;
    }

    @Override
    public String description() {
      return "the bell in " + secret;
    }
  }

  private record Bell(Secrets secrets) implements Destination {
    @Override
    public String name() {
      return "Bell";
    }

    @Override
    public Map<String, String> render(Alert alert, String kind) {
      return Map.of("bell", "ding: " + kind);
    }

    @Override
    public Optional<String> target(Route route) {
      return Optional.ofNullable(route.target(BellTarget.class).secret());
    }

    @Override
    public void send(RenderedAlert alert, Route route) throws SendException {
      ring(route, alert.body("bell"));
    }

    @Override
    public void send(Bulletin bulletin, Route route) throws SendException {
      ring(route, bulletin.title());
    }

    @Override
    public Readiness check(Route route) {
      return Readiness.unknown("Only test-alert can try it.");
    }

    private void ring(Route route, String text) throws SendException {
      URI address = secrets.find(target(route).orElseThrow(), "https address", Http::address);
      new Http(Duration.ofMinutes(10)).post(address, Map.of(), Json.MAPPER.valueToTree(text));
    }
  }

  @Test
  void itIsReadSummarisedAndSentTo() throws Exception {
    List<String> rung = new CopyOnWriteArrayList<>();
    try (LoopbackServer bell =
        new LoopbackServer(
            (exchange, body) -> {
              rung.add(new String(body, UTF_8));
              return Reply.ok("");
            })) {
      String said =
          run(
              jar -> true,
              Map.of("BELL_URL", bell.address().toString()),
              Main.class.getName(),
              "replay",
              "--send",
              "--config",
              settings(),
              Samples.path("python-shell-oom").toString());

      assertThat(said)
          .containsIgnoringWhitespaces("; it also sends to the bell in tower.", "sent to Bell");
      assertThat(rung).singleElement().asString().startsWith("\"ding: memory.");
    }
  }

  @Test
  void theCdkAppGrantsItsSecretWithoutTheSdk() throws Exception {
    Path assembly = scratch.resolve("cdk.out");

    run(
        jar -> !jar.matches(".*software.amazon.awssdk.*"),
        Map.of("CDK_OUTDIR", assembly.toString()),
        GlueTriageApp.class.getName(),
        settings());

    assertThat(Samples.json(assembly.resolve("GlueTriage.template.json")).findParents("Action"))
        .filteredOn(
            statement -> statement.get("Action").asText().equals("secretsmanager:GetSecretValue"))
        .singleElement()
        .asString()
        .contains(":secret:tower-??????");
  }

  /** These serve {@code --format}, the stack's own topics, and its own Slack secret. */
  @Test
  void onlyThePublicContractNamesADestination() throws IOException {
    Pattern destination = Pattern.compile("dev\\.gluetriage\\.deliver\\.[a-z]");
    List<String> naming = new ArrayList<>();
    for (String module : List.of("cli", "infra")) {
      try (Stream<Path> files = Files.walk(Samples.REPOSITORY.resolve(module + "/src/main/java"))) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          if (destination.matcher(Files.readString(file)).find()) {
            naming.add(file.getFileName().toString());
          }
        }
      }
    }
    assertThat(naming)
        .containsExactlyInAnyOrder(
            "Format.java", "AlertTopic.java", "Functions.java", "GlueTriage.java");
  }

  private String settings() throws IOException {
    return Files.writeString(scratch.resolve(Settings.FILE_NAME), SETTINGS).toString();
  }

  /** In a process of its own, since the list is read once. Returns what it printed. */
  private String run(Predicate<String> jars, Map<String, String> variables, String... command)
      throws IOException, InterruptedException {
    Path services = Files.createDirectories(scratch.resolve("META-INF/services"));
    Files.writeString(services.resolve(TargetType.class.getName()), BellType.class.getName());
    String classPath =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(jars)
            .collect(Collectors.joining(File.pathSeparator, "", File.pathSeparator + scratch));
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    ProcessBuilder builder = new ProcessBuilder(java, "-XX:TieredStopAtLevel=1", "-cp", classPath);
    builder.command().addAll(List.of(command));
    // A developer's own webhook or topic must not be sent to.
    builder
        .environment()
        .keySet()
        .removeIf(name -> !name.matches("PATH|HOME|TMPDIR|(?:AWS|CDK|JSII)_.*"));
    builder.environment().putAll(variables);
    Process process = builder.redirectErrorStream(true).start();
    String said = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(said).isZero();
    return said;
  }
}
