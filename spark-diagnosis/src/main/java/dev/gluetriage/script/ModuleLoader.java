package dev.gluetriage.script;

import static java.util.Objects.requireNonNull;

import dev.gluetriage.script.Value.Members;
import dev.gluetriage.script.Value.Opaque;
import dev.gluetriage.script.syntax.Node;
import dev.gluetriage.script.syntax.SourceFile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Resolves imports, and reads each of the job's own modules once. */
final class ModuleLoader {
  private final Map<String, String> texts;
  private final Memory memory;
  private final Steps steps;
  private final Functions functions;
  private final Map<String, Optional<Scope>> loaded = new HashMap<>();
  private final List<String> unread = new ArrayList<>();

  /** Takes the modules' texts by path. */
  ModuleLoader(Map<String, String> texts, Memory memory, Steps steps, Functions functions) {
    this.texts = texts;
    this.memory = memory;
    this.steps = steps;
    this.functions = functions;
  }

  /** The paths of the modules that were imported, and do not parse. */
  List<String> unread() {
    return List.copyOf(unread);
  }

  Value bind(Node statement, Scope into, Site site) {
    String name = statement.name();
    String path = absolute(statement.child(0).name(), into.file);
    Value value = resolve(name.equals("*") ? parent(path) : path, site);
    if (name.equals("*") && value instanceof Members module) {
      Map.copyOf(module.scope().variables.all())
          .forEach(
              (variable, held) -> {
                if (!variable.startsWith("__")) {
                  into.set(variable, held);
                }
              });
      into.wildcards.addAll(List.copyOf(module.scope().wildcards));
    } else if (name.equals("*")) {
      into.wildcards.add(value instanceof Opaque library ? library : Opaque.UNKNOWN);
    } else if (!name.contains(".")) {
      into.set(name, value);
    } else {
      // "import a.b" binds a, which has b.
      String root = name.substring(0, name.indexOf('.'));
      into.set(
          root,
          module(root, site).<Value>map(ModuleLoader::members).orElse(KnownCalls.imported(root)));
    }
    return Opaque.NONE;
  }

  private static Members members(Scope module) {
    return new Members(module, List.of());
  }

  private Value resolve(String path, Site site) {
    Value member =
        module(parent(path), site)
            .map(scope -> scope.variables.get(path.substring(path.lastIndexOf('.') + 1)))
            .orElse(Opaque.ABSENT);
    if (!member.equals(Opaque.ABSENT)) {
      return member.present();
    }
    Optional<Scope> module = module(path, site);
    if (module.isPresent()) {
      return members(module.get());
    }
    // Importing a Python module runs it.
    if (!site.file().isScala() && !KnownCalls.isLibrary(path)) {
      steps.unknown(Step.IMPORT, site).target = path.replaceFirst("\\..*", "");
    }
    return KnownCalls.imported(path);
  }

  /** Python imports its packages first, and makes it a member of the innermost. */
  private Optional<Scope> module(String dotted, Site site) {
    Optional<Scope> around = dotted.contains(".") ? module(parent(dotted), site) : Optional.empty();
    Optional<Scope> module = load(dotted, site);
    String name = dotted.substring(dotted.lastIndexOf('.') + 1);
    if (around.isPresent() && module.isPresent() && around.get().get(name).mayBeAbsent()) {
      around.get().set(name, around.get().get(name).orElse(members(module.get())));
    }
    return module;
  }

  private Optional<Scope> load(String dotted, Site site) {
    String stem = dotted.replace('.', '/');
    List<String> names = pathsOf(dotted);
    // A module that is shipped as a plain file, or in a zip with a folder on top, has another path.
    Optional<String> found =
        names.stream()
            .filter(texts::containsKey)
            .findFirst()
            .or(
                () ->
                    texts.keySet().stream()
                        .filter(file -> !KnownCalls.isLibrary(dotted))
                        .filter(file -> names.stream().anyMatch(name -> file.endsWith("/" + name)))
                        .min(Comparator.comparingInt(String::length)));
    if (found.isEmpty()) {
      // A folder is a package even with no __init__.py.
      return !KnownCalls.isLibrary(dotted)
              && texts.keySet().stream().anyMatch(file -> file.startsWith(stem + "/"))
          ? loaded.computeIfAbsent(stem, folder -> Optional.of(new Scope(site.file(), memory)))
          : Optional.empty();
    }
    String path = found.get();
    if (!loaded.containsKey(path)) {
      Optional<Scope> scope =
          SourceFile.parse(path, requireNonNull(texts.get(path)))
              .map(file -> new Scope(file, memory));
      loaded.put(path, scope);
      scope.ifPresent(module -> steps.files.add(module.file));
      scope.ifPresentOrElse(
          module -> functions.importModule(module, site),
          () -> {
            unread.add(path);
            steps.unknown(Step.IMPORT, site).target = dotted;
          });
    }
    return requireNonNull(loaded.get(path));
  }

  static List<String> pathsOf(String dotted) {
    return Stream.of(".py", "/__init__.py").map(dotted.replace('.', '/')::concat).toList();
  }

  /** Each dot in front of a relative import goes up one folder from the importing file. */
  static String absolute(String path, SourceFile importer) {
    String rest = path.replaceFirst("^\\.++", "");
    int dots = path.length() - rest.length();
    List<String> folders = List.of(importer.module().split("/", -1));
    Stream<String> above =
        folders.stream().limit(dots == 0 ? 0 : Math.max(0, folders.size() - dots));
    return Stream.concat(above, Stream.of(rest)).collect(Collectors.joining("."));
  }

  static String parent(String path) {
    return path.substring(0, Math.max(0, path.lastIndexOf('.')));
  }
}
