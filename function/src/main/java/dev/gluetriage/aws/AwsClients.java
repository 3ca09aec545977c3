package dev.gluetriage.aws;

import java.net.URI;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.auth.credentials.AwsCredentialsProvider;
import software.amazon.awssdk.awscore.client.builder.AwsClientBuilder;
import software.amazon.awssdk.awscore.client.builder.AwsSyncClientBuilder;
import software.amazon.awssdk.awscore.retry.AwsRetryStrategy;
import software.amazon.awssdk.http.SdkHttpClient;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.retries.StandardRetryStrategy;
import software.amazon.awssdk.retries.api.BackoffStrategy;
import software.amazon.awssdk.services.cloudwatch.CloudWatchClient;
import software.amazon.awssdk.services.cloudwatchlogs.CloudWatchLogsClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.glue.GlueClient;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.secretsmanager.SecretsManagerClient;
import software.amazon.awssdk.services.sns.SnsClient;
import software.amazon.awssdk.services.sqs.SqsClient;
import software.amazon.awssdk.services.sts.StsClient;

/** SDK clients for one Region, each built on first use, so that a broken one stops no other. */
public final class AwsClients {
  /** How long to wait for a reply, and at most between tries. Slack gets the same time-out. */
  public record Timeouts(Duration timeout, Duration longestPause) {
    public static final Timeouts USUAL =
        new Timeouts(Duration.ofSeconds(10), Duration.ofSeconds(8));
  }

  private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(3);
  private static final int ATTEMPTS = 4;

  /** For calls that delivery's own loop repeats. */
  private static final int ONCE = 1;

  private final String region;
  private final @Nullable URI endpoint;
  private final Timeouts timeouts;
  private final @Nullable AwsCredentialsProvider credentials;
  private @Nullable SdkHttpClient http;
  private final Map<Class<?>, Object> clients = new ConcurrentHashMap<>();
  private final Map<String, AwsClients> otherRegions = new ConcurrentHashMap<>();

  /** With no endpoint, the SDK finds its own. */
  public AwsClients(String region, @Nullable URI endpoint, Timeouts timeouts) {
    this(region, endpoint, timeouts, null);
  }

  private AwsClients(
      String region,
      @Nullable URI endpoint,
      Timeouts timeouts,
      @Nullable AwsCredentialsProvider credentials) {
    this.credentials = credentials;
    this.region = region;
    this.endpoint = endpoint;
    this.timeouts = timeouts;
  }

  /** Clients for the Region in an ARN, or these if it is only a name. */
  public AwsClients forResource(String nameOrArn) {
    String other = nameOrArn.startsWith("arn:") ? nameOrArn.split(":", -1)[3] : region;
    return other.equals(region)
        ? this
        : otherRegions.computeIfAbsent(
            other, name -> new AwsClients(name, endpoint, timeouts, credentials));
  }

  /** Clients that use these credentials, and not the SDK's usual chain. */
  public AwsClients as(AwsCredentialsProvider identity, String inRegion) {
    return new AwsClients(inRegion, endpoint, timeouts, identity);
  }

  /** Clients that wait this long for a reply. */
  public AwsClients waiting(Duration timeout) {
    return new AwsClients(
        region, endpoint, new Timeouts(timeout, timeouts.longestPause()), credentials);
  }

  /** Throws if the credentials that were given cannot be had. */
  public AwsClients signedIn() {
    if (credentials != null) {
      credentials.resolveCredentials();
    }
    return this;
  }

  public String region() {
    return region;
  }

  public StsClient tokens() {
    return client(StsClient.class, StsClient::builder, ATTEMPTS);
  }

  /** For a service that no alert needs. It tries each call once. */
  public <B extends AwsClientBuilder<B, C> & AwsSyncClientBuilder<B, C>, C> C other(
      Class<C> type, Supplier<B> builders) {
    return client(type, builders, ONCE);
  }

  public Duration timeout() {
    return timeouts.timeout();
  }

  public GlueClient glue() {
    return client(GlueClient.class, GlueClient::builder, ATTEMPTS);
  }

  public CloudWatchLogsClient logs() {
    return client(CloudWatchLogsClient.class, CloudWatchLogsClient::builder, ATTEMPTS);
  }

  /** A job's script or event log may be in a bucket of another Region. */
  public S3Client s3() {
    return client(
        S3Client.class, () -> S3Client.builder().crossRegionAccessEnabled(true), ATTEMPTS);
  }

  public CloudWatchClient metrics() {
    return client(CloudWatchClient.class, CloudWatchClient::builder, ATTEMPTS);
  }

  /** Signs as Glue's client does, so that the credential chain is searched once. */
  public Ec2Query ec2() {
    return new Ec2Query(
        region,
        endpoint,
        glue().serviceClientConfiguration().credentialsProvider(),
        http(),
        timeouts.longestPause().dividedBy(16));
  }

  public DynamoDbClient table() {
    return client(DynamoDbClient.class, DynamoDbClient::builder, ATTEMPTS);
  }

  public SqsClient queues() {
    return client(SqsClient.class, SqsClient::builder, ATTEMPTS);
  }

  public SnsClient sns() {
    return client(SnsClient.class, SnsClient::builder, ONCE);
  }

  public SecretsManagerClient secrets() {
    return client(SecretsManagerClient.class, SecretsManagerClient::builder, ONCE);
  }

  /** Each transport would load the trusted certificates again. */
  private synchronized SdkHttpClient http() {
    if (http == null) {
      http =
          UrlConnectionHttpClient.builder()
              .connectionTimeout(CONNECT_TIMEOUT)
              .socketTimeout(timeouts.timeout())
              .build();
    }
    return http;
  }

  private <B extends AwsClientBuilder<B, C> & AwsSyncClientBuilder<B, C>, C> C client(
      Class<C> type, Supplier<B> builders, int attempts) {
    return type.cast(
        clients.computeIfAbsent(
            type, unused -> build(builders.get(), attempts, type == DynamoDbClient.class)));
  }

  /** A {@code brief} call gets one time-out for all its tries, as delivery is waiting for it. */
  private <B extends AwsClientBuilder<B, C> & AwsSyncClientBuilder<B, C>, C> C build(
      B builder, int attempts, boolean brief) {
    if (endpoint != null) {
      builder.endpointOverride(endpoint);
    }
    if (credentials != null) {
      builder.credentialsProvider(credentials);
    }
    Duration pause = timeouts.longestPause();
    StandardRetryStrategy retries =
        AwsRetryStrategy.standardRetryStrategy().toBuilder()
            .maxAttempts(attempts)
            .circuitBreakerEnabled(false)
            .backoffStrategy(BackoffStrategy.exponentialDelay(pause.dividedBy(80), pause))
            .throttlingBackoffStrategy(
                BackoffStrategy.exponentialDelay(pause.dividedBy(brief ? 40 : 8), pause))
            .build();
    return builder
        .region(Region.of(region))
        .httpClient(http())
        .overrideConfiguration(
            options ->
                options.retryStrategy(retries).apiCallTimeout(brief ? timeouts.timeout() : null))
        .build();
  }
}
