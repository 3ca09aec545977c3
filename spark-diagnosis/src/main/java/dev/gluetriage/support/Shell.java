package dev.gluetriage.support;

import java.util.regex.Pattern;

/** Words for a POSIX shell. */
public final class Shell {
  private static final Pattern SAFE_WORD = Pattern.compile("[\\w.,:/@%+=-]++");

  private Shell() {}

  /** The AWS CLI has no option for the account, and another may have a thing of the same name. */
  public static String inAccount(String account, String region, String command) {
    return "if [ \"$(aws sts get-caller-identity --region %s --query Account --output text)\" = %s ]; then %s; else echo %s; false; fi"
        .formatted(
            quoted(region), quoted(account), command, quoted("Sign in to account " + account));
  }

  public static String quoted(String word) {
    return SAFE_WORD.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}
