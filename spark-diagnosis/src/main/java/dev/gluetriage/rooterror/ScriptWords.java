package dev.gluetriage.rooterror;

import dev.gluetriage.support.Captures;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a script means by the words that it logs or raises around an error that it caught. */
final class ScriptWords {
  private static final Pattern FAILURE =
      Pattern.compile(
          "(?i)fail|error|exception|could not|couldn't|cannot|can't|unable|abort|fatal|unsuccessful|problem|went wrong|did not (?:finish|complete|succeed)|exiting|terminat|stopping");
  private static final Pattern OWN_REASON =
      Pattern.compile(
          "(?i)validat|\\bchecks?\\b(?! (?:the )?logs?)|reconcil|mismatch|\\bexpected|differ|\\bmust\\b|invalid|missing|empty|\\bno (?:\\w++ )?(?:rows|records|files|data|input)|threshold|not (?:set|found)|duplicate|\\bnull");
  private static final Pattern RETRIES_SPENT =
      Pattern.compile(
          "(?i)\\b(?:attempts|retries|tries|retry limit|giv(?:e|ing) up|gave up|exhausted)\\b|RetryError");
  private static final Pattern SUMMARY =
      Pattern.compile(
          "(?i)\\b(?:[1-9]\\d*+|some|several|one or more|following)\\b(?: \\S++){0,4}? (?:fail|error)|\\bfail(?:ed|ures?|ing)(?: to \\w++| for| on)?(?: \\w++(?:\\(s\\))?){0,2} ?[:=] ?(?!0|none|\\[])"
              + "|\\berrors ?[:=] ?(?!0|none|\\[])|with (?:\\d++ )?(?:error|failure)|(?:see|check) (?:the )?(?:\\w++ )?(?:logs?|above)|\\b(?:job|etl|pipeline|run|load|script)(?: \\S++)? (?:has )?failed\\W*+$");
  private static final Pattern TOLERATED =
      Pattern.compile(
          "(?i)optional|ignor|non-?(?:fatal|critical)|not (?:fatal|critical)|harmless|fall(?:ing|s)?.?back|using (?:the )?default|continuing without|first (?:run|load)|creating (?:it|a new)|best.effort|assum");
  private static final Pattern WILL_RETRY = Pattern.compile("(?i)retry|retri|attempt|trying again");
  private static final Pattern LAST_ATTEMPT =
      Pattern.compile("\\b(\\d{1,3}) ?(?:of|/) ?\\1\\b|(?i:final|last) attempt");
  private static final Pattern NAME = Pattern.compile("[A-Za-z][\\w.-]{2,}\\w");
  private static final Pattern COMMON =
      Pattern.compile(
          "(?i)fail.*|error.*|exception.*|(?:table|file|step|load|process|read|writ)\\w*+|with|from|while|could|cannot|unable|after|data|this|that|occurred|calling|rows|traceback|most|recent|call|last");

  private ScriptWords() {}

  static boolean speakOfFailure(String words) {
    return FAILURE.matcher(words).find() || RETRIES_SPENT.matcher(words).find();
  }

  /** Whether they say that something failed, and not why. */
  static boolean areVague(String words) {
    return speakOfFailure(words) && !OWN_REASON.matcher(words).find();
  }

  static boolean endRetries(String words) {
    return RETRIES_SPENT.matcher(words).find();
  }

  /** As in "2 of 5 tables failed". */
  static boolean sumUpFailures(String words) {
    return areVague(words) && SUMMARY.matcher(words).find();
  }

  /** Whether the script says that it can do without what failed. */
  static boolean tolerate(String words) {
    return TOLERATED.matcher(words).find();
  }

  static boolean promiseARetry(String words) {
    return WILL_RETRY.matcher(words).find()
        && !LAST_ATTEMPT.matcher(words).find()
        && !endRetries(words);
  }

  /** Whether both name one thing, such as a table. */
  static boolean shareAName(String words, String others) {
    Set<String> names = names(words).collect(Collectors.toSet());
    return names(others).anyMatch(names::contains);
  }

  private static Stream<String> names(String words) {
    return Captures.all(NAME, words).filter(word -> !COMMON.matcher(word).matches());
  }
}
