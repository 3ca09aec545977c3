# What a job's connections and their VPC show. A check is a clause with no full stop, which an entry
# of "review" makes into a sentence. {place} is a subnet with its route table.

review:
  fault: 'Connection {connection}: {first}.{? Also, {second}.}{? The job''s other connections have problems too.{several}}'
  possible-fault: 'Glue uses one of the job''s connections. If Glue used {connection}: {first}.{? Also, {second}.}'
  not-cleared: 'Connection {connection} may still be the cause: {checks}.{complete| Glue may have used another connection, which was not read.}'
  no-fault: &no-fault 'Connection {connection} shows no fault: {checks}.{complete| Glue may have used another connection, which was not read.}'
  in-order-now:
    text: *no-fault
    fix:
      title: See whether the network changed since the run
      detail: The problem that Glue reported is not there now. CloudTrail shows changes to the connection, its routes and its rules.
  open-to-service:
    text: *no-fault
    fix:
      title: See whether the network changed since the run
      detail: The settings that were read allow traffic to {host}. A proxy that the job sets, or the ACL of a NAT gateway's subnet, could still block the traffic. CloudTrail shows changes to the connection, its routes and its rules.
  open-to-server:
    text: 'Connection {connection} shows no fault: {checks}. The server''s side was not read.'
    fix:
      title: Check that {host}{?:{port}} is up, and allows the job to connect
      detail: If the server is in this VPC, its security group must allow {groups}, and its subnet's ACL must allow the job's subnet. On the internet, its firewall must allow the NAT gateway's address. In another VPC, it needs a route each way.
  outside: The job has no connection with a subnet, so it runs outside your VPCs. It reaches {host} only if that host is open to the internet.
  outside-private:
    text: The job has no connection with a subnet, so it runs outside your VPCs and cannot reach the private address {ip}.
    fix:
      title: Give the job a connection in a VPC that reaches {host}
      detail: A connection of type Network is enough. Its subnet needs an S3 endpoint or a NAT gateway. Its security group must allow traffic from itself, and the server's security group must allow that group.

unread:
  routes: the routes were not read
  groups: the security groups were not read
  acl: the network ACL was not read

# A fault, and what would make it harmless.
unless:
  same-subnet: '{fault}. That stops the job unless the server is in the same subnet'
  private: '{fault}. That stops the job unless {host} has a private address'
  endpoint: '{fault}. That stops the job unless a VPC endpoint serves that address'
  shared:
    text: '{fault}. That stops the job unless a VPC endpoint serves that address. The VPC is shared, so only its owner can see its endpoints'
    fix:
      title: Ask account {owner} whether {subnet} reaches {service} by an endpoint
      detail: That account owns {vpc}. Only it can see or add an endpoint for {serviceName} or a NAT gateway, or change a route. An interface endpoint must also allow port 443 from {subnet}.
  other-endpoint: '{fault}. That stops the job unless another VPC''s endpoint serves that address'

setup:
  failed:
    text: its status in Glue is FAILED
    fix:
      title: See why connection {connection} failed
      detail: The connection's page in the Glue console gives the reason. The reason is not shown here, because it may contain a secret.
  exist: the subnet and security groups exist in {vpc}
  no-such-id:
    text: '{id} does not exist, or is not shared with this account'
    fix: &replace
      title: Replace {id} in connection {connection}
      detail: 'Its subnet and security groups must belong to one VPC, from which the server can be reached. Edit the connection in the console or its template. Avoid update-connection: it replaces the whole connection, password included.'
  other-vpc:
    text: '{id} belongs to {otherVpc}, and the subnet to {vpc}'
    fix: *replace
  right-zone: the Availability Zone is the subnet's
  wrong-zone:
    text: '{subnet} is in {zone}, but the connection names {named}'
    fix:
      title: Set the Availability Zone of connection {connection} to {zone}
      detail: 'The zone must match the subnet''s zone. Edit the connection in the console or its template. Avoid update-connection: it replaces the whole connection, password included.'
  enough-addresses: '{subnet} ({block}) has {free} address{oneAddress|es} free now, for {workers} worker{oneWorker|s}, though other runs may have been using them when this run failed'
  few-addresses:
    text: '{subnet} ({block}) has {free} address{oneAddress|es} free now, for {workers} worker{oneWorker|s}'
    fix:
      title: &larger Move connection {connection} to a subnet with more than {workers} free addresses
      detail: 'Or wait until other runs in {subnet} have ended. Edit the connection in the console or its template. Avoid update-connection: it replaces the whole connection, password included.'
  small-subnet:
    text: '{subnet} ({block}) has {free} address{oneAddress|es} free now, for {workers} worker{oneWorker|s}, and is too small for them even when empty'
    fix:
      title: *larger
      detail: 'Or use fewer, larger workers. Edit the connection in the console or its template. Avoid update-connection: it replaces the whole connection, password included.'

