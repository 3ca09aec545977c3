package dev.gluetriage.redact;

import static dev.gluetriage.redact.Certainty.POSSIBLE;
import static dev.gluetriage.redact.Certainty.SECRET;
import static dev.gluetriage.redact.Certainty.UNLIKELY;

import dev.gluetriage.redact.Bindings.Value;
import dev.gluetriage.script.Node;
import dev.gluetriage.script.Node.Form;
import dev.gluetriage.script.SourceFile;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Follows an expression that holds a secret back to the literals that it is made of. */
final class SecretValues {
  interface Listener {
    void found(SourceFile file, Span literal, Certainty certainty);
  }

  /** They give their receiver or their argument in another form. */
  private static final Pattern CONVERTS =
      Pattern.compile(
          "(?i)(?:un)?quote\\w*|\\w*(?:en|de)code\\w*|(?:un)?hex\\w*|fromhex|(?:un)?base64|[lr]?strip\\w*|trim|lower|upper|replace|split|text|dedent"
              + "|str|String|bytes|bytearray|int|repr|getBytes|toCharArray|toString|mkString|lit|cast|concat(?:_ws)?|\\w*Secret(?:Str|String|Bytes)"
              + "|Some|Option|Seq|List|Array|tuple|loads|dumps|ljust|rjust|pad|digest|sha\\d*+|md5");

  /** Their first argument is a key, and any other is a default. */
  static final Pattern LOOKS_UP =
      Pattern.compile("get|getenv|getOrElse|getOrDefault|getProperty|pop|setdefault");

  /** Their arguments say where a secret is kept, or ask for one. */
  static final Pattern FETCHES =
      Pattern.compile(
          "(?i)_*+(?:get|fetch|read|load|retrieve|look_?up|resolve|find|describe|list|extract|open|input|env|conf|args?|opt|param|secret|ssm)\\w*");

  /** Their arguments are columns, paths, SQL or messages. */
  static final Pattern TAKES_NO_SECRET =
      Pattern.compile(
          "col|column|select\\w*|drop\\w*|withColumn\\w*|alias|(?:group|partition|order|sort)[Bb]y|table|sql|expr|getResolvedOptions|client|resource"
              + "|join|merge|filter|where|agg|repartition|isin|mode|save\\w*|load|parquet|csv|json|orc|toDF|fromDF|StructField|add_argument"
              + "|print|println|debug|info|warn(?:ing)?|error|exception|\\w*(?:Error|Exception)");

  private static final Pattern NUMBER = Pattern.compile("\\d{4,}+L?");
  private static final int SHORTEST_GUESSED_NUMBER = 6;
  private static final int ITEMS_TOLD_APART = 30;

  private record Step(Value value, Certainty certainty) {}

  private final Bindings bindings;
  private final Listener listener;
  private final Deque<Step> steps = new ArrayDeque<>();

  /** For a node or a list of values, a bit for each item that has been followed. */
  private final Map<Certainty, IdentityHashMap<Object, Integer>> followed =
      new EnumMap<>(Certainty.class);

  SecretValues(Bindings bindings, Listener listener) {
    this.bindings = bindings;
    this.listener = listener;
  }

  void follow(Value value, Certainty certainty) {
    add(value, value.item(), certainty);
    finish();
  }

  void followResults(String function, Certainty certainty) {
    bindings.resultsOf(function).forEach(results -> addAll(results, Bindings.WHOLE, certainty));
    finish();
  }

  private void finish() {
    while (!steps.isEmpty()) {
      Step step = steps.pop();
      take(step.value(), step.certainty());
    }
  }

  /** For one part among others, where a variable named as a host or a user is probably that. */
  static Certainty ofPart(Node part, Certainty whole) {
    String name = Bindings.nameOf(part);
    return !name.isEmpty() && SecretNames.isPlainSetting(name) ? UNLIKELY : whole.atMost(SECRET);
  }

