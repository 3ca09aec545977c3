package dev.gluetriage.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Properties;
import java.util.regex.Pattern;

/** Reads the lists that are shipped in the jar. */
public final class Resources {
  private static final Pattern CELL_BREAK = Pattern.compile(" \\| ");

  private Resources() {}

  public static Properties properties(String path) {
    try (InputStream list = requireNonNull(Resources.class.getResourceAsStream(path))) {
      Properties properties = new Properties();
      properties.load(list);
      return properties;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * The rows of a table with " | " between its cells, less comments and blank lines. On a cold
   * start this is quicker to read than YAML.
   */
  public static List<List<String>> rows(String path) {
    try (InputStream table = requireNonNull(Resources.class.getResourceAsStream(path))) {
      return new String(table.readAllBytes(), UTF_8)
          .lines()
          .filter(line -> !line.isEmpty() && !line.startsWith("#"))
          .map(line -> List.of(CELL_BREAK.split(line, -1)))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
