package dev.gluetriage.cli;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import dev.gluetriage.evidence.BadInputException;
import dev.gluetriage.evidence.Gap;
import dev.gluetriage.evidence.OverLimitException;
import dev.gluetriage.evidence.Packed;
import dev.gluetriage.log.Skimmer;
import dev.gluetriage.time.ReadAhead;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** Opens files as text, however they were saved. */
final class TextFiles {
  private static final int BLOCK = 64 << 10;

  private TextFiles() {}

  /** UTF-8 unless a byte-order mark says UTF-16, and unpacked as its name says. */
  static Reader open(Path file) throws IOException {
    return decode(unpack(file, Files.newInputStream(file)));
  }

  /** A file that may be large, unpacked as its name says. */
  static InputStream bytes(Path file, Meter meter) throws IOException {
    long size = Files.size(file);
    return unpack(
        file, meter.watch(Files.newInputStream(file), String.valueOf(file.getFileName()), size));
  }

  private static InputStream unpack(Path file, InputStream raw) throws IOException {
    try {
      return Packed.unpacked(file.toString(), raw);
    } catch (IOException | BadInputException e) {
      raw.close();
      throw e;
    }
  }

  interface TextWork {
    void read(Reader text) throws IOException;
  }

  /** Hands over all of a text, while another thread reads and unpacks what comes next. */
  static void whole(InputStream bytes, TextWork work) throws IOException {
    ReadAhead.Source blocks =
        () -> {
          byte[] block = new byte[BLOCK];
          int length = bytes.readNBytes(block, 0, BLOCK);
          return length == BLOCK ? block : length == 0 ? null : Arrays.copyOf(block, length);
        };
    try (Reader text = decode(new ReadAhead(blocks))) {
      work.read(text);
    }
  }

  /** Hands over a log's text, thinned out if it is large. */
  static void skim(InputStream bytes, String name, Consumer<Gap> gaps, TextWork work)
      throws IOException {
    Skimmer skimmer = new Skimmer(bytes);
    try (Reader text = decode(new ReadAhead(skimmer))) {
      work.read(text);
    }
    skimmer.gap(name).ifPresent(gaps);
  }

  /** The files in a folder and below it, in order, without hidden ones. None if it is missing. */
  static List<Path> under(Path folder) {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> walk = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      return walk.filter(Files::isRegularFile)
          .filter(file -> !file.getFileName().toString().startsWith("."))
          .sorted()
          .toList();
    } catch (IOException | UncheckedIOException e) {
      throw new BadInputException(folder + ": cannot be listed: " + e.getMessage(), e);
    }
  }

  static Reader decode(InputStream bytes) throws IOException {
    BOMInputStream in =
        BOMInputStream.builder()
            .setInputStream(bytes)
            .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
            .get();
    return new InputStreamReader(in, requireNonNullElse(in.getBOMCharsetName(), "UTF-8"));
  }

  /** Why a file could not be read, in one line. */
  static String problem(IOException error) {
    Optional<String> limit = OverLimitException.reason(error);
    if (limit.isPresent()) {
      return limit.get();
    }
    // The CSV reader wraps what its input throws.
    if (Stream.of(error, error.getCause())
        .anyMatch(cause -> cause instanceof ZipException || cause instanceof EOFException)) {
      return "not a whole gzip file";
    }
    if (error instanceof JsonProcessingException json) {
      String line = json.getLocation() == null ? "" : " at line " + json.getLocation().getLineNr();
      // What follows the first clause is about the parser, or quotes the file.
      return (json.getProcessor() instanceof CsvParser ? "not valid CSV" : "not valid JSON")
          + line
          + ": "
          + String.valueOf(json.getOriginalMessage())
              .replaceFirst("(?s)(?:: |(?<=token) | \\((?:start|code|of|bound|for)|\\n).*", "");
    }
    if (error instanceof NoSuchFileException) {
      return "no such file or folder";
    }

    return error instanceof AccessDeniedException
        ? "permission denied"
        : "cannot be read: " + error.getMessage();
  }
}
