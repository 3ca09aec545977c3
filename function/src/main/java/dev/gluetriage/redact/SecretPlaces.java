package dev.gluetriage.redact;

import static dev.gluetriage.redact.Certainty.POSSIBLE;
import static dev.gluetriage.redact.Certainty.SECRET;
import static dev.gluetriage.redact.Certainty.UNLIKELY;

import dev.gluetriage.redact.Bindings.Named;
import dev.gluetriage.redact.Bindings.Value;
import dev.gluetriage.script.Node;
import dev.gluetriage.script.Node.Form;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds the places in a syntax tree that hold a secret: by a name, or by a position in a call. */
final class SecretPlaces {
  private static final Pattern SETS =
      Pattern.compile("(?i)option|config|set\\w{0,12}|put(?:env)?|\\w*header|withColumn");

  /** What gives the value that goes with a name in another argument or entry. */
  private static final Pattern VALUE =
      Pattern.compile("(?i)(?:parameter|secret)?_?(?:value|string)|default\\w*|fallback|const");

  private static final Pattern LABEL = Pattern.compile("(?i)(?:parameter)?_?(?:name|key)|dest");
  private static final Pattern TYPE =
      Pattern.compile(
          "(?i)(?:n?(?:var)?char2?|text|str|(?:big)?int|integer|long|double|boolean|(?:var)?binary|timestamp)(?:\\(\\w++\\))?");

  /** Beside one of these, a password's entry is a setting and no column. */
  private static final Pattern OF_A_LOGIN =
      Pattern.compile("(?i).*(?:user(?:_?name)?|host|url|driver)");

  private static final Pattern HASHES = Pattern.compile("sha\\d++|md5|blake2[bs]");

  /** Their only argument is the key. */
  private static final Pattern TAKES_A_KEY = Pattern.compile("(?i).*(?:fernet|cipher|passw|key).*");

  private static final int SHORTEST_BARE_KEY = 16;
  private static final int LONGEST_LABEL = 200;

  private final Bindings bindings;
  private final SecretValues values;
  private final Map<String, Optional<Certainty>> ofName = new HashMap<>();
  private final Map<String, Boolean> sensitive = new HashMap<>();

  SecretPlaces(Bindings bindings, SecretValues values) {
    this.bindings = bindings;
    this.values = values;
  }

  void search() {
    for (Named named : bindings.named) {
      named(named.name(), named.value(), Certainty.PASSWORD);
    }
    for (Value value : bindings.nodes) {
      Node node = value.node();
      switch (node.form()) {
        case CALL -> call(value);
        case DICT -> dict(value);
        case LIST -> list(value);
        case OPERATOR -> {
          if (node.children().size() == 2 && node.name().matches("===?|!=|=!=")) {
            named(subject(node.child(0)), value.child(1), POSSIBLE);
            named(subject(node.child(1)), value.child(0), POSSIBLE);
          } else if (node.children().size() == 2
              && node.child(1).form() == Form.LIST
              && node.name().matches("in|not.*")) {
            named(subject(node.child(0)), value.child(1), POSSIBLE);
          }
        }
        case FUNCTION -> {
          // def db_password(): return "..."
          if (certainty(node.name()).filter(sure -> sure.compareTo(SECRET) >= 0).isPresent()) {
            values.followResults(node.name(), POSSIBLE);
          }
        }
        default -> {}
      }
    }
  }

  private Optional<Certainty> certainty(String name) {
    return ofName.computeIfAbsent(name, SecretNames::inCode);
  }

  private void named(String name, Value value, Certainty limit) {
    String text = Bindings.text(value.node());
    if (name.equalsIgnoreCase("key") && text.length() >= SHORTEST_BARE_KEY) {
      values.follow(value, UNLIKELY);
    }
    certainty(name)
        .filter(unused -> !isReference(name, value.node()))
        .ifPresent(certainty -> values.follow(value, certainty.atMost(limit)));
  }

  private static boolean isReference(String name, Node value) {
    String text = Bindings.text(value);
    if (name.matches("(?i).*pass.*")) {
      return SecretNames.isVerdict(name, text);
    }
    if (!text.isEmpty() || value.end() - value.start() > LONGEST_LABEL) {
      return SecretNames.isReference(name, text);
    }
    // A path or a secret's name may be put together, as in f"{stage}/orders/db".
    String outline = outline(value);
    String filled = outline.replace("{}", "x");
    return outline.matches(".*[a-z]{2}.*")
        && (SecretNames.isReference(name, filled)
            || (outline.startsWith("{}/") && SecretNames.isAddress("/" + filled)));
  }

