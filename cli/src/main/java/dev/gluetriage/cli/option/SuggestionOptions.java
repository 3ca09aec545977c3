package dev.gluetriage.cli.option;

import dev.gluetriage.ask.Bedrock;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.AwsFailure;
import dev.gluetriage.cli.savedlogs.TextFiles;
import dev.gluetriage.cli.terminal.Console;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.render.Alert;
import dev.gluetriage.settings.Model;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.suggest.Question;
import dev.gluetriage.suggest.Suggestion;
import dev.gluetriage.suggest.review.Reply;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.Words;
import dev.gluetriage.triage.Triage;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say where a model's answer comes from. */
public final class SuggestionOptions {
  @Option(names = "--reply", paramLabel = "FILE")
  private @Nullable String replyFile;

  @Option(names = "--ask")
  private boolean ask;

  /** Whether a suggestion was asked for, in either way. */
  public boolean isWanted() {
    return ask || replyFile != null;
  }

  public boolean asks() {
    return ask;
  }

  /** Refuses what cannot work, before anything is read or sent. */
  public void check(Settings settings, boolean shown) {
    if (ask && replyFile != null) {
      throw new BadInputException(Words.of("asking.command.both"));
    }
    if (ask && settings.modelToAsk().isEmpty()) {
      String why =
          settings.model() == null ? "asking.command.no-model" : "suggestion.unusable.not-quoted";
      throw new BadInputException(Words.of(why));
    }
    if (ask && !shown) {
      throw new BadInputException(Words.of("suggestion.unusable.not-shown"));
    }
  }

  public boolean readsStandardInput() {
    return "-".equals(replyFile);
  }

  /** Empty if none was asked for, or if the model failed, which is then reported. */
  public Optional<Suggestion> about(Alert alert, Evidence raw, Triage triage, AwsCommand command) {
    Console console = command.console();
    if (!ask) {
      return Optional.ofNullable(replyFile)
          .map(file -> question(alert, raw, triage).check(null, reply(file, console)));
    }
    Question question = question(alert, raw, triage);
    Model model = triage.settings().modelToAsk().orElseThrow();
    Bedrock bedrock =
        new Bedrock(command.connect(model.region(), AwsClients.Timeouts.USUAL), model);
    String doing = Words.of("asking.command.asking", "model", model.name());
    try {
      return Optional.of(command.meter().during(doing, () -> bedrock.ask(question)));
    } catch (RuntimeException e) {
      console.complain(
          Words.of("asking.command.failed", "model", model.name(), "reason", AwsFailure.reason(e)));
      return Optional.empty();
    }
  }

  /** Refuses if the settings let nothing of a run be quoted. */
  public static Question question(Alert alert, Evidence raw, Triage triage) {
    return Question.about(alert, raw, triage)
        .orElseThrow(() -> new BadInputException(Words.of("suggestion.unusable.not-quoted")));
  }

  private Reply reply(String file, Console console) {
    int most = Reply.MAX_CHARS + 1;
    String text =
        readsStandardInput()
            ? TextFiles.start(console.in(), most)
            : TextFiles.start(Path.of(file), most);
    try {
      return Reply.parse(text);
    } catch (BadInputException e) {
      throw TextFiles.refusal(readsStandardInput() ? "standard input" : file, e);
    }
  }
}
