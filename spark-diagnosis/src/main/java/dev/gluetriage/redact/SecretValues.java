package dev.gluetriage.redact;

import static dev.gluetriage.redact.Certainty.POSSIBLE;
import static dev.gluetriage.redact.Certainty.SECRET;
import static dev.gluetriage.redact.Certainty.UNLIKELY;
import static dev.gluetriage.redact.Patterns.CALLS;

import dev.gluetriage.redact.Expression.Entry;
import dev.gluetriage.script.syntax.Node;
import dev.gluetriage.script.syntax.Node.Form;
import dev.gluetriage.script.syntax.SourceFile;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Follows an expression that holds a secret back to the literals that it is made of. */
final class SecretValues {
  interface Listener {
    void found(SourceFile file, Span literal, Certainty certainty);
  }

  private static final Pattern NUMBER = Pattern.compile("\\d{4,}+L?");
  private static final int SHORTEST_GUESSED_NUMBER = 6;
  private static final int ITEMS_TOLD_APART = 30;

  private record Step(Expression value, Certainty certainty) {}

  private record Visit(int item, Certainty certainty) {}

  private final Bindings bindings;
  private final Functions functions;
  private final Listener listener;
  private final Deque<Step> steps = new ArrayDeque<>();

  /** How each node and each list of values has been followed. */
  private final IdentityHashMap<Object, Set<Visit>> visits = new IdentityHashMap<>();

  SecretValues(Bindings bindings, Functions functions, Listener listener) {
    this.bindings = bindings;
    this.functions = functions;
    this.listener = listener;
  }

  void follow(Expression value, Certainty certainty) {
    add(value, certainty);
    while (!steps.isEmpty()) {
      Step step = steps.pop();
      take(step.value(), step.certainty());
    }
  }

  /** For one part among others, where a variable named as a host or a user is probably that. */
  static Certainty ofPart(Expression part, Certainty whole) {
    String name = part.name();
    return !name.isEmpty() && SecretNames.isPlainSetting(name) ? UNLIKELY : whole.atMost(SECRET);
  }

  private void take(Expression value, Certainty certainty) {
    String name = value.node().name();
    int item = value.item();
    Consumer<Expression> same = part -> add(part.withItem(item), certainty);
    switch (value.node().form()) {
      case TEXT -> string(value, certainty);
      case CONSTANT -> {
        if (NUMBER.matcher(name).matches()
            && (certainty == Certainty.PASSWORD
                || (certainty != UNLIKELY && name.length() >= SHORTEST_GUESSED_NUMBER))) {
          listener.found(value.file(), value.span(), certainty);
        }
      }
      case NAME, ATTRIBUTE -> {
        addAll(bindings.of(value), item, certainty);
        if (value.is(Form.ATTRIBUTE) && CALLS.matches("converts", name)) {
          same.accept(value.owner());
        }
      }
      case INDEX -> index(value, certainty);
      case CALL -> call(value, certainty);
      case LIST, DICT -> {
        if (value.is(Form.DICT) || value.isArrow()) {
          value.entries().forEach(entry -> entry(entry, certainty));
        } else if (item >= 0 && item < value.size()) {
          add(value.child(item), certainty);
        } else {
          addParts(value.children(), certainty.atMost(POSSIBLE));
        }
      }
      case OPERATOR -> {
        switch (name) {
          case "or", "and" -> value.children().forEach(same);
          case "+", "%", "*" -> addParts(value.children(), certainty);
          default -> {}
        }
      }
      case BRANCH -> value.childrenFrom(1).forEach(same);
      case BLOCK, ASSIGN -> value.childrenFrom(Math.max(0, value.size() - 1)).forEach(same);
      case FUNCTION -> same.accept(value.child(1));
      case LOOP -> addParts(value.childrenFrom(1), UNLIKELY);
      case CLASS, OBJECT, RAISE, IMPORT -> {}
      default -> {
        if (value.size() == 1) {
          same.accept(value.child(0));
        } else {
          addParts(value.children(), certainty);
        }
      }
    }
  }

  /** Its literals are judged together, since each may be a short piece of the secret. */
  private void string(Expression value, Certainty certainty) {
    List<Expression> literals = value.parts().filter(part -> part.is(Form.LITERAL)).toList();
    List<Expression> holes = value.parts().filter(part -> !part.is(Form.LITERAL)).toList();
    Certainty ofEach = holes.isEmpty() ? certainty : certainty.atMost(SECRET);
    if (Literals.couldBeSecret(
        literals.stream().map(Expression::text).collect(Collectors.joining()), certainty)) {
      literals.stream()
          .filter(literal -> !Literals.isSeparator(literal.text()))
          .forEach(literal -> listener.found(value.file(), literal.span(), ofEach));
    }
    addParts(holes, certainty);
  }

  private void entry(Entry entry, Certainty certainty) {
    boolean plain = SecretNames.isPlainSetting(entry.key().text());
    add(entry.value(), plain ? UNLIKELY : ofPart(entry.value(), certainty.atMost(POSSIBLE)));
  }

  private void index(Expression value, Certainty certainty) {
    Node key = value.node().child(1);
    if (key.form() == Form.TEXT || key.form() == Form.LITERAL) {
      addEntries(value.name(), certainty);
    } else if (key.form() == Form.CONSTANT && key.name().matches("\\d")) {
      add(value.child(0).withItem(Integer.parseInt(key.name())), certainty);
    } else {
      add(value.child(0), certainty.atMost(POSSIBLE));
    }
  }

