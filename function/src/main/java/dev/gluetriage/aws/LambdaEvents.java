package dev.gluetriage.aws;

import static dev.gluetriage.stack.Invocations.CRAWLER_NOT_STARTED;
import static dev.gluetriage.stack.Invocations.CRAWLER_STATE;
import static java.util.Objects.requireNonNullElse;

import com.amazonaws.services.lambda.runtime.events.SQSEvent;
import com.amazonaws.services.lambda.runtime.events.ScheduledEvent;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.datatype.joda.deser.DateTimeDeserializer;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.support.BadInputException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.joda.time.DateTime;
import org.jspecify.annotations.Nullable;

/** Reads and writes the events that EventBridge and SQS hand to the function. */
public final class LambdaEvents {
  /** The runtime can map only one event type for a handler, and ours takes two. */
  private static final JsonMapper MAPPER =
      JsonMapper.builder()
          .addModule(
              new SimpleModule()
                  .addDeserializer(DateTime.class, DateTimeDeserializer.forType(DateTime.class)))
          .addMixIn(ScheduledEvent.class, EnvelopeNames.class)
          .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_PROPERTIES)
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .build();

  private interface EnvelopeNames {
    @JsonProperty("detail-type")
    void setDetailType(String type);
  }

  /** Glue sends it for a run that passes its job's NotifyDelayAfter. */
  private static final String RUN_STATUS = "Glue Job Run Status";

  private static final List<String> TYPES =
      List.of(GlueEvent.DETAIL_TYPE, RUN_STATUS, CRAWLER_STATE, CRAWLER_NOT_STARTED);

  private LambdaEvents() {}

  public static SQSEvent batch(JsonNode json) {
    return MAPPER.convertValue(json, SQSEvent.class);
  }

  /** Any EventBridge event: the library has one class for them all. */
  public static ScheduledEvent envelope(JsonNode json) {
    try {
      return json.isObject()
          ? MAPPER.convertValue(json, ScheduledEvent.class)
          : new ScheduledEvent();
    } catch (IllegalArgumentException e) {
      throw new BadInputException(
          json.has("time") && String.valueOf(e.getMessage()).contains("[\"time\"]")
              ? "\"time\" is "
                  + json.path("time").asText()
                  + ", not a time like 2026-12-01T03:00:00Z"
              : "not a Glue job event: one of its fields has the wrong type",
          e);
    }
  }

  public static GlueEvent glueEvent(JsonNode json) {
    return glueEvent(envelope(json));
  }

  /** Refuses any other event. */
  public static GlueEvent glueEvent(ScheduledEvent envelope) {
    String source = required(envelope.getSource(), "source");
    String type = required(envelope.getDetailType(), "detail-type");
    if (!source.equals(GlueEvent.SOURCE) || !TYPES.contains(type)) {
      throw new BadInputException(
          "this is a \"%s\" event from %s, not a \"%s\" from %s"
              .formatted(type, source, GlueEvent.DETAIL_TYPE, GlueEvent.SOURCE));
    }
    Map<String, Object> detail = requireNonNullElse(envelope.getDetail(), Map.of());
    String account = required(envelope.getAccount(), "account");
    String region = required(envelope.getRegion(), "region");
    Instant time = OffsetDateTime.parse(required(envelope.getTime(), "time")).toInstant();
    if (type.equals(CRAWLER_STATE) || type.equals(CRAWLER_NOT_STARTED)) {
      String state =
          type.equals(CRAWLER_STATE)
              ? required(detail.get("state"), "state").toUpperCase(Locale.ROOT)
              : GlueEvent.ERROR;
      String name = required(detail.get("crawlerName"), "crawlerName");
      return GlueEvent.ofCrawler(
          account, region, time, name, state, Objects.toString(detail.get("errorMessage"), ""));
    }
    return new GlueEvent(
        account,
        region,
        time,
        required(detail.get("jobName"), "jobName"),
        required(detail.get("jobRunId"), "jobRunId"),
        required(detail.get("state"), "state"),
        Objects.toString(detail.get("message"), ""));
  }

  /** As Glue would have sent it. */
  public static JsonNode json(GlueEvent event) {
    ObjectNode json = MAPPER.createObjectNode().put("source", GlueEvent.SOURCE);
    String ofCrawler = event.neverStarted() ? CRAWLER_NOT_STARTED : CRAWLER_STATE;
    json.put("detail-type", event.crawler() ? ofCrawler : GlueEvent.DETAIL_TYPE)
        .put("account", event.account())
        .put("region", event.region())
        .put("time", event.time().toString());
    ObjectNode detail = json.putObject("detail");
    String state = event.state();
    if (event.crawler()) {
      detail.put("crawlerName", event.jobName()).put("errorMessage", event.message());
      if (!event.neverStarted()) {
        detail.put("state", state.charAt(0) + state.substring(1).toLowerCase(Locale.ROOT));
      }
    } else {
      detail
          .put("jobName", event.jobName())
          .put("jobRunId", event.runId())
          .put("state", state)
          .put("message", event.message());
    }
    return json;
  }

  private static String required(@Nullable Object value, String field) {
    if (value == null || value.toString().isBlank()) {
      throw new BadInputException("not a Glue job event: it has no \"" + field + "\"");
    }
    return value.toString();
  }
}
