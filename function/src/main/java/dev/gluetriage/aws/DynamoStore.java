package dev.gluetriage.aws;

import static java.util.Objects.requireNonNull;

import dev.gluetriage.incident.DocumentStore;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.ConditionalCheckFailedException;
import software.amazon.awssdk.services.dynamodb.model.GetItemResponse;

/** The incident table. */
public record DynamoStore(AwsClients aws, String table) implements DocumentStore {
  public static final String KEY = "id";
  public static final String EXPIRY = "expires";

  /** The version of the documents' format. */
  private static final AttributeValue FORMAT = AttributeValue.fromN("1");

  @Override
  public Optional<Item> get(String key) {
    GetItemResponse reply =
        aws.table()
            .getItem(
                request ->
                    request
                        .tableName(table)
                        .key(Map.of(KEY, AttributeValue.fromS(key)))
                        .consistentRead(true));
    return reply.hasItem()
        ? Optional.of(
            new Item(
                requireNonNull(reply.item().get("version")).s(),
                requireNonNull(reply.item().get("document")).s()))
        : Optional.empty();
  }

  /** Our own new version passes too, so that a write whose reply was lost can be repeated. */
  @Override
  public boolean put(String key, @Nullable String expected, Item item, Instant expires) {
    AttributeValue version = AttributeValue.fromS(item.version());
    try {
      aws.table()
          .putItem(
              request ->
                  request
                      .tableName(table)
                      .item(
                          Map.of(
                              KEY,
                              AttributeValue.fromS(key),
                              "format",
                              FORMAT,
                              "version",
                              version,
                              "document",
                              AttributeValue.fromS(item.json()),
                              EXPIRY,
                              AttributeValue.fromN(String.valueOf(expires.getEpochSecond()))))
                      .conditionExpression(
                          (expected == null ? "attribute_not_exists(#v)" : "#v = :old")
                              + " OR #v = :new")
                      .expressionAttributeNames(Map.of("#v", "version"))
                      .expressionAttributeValues(
                          expected == null
                              ? Map.of(":new", version)
                              : Map.of(":new", version, ":old", AttributeValue.fromS(expected))));
      return true;
    } catch (ConditionalCheckFailedException lostTheRace) {
      return false;
    }
  }

  /** The table is as old as the deployment. */
  public Instant created() {
    return aws.table()
        .describeTable(request -> request.tableName(table))
        .table()
        .creationDateTime();
  }
}
