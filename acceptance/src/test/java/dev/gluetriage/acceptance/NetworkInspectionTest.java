package dev.gluetriage.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.cli.Cli;
import dev.gluetriage.cli.Samples;
import dev.gluetriage.parts.EvidencePart;
import dev.gluetriage.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The inspection of a job's connections, over HTTP. */
class NetworkInspectionTest extends FunctionTest {
  private static final String SAMPLE = "subnet-without-nat";
  private static final String FINDING =
      "routes to an internet gateway, and Glue has no public address";

  @TempDir Path scratch;
  private Path allowing;

  @BeforeEach
  void allow() throws IOException {
    allowing = Files.writeString(scratch.resolve("glue-triage.yaml"), "readConnections: true\n");
    Settings own = Settings.read(allowing);
    settings = () -> own;
    aws.serve(Samples.path(SAMPLE));
  }

  private List<StandIn.Call> inspectionCalls() {
    return List.copyOf(aws.calls).stream()
        .filter(call -> FakeNetwork.serves(call.action()))
        .toList();
  }

  @Test
  void thePackagedFunctionInspectsWithinItsPolicy() throws Exception {
    Deployment deployment = new Deployment(Settings.read(allowing), scratch.resolve("cdk.out"));
    try (LambdaRuntime lambda =
        new LambdaRuntime(deployment, aws.address(), scratch.resolve("lambda.log"))) {
      assertThat(lambda.invoke(aws.event).path()).endsWith("/response");
    }

    assertThat(aws.sns.get(0).get("Message").asText()).contains(FINDING).doesNotContain("Not read");
    assertThat(inspectionCalls().stream().map(StandIn.Call::action).distinct())
        .containsExactlyInAnyOrderElementsOf(EvidencePart.NETWORK.iamActions);
    assertThat(aws.calls).allMatch(call -> deployment.allows(call.action(), call.resource()));
    assertThat(
            deployment.allows(
                "glue:GetConnection", "arn:aws:glue:" + StandIn.ARN_SCOPE + ":catalog"))
        .isTrue();
  }

  @Test
  void aCaptureReplaysAlikeAndHoldsOnlyTheHostAndPort() throws IOException {
    ObjectNode connection = aws.network.connections.remove("orders-db").put("Name", "../orders db");
    aws.network.connections.put("../orders db", connection);
    aws.job.withObject("/Connections").putArray("Connections").add("../orders db");
    connection
        .put("StatusReason", "bad login Zq7xKw")
        .withObjectProperty("ConnectionProperties")
        .put(
            "JDBC_CONNECTION_URL",
            "jdbc:mysql://reader:Zq7xKw@orders.example.internal/shop?k=Zq7xKw");
    Path out = scratch.resolve("out");

    Cli capture =
        Cli.run(
            Map.of("AWS_ENDPOINT_URL", aws.address().toString(), "AWS_REGION", "us-east-1"),
            "capture",
            "--job",
            aws.job.get("Name").asText(),
            "--run",
            aws.runId(),
            out);

    assertThat(capture.out()).contains("It replays to the same diagnosis");
    assertThat(Cli.run("replay", "--format", "json", out).out()).contains(FINDING);
    assertThat(
            Samples.json(out.resolve("account/connections/_._orders db.json"))
                .at("/Connection/ConnectionProperties"))
        .hasToString("{\"HOST\":\"orders.example.internal\",\"PORT\":\"3306\"}");
    try (Stream<Path> files = Files.walk(out.resolve("account"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        assertThat(Files.readString(file)).doesNotContain("Zq7xKw", "glue_reader", "public-a");
      }
    }
    assertThat(inspectionCalls())
        .filteredOn(call -> call.action().equals("glue:GetConnection"))
        .isNotEmpty()
        .allMatch(call -> call.body().get("HidePassword").asBoolean());
  }

  @Test
  void byDefaultItNamesTheSettingAndCallsNothing() {
    settings = () -> Settings.DEFAULTS;

    assertThat(alert()).contains("readConnections: true", "a route to that service");
    assertThat(inspectionCalls()).isEmpty();
  }

  @Test
  void aRefusalCallsForNoInspection() {
    aws.logs.clear();
    aws.serveMessage("PSQLException: Connection to orders.example.internal:5432 refused.");

    assertThat(alert()).contains("refused the connection").doesNotContain("readConnections");
    assertThat(inspectionCalls()).isEmpty();
  }

  @Test
  void aDenialNamesTheSetting() {
    aws.faults.put("glue:GetConnection", call -> Reply.awsError("AccessDeniedException"));

    assertThat(alert())
        .contains("connection orders-db: access was denied. Deploy with readConnections: true")
        .doesNotContain("no connection");
  }

  @Test
  void aDeniedListIsNotTakenForAnEmptyOne() {
    aws.faults.put(
        "ec2:DescribeVpcEndpoints", call -> FakeNetwork.error(403, "UnauthorizedOperation"));

    assertThat(alert())
        .contains(
            FINDING,
            "unless a VPC endpoint serves that address",
            "VPC endpoints: access was denied");
    assertThat(aws.count("ec2:DescribeVpcEndpoints")).isOne();
  }

  @Test
  void norIsAPageThatEc2DidNotWrite() {
    aws.faults.put("ec2:DescribeVpcEndpoints", call -> Reply.ok("<html><p>Sign in</p></html>"));

    assertThat(alert())
        .contains("unless a VPC endpoint serves that address", "VPC endpoints: AWS answered");
  }

  @Test
  void norIsAReplyThatLacksItsList() {
    aws.faults.put("ec2:DescribeVpcEndpoints", call -> Reply.ok("<r><requestId>1</requestId></r>"));

    assertThat(alert())
        .contains("unless a VPC endpoint serves that address", "the reply could not be read");
  }

  @Test
  void throttlingAndADroppedCallAreRetried() {
    aws.failFirst(2, "ec2:DescribeSubnets", FakeNetwork.error(503, "RequestLimitExceeded"));
    aws.failFirst(2, "ec2:DescribeRouteTables", Reply.DROPPED);

    assertThat(alert()).contains(FINDING).doesNotContain("Not read");
  }

  @Test
  void aHangingCallCostsOnlyItself() {
    aws.faults.put("ec2:DescribeNetworkAcls", call -> Reply.hang());

    untilTheTimeLimit(
        () -> assertThat(alert()).contains(FINDING, "network ACLs: there was no answer in time"));
  }

  @Test
  void theCallsAreBoundedAndHalfAListIsNotUsed() {
    ArrayNode tables = aws.network.lists.get("RouteTables");
    for (int i = 0; i < 20; i++) {
      aws.network.connections.put(
          "c" + i, aws.network.connections.get("orders-db").deepCopy().put("Name", "c" + i));
      aws.job.withArray("/Connections/Connections").add("c" + i);
      tables.add(tables.get(1));
    }

    assertThat(alert()).contains("after the first 5", "more than 3 pages").doesNotContain(FINDING);
    assertThat(aws.count("glue:GetConnection")).isEqualTo(5);
    assertThat(aws.count("ec2:DescribeRouteTables")).isEqualTo(3);
  }

  @Test
  void aJobWithNoConnectionIsToldSoWithNoSetting() {
    settings = () -> Settings.DEFAULTS;
    aws.job.remove("Connections");
    aws.logs.clear();
    aws.serveMessage(
        "java.net.ConnectException: Connect to 10.20.3.4:5432 failed: connect timed out");

    assertThat(alert())
        .contains("runs outside your VPCs and cannot reach the private address 10.20.3.4")
        .doesNotContain("readConnections");
    assertThat(inspectionCalls()).isEmpty();
  }
}
