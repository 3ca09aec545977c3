package dev.gluetriage.render;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gluetriage.advice.Fix;
import dev.gluetriage.evidence.RunSource;
import dev.gluetriage.support.ControlCharacters;
import dev.gluetriage.support.Shell;
import dev.gluetriage.support.Words;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;

/**
 * What a fix gives to copy. Code that was cut or altered could do harm if it were used, so a format
 * shows it whole, or shows the command that prints it.
 *
 * @param text with no line break at its end
 */
public record FixCode(String text, boolean patch) {

  /** A backtick could close a chat's code block. */
  private static final Pattern NEEDS_ESCAPES = Pattern.compile("[`\\p{C}\\p{Zl}\\p{Zp}]");

  /** The patch, then the command. A snippet stands in only for both: each holds what it says. */
  public static List<FixCode> of(Fix fix) {
    List<FixCode> code = new ArrayList<>();
    if (fix.patch() != null) {
      code.add(new FixCode(fix.patch().replaceFirst("\n\\z", ""), true));
    }
    if (fix.command() != null) {
      code.add(new FixCode(fix.command(), false));
    }
    if (code.isEmpty() && fix.snippet() != null) {
      code.add(new FixCode(fix.snippet(), false));
    }
    return code;
  }

  /** The same code, with a long command laid out for a reader. */
  public FixCode overLines() {
    return patch ? this : new FixCode(Shell.overLines(text), false);
  }

  /** Whether it can be shown as it is, with nothing in it that would act on a terminal. */
  public boolean printable() {
    return ControlCharacters.strip(text).equals(text);
  }

  /** The sentence that leads to {@link #printedBy}. */
  public String notShown() {
    return Words.of(patch ? "alert.code-not-shown.patch" : "alert.code-not-shown.other");
  }

  public String printedBy(RunSource run) {
    String options = option("--job", run.jobName()) + " " + option("--run", run.runId());
    String region = run.event().map(event -> " " + option("--region", event.region())).orElse("");
    return "./glue-triage " + (patch ? "fix " : "diagnose ") + options + region;
  }

  private static String option(String name, String value) {
    return name + (value.startsWith("-") ? "=" : " ") + shellWord(value);
  }

  private static String shellWord(String word) {
    if (NEEDS_ESCAPES.matcher(word).find()) {
      return "$'" + HexFormat.of().withPrefix("\\x").formatHex(word.getBytes(UTF_8)) + "'";
    }
    return Shell.quoted(word);
  }
}
