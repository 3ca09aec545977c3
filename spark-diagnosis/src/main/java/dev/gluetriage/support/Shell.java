package dev.gluetriage.support;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Words for a POSIX shell. */
public final class Shell {
  private static final Pattern SAFE_WORD = Pattern.compile("[\\w.,:/@%+=-]++");

  /** What {@link #inAccount} writes. */
  private static final Pattern IN_ACCOUNT =
      Pattern.compile("(if \\[ .*?) (--query Account .*? \\]; then) (.*); else (echo .*); fi");

  private static final Pattern WORD =
      Pattern.compile("(?:'[^']*+'|\"[^\"]*+\"|\\\\.|[^ '\"\\\\]++)++");

  private Shell() {}

  /** The AWS CLI has no option for the account, and another may have a thing of the same name. */
  public static String inAccount(String account, String region, String command) {
    return "if [ \"$(aws sts get-caller-identity --region %s --query Account --output text)\" = %s ]; then %s; else echo %s; false; fi"
        .formatted(
            quoted(region), quoted(account), command, quoted("Sign in to account " + account));
  }

  /**
   * Lays out a command of {@link #inAccount} with a line for each option. No line breaks inside
   * quotation marks, so the lines can be indented. Any other text is returned as it is.
   */
  public static String overLines(String command) {
    Matcher parts = IN_ACCOUNT.matcher(command);
    if (!parts.matches()) {
      return command;
    }
    List<String> words = WORD.matcher(parts.group(3)).results().map(MatchResult::group).toList();
    if (!String.join(" ", words).equals(parts.group(3))) {
      return command;
    }
    StringBuilder lines = new StringBuilder(parts.group(1) + " \\\n    " + parts.group(2) + "\n ");
    words.forEach(word -> lines.append(word.startsWith("--") ? " \\\n    " : " ").append(word));
    return lines + "\nelse\n  " + parts.group(4) + "\nfi";
  }

  public static String quoted(String word) {
    return SAFE_WORD.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}
