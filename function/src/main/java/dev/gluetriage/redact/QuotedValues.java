package dev.gluetriage.redact;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds every quoted value that the words around it do not show to be a name. It stands in for the
 * job's secret arguments when those could not be read, since any such value could be one.
 */
final class QuotedValues {
  /** Group 2 is the value. Glue may have cut its message before the closing mark. */
  private static final Pattern QUOTED =
      Pattern.compile("(?<![\\w\\\\])[bu]?(\\\\{0,3}+['\"])(.*?)(?:\\1(?!\\w)|\\z)");

  private static final Pattern BEFORE_A_NAME =
      Pattern.compile(
          "(?i)(?:\\b(?:named?|module|dependency|from|columns?|field|attribute|table|view|relation|constraint|for key|index|database|schema|catalog|namespace"
              + "|user|role|host|server|file|path|directory|class|function|method|type|format|option|argument|parameter|resolve|reference|identifier|object|thread|cast|to|near|connection|property|of)"
              + "|KeyError|['\"]@|['\"]\\.)[:= ]{0,2}+$");

  private static final Pattern AFTER_A_NAME =
      Pattern.compile(
          " ?:| (?:object|codec|is (?:required|not (?:defined|specified))|must be|not in index|has no attribute)\\b");

  private static final Pattern PLAINLY_A_NAME =
      Pattern.compile(
          ".{0,3}|(?:sg|subnet|vpce?|eni|rtb|nat|igw)-[0-9a-f]{8,17}|--?[a-z][\\w-]*+|(?:arn:|jdbc:|\\w++://|file:/).*|(?:/[\\w.=-]++){2,}+/?|[\\w-]++\\.(?:py|scala|jar|zip|csv|json|parquet)");

  /** After another value or a name, words in quotes are a value too, and not a message. */
  private static final Pattern BEFORE_A_VALUE = Pattern.compile("(?:['\"], ?|=)$");

  private static final int WORDS_OF_A_MESSAGE = 3;
  private static final int LOOK_BEHIND = 20;

  private QuotedValues() {}

  /** Lines of source are left to {@link CodeSecrets}: an argument's value is not in them. */
  static void find(String text, List<Span> spans) {
    int from = 0;
    for (Span source : CodeSecrets.sourceLines(text)) {
      find(text, new Span(from, source.start()), spans);
      from = source.end();
    }
    find(text, new Span(from, text.length()), spans);
  }

  private static void find(String text, Span region, List<Span> spans) {
    Matcher quoted = QUOTED.matcher(text).region(region.start(), region.end());
    while (quoted.find()) {
      Span value = Span.of(quoted, 2);
      String before = text.substring(Math.max(0, quoted.start() - LOOK_BEHIND), quoted.start());
      if (value.in(text).split(" ", WORDS_OF_A_MESSAGE).length == WORDS_OF_A_MESSAGE
          && !BEFORE_A_VALUE.matcher(before).find()) {
        find(text, value, spans);
      } else if (!BEFORE_A_NAME.matcher(before).find()
          && !PLAINLY_A_NAME.matcher(value.in(text)).matches()
          && !AFTER_A_NAME.matcher(text).region(quoted.end(), text.length()).lookingAt()) {
        spans.add(value);
      }
    }
  }
}
