- id: connection-needs-endpoint
  kind: network.vpc
  confidence: likely
  match: '(?i)VPC has access to (?P<service>STS|Secrets ?Manager)'
  confirmedBy: aws
  summary: Glue could not reach {service|an AWS service} from the connection's subnet.
  fixes:
    - title: Add an interface endpoint for {service|that service} to the connection's VPC
      detail: Turn on its private DNS, and let its security group take port 443 from the connection's. A NAT gateway does too.
  examples: Failed to assume the customer's role. Verify that your VPC has access to STS.
  nearMisses: 'ValueError: the user has access to STS'

- id: connection-unusable
  kind: config.job
  confidence: likely
  match: '(?i)Invalid connection name|Connection with name .{1,200} is (not (in )?(ready|available)|in(valid| a failed))'
  confirmedBy: aws
  summary: Glue will not use the connection{? {connection}}. It says so both of a name that it cannot take and of a connection that failed validation.
  extract: 'Invalid connection name: (?P<spaced>[\w.-]+( [\w.-]+){1,3}?)(\.?Please| \(|$)'
  fixes:
    - title: '{?Make the connection {spaced} again, under a name with no spaces}'
    - title: If the connection's status is FAILED, add VPC endpoints for STS and Secrets Manager
      detail: >-
        aws glue get-connection --hide-password shows Status and StatusReason. Glue's validation must reach both
        services from the connection's subnet.
  examples: 'LAUNCH ERROR | Invalid connection name: orders db'
  nearMisses: 'ValueError: invalid name'

- id: connection-not-found
  kind: missing.table
  match:
    - '(?i)Could not find (the )?connection\b|Failed to get catalog connections|\bConnection with name \S+ in account'
    - '(?i)\bconnection( [''"`]?[\w.$`-]+[''"`]?)? (was |is )?(not found|does ?n.t exist|does not exist)'
  confirmedBy: aws
  extract: '(?i)given names: (?P<blank>none|null)\b'
  summary: The job uses a Glue connection{?, {connection},} that does not exist or is not attached to it.
  fixes:
    - title: '{?Remove "{blank}" from the job''s list of connections}'
      detail: A job that needs no connection must have an empty list.
    - title: Match the job's list of connections to those that exist
      detail: >-
        Remove a name that is empty or deleted, and attach each connection that the script names. They must be
        in the job's account and Region.
  examples: 'Could not find connection for the given criteria Failed to get catalog connections given names: orders-db'
  nearMisses: 'java.sql.SQLException: Could not find a free connection'

- id: connection-lacks-property
  kind: config.job
  confidence: likely
  facts: {type: NoSuchElementException}
  match: '^None\.get$'
  context: 'getJDBCConf|extractJDBCConf|extract_jdbc_conf'
  summary: The Glue connection lacks a property that this call needs, usually its user name and password.
  fixes:
    - title: Put the user name and password on the connection itself
      detail: This call does not follow a secret in every Glue version. Also check that the connection has a JDBC URL.
  examples: |
    java.util.NoSuchElementException: None.get
      at com.amazonaws.services.glue.util.DataCatalogWrapper.getJDBCConf(DataCatalogWrapper.scala:209)
  nearMisses: 'java.util.NoSuchElementException: None.get'

- id: connector-download
  kind: network.unreachable
  confidence: likely
  match: '(?i)Glue ETL Marketplace.{0,60}(failed to download|activation script exited)|failed to download connector'
  unless: '(?i)not authorized|AccessDenied'
  summary: Glue could not download a Marketplace connector from ECR.
  fixes:
    - title: Let the job reach ECR in us-east-1
      detail: >-
        In a VPC that takes a NAT gateway. The job's role also needs to read from ECR, and the account a
        subscription to the connector.
  examples: 'LAUNCH ERROR | Glue ETL Marketplace - failed to download connector, activation script exited with code 1'
  nearMisses: 'ValueError: the connector is closed'

- id: vpc-wrong-zone
  kind: network.vpc
  inspects: zone
  match: '(?i)Availability Zone .*(does not correspond to|match).* subnet'
  confirmedBy: aws
  summary: The connection names another Availability Zone than the one that its subnet is in.
  fixes:
    - title: Set the connection's Availability Zone to the subnet's own
      detail: aws ec2 describe-subnets shows it. A zone's letter can differ between accounts.
  examples: 'InvalidInputException: Availability Zone eu-west-1a does not correspond to subnet subnet-0a1b2c3d'
  nearMisses: 'ValueError: the zone does not match'

