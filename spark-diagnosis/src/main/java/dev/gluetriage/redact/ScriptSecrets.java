package dev.gluetriage.redact;

import static dev.gluetriage.redact.Patterns.VALUES;
import static java.util.Objects.requireNonNull;

import dev.gluetriage.script.syntax.SourceFile;
import dev.gluetriage.support.Mask;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The secrets that are written in a script and its modules, found on their syntax trees. One file
 * may hold a literal that another uses as a password, so they are searched together.
 */
public final class ScriptSecrets {
  /** A literal that is the whole of a password, and where it starts. */
  public record Password(int position, String value) {}

  /** What must be hidden in one file. */
  record InFile(SourceLayout layout, List<Span> spans) {}

  /** One alert redacts its evidence more than once, and parsing is most of the work. */
  private static final Map<Map<String, String>, ScriptSecrets> LATEST = new LinkedHashMap<>();

  private static final int REMEMBERED = 3;

  private final Map<String, InFile> byText = new HashMap<>();
  private final Set<String> distinctive = new HashSet<>();
  private final Set<String> literals = new HashSet<>();
  private final List<Password> passwords = new ArrayList<>();

  private ScriptSecrets() {}

  /** Takes the text of each file by its module's path, which is empty for the script. */
  static ScriptSecrets of(Map<String, String> sources) {
    synchronized (LATEST) {
      ScriptSecrets known = LATEST.get(sources);
      if (known != null) {
        return known;
      }
    }
    ScriptSecrets found = read(sources);
    synchronized (LATEST) {
      LATEST.put(sources, found);
      if (LATEST.size() > REMEMBERED) {
        LATEST.remove(LATEST.keySet().iterator().next());
      }
    }
    return found;
  }

  /** The literals that surely are passwords. Redaction hides these, and whatever else might be. */
  public static List<Password> passwordsIn(SourceFile file) {
    ScriptSecrets secrets = new ScriptSecrets();
    secrets.search(List.of(file));
    return secrets.passwords;
  }

  Optional<InFile> in(String text) {
    return Optional.ofNullable(byText.get(text));
  }

  /** The secrets that can be recognised in any text. */
  Set<String> distinctive() {
    return distinctive;
  }

  /** Each line of each secret. Some are common words, to be hidden only in a line of source. */
  Set<String> literals() {
    return literals;
  }

  private static ScriptSecrets read(Map<String, String> sources) {
    ScriptSecrets secrets = new ScriptSecrets();
    try {
      List<SourceFile> files = new ArrayList<>();
      sources.forEach((module, text) -> SourceFile.parse(module, text).ifPresent(files::add));
      secrets.search(files);
    } catch (RuntimeException | LinkageError | StackOverflowError unreadable) {
      secrets.byText.clear();
    }
    sources.forEach(
        (module, text) -> {
          if (!secrets.byText.containsKey(text)) {
            secrets.searchUnparsed(module, text);
          }
        });
    return secrets;
  }

  private void search(List<SourceFile> files) {
    Map<SourceFile, InFile> found = new HashMap<>();
    for (SourceFile file : files) {
      found.put(
          file,
          byText.computeIfAbsent(
              file.text(), text -> new InFile(SourceLayout.of(file), new ArrayList<>())));
    }
    Bindings bindings = new Bindings(files);
    SecretValues.Listener listener =
        (file, span, certainty) -> {
          String value = span.in(file.text());
          requireNonNull(found.get(file)).spans().add(span);
          boolean password = certainty == Certainty.PASSWORD;
          note(
              value,
              password && !VALUES.matches("placeholder", value) && !bindings.words.contains(value));
          if (password) {
            passwords.add(new Password(span.start(), value));
          }
        };
    Functions functions = new Functions(bindings);
    SecretValues values = new SecretValues(bindings, functions, listener);
    SecretPlaces places = new SecretPlaces(bindings, functions, values);
    places.search();
    functions.calls.forEach(new SecretArguments(bindings, functions, values, places)::search);
    StringComposer composer =
        new StringComposer(
            bindings, (file, blank) -> requireNonNull(found.get(file)).layout().keep(blank));
    SecretsInStrings strings = new SecretsInStrings(composer, values, listener);
    bindings.nodes.forEach(strings::search);
    strings.searchReplaced(bindings);
    Growth.in(bindings).forEach(strings::searchPieces);
    found.forEach(
        (file, in) -> {
          strings.searchEach(file, in.layout().comments());
          strings.searchEach(file, in.layout().strays());
          // Nothing tells where these go.
          in.layout().strays().stream()
              .filter(string -> Literals.couldBeSecret(string.in(file.text()), Certainty.UNLIKELY))
              .forEach(in.spans()::add);
          // The name that marks an id is code, and the id is a literal.
          ShapedSecrets.findPersonalIds(file.text(), in.spans());
        });
  }

  private void searchUnparsed(String module, String text) {
    List<Span> spans = new ArrayList<>();
    TextSecrets.findCredentials(text, spans);
    QueryLiterals.findSecrets(text, spans);
    CodeSecrets.findInCode(text, spans);
    spans.stream()
        .filter(span -> span.start() < span.end())
        .forEach(span -> note(span.in(text), false));
    ShapedSecrets.find(text, spans);
    for (Span literal : UnparsedCode.literals(module, text)) {
      spans.add(literal);
      literal
          .in(text)
          .lines()
          .map(String::strip)
          .filter(Literals::looksMadeUp)
          .forEach(literals::add);
    }
    byText.put(text, new InFile(SourceLayout.ofPlainText(text), spans));
  }

  private void note(String secret, boolean surely) {
    for (String line : secret.lines().map(String::strip).toList()) {
      if (!Mask.isIn(line)) {
        literals.add(line);
        if (surely || Literals.looksMadeUp(line)) {
          distinctive.add(line);
          distinctive.add(line.replaceAll("\\\\([\\\\'\"])", "$1"));
        }
      }
    }
  }
}
