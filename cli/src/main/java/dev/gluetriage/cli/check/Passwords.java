package dev.gluetriage.cli.check;

import dev.gluetriage.redact.Redactor;
import dev.gluetriage.redact.ScriptSecrets;
import dev.gluetriage.script.syntax.Node;
import dev.gluetriage.script.syntax.Node.Form;
import dev.gluetriage.script.syntax.SourceFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds the passwords that are written in a job's code. The redactor hides whatever might be one;
 * this names only what surely is.
 */
final class Passwords {
  private static final Pattern IN_A_STRING =
      Pattern.compile(
          "(?i)(?:://[^\\s:/@]++:(?=[^\\s/@]++@)|[?&;](?:password|pwd)=|\"password\\\\?\"\\s*+:\\s*+\\\\?\"|jdbc:oracle:thin:\\w++/)([^\\s@&;\"\\\\]++)");

  /** A blank to fill, a key to look up, a sentence, where a secret is kept, or a column's type. */
  private static final Pattern NO_PASSWORD =
      Pattern.compile(
          "(?is).{0,3}|[*x.]*+|(?:[a-z]++[_.-]|db){0,9}(?:password|passwd|pass|pwd|key|secret)|\\w*secret_?(?:access_?)?key|"
              + "<.*>|\\$?\\{.*}|%(?:\\(\\w++\\))?s|.*[\\s\uFFFC].*|(?:/|arn:|s3://).*|[a-z_-]++(?:/[a-z_-]++)++|test|dummy|example|string|none|null|true|false");

  private record Password(Hit hit, String value) {}

  private final Set<Password> found = new LinkedHashSet<>();

  Passwords(Stream<SourceFile> files) {
    files.forEach(this::search);
  }

  Stream<Hit> hits() {
    return found.stream().map(Password::hit);
  }

  Redactor knownTo(Redactor redactor) {
    Map<String, String> values = new HashMap<>();
    found.forEach(password -> values.put(values.size() + " password", password.value()));
    return redactor.knowing(values);
  }

  /** The file's lines, fit to be quoted. Nothing is shown of one that holds a password. */
  List<String> hidden(SourceFile file, Redactor redactor) {
    List<String> lines = new ArrayList<>(List.of(redactor.script(file.text()).split("\n", -1)));
    hits()
        .filter(hit -> hit.file().equals(file) && hit.line() <= lines.size())
        .forEach(hit -> lines.set(hit.line() - 1, "(not shown: it holds a password)"));
    return lines;
  }

  private void search(SourceFile file) {
    ScriptSecrets.passwordsIn(file).forEach(one -> add(file, one.position(), one.value()));
    for (Node literal :
        file.root().andBelow().filter(node -> node.form() == Form.LITERAL).toList()) {
      IN_A_STRING
          .matcher(literal.name())
          .results()
          .forEach(match -> add(file, literal.start() + match.start(1), match.group(1)));
    }
  }

  private void add(SourceFile file, int position, String value) {
    if (!NO_PASSWORD.matcher(value).matches()) {
      found.add(new Password(new Hit("password-in-script", file, file.lineAt(position)), value));
    }
  }
}
