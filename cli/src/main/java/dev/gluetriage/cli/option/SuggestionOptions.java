package dev.gluetriage.cli.option;

import dev.gluetriage.cli.savedlogs.TextFiles;
import dev.gluetriage.cli.terminal.Console;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.render.Alert;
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

  public boolean hasReply() {
    return replyFile != null;
  }

  public boolean readsStandardInput() {
    return "-".equals(replyFile);
  }

  /** Empty if none was asked for. */
  public Optional<Suggestion> about(Alert alert, Evidence raw, Triage triage, Console console) {
    return Optional.ofNullable(replyFile)
        .map(file -> question(alert, raw, triage).check(null, reply(file, console)));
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
