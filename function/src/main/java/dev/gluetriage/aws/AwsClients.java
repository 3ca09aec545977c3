package dev.gluetriage.aws;

import java.net.URI;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.awscore.client.builder.AwsClientBuilder;
import software.amazon.awssdk.awscore.client.builder.AwsSyncClientBuilder;
import software.amazon.awssdk.awscore.retry.AwsRetryStrategy;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.cloudwatch.CloudWatchClient;
import software.amazon.awssdk.services.cloudwatchlogs.CloudWatchLogsClient;
import software.amazon.awssdk.services.glue.GlueClient;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.secretsmanager.SecretsManagerClient;
import software.amazon.awssdk.services.sns.SnsClient;

/** SDK clients for one Region, each built on first use, so that a broken one stops no other. */
public final class AwsClients {
  private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(3);
  private static final Duration READ_TIMEOUT = Duration.ofSeconds(10);
  private static final int READ_ATTEMPTS = 4;

  private final String region;
  private final @Nullable URI endpoint;
  private final Map<Class<?>, Object> clients = new ConcurrentHashMap<>();

  /** With no endpoint, the SDK finds its own. */
  public AwsClients(String region, @Nullable URI endpoint) {
    this.region = region;
    this.endpoint = endpoint;
  }

  /** Clients for the Region in an ARN, or these if it is only a name. */
  public AwsClients forResource(String nameOrArn) {
    String other = nameOrArn.startsWith("arn:") ? nameOrArn.split(":", -1)[3] : region;
    return other.equals(region) ? this : new AwsClients(other, endpoint);
  }

  public GlueClient glue() {
    return client(GlueClient.class, () -> build(GlueClient.builder(), READ_ATTEMPTS));
  }

  public CloudWatchLogsClient logs() {
    return client(
        CloudWatchLogsClient.class, () -> build(CloudWatchLogsClient.builder(), READ_ATTEMPTS));
  }

  public S3Client s3() {
    return client(S3Client.class, () -> build(S3Client.builder(), READ_ATTEMPTS));
  }

  public CloudWatchClient metrics() {
    return client(CloudWatchClient.class, () -> build(CloudWatchClient.builder(), READ_ATTEMPTS));
  }

  /** Tries once: delivery has its own retry loop. */
  public SnsClient sns() {
    return client(SnsClient.class, () -> build(SnsClient.builder(), 1));
  }

  /** Tries once: delivery has its own retry loop. */
  public SecretsManagerClient secrets() {
    return client(SecretsManagerClient.class, () -> build(SecretsManagerClient.builder(), 1));
  }

  private <C> C client(Class<C> type, Supplier<C> factory) {
    return type.cast(clients.computeIfAbsent(type, unused -> factory.get()));
  }

  private <B extends AwsClientBuilder<B, C> & AwsSyncClientBuilder<B, C>, C> C build(
      B builder, int attempts) {
    if (endpoint != null) {
      builder.endpointOverride(endpoint);
    }
    return builder
        .region(Region.of(region))
        .httpClientBuilder(
            UrlConnectionHttpClient.builder()
                .connectionTimeout(CONNECT_TIMEOUT)
                .socketTimeout(READ_TIMEOUT))
        .overrideConfiguration(
            options ->
                options.retryStrategy(
                    AwsRetryStrategy.standardRetryStrategy().toBuilder()
                        .maxAttempts(attempts)
                        .build()))
        .build();
  }
}
