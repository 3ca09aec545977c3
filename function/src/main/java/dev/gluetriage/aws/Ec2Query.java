package dev.gluetriage.aws;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.awscore.endpoint.AwsClientEndpointProvider;
import software.amazon.awssdk.awscore.exception.AwsErrorDetails;
import software.amazon.awssdk.awscore.exception.AwsServiceException;
import software.amazon.awssdk.core.exception.SdkClientException;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.http.ContentStreamProvider;
import software.amazon.awssdk.http.HttpExecuteRequest;
import software.amazon.awssdk.http.HttpExecuteResponse;
import software.amazon.awssdk.http.SdkHttpClient;
import software.amazon.awssdk.http.SdkHttpMethod;
import software.amazon.awssdk.http.SdkHttpRequest;
import software.amazon.awssdk.http.auth.aws.signer.AwsV4HttpSigner;
import software.amazon.awssdk.http.auth.spi.signer.SignedRequest;
import software.amazon.awssdk.identity.spi.AwsCredentialsIdentity;
import software.amazon.awssdk.identity.spi.IdentityProvider;
import software.amazon.awssdk.protocols.query.unmarshall.XmlDomParser;
import software.amazon.awssdk.protocols.query.unmarshall.XmlElement;
import software.amazon.awssdk.regions.Region;

/**
 * EC2's Describe calls, through the SDK's signer, transport and XML parser. The SDK's own EC2
 * client would add 25 MB to every deployment for six calls that most never make.
 */
public record Ec2Query(
    String region,
    @Nullable URI endpoint,
    IdentityProvider<? extends AwsCredentialsIdentity> credentials,
    SdkHttpClient http,
    Duration pause) {
  private static final int ATTEMPTS = 3;

  /** Where the AWS CLI's name is not the XML's name with a capital. */
  private static final Map<String, String> CLI_NAMES =
      Map.of(
          "subnetSet", "Subnets",
          "routeTableSet", "RouteTables",
          "routeSet", "Routes",
          "associationSet", "Associations",
          "securityGroupInfo", "SecurityGroups",
          "groups", "UserIdGroupPairs",
          "vpcEndpointSet", "VpcEndpoints",
          "natGatewaySet", "NatGateways",
          "networkAclSet", "NetworkAcls",
          "entrySet", "Entries");

  @SuppressWarnings("deprecation") // Its successor is part of each service's own module.
  private URI uri() {
    return AwsClientEndpointProvider.builder()
        .clientEndpointOverride(endpoint)
        .serviceEndpointOverrideEnvironmentVariable("AWS_ENDPOINT_URL_EC2")
        .serviceEndpointOverrideSystemProperty("aws.endpointUrlEc2")
        .serviceProfileProperty("ec2")
        .serviceEndpointPrefix("ec2")
        .defaultProtocol("https")
        .region(Region.of(region))
        .build()
        .clientEndpoint();
  }

  /**
   * One page, in the shape that the AWS CLI prints, but with every value a text and every empty one
   * null. Takes an empty token for the first page. Fails with the SDK's own exceptions.
   */
  public JsonNode describe(String action, String filter, List<String> values, String token)
      throws InterruptedException {
    Map<String, String> form = new LinkedHashMap<>();
    form.put("Action", action);
    form.put("Version", "2016-11-15");
    form.put("Filter.1.Name", filter);
    for (int i = 0; i < values.size(); i++) {
      form.put("Filter.1.Value." + (i + 1), values.get(i));
    }
    if (!token.isEmpty()) {
      form.put("NextToken", token);
    }
    String body =
        form.entrySet().stream()
            .map(field -> field.getKey() + "=" + URLEncoder.encode(field.getValue(), UTF_8))
            .collect(Collectors.joining("&"));
    for (int attempt = 1; ; attempt++) {
      try {
        return post(body);
      } catch (SdkException e) {
        if (attempt == ATTEMPTS || !AwsFailure.isTransient(e)) {
          throw e;
        }
        Thread.sleep(pause.toMillis() * attempt);
      }
    }
  }

  private JsonNode post(String body) {
    SdkHttpRequest request =
        SdkHttpRequest.builder()
            .method(SdkHttpMethod.POST)
            .uri(uri())
            .putHeader("Content-Type", "application/x-www-form-urlencoded; charset=utf-8")
            .putHeader("Content-Length", String.valueOf(body.length()))
            .build();
    ContentStreamProvider payload = ContentStreamProvider.fromUtf8String(body);
    AwsCredentialsIdentity identity = credentials.resolveIdentity().join();
    SignedRequest signed =
        AwsV4HttpSigner.create()
            .sign(
                sign ->
                    sign.identity(identity)
                        .request(request)
                        .payload(payload)
                        .putProperty(AwsV4HttpSigner.SERVICE_SIGNING_NAME, "ec2")
                        .putProperty(AwsV4HttpSigner.REGION_NAME, region));
    HttpExecuteRequest call =
        HttpExecuteRequest.builder()
            .request(signed.request())
            .contentStreamProvider(payload)
            .build();
    try {
      HttpExecuteResponse response = http.prepareRequest(call).call();
      Optional<InputStream> reply = response.responseBody().map(InputStream.class::cast);
      try (InputStream in = reply.orElseGet(InputStream::nullInputStream)) {
        return reply(response.httpResponse().statusCode(), in.readAllBytes());
      }
    } catch (IOException e) {
      throw SdkClientException.create("EC2 did not answer", e);
    }
  }

  private static JsonNode reply(int status, byte[] bytes) {
    JsonNode json;
    try {
      json = json(XmlDomParser.parse(new ByteArrayInputStream(bytes)));
    } catch (SdkClientException notXml) {
      json = JsonNodeFactory.instance.missingNode();
    }
    // A proxy's page must not pass for an empty list.
    if (status == 200 && json.has("RequestId")) {
      return json;
    }
    String code = json.at("/Errors/Error/Code").textValue();
    throw AwsServiceException.builder()
        .statusCode(status)
        .awsErrorDetails(AwsErrorDetails.builder().serviceName("Ec2").errorCode(code).build())
        .build();
  }

  private static JsonNode json(XmlElement element) {
    List<XmlElement> children = element.children();
    if (children.isEmpty()) {
      return JsonNodeFactory.instance.textNode(element.textContent().strip());
    }
    if (children.get(0).elementName().equals("item")) {
      return JsonNodeFactory.instance
          .arrayNode()
          .addAll(children.stream().map(Ec2Query::json).toList());
    }
    ObjectNode object = JsonNodeFactory.instance.objectNode();
    for (XmlElement child : children) {
      String name = child.elementName();
      JsonNode value = json(child);
      String capitalized = name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1);
      object.set(
          CLI_NAMES.getOrDefault(name, capitalized), "".equals(value.textValue()) ? null : value);
    }
    return object;
  }
}
