package dev.gluetriage.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.api.io.TempDir;

/**
 * Each finding about a network and its near miss, from files as the AWS CLI saves them. The
 * assertions hold the verdicts and the commands, and {@code approved/network} holds the words.
 */
class NetworkFindingsTest {
  private static final String SECRETS =
      "ConnectTimeoutError: Connect timeout on endpoint URL: \"https://secretsmanager.us-east-1.amazonaws.com/\"";
  private static final String NO_S3 =
      "VPC S3 endpoint validation failed for SubnetId: subnet-0a1b2c3d. VPC: vpc-0c4f1a7e. Reason: Could not find S3 endpoint or NAT gateway";
  private static final String JDBC =
      "org.postgresql.util.PSQLException: The connection attempt failed.";
  private static final String GROUP = "At least one security group must open all ingress ports.";
  private static final String CONNECTION = "account/connections/orders-db.json";
  private static final String LOCAL = "{'DestinationCidrBlock':'10.20.0.0/16','GatewayId':'local'}";
  private static final String S3 =
      "{'DestinationPrefixListId':'pl-63a5400a','GatewayId':'vpce-05e8c1f2'}";
  private static final String SELF =
      "{'IpProtocol':'tcp','FromPort':0,'ToPort':65535,'UserIdGroupPairs':[{'GroupId':'sg-07d2e9b4'}]}";

  private enum Verdict {
    FAULT,
    CLEAR,
    UNDECIDED,
    NONE
  }

  private final List<String> said = new ArrayList<>();
  private Path folder;
  private JsonNode diagnosis;

  @BeforeEach
  void copy(@TempDir Path scratch) throws IOException {
    folder = Samples.copy("subnet-without-nat", scratch);
    try (Stream<Path> logs = Files.walk(folder.resolve("logs"))) {
      for (Path log : logs.filter(Files::isRegularFile).toList()) {
        Files.delete(log);
      }
    }
  }

  @AfterEach
  void approveWhatWasSaid(TestInfo test) {
    Approved.verify(
        "network/" + test.getTestMethod().orElseThrow().getName() + ".txt",
        String.join("\n", said));
  }

  private void set(String file, String pointer, JsonNode value) throws IOException {
    JsonNode json = Samples.json(folder.resolve(file));
    int last = pointer.lastIndexOf('/');
    ((ObjectNode) json.at(pointer.substring(0, last))).set(pointer.substring(last + 1), value);
    Files.writeString(folder.resolve(file), json.toString());
  }

  private void set(String file, String pointer, String json) throws IOException {
    set(file, pointer, Samples.json(json.replace('\'', '"')));
  }

  private void ec2(String command, String pointer, String json) throws IOException {
    set("account/ec2/describe-" + command + ".json", pointer, json);
  }

  /** Replaces the main table's routes. */
  private void routes(String... routes) throws IOException {
    ec2(
        "route-tables",
        "/RouteTables/0/Routes",
        "["
            + LOCAL
            + Stream.of(routes).map(route -> "," + route).collect(Collectors.joining())
            + "]");
  }

  private void behindNat() throws IOException {
    ec2("route-tables", "/RouteTables/1/Associations/0/SubnetId", "'subnet-0a1b2c3d'");
    ec2("nat-gateways", "/NatGateways/0/SubnetId", "'subnet-0f0f0f0f'");
  }

  private void egress(String rules) throws IOException {
    ec2("security-groups", "/SecurityGroups/0/IpPermissionsEgress", "[" + rules + "]");
  }

  private static String timedOut(String server) {
    return "java.net.ConnectException: Connect to " + server + " failed: connect timed out";
  }

