package dev.gluetriage.redact;

import static dev.gluetriage.redact.Bindings.LONGEST_LABEL;
import static dev.gluetriage.redact.Certainty.PASSWORD;
import static dev.gluetriage.redact.Certainty.POSSIBLE;
import static dev.gluetriage.redact.Certainty.SECRET;
import static dev.gluetriage.redact.Certainty.UNLIKELY;
import static dev.gluetriage.redact.Patterns.CALLS;
import static dev.gluetriage.redact.Patterns.NAMES;
import static dev.gluetriage.redact.Patterns.VALUES;

import dev.gluetriage.redact.Expression.Entry;
import dev.gluetriage.script.syntax.Node.Form;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the places in a syntax tree that hold a secret, by the name that goes with each. */
final class SecretPlaces {
  private static final Pattern COMPARES = Pattern.compile("===?|!=|=!=|[<>]=?");

  private static final int SHORTEST_BARE_KEY = 16;

  private final Bindings bindings;
  private final Functions functions;
  private final SecretValues values;
  private final Map<String, Optional<Certainty>> ofName = new HashMap<>();

  SecretPlaces(Bindings bindings, Functions functions, SecretValues values) {
    this.bindings = bindings;
    this.functions = functions;
    this.values = values;
  }

  void search() {
    bindings.named.forEach(named -> named(named.name(), named.value(), PASSWORD));
    functions.calls.forEach(this::call);
    for (Expression value : bindings.nodes) {
      String name = value.node().name();
      if (value.is(Form.DICT)) {
        dict(value.entries());
      } else if (value.is(Form.LIST) && value.size() == 2) {
        pair(value.child(0), value.child(1), value.isArrow());
      } else if (value.is(Form.OPERATOR) && value.size() == 2) {
        if (COMPARES.matcher(name).matches()) {
          compared(value.child(0), value.child(1));
          compared(value.child(1), value.child(0));
        } else if (value.child(1).is(Form.LIST) && name.matches("in|not.*")) {
          compared(value.child(0), value.child(1));
        }
      } else if (value.is(Form.FUNCTION) && SecretNames.isSurelySecret(name)) {
        // def db_password(): return "..."
        functions.named(name).stream()
            .flatMap(own -> own.scope().results.stream())
            .forEach(result -> values.follow(result, POSSIBLE));
      }
    }
  }

  private Optional<Certainty> certainty(String name) {
    return ofName.computeIfAbsent(name, SecretNames::inCode);
  }

  /** The limit is for a place that is less sure than its name. */
  void named(String name, Expression value, Certainty limit) {
    if (name.equalsIgnoreCase("key") && value.text().length() >= SHORTEST_BARE_KEY) {
      values.follow(value, UNLIKELY);
    }
    if (name.equals("params") && value.is(Form.DICT)) {
      value.entries().stream()
          .filter(entry -> NAMES.matches("inAQuery", bindings.label(entry.key())))
          .forEach(entry -> values.follow(entry.value(), UNLIKELY));
    }
    certainty(name)
        .filter(unused -> !isReference(name, value))
        .ifPresent(certainty -> values.follow(value, certainty.atMost(limit)));
  }

  private void compared(Expression subject, Expression value) {
    named(subject(subject), value, POSSIBLE);
    if (!subject.is(Form.NAME) && SecretNames.isPersonal(subject(subject))) {
      values.follow(value, POSSIBLE);
    }
  }

  private static boolean isReference(String name, Expression value) {
    String text = value.text();
    if (name.matches("(?i).*pass.*")) {
      return SecretNames.isVerdict(name, text);
    }
    if (!text.isEmpty() || value.span().length() > LONGEST_LABEL) {
      return SecretNames.isReference(name, text);
    }
    // A path or a secret's name may be put together, as in f"{stage}/orders/db".
    String outline = outline(value);
    String filled = outline.replace("{}", "x");
    return outline.matches(".*[a-z]{2}.*")
        && (SecretNames.isReference(name, filled)
            || (outline.startsWith("{}/") && Literals.isAddress("/" + filled)));
  }

  /** A string with <code>{}</code> for each part that is filled in. */
  private static String outline(Expression string) {
    if (string.is(Form.LITERAL)) {
      return string.text().replaceAll("\\{\\w*+}|%s", "{}");
    } else if (string.is(Form.TEXT) || string.isBinary("+")) {
      return string.children().stream().map(SecretPlaces::outline).collect(Collectors.joining());
    }
    boolean filled = string.isBinary("%") || string.callee().equals("format");
    return filled ? outline(string.child(0).owner()) : "{}";
  }

