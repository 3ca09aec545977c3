package dev.gluetriage.aws;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.SdkPojo;

/** An SDK response as the JSON that the AWS CLI prints, so that one reader serves both. */
public final class SdkJson {
  private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

  private SdkJson() {}

  public static JsonNode of(@Nullable Object value) {
    if (value instanceof SdkPojo pojo) {
      ObjectNode object = NODES.objectNode();
      pojo.sdkFields()
          .forEach(field -> object.set(field.memberName(), of(field.getValueOrDefault(pojo))));
      return object;
    }
    if (value instanceof Map<?, ?> map) {
      ObjectNode object = NODES.objectNode();
      map.forEach((key, item) -> object.set(String.valueOf(key), of(item)));
      return object;
    }
    if (value instanceof List<?> list) {
      return NODES.arrayNode().addAll(list.stream().map(SdkJson::of).toList());
    }
    if (value instanceof Number number) {
      return NODES.numberNode(number.doubleValue());
    }
    return value == null ? NODES.nullNode() : NODES.textNode(value.toString());
  }
}
