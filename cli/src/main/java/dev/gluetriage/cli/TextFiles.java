package dev.gluetriage.cli;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import dev.gluetriage.evidence.BadInputException;
import dev.gluetriage.spark.SparkEventLog;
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
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** Opens files as text, however they were saved. */
final class TextFiles {
  private TextFiles() {}

  /** UTF-8 unless a byte-order mark says UTF-16, and unpacked as its name says. */
  static Reader open(Path file) throws IOException {
    InputStream raw = Files.newInputStream(file);
    try {
      return decode(SparkEventLog.unpacked(file.toString(), raw));
    } catch (IOException | BadInputException e) {
      raw.close();
      throw e;
    }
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
    if (error instanceof ZipException || error instanceof EOFException) {
      return "not a whole gzip file";
    }
    return error instanceof AccessDeniedException
        ? "permission denied"
        : "cannot be read: " + error.getMessage();
  }
}