- id: vpc-no-route-to-s3
  kind: network.vpc
  inspects: route-to-s3
  match: '(?i)VPC S3 endpoint validation failed|Could not find S3 endpoint or NAT gateway'
  confirmedBy: aws
  summary: The subnet of the job's connection{?, {subnet},} has no route to S3.
  fixes:
    - title: Add an S3 gateway endpoint to the subnet's route table
      detail: Glue reads the script from S3, so {subnet|the subnet} needs a gateway endpoint or a NAT gateway.
  wontHelp: an internet gateway, since workers have no public address
  examples: 'VPC S3 endpoint validation failed for SubnetId: subnet-0a1b2c3d. VPC: vpc-9f8e7d6c. Reason: Could not find S3 endpoint or NAT gateway'
  nearMisses: 'Could not connect to the endpoint URL: "https://s3.us-east-1.amazonaws.com/"'

- id: vpc-security-group
  kind: network.vpc
  inspects: security-group
  match: '(?i)security group must open all (ingress|egress) ports|self-referenc\w+ (inbound |outbound )?rule'
  confirmedBy: aws
  summary: The connection's security groups do not let the workers talk to each other.
  fixes:
    - title: Let the security group reach itself
      detail: >-
        On one of the connection's groups, allow all TCP ports inbound and outbound, with that same group
        as the source and the destination.
  examples: At least one security group must open all ingress ports. To limit traffic, the source security group in your inbound rule can be restricted
  nearMisses: 'ValueError: unknown security group name'

- id: vpc-out-of-addresses
  kind: network.vpc
  inspects: free-addresses
  rerun: maybe
  facts:
    - awsCode: [InsufficientFreeAddressesInSubnet, NetworkInterfaceLimitExceeded]
  match: '(?i)not have enough free addresses|Number of IP addresses on subnet|insufficient (free )?IP address|maximum number of network interfaces'
  confirmedBy: aws
  summary: There are too few free addresses in {subnet|the connection's subnet}. Each worker takes one.
  fixes:
    - title: Use a larger subnet, or fewer and larger workers
      detail: >-
        Point the connection at a subnet with an address for every worker of every job that runs at once.
        Unattached network interfaces hold addresses too.
  wontHelp: more workers
  examples: The specified subnet does not have enough free addresses to satisfy the request. Please provide a connection with a subnet with IP Addresses available.
  nearMisses: 'java.net.BindException: Address already in use'

- id: vpc-bad-connection
  kind: network.vpc
  inspects: connection-ids
  facts: {awsCode: ['InvalidSubnet*', 'InvalidGroup*', 'InvalidSecurityGroupID*', 'InvalidVpcID*']}
  match:
    - '(?i)(subnet|security group)( ID)? ''?(subnet|sg)-\w+''? (does not exist|is not valid|not found)|Invalid SubnetId'
    - '(?i)Security group \S+ and subnet \S+ belong to different networks|enableDns(Hostnames|Support)'
  confirmedBy: aws
  extract: '''(?P<gone>(subnet|sg)-\w+)'' does not exist'
  summary: The job's connection names a subnet or security group that is gone or does not fit.
  fixes:
    - title: '{?Replace {gone} in the job''s connection by one that exists}'
    - title: Correct the connection's network settings
      detail: >-
        Its subnet, Availability Zone and security groups must exist and belong to one VPC, with DNS
        support and DNS host names on.
  examples: 'The subnet ID ''subnet-0a1b2c3d'' does not exist (Service: AmazonEC2; Status Code: 400; Error Code: InvalidSubnetID.NotFound)'
  nearMisses: 'KeyError: ''SubnetId'''

- id: no-valid-connection
  kind: network.vpc
  inspects: connection
  confidence: likely
  match:
    - '(?i)Unable to resolve any valid connection|failed to (create|set ?up|attach) (an? |the )?(ENI|elastic network interface|network interface)'
    - '(?i)\b(subnet|security group|VPC|ENI|NAT gateway|route table)s?\b.{0,80}(not in an available state|must allow|validation failed|is (invalid|not valid)|misconfigur)'
  confirmedBy: aws
  unless: '(?i)not authorized|unauthorized'
  summary: Glue could set up none of the job's connections.
  fixes:
    - title: Test each of the job's connections
      detail: >-
        Check that it exists, that its subnet and security groups are valid, and that the job's role may
        call glue:GetConnection and create network interfaces.
  examples: Unable to resolve any valid connection
  nearMisses: 'java.net.UnknownHostException: Unable to resolve db.internal'
