package dev.gluetriage.parts;

/** The lists that are read from EC2. */
public enum Ec2Listing {
  SUBNETS("Subnets", "subnets", "subnets", "SubnetId VpcId"),
  SECURITY_GROUPS(
      "SecurityGroups",
      "security-groups",
      "security groups",
      "GroupId VpcId IpPermissions IpPermissionsEgress"),
  ROUTE_TABLES("RouteTables", "route-tables", "route tables", "RouteTableId VpcId Routes"),
  VPC_ENDPOINTS("VpcEndpoints", "vpc-endpoints", "VPC endpoints", "VpcId State"),
  NAT_GATEWAYS("NatGateways", "nat-gateways", "NAT gateways", "NatGatewayId"),
  NETWORK_ACLS("NetworkAcls", "network-acls", "network ACLs", "NetworkAclId Entries");

  /** In the AWS CLI's output, and in {@code Network}. */
  public final String field;

  public final String action;
  final String file;
  public final String words;

  /** The fields that every item has, with spaces between them. */
  final String expected;

  Ec2Listing(String field, String command, String words, String expected) {
    this.expected = expected;
    this.field = field;
    this.action = "Describe" + field;
    this.file = "account/ec2/describe-" + command + ".json";
    this.words = words;
  }
}
