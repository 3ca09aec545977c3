package dev.gluetriage.script;

import static java.util.Objects.requireNonNull;

import dev.gluetriage.script.Value.Opaque;
import dev.gluetriage.script.Value.Text;
import dev.gluetriage.script.syntax.SourceFile;
import dev.gluetriage.support.Lists;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Gives a script the text of the SQL files that are shipped with the job. */
final class SqlFiles {
  /** The path of a value that stands for such a file, or of a method of it. */
  private static final Pattern FILE = Pattern.compile("<sql (.*)>(?:\\.\\w++)?");

  private final Map<String, String> texts;
  private final Steps steps;
  private final Map<String, Value> opened = new HashMap<>();

  /** Takes the job's files by path. */
  SqlFiles(Map<String, String> texts, Steps steps) {
    this.steps = steps;
    this.texts = new HashMap<>(texts);
  }

  /** The value that stands for the file of this name. */
  static Opaque file(String name) {
    return Opaque.at("<sql " + name + ">", Nature.DATA);
  }

  /** Empty for any other call, and for a file that is not there. */
  Optional<Value> call(Opaque function, Call call) {
    boolean reads = KnownCalls.is("sql.file.reads", function.path());
    boolean writes = KnownCalls.is("sql.file.replaces", function.path());
    if (!reads && !writes && !KnownCalls.is("sql.file.opens", function.path())) {
      return Optional.empty();
    }
    writes |= call.values().anyMatch(mode -> Text.of(mode).text().matches("[wax][bt+]*+|rb?\\+"));
    for (Value given : Stream.concat(Stream.of(function), call.arguments()).toList()) {
      List<String> paths = given.options().stream().flatMap(name -> pathOf(name).stream()).toList();
      if (writes) {
        paths.forEach(texts::remove);
      } else if (paths.size() == given.options().size()) {
        Value found =
            Values.either(
                paths.stream()
                    .map(path -> reads ? opened.computeIfAbsent(path, this::text) : file(path))
                    .toList());
        // Of a name that fits one file, only the choice among several can change.
        boolean changing = Values.mayChange(Stream.of(given)) && !(given instanceof Text);
        return Optional.of(changing ? Values.changing(found) : found);
      }
    }
    return Optional.empty();
  }

  /** Glue puts the files in a folder of its own, so only the end of a name can be compared. */
  private Optional<String> pathOf(Value name) {
    Matcher file = FILE.matcher(name instanceof Opaque opaque ? opaque.path() : "");
    String written = file.matches() ? file.group(1) : Text.of(name).text();
    String end = "/" + written.replaceFirst("^(?:.*" + Text.HOLE + "|\\.)/", "");
    return Lists.only(
        texts.keySet().stream()
            .filter(path -> path.endsWith(".sql") && !written.contains("://"))
            .filter(path -> end.endsWith("/" + path) || ("/" + path).endsWith(end))
            .toList());
  }

  private Value text(String path) {
    SourceFile file = SourceFile.ofSql(path, requireNonNull(texts.get(path)));
    steps.files.add(file);
    // In a file, unlike a script's string, a backslash makes no line break.
    String sql = file.text().replaceAll("\\\\(?=[nrt])", "/");
    return new Text(sql, List.of(new Value.Origin(0, file, 0)), false);
  }
}
