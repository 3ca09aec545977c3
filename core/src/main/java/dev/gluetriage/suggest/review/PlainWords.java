package dev.gluetriage.suggest.review;

import dev.gluetriage.redact.Redactor;
import dev.gluetriage.render.Wording;
import dev.gluetriage.support.Clip;
import dev.gluetriage.support.ControlCharacters;
import dev.gluetriage.support.Words;
import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes a model's words one redacted line, with no link, mention or command to paste. */
public record PlainWords(Redactor redactor, JobFiles files) {
  private static final int MAX_CHARS = 1_200;
  private static final Pattern CODE_BLOCK = Pattern.compile("(?s)(```|~~~).*?(?:\\1|\\z)");
  private static final Pattern COMMAND =
      Pattern.compile(
          "(?:" + Patterns.of("command") + ").*?(?=`|[.,](?:\\s|$)|$)", Pattern.MULTILINE);

  public String of(String raw) {
    // Look-alike characters become the plain ones first, so that they hide nothing.
    String text =
        ControlCharacters.strip(
            Normalizer.normalize(Clip.to(8 * MAX_CHARS, raw), Normalizer.Form.NFKC));
    String command = Words.of("suggestion.removed.command");
    text = CODE_BLOCK.matcher(redactor.text(text)).replaceAll(command);
    text = Patterns.without("mention", text);
    text = Wording.oneLine(COMMAND.matcher(text).replaceAll(command).replace("`", ""));
    // What was taken out may have split a secret, a command or a link.
    text = COMMAND.matcher(redactor.text(text)).replaceAll(command);
    text = Patterns.of("link").matcher(text).replaceAll(link -> shown(link.group()));
    text = Patterns.without("mention", text);
    return Clip.to(MAX_CHARS, Patterns.of("markup").matcher(text).replaceAll(" "));
  }

  /** A path in the job's own bucket or database is no link, nor is a name that its code holds. */
  private String shown(String link) {
    String start = Patterns.foundIn("address", link).findFirst().orElse(link);
    return Patterns.is("harmless.link", link) && files.holds(start)
        ? Matcher.quoteReplacement(link)
        : Words.of("suggestion.removed.link");
  }
}
