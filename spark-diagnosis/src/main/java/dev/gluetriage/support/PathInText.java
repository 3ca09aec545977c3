package dev.gluetriage.support;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds where a path ends in a sentence, though a key in S3 may hold spaces and punctuation. */
public final class PathInText {
  private static final int LONGEST = 1_100;
  private static final String EXTENSION =
      "\\.(?:csv|tsv|txt|dat|jsonl?|parquet|orc|avro|xml|xlsx?|gz|zip|py|jar|sql|ya?ml)";

  /** A closing quote, the end of a clause, another address or label, a finished name, or a verb. */
  private static final Pattern END =
      Pattern.compile(
          "['\"`](?![\\p{L}\\d/]| \\w++/)|\\\\[nt\"']|\\p{Cc}|[;:] |[.,] (?![^\\s/:]++/)"
              + "|,\\w++:/| [^\\s/:]*+:[ /]|(?<=/|//[^/]{1,63}|"
              + EXTENSION
              + ") "
              + "| (?:is|was|are|does|did|has|not|cannot|could|must|already|matches|failed|and/or)\\b");

  /** What goes on with the sentence, unless more of the path follows. */
  private static final Pattern JOINING =
      Pattern.compile(" (?:(?:for|in|on|at|to|from|with|by|as|or|due|because|while)\\b|[-(\\[|<])");

  private static final Pattern TO_LAST_WORD_OF_A_PATH =
      Pattern.compile("(?:.* (?=[^\\s/]++/|\\S*" + EXTENSION + "\\b))?\\S*+");

  private PathInText() {}

  /** All of the path that starts so in the text. Anything but an address is left as it is. */
  public static String whole(String firstWord, String text) {
    int start = text.indexOf(firstWord);
    if (start < 0 || !firstWord.matches("(?:s3[an]?|file|hdfs):/.*")) {
      return firstWord;
    }
    String rest = upTo(END, text.substring(start, Math.min(text.length(), start + LONGEST)), 0);
    // After a quote or these words comes only the path, so its last name may have spaces too.
    String path =
        text.substring(Math.max(0, start - 8), start).matches("(?s).*(?:['\"`]|exist: )")
            ? upTo(JOINING, rest, surelyPath(rest).length())
            : surelyPath(upTo(JOINING, rest, 0));
    String closers = (path.contains("(") ? "" : ")") + (path.contains("[") ? "" : "\\]");
    return path.replaceFirst("[\\s.,;:" + closers + "]++$", "");
  }

  private static String surelyPath(String words) {
    return Captures.first(TO_LAST_WORD_OF_A_PATH, words).orElseThrow();
  }

  private static String upTo(Pattern end, String text, int from) {
    Matcher found = end.matcher(text);
    return found.find(from) ? text.substring(0, found.start()) : text;
  }
}
