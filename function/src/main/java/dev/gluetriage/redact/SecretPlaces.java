package dev.gluetriage.redact;

import static dev.gluetriage.redact.Certainty.PASSWORD;
import static dev.gluetriage.redact.Certainty.POSSIBLE;
import static dev.gluetriage.redact.Certainty.SECRET;
import static dev.gluetriage.redact.Certainty.UNLIKELY;

import dev.gluetriage.redact.Expression.Entry;
import dev.gluetriage.script.Node.Form;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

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

  private static final Pattern COMPARES = Pattern.compile("===?|!=|=!=|[<>]=?");
  private static final Pattern CLIENT =
      Pattern.compile("(?=[A-Z])\\w*(?:Client|Api|API|Session|Hook)");
  private static final Pattern USER =
      Pattern.compile("(?i)\\w{0,40}(?:user(?:_?name)?|login)|[\\w.+-]++@[\\w.-]++");
  private static final Pattern HASHES = Pattern.compile("sha\\d++|md5|blake2[bs]");

  /** Their only argument is the key. */
  private static final Pattern TAKES_A_KEY = Pattern.compile("(?i).*(?:fernet|cipher|passw|key).*");

  private static final int SHORTEST_BARE_KEY = 16;
  private static final int LONGEST_LABEL = 200;

  private final Bindings bindings;
  private final Functions functions;
  private final SecretValues values;
  private final Map<String, Optional<Certainty>> ofName = new HashMap<>();
  private final Map<String, Boolean> sensitive = new HashMap<>();

  /** Whether pexpect last waited for a password's prompt. */
  private boolean prompted;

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
        dict(value);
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

  private void named(String name, Expression value, Certainty limit) {
    if (name.equalsIgnoreCase("key") && value.text().length() >= SHORTEST_BARE_KEY) {
      values.follow(value, UNLIKELY);
    }
    certainty(name)
        .filter(unused -> !isReference(name, value))
        .ifPresent(certainty -> values.follow(value, certainty.atMost(limit)));
  }

  private void compared(Expression subject, Expression value) {
    named(subject(subject), value, POSSIBLE);
    if (!subject.is(Form.NAME) && QueryLiterals.isPersonal(subject(subject))) {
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
            || (outline.startsWith("{}/") && SecretNames.isAddress("/" + filled)));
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

  /** The literal parts of a string, or of the one string that a variable is given. */
  private String label(Expression value) {
    Expression string = bindings.held(value);
    return string.span().length() > LONGEST_LABEL
        ? ""
        : string.terms().stream()
            .flatMap(Expression::parts)
            .map(Expression::text)
            .collect(Collectors.joining());
  }

  private void dict(Expression dict) {
    Map<String, Expression> entries = new LinkedHashMap<>();
    dict.entries().forEach(entry -> entries.put(label(entry.key()), entry.value()));
    boolean login = entries.keySet().stream().anyMatch(OF_A_LOGIN.asMatchPredicate());
    for (Entry entry : dict.entries()) {
      // A dictionary may also give each column a type or a new name.
      String text = entry.value().text();
      boolean column = Literals.isWords(text) && (!login || text.contains("_"));
      if (!TYPE.matcher(text).matches()) {
        named(label(entry.key()), entry.value(), column ? SECRET : PASSWORD);
      }
    }
    namedApart(Stream.of(), entries);
  }

  /** {@code {"Name": "password", "Value": x}}, or {@code add_argument("--password", default=x)}. */
  private void namedApart(Stream<String> otherNames, Map<String, Expression> entries) {
    List<Expression> given = under(VALUE, entries).toList();
    if (given.isEmpty()) {
      return;
    }
    boolean secure = entries.values().stream().map(this::label).anyMatch("SecureString"::equals);
    Stream.concat(under(LABEL, entries).map(this::label), otherNames)
        .findFirst()
        .ifPresent(name -> given.forEach(value -> named(name, value, PASSWORD)));
    given.stream().filter(unused -> secure).forEach(value -> named("secret", value, PASSWORD));
  }

  private static Stream<Expression> under(Pattern keys, Map<String, Expression> entries) {
    return entries.keySet().stream().filter(keys.asMatchPredicate()).map(entries::get);
  }

  /** A pair may also be two columns. */
  private void pair(Expression key, Expression value, boolean arrow) {
    String name = label(key);
    boolean setting = arrow || name.contains(".");
    if (!TYPE.matcher(label(value)).matches() && (setting || !Literals.isWords(label(value)))) {
      named(name, value, setting ? PASSWORD : POSSIBLE);
    }
  }

  private void call(Call call) {
    String callee = call.function.name();
    Expression receiver = call.function.owner();
    List<Expression> positional = call.positional;
    namedApart(
        positional.stream().map(this::label).filter(name -> certainty(name).isPresent()),
        call.keywords);
    if (positional.size() >= 2 && !(callee.equals("get") && call.asksConfigParser())) {
      afterName(callee, positional);
    }
    switch (callee) {
      // sys.env.get("DB_PASSWORD").getOrElse("...")
      case "getOrElse" -> positional.forEach(value -> named(subject(receiver), value, SECRET));
      case "between", "isin", "eqNullSafe" ->
          positional.forEach(value -> compared(receiver, value));
      case "expect", "expect_exact" ->
          prompted = positional.stream().anyMatch(prompt -> source(prompt).contains("assword"));
      case "sendline" -> positional.stream().filter(unused -> prompted).forEach(this::password);
      default -> {}
    }
    standardInput(call);
    if (HASHES.matcher(callee).matches()) {
      positional.forEach(this::salt);
    }
    inClient(call);
    if (isSensitive(call.function) && !SecretValues.TAKES_NO_SECRET.matcher(callee).matches()) {
      byPosition(callee, positional);
      call.keywords.forEach(
          (name, value) -> {
            if (!SecretNames.isPlainSetting(name)) {
              values.follow(value, name.matches("(?i)key|p") ? POSSIBLE : UNLIKELY);
            }
          });
    }
  }

  /** {@code run(["kinit", user], input=x)}, and what is written to such a process. */
  private void standardInput(Call call) {
    Expression input = call.keywords.getOrDefault("input", call.keywords.get("stdin"));
    Expression process = call.function.owner();
    if (call.function.name().equals("communicate") || process.name().equals("stdin")) {
      if (commands(process.name().equals("stdin") ? process.owner() : process)
          .anyMatch(this::readsPassword)) {
        Stream.concat(call.positional.stream(), Stream.ofNullable(input)).forEach(this::password);
      }
    } else if (input != null && call.positional.stream().anyMatch(this::readsPassword)) {
      password(input);
      // stdin=Popen(["echo", x], stdout=PIPE).stdout
      commands(input.owner())
          .filter(command -> command.is(Form.LIST) && source(command).contains("echo"))
          .forEach(echo -> password(echo.child(echo.size() - 1)));
    }
  }

  private Stream<Expression> commands(Expression process) {
    return bindings
        .choices(process)
        .filter(start -> start.is(Form.CALL) && start.size() > 1)
        .map(start -> bindings.held(start.child(1)));
  }

  private boolean readsPassword(Expression command) {
    return bindings.choices(command).map(this::source).anyMatch(Logins::readsPassword);
  }

  /** Its first words, as a shell would be given them. */
  private String source(Expression value) {
    int start = value.span().start();
    Span head = new Span(start, start + Math.min(value.span().length(), LONGEST_LABEL));
    return head.in(value.file().text()).replaceAll("[\\s'\",\\[\\]]++", " ");
  }

  private void password(Expression value) {
    values.follow(value, PASSWORD);
  }

  /** A known client's arguments have names. Any other's may be a secret if it follows a user. */
  private void inClient(Call call) {
    String callee = call.function.name();
    List<String> parameters =
        functions.named(callee).isEmpty() ? Logins.parameters(callee) : List.of();
    boolean afterUser = CLIENT.matcher(callee).matches();
    List<Expression> arguments = call.spread(parameters.size());
    for (int i = 0; i < arguments.size(); i++) {
      Expression argument = arguments.get(i);
      if (i < parameters.size()) {
        named(parameters.get(i), argument, PASSWORD);
      } else if (afterUser && !SecretValues.TAKES_NO_SECRET.matcher(callee).matches()) {
        values.follow(argument, UNLIKELY);
      }
      afterUser |= USER.matcher(argument.name() + argument.text()).matches();
    }
  }

  /** A constant that is hashed with the data is a salt. A string by itself names a column. */
  private void salt(Expression hashed) {
    if (hashed.callee().startsWith("concat")) {
      hashed.childrenFrom(1).forEach(this::salt);
    } else if (!hashed.is(Form.TEXT)) {
      values.follow(hashed, hashed.callee().equals("lit") ? POSSIBLE : UNLIKELY);
    }
  }

  /** {@code option("password", x)}, and any other call whose last argument follows such a name. */
  private void afterName(String callee, List<Expression> arguments) {
    String name = label(arguments.get(arguments.size() - 2));
    Expression last = arguments.get(arguments.size() - 1);
    if (certainty(name).isEmpty()) {
      return;
    }
    if (callee.equals("withColumn")) {
      if (last.callee().equals("lit")) {
        named(name, last, POSSIBLE);
      }
    } else if (SETS.matcher(callee).matches() || SecretValues.LOOKS_UP.matcher(callee).matches()) {
      named(name, last, PASSWORD);
    } else if (!SecretValues.TAKES_NO_SECRET.matcher(callee).matches()) {
      named(name, last, Literals.isWords(label(last)) ? UNLIKELY : POSSIBLE);
    }
  }

  private boolean isSensitive(Expression function) {
    return sensitive.computeIfAbsent(
        (function.is(Form.ATTRIBUTE) ? function.owner().name() + "." : "") + function.name(),
        name ->
            name.equals("URL.create")
                || name.equals("boto3.Session")
                || CodeSecrets.SENSITIVE_CALL.matcher(name + "(").find());
  }

  private void byPosition(String callee, List<Expression> arguments) {
    boolean addressFirst = CodeSecrets.ADDRESS_FIRST.matcher(callee).matches();
    boolean fetches = !addressFirst && SecretValues.FETCHES.matcher(callee).matches();
    for (int i = 0; i < arguments.size(); i++) {
      Expression argument = arguments.get(i);
      boolean address = i == 0 && (addressFirst || fetches || callee.equals("create"));
      if (argument.is(Form.DICT)
          || (address && !argument.is(Form.LIST) && !argument.is(Form.SPLAT))) {
        continue;
      }
      // What comes first in encrypt(data, key) is the data, and a list names its columns.
      boolean data =
          (i == 0 || argument.is(Form.LIST))
              && callee.matches("(?i).*crypt.*")
              && !TAKES_A_KEY.matcher(callee).matches();
      boolean plain =
          fetches
              || data
              || (CodeSecrets.takesAName(callee, i) && label(argument).matches("[a-z_]++"))
              || SecretNames.isPlainSetting(functions.parameter(callee, i));
      values.follow(argument, plain ? UNLIKELY : SecretValues.ofPart(argument, POSSIBLE));
    }
  }
}
