package dev.gluetriage.support;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.composer.Composer;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

/** A value in a YAML file that knows its line, so that every complaint can name it. */
public final class Yaml {
  private static final Set<String> NULLS = Set.of("~", "null");

  private static final int MOST_MISTAKES = 50;

  /** What the values of one file share. */
  private static final class Source {
    final String file;

    /** The paths of the values that have had their complaint, and now read as if left out. */
    final Set<String> refused = new HashSet<>();

    @Nullable Yaml lastBlamed;

    Source(String file) {
      this.file = file;
    }
  }

  private final Source source;

  /** Its index at each level, such as "3/0/". A value that is left out has its mapping's path. */
  private final String path;

  private final String name;
  private final int line;
  private final @Nullable Node node;

  private Yaml(Source source, String path, String name, int line, @Nullable Node node) {
    this.source = source;
    this.path = path;
    this.name = name;
    this.line = line;
    boolean empty =
        node instanceof ScalarNode scalar
            && (scalar.getValue().isBlank()
                || (scalar.isPlain() && NULLS.contains(scalar.getValue())));
    this.node = empty ? null : node;
  }

  /** Reads a file that is in our own jar. */
  public static Yaml resource(String path) {
    try (InputStream content = requireNonNull(Yaml.class.getResourceAsStream(path), path)) {
      return parse(path, content);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static Yaml parse(String file, InputStream content) {
    try {
      // The parser limits what aliases add up to, which their number does not tell.
      LoadSettings settings =
          LoadSettings.builder().setMaxAliasesForCollections(Integer.MAX_VALUE).build();
      Composer composer = new Composer(settings, new BoundedYamlParser(file, settings, content));
      return new Yaml(new Source(file), "", "the file", 1, composer.getSingleNode().orElse(null));
    } catch (MarkedYamlEngineException e) {
      int line = e.getProblemMark().map(Mark::getLine).orElse(0) + 1;
      String context =
          e.getContextMark()
              .map(mark -> " (" + e.getContext() + " from line " + (mark.getLine() + 1) + ")")
              .orElse("");
      throw new BadInputException(
          file + ":" + line + ": not valid YAML: " + e.getProblem() + context, e);
    } catch (YamlEngineException e) {
      throw new BadInputException(
          file + ": cannot be read as UTF-8 or UTF-16 YAML text: " + e.getMessage(), e);
    }
  }

  /**
   * Reads the whole file, and reports all its mistakes together. After each one it reads again
   * without the value at fault, so a reader need only throw {@link #error}.
   */
  public <T> T readAll(Function<Yaml, T> reader) {
    List<Map.Entry<Integer, String>> found = new ArrayList<>();
    while (found.size() < MOST_MISTAKES) {
      source.lastBlamed = null;
      try {
        T read = reader.apply(this);
        if (found.isEmpty()) {
          return read;
        }
        break;
      } catch (BadInputException e) {
        Yaml blamed = requireNonNullElse(source.lastBlamed, this);
        // A value may be incomplete only because a part of it is now left out.
        if (!blamed.hasMistake()) {
          found.add(Map.entry(blamed.line, String.valueOf(e.getMessage())));
        }
        if (blamed.path.isEmpty() || !source.refused.add(blamed.path)) {
          break;
        }
      }
    }
    throw new BadInputException(
        found.stream()
            .sorted(Map.Entry.comparingByKey())
            .map(Map.Entry::getValue)
            .distinct()
            .toList());
  }

  /** Whether {@link #readAll} has left out any part of it. */
  public boolean hasMistake() {
    return source.refused.stream().anyMatch(refused -> refused.startsWith(path));
  }

  public boolean present() {
    return node != null;
  }

  public boolean isMapping() {
    return node instanceof MappingNode;
  }

  /** Refuses any key but these, which have ", " between them. */
  public Yaml allowing(String keys) {
    List<String> known = List.of(keys.split(", ", -1));
    for (Map.Entry<String, Yaml> entry : entries().entrySet()) {
      if (!known.contains(entry.getKey())) {
        throw entry.getValue().error("is not a known key; the keys here are " + keys);
      }
    }
    return this;
  }

  /** The mapping's entries, in order. */
  public Map<String, Yaml> entries() {

    Map<String, Yaml> read = new LinkedHashMap<>();
    if (node instanceof MappingNode mapping) {
      for (int index : kept(mapping.getValue())) {
        NodeTuple entry = mapping.getValue().get(index);
        String key = child(index, "a key", entry.getKeyNode(), entry.getKeyNode()).text();
        Yaml value = child(index, key, entry.getKeyNode(), entry.getValueNode());
        if (read.put(key, value) != null) {
          throw value.error("is set twice");
        }
      }
    } else if (node != null) {
      throw error("must be lines of \"key: value\", with a space after the colon");
    }
    return read;
  }

  public Yaml get(String key) {
    return entries().getOrDefault(key, new Yaml(source, path, key, line, null));
  }

  /** A list's items. A single value counts as a list of one. */
  public List<Yaml> items() {
    if (node instanceof SequenceNode sequence) {
      List<Node> all = sequence.getValue();
      return kept(all).stream()
          .map(index -> child(index, name, all.get(index), all.get(index)))
          .toList();
    }
    return node == null ? List.of() : List.of(this);
  }

  public <T> List<T> list(Function<Yaml, T> reader) {
    return items().stream().map(reader).toList();
  }

  public String text() {
    if (node instanceof ScalarNode scalar) {
      return scalar.getValue().strip();
    }
    throw error(
        node == null
            ? "needs a value"
            : "must be a single value; put it in quotes if it starts with { or [");
  }

  public @Nullable String optionalText() {
    return node == null ? null : text();
  }

  /** The text, which must match. The complaint never repeats it, since it may be a secret. */
  public String text(String regex, String expected) {
    if (!text().matches(regex)) {
      throw error("must be " + expected);
    }
    return text();
  }

  public @Nullable String optionalText(String regex, String expected) {
    return node == null ? null : text(regex, expected);
  }

  /** A switch, in any of the words that YAML has had for one. */
  public boolean isOn(boolean ifAbsent) {
    return node == null
        ? ifAbsent
        : text("(?i)true|false|on|off|yes|no", "true or false").matches("(?i)true|on|yes");
  }

  /** The constant that the text names; {@code PYTHON_SHELL} is written {@code python-shell}. */
  public <T extends Enum<T>> T choice(Class<T> type) {
    return choice(List.of(type.getEnumConstants()), Words::id);
  }

  public <T> T choice(List<T> options, Function<T, String> spelling) {
    String given = text();
    List<String> words = options.stream().map(spelling).toList();
    if (!words.contains(given)) {
      throw error("must be one of " + String.join(", ", words));
    }
    return options.get(words.indexOf(given));
  }

  public BadInputException error(String problem) {
    source.lastBlamed = this;
    return new BadInputException(source.file + ":" + line + ": " + name + " " + problem);
  }

  private List<Integer> kept(List<?> children) {
    return IntStream.range(0, children.size())
        .filter(index -> source.refused.isEmpty() || !source.refused.contains(path + index + "/"))
        .boxed()
        .toList();
  }

  private Yaml child(int index, String childName, Node at, Node value) {
    return new Yaml(
        source,
        path + index + "/",
        childName,
        at.getStartMark().map(Mark::getLine).orElse(0) + 1,
        value);
  }
}
