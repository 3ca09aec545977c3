package dev.gluetriage.infra;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;

/** A bundle as the zip file that Lambda takes. The same files make the same bytes anywhere. */
final class FunctionArchive {
  static final String NAMES = "glue-triage-*.zip";

  private FunctionArchive() {}

  /**
   * Returns its name, which changes with its content: Lambda reads code again only for a new key.
   */
  static String write(Path bundle, Path folder) throws IOException {
    byte[] zip = zip(bundle);
    String name = NAMES.replace("*", DigestUtils.sha256Hex(zip).substring(0, 16));
    Files.write(folder.resolve(name), zip);
    return name;
  }

  private static byte[] zip(Path bundle) throws IOException {
    // A zip file holds times with no zone, so this is the same in each.
    long time = LocalDate.of(2026, 1, 15).atStartOfDay(ZoneId.systemDefault()).toEpochSecond();
    SeekableInMemoryByteChannel bytes = new SeekableInMemoryByteChannel();
    try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(bytes);
        Stream<Path> files = Files.walk(bundle)) {
      // The jar is compressed already, and versions of zlib differ in their output.
      zip.setMethod(ZipArchiveOutputStream.STORED);
      for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
        ZipArchiveEntry entry = new ZipArchiveEntry(bundle.relativize(file).toString());
        entry.setTime(time * 1_000);
        // Lambda runs as another user.
        entry.setUnixMode(UnixStat.FILE_FLAG | UnixStat.DEFAULT_FILE_PERM);
        zip.putArchiveEntry(entry);
        Files.copy(file, zip);
        zip.closeArchiveEntry();
      }
      zip.finish();
      return Arrays.copyOf(bytes.array(), Math.toIntExact(bytes.size()));
    }
  }
}