  /** What the inspection says of a run that failed so. */
  private String seen(String message) throws IOException {
    set("event.json", "/detail/message", Samples.JSON.getNodeFactory().textNode(message));
    set("job-run.json", "/JobRun/ErrorMessage", Samples.JSON.getNodeFactory().textNode(message));
    diagnosis = Cli.run("replay", "--format", "json", folder).json();
    String text = String.join(" ", diagnosis.path("observations").findValuesAsText("text"));
    assertThat(text).hasSizeLessThanOrEqualTo(400);
    StringBuilder words = new StringBuilder("Error: " + message + "\n");
    for (JsonNode seen : diagnosis.path("observations")) {
      words.append(seen.get("verdict").asText() + ": " + seen.get("text").asText() + "\n");
    }
    words.append("Fix: " + fix("title") + "\n");
    Stream.of(fix("detail"), fix("command"))
        .flatMap(String::lines)
        .forEach(line -> words.append("  " + line + "\n"));
    diagnosis
        .get("fixes")
        .valueStream()
        .skip(1)
        .forEach(other -> words.append("Or: " + other.get("title").asText() + "\n"));
    said.add(words.toString());
    return text;
  }

  private Verdict verdictOn(String message) throws IOException {
    String text = seen(message);
    if (text.isEmpty()) {
      return Verdict.NONE;
    }
    if (diagnosis.at("/observations/0/verdict").asText().equals("fault")) {
      return Verdict.FAULT;
    }
    return text.contains("shows no fault") ? Verdict.CLEAR : Verdict.UNDECIDED;
  }

  private String fix(String field) {
    return diagnosis.at("/fixes/0/" + field).asText("");
  }

  @Test
  void anInternetGatewayIsNoUseButANatIs() throws IOException {
    assertThat(verdictOn(SECRETS)).isEqualTo(Verdict.FAULT);

    behindNat();
    assertThat(verdictOn(SECRETS)).isEqualTo(Verdict.CLEAR);
  }

  @Test
  void aNatNeedsAWayOutOfItsOwnSubnet() throws IOException {
    behindNat();
    routes();
    assertThat(verdictOn(SECRETS)).isEqualTo(Verdict.FAULT);

    routes("{'DestinationCidrBlock':'0.0.0.0/0','GatewayId':'vpce-0f1e2d3c'}");
    assertThat(verdictOn(SECRETS)).isEqualTo(Verdict.UNDECIDED);
  }

  @Test
  void aTransitGatewayOrANarrowerRouteProvesNothing() throws IOException {
    routes("{'DestinationCidrBlock':'0.0.0.0/0','TransitGatewayId':'tgw-01'}");
    assertThat(verdictOn(SECRETS)).isEqualTo(Verdict.UNDECIDED);

    routes("{'DestinationCidrBlock':'0.0.0.0/1','TransitGatewayId':'tgw-01'}");
    assertThat(verdictOn(SECRETS)).isEqualTo(Verdict.UNDECIDED);

    routes("{'DestinationCidrBlock':'10.0.0.0/8','TransitGatewayId':'tgw-01'}");
    assertThat(verdictOn(SECRETS)).isEqualTo(Verdict.FAULT);
  }

  @Test
  void aBlackholeCountsOnlyOnTheServersRoute() throws IOException {
    routes(
        "{'DestinationCidrBlock':'10.9.0.0/16','VpcPeeringConnectionId':'pcx-01','State':'blackhole'}");
    assertThat(verdictOn(timedOut("10.9.0.5:5432"))).isEqualTo(Verdict.FAULT);
    assertThat(verdictOn(timedOut("10.20.3.4:5432"))).isEqualTo(Verdict.CLEAR);
    assertThat(verdictOn(JDBC)).isEqualTo(Verdict.UNDECIDED);
  }

  @Test
  void aGatewayEndpointCountsOnlyInThisTableAndRegion() throws IOException {
    assertThat(verdictOn(NO_S3)).isEqualTo(Verdict.CLEAR);
    assertThat(verdictOn(timedOut("lake.s3.amazonaws.com:443"))).isEqualTo(Verdict.UNDECIDED);
    assertThat(verdictOn(timedOut("lake.s3.eu-west-1.amazonaws.com:443"))).isEqualTo(Verdict.FAULT);

    routes();
    assertThat(verdictOn(NO_S3)).isEqualTo(Verdict.FAULT);
    assertThat(fix("command"))
        .contains(
            "= 111122223333 ]",
            "modify-vpc-endpoint --vpc-endpoint-id vpce-05e8c1f2 --add-route-table-ids rtb-0b6d3f58 --region us-east-1");

    ec2("vpc-endpoints", "/VpcEndpoints", "[]");
    assertThat(verdictOn(NO_S3)).isEqualTo(Verdict.FAULT);
    assertThat(fix("command")).contains("create-vpc-endpoint --vpc-id vpc-0c4f1a7e");
  }

