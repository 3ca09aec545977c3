package dev.gluetriage.redact;

import dev.gluetriage.redact.Bindings.Value;
import dev.gluetriage.script.Node;
import dev.gluetriage.script.Node.Form;
import dev.gluetriage.script.SourceFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Puts a string together as the script would: across {@code +}, adjacent literals, f-strings,
 * {@code %}, {@code format} and {@code join}. A URL or a statement can then be searched whole.
 */
final class StringComposer {
  private static final Pattern BLANK_IN_BRACES =
      Pattern.compile("\\{\\{|\\{(\\w*+)[^{}\\n]{0,40}+}");
  private static final Pattern BLANK_AFTER_PERCENT =
      Pattern.compile("%%|%(?:\\((\\w++)\\))?[-\\d.]{0,8}+[sdrf]");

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
  Optional<ComposedText> compose(Value value) {
    Form form = value.node().form();
    if ((form != Form.TEXT && form != Form.OPERATOR && form != Form.CALL)
        || composed.contains(value.node())) {
      return Optional.empty();
    }
    ComposedText text = new ComposedText();
    joined.clear();
    boolean isString = addString(value, text);
    composed.addAll(joined);
    return isString ? Optional.of(text) : Optional.empty();
  }

  /** Adds a string, or else a hole. The string is still to be composed by itself. */
  void add(Value value, ComposedText text) {
    if (addString(value, text)) {
      return;
    }
    Optional<Value> frame =
        held(value)
            .filter(string -> string.node().end() - string.node().start() <= LONGEST_FRAME)
            .filter(string -> FRAME.matcher(Bindings.text(string.node())).matches());
    if (frame.isPresent() && repeat(frame.get().node())) {
      Bindings.partsOf(frame.get().node())
          .forEach(part -> text.add(frame.get().scope().file, part.start(), part.end()));
    } else {
      text.addHole(value);
    }
  }

  /** The items of a list, or of the one list that a variable is given; or else the value itself. */
  Stream<Value> items(Value value) {
    List<Value> given = bindings.of(value);
    Value list = given.size() == 1 && repeat(given.get(0).node()) ? given.get(0) : value;
    return list.node().form() == Form.LIST
        ? list.node().children().stream().map(list::with)
        : Stream.of(value);
  }

  private boolean addString(Value value, ComposedText text) {
    Node node = value.node();
    List<Node> parts = node.children();
    boolean binary = node.form() == Form.OPERATOR && parts.size() == 2;
    boolean added = true;
    if (node.form() == Form.LITERAL) {
      text.add(value.scope().file, node.start(), node.end());
    } else if (node.form() == Form.TEXT || (binary && node.name().equals("+"))) {
      parts.forEach(part -> add(value.with(part), text));
    } else if (binary && node.name().equals("%")) {
      added = fill(value.child(0), operands(value.child(1)), BLANK_AFTER_PERCENT, text);
    } else {
      added = node.form() == Form.CALL && parts.size() > 1 && addCall(value, text);
    }
    if (added) {
      joined.add(node);
    }
    return added;
  }

  private boolean addCall(Value call, ComposedText text) {
    Node function = call.node().child(0);
    if (function.form() != Form.ATTRIBUTE) {
      return false;
    }
    Value receiver = call.with(function.child(0));
    List<Node> arguments = call.node().children().subList(1, call.node().children().size());
    if (function.name().equals("format")) {
      Pattern blanks = call.scope().file.isScala() ? BLANK_AFTER_PERCENT : BLANK_IN_BRACES;
      return receiver.node().name().equals("String")
          ? fill(call.child(1), byName(call, arguments.subList(1, arguments.size())), blanks, text)
          : fill(receiver, byName(call, arguments), blanks, text);
    }
    String separator = Bindings.text(receiver.node());
    if (function.name().equals("join")
        && receiver.node().form() == Form.TEXT
        && Literals.isSeparator(separator)
        && arguments.get(0).form() == Form.LIST) {
      for (Node item : arguments.get(0).children()) {
        add(call.with(item), text);
        text.addGlue(separator);
      }
      return true;
    }
    return false;
  }

  /** What stands on the right of {@code %}. */
  private static Map<String, Value> operands(Value right) {
    List<Node> parts = right.node().children();
    if (right.node().form() != Form.DICT) {
      return byName(right, right.node().form() == Form.LIST ? parts : List.of(right.node()));
    }
    Map<String, Value> entries = new HashMap<>();
    for (int i = 0; i + 1 < parts.size(); i += 2) {
      entries.put(Bindings.text(parts.get(i)), right.child(i + 1));
    }
    return entries;
  }

  /** One that has no keyword is named by its position. */
  private static Map<String, Value> byName(Value site, List<Node> arguments) {
    Map<String, Value> named = new HashMap<>();
    for (Node argument : arguments) {
      if (argument.form() == Form.KEYWORD && !argument.children().isEmpty()) {
        named.put(argument.name(), site.with(argument.child(0)));
      } else {
        named.put(String.valueOf(named.size()), site.with(argument));
      }
    }
    return named;
  }

  private boolean fill(
      Value written, Map<String, Value> arguments, Pattern blanks, ComposedText text) {
    Value template = written.node().form() == Form.TEXT ? written : held(written).orElse(null);
    if (template == null || (written.node().form() != Form.TEXT && !repeat(template.node()))) {
      return false;
    }
    SourceFile file = template.scope().file;
    int next = 0;
    for (Node part : Bindings.partsOf(template.node())) {
      if (part.form() != Form.LITERAL) {
        text.addHole(template.with(part));
        continue;
      }
      int done = part.start();
      Matcher blank = blanks.matcher(part.name());
      while (blank.find()) {
        if (blank.group().equals("{{") || blank.group().equals("%%")) {
          continue;
        }
        Span span = new Span(part.start() + blank.start(), part.start() + blank.end());
        onBlank.accept(file, span);
        text.add(file, done, span.start());
        done = span.end();
        String name = blank.group(1);
        Value argument =
            arguments.get(name == null || name.isEmpty() ? String.valueOf(next++) : name);
        if (argument != null) {
          text.addHole(argument);
        } else {
          text.addGlue("x");
        }
      }
      text.add(file, done, part.end());
    }
    return true;
  }

  /** The string that a variable holds, if it is given only one value. */
  private Optional<Value> held(Value variable) {
    List<Value> given = bindings.of(variable);
    return given.size() == 1 && given.get(0).node().form() == Form.TEXT
        ? Optional.of(given.get(0))
        : Optional.empty();
  }

  private boolean repeat(Node string) {
    repeatable -= repeatable < 0 ? 0 : string.end() - string.start();
    return repeatable >= 0;
  }
}
