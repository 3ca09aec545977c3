package dev.gluetriage.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPOutputStream;

/** Saved logs past each stated limit, and what {@code diagnose --format json} must say of them. */
enum Oversized {
  LINE(
      "A line of 100 MB",
      "long.log",
      "\"kind\":\"disk.full\"",
      "26/12/01 02:50:30 INFO Job: ",
      "word ",
      20_000_000,
      "\n" + Texts.ERROR),
  TRACE(
      "A trace of a million frames",
      "deep.log",
      "\"kind\":\"disk.full\"",
      "26/12/01 02:50:30 ERROR ProcessLauncher: java.lang.RuntimeException: failed",
      "\n\tat org.apache.spark.rdd.RDD.iterator(RDD.scala:331)",
      1_000_000,
      "\nCaused by: java.io.IOException: No space left on device\n"),
  GZIP(
      "A gzip that expands a thousandfold, to 1.5 GB",
      "bomb.log.gz",
      "unpacks to more than",
      Texts.ERROR,
      "a",
      1_500_000_000,
      ""),
  NESTING(
      "JSON nested a million deep",
      "nested.json",
      "nested more than",
      "{\"events\":",
      "[",
      1_000_000,
      ""),
  EVENT_NESTING(
      "An event log nested a million deep",
      "nested",
      "nested more than",
      "{\"Event\":\"SparkListenerLogStart\"}\n{\"a\":",
      "[",
      1_000_000,
      ""),
  JSON_TEXT(
      "A JSON message of 100 MB",
      "long.json",
      "text of more than",
      "{\"events\":[{\"timestamp\":1,\"message\":\"",
      "word ",
      20_000_000,
      "\"}]}"),
  CSV_CELL(
      "A CSV cell of 100 MB",
      "long.csv",
      "text of more than",
      "timestamp,message\n1,",
      "word ",
      20_000_000,
      "\n"),
  CSV_ROWS(
      "A CSV of two million rows",
      "many.csv",
      "\"kind\":\"disk.full\"",
      "timestamp,message\n",
      "1796093400000,26/12/01 02:50:00 INFO BlockManager: Removing RDD 7 from the list of those persisted\n",
      2_000_000,
      "1796093430000," + Texts.ERROR);

  private static final class Texts {
    static final String ERROR =
        "26/12/01 02:50:30 ERROR ProcessLauncher: java.io.IOException: No space left on device\n";
  }

  final String description;
  final String expected;
  private final String name;
  private final String start;
  private final String repeated;
  private final int times;
  private final String end;

  Oversized(
      String description,
      String name,
      String expected,
      String start,
      String repeated,
      int times,
      String end) {
    this.description = description;
    this.name = name;
    this.expected = expected;
    this.start = start;
    this.repeated = repeated;
    this.times = times;
    this.end = end;
  }

  /** A gzip file may be many joined together, which is far quicker to make. */
  Path save(Path folder) throws IOException {
    int batch = name.endsWith(".gz") ? 10_000_000 : 1_000;
    byte[] middle = bytes(repeated.repeat(batch));
    try (OutputStream out = Files.newOutputStream(folder.resolve(name))) {
      out.write(bytes(start));
      for (int written = 0; written < times; written += batch) {
        out.write(middle);
      }
      out.write(bytes(end));
    }
    return folder.resolve(name);
  }

  private byte[] bytes(String text) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = name.endsWith(".gz") ? new GZIPOutputStream(bytes) : bytes) {
      out.write(text.getBytes(UTF_8));
    }
    return bytes.toByteArray();
  }
}
