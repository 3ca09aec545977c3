package dev.gluetriage.cli.savedlogs;

import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** The console's download, of a stream, a search or Logs Insights. The last is newest first. */
final class CsvExport {
  private static final Pattern HEADER =
      Pattern.compile("(?i)(?:^|[,;\\t] ?)\"?@?message *+\"?(?:[,;\\t]|$)");

  private CsvExport() {}

  static void read(SavedFile saved, ExportedEvents events) throws IOException {
    // A spreadsheet may have saved it again, with another separator and a line above the header.
    List<String> above = saved.head().lines().takeWhile(HEADER.asPredicate().negate()).toList();
    String header = saved.head().lines().skip(above.size()).findFirst().orElseThrow();
    BufferedReader text = new BufferedReader(saved.text());
    for (int left = above.size(); left > 0; left--) {
      text.readLine();
    }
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

  private static String cell(List<String> row, int column) {
    return column >= 0 && column < row.size() ? row.get(column) : "";
  }
}
