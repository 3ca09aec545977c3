package dev.gluetriage.ask;

import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.settings.Model;
import dev.gluetriage.suggest.Question;
import dev.gluetriage.suggest.Suggestion;
import dev.gluetriage.suggest.review.Reply;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.Words;
import java.time.Duration;
import java.util.Objects;
import java.util.stream.Collectors;
import software.amazon.awssdk.services.bedrockruntime.BedrockRuntimeClient;
import software.amazon.awssdk.services.bedrockruntime.model.ContentBlock;
import software.amazon.awssdk.services.bedrockruntime.model.ConversationRole;
import software.amazon.awssdk.services.bedrockruntime.model.ConverseResponse;
import software.amazon.awssdk.services.bedrockruntime.model.Message;
import software.amazon.awssdk.services.bedrockruntime.model.StopReason;

/** One question to a model, through Converse. It is tried once, since each try may be paid for. */
public record Bedrock(AwsClients aws, Model model) {
  private static final Duration LONGEST_WAIT = Duration.ofMinutes(2);

  /** It bounds the cost. Some models refuse a higher limit. */
  private static final int MAX_REPLY_TOKENS = 4_096;

  /** Throws if the call fails, or the reply is of no use. */
  public Suggestion ask(Question question) {
    return question.check(model.name(), Reply.parse(answer(question.brief())));
  }

  /** It sets no temperature and no format, since not every model takes them. */
  public String answer(String text) {
    Message message =
        Message.builder().role(ConversationRole.USER).content(ContentBlock.fromText(text)).build();
    ConverseResponse response =
        aws.forResource(model.id())
            .waiting(LONGEST_WAIT)
            .other(BedrockRuntimeClient.class, BedrockRuntimeClient::builder)
            .converse(
                request ->
                    request
                        .modelId(model.id())
                        .messages(message)
                        .inferenceConfig(limits -> limits.maxTokens(MAX_REPLY_TOKENS)));
    if (response.stopReason() != StopReason.END_TURN) {
      throw new BadInputException(
          Words.of("asking.failed.cut", "reason", response.stopReasonAsString()));
    }
    // A block of reasoning has no text.
    return response.output().message().content().stream()
        .map(ContentBlock::text)
        .filter(Objects::nonNull)
        .collect(Collectors.joining());
  }
}
