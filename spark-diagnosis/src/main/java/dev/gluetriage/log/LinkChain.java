package dev.gluetriage.log;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.log.FactParser.Voice;
import dev.gluetriage.log.Trace.Link;
import dev.gluetriage.log.Trace.PythonFrame;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes links of one traceback's exceptions, and tells those thrown from those only quoted. */
final class LinkChain {
  static final int MAX_LINKS = 24;
  static final int MAX_MESSAGE = 4_000;

  /** A cause that Spark or Glue folded into its wrapper's message. */
  private static final Pattern FOLDED =
      Pattern.compile(
          "(?:^|(?<=[:.;] )(?<!Error Code: ))(?:Caused by: )?(?!Error:|Exception:)("
              + Lines.EXCEPTION_NAME
              + ")(?: ?: ?|\\s*+$)");

  /** An exception as it was printed. */
  static final class Printed {
    final String type;
    final StringBuilder message;
    final List<PythonFrame> stack;

    /** Its first Java frame outside the JDK. */
    @Nullable String thrower;

    /** Whether the frames after it are those of the JVM's wrapper around a Python error. */
    boolean endsPython;

    Printed(String type, @Nullable String message, List<PythonFrame> stack) {
      this.type = type;
      this.message = new StringBuilder(requireNonNullElse(message, ""));
      this.stack = stack;
    }

    private @Nullable Owner owner() {
      if (stack.isEmpty()) {
        return thrower == null ? null : Owner.ofFrame(thrower).orElse(null);
      }
      PythonFrame deepest = stack.get(stack.size() - 1);
      return deepest.inLibrary() ? Owner.ofFrame(deepest.file()).orElse(null) : Owner.SCRIPT;
    }
  }

  private final List<Link> links = new ArrayList<>();
  private final boolean handled;
  private Voice voice = Voice.DIRECT;
  private @Nullable Owner sender;

  private LinkChain(boolean handled) {
    this.handled = handled;
  }

  /** Takes them outermost first. */
  static List<Link> of(List<Printed> exceptions, boolean handled) {
    LinkChain chain = new LinkChain(handled);
    for (int i = 0; i < exceptions.size(); i++) {
      boolean tracebackFollows =
          i + 1 < exceptions.size() && !exceptions.get(i + 1).stack.isEmpty();
      chain.add(exceptions.get(i), tracebackFollows);
    }
    return chain.links;
  }

  private void add(Printed printed, boolean tracebackFollows) {
    String whole =
        printed.message.substring(0, Math.min(printed.message.length(), MAX_MESSAGE)).strip();
    QuotedData data = new QuotedData(whole);
    List<MatchResult> folds =
        FOLDED
            .matcher(whole)
            .results()
            .filter(fold -> !data.holds(fold.start(), fold.end()))
            .limit(MAX_LINKS)
            .toList();
    Voice within = voice;
    Owner senderWithin = sender;
    for (int i = 0; i <= folds.size(); i++) {
      String type = i == 0 ? printed.type : folds.get(i - 1).group(1);
      int start = i == 0 ? 0 : folds.get(i - 1).end();
      String own = whole.substring(start, i < folds.size() ? folds.get(i).start() : whole.length());
      // Java frames under a message belong to the last exception that it names.
      Owner owner = (printed.stack.isEmpty() ? i == folds.size() : i == 0) ? printed.owner() : null;
      FactParser parser = new FactParser(type, own, owner, within, senderWithin);
      links.add(
          new Link(
              type,
              whole.substring(start),
              i == 0 ? printed.stack : List.of(),
              handled,
              parser.parse()));
      within = parser.voiceWithin();
      senderWithin = parser.sender().orElse(null);
      boolean loggedReply = type.isEmpty() && senderWithin == Owner.HTTP && !tracebackFollows;
      if ((i == 0 && parser.isPython()) || loggedReply) {
        voice = within;
        sender = senderWithin;
      }
    }
    if (printed.endsPython) {
      voice = Voice.DIRECT;
      sender = null;
    }
  }
}
