package dev.gluetriage.inspect.network;

import dev.gluetriage.advice.Fix;
import dev.gluetriage.evidence.Network.Route;
import dev.gluetriage.evidence.Network.RouteTable;
import dev.gluetriage.evidence.Network.Subnet;
import dev.gluetriage.evidence.Network.VpcEndpoint;
import dev.gluetriage.inspect.network.NetworkServer.Service;
import dev.gluetriage.inspect.network.RouteTables.End;
import dev.gluetriage.inspect.network.RouteTables.Way;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Whether a subnet reaches one of AWS's services, by a VPC endpoint or the internet. */
final class SubnetEndpoints {
  private final SubnetRoutes routes;
  private final RouteTables tables;
  private final Subnet subnet;
  private final RouteTable table;
  private final NetworkFixes fixes;

  SubnetEndpoints(SubnetRoutes routes) {
    this.routes = routes;
    tables = routes.tables();
    subnet = routes.subnet();
    table = routes.table();
    fixes = routes.fixes();
  }

  /** The prefix list by which the table sends the server's traffic to a gateway endpoint. */
  Optional<String> prefixList(NetworkServer server) {
    return server.service().flatMap(this::gatewayRoute).map(Route::destinationPrefixListId);
  }

  /** Glue's own test before a run, which takes a gateway endpoint or a NAT gateway. */
  NetworkCheck toS3() {
    Service s3 = new Service("s3", fixes.event().region(), false);
    Way way = tables.follow(table, NetworkRange.ALL);
    return byGateway(s3).orElseGet(() -> withoutEndpoint(s3, way));
  }

  NetworkCheck toService(NetworkServer server, Service service, Way way) {
    if (service.global() && service.name().equals("s3")) {
      // Such a name leads to the bucket's own Region, whichever that is.
      String region = fixes.event().region();
      NetworkCheck here = toService(server, new Service("s3", region, false), way);
      return here.isFault()
          ? here.suspected()
          : here.state() == NetworkCheck.State.OPEN && way.end() != End.INTERNET
              ? NetworkCheck.unknown(here.text() + ", which serves only buckets in " + region)
              : here;
    }
    Optional<NetworkCheck> byGateway = byGateway(service);
    if (byGateway.isPresent()) {
      return byGateway.get();
    }
    Optional<VpcEndpoint> own = endpoint(service, "Interface").filter(unused -> !service.global());
    if (own.filter(VpcEndpoint::privateDnsEnabled).isPresent() && server.ip().isEmpty()) {
      String id = own.get().vpcEndpointId();
      return NetworkCheck.unknown(
          "the endpoint " + id + " serves it, and its own security groups were not read",
          new Fix(
              "Check that " + id + " admits port 443 from " + subnet.subnetId(),
              "An interface endpoint has security groups of its own, and the default one admits only its members."));
    }
    NetworkCheck check = withoutEndpoint(service, way);
    if (check.state() != NetworkCheck.State.CLOSED) {
      return check;
    }
    if (own.isPresent()) {
      String id = own.get().vpcEndpointId();
      check =
          NetworkCheck.closed(
              "%s has no way to the internet, and %s does not seem to resolve to its endpoint %s"
                  .formatted(subnet.subnetId(), server.host(), id),
              new Fix(
                  "Make the name resolve to " + id,
                  "The endpoint needs private DNS, and the VPC needs DNS support, DNS host names and Amazon's resolver. Private DNS sends all of the VPC's calls to that service through the endpoint."));
      return check.suspected();
    }
    return server.ip().isEmpty() && !RouteTables.toOtherNetworks(table).isEmpty()
        ? check.unless("another VPC's endpoint serves it")
        : check;
  }

  /** A gateway endpoint counts only if this table routes to it. */
  private Optional<Route> gatewayRoute(Service service) {
    List<String> ids = endpoints(service, "Gateway").map(VpcEndpoint::vpcEndpointId).toList();
    return table.routes().stream()
        .filter(route -> !route.state().equals("blackhole") && ids.contains(route.gatewayId()))
        .findFirst();
  }

  private Optional<NetworkCheck> byGateway(Service service) {
    return gatewayRoute(service)
        .map(
            route ->
                subnet.subnetId() + " routes to " + words(service) + " by " + route.gatewayId())
        .map(NetworkCheck::open);
  }