  @Test
  void noCommandReroutesOthersOrRunsBesideARetry() throws IOException {
    routes("{'DestinationCidrBlock':'0.0.0.0/0','GatewayId':'igw-01'}");
    assertThat(verdictOn(NO_S3)).isEqualTo(Verdict.FAULT);
    assertThat(fix("command")).isEmpty();

    routes();
    set("job.json", "/Job/MaxRetries", "1");
    assertThat(verdictOn(NO_S3)).isEqualTo(Verdict.FAULT);
    assertThat(fix("command")).isEmpty();
  }

  @Test
  void anInterfaceEndpointServesOnlyItsOwnName() throws IOException {
    ec2(
        "vpc-endpoints",
        "/VpcEndpoints",
        "[{'VpcEndpointId':'vpce-01','VpcEndpointType':'Interface','VpcId':'vpc-0c4f1a7e','State':'available','ServiceName':'com.amazonaws.us-east-1.sts','PrivateDnsEnabled':true}]");
    assertThat(verdictOn(timedOut("sts.us-east-1.amazonaws.com:443"))).isEqualTo(Verdict.UNDECIDED);
    assertThat(verdictOn(timedOut("sts.amazonaws.com:443"))).isEqualTo(Verdict.FAULT);

    ec2("vpc-endpoints", "/VpcEndpoints/0/PrivateDnsEnabled", "false");
    assertThat(verdictOn(timedOut("sts.us-east-1.amazonaws.com:443"))).isEqualTo(Verdict.FAULT);
  }

  @Test
  void onlyAPublicServerNeedsANat() throws IOException {
    assertThat(verdictOn(timedOut("203.0.113.9:5432"))).isEqualTo(Verdict.FAULT);
    assertThat(verdictOn(timedOut("api.example.com:443"))).isEqualTo(Verdict.FAULT);
    assertThat(verdictOn(timedOut("api.example.com:443 [api.example.com/10.20.3.4]")))
        .isEqualTo(Verdict.CLEAR);
    assertThat(verdictOn(timedOut("10.9.0.5:5432"))).isEqualTo(Verdict.FAULT);
    assertThat(verdictOn(timedOut("db.c1.us-east-1.rds.amazonaws.com:5432")))
        .isEqualTo(Verdict.CLEAR);
    assertThat(verdictOn(JDBC)).isEqualTo(Verdict.CLEAR);
  }

  @Test
  void anUnnamedOrLocalServerGetsNoVerdict() throws IOException {
    assertThat(verdictOn("java.net.ConnectException: Connection timed out"))
        .isEqualTo(Verdict.NONE);
    assertThat(verdictOn(timedOut("127.0.0.1:8080"))).isEqualTo(Verdict.NONE);
  }

  @Test
  void narrowEgress() throws IOException {
    String s3 = timedOut("lake.s3.us-east-1.amazonaws.com:443");
    egress(SELF);
    assertThat(verdictOn(s3)).isEqualTo(Verdict.FAULT);
    assertThat(fix("command"))
        .contains(
            "-egress",
            "'IpProtocol=tcp,FromPort=443,ToPort=443,PrefixListIds=[{PrefixListId=pl-63a5400a}]'");
    assertThat(verdictOn(JDBC)).isEqualTo(Verdict.UNDECIDED);

    egress(
        SELF
            + ",{'IpProtocol':'tcp','FromPort':443,'ToPort':443,'PrefixListIds':[{'PrefixListId':'pl-63a5400a'}]}");
    assertThat(verdictOn(s3)).isEqualTo(Verdict.CLEAR);

    egress("{'IpProtocol':'-1','IpRanges':[{'CidrIp':'10.20.0.0/24'}]}");
    assertThat(verdictOn(timedOut("10.20.3.4:5432"))).isEqualTo(Verdict.FAULT);
    assertThat(fix("command")).contains("CidrIp=10.20.3.4/32");
    assertThat(verdictOn(timedOut("10.20.0.4:5432"))).isEqualTo(Verdict.CLEAR);
  }