  /** A string with <code>{}</code> for each part that is filled in. */
  private static String outline(Node node) {
    if (node.form() == Form.LITERAL) {
      return node.name().replaceAll("\\{\\w*+}|%s", "{}");
    } else if (node.form() == Form.TEXT
        || (node.form() == Form.OPERATOR && node.name().equals("+"))) {
      return node.children().stream().map(SecretPlaces::outline).collect(Collectors.joining());
    } else if (node.form() == Form.OPERATOR && node.name().equals("%")) {
      return outline(node.child(0));
    }
    boolean formats =
        node.form() == Form.CALL
            && Bindings.callee(node).equals("format")
            && node.child(0).form() == Form.ATTRIBUTE;
    return formats ? outline(node.child(0).child(0)) : "{}";
  }

  /** The name in {@code token}, {@code row["token"]}, {@code col("token")} and the like. */
  private static String subject(Node node) {
    return node.form() == Form.CALL && node.children().size() == 2
        ? Bindings.text(node.child(1))
        : Bindings.nameOf(node);
  }

  /** The literal parts of a string, or of the one string that a variable is given. */
  private String label(Value value) {
    List<Value> given = bindings.of(value);
    Node string = given.size() == 1 ? given.get(0).node() : value.node();
    return string.end() - string.start() > LONGEST_LABEL ? "" : literalParts(string);
  }

  private static String literalParts(Node node) {
    if (node.form() == Form.LITERAL) {
      return node.name();
    }
    return node.form() == Form.TEXT || (node.form() == Form.OPERATOR && node.name().equals("+"))
        ? node.children().stream().map(SecretPlaces::literalParts).collect(Collectors.joining())
        : "";
  }

  private void dict(Value dict) {
    List<Named> entries = new ArrayList<>();
    for (int i = 0; i + 1 < dict.node().children().size(); i += 2) {
      String key = label(dict.child(i));
      entries.add(new Named(key, dict.child(i + 1)));
    }
    boolean login = entries.stream().anyMatch(entry -> OF_A_LOGIN.matcher(entry.name()).matches());
    for (Named entry : entries) {
      // A dictionary may also give each column a type or a new name.
      String text = Bindings.text(entry.value().node());
      boolean column = Literals.isWords(text) && (!login || text.contains("_"));
      if (!TYPE.matcher(text).matches()) {
        named(entry.name(), entry.value(), column ? SECRET : Certainty.PASSWORD);
      }
    }
    namedApart("", entries);
  }

  /** {@code {"Name": "password", "Value": x}}, or {@code add_argument("--password", default=x)}. */
  private void namedApart(String first, List<Named> entries) {
    String name =
        entries.stream()
            .filter(entry -> LABEL.matcher(entry.name()).matches())
            .map(entry -> label(entry.value()))
            .findFirst()
            .orElse(first);
    boolean secure =
        entries.stream().anyMatch(entry -> label(entry.value()).equals("SecureString"));
    for (Named entry : entries) {
      if (VALUE.matcher(entry.name()).matches()) {
        named(secure ? "secret" : name, entry.value(), Certainty.PASSWORD);
      }
    }
  }

  /** A pair may also be two columns. */
  private void list(Value list) {
    if (list.node().children().size() == 2) {
      String name = label(list.child(0));
      boolean setting = Bindings.isArrow(list) || name.contains(".");
      if (TYPE.matcher(label(list.child(1))).matches()) {
        return;
      }
      if (setting || !Literals.isWords(label(list.child(1)))) {
        named(name, list.child(1), setting ? Certainty.PASSWORD : POSSIBLE);
      }
    }
  }

