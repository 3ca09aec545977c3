package dev.gluetriage.evidence;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The job's connections, and EC2's view of their network, under the names of AWS's own fields. A
 * list that is null was not read, and a text that is empty was not given. An {@code ownerId} is
 * another account, which shares the thing with the job's.
 *
 * @param named the connections that the job names, whether or not each could be read
 */
public record Network(
    List<String> named,
    List<Connection> connections,
    @JsonSetter(nulls = Nulls.SET) @Nullable List<Subnet> subnets,
    @JsonSetter(nulls = Nulls.SET) @Nullable List<RouteTable> routeTables,
    @JsonSetter(nulls = Nulls.SET) @Nullable List<SecurityGroup> securityGroups,
    @JsonSetter(nulls = Nulls.SET) @Nullable List<VpcEndpoint> vpcEndpoints,
    @JsonSetter(nulls = Nulls.SET) @Nullable List<NatGateway> natGateways,
    @JsonSetter(nulls = Nulls.SET) @Nullable List<NetworkAcl> networkAcls) {

  /**
   * Of a connection's properties, only the server's host and port are kept.
   *
   * @param port 0 if it is not known
   */
  public record Connection(
      String name,
      String status,
      String host,
      int port,
      String subnetId,
      List<String> securityGroupIds,
      String availabilityZone) {}

  public record Subnet(
      String subnetId,
      String ownerId,
      String vpcId,
      String availabilityZone,
      String cidrBlock,
      @JsonSetter(nulls = Nulls.SET) @Nullable Integer availableIpAddressCount) {}

  /** Ties a route table or a network ACL to a subnet, or makes a table its VPC's main one. */
  public record Association(String subnetId, boolean main) {}

  public record RouteTable(
      String routeTableId, String vpcId, List<Association> associations, List<Route> routes) {}

  public record Route(
      String destinationCidrBlock,
      String destinationPrefixListId,
      String state,
      String gatewayId,
      String natGatewayId,
      String transitGatewayId,
      String vpcPeeringConnectionId,
      String networkInterfaceId) {}

  public record SecurityGroup(
      String groupId,
      String ownerId,
      String vpcId,
      List<Permission> ipPermissions,
      List<Permission> ipPermissionsEgress) {}

  public record Permission(
      String ipProtocol,
      int fromPort,
      int toPort,
      List<IpRange> ipRanges,
      List<GroupPair> userIdGroupPairs,
      List<PrefixList> prefixListIds) {}

  public record IpRange(String cidrIp) {}

  public record GroupPair(String groupId) {}

  public record PrefixList(String prefixListId) {}

  public record VpcEndpoint(
      String vpcEndpointId,
      String vpcEndpointType,
      String vpcId,
      String serviceName,
      String state,
      boolean privateDnsEnabled) {}

  public record NatGateway(
      String natGatewayId, String subnetId, String state, String connectivityType) {}

  public record NetworkAcl(
      String networkAclId, List<Association> associations, List<AclEntry> entries) {}

  public record AclEntry(
      int ruleNumber,
      boolean egress,
      String protocol,
      String ruleAction,
      String cidrBlock,
      @JsonSetter(nulls = Nulls.SET) @Nullable PortRange portRange) {}

  public record PortRange(int from, int to) {}
}
