package dev.gluetriage.infra;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;

/** A bundle as the zip file that Lambda takes. The same files make the same bytes anywhere. */
final class FunctionArchive {
  static final String NAMES = "glue-triage-*.zip";

  private FunctionArchive() {}

  /**
   * Returns its name, which changes with its content: Lambda reads code again only for a new key.
   */
  static String write(Path bundle, Path folder) throws IOException {
    Path unnamed = folder.resolve(NAMES.replace("*", "unfinished"));
    zip(bundle, unnamed);
    String hash = new DigestUtils(DigestUtils.getSha256Digest()).digestAsHex(unnamed);
    String name = NAMES.replace("*", hash.substring(0, 16));
    Files.move(unnamed, folder.resolve(name), StandardCopyOption.REPLACE_EXISTING);
    return name;
  }

  private static void zip(Path bundle, Path archive) throws IOException {
    // A zip file holds times with no zone, so this is the same in each.
    long time = LocalDate.of(2026, 1, 15).atStartOfDay(ZoneId.systemDefault()).toEpochSecond();
    try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(archive);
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
    }
  }
}