  private void call(Value call) {
    List<Value> positional = new ArrayList<>();
    List<Named> keywords = new ArrayList<>();
    for (Node argument : call.node().children().stream().skip(1).toList()) {
      if (argument.form() == Form.KEYWORD && !argument.children().isEmpty()) {
        keywords.add(new Named(argument.name(), call.with(argument.child(0))));
      } else {
        positional.add(call.with(argument));
      }
    }
    String callee = Bindings.callee(call.node());
    if (!keywords.isEmpty()) {
      namedApart(
          positional.stream()
              .map(this::label)
              .filter(name -> certainty(name).isPresent())
              .findFirst()
              .orElse(""),
          keywords);
    }
    if (positional.size() >= 2 && !(callee.equals("get") && bindings.asksConfigParser(call))) {
      afterName(callee, positional);
    }
    if (positional.size() == 1 && callee.equals("getOrElse")) {
      // sys.env.get("DB_PASSWORD").getOrElse("...")
      call.node()
          .child(0)
          .children()
          .forEach(found -> named(subject(found), positional.get(0), SECRET));
    }
    if (HASHES.matcher(callee).matches()) {
      positional.forEach(this::salt);
    }
    if (isSensitive(call.node()) && !SecretValues.TAKES_NO_SECRET.matcher(callee).matches()) {
      byPosition(callee, positional);
      keywords.stream()
          .filter(keyword -> !SecretNames.isPlainSetting(keyword.name()))
          .forEach(
              keyword ->
                  values.follow(
                      keyword.value(), keyword.name().matches("(?i)key|p") ? POSSIBLE : UNLIKELY));
    }
  }

  /** A constant that is hashed with the data is a salt. A string by itself names a column. */
  private void salt(Value hashed) {
    Node node = hashed.node();
    String callee = node.form() == Form.CALL ? Bindings.callee(node) : "";
    if (callee.startsWith("concat")) {
      node.children().stream().skip(1).forEach(part -> salt(hashed.with(part)));
    } else if (node.form() != Form.TEXT) {
      values.follow(hashed, callee.equals("lit") ? POSSIBLE : UNLIKELY);
    }
  }

  /** {@code option("password", x)}, and any other call whose last argument follows such a name. */
  private void afterName(String callee, List<Value> arguments) {
    String name = label(arguments.get(arguments.size() - 2));
    Value last = arguments.get(arguments.size() - 1);
    if (certainty(name).isEmpty()) {
      return;
    }
    if (callee.equals("withColumn")) {
      if (last.node().form() == Form.CALL && Bindings.callee(last.node()).equals("lit")) {
        named(name, last, POSSIBLE);
      }
    } else if (SETS.matcher(callee).matches() || SecretValues.LOOKS_UP.matcher(callee).matches()) {
      named(name, last, Certainty.PASSWORD);
    } else if (!SecretValues.TAKES_NO_SECRET.matcher(callee).matches()) {
      named(name, last, Literals.isWords(label(last)) ? UNLIKELY : POSSIBLE);
    }
  }

  private boolean isSensitive(Node call) {
    if (call.children().size() < 2) {
      return false;
    }
    Node function = call.child(0);
    String owner =
        function.form() == Form.ATTRIBUTE ? Bindings.nameOf(function.child(0)) + "." : "";
    return sensitive.computeIfAbsent(
        owner + Bindings.nameOf(function),
        name ->
            name.equals("URL.create")
                || name.equals("boto3.Session")
                || CodeSecrets.SENSITIVE_CALL.matcher(name + "(").find());
  }

  private void byPosition(String callee, List<Value> arguments) {
    boolean addressFirst = CodeSecrets.ADDRESS_FIRST.matcher(callee).matches();
    boolean fetches = !addressFirst && SecretValues.FETCHES.matcher(callee).matches();
    for (int i = 0; i < arguments.size(); i++) {
      Value argument = arguments.get(i);
      if (argument.node().form() == Form.DICT
          || argument.node().form() == Form.SPLAT
          || (i == 0
              && (addressFirst || fetches || callee.equals("create"))
              && argument.node().form() != Form.LIST)) {
        continue;
      }
      // What comes first in encrypt(data, key) is the data, and a list names its columns.
      boolean data =
          (i == 0 || argument.node().form() == Form.LIST)
              && callee.matches("(?i).*crypt.*")
              && !TAKES_A_KEY.matcher(callee).matches();
      boolean plain =
          fetches
              || data
              || (CodeSecrets.takesAName(callee, i) && label(argument).matches("[a-z_]++"))
              || SecretNames.isPlainSetting(bindings.parameter(callee, i));
      values.follow(argument, plain ? UNLIKELY : SecretValues.ofPart(argument.node(), POSSIBLE));
    }
  }
}
