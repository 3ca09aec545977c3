package dev.gluetriage.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.amazonaws.services.lambda.runtime.api.client.AWSLambda;
import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpExchange;
import dev.gluetriage.deliver.Variables;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs a deployment's code under AWS's runtime interface client, against a small Runtime API. */
final class LambdaRuntime implements AutoCloseable {
  /** {@code path} ends in "response" or "error". */
  record Outcome(String path, String body) {}

  private final BlockingQueue<String> events = new LinkedBlockingQueue<>();
  private final BlockingQueue<Outcome> outcomes = new LinkedBlockingQueue<>();
  private final LoopbackServer api = new LoopbackServer(this::answer);
  private final long timeoutMillis;
  private final Path output;
  private final Process process;

  LambdaRuntime(Deployment deployment, URI aws, Path output) throws IOException {
    this(deployment, deployment.handler(), Map.of(), aws, output);
  }

  LambdaRuntime(
      Deployment deployment, String handler, Map<String, String> changed, URI aws, Path output)
      throws IOException {
    this.output = output;
    timeoutMillis = deployment.function().get("Timeout").asLong() * 1000;
    Stream<String> client =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(
                jar ->
                    jar.matches(
                        ".*aws-lambda-java-(runtime-interface-client|serialization|core).*|.*utils-lite.*"));
    Path task = deployment.code();
    ProcessBuilder builder =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-Xmx" + deployment.function().get("MemorySize").asInt() * 85 / 100 + "m",
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-D"
                + AWSLambda.class.getPackageName()
                + ".runtimeapi.NativeClient.JNI="
                + nativeLibrary(output.getParent()),
            "--add-opens=java.base/java.util=ALL-UNNAMED",
            "-cp",
            client.collect(Collectors.joining(File.pathSeparator)),
            AWSLambda.class.getName(),
            handler);
    Map<String, String> environment = builder.environment();
    environment.clear();
    environment.putAll(deployment.environment());
    environment.put(Variables.SLACK_API, aws + "/api/");
    environment.putAll(changed);
    environment.put("LAMBDA_TASK_ROOT", task.toString());
    builder.directory(task.toFile());
    environment.putAll(
        Map.of(
            "AWS_LAMBDA_RUNTIME_API",
            api.address().getAuthority(),
            "AWS_ENDPOINT_URL",
            aws.toString(),
            "AWS_REGION",
            "us-east-1",
            "AWS_ACCESS_KEY_ID",
            "test",
            "AWS_SECRET_ACCESS_KEY",
            "test",
            "AWS_EC2_METADATA_DISABLED",
            "true"));
    process = builder.redirectErrorStream(true).redirectOutput(output.toFile()).start();
  }

  /**
   * Left to itself, every client writes this to one fixed path, and can crash another that loads
   * it.
   */
  private static Path nativeLibrary(Path scratch) throws IOException {
    Path copy = Files.createTempDirectory(scratch, "client").resolve("libaws-lambda-jni.so");
    String processor = System.getProperty("os.arch").equals("aarch64") ? "aarch_64" : "x86_64";
    try (InputStream library =
        AWSLambda.class.getResourceAsStream("/jni/libaws-lambda-jni.linux-" + processor + ".so")) {
      Files.copy(library, copy);
    }
    return copy;
  }

  Outcome invoke(JsonNode event) throws InterruptedException, IOException {
    events.add(event.toString());
    Outcome outcome = null;
    for (long waited = 0;
        outcome == null && process.isAlive() && waited < timeoutMillis;
        waited += 200) {
      outcome = outcomes.poll(200, TimeUnit.MILLISECONDS);
    }
    assertThat(outcome).as(log()).isNotNull();
    return outcome;
  }

  Duration processorTime() {
    return process.info().totalCpuDuration().orElseThrow();
  }

  /** The most that has been resident, as Linux counts it. */
  long peakMegabytes() throws IOException {
    return Files.readAllLines(Path.of("/proc", String.valueOf(process.pid()), "status")).stream()
        .filter(line -> line.startsWith("VmHWM:"))
        .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")) / 1_024)
        .findFirst()
        .orElseThrow();
  }

  String log() throws IOException {
    return Files.readString(output);
  }

  private Reply answer(HttpExchange exchange, byte[] body) throws InterruptedException {
    String path = exchange.getRequestURI().getPath();
    if (!path.endsWith("/next")) {
      outcomes.add(new Outcome(path, new String(body, UTF_8)));
      return Reply.status(202, "{}");
    }
    String event = events.take();
    return new Reply(
        200,
        event,
        Map.of(
            "Lambda-Runtime-Aws-Request-Id",
            UUID.randomUUID().toString(),
            "Lambda-Runtime-Deadline-Ms",
            String.valueOf(System.currentTimeMillis() + timeoutMillis),
            "Lambda-Runtime-Invoked-Function-Arn",
            "arn:aws:lambda:" + StandIn.ARN_SCOPE + ":function:triage"));
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
    api.close();
  }
}
