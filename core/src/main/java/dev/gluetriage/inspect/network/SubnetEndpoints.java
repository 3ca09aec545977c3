package dev.gluetriage.inspect.network;

import static dev.gluetriage.inspect.network.NetworkCheck.closed;
import static dev.gluetriage.inspect.network.NetworkCheck.open;
import static dev.gluetriage.inspect.network.NetworkCheck.unknown;

import dev.gluetriage.evidence.Network.Route;
import dev.gluetriage.evidence.Network.VpcEndpoint;
import dev.gluetriage.inspect.Blanks;
import dev.gluetriage.inspect.network.NetworkServer.Service;
import dev.gluetriage.inspect.network.RouteTables.End;
import dev.gluetriage.inspect.network.RouteTables.Way;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Whether a subnet reaches one of AWS's services, by a VPC endpoint or the internet. */
record SubnetEndpoints(SubnetRoutes routes) {
  /** Only its owner can see a shared VPC's endpoints. For others, the list just lacks them. */
  boolean areKnown() {
    return routes.tables().network().vpcEndpoints() != null && routes.subnet().ownerId().isEmpty();
  }

  /** The prefix list by which the table sends the server's traffic to a gateway endpoint. */
  Optional<String> prefixList(NetworkServer server) {
    return server.service().flatMap(this::gatewayRoute).map(Route::destinationPrefixListId);
  }

  /** Glue's own test before a run, which takes a gateway endpoint or a NAT gateway. */
  NetworkCheck toS3() {
    Service s3 = new Service("s3", region(), false);
    Way way = routes.tables().follow(routes.table(), NetworkRange.ALL);
    return byGateway(s3).orElseGet(() -> withoutEndpoint(s3, way));
  }

  NetworkCheck toService(NetworkServer server, Service service, Way way) {
    if (!service.global() || !service.name().equals("s3")) {
      return byGateway(service).orElseGet(() -> withoutGateway(server, service, way));
    }
    // Such a name leads to the bucket's own Region, whichever that is.
    NetworkCheck here = toService(server, new Service("s3", region(), false), way);
    if (here.state() == NetworkCheck.State.OPEN && way.end() != End.INTERNET) {
      return unknown(
          words(service).with("check", here.text()), "network.endpoint.this-region-only");
    }
    return here.isFault() ? here.suspected() : here;
  }

  private NetworkCheck withoutGateway(NetworkServer server, Service service, Way way) {
    Optional<VpcEndpoint> own = endpoint(service, "Interface").filter(unused -> !service.global());
    Blanks words =
        words(service)
            .and(server.words())
            .with("endpoint", own.map(VpcEndpoint::vpcEndpointId).orElse(null));
    if (own.filter(VpcEndpoint::privateDnsEnabled).isPresent() && server.ip().isEmpty()) {
      return unknown(words, "network.endpoint.interface");
    }
    NetworkCheck check = withoutEndpoint(service, way);
    if (check.state() != NetworkCheck.State.CLOSED) {
      return check;
    }
    if (own.isPresent()) {
      return closed(words, "network.endpoint.unresolved").suspected();
    }
    return server.ip().isEmpty() && !RouteTables.toOtherNetworks(routes.table()).isEmpty()
        ? check.within(words, "network.unless.other-endpoint").suspected()
        : check;
  }

  /** A gateway endpoint counts only if this table routes to it. */
  private Optional<Route> gatewayRoute(Service service) {
    List<String> ids = endpoints(service, "Gateway").map(VpcEndpoint::vpcEndpointId).toList();
    return routes.table().routes().stream()
        .filter(route -> !route.state().equals("blackhole") && ids.contains(route.gatewayId()))
        .findFirst();
  }

  private Optional<NetworkCheck> byGateway(Service service) {
    return gatewayRoute(service)
        .map(route -> words(service).with("endpoint", route.gatewayId()))
        .map(words -> open(words, "network.endpoint.gateway"));
  }

  private NetworkCheck withoutEndpoint(Service service, Way way) {
    NetworkCheck out = routes.toInternet(way);
    if (!out.isFault()) {
      return out;
    }
    if (!areKnown()) {
      return withUnseenEndpoints(out, service);
    }
    if (!service.region().equals(region()) || service.global()) {
      return out.within(words(service), "network.endpoint.other-region");
    }
    // A route that died is what changed, so mending it comes first.
    if (way.end() == End.BLACKHOLE || way.end() == End.BROKEN_NAT) {
      return out;
    }
    return service.name().matches("s3|dynamodb")
        ? lackingGateway(out, service, way)
        : out.within(words(service), "network.endpoint.no-interface");
  }

  /** A route shows that there is a gateway endpoint, but not for which service. */
  private NetworkCheck withUnseenEndpoints(NetworkCheck out, Service service) {
    String owned =
        routes.subnet().ownerId().isEmpty() ? "network.unless.endpoint" : "network.unless.shared";
    return routes.table().routes().stream()
        .filter(route -> service.name().matches("s3|dynamodb") && service.region().equals(region()))
        .filter(
            route -> route.gatewayId().startsWith("vpce-") && !route.state().equals("blackhole"))
        .filter(route -> !route.destinationPrefixListId().isEmpty())
        .findFirst()
        .map(
            route ->
                unknown(
                    words(service).with("endpoint", route.gatewayId()), "network.endpoint.unseen"))
        .orElseGet(() -> out.within(words(service), owned).suspected());
  }

  private NetworkCheck lackingGateway(NetworkCheck out, Service service, Way way) {
    // Others who reach the service from this table today would be rerouted.
    boolean harmless = way.end() == End.NO_ROUTE && endpoint(service, "Interface").isEmpty();
    String id = endpoint(service, "Gateway").map(VpcEndpoint::vpcEndpointId).orElse(null);
    String table = routes.table().routeTableId();
    String create = "create-vpc-endpoint --vpc-id %s --service-name %s --route-table-ids %s";
    String modify = "modify-vpc-endpoint --vpc-endpoint-id %s --add-route-table-ids %s";
    String command =
        id == null
            ? routes.commands().of(create, routes.subnet().vpcId(), serviceName(service), table)
            : routes.commands().of(modify, id, table);
    Blanks words = words(service).with("endpoint", id).with("harmless", harmless);
    String key = id == null ? "network.endpoint.no-gateway" : "network.endpoint.not-in-table";
    return out.within(words, key).running(harmless ? command : null);
  }

  Optional<VpcEndpoint> endpoint(Service service, String type) {
    return endpoints(service, type).findFirst();
  }

  private Stream<VpcEndpoint> endpoints(Service service, String type) {
    return Stream.ofNullable(routes.tables().network().vpcEndpoints())
        .flatMap(List::stream)
        .filter(endpoint -> endpoint.vpcId().equals(routes.subnet().vpcId()))
        .filter(endpoint -> endpoint.vpcEndpointType().equals(type))
        .filter(endpoint -> endpoint.state().equalsIgnoreCase("available"))
        .filter(endpoint -> endpoint.serviceName().endsWith(serviceName(service)));
  }

  private String region() {
    return routes.commands().event().region();
  }

  private static String serviceName(Service service) {
    return "com.amazonaws." + service.region() + "." + service.name();
  }

  private Blanks words(Service service) {
    return routes
        .words()
        .with("region", region())
        .with("service", service.name().equals("s3") ? "S3" : service.name())
        .with("serviceName", serviceName(service));
  }
}
