package dev.gluetriage.cli.savedlogs;

import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import dev.gluetriage.support.ControlCharacters;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** The console's download, of a stream, a search or Logs Insights. The last is newest first. */
final class CsvExport {
  private static final Pattern HEADER =
      Pattern.compile(
          "(?i)(?:\"?@?[a-z_ ]{1,40}+\"?[,;\\t] ?){0,6}\"?@?message *+\"?(?:[,;\\t] ?\"?@?[a-z_ ]{0,40}+\"?){0,6}");
  private static final int LONGEST_LINE_ABOVE = 32_768;

  private CsvExport() {}

  /** The header line, if any. A spreadsheet or a chat may put lines above it. */
  static Optional<String> header(String head) {
    List<String> lines = head.lines().limit(6).map(CsvExport::bare).toList();
    return lines.stream()
        .filter(
            line ->
                HEADER.matcher(line).matches()
                    && (line.equals(lines.get(0))
                        || line.toLowerCase(Locale.ROOT).contains("timestamp")))
        .findFirst();
  }

  static void read(Reader saved, String header, ExportedEvents events) throws IOException {
    BufferedReader text = new BufferedReader(saved);
    for (String line = ""; line != null && !bare(line).equals(header); line = text.readLine()) {
      text.mark(LONGEST_LINE_ABOVE);
    }
    text.reset();
    char separator = header.contains(";") ? ';' : header.contains("\t") ? '\t' : ',';
    MappingIterator<List<String>> rows =
        new CsvMapper()
            .readerForListOf(String.class)
            .with(CsvParser.Feature.WRAP_AS_ARRAY)
            .with(CsvParser.Feature.SKIP_EMPTY_LINES)
            .with(CsvSchema.emptySchema().withColumnSeparator(separator))
            .readValues(text);
    List<String> names =
        rows.nextValue().stream()
            .map(name -> name.toLowerCase(Locale.ROOT).replaceAll("[^a-z]|name$", ""))
            .toList();
    int time = names.indexOf("timestamp");
    int stream = names.indexOf("logstream");
    int message = names.indexOf("message");
    while (rows.hasNextValue()) {
      List<String> row = rows.nextValue();
      if (!cell(row, message).isEmpty()) {
        events.add(cell(row, time), cell(row, stream).strip(), cell(row, message));
      }
    }
    events.finish();
  }

  private static String bare(String line) {
    return ControlCharacters.strip(line).strip();
  }

  private static String cell(List<String> row, int column) {
    return column >= 0 && column < row.size() ? row.get(column) : "";
  }
}
