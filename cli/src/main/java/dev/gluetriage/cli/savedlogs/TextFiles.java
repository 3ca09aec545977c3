package dev.gluetriage.cli.savedlogs;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import dev.gluetriage.cli.terminal.ProgressMeter;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.Compressed;
import dev.gluetriage.support.OverLimitException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;

/** Opens files as text, however they were saved. */
public final class TextFiles {
  private TextFiles() {}

  /** UTF-8 unless a byte-order mark says UTF-16, and unpacked as its name says. */
  static Reader open(Path file) throws IOException {
    return decode(unpack(file, Files.newInputStream(file)));
  }

  public static String start(Path file, int maxChars) {
    try (Reader text = open(file)) {
      return start(text, maxChars);
    } catch (IOException e) {
      throw refusal(file, e);
    }
  }

  public static String start(InputStream standardInput, int maxChars) {
    try {
      return start(decode(standardInput), maxChars);
    } catch (IOException e) {
      throw refusal("standard input", e);
    }
  }

  private static String start(Reader text, int maxChars) throws IOException {
    char[] start = new char[maxChars];
    return new String(start, 0, IOUtils.read(text, start));
  }

  /** A file that may be large, unpacked as its name says. */
  public static InputStream bytes(Path file, ProgressMeter meter) throws IOException {
    long size = Files.size(file);
    return unpack(
        file, meter.watch(Files.newInputStream(file), String.valueOf(file.getFileName()), size));
  }

  private static InputStream unpack(Path file, InputStream raw) throws IOException {
    try {
      return Compressed.unpacked(file.toString(), raw);
    } catch (IOException | BadInputException e) {
      raw.close();
      throw e;
    }
  }

  /** The files in a folder and below it, in order, without hidden ones. None if it is missing. */
  public static List<Path> under(Path folder) {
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

  public static Reader decode(InputStream bytes) throws IOException {
    BOMInputStream in = withoutMark(bytes);
    return new InputStreamReader(in, charset(in));
  }

  static BOMInputStream withoutMark(InputStream bytes) throws IOException {
    return BOMInputStream.builder()
        .setInputStream(bytes)
        .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
        .get();
  }

  static Charset charset(BOMInputStream in) throws IOException {
    return Charset.forName(requireNonNullElse(in.getBOMCharsetName(), "UTF-8"));
  }

  public static BadInputException refusal(Object file, Exception error) {
    return new BadInputException(file + ": " + problem(error), error);
  }

  /** Why a file could not be read, in one line. */
  public static String problem(Exception error) {
    if (error instanceof BadInputException) {
      return String.valueOf(error.getMessage());
    }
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