route:
  place: '{subnet} ({own|main table }{table}{?, owned by account {owner}})'
  other-network: another network
  narrower: a narrower route by {via}
  local: '{ip} is inside {vpc}'
  internet: '{subnet} routes to the internet by {via}'
  anywhere: '{subnet} routes to its own VPC and the internet'
  only-private: '{subnet} reaches the server only if it has a private address in {vpc}'
  unknown: '{subnet} routes to {via}, and the network behind it was not read'
  perhaps-beyond: the server may be behind {via}, which was not read
  perhaps-blackhole: '{place} has a blackhole route: its target, {via}, is gone or detached, which matters if {host} is reached by that route'
  blackhole:
    text: '{place} has a blackhole route: its target, {via}, is gone or detached'
    fix:
      title: Replace the dead route to {via} in {table}
      detail: Point the route at whatever replaced that target. CloudTrail shows who removed the target, and when.
  none-to-private:
    text: '{ip} is a private address outside {vpc}, and {place} has no route to its network'
    fix:
      title: Route {subnet} to the network of {ip}
      detail: Check the address first. Then use a connection in the server's own VPC, or add a route to {table} by peering, a transit gateway or a VPN, and a route back.
  none-to-internet:
    text: '{place} has no route to the internet'
    fix:
      title: &move Move the connection to {behindNat|a subnet with}{?, which has{natKnown}} a NAT gateway
      detail: 'That subnet must also reach the job''s other servers, and the connection''s Availability Zone must match that subnet''s. Edit the connection in the console or its template. Avoid update-connection: it replaces the whole connection, password included.'
  internet-gateway:
    text: '{place} routes to an internet gateway, and Glue has no public address: it needs a NAT'
    fix:
      title: *move
      detail: 'Leave the route to {via} as it is: others may depend on it. That subnet must also reach the job''s other servers, and the connection''s Availability Zone must match that subnet''s. Edit the connection in the console or its template. Avoid update-connection: it replaces the whole connection, password included.'
  broken-nat:
    text: '{place} routes to {via}, whose own subnet has no route to an internet gateway'
    fix:
      title: Route {table} to a NAT gateway in a public subnet
      detail: A NAT gateway works only in a subnet whose own table sends 0.0.0.0/0 to an internet gateway.

endpoint:
  gateway: '{subnet} routes to {service} by {endpoint}'
  this-region-only: '{check}, which serves only buckets in {region}'
  unseen:
    text: '{subnet} routes to the gateway endpoint {endpoint}, which was not read{?, as only account {owner} can see it}'
    fix:
      title: Find out{? from account {owner}} whether {endpoint} serves {service}
      detail: A gateway endpoint serves either S3 or DynamoDB, and only in {region}. If it is the right one, check its policy, and that the VPC has DNS support.
  interface:
    text: the endpoint {endpoint} serves that address, but its own security groups were not read
    fix:
      title: Check that {endpoint} allows port 443 from {subnet}
      detail: An interface endpoint has security groups of its own, and the default group allows only its own members.
  unresolved:
    text: '{subnet} has no route to the internet, and {host} does not seem to resolve to its endpoint {endpoint}'
    fix:
      title: Make the name resolve to {endpoint}
      detail: The endpoint needs private DNS, and the VPC needs DNS support, DNS host names and Amazon's resolver. Private DNS sends all of the VPC's calls to that service through the endpoint.
  other-region: '{fault}. The name is not that of a service in {region}, so an endpoint here probably does not serve it'
  no-interface:
    text: '{fault}. {vpc} has no {service} endpoint'
    fix:
      title: Add an interface endpoint for {service} to {vpc}
      detail: Create {serviceName} with private DNS, and a security group that allows port 443 from the whole VPC, because all of the VPC's calls to that service will then use the endpoint. The endpoint is billed by the hour.
  no-gateway:
    text: '{fault}. {vpc} has no {service} gateway endpoint'
    fix:
      title: Add a gateway endpoint for {service} to {table}
      detail: &gateway >-
        {?The endpoint is free, and reaches only this Region. Every subnet of that table gains the route.{harmless}}{harmless|Others
        may reach the service from this table today. The endpoint breaks their open connections and
        changes their source address, so check policies that test aws:SourceIp first.}
  not-in-table:
    text: '{fault}. The {service} endpoint {endpoint} is not in that table'
    fix:
      title: Add {table} to the {service} endpoint {endpoint}
      detail: *gateway

groups:
  among-workers: the workers may reach each other under {groups}
  one-way:
    text: no {way} rule of {groups} allows all TCP ports between the workers
    fix:
      title: Let {group} reach itself, {way}
      detail: This rule opens all TCP ports among the group's members, and to nobody else. If anything besides Glue uses the group, give the connection its own group instead.{? Only account {owner} can change {group}.}
  not-among-workers:
    text: no {way|inbound or outbound} rule of {groups} allows all TCP ports between the workers
    fix:
      title: Let {?one of {several}}{groups} reach itself
      detail: Allow all TCP ports in and out, with that same group as the source and the destination. The group's other members gain the same access, so a group used only by Glue is best.{? Only account {owner} can change {group}.}
  open: the rules of {groups} allow {?port {portKnown}}{port|all ports} out
  some-traffic: the rules of {groups} allow only some traffic out
  some-peers:
    text: the rules of {groups} allow port {port} out only to {?{peers}}{?{count} destinations}, which may not include the server
    fix:
      title: Allow port {port} out of {group} to {host}, unless a rule covers it
      detail: &narrow The group allows only some outbound traffic. Add this one destination, and keep the other rules.{? Only account {owner} can change {group}.}
  closed:
    text: no outbound rule of {groups} allows port {port} to {host}
    fix:
      title: Allow port {port} out of {group} to {host}
      detail: *narrow

acl:
  same-subnet: no network ACL applies within the subnet
  open: the network ACL is open
  partly: the network ACL {acl} allows only some addresses or ports
  requests: '{?port {portKnown}}{port|all ports} out to {host}'
  replies: the replies from {host}, on ports 32768 to 60999
  denies:
    text: the network ACL {acl} of {subnet} denies {traffic}
    fix:
      title: Have {acl} allow {traffic}
      detail: >-
        {?Rule {rule} denies it, so ask who added that rule. The new allow rule needs a lower number.}{byRule|No
        rule allows it.} An ACL needs a rule each way: the server's port out, and ports 1024 to 65535 in.{? Only
        account {owner} can change it.}
