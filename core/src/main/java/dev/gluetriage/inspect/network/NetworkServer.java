package dev.gluetriage.inspect.network;

import dev.gluetriage.inspect.Blanks;
import dev.gluetriage.support.Captures;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What the job tried to reach.
 *
 * @param port 0 if it is not known
 * @param ip the address that the host is or resolved to, or empty
 */
public record NetworkServer(String host, int port, String ip) {
  /** With an {@code @} anywhere else, a part of a password could pass for the host. */
  private static final Pattern URL =
      Pattern.compile(
          "(?i)(?:(?:jdbc:)?(?<scheme>[a-z][a-z0-9+]*+)(?::[a-z]++)?(?:://(?:[^/@;?,&=]*+@)?|:[^@;?:,&=]*+@(?://)?))?"
              + "(?<host>[\\w-]++(?:\\.[\\w-]++)++)(?::(?<port>\\d{1,5}))?(?:[/;?,:\\\\][^@]*+)?");

  private static final Pattern SERVICE =
      Pattern.compile(
          "(?:.+\\.(?=s3[.-]))?(?<service>[a-z0-9-]+?)(?:[.-](?<region>[a-z]{2}(?:-gov)?-[a-z]+-\\d))?\\.amazonaws\\.com(?:\\.cn)?");

  private static final Map<String, Integer> USUAL_PORTS =
      Map.of(
          "postgresql", 5432,
          "mysql", 3306,
          "mariadb", 3306,
          "oracle", 1521,
          "redshift", 5439,
          "mongodb", 27017,
          "snowflake", 443,
          "https", 443,
          "http", 80);

  /** An AWS service, by the last word of its VPC endpoint's name. */
  record Service(String name, String region, boolean global) {}

  /** The first host and port of a URL, or of {@code host:port}. Empty if it is at all unclear. */
  public static Optional<NetworkServer> inUrl(String url) {
    Matcher found = URL.matcher(url.strip());
    if (url.length() > 2_000 || !found.matches()) {
      return Optional.empty();
    }
    String scheme = Objects.toString(found.group("scheme"), "").toLowerCase(Locale.ROOT);
    int port =
        found.group("port") == null
            ? USUAL_PORTS.getOrDefault(scheme, 0)
            : Integer.parseInt(found.group("port"));
    return Optional.of(of(found.group("host"), port));
  }

  static NetworkServer of(String host, int port) {
    return new NetworkServer(
        host.toLowerCase(Locale.ROOT),
        port > 65_535 ? 0 : port,
        NetworkRange.of(host).isPresent() ? host : "");
  }

  /** The host with the port and the address that the error gives next to it. */
  static NetworkServer inError(NetworkServer named, String error) {
    String host = "(?i)(?<![\\w.-])" + Pattern.quote(named.host);
    String address = "\\d{1,3}(?:\\.\\d{1,3}){3}";
    String beforePort = "(?:/[\\d.]++)?(?::|['\"]?(?: \\([\\d.]++\\))?,? (?:on )?port[ =])";
    int usual =
        first("(?i)(https?)://" + host, error)
            .map(scheme -> USUAL_PORTS.get(scheme.toLowerCase(Locale.ROOT)))
            .orElse(named.port);
    int port =
        first(host + beforePort + "(\\d{1,5})\\b", error).map(Integer::parseInt).orElse(usual);
    String ip =
        first("(?<!//)" + host + "(?:/|\" \\()(" + address + ")(?![\\w.])", error)
            .filter(found -> NetworkRange.of(found).isPresent())
            .orElse(named.ip);
    return new NetworkServer(named.host, port > 65_535 ? 0 : port, ip);
  }

  private static Optional<String> first(String pattern, String text) {
    return Captures.first(Pattern.compile(pattern), text);
  }

  Optional<NetworkRange> address() {
    return NetworkRange.of(ip);
  }

  /** Empty for a database or any other host of the user's own under amazonaws.com. */
  Optional<Service> service() {
    Matcher found = SERVICE.matcher(host);
    if (!found.matches()) {
      return Optional.empty();
    }
    String name = found.group("service").replaceFirst("^kinesis$", "kinesis-streams");
    String region = found.group("region");
    return Optional.of(new Service(name, Objects.toString(region, "us-east-1"), region == null));
  }

  /** Whether its name does not mark it as private. Only DNS could tell for sure. */
  boolean looksLikeAWebsite() {
    return (port == 443 || port == 80)
        && !host.matches(
            ".*\\b(?:internal|local|corp|lan|private|privatelink|vpce?|amazonaws)\\b.*");
  }

  Blanks words() {
    return Blanks.of("host", host)
        .with("ip", ip)
        .with("port", port == 0 ? null : port)
        .with("portKnown", port > 0);
  }
}
