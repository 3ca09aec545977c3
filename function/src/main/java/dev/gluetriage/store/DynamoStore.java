package dev.gluetriage.store;

import static dev.gluetriage.stack.TableNames.EXPIRY;
import static dev.gluetriage.stack.TableNames.KEY;
import static dev.gluetriage.stack.TableNames.LISTED;
import static java.util.Objects.requireNonNull;

import dev.gluetriage.aws.AwsClients;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.ConditionalCheckFailedException;
import software.amazon.awssdk.services.dynamodb.model.GetItemRequest;
import software.amazon.awssdk.services.dynamodb.model.PutItemRequest;

/** The incident table. */
public record DynamoStore(AwsClients aws, String table) implements DocumentStore {
  /** The version of the documents' format. */
  private static final AttributeValue FORMAT = AttributeValue.fromN("1");

  @Override
  public Optional<Item> get(String key) {
    GetItemRequest.Builder request = GetItemRequest.builder().tableName(table).consistentRead(true);
    Map<String, AttributeValue> item =
        aws.table().getItem(request.key(Map.of(KEY, AttributeValue.fromS(key))).build()).item();
    return parse(item);
  }

  @Override
  public Map<String, Item> listed() {
    return aws
        .table()
        .scanPaginator(scan -> scan.tableName(table).indexName(LISTED))
        .items()
        .stream()
        .collect(
            Collectors.toMap(
                item -> requireNonNull(item.get(KEY)).s(), item -> parse(item).orElseThrow()));
  }

  private static Optional<Item> parse(Map<String, AttributeValue> item) {
    return Optional.ofNullable(item.get("version"))
        .map(version -> new Item(version.s(), requireNonNull(item.get("document")).s()));
  }

  /** Our own new version passes too, so that a write whose reply was lost can be repeated. */
  @Override
  public boolean put(String key, @Nullable String expected, Item item, Instant expires) {
    Map<String, AttributeValue> fields = new HashMap<>(Map.of("format", FORMAT));
    fields.put(KEY, AttributeValue.fromS(key));
    if (Keys.isListed(key)) {
      fields.put(LISTED, AttributeValue.fromS(key));
    }
    fields.put("version", AttributeValue.fromS(item.version()));
    fields.put("document", AttributeValue.fromS(item.json()));
    fields.put(EXPIRY, AttributeValue.fromN(String.valueOf(expires.getEpochSecond())));
    Map<String, AttributeValue> values =
        new HashMap<>(Map.of(":new", AttributeValue.fromS(item.version())));
    Optional.ofNullable(expected).ifPresent(old -> values.put(":old", AttributeValue.fromS(old)));
    String unchanged = expected == null ? "attribute_not_exists(#v)" : "#v = :old";
    PutItemRequest.Builder request = PutItemRequest.builder().tableName(table).item(fields);
    request.conditionExpression(unchanged + " OR #v = :new").expressionAttributeValues(values);
    try {
      aws.table().putItem(request.expressionAttributeNames(Map.of("#v", "version")).build());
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