  /** The name in {@code token}, {@code row["token"]}, {@code col("token")} and the like. */
  private static String subject(Expression value) {
    return value.is(Form.CALL) && value.size() == 2 ? value.child(1).text() : value.name();
  }

  private void dict(List<Entry> dict) {
    Map<String, Expression> entries = new LinkedHashMap<>();
    dict.forEach(entry -> entries.put(bindings.label(entry.key()), entry.value()));
    boolean login = entries.keySet().stream().anyMatch(NAMES.get("ofALogin").asMatchPredicate());
    for (Entry entry : dict) {
      // A dictionary may also give each column a type or a new name.
      String text = entry.value().text();
      boolean column = Literals.isWords(text) && (!login || text.contains("_"));
      if (!VALUES.matches("columnType", text)) {
        named(bindings.label(entry.key()), entry.value(), column ? SECRET : PASSWORD);
      }
    }
    namedApart(Stream.of(), entries);
  }

  /** {@code {"Name": "password", "Value": x}}, or {@code add_argument("--password", default=x)}. */
  private void namedApart(Stream<String> otherNames, Map<String, Expression> entries) {
    List<Expression> given = under(NAMES.get("givesTheValue"), entries).toList();
    if (given.isEmpty()) {
      return;
    }
    boolean secure =
        entries.values().stream().map(bindings::label).anyMatch("SecureString"::equals);
    Stream.concat(under(NAMES.get("givesTheName"), entries).map(bindings::label), otherNames)
        .findFirst()
        .ifPresent(name -> given.forEach(value -> named(name, value, PASSWORD)));
    given.stream().filter(unused -> secure).forEach(value -> named("secret", value, PASSWORD));
  }

  private static Stream<Expression> under(Pattern keys, Map<String, Expression> entries) {
    return entries.keySet().stream().filter(keys.asMatchPredicate()).map(entries::get);
  }

  /** A pair may also be two columns. */
  private void pair(Expression key, Expression value, boolean arrow) {
    String name = bindings.label(key);
    boolean setting = arrow || name.contains(".");
    if (!VALUES.matches("columnType", bindings.label(value))
        && (setting || !Literals.isWords(bindings.label(value)))) {
      named(name, value, setting ? PASSWORD : POSSIBLE);
    }
  }

  private void call(Call call) {
    String callee = call.function.name();
    Expression receiver = call.function.owner();
    List<Expression> positional = call.positional;
    namedApart(
        positional.stream().map(bindings::label).filter(name -> certainty(name).isPresent()),
        call.keywords);
    if (positional.size() >= 2 && !(callee.equals("get") && call.asksConfigParser())) {
      afterName(callee, positional);
    }
    switch (callee) {
      // sys.env.get("DB_PASSWORD").getOrElse("...")
      case "getOrElse" -> positional.forEach(value -> named(subject(receiver), value, SECRET));
      case "between", "isin", "eqNullSafe" ->
          positional.forEach(value -> compared(receiver, value));
      case "zip" -> dict(call.zipped());
      case "text", "combobox", "dropdown" -> {
        // dbutils.widgets.text(name, default, label)
        if (receiver.name().equals("widgets") && positional.size() > 1) {
          named(bindings.label(positional.get(0)), positional.get(1), PASSWORD);
        }
      }
      default -> {}
    }
  }

  /** {@code option("password", x)}, and any other call whose last argument follows such a name. */
  private void afterName(String callee, List<Expression> arguments) {
    String name = bindings.label(arguments.get(arguments.size() - 2));
    Expression last = arguments.get(arguments.size() - 1);
    if (certainty(name).isEmpty()) {
      return;
    }
    if (callee.equals("withColumn")) {
      if (last.callee().equals("lit")) {
        named(name, last, POSSIBLE);
      }
    } else if (CALLS.matches("sets", callee)
        || (callee.equals("replace") && VALUES.matches("marker", name))) {
      named(name, last, PASSWORD);
    } else if (!CALLS.matches("takesNoSecret", callee)) {
      named(name, last, Literals.isWords(bindings.label(last)) ? UNLIKELY : POSSIBLE);
    }
  }
}
