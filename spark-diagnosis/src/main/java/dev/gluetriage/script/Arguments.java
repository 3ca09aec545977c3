package dev.gluetriage.script;

import dev.gluetriage.script.Value.Entries;
import dev.gluetriage.script.Value.Items;
import dev.gluetriage.script.Value.Opaque;
import dev.gluetriage.script.Value.Text;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The run's arguments and environment, and what the script has put into them. */
final class Arguments {
  private final Map<String, String> given;
  private final boolean decide;
  private boolean edited;
  private boolean defaultsChange;

  /** Whether argparse may turn an argument's text into something else, as {@code type=} does. */
  private boolean converted;

  /** They decide conditions only if asked to, since another run may have others. */
  Arguments(Map<String, String> given, boolean decide) {
    this.given = given;
    this.decide = decide;
  }

  static boolean isArgv(Value value) {
    return value instanceof Opaque list && list.path().equals("sys.argv");
  }

  /** Notes an assignment to, or a call of, what is at this path. */
  void noteStore(String path, Stream<Value> values) {
    if (path.matches("sys\\.argv(?:\\.(?:append|extend|insert|remove|pop))?")) {
      edited = true;
    } else if (path.matches(
        "os\\.environ(?:\\.(?:update|setdefault))?|argparse\\..*\\.(?:add_argument|set_defaults)")) {
      defaultsChange |= Values.mayChange(values);
    }
  }

  void noteType(String path, Call call) {
    Value type = call.all().get("type");
    converted |=
        path.endsWith(".add_argument")
            && type != null
            && !(type instanceof Opaque named && named.path().matches("str|int"));
  }

  /** The environment may change once the script has put a changing value into it. */
  Opaque current(Opaque value) {
    return defaultsChange && value.path().matches("os\\.(?:environ|getenv).*")
        ? value.changingIf(true)
        : value;
  }

  /** What getResolvedOptions or argparse gives. Empty for any other call. */
  Optional<Value> parsed(Opaque function, Call call) {
    boolean byGlue = call.method().equals("getResolvedOptions");
    if (!byGlue && !function.path().matches("argparse\\..*\\.parse_(?:known_)?args")) {
      return Optional.empty();
    }

    Value argv = call.argument(0, "args").orElse(Opaque.NONE);
    boolean own = !edited && (isArgv(argv) || !Text.of(argv).changing());
    Map<String, Value> options = new LinkedHashMap<>();
    given.forEach(
        (name, value) -> {
          if (!byGlue || mayBeAskedFor(key(name), call)) {
            options.put(
                key(name), own ? Text.of(value) : Value.either(Text.of(value), Opaque.CHANGING));
          }
        });
    options.put("JOB_RUN_ID", Opaque.CHANGING);
    options.put(Text.HOLE, Opaque.DATA.changingIf(defaultsChange || !own));
    return Optional.of(
        call.method().equals("parse_known_args")
            ? Items.of(List.of(Entries.of(options), Opaque.CHANGING))
            : Entries.of(options));
  }

  /** Whether it is the value of an argument that may decide a condition, and so is not falsy. */
  boolean decides(Value value) {
    return decide
        && !converted
        && value instanceof Text text
        && text.origins().isEmpty()
        && !text.changing()
        && text.text().matches("(?![0.]++$)\\w[\\w.:/-]*+(?<!/)")
        && given.values().stream().anyMatch(text.text()::equalsIgnoreCase);
  }

  /** Whether {@code name in list} is known to hold. */
  boolean has(Value name, Value list) {
    return decide
        && !edited
        && name instanceof Text text
        && (list instanceof Entries map
            ? decides(map.slots().get(text.text()))
            : isArgv(list) && given.containsKey(text.text()));
  }

  /** Glue gives only those that are asked for, and its own. */
  private boolean mayBeAskedFor(String key, Call call) {
    Items names = Containers.itemsOf(call.value(1, "options"));
    return key.matches("TempDir|JOB_\\w++|job_bookmark\\w++")
        || (!decide && !names.isExact())
        || names.slots().all().values().stream()
            .map(Text::of)
            .anyMatch(name -> name.isKnown() ? key(name.text()).equals(key) : !decide);
  }

  private static String key(String name) {
    return name.replaceFirst("^--", "").replace('-', '_');
  }
}
