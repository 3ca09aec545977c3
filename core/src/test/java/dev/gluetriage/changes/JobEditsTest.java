package dev.gluetriage.changes;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.Run;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.evidence.EarlierRuns;
import dev.gluetriage.evidence.LastSuccess;
import dev.gluetriage.evidence.LastSuccess.Version;
import dev.gluetriage.render.Alert;
import dev.gluetriage.render.ScriptDiff;
import dev.gluetriage.render.Wording;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.support.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a failure's alert says of the edits since the last success. */
class JobEditsTest {
  private static final Instant START = Instant.parse("2026-12-01T02:59:00Z");
  private static final String SCRIPT = "import sys\nrows = load()\nstep()\nsave(rows)\n";
  private static final String SECRET = "Tr0ub4dor-example";

  private final Run run =
      new Run("KeyError: 'region_v2'").driver(Run.traceback(3, "KeyError: 'region_v2'"));
  private final ObjectNode oldJob = run.job.deepCopy();
  private String oldScript = SCRIPT;
  private Instant succeeded = START.minusSeconds(3_600);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "import sys;rows = load();old();save(rows)          | line 3, where it failed, was edited",
        "import sys;rows = load();save(rows)                | line 3, where it failed, was added",
        "import os;rows = load();old();save(rows)           | line 3, where it failed, was edited, among others",
        "import sys;rows = all();step();save(rows)          | the script changed at line 2",
        "import sys;rows = load();check();step();save(rows) | the script changed after line 2",
        "step();save(rows)                                  | the script changed at lines 1–2",
      })
  void editedLinesAreOnTheFirstScreen(String before, String expected) {
    oldScript = before.replace(';', '\n');
    assertThat(Wording.opening(alert(SCRIPT)))
        .contains("Since the last success: " + expected + ".");
  }

  @ParameterizedTest
  @CsvSource({"--db_password, true", "--table, false"})
  void hiddenArgumentsAreNotCalledTheSame(String name, boolean hidden) {
    run.run.putObject("Arguments").put(name, hidden ? SECRET : "orders");
    ObjectNode before = run.run.deepCopy().put("StartedOn", succeeded.toString());
    before.putObject("Arguments").put(name, hidden ? SECRET + "2" : "orders");
    run.parts.put(EarlierRuns.class, new EarlierRuns(List.of(before)));

    assertThat(alert(SCRIPT).changes())
        .contains(
            "same workers, version and run arguments" + (hidden ? ", where not redacted" : ""));
  }

  @Test
  void whatCannotExplainTheFailureStaysOffIt() {
    oldScript = "# nightly\n\n" + SCRIPT;
    oldJob.put("Timeout", 60).put("MaxRetries", 1);
    oldJob.withObject("Command").put("ScriptLocation", "s3://b/1.py");
    run.job.put("Timeout", 30).withObject("Command").put("ScriptLocation", "s3://b/2.py");
    run.argument("--enable-metrics", "true").argument("--day", "1");
    run.run.putObject("Arguments").put("--day", "2");
    Alert alert = alert(SCRIPT);

    assertThat(Wording.opening(alert)).noneMatch(line -> line.contains("last success"));
    assertThat(alert.changes())
        .containsExactly(
            "only the script's comments or blank lines changed",
            "time-out in minutes 60 → 30",
            "retries 1 → not set",
            "script location s3://b/1.py → s3://b/2.py",
            "default --day not set → 1 (overridden in this run)",
            "default --enable-metrics not set → true");
  }

  @Test
  void aShorterTimeOutExplainsATimeOut() {
    run.state = "TIMEOUT";
    oldJob.put("Timeout", 60);
    run.job.put("Timeout", 30);
    assertThat(Wording.opening(alert(SCRIPT)))
        .contains("Since the last success: time-out in minutes 60 → 30.");
  }

  @Test
  void theArgumentThatTheErrorNamesComesFirstAmongMany() {
    IntStream.range(0, 9).forEach(i -> run.argument("--a" + i, "a value of some length"));
    run.argument("--zone", "region_v2");
    Alert alert = alert(SCRIPT);

    assertThat(Wording.opening(alert).toString())
        .contains("success: default --zone not set → region_v2");
    assertThat(alert.changes()).contains("4 more of the job's arguments");
  }

  @Test
  void settingsAreNamedAndLongValuesShowWhereTheyDiffer() {
    String modules = "pandas==2.2.0,pyarrow==15.0.0,requests==2.31.0,openpyxl==3.1.2,numpy==";
    oldJob.put("Role", "arn:aws:iam::111122223333:role/etl").put("NumberOfWorkers", 8);
    oldJob.withObject("DefaultArguments").put("--additional-python-modules", modules + "1.26");
    run.job.put("Role", "reader").putObject("Connections").putArray("Connections").add("warehouse");
    run.argument("--additional-python-modules", modules + "2.0");

    assertThat(alert(SCRIPT).changes())
        .containsExactly(
            "same script",
            "workers 8 × G.1X → 4 × G.1X",
            "role etl → reader",
            "connections not set → warehouse",
            "default --additional-python-modules …numpy==1.26 → …numpy==2.0");
  }

  @Test
  void nothingIsComparedUnlessItIsWhatFailedAndSucceededBefore() {
    oldScript = "other()\n";
    assertThat(alert(SCRIPT).changes()).isNotEmpty();
    assertThat(run.script(SCRIPT, true).alert().changes()).isEmpty();

    run.job.put("LastModifiedOn", START.plusSeconds(1).toString());
    assertThat(alert(SCRIPT).changes()).isEmpty();

    run.job.remove("LastModifiedOn");
    succeeded = START.plusSeconds(1);
    assertThat(alert(SCRIPT).changes()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "login('[redacted]')          | login('%s')",
        "login('[redacted]', 1)       | login('%s', 2)",
        "x = '%s'                     | password = '%s'",
        "a = 1;keep();login('%s')     | password = '%s';keep();login(password)",
        "password = '[redacted]';keep() | keep();login('%s')",
      })
  void aValueThatIsHiddenOnOneSideIsNotShownOnTheOther(String before, String now) {
    oldScript = SCRIPT + before.formatted(SECRET).replace(';', '\n');
    assertThat(said(alert(SCRIPT + now.formatted(SECRET).replace(';', '\n'))))
        .doesNotContain(SECRET);
  }

  @Test
  void aSecretThatIsKnownOnlyNowIsHiddenInTheOldScriptAndArguments() {
    oldScript = SCRIPT + "login('" + SECRET + "')\n";
    oldJob.withObject("DefaultArguments").put("--login", SECRET).put("--conn", "its-predecessor");
    run.argument("--db_password", SECRET);

    assertThat(said(alert(SCRIPT + "login(args.db_password)\n")))
        .contains("login('[redacted]')", "default --conn was removed")
        .doesNotContain(SECRET, "its-predecessor");
  }

  @Test
  void patternsAndQuoteLogsApplyToWhatWasStoredBeforeThem(@TempDir Path folder) throws IOException {
    oldScript = SCRIPT.replace("step()", "step('ACME-4711')");
    Path file = folder.resolve("glue-triage.yaml");
    assertThat(said(alert(SCRIPT))).contains("ACME-4711");

    run.settings = Settings.read(Files.writeString(file, "redact: ['ACME-\\d+']"));
    assertThat(said(alert(SCRIPT))).contains("step('[redacted]')").doesNotContain("ACME");

    run.settings = Settings.read(Files.writeString(file, "quoteLogs: false"));
    assertThat(said(alert(SCRIPT))).contains("line 3, where it failed").doesNotContain("step(");
  }

  @Test
  void aShortDiffKeepsTheLinesNearestTheFailureAndShowsALongLinesEdit() {
    String mappings = "save([" + "(1, 2), ".repeat(60);
    oldScript = SCRIPT.replace("step()", "old()") + mappings + "(3, 4)])\n";
    Alert alert = alert(SCRIPT + mappings + "(3, 5)])\n");

    assertThat(ScriptDiff.of(alert, 2).orElseThrow().text())
        .isEqualTo("-  3  old()\n+  3  step()\n… and 2 more");
    assertThat(said(alert)).contains("(3, 4)])", "(3, 5)])");
  }

  @Test
  void aRewriteIsNotComparedLineByLine() {
    oldScript = "old()\n".repeat(2_000);
    assertThat(alert(SCRIPT).changes()).containsExactly("the script was largely rewritten");
  }

  @Test
  void theLinesTurnTheOldScriptIntoTheNew() {
    Random random = new Random(16);
    Supplier<List<String>> script =
        () -> random.ints(random.nextInt(12), 0, 6).mapToObj(i -> "step(" + i + ")").toList();
    for (int i = 0; i < 300; i++) {
      List<String> before = script.get();
      List<String> now = script.get();
      List<EditedLine> edited =
          ScriptChanges.between(
                  String.join("\n", before), String.join("\n", now), false, Finding.unknown(""))
              .get(0)
              .lines();
      List<String> result = new ArrayList<>(before);
      edited.stream()
          .filter(line -> !line.added())
          .forEach(line -> result.set(line.line() - 1, ""));
      result.removeIf(String::isEmpty);
      edited.stream()
          .filter(EditedLine::added)
          .forEach(line -> result.add(line.line() - 1, line.text()));
      assertThat(result).isEqualTo(now);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "2027-01-30, 2027-01-31, 0",
    "s3://lake/orders/dt=2027-01-30/, s3://lake/orders/dt=2027-01-31/, 0",
    "s3://lake/orders/dt=2027-01-30/, s3://lake/stores/dt=2027-01-31/, 1",
    "2027-01-30, 2027-01, 1"
  })
  void aDailyDateIsNoChange(String was, String is, int changes) {
    ObjectNode success = Json.MAPPER.createObjectNode();
    success.putObject("Arguments").put("--input", was);
    run.run.putObject("Arguments").put("--input", is);
    run.parts.put(EarlierRuns.class, new EarlierRuns(List.of(success)));

    assertThat(run.alert().changes())
        .filteredOn(change -> change.startsWith("--input"))
        .hasSize(changes);
  }

  private Alert alert(String script) {
    run.run.put("StartedOn", START.toString());
    long started = succeeded.toEpochMilli();
    run.parts.put(
        LastSuccess.class,
        new LastSuccess(
            new Version<>("jr_1", started, false, oldJob),
            new Version<>("jr_1", started, false, oldScript)));
    return run.script(script, false).alert();
  }

  private static String said(Alert alert) {
    return alert.changes() + ScriptDiff.of(alert, ScriptDiff.FULL).map(ScriptDiff::text).orElse("");
  }
}
