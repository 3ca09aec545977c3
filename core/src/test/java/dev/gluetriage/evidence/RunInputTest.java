package dev.gluetriage.evidence;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.redact.Redactor;
import dev.gluetriage.support.Json;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunInputTest {
  @ParameterizedTest
  @CsvSource({
    "--extract_table, orders, stores, false, false",
    "--spark_sql_file, a.sql, b.sql, false, false",
    "--enable_region, eu, us, false, false",
    "--api_token, Plum7river1, Plum7river2, false, false",
    "--api_token, Plum7river1, Plum7river1, true, true",
    "--tenant_id, 41, 42, false, false",
    "--tenant_id, 201203, 201204, false, false",
    "--month_of, 2027-01, 2027-02, false, true",
    "--table, sales_2027-01, sales_2027-02, false, false",
    "--country, de, fr, false, false",
    "--day, 2027-01-30, 2027-01-31, false, true",
    "--for, 20270130, 20270131, false, true",
    "--window_start, 2027-02-01T00:15, 2027-02-01T00:30, false, true",
    "--input, s3://a-lake-with-quite-a-long-name/landing/raw/sales/orders/dt=2027-01-30/, s3://a-lake-with-quite-a-long-name/landing/raw/sales/orders/dt=2027-01-31/, false, true",
    "--input, s3://lake/year=2027/month=1/day=9, s3://lake/year=2027/month=1/day=10, false, true",
    "--input, s3://lake/orders/2027/01/30, s3://lake/stores/2027/01/31, false, false",
    "--input, s3://lake/customer_201234, s3://lake/customer_201235, false, false",
    "--input, s3://in/2027-01-30/1042/, s3://in/2027-01-30/2077/, false, false",
    "--input, orders_20270130_01.csv, orders_20270130_02.csv, false, false",
    "--input, orders_20270130T0100.csv, orders_20270130T0200.csv, false, true",
    "--task_token, a, b, true, true",
    "--batch, 41, 42, false, true",
    "--day, 2027-01-30, all, false, false",
    "--try_number, 1, 2, true, true",
    "--pipelineRunId, a, b, true, true",
    "--db_password, Plum7river1, Plum7river2, true, true",
    "--dag_run_id, a, b, true, true",
    "--extra-py-files, a.zip, b.zip, true, true"
  })
  void tellsAnInputFromItsSubjectAndFromTuning(
      String name, String failed, String succeeded, boolean sameInput, boolean sameSubject) {
    RunInput failure = stored(name, failed);

    assertThat(failure.isCoveredBy(stored(name, succeeded))).isEqualTo(sameInput);
    assertThat(failure.hasSubjectOf(stored(name, succeeded))).isEqualTo(sameSubject);
    assertThat(Json.text(failure)).doesNotContain("Plum7river");
  }

  @Test
  void aSuccessThatCannotBeReadCoversNoInput() {
    assertThat(stored("--extract_table", "orders").hasSubjectOf(RunInput.UNKNOWN)).isFalse();
    assertThat(RunInput.of(Map.of()).isCoveredBy(RunInput.UNKNOWN)).isTrue();
  }

  @Test
  void aDateAfterManyArgumentsIsStillADate() {
    Map<String, String> arguments = new HashMap<>();
    "abcdefghijklmn".chars().forEach(name -> arguments.put("--" + (char) name, "x"));
    arguments.put("--z_day", "2027-01-30");
    RunInput failure = RunInput.of(arguments);
    arguments.put("--z_day", "2027-01-31");

    assertThat(failure.hasSubjectOf(RunInput.of(arguments))).isTrue();
    assertThat(failure.isCoveredBy(RunInput.of(arguments))).isFalse();
    arguments.put("--n", "y");
    assertThat(failure.hasSubjectOf(RunInput.of(arguments))).isFalse();
  }

  private static RunInput stored(String name, String value) {
    ObjectNode run = Json.MAPPER.createObjectNode();
    run.putObject("Arguments").put(name, value);
    RunDetails raw = RunDetails.ofRun(run);
    return Json.MAPPER.convertValue(
        Json.object(Json.text(RunInput.of(Redaction.all(raw, Redactor.PLAIN), raw, List.of()))),
        RunInput.class);
  }
}