  private void take(Value value, Certainty certainty) {
    Node node = value.node();
    List<Node> parts = node.children();
    int item = value.item();
    switch (node.form()) {
      case TEXT -> string(value, certainty);
      case CONSTANT -> {
        if (NUMBER.matcher(node.name()).matches()
            && (certainty == Certainty.PASSWORD
                || (certainty != UNLIKELY && node.name().length() >= SHORTEST_GUESSED_NUMBER))) {
          listener.found(value.scope().file, new Span(node.start(), node.end()), certainty);
        }
      }
      case NAME -> addAll(bindings.of(value), item, certainty);
      case ATTRIBUTE -> {
        addAll(bindings.of(value), item, certainty);
        if (CONVERTS.matcher(node.name()).matches()) {
          add(value.child(0), item, certainty);
        }
      }
      case INDEX -> index(value, certainty);
      case CALL -> call(value, certainty);
      case LIST -> {
        if (Bindings.isArrow(value)) {
          entry(node.child(0), value.child(1), certainty);
        } else if (item >= 0 && item < parts.size()) {
          add(value.child(item), Bindings.WHOLE, certainty);
        } else {
          addParts(value, 0, certainty.atMost(POSSIBLE));
        }
      }
      case DICT -> {
        for (int i = 0; i + 1 < parts.size(); i += 2) {
          entry(node.child(i), value.child(i + 1), certainty);
        }
      }
      case OPERATOR -> {
        if (node.name().equals("or") || node.name().equals("and")) {
          parts.forEach(part -> add(value.with(part), item, certainty));
        } else if (node.name().equals("+") || node.name().equals("%") || node.name().equals("*")) {
          addParts(value, 0, certainty);
        }
      }
      case BRANCH -> parts.stream().skip(1).forEach(part -> add(value.with(part), item, certainty));
      case BLOCK, ASSIGN -> {
        if (!parts.isEmpty()) {
          add(value.child(parts.size() - 1), item, certainty);
        }
      }
      case FUNCTION -> add(value.child(1), item, certainty);
      case LOOP -> addParts(value, 1, UNLIKELY);
      case CLASS, OBJECT, RAISE, IMPORT -> {}
      default -> {
        if (parts.size() == 1) {
          add(value.child(0), item, certainty);
        } else {
          addParts(value, 0, certainty);
        }
      }
    }
  }

  /** Its literals are judged together, since each may be a short piece of the secret. */
  private void string(Value value, Certainty certainty) {
    List<Node> parts = Bindings.partsOf(value.node());
    List<Node> literals = parts.stream().filter(part -> part.form() == Form.LITERAL).toList();
    if (Literals.couldBeSecret(
        literals.stream().map(Node::name).collect(Collectors.joining()), certainty)) {
      for (Node literal : literals) {
        if (!Literals.isSeparator(literal.name())) {
          listener.found(
              value.scope().file,
              new Span(literal.start(), literal.end()),
              parts.size() == literals.size() ? certainty : certainty.atMost(SECRET));
        }
      }
    }
    parts.stream()
        .filter(part -> part.form() != Form.LITERAL)
        .forEach(hole -> add(value.with(hole), Bindings.WHOLE, ofPart(hole, certainty)));
  }

  private void entry(Node key, Value value, Certainty certainty) {
    boolean plain = SecretNames.isPlainSetting(Bindings.text(key));
    add(value, Bindings.WHOLE, plain ? UNLIKELY : ofPart(value.node(), certainty.atMost(POSSIBLE)));
  }

  private void index(Value value, Certainty certainty) {
    Node key = value.node().child(1);
    if (key.form() == Form.TEXT) {
      addEntries(Bindings.text(key), certainty);
    } else if (key.form() == Form.CONSTANT && key.name().matches("\\d")) {
      add(value.child(0), Integer.parseInt(key.name()), certainty);
    } else {
      add(value.child(0), Bindings.WHOLE, certainty.atMost(POSSIBLE));
    }
  }

  /** Entries are matched by their key alone, and AWS's replies share keys such as "Value". */
  private void addEntries(String key, Certainty certainty) {
    boolean ofAws = key.matches("(?:[A-Z][a-z]++)++");
    Certainty limit =
        SecretNames.inCode(key).filter(sure -> sure == Certainty.PASSWORD).orElse(SECRET);
    addAll(bindings.ofKey(key), Bindings.WHOLE, ofAws ? UNLIKELY : certainty.atMost(limit));
  }

