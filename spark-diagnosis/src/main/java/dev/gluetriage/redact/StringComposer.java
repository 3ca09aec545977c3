package dev.gluetriage.redact;

import static dev.gluetriage.redact.Patterns.CALLS;

import dev.gluetriage.script.syntax.Node;
import dev.gluetriage.script.syntax.Node.Form;
import dev.gluetriage.script.syntax.SourceFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Puts a string together as the script would: across {@code +}, adjacent literals, f-strings,
 * templates and {@code join}. A URL or a statement can then be searched whole.
 */
final class StringComposer {
  /** In each kind of template, group 1 is a blank's name. What has no group 1 is an escape. */
  private static final Pattern IN_BRACES = Pattern.compile("\\{\\{|\\{(\\w*+)[^{}\\n]{0,40}+}");

  private static final Pattern AFTER_PERCENT =
      Pattern.compile("%%|%\\(?+((?<=\\()\\w++|)\\)?+[-\\d.]{0,8}+[sdrf]");
  private static final Pattern AFTER_DOLLAR =
      Pattern.compile("\\$\\$|\\$\\{?+([A-Za-z_]\\w*+)(?:(?<=\\{\\w{1,99})})?+");
  private static final Pattern OF_JINJA = Pattern.compile("\\{\\{ *+(\\w++)[^{}\\n]{0,40}+}}");

  /** A variable that holds this is a piece of an address or a setting, and not a value in one. */
  private static final Pattern FRAME = Pattern.compile("(?s).*://.*|.*[:=]|@.*");

  private static final int LONGEST_FRAME = 500;

  private final Bindings bindings;
  private final BiConsumer<SourceFile, Span> onBlank;
  private final Set<Node> composed = Collections.newSetFromMap(new IdentityHashMap<>());
  private final List<Node> joined = new ArrayList<>();

  /** How many more characters may be repeated from variables, which keeps the work linear. */
  private int repeatable = 2_000_000;

  /** Tells of each blank in a template, such as <code>{0}</code> or {@code %s}. */
  StringComposer(Bindings bindings, BiConsumer<SourceFile, Span> onBlank) {
    this.bindings = bindings;
    this.onBlank = onBlank;
  }

  /** Empty if it makes no string, or was part of one that was composed before. */
  Optional<ComposedText> compose(Expression value) {
    if (!(value.is(Form.TEXT) || value.is(Form.OPERATOR) || value.is(Form.CALL))
        || composed.contains(value.node())) {
      return Optional.empty();
    }
    ComposedText text = new ComposedText();
    joined.clear();
    boolean isString = addString(value, text);
    composed.addAll(joined);
    return isString ? Optional.of(text) : Optional.empty();
  }

  /** For {@code template.replace(marker, x)}: each string that it may make, with x as a hole. */
  List<ComposedText> replaced(Expression call) {
    String marker =
        call.callee().equals("replace") && call.size() > 2 ? bindings.label(call.child(1)) : "";
    if (marker.isEmpty()) {
      return List.of();
    }
    Call given = new Call(call.child(0), bindings);
    given.keywords.put(marker, call.child(2));
    Pattern blanks = Pattern.compile("(" + Pattern.quote(marker) + ")");
    Expression template = call;
    for (int i = 0; i < Bindings.MOST_OPENED && template.callee().equals("replace"); i++) {
      template = template.child(0).owner();
    }
    List<ComposedText> texts = new ArrayList<>();
    for (Expression choice :
        bindings.choices(template).filter(held -> held.is(Form.TEXT)).toList()) {
      ComposedText text = new ComposedText();
      if (fill(choice, given, blanks, text)) {
        texts.add(text);
      }
    }
    return List.copyOf(texts);
  }

  /** Adds a string, or else a hole. The string is still to be composed by itself. */
  void add(Expression value, ComposedText text) {
    if (addString(value, text)) {
      return;
    }
    Expression frame = bindings.held(value);
    if (frame.span().length() <= LONGEST_FRAME
        && FRAME.matcher(frame.text()).matches()
        && repeat(frame)) {
      frame.parts().forEach(part -> text.add(frame.file(), part.span()));
    } else {
      text.addHole(value);
    }
  }

  /** The items of a list, or of the one list that a variable is given; or else the value itself. */
  Stream<Expression> items(Expression value) {
    Expression list = bindings.held(value);
    return value.is(Form.LIST) || (list.is(Form.LIST) && repeat(list))
        ? list.children().stream()
        : Stream.of(value);
  }

