package dev.gluetriage.advice;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.Run;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ColumnSuggestionTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "`total_points` | `member_id`, `points_total`, `programme` | , perhaps to points_total",
        "`o`.`totl` | `o`.`id`, `o`.`total` | , perhaps to o.total",
        "`total_points` | `member_id`, `programme` | ''",
        "`orders`.`tax` | `orders`.`id`, `orders`.`day` | ''"
      })
  void sparksSuggestionsAreOnlyCandidates(String wrong, String listed, String offer) {
    assertThat(
            firstFix(
                "[UNRESOLVED_COLUMN.WITH_SUGGESTION] A column or function parameter with name %s cannot be resolved. Did you mean one of the following? [%s].;"
                    .formatted(wrong, listed)))
        .isEqualTo("Correct the column's name" + offer);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      value = {
        "cannot resolve '`totl`' given input columns: [id, total]; | , perhaps to total",
        "Cannot resolve column name \"totl\" among (id, total) | , perhaps to total",
        "cannot resolve '`tax`' given input columns: [id, total]; | ~~"
      })
  void soAreTheColumnsThatOlderSparkLists(String error, String offer) {
    assertThat(firstFix(error)).isEqualTo("Correct the column's name" + offer);
  }

  private static String firstFix(String error) {
    return new Run("AnalysisException: " + error).alert().fixList().fixes().get(0).title();
  }
}