  /** Entries are matched by their key alone, and AWS's replies share keys such as "Value". */
  private void addEntries(String key, Certainty certainty) {
    boolean ofAws = key.matches("(?:[A-Z][a-z]++)++");
    Certainty limit =
        SecretNames.inCode(key).filter(sure -> sure == Certainty.PASSWORD).orElse(SECRET);
    addAll(bindings.ofKey(key), Expression.WHOLE, ofAws ? UNLIKELY : certainty.atMost(limit));
  }

  private void call(Expression call, Certainty certainty) {
    if (call.size() == 0) {
      return;
    }
    String callee = call.callee();
    Expression receiver = call.child(0).owner();
    List<Expression> arguments = call.childrenFrom(1);
    String onlyKey = arguments.size() == 1 ? arguments.get(0).text() : "";
    boolean fills = CALLS.matches("fills", callee) && !arguments.isEmpty();
    functions.named(callee).forEach(own -> addAll(own.scope().results, call.item(), certainty));
    if (CALLS.matches("looksUp", callee) && !arguments.isEmpty()) {
      lookUp(call, receiver, certainty);
    } else if (CALLS.matches("converts", callee)
        || fills
        || (callee.equals("join") && receiver.is(Form.TEXT))) {
      Certainty ofInput = certainty.atMost(SECRET);
      add(receiver, ofInput);
      for (Expression argument : arguments) {
        // A keyword is an option, such as an encoding, unless it fills a template.
        boolean option =
            argument.is(Form.KEYWORD)
                && (!fills || SecretNames.isPlainSetting(argument.node().name()));
        add(
            argument,
            option ? UNLIKELY : arguments.size() == 1 ? ofInput : ofPart(argument, ofInput));
      }
    } else if (CALLS.matches("fetches", callee)) {
      // Scala looks a key up by calling the map.
      addEntries(call.child(0).is(Form.NAME) ? onlyKey : "", certainty);
      // What follows the place may be a default, or the name of a field there.
      call.childrenFrom(2).stream()
          .filter(part -> SecretNames.inCode(part.text()).isEmpty())
          .forEach(part -> add(part, guess(part, certainty)));
    } else if (CALLS.matches("takesNoSecret", callee)) {
      return;
    } else if (call.size() == 2 && call.file().isScala() && !bindings.of(receiver).isEmpty()) {
      addEntries(onlyKey, certainty);
    } else {
      // A function of one argument may only disguise it. One of several does something else.
      boolean alone = arguments.stream().filter(part -> !part.is(Form.KEYWORD)).count() == 1;
      for (Expression part : arguments) {
        boolean disguised = alone && !part.is(Form.KEYWORD);
        add(part, disguised ? certainty.atMost(POSSIBLE) : guess(part, certainty));
      }
    }
  }

  private void lookUp(Expression call, Expression receiver, Certainty certainty) {
    // Scala's Option takes only the default.
    boolean hasKey = !call.callee().equals("getOrElse") || call.size() > 2;
    String key = hasKey ? call.child(1).text() : "";
    addEntries(key, certainty);
    if (key.isEmpty()) {
      add(receiver, certainty.atMost(POSSIBLE));
    }
    // After a key that names no secret, this may be no default but a key in that section.
    boolean section =
        call.callee().equals("get")
            && !receiver.name().equals("environ")
            && SecretNames.inCode(key).isEmpty();
    boolean config = receiver.name().matches("(?i).*(?:config|parser)|cfg|conf|ini");
    boolean configParser = Call.of(call, bindings).asksConfigParser();
    for (Expression part : call.childrenFrom(hasKey ? 2 : 1)) {
      if (part.is(Form.KEYWORD) || !configParser) {
        boolean word = section && Literals.isWords(part.text());
        add(
            part.withItem(call.item()),
            word ? certainty.atMost(config ? UNLIKELY : POSSIBLE) : certainty);
      }
    }
  }

  /** For an argument of a function that gives a secret in a way that is not known. */
  private static Certainty guess(Expression argument, Certainty ofResult) {
    if (argument.is(Form.KEYWORD)) {
      return argument.node().name().matches("default|fallback") ? ofResult : UNLIKELY;
    }
    return argument.is(Form.TEXT) && ofResult == Certainty.PASSWORD ? POSSIBLE : UNLIKELY;
  }

  private void addParts(List<Expression> parts, Certainty certainty) {
    parts.forEach(part -> add(part, ofPart(part, certainty)));
  }

  private void addAll(List<Expression> values, int item, Certainty certainty) {
    if (isNew(values, item, certainty)) {
      values.forEach(value -> add(value.item() < 0 ? value.withItem(item) : value, certainty));
    }
  }

  private void add(Expression value, Certainty certainty) {
    int item = value.item() < ITEMS_TOLD_APART ? value.item() : Expression.WHOLE;
    if (isNew(value.node(), item, certainty)) {
      steps.push(new Step(value.withItem(item), certainty));
    }
  }

  private boolean isNew(Object followed, int item, Certainty certainty) {
    return visits
        .computeIfAbsent(followed, unused -> new HashSet<>())
        .add(new Visit(item, certainty));
  }
}
