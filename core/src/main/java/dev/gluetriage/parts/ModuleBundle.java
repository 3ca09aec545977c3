package dev.gluetriage.parts;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gluetriage.script.Modules;
import dev.gluetriage.script.Script;
import dev.gluetriage.support.Gap;
import dev.gluetriage.support.Words;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;

/**
 * Gathers Python modules and SQL from files and archives, and names each one that it leaves out.
 */
public final class ModuleBundle {
  private static final int MAX_BYTES = 1_000_000;
  private static final int MAX_NAMED = 3;
  private static final Pattern ARCHIVE = Pattern.compile(".*\\.(?:zip|whl|egg)");
  private static final Pattern MODULE =
      Pattern.compile("(?:\\w[\\w-]{0,99}+/){0,9}+(?:\\w{1,100}+\\.py|\\w[\\w.-]{0,99}\\.sql)");

  private final Map<String, String> texts = new TreeMap<>();
  private final Map<String, List<String>> leftOut = new LinkedHashMap<>();
  private final Set<String> seen = new HashSet<>();
  private int room = MAX_BYTES;

  /** The list may also name other files, for the script to open. */
  public static boolean holdsPython(String path) {
    return path.matches(".*\\.(?:pyc?|tar\\.gz|tgz)") || ARCHIVE.matcher(path).matches();
  }

  public void add(String path, InputStream bytes) throws IOException {
    if (ARCHIVE.matcher(path).matches()) {
      addArchive(path, bytes);
    } else {
      addModule(path, bytes);
    }
  }

  public void leaveOut(String path, String why) {
    leftOut.computeIfAbsent(why, unused -> new ArrayList<>()).add(path);
  }

  public Optional<Modules> finish(Consumer<Gap> gaps) {
    leftOut.forEach(
        (why, paths) -> {
          String named = String.join(", ", paths.subList(0, Math.min(paths.size(), MAX_NAMED)));
          Integer more = paths.size() > MAX_NAMED ? paths.size() - MAX_NAMED : null;
          gaps.accept(Gap.worded("unread.modules", "names", named, "more", more, "why", why));
        });
    return texts.isEmpty() ? Optional.empty() : Optional.of(new Modules(texts));
  }

  private void addArchive(String path, InputStream bytes) throws IOException {
    ZipInputStream archive = new ZipInputStream(bytes, ISO_8859_1);
    try {
      ZipEntry entry = archive.getNextEntry();
      if (entry == null) {
        leaveOut(path, Words.of("unread.module.empty"));
      }
      for (; entry != null; entry = archive.getNextEntry()) {
        addModule(entry.getName(), archive);
      }
    } catch (ZipException | EOFException damaged) {
      leaveOut(path, Words.of("unread.module.damaged"));
    }
  }

  private void addModule(String path, InputStream bytes) throws IOException {
    if (MODULE.matcher(path).matches() && !seen.add(path)) {
      leaveOut(path, Words.of("unread.module.shadowed"));
    } else if (MODULE.matcher(path).matches()) {
      byte[] text = bytes.readNBytes(room + 1);
      if (text.length <= room) {
        room -= text.length;
        texts.put(path, new Script(new String(text, UTF_8), false).text());
      } else {
        leaveOut(path, Words.of("unread.module.no-room"));
      }
    } else if (holdsPython(path)
        && !path.matches("(?:.*/)?(?:__pycache__|__MACOSX|\\.[^/]++)/.*")) {
      leaveOut(path, Words.of("unread.module.unreadable"));
    }
  }
}
