package dev.gluetriage.redact;

import static dev.gluetriage.redact.Bindings.LONGEST_LABEL;
import static dev.gluetriage.redact.Certainty.PASSWORD;
import static dev.gluetriage.redact.Certainty.POSSIBLE;
import static dev.gluetriage.redact.Certainty.UNLIKELY;
import static dev.gluetriage.redact.Patterns.CALLS;
import static dev.gluetriage.redact.Patterns.COMMANDS;

import dev.gluetriage.script.syntax.Node.Form;
import java.util.List;
import java.util.stream.Stream;

/** Finds the secrets that have no name beside them, by what the call that is given them does. */
final class SecretArguments {
  private final Bindings bindings;
  private final Functions functions;
  private final SecretValues values;
  private final SecretPlaces places;

  /** Whether pexpect last waited for a password's prompt. */
  private boolean prompted;

  SecretArguments(
      Bindings bindings, Functions functions, SecretValues values, SecretPlaces places) {
    this.bindings = bindings;
    this.functions = functions;
    this.values = values;
    this.places = places;
  }

  /** Takes the calls in the order of the text. */
  void search(Call call) {
    String callee = call.function.name();
    List<Expression> positional = call.positional;
    switch (callee) {
      case "expect", "expect_exact" ->
          prompted =
              positional.stream()
                  .map(this::source)
                  .anyMatch(words -> CALLS.isIn("asksForSecret", words));
      case "sendline" -> positional.stream().filter(unused -> prompted).forEach(this::password);
      case "send_keys", "sendKeys" -> {
        if (bindings
            .choices(call.function.owner())
            .map(this::source)
            .anyMatch(words -> CALLS.isIn("asksForSecret", words))) {
          positional.forEach(typed -> values.follow(typed, Certainty.SECRET));
        }
      }
      default -> {}
    }
    standardInput(call);
    if (CALLS.matches("hashes", callee)) {
      positional.forEach(this::salt);
    }
    inClient(call);
    if (isSensitive(call.function) && !CALLS.matches("takesNoSecret", callee)) {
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
    return bindings
        .choices(command)
        .map(this::source)
        .anyMatch(words -> COMMANDS.isIn("reader", words));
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

  /**
   * A known client's arguments have names. Any other's may be a secret if it follows a user, or a
   * port and one more argument.
   */
  private void inClient(Call call) {
    String callee = call.function.name();
    boolean own = !functions.named(callee).isEmpty();
    List<String> parameters = own ? List.of() : Callee.parameters(callee);
    boolean afterPort = false;
    boolean afterUser = CALLS.matches("client", callee);
    List<Expression> arguments = call.spread(parameters.size());
    for (int i = 0; i < arguments.size(); i++) {
      Expression argument = arguments.get(i);
      if (i < parameters.size()) {
        places.named(parameters.get(i), argument, PASSWORD);
      } else if ((afterUser || afterPort) && !CALLS.matches("takesNoSecret", callee)) {
        values.follow(argument, afterPort ? SecretValues.ofPart(argument, POSSIBLE) : UNLIKELY);
      }
      afterPort |= !own && i > 1 && isServer(arguments.get(i - 2), arguments.get(i - 1));
      afterUser |= CALLS.matches("user", argument.name() + argument.text());
    }
  }

  private boolean isServer(Expression host, Expression port) {
    return CALLS.matches("port", bindings.held(port).node().name())
        && !bindings.held(host).is(Form.CONSTANT);
  }

  /** A constant that is hashed with the data is a salt. A string by itself names a column. */
  private void salt(Expression hashed) {
    if (hashed.callee().startsWith("concat")) {
      hashed.childrenFrom(1).forEach(this::salt);
    } else if (!hashed.is(Form.TEXT)) {
      values.follow(hashed, hashed.callee().equals("lit") ? POSSIBLE : UNLIKELY);
    }
  }

  private boolean isSensitive(Expression function) {
    String name =
        (function.is(Form.ATTRIBUTE) ? function.owner().name() + "." : "") + function.name();
    return name.equals("URL.create")
        || name.equals("boto3.Session")
        || Callee.SENSITIVE.matcher(name + "(").find();
  }

  private void byPosition(String callee, List<Expression> arguments) {
    boolean addressFirst = CALLS.matches("addressFirst", callee);
    boolean fetches = !addressFirst && CALLS.matches("fetches", callee);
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
              && !CALLS.matches("takesAKey", callee);
      boolean plain =
          fetches
              || data
              || Callee.takesAName(callee, i, bindings.label(argument))
              || SecretNames.isPlainSetting(functions.parameter(callee, i));
      values.follow(argument, plain ? UNLIKELY : SecretValues.ofPart(argument, POSSIBLE));
    }
  }
}
