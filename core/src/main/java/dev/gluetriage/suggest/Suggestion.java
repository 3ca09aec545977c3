package dev.gluetriage.suggest;

import dev.gluetriage.suggest.review.JobFiles;
import dev.gluetriage.suggest.review.Reply;
import dev.gluetriage.support.Words;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A model's answer, after the checks. It is redacted, and it is unproven. Its fields are those of
 * {@code suggestion} in the diagnosis as JSON.
 *
 * @param model null for a reply that the user brought
 * @param file {@code script}, or the path of a module or a SQL file
 * @param key a column that the code names
 * @param sure as the model says
 * @param patch a unified diff of one file or several
 * @param edits those that the patch was made from, to make it again for another copy of the code
 * @param changesOutputBecause a clause, if the job may then write other rows
 * @param withheld a clause, if the model gave a patch and it was dropped
 */
public record Suggestion(
    @Nullable String model,
    String why,
    String fix,
    @Nullable String file,
    @Nullable Integer line,
    @Nullable String key,
    boolean sure,
    @Nullable String patch,
    List<Reply.Edit> edits,
    boolean changesOutput,
    @Nullable String changesOutputBecause,
    @Nullable String withheld) {

  /** Says that it is a model's, and unproven. */
  public String title() {
    return Words.of("suggestion.title", "model", model);
  }

  /** All but the title and the patch. Each is one line of plain text. */
  public List<String> paragraphs() {
    List<String> lines = new ArrayList<>();
    lines.add(Words.of("suggestion.why", "why", why, "unsure", !sure));
    if (line != null) {
      String module = JobFiles.SCRIPT.equals(file) ? null : file;
      lines.add(Words.of("suggestion.where", "line", line, "file", module, "key", key));
    }
    lines.add(Words.of("suggestion.fix", "fix", fix));
    if (changesOutput) {
      lines.add(Words.of("suggestion.changes-output", "because", changesOutputBecause));
    }
    if (withheld != null) {
      lines.add(Words.of("suggestion.no-patch", "because", withheld));
    }
    return lines;
  }

  /** To check it again, against the user's copy of the code. */
  public Reply asReply() {
    return new Reply(why, fix, file, line, key, sure, changesOutput, edits);
  }
}