  private boolean addString(Expression value, ComposedText text) {
    boolean added = true;
    if (value.is(Form.LITERAL)) {
      text.add(value.file(), value.span());
    } else if (isLogin(value)) {
      // As a hole, the password is found whatever it holds, be it a space.
      add(value.child(0).child(0), text);
      text.addHole(value.child(0).child(1));
      add(value.child(1), text);
      joined.add(value.child(0).node());
    } else if (value.is(Form.TEXT) || value.isBinary("+")) {
      value.children().forEach(part -> add(part, text));
    } else if (value.isBinary("%")) {
      Call operands = new Call(value, bindings);
      operands.withItems(value.child(1)).withEntries(value.child(1));
      added = fill(value.child(0), operands, AFTER_PERCENT, text);
    } else {
      added =
          value.is(Form.CALL)
              && value.size() > 1
              && value.child(0).is(Form.ATTRIBUTE)
              && addCall(value, text);
    }
    if (added) {
      joined.add(value.node());
    }
    return added;
  }

  /** {@code "mysql://etl:" + "password" + "@db"} */
  private static boolean isLogin(Expression sum) {
    return sum.isBinary("+")
        && sum.child(1).text().startsWith("@")
        && sum.child(0).isBinary("+")
        && sum.child(0).child(1).is(Form.TEXT)
        && sum.child(0).child(0).text().endsWith(":");
  }

  private boolean addCall(Expression value, ComposedText text) {
    Expression receiver = value.child(0).owner();
    Expression first = value.child(1);
    if (value.callee().equals("join")
        && receiver.is(Form.TEXT)
        && Literals.isSeparator(receiver.text())
        && first.is(Form.LIST)) {
      for (Expression item : first.children()) {
        add(item, text);
        text.addGlue(receiver.text());
      }
      return true;
    }
    if (!CALLS.matches("fills", value.callee())) {
      return false;
    }
    Call call = Call.of(value, bindings);
    if (value.callee().equals("format")) {
      boolean isStatic = receiver.name().equals("String") && !call.positional.isEmpty();
      Expression template = isStatic ? call.positional.remove(0) : receiver;
      return fill(template, call, value.file().isScala() ? AFTER_PERCENT : IN_BRACES, text);
    }
    call.positional.forEach(call::withEntries);
    if (value.callee().equals("format_map")) {
      return fill(receiver, call, IN_BRACES, text);
    }
    // Template("...").substitute(…), or Jinja's Template("...").render(…)
    Expression maker = bindings.held(receiver);
    Pattern blanks = value.callee().equals("render") ? OF_JINJA : AFTER_DOLLAR;
    return maker.is(Form.CALL) && maker.size() > 1 && fill(maker.child(1), call, blanks, text);
  }

  private boolean fill(Expression written, Call call, Pattern blanks, ComposedText text) {
    Expression template =
        bindings.held(
            written.callee().equals("dedent") && written.size() == 2 ? written.child(1) : written);
    if (!template.is(Form.TEXT) || !repeat(template)) {
      return false;
    }
    SourceFile file = template.file();
    List<Expression> positional =
        call.spread((int) blanks.matcher(file.text(template.node())).results().count());
    int next = 0;
    for (Expression part : template.parts().toList()) {
      if (!part.is(Form.LITERAL)) {
        text.addHole(part);
        continue;
      }
      int done = part.node().start();
      Matcher blank = blanks.matcher(file.text()).region(done, part.node().end());
      while (blank.find()) {
        String name = blank.group(1);
        if (name == null) {
          continue;
        }
        int position =
            name.isEmpty() ? next++ : name.matches("\\d{1,9}") ? Integer.parseInt(name) : -1;
        Optional<Expression> argument =
            position < 0 ? call.keyword(name) : positional.stream().skip(position).findFirst();
        // A password may hold a dollar, which safe_substitute leaves alone.
        if (blanks.equals(AFTER_DOLLAR) && argument.filter(this::isKnown).isEmpty()) {
          continue;
        }
        onBlank.accept(file, Span.of(blank, 0));
        text.add(file, new Span(done, blank.start()));
        done = blank.end();
        argument.ifPresentOrElse(text::addHole, () -> text.addGlue("x"));
      }
      text.add(file, new Span(done, part.node().end()));
    }
    return true;
  }

  private boolean isKnown(Expression argument) {
    return !argument.is(Form.INDEX) || !bindings.of(argument).isEmpty();
  }

  private boolean repeat(Expression string) {
    repeatable -= repeatable < 0 ? 0 : string.span().length();
    return repeatable >= 0;
  }
}