  private void call(Value call, Certainty certainty) {
    List<Node> parts = call.node().children();
    String callee = Bindings.callee(call.node());
    Node function = parts.isEmpty() ? call.node() : parts.get(0);
    Value receiver = call.with(function.form() == Form.ATTRIBUTE ? function.child(0) : function);
    bindings.resultsOf(callee).forEach(results -> addAll(results, call.item(), certainty));
    if (LOOKS_UP.matcher(callee).matches() && parts.size() > 1) {
      // Scala's Option takes only the default.
      int fallback = callee.equals("getOrElse") && parts.size() == 2 ? 1 : 2;
      addEntries(fallback == 1 ? "" : Bindings.text(parts.get(1)), certainty);
      if (fallback == 1 || Bindings.text(parts.get(1)).isEmpty()) {
        add(receiver, Bindings.WHOLE, certainty.atMost(POSSIBLE));
      }
      // After a key that names no secret, this may be no default but a key in that section.
      boolean section =
          callee.equals("get")
              && !Bindings.nameOf(receiver.node()).equals("environ")
              && SecretNames.inCode(Bindings.text(parts.get(1))).isEmpty();
      for (Node part : parts.subList(fallback, parts.size())) {
        if (part.form() == Form.KEYWORD || !bindings.asksConfigParser(call)) {
          boolean word = section && Literals.isWords(Bindings.text(part));
          add(
              call.with(part),
              call.item(),
              word ? certainty.atMost(isConfig(receiver) ? UNLIKELY : POSSIBLE) : certainty);
        }
      }
    } else if (CONVERTS.matcher(callee).matches()
        || (callee.equals("format") && parts.size() > 1)
        || (callee.equals("join") && receiver.node().form() == Form.TEXT)) {
      add(receiver, Bindings.WHOLE, certainty.atMost(SECRET));
      addArguments(call, certainty.atMost(SECRET));
    } else if (FETCHES.matcher(callee).matches()) {
      if (parts.size() == 2) {
        // Scala looks a key up by calling the map.
        addEntries(function.form() == Form.NAME ? Bindings.text(parts.get(1)) : "", certainty);
      }
      // What follows the place may be a default, or the name of a field there.
      parts.stream()
          .skip(2)
          .filter(part -> SecretNames.inCode(Bindings.text(part)).isEmpty())
          .forEach(part -> add(call.with(part), Bindings.WHOLE, guess(part, certainty)));
    } else if (!TAKES_NO_SECRET.matcher(callee).matches()) {
      if (parts.size() == 2 && call.scope().file.isScala() && !bindings.of(receiver).isEmpty()) {
        addEntries(Bindings.text(parts.get(1)), certainty);
      } else {
        // A function of one argument may only disguise it. One of several does something else.
        boolean alone = parts.stream().filter(part -> part.form() != Form.KEYWORD).count() == 2;
        for (Node part : parts.subList(Math.min(1, parts.size()), parts.size())) {
          boolean disguised = alone && part.form() != Form.KEYWORD;
          add(
              call.with(part),
              Bindings.WHOLE,
              disguised ? certainty.atMost(POSSIBLE) : guess(part, certainty));
        }
      }
    }
  }

  private static boolean isConfig(Value receiver) {
    return Bindings.nameOf(receiver.node()).matches("(?i).*(?:config|parser)|cfg|conf|ini");
  }

  /** For an argument of a function that gives a secret in a way that is not known. */
  private static Certainty guess(Node argument, Certainty ofResult) {
    if (argument.form() == Form.KEYWORD) {
      return argument.name().matches("default|fallback") ? ofResult : UNLIKELY;
    }
    return argument.form() == Form.TEXT && ofResult == Certainty.PASSWORD ? POSSIBLE : UNLIKELY;
  }

  private void addArguments(Value call, Certainty certainty) {
    List<Node> parts = call.node().children();
    for (Node argument : parts.subList(Math.min(1, parts.size()), parts.size())) {
      add(
          call.with(argument),
          Bindings.WHOLE,
          argument.form() == Form.KEYWORD
              ? UNLIKELY
              : parts.size() == 2 ? certainty : ofPart(argument, certainty));
    }
  }

  private void addParts(Value whole, int from, Certainty certainty) {
    whole.node().children().stream()
        .skip(from)
        .forEach(part -> add(whole.with(part), Bindings.WHOLE, ofPart(part, certainty)));
  }

  private void addAll(List<Value> values, int item, Certainty certainty) {
    if (isNew(values, item, certainty)) {
      values.forEach(value -> add(value, value.item() < 0 ? item : value.item(), certainty));
    }
  }

  private void add(Value value, int item, Certainty certainty) {
    int told = item < ITEMS_TOLD_APART ? item : Bindings.WHOLE;
    if (isNew(value.node(), told, certainty)) {
      steps.push(new Step(new Value(value.node(), value.scope(), told), certainty));
    }
  }

  private boolean isNew(Object followedThing, int item, Certainty certainty) {
    int bit = 1 << (item + 1);
    IdentityHashMap<Object, Integer> items =
        followed.computeIfAbsent(certainty, unused -> new IdentityHashMap<>());
    int before = items.getOrDefault(followedThing, 0);
    items.put(followedThing, before | bit);
    return (before & bit) == 0;
  }
}
