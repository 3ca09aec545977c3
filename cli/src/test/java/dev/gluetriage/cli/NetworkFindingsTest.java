package dev.gluetriage.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each finding about a network and its near miss, from files as the AWS CLI saves them. */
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
    return text;
  }

  private String fix(String field) {
    return diagnosis.at("/fixes/0/" + field).asText("");
  }

  @Test
  void anInternetGatewayIsNoUseButANatIs() throws IOException {
    assertThat(seen(SECRETS)).contains("(main table rtb-0b6d3f58) routes to an internet gateway");
    assertThat(diagnosis.get("fixes").findValuesAsText("title"))
        .containsExactly(
            "Add an interface endpoint for secretsmanager to vpc-0c4f1a7e",
            "Move the connection to subnet-0e5f6a7b, which has a NAT gateway");

    behindNat();
    assertThat(seen(SECRETS)).contains("shows no fault", "by nat-04a8d2e6");
  }

  @Test
  void aNatNeedsAWayOutOfItsOwnSubnet() throws IOException {
    behindNat();
    routes();
    assertThat(seen(SECRETS)).contains("nat-04a8d2e6, whose own subnet has no route");

    routes("{'DestinationCidrBlock':'0.0.0.0/0','GatewayId':'vpce-0f1e2d3c'}");
    assertThat(seen(SECRETS)).contains("what lies beyond was not read");
  }

  @Test
  void aTransitGatewayOrANarrowerRouteProvesNothing() throws IOException {
    routes("{'DestinationCidrBlock':'0.0.0.0/0','TransitGatewayId':'tgw-01'}");
    assertThat(seen(SECRETS))
        .contains("tgw-01, and what lies beyond was not read")
        .doesNotContain("no fault");
    assertThat(fix("title")).startsWith("Open the path");

    routes("{'DestinationCidrBlock':'0.0.0.0/1','TransitGatewayId':'tgw-01'}");
    assertThat(seen(SECRETS)).contains("was not read");

    routes("{'DestinationCidrBlock':'10.0.0.0/8','TransitGatewayId':'tgw-01'}");
    assertThat(seen(SECRETS)).contains("unless another VPC's endpoint serves it");
  }

  @Test
  void aBlackholeCountsOnlyOnTheServersRoute() throws IOException {
    routes(
        "{'DestinationCidrBlock':'10.9.0.0/16','VpcPeeringConnectionId':'pcx-01','State':'blackhole'}");
    assertThat(seen(timedOut("10.9.0.5:5432"))).contains("blackhole", "pcx-01");
    assertThat(seen(timedOut("10.20.3.4:5432"))).contains("shows no fault");
    assertThat(seen(JDBC)).contains("if orders.example.internal lies that way");
  }

  @Test
  void aGatewayEndpointCountsOnlyInThisTableAndRegion() throws IOException {
    assertThat(seen(NO_S3)).contains("shows no fault", "by vpce-05e8c1f2");
    assertThat(fix("title")).startsWith("See whether the network changed");
    assertThat(seen(timedOut("lake.s3.amazonaws.com:443"))).contains("only buckets in us-east-1");
    assertThat(seen(timedOut("lake.s3.eu-west-1.amazonaws.com:443")))
        .contains("an endpoint here does not serve it");

    routes();
    assertThat(seen(NO_S3)).contains("vpce-05e8c1f2 is not in that table");
    assertThat(fix("command"))
        .contains(
            "= 111122223333 ]",
            "modify-vpc-endpoint --vpc-endpoint-id vpce-05e8c1f2 --add-route-table-ids rtb-0b6d3f58 --region us-east-1");

    ec2("vpc-endpoints", "/VpcEndpoints", "[]");
    seen(NO_S3);
    assertThat(fix("command")).contains("create-vpc-endpoint --vpc-id vpc-0c4f1a7e");
  }

  @Test
  void noCommandReroutesOthersOrRunsBesideARetry() throws IOException {
    routes("{'DestinationCidrBlock':'0.0.0.0/0','GatewayId':'igw-01'}");
    assertThat(seen(NO_S3)).contains("is not in that table");
    assertThat(fix("command")).isEmpty();

    routes();
    set("job.json", "/Job/MaxRetries", "1");
    assertThat(seen(NO_S3)).contains("is not in that table");
    assertThat(fix("command")).isEmpty();
  }

  @Test
  void anInterfaceEndpointServesOnlyItsOwnName() throws IOException {
    ec2(
        "vpc-endpoints",
        "/VpcEndpoints",
        "[{'VpcEndpointId':'vpce-01','VpcEndpointType':'Interface','VpcId':'vpc-0c4f1a7e','State':'available','ServiceName':'com.amazonaws.us-east-1.sts','PrivateDnsEnabled':true}]");
    assertThat(seen(timedOut("sts.us-east-1.amazonaws.com:443"))).contains("vpce-01 serves it");
    assertThat(seen(timedOut("sts.amazonaws.com:443")))
        .contains("an endpoint here does not serve it");

    ec2("vpc-endpoints", "/VpcEndpoints/0/PrivateDnsEnabled", "false");
    assertThat(seen(timedOut("sts.us-east-1.amazonaws.com:443")))
        .contains("does not seem to resolve");
  }

  @Test
  void onlyAPublicServerNeedsANat() throws IOException {
    assertThat(seen(timedOut("203.0.113.9:5432"))).contains("needs a NAT").doesNotContain("unless");
    assertThat(seen(timedOut("api.example.com:443")))
        .contains("needs a NAT", "unless api.example.com has a private address");
    assertThat(seen(timedOut("api.example.com:443 [api.example.com/10.20.3.4]")))
        .contains("shows no fault");
    assertThat(seen(timedOut("10.9.0.5:5432"))).contains("private address outside vpc-0c4f1a7e");
    assertThat(seen(timedOut("db.c1.us-east-1.rds.amazonaws.com:5432")))
        .contains("only if it has a private address");
    assertThat(seen(JDBC)).contains("port 5432 out", "The server's side was not read");
    assertThat(fix("title"))
        .isEqualTo("Check that orders.example.internal:5432 is up, and admits the job");
  }

  @Test
  void anUnnamedOrLocalServerGetsNoVerdict() throws IOException {
    assertThat(seen("java.net.ConnectException: Connection timed out")).isEmpty();
    assertThat(seen(timedOut("127.0.0.1:8080"))).isEmpty();
  }

  @Test
  void narrowEgress() throws IOException {
    String s3 = timedOut("lake.s3.us-east-1.amazonaws.com:443");
    egress(SELF);
    assertThat(seen(s3)).contains("no outbound rule of sg-07d2e9b4 allows port 443");
    assertThat(fix("command"))
        .contains(
            "-egress",
            "'IpProtocol=tcp,FromPort=443,ToPort=443,PrefixListIds=[{PrefixListId=pl-63a5400a}]'");
    assertThat(seen(JDBC)).contains("only to sg-07d2e9b4, which may not hold the server");

    egress(
        SELF
            + ",{'IpProtocol':'tcp','FromPort':443,'ToPort':443,'PrefixListIds':[{'PrefixListId':'pl-63a5400a'}]}");
    assertThat(seen(s3)).contains("shows no fault");

    egress("{'IpProtocol':'-1','IpRanges':[{'CidrIp':'10.20.0.0/24'}]}");
    assertThat(seen(timedOut("10.20.3.4:5432"))).contains("no outbound rule");
    assertThat(fix("command")).contains("CidrIp=10.20.3.4/32");
    assertThat(seen(timedOut("10.20.0.4:5432"))).contains("shows no fault");
  }

  @Test
  void theGroupMustReachItself() throws IOException {
    assertThat(seen(GROUP)).contains("shows no fault");

    ec2("security-groups", "/SecurityGroups/0/IpPermissions/0/ToPort", "5432");
    assertThat(seen(GROUP)).contains("no inbound rule of sg-07d2e9b4");
    assertThat(fix("command"))
        .contains("-ingress --group-id sg-07d2e9b4", "[{GroupId=sg-07d2e9b4}]");
    assertThat(seen(JDBC)).contains("shows no fault");

    set(
        CONNECTION,
        "/Connection/PhysicalConnectionRequirements/SecurityGroupIdList",
        "['sg-07d2e9b4','sg-unread']");
    assertThat(seen(GROUP)).isEmpty();
  }

  @Test
  void anAclIsReadInOrderAndBothWays() throws IOException {
    String all = "'Protocol':'-1','CidrBlock':'0.0.0.0/0','RuleAction':'allow'";
    String deny =
        "'Egress':true,'Protocol':'6','PortRange':{'From':5432,'To':5432},'CidrBlock':'10.20.0.0/16','RuleAction':'deny'";
    String both = "{'RuleNumber':100,'Egress':true," + all + "},{'RuleNumber':100," + all + "}";
    ec2("network-acls", "/NetworkAcls/0/Entries", "[" + both + ",{'RuleNumber':90," + deny + "}]");
    assertThat(seen(timedOut("10.20.3.4:5432"))).contains("acl-03b7f9d5", "denies port 5432 out");
    assertThat(fix("detail")).startsWith("Rule 90 ");
    assertThat(seen(timedOut("10.20.3.4:3306"))).contains("shows no fault");
    assertThat(seen(timedOut("10.20.0.4:5432"))).contains("shows no fault");
    assertThat(seen(JDBC)).contains("passes only some");

    ec2("network-acls", "/NetworkAcls/0/Entries", "[" + both + ",{'RuleNumber':110," + deny + "}]");
    assertThat(seen(timedOut("10.20.3.4:5432"))).contains("shows no fault");

    ec2("network-acls", "/NetworkAcls/0/Entries", "[{'RuleNumber':100,'Egress':true," + all + "}]");
    assertThat(seen(timedOut("10.20.3.4:5432"))).contains("denies the replies");
  }

  @Test
  void freeAddresses() throws IOException {
    String full =
        "The specified subnet does not have enough free addresses to satisfy the request.";
    assertThat(seen(full)).contains("238 addresses free now", "other runs may have held them");

    ec2("subnets", "/Subnets/0/AvailableIpAddressCount", "3");
    assertThat(seen(full))
        .contains("3 addresses free now, for 10 workers")
        .doesNotContain("even if empty");
    assertThat(diagnosis.get("rerun").asText()).isEqualTo("maybe");

    ec2("subnets", "/Subnets/0/CidrBlock", "'10.20.0.0/28'");
    set("job-run.json", "/JobRun/NumberOfWorkers", "12");
    assertThat(seen(full)).contains("even if empty");
  }

  @Test
  void aConnectionThatNamesTheWrongThings() throws IOException {
    String invalid = "Unable to resolve any valid connection";
    assertThat(seen(invalid)).contains("shows no fault");

    set(CONNECTION, "/Connection/Status", "'FAILED'");
    assertThat(seen(invalid)).contains("status in Glue is FAILED");

    set(CONNECTION, "/Connection/PhysicalConnectionRequirements/AvailabilityZone", "'us-east-1b'");
    assertThat(seen(invalid)).contains("is in us-east-1a, but the connection names us-east-1b");

    ec2("subnets", "/Subnets", "[]");
    assertThat(seen(invalid)).contains("subnet-0a1b2c3d does not exist");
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
    assertThat(seen(SECRETS)).contains("If it took orders-db");

    Files.copy(folder.resolve(CONNECTION), folder.resolve(other));
    set(other, "/Connection/Name", "'other'");
    assertThat(seen(SECRETS)).startsWith("Connection orders-db: ");
    assertThat(seen(NO_S3)).startsWith("Connection orders-db: ");
    assertThat(fix("command")).contains("modify-vpc-endpoint");

    set(other, "/Connection/PhysicalConnectionRequirements/SubnetId", "'subnet-0e5f6a7b'");
    assertThat(seen(SECRETS)).contains("If it took orders-db");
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
    assertThat(seen(NO_S3)).contains("unless a VPC endpoint serves it");

    ec2("route-tables", "/RouteTables/0/Routes", "7");
    Cli.assertRefused(Cli.run("replay", folder), "describe-route-tables.json", "not in the form");
  }
}