  @Test
  void theGroupMustReachItself() throws IOException {
    assertThat(verdictOn(GROUP)).isEqualTo(Verdict.CLEAR);

    ec2("security-groups", "/SecurityGroups/0/IpPermissions/0/ToPort", "5432");
    assertThat(verdictOn(GROUP)).isEqualTo(Verdict.FAULT);
    assertThat(fix("command"))
        .contains("-ingress --group-id sg-07d2e9b4", "[{GroupId=sg-07d2e9b4}]");
    assertThat(verdictOn(JDBC)).isEqualTo(Verdict.CLEAR);

    set(
        CONNECTION,
        "/Connection/PhysicalConnectionRequirements/SecurityGroupIdList",
        "['sg-07d2e9b4','sg-unread']");
    assertThat(verdictOn(GROUP)).isEqualTo(Verdict.NONE);
  }

  @Test
  void anAclIsReadInOrderAndBothWays() throws IOException {
    String all = "'Protocol':'-1','CidrBlock':'0.0.0.0/0','RuleAction':'allow'";
    String deny =
        "'Egress':true,'Protocol':'6','PortRange':{'From':5432,'To':5432},'CidrBlock':'10.20.0.0/16','RuleAction':'deny'";
    String both = "{'RuleNumber':100,'Egress':true," + all + "},{'RuleNumber':100," + all + "}";
    ec2("network-acls", "/NetworkAcls/0/Entries", "[" + both + ",{'RuleNumber':90," + deny + "}]");
    assertThat(verdictOn(timedOut("10.20.3.4:5432"))).isEqualTo(Verdict.FAULT);
    assertThat(verdictOn(timedOut("10.20.3.4:3306"))).isEqualTo(Verdict.CLEAR);
    assertThat(verdictOn(timedOut("10.20.0.4:5432"))).isEqualTo(Verdict.CLEAR);
    assertThat(verdictOn(JDBC)).isEqualTo(Verdict.UNDECIDED);

    ec2("network-acls", "/NetworkAcls/0/Entries", "[" + both + ",{'RuleNumber':110," + deny + "}]");
    assertThat(verdictOn(timedOut("10.20.3.4:5432"))).isEqualTo(Verdict.CLEAR);

    ec2("network-acls", "/NetworkAcls/0/Entries", "[{'RuleNumber':100,'Egress':true," + all + "}]");
    assertThat(verdictOn(timedOut("10.20.3.4:5432"))).isEqualTo(Verdict.FAULT);
  }

  @Test
  void freeAddresses() throws IOException {
    String full =
        "The specified subnet does not have enough free addresses to satisfy the request.";
    assertThat(verdictOn(full)).isEqualTo(Verdict.CLEAR);

    ec2("subnets", "/Subnets/0/AvailableIpAddressCount", "3");
    assertThat(verdictOn(full)).isEqualTo(Verdict.FAULT);
    assertThat(diagnosis.get("rerun").asText()).isEqualTo("maybe");

    ec2("subnets", "/Subnets/0/CidrBlock", "'10.20.0.0/28'");
    set("job-run.json", "/JobRun/NumberOfWorkers", "12");
    assertThat(verdictOn(full)).isEqualTo(Verdict.FAULT);
  }

  @Test
  void aConnectionThatNamesTheWrongThings() throws IOException {
    String invalid = "Unable to resolve any valid connection";
    assertThat(verdictOn(invalid)).isEqualTo(Verdict.CLEAR);

    set(CONNECTION, "/Connection/Status", "'FAILED'");
    assertThat(verdictOn(invalid)).isEqualTo(Verdict.FAULT);

    set(CONNECTION, "/Connection/PhysicalConnectionRequirements/AvailabilityZone", "'us-east-1b'");
    assertThat(verdictOn(invalid)).isEqualTo(Verdict.FAULT);

    ec2("subnets", "/Subnets", "[]");
    assertThat(verdictOn(invalid)).isEqualTo(Verdict.FAULT);
  }

