package dev.gluetriage.suggest.review;

import static java.util.Objects.requireNonNull;

import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.script.Modules;
import dev.gluetriage.script.Script;
import dev.gluetriage.script.ScriptReading;
import dev.gluetriage.script.syntax.SourceFile;
import dev.gluetriage.support.Lists;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A job's script, modules and SQL files, redacted.
 *
 * @param texts under the names that a model is given, with the script first
 */
public record JobFiles(
    Map<String, String> texts,
    Map<String, String> arguments,
    String scriptName,
    ScriptReading reading) {
  /** The name of the job's own script. */
  public static final String SCRIPT = "script";

  public static JobFiles of(Evidence redacted, String scriptName) {
    Map<String, String> texts = new LinkedHashMap<>();
    redacted.part(Script.class).ifPresent(script -> texts.put(SCRIPT, script.text()));
    new TreeMap<>(redacted.part(Modules.class).map(Modules::texts).orElse(Map.of()))
        .forEach((path, text) -> texts.putIfAbsent(path, new Script(text, false).text()));
    return of(texts, redacted.run().arguments(), scriptName);
  }

  private static JobFiles of(Map<String, String> texts, Map<String, String> given, String name) {
    Map<String, String> modules = new TreeMap<>(texts);
    String text = modules.remove(SCRIPT);
    Script script = text == null ? null : new Script(text, false);
    return new JobFiles(texts, given, name, new ScriptReading(script, modules, given));
  }

  public static String nameOf(SourceFile file) {
    return file.isScript() ? SCRIPT : file.module();
  }

  /** The file that a model or a traceback means by this name, if only one fits. */
  public Optional<String> find(String name) {
    if (texts.containsKey(name)) {
      return Optional.of(name);
    }
    boolean script = ("/" + name).endsWith("/" + scriptName) || name.matches("script\\.\\w++");
    return Lists.only(
        texts.keySet().stream()
            .filter(
                known ->
                    known.equals(SCRIPT)
                        ? script
                        : known.endsWith("/" + name) || name.endsWith("/" + known))
            .toList());
  }

  public boolean hasLine(String file, int number) {
    return new Script(texts.getOrDefault(file, ""), false).line(number).isPresent();
  }

  /** Whether the code or an argument holds it as a whole word. */
  public boolean holds(String word) {
    return written()
        .anyMatch(Pattern.compile("(?<!\\w)" + Pattern.quote(word) + "(?![\\w-])").asPredicate());
  }

  String text(String file) {
    return requireNonNull(texts.get(file));
  }

  /** All that the job's owners wrote: its code and its arguments. */
  Stream<String> written() {
    return Stream.concat(texts.values().stream(), arguments.values().stream());
  }

  String nameInPatch(String file) {
    return file.equals(SCRIPT) ? scriptName : file;
  }

  JobFiles with(Map<String, String> changed) {
    Map<String, String> all = new LinkedHashMap<>(texts);
    all.putAll(changed);
    return of(all, arguments, scriptName);
  }
}
