package dev.gluetriage.log;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where each product puts its codes in a message. */
final class Codes {
  /** The value is {@code prefix} and group 1. Texts without {@code cue} are skipped. */
  private record Place(Fact fact, String cue, String prefix, Pattern pattern) {}

  private static final List<Place> PLACES =
      List.of(
          place(Fact.ERROR_CLASS, "[", "", "\\[([A-Z_][A-Z0-9_]{5,}+(?:\\.[A-Z0-9_]++)*+)]"),
          place(Fact.ERROR_CLASS, "Error Class: ", "", "Spark Error Class: ([A-Z0-9_.]++)"),
          place(Fact.SQL_STATE, "SQL", "", "(?i:SQL ?STATE)\\W{0,3}([0-9A-Z]{5})\\b"),
          // pyodbc, pg8000, and the connectors of MySQL and Snowflake
          place(Fact.SQL_STATE, "('", "", "\\('([0-9A-Z]{2}[0-9A-Z]\\d\\d)', "),
          place(Fact.SQL_STATE, "'C'", "", "'C': '([0-9A-Z]{5})'"),
          place(Fact.SQL_STATE, "): ", "", "\\d{4} \\(([0-9A-Z]{5})\\): "),
          place(Fact.VENDOR_CODE, "ORA-", "ORA-", "\\bORA-(\\d{5})\\b"),
          place(Fact.VENDOR_CODE, "(", "MYSQL-", "\\(([1-4]\\d{3}), ['\"]"),
          place(Fact.VENDOR_CODE, "): ", "MYSQL-", "\\b([1-4]\\d{3}) \\([0-9A-Z]{5}\\): "),
          place(Fact.VENDOR_CODE, ", b", "MSSQL-", "\\((\\d{3,5}), b['\"]"),
          place(Fact.VENDOR_CODE, ") (SQL", "MSSQL-", "\\((\\d{3,5})\\) \\(SQL"),
          place(Fact.VENDOR_CODE, "SQLCODE", "DB2-", "SQLCODE[=:] ?-(\\d{3,5})\\b"),
          place(Fact.VENDOR_CODE, "Tera", "TERADATA-", "\\[Error (\\d{3,4})]"),
          place(Fact.AWS_CODE, "when calling", "", "\\(([A-Za-z][\\w.]*+)\\) when calling the"),
          place(Fact.AWS_CODE, "Error Code: ", "", "Error Code: (?!null)([A-Za-z][\\w.]*+)"),
          place(Fact.AWS_SERVICE, "Service: ", "", "Service: (?!null)(?:Amazon ?|AWS ?)?(\\w++)"),
          place(Fact.AWS_SERVICE, ".model.", "", "\\.services\\.(\\w++)\\.model\\."),
          place(Fact.AWS_OPERATION, "when calling", "", "when calling the (\\w++) operation"),
          place(Fact.HTTP_STATUS, "when calling", "", "\\((\\d{3})\\) when calling the"),
          place(Fact.HTTP_STATUS, " Error", "", "\\b([45]\\d\\d) (?:Client|Server) Error"),
          place(
              Fact.HTTP_STATUS,
              "",
              "",
              "(?i:\\b(?:HTTP(?:/[\\d.]{1,3})?(?: error)?|(?<!exit )status(?:[ _]?code)?|response code|returned|(?:client|server) error))\\W{1,3}([45]\\d\\d)\\b"),
          place(Fact.ERRNO, "[Errno ", "", "\\[Errno (-?\\d{1,3})]"));

  /** The JVM reports only the C library's text for the number. */
  private static final Map<String, String> ERRNO_TEXTS =
      Map.of(
          "No such file or directory", "2",
          "Cannot allocate memory", "12",
          "Too many open files", "24",
          "No space left on device", "28",
          "Broken pipe", "32",
          "Connection reset by peer", "104",
          "Connection timed out", "110",
          "Connection refused", "111",
          "No route to host", "113",
          "Disk quota exceeded", "122");

  interface Sink {
    void found(Fact fact, String value, int start, int end);
  }

  private Codes() {}

  /** Gives the first of each sort. */
  static void find(String text, Sink sink) {
    for (Place place : PLACES) {
      Matcher code = text.contains(place.cue()) ? place.pattern().matcher(text) : null;
      if (code != null && code.find()) {
        sink.found(place.fact(), place.prefix() + code.group(1), code.start(), code.end());
      }
    }
  }

  /** The number behind a JVM's message, which ends in the text or has it in brackets. */
  static Optional<String> errnoOf(String message) {
    return ERRNO_TEXTS.entrySet().stream()
        .filter(
            text -> message.endsWith(text.getKey()) || message.endsWith("(" + text.getKey() + ")"))
        .map(Map.Entry::getValue)
        .findFirst();
  }

  private static Place place(Fact fact, String cue, String prefix, String pattern) {
    return new Place(fact, cue, prefix, Pattern.compile(pattern));
  }
}