  @Test
  void aCaptureProvesThatThereIsNoConnectionOnlyByListingNone() throws IOException {
    set("job.json", "/Job/Connections/Connections", "[]");
    Files.delete(folder.resolve(CONNECTION));
    String failure = timedOut("10.20.3.4:5432");
    assertThat(seen(failure)).contains("no connection");

    Files.writeString(folder.resolve("capture.json"), "{\"format\":1}");
    assertThat(seen(failure)).isEmpty();

    Files.writeString(folder.resolve("account/job-connections.json"), "{\"Connections\":[]}");
    assertThat(seen(failure)).contains("no connection");
  }

  @Test
  void ofSeveralConnectionsNoneIsBlamedForCertain() throws IOException {
    String other = "account/connections/other.json";
    set("job.json", "/Job/Connections/Connections", "['orders-db','other']");
    routes();
    assertThat(seen(SECRETS)).contains("If Glue used orders-db");

    Files.copy(folder.resolve(CONNECTION), folder.resolve(other));
    set(other, "/Connection/Name", "'other'");
    assertThat(seen(SECRETS)).startsWith("Connection orders-db: ");
    assertThat(seen(NO_S3)).startsWith("Connection orders-db: ");
    assertThat(fix("command")).contains("modify-vpc-endpoint");

    set(other, "/Connection/PhysicalConnectionRequirements/SubnetId", "'subnet-0e5f6a7b'");
    assertThat(seen(SECRETS)).contains("If Glue used orders-db");
    assertThat(seen(NO_S3)).startsWith("Connection orders-db: ");
  }

  @Test
  void aMaskedAddressIsNotAMissingRoute() throws IOException {
    seen(timedOut("10.20.3.4:5432"));
    Path settings =
        Files.writeString(
            folder.resolveSibling("glue-triage.yaml"), "redact: ['10\\.20\\.0\\.0']\n");

    assertThat(
            Cli.run("replay", "--format", "json", "--config", settings, folder)
                .json()
                .at("/observations/0/text")
                .asText())
        .contains("the routes were not read");
  }

  @Test
  void aMissingFileIsNotAnEmptyListAndAWrongOneIsNamed() throws IOException {
    routes(S3);
    Files.delete(folder.resolve("account/ec2/describe-vpc-endpoints.json"));
    assertThat(verdictOn(NO_S3)).isEqualTo(Verdict.UNDECIDED);
    assertThat(seen(SECRETS)).contains("unless a VPC endpoint serves that address");

    ec2("route-tables", "/RouteTables/0/Routes", "7");
    assertThat(verdictOn(NO_S3)).isEqualTo(Verdict.NONE);
    assertThat(diagnosis.get("gaps").toString())
        .contains("describe-route-tables.json", "not in the form");
  }

  @Test
  void aSharedVpcHidesItsEndpointsAndOnlyItsOwnerCanChangeIt() throws IOException {
    ec2("vpc-endpoints", "/VpcEndpoints", "[]");
    ec2("subnets", "/Subnets/0/OwnerId", "'999999999999'");
    routes(S3);
    assertThat(verdictOn(timedOut("s3.us-east-1.amazonaws.com:443"))).isEqualTo(Verdict.UNDECIDED);

    routes();
    for (String error : List.of(NO_S3, SECRETS)) {
      assertThat(seen(error)).contains("only its owner can see");
      assertThat(fix("title")).startsWith("Ask account 999999999999");
      assertThat(diagnosis.get("fixes").toString()).doesNotContain("aws ec2");
    }

    ec2("security-groups", "/SecurityGroups/0/IpPermissions", "[]");
    ec2("security-groups", "/SecurityGroups/0/OwnerId", "'999999999999'");
    assertThat(verdictOn(GROUP)).isEqualTo(Verdict.FAULT);
    assertThat(fix("command")).isEmpty();

    ec2("subnets", "/Subnets/0/OwnerId", "'111122223333'");
    assertThat(seen(NO_S3)).contains("has no S3 gateway endpoint");
    assertThat(fix("command")).contains("create-vpc-endpoint");
  }
}
