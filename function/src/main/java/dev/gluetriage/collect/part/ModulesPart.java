package dev.gluetriage.collect.part;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gluetriage.collect.EvidencePart;
import dev.gluetriage.collect.RecordingFolder;
import dev.gluetriage.collect.RunReader;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.Gap;
import dev.gluetriage.evidence.Modules;
import dev.gluetriage.evidence.Script;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** The job's own modules, as they are in S3 now: plain files, and those in small zips. */
public final class ModulesPart extends EvidencePart<Modules> {
  private static final String FOLDER = "lib";
  private static final int MAX_FILES = 10;
  private static final int MAX_ARCHIVE_BYTES = 2_000_000;
  private static final int MAX_BYTES = 1_000_000;
  private static final Pattern MODULE =
      Pattern.compile("(?:\\w[\\w-]{0,99}+/){0,9}+\\w{1,100}+\\.py");

  public ModulesPart() {
    super(Modules.class, "The job's own modules", "s3:GetObject");
  }

  @Override
  public Optional<Modules> fetch(RunReader reader, Consumer<Gap> gaps) throws IOException {
    Map<String, String> texts = new TreeMap<>();
    List<S3Address> files =
        reader.run().argument("--extra-py-files").stream()
            .filter(unused -> !reader.run().neverLaunched())
            .flatMap(paths -> Stream.of(paths.split(",")))
            .flatMap(path -> Stream.ofNullable(S3Address.parse(path.strip())))
            .filter(file -> file.key().matches(".*\\.(?:py|zip)"))
            .limit(MAX_FILES)
            .toList();
    for (S3Address file : files) {
      Optional<byte[]> bytes =
          file.unlessRefused(
              name, gaps, () -> Optional.of(file.readBytes(reader.aws(), MAX_ARCHIVE_BYTES + 1)));
      // A larger archive is a bundle of libraries.
      if (bytes.isPresent() && bytes.get().length <= MAX_ARCHIVE_BYTES) {
        add(file.key().replaceFirst(".*/", ""), new ByteArrayInputStream(bytes.get()), texts);
      }
    }
    return texts.isEmpty() ? Optional.empty() : Optional.of(new Modules(texts));
  }

  @Override
  public Optional<Modules> load(RecordingFolder folder, Evidence run, Consumer<Gap> gaps) {
    Map<String, String> texts = new TreeMap<>();
    for (String file : folder.filesUnder(FOLDER)) {
      folder
          .read(
              file,
              bytes -> add(file.substring(FOLDER.length() + 1).replace('\\', '/'), bytes, texts))
          .ifPresent(problem -> gaps.accept(Gap.of(name + ": " + problem + ".")));
    }
    return texts.isEmpty() ? Optional.empty() : Optional.of(new Modules(texts));
  }

  private static void add(String path, InputStream bytes, Map<String, String> texts)
      throws IOException {
    if (path.endsWith(".zip")) {
      ZipInputStream archive = new ZipInputStream(bytes, ISO_8859_1);
      for (ZipEntry entry = archive.getNextEntry(); entry != null; entry = archive.getNextEntry()) {
        if (!entry.getName().endsWith(".zip")) {
          add(entry.getName(), archive, texts);
        }
      }
    } else if (MODULE.matcher(path).matches()) {
      int room = MAX_BYTES - texts.values().stream().mapToInt(String::length).sum();
      byte[] text = bytes.readNBytes(Math.max(0, room) + 1);
      if (text.length <= room) {
        texts.put(path, new Script(new String(text, UTF_8), false).text());
      }
    }
  }

  @Override
  public void save(Modules modules, RecordingFolder folder, Evidence run) throws IOException {
    for (Map.Entry<String, String> module : modules.texts().entrySet()) {
      try (Writer out = folder.create(FOLDER + "/" + module.getKey())) {
        out.write(module.getValue());
      }
    }
  }
}
