package dev.gluetriage.support;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Properties;

/** Reads the lists that are shipped in the jar. */
public final class Resources {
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
}
