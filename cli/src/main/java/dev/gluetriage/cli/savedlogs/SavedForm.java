package dev.gluetriage.cli.savedlogs;

import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.ControlCharacters;
import dev.gluetriage.support.Yaml;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** The forms in which a file is read. saved-forms.yaml says how each is told from the others. */
enum SavedForm {
  EVENT_LOG,
  AIRFLOW,
  AIRFLOW_JSON,
  RUNS,
  JSON,
  JSON_STRING,
  CSV,
  TIMED,
  TABBED,
  TEXT;

  private static final String RECORD =
      "\\d{2,4}[/-]\\d\\d[/-]\\d\\d[\\ T]\\d\\d:\\d\\d:\\d\\d[.,\\d]*+\\ (?:INFO|WARN|ERROR)";
  private static final Yaml ENTRIES = Yaml.resource("/saved-forms.yaml");

  /**
   * Takes the start of a file.
   *
   * @throws BadInputException if it is in a form that is not read
   */
  static SavedForm of(String head) {
    if (head.chars().filter(c -> c == 0 || c == 0xFFFD).count() > 2 + head.length() / 10) {
      throw new BadInputException("it is not text; unpack it, or name it .gz if it is gzipped");
    }
    String text = ControlCharacters.strip(head.replaceAll("\r\n?", "\n")).strip();
    Yaml entry =
        ENTRIES.items().stream().filter(each -> fits(each, text)).findFirst().orElseThrow();
    if (entry.get("refused").present()) {
      throw new BadInputException(entry.get("refused").text());
    }
    return entry.get("form").choice(SavedForm.class);
  }

  private static boolean fits(Yaml entry, String text) {
    Predicate<Yaml> found =
        regex -> Pattern.compile(regex.text().replace("RECORD", RECORD)).matcher(text).find();
    return entry.get("when").items().stream().allMatch(found)
        && entry.get("unless").items().stream().noneMatch(found);
  }
}
