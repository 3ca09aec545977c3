package dev.gluetriage.redact;

import static dev.gluetriage.redact.Patterns.COMMANDS;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;

/** Finds the passwords in a command, be it a line for a shell or a list of arguments. */
final class CommandLines {
  /** Passwords with no option in front, which {@link #find} leaves out. */
  static final Shapes LOGINS = new Shapes(COMMANDS, "logins");

  private static final Map<String, List<String>> OPTIONS = COMMANDS.table("options");

  private static final int LOOK_AROUND = 2_000;

  private CommandLines() {}

  static void find(String text, List<Span> spans) {
    Matcher option = COMMANDS.matcher("anyOption", text);
    for (int from = 0; text.indexOf('-', from) >= 0 && option.find(from); ) {
      int first = Math.max(from, option.start() - LOOK_AROUND);
      int dash = option.start();
      Span line =
          Span.of(option, 0)
              .widened(
                  text, first, at -> text.charAt(at) != '\n' || (at > dash && continues(text, at)));
      findInLine(text, line, spans);
      from = line.end();
    }
  }

  private static boolean continues(String text, int feed) {
    return text.charAt(feed - 1) == '\\' || text.charAt(feed - 1) == ',';
  }

  private static void findInLine(String text, Span line, List<Span> spans) {
    List<Span> words = new ArrayList<>();
    Matcher word = COMMANDS.matcher("shellWord", text).region(line.start(), line.end());
    while (word.find()) {
      Span span = Span.of(word, word.group(2) == null ? 3 : 2);
      if (word.group(2) != null && word.group(2).contains(" -")) {
        findInLine(text, span, spans);
      }
      words.add(span);
    }
    findInWords(text, words, spans);
  }

  static void findInWords(String text, List<Span> words, List<Span> spans) {
    String program = "";
    // A list that starts with an option is added to a command, which may have named a user.
    boolean hasUser = !words.isEmpty() && text.startsWith("-", words.get(0).start());
    for (int i = 0; i < words.size(); i++) {
      Span span = words.get(i);
      String word = span.in(text);
      Span next = i + 1 < words.size() ? words.get(i + 1) : new Span(span.end(), span.end());
      if (!word.startsWith("-")) {
        String name = word.substring(word.lastIndexOf('/') + 1);
        program = OPTIONS.containsKey(name) ? name : program;
        continue;
      }
      // Switches may share a dash with curl's -u or zip's -P.
      Matcher switches = COMMANDS.matcher("switches", word);
      if (program.matches("curl|zip|unzip") && switches.lookingAt()) {
        span = new Span(span.start() + switches.end() - 1, span.end());
        word = "-" + word.substring(switches.end());
      }
      List<String> options = OPTIONS.getOrDefault(program, List.of());
      String option =
          word.startsWith("--")
              ? word.split("=", 2)[0]
              : word.substring(0, Math.min(2, word.length()));
      boolean attached = !options.contains(word) && options.contains(option);
      int skipped = option.length() + (word.startsWith("--") ? 1 : 0);
      Span value = attached ? new Span(span.start() + skipped, span.end()) : next;
      String given = value.in(text);
      if (given.isEmpty() || (!attached && given.matches("--?[A-Za-z][\\w-]*+(?:=.*)?"))) {
        continue;
      }
      if (isNamedAsSecret(word, next.in(text))) {
        if (!NamedSecrets.isSaidOfAnOption(text, next.start())) {
          spans.add(next);
        }
      } else if (attached || options.contains(word)) {
        Matcher login = COMMANDS.matcher("userAndPassword", given);
        if (!COMMANDS.matches("takesALogin", program)) {
          boolean inList = text.charAt(value.start() - 1) != ' ';
          if (attached || inList || !COMMANDS.matches("asks", program) || !isPlain(given)) {
            spans.add(unquoted(text, value));
          }
          // What follows is the program that it runs.
          program = program.equals("sshpass") ? "" : program;
        } else if (login.matches()) {
          spans.add(Span.of(login, 1).movedBy(value.start()));
        }
      } else if (word.equalsIgnoreCase("-p")
          && !(i > 0 && words.get(i - 1).in(text).endsWith("mkdir"))
          && !given.matches("\\.{0,2}/[\\w.-]++/.*")
          && ((Literals.looksMadeUp(given) && !given.contains(ComposedText.HOLE))
              || (hasUser && !given.matches(".|\\d{1,5}|[/.].*")))) {
        spans.add(value);
      }
      hasUser |= COMMANDS.matches("userOption", word);
    }
  }

  private static boolean isNamedAsSecret(String option, String value) {
    return option.matches("--?[A-Za-z][\\w.-]++")
        && SecretNames.HINT.matcher(option).find()
        && SecretNames.settingHoldsSecret(option)
        && !option.matches("--?(?:no|ask|prompt|use)-.*|-p\\w*\\d.*")
        && !SecretNames.isReference(option, value);
  }

  private static boolean isPlain(String word) {
    return word.matches("[a-z_]++|[<>|].*");
  }

  private static Span unquoted(String text, Span span) {
    return span.in(text).matches("(['\"]).+\\1")
        ? new Span(span.start() + 1, span.end() - 1)
        : span;
  }
}