  private NetworkCheck withoutEndpoint(Service service, Way way) {
    NetworkCheck out = routes.toInternet(way);
    if (!out.isFault()) {
      return out;
    }
    if (tables.network().vpcEndpoints() == null) {
      return out.unless("a VPC endpoint serves it");
    }
    String region = fixes.event().region();
    if (service.global() && service.name().equals("sts")) {
      Optional<VpcEndpoint> regional = endpoint(new Service("sts", region, false), "Interface");
      if (regional.isPresent()) {
        return NetworkCheck.closed(
            "%s has no way to the internet, and %s serves only STS's regional name"
                .formatted(subnet.subnetId(), regional.get().vpcEndpointId()),
            new Fix(
                "Call STS at its regional endpoint",
                "Give the job's STS client the endpoint https://sts."
                    + region
                    + ".amazonaws.com."));
      }
    }
    if (!service.region().equals(region) || service.global()) {
      String why =
          ". The name is not that of a service in %s, so an endpoint here does not serve it";
      return new NetworkCheck(out.state(), out.text() + why.formatted(region), out.fixes());
    }
    // A route that died is what changed, so mending it comes first.
    if (way.end() == End.BLACKHOLE || way.end() == End.BROKEN_NAT) {
      return out;
    }
    boolean gateway = service.name().matches("s3|dynamodb");
    Optional<VpcEndpoint> elsewhere = endpoint(service, "Gateway");
    String lack =
        elsewhere.isPresent()
            ? "The %s endpoint %s is not in that table"
                .formatted(words(service), elsewhere.get().vpcEndpointId())
            : "%s has no %s %sendpoint"
                .formatted(subnet.vpcId(), words(service), gateway ? "gateway " : "");
    Fix fix =
        gateway
            ? addGateway(service, elsewhere, way)
            : new Fix(
                "Add an interface endpoint for " + service.name() + " to " + subnet.vpcId(),
                "Create %s with private DNS, and a security group that admits port 443 from the whole VPC, since all its calls to that service will then go there. It is billed by the hour."
                    .formatted(serviceName(service)));
    return new NetworkCheck(
        out.state(),
        out.text() + ". " + lack,
        Stream.concat(Stream.of(fix), out.fixes().stream()).toList());
  }

  private Fix addGateway(Service service, Optional<VpcEndpoint> existing, Way way) {
    String id = table.routeTableId();
    String title =
        existing.isPresent()
            ? "Add %s to the %s endpoint %s"
                .formatted(id, words(service), existing.get().vpcEndpointId())
            : "Add a gateway endpoint for " + words(service) + " to " + id;
    if (way.end() != End.NO_ROUTE || endpoint(service, "Interface").isPresent()) {
      return new Fix(
          title,
          "Others may reach the service from this table today. The endpoint breaks their open connections and changes their source address, so check policies that test aws:SourceIp first.");
    }
    String detail =
        "It is free, and reaches only this Region. Every subnet of that table gains the route.";
    return existing.isPresent()
        ? fixes.withCommand(
            title,
            detail,
            "modify-vpc-endpoint --vpc-endpoint-id %s --add-route-table-ids %s",
            existing.get().vpcEndpointId(),
            id)
        : fixes.withCommand(
            title,
            detail,
            "create-vpc-endpoint --vpc-id %s --service-name %s --route-table-ids %s",
            subnet.vpcId(),
            serviceName(service),
            id);
  }

  Optional<VpcEndpoint> endpoint(Service service, String type) {
    return endpoints(service, type).findFirst();
  }

  private Stream<VpcEndpoint> endpoints(Service service, String type) {
    return Stream.ofNullable(tables.network().vpcEndpoints())
        .flatMap(List::stream)
        .filter(endpoint -> endpoint.vpcId().equals(subnet.vpcId()))
        .filter(endpoint -> endpoint.vpcEndpointType().equals(type))
        .filter(endpoint -> endpoint.state().equalsIgnoreCase("available"))
        .filter(endpoint -> endpoint.serviceName().endsWith(serviceName(service)));
  }

  private static String serviceName(Service service) {
    return "com.amazonaws." + service.region() + "." + service.name();
  }

  private static String words(Service service) {
    return service.name().equals("s3") ? "S3" : service.name();
  }
}
