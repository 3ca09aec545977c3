package dev.gluetriage.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.cli.Samples;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;

/** The stack's SQS queues, by the stand-in's clock. */
final class FakeQueues {
  private static final String PREFIX = "http://127.0.0.1/111122223333/GlueTriage-Triage";
  static final String RETRIES = PREFIX + "Retries1A2B-x";
  static final String DEAD_LETTERS = PREFIX + "DeadLetters3C4D-x";
  static final String RULE_FAILURES = PREFIX + "RuleFailures5E6F-x";

  static final String QUESTIONS = PREFIX + "Questions7A8B-x";
  private static final int MAX_RECEIVES = 100;

  record Message(String id, String queue, String body, Instant due, int receives) {
    /** As the function gets it. */
    ObjectNode asBatch() {
      ObjectNode batch = Samples.JSON.createObjectNode();
      batch
          .putArray("Records")
          .addObject()
          .put("messageId", id)
          .put("receiptHandle", id)
          .put("body", body)
          .putObject("attributes")
          .put("ApproximateReceiveCount", String.valueOf(receives));
      return batch;
    }
  }

  private final Map<String, Message> messages = new LinkedHashMap<>();

  synchronized void add(String queue, String body, Instant due) {
    String id = UUID.randomUUID().toString();
    messages.put(id, new Message(id, queue, body, due, 0));
  }

  synchronized List<Message> in(String queue) {
    return messages.values().stream().filter(message -> message.queue().equals(queue)).toList();
  }

  synchronized void delete(String id) {
    messages.remove(id);
  }

  /** Hands out what is due and hides it for 12 minutes, or moves it to the dead letters. */
  synchronized List<Message> receive(String queue, Instant now, int most) {
    List<Message> received = new ArrayList<>();
    for (Message due :
        in(queue).stream().filter(message -> !message.due().isAfter(now)).limit(most).toList()) {
      boolean spent = due.receives() == MAX_RECEIVES;
      Message next =
          spent
              ? new Message(due.id(), DEAD_LETTERS, due.body(), now, 0)
              : new Message(due.id(), queue, due.body(), now.plusSeconds(720), due.receives() + 1);
      messages.put(due.id(), next);
      if (!spent) {
        received.add(next);
      }
    }
    return received;
  }

  synchronized Reply answer(String operation, JsonNode request, Instant now) {
    ObjectNode reply = Samples.JSON.createObjectNode();
    String receipt = request.path("ReceiptHandle").asText();
    switch (operation) {
      case "SendMessage" -> {
        assertThat(request.path("DelaySeconds").asInt()).isBetween(0, 900);
        add(
            request.get("QueueUrl").asText(),
            request.get("MessageBody").asText(),
            now.plusSeconds(request.path("DelaySeconds").asInt()));
        reply
            .put("MessageId", "1")
            .put("MD5OfMessageBody", md5(request.get("MessageBody").asText()));
      }
      case "ChangeMessageVisibility" ->
          messages.computeIfPresent(
              receipt,
              (id, old) ->
                  new Message(
                      id,
                      old.queue(),
                      old.body(),
                      now.plusSeconds(request.get("VisibilityTimeout").asInt()),
                      old.receives()));
      case "ListQueues" ->
          Stream.of(RETRIES, DEAD_LETTERS, RULE_FAILURES)
              .filter(url -> url.contains("/" + request.get("QueueNamePrefix").asText()))
              .forEach(reply.putArray("QueueUrls")::add);
      case "ReceiveMessage" ->
          receive(request.get("QueueUrl").asText(), now, 10)
              .forEach(
                  message ->
                      reply
                          .withArray("Messages")
                          .addObject()
                          .put("ReceiptHandle", message.id())
                          .put("Body", message.body())
                          .put("MD5OfBody", md5(message.body())));
      case "GetQueueAttributes" ->
          reply
              .putObject("Attributes")
              .put(
                  "ApproximateNumberOfMessages",
                  String.valueOf(in(request.get("QueueUrl").asText()).size()));
      case "DeleteMessage" -> delete(receipt);
      default -> throw new IllegalArgumentException(operation);
    }
    return Reply.ok(reply);
  }

  private static String md5(String text) {
    try {
      return HexFormat.of()
          .formatHex(MessageDigest.getInstance("MD5").digest(text.getBytes(UTF_8)));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }
}
