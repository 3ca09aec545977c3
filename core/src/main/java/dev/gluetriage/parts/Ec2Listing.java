package dev.gluetriage.parts;

/** The lists that are read from EC2. */
public enum Ec2Listing {
  SUBNETS("Subnets", "subnets", "subnets"),
  SECURITY_GROUPS("SecurityGroups", "security-groups", "security groups"),
  ROUTE_TABLES("RouteTables", "route-tables", "route tables"),
  VPC_ENDPOINTS("VpcEndpoints", "vpc-endpoints", "VPC endpoints"),
  NAT_GATEWAYS("NatGateways", "nat-gateways", "NAT gateways"),
  NETWORK_ACLS("NetworkAcls", "network-acls", "network ACLs");

  /** In the AWS CLI's output, and in {@code Network}. */
  public final String field;

  public final String action;
  final String file;
  public final String words;

  Ec2Listing(String field, String command, String words) {
    this.field = field;
    this.action = "Describe" + field;
    this.file = "account/ec2/describe-" + command + ".json";
    this.words = words;
  }
}
