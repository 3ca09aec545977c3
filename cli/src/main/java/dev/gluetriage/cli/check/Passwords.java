package dev.gluetriage.cli.check;

import dev.gluetriage.redact.Redactor;
import dev.gluetriage.script.Flow;
import dev.gluetriage.script.Node;
import dev.gluetriage.script.Node.Form;
import dev.gluetriage.script.SourceFile;
import dev.gluetriage.script.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds the passwords that are written in a script. The redactor hides whatever might be one; this
 * names only what surely is.
 */
final class Passwords {
  private static final Pattern NAME =
      Pattern.compile(
          "(?i).*(?:password|passwd|passphrase|pwd|(?:db|ftp|smtp|sql|jdbc)_?(?:pass|pw)|secret[._]?(?:access[._]?)?key|client_?secret)");
  private static final Pattern IN_A_STRING =
      Pattern.compile(
          "(?i)(?:://[^\\s:/@]++:(?=[^\\s/@]++@)|[?&;](?:password|pwd)=|\"password\\\\?\"\\s*+:\\s*+\\\\?\"|jdbc:oracle:thin:\\w++/)([^\\s@&;\"\\\\]++)");

  /** A blank to fill, a key to look up, a sentence, where a secret is kept, or a column's type. */
  private static final Pattern NO_PASSWORD =
      Pattern.compile(
          "(?is).{0,3}|[*x.]*+|(?:[a-z]++[_.-]|db){0,9}(?:password|passwd|pass|pwd|key|secret)|\\w*secret_?(?:access_?)?key|"
              + "<.*>|\\$?\\{.*}|%(?:\\(\\w++\\))?s|.*[\\s\uFFFC].*|(?:/|arn:|s3://).*|[a-z_-]++(?:/[a-z_-]++)++|string|none|null|true|false");

  private static final Pattern SETS =
      Pattern.compile("option|config|set|setProperty|put|get|getenv|getOrElse");

  private record Password(int line, String value) {}

  private final SourceFile file;
  private final Set<Password> found = new LinkedHashSet<>();

  Passwords(Flow flow) {
    file = flow.script();
    file.root().andBelow().forEach(this::search);
    // A variable of any name may carry it to a read, a write or a connection.
    flow.steps().forEach(step -> step.options().forEach(this::follow));
  }

  Stream<Hit> hits() {
    return found.stream().map(password -> new Hit("password-in-script", password.line()));
  }

  /** The script's lines, fit to be quoted. Nothing is shown of one that holds a password. */
  List<String> hidden(Redactor redactor) {
    Map<String, String> values = new HashMap<>();
    found.forEach(password -> values.put(values.size() + " password", password.value()));
    List<String> lines =
        new ArrayList<>(List.of(redactor.knowing(values).script(file.text()).split("\n", -1)));
    found.stream()
        .filter(password -> password.line() <= lines.size())
        .forEach(password -> lines.set(password.line() - 1, "(not shown: it holds a password)"));
    return lines;
  }

  private void search(Node node) {
    List<Node> parts = node.children();
    switch (node.form()) {
      case LITERAL ->
          IN_A_STRING
              .matcher(node.name())
              .results()
              .forEach(match -> add(node.start() + match.start(1), match.group(1)));
      case KEYWORD -> parts.forEach(value -> named(node.name(), value));
      case ASSIGN -> {
        Node target = node.child(0);
        named(
            target.form() == Form.INDEX ? literal(target.child(1)) : target.name(), node.child(1));
      }
      case DICT -> {
        for (int i = 0; i + 1 < parts.size(); i += 2) {
          named(literal(node.child(i)), node.child(i + 1));
        }
      }
      case LIST -> {
        if (parts.size() == 2 && file.isScala() && file.text(node).contains("->")) {
          named(literal(node.child(0)), node.child(1));
        }
      }
      case CALL -> {
        if (parts.size() == 3 && SETS.matcher(node.child(0).name()).matches()) {
          named(literal(node.child(1)), node.child(2));
        }
      }
      default -> {}
    }
  }

  private void named(String name, Node value) {
    if (NAME.matcher(name).matches()) {
      add(value.start(), literal(value));
    }
  }

  private void follow(String option, Value value) {
    if (option.equalsIgnoreCase("password") && value instanceof Value.Text text) {
      text.originOf(0).ifPresent(origin -> add(origin.position(), text.text()));
    }
  }

  private void add(int position, String value) {
    if (!NO_PASSWORD.matcher(value).matches()) {
      found.add(new Password(file.lineAt(position), value));
    }
  }

  /** Empty unless it is a string with nothing to fill in. */
  private static String literal(Node node) {
    return node.form() == Form.LITERAL
        ? node.name()
        : node.form() == Form.TEXT && node.children().size() == 1 ? literal(node.child(0)) : "";
  }
}
