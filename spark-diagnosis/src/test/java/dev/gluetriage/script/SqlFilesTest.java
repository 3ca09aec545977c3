package dev.gluetriage.script;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.redact.Privacy;
import dev.gluetriage.redact.Redactor;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SqlFilesTest {
  private static final String IMPORTS =
      """
      import os, pkgutil, string; from importlib import resources
      from pathlib import Path; from pyspark import SparkFiles
      """;
  private static final Map<String, String> FILES =
      Map.of(
          "ledger.sql",
              "-- Who's billed\nSELECT * FROM ${db}.claims c\nJOIN fees f ON c.code = f.code\n",
          "acme/sql/ranks.sql", "\nSELECT * FROM ${db}.claims c\nJOIN fees f ON c.code = f.code;\n",
          "acme/a/same.sql", "SELECT 1",
          "acme/b/same.sql", "INSERT INTO t SELECT 1",
          "night.sql",
              "USE {db};\nINSERT OVERWRITE {db}.t PARTITION (day = '{day}') SELECT 1;\n-- end\n");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "q = open('ledger.sql').read()",
        "with open(os.path.join(os.getcwd(), 'ledger.sql'), encoding='utf-8') as f: q = f.read()",
        "q = open(SparkFiles.get('ledger.sql'), 'r').read().replace('${db}', x).replace('a a', 'b')",
        "q = Path('/tmp', 'ledger.sql').read_text().strip()",
        "q = (Path(__file__).parent / 'sql' / 'ranks.sql').resolve().read_text()",
        "q = string.Template(open('./ledger.sql').read()).substitute(db='sales')",
        "q = resources.files('acme').joinpath('sql/ranks.sql').read_text()",
        "q = resources.read_text('acme.sql', 'ranks.sql')",
        "q = pkgutil.get_data('acme', 'sql/ranks.sql').decode('utf-8')"
      })
  void aJoinInAFileHasItsLineThereAndTheLineThatRunsIt(String reading) {
    Flow flow = flow(reading + "\nspark.sql(q).count()");

    assertThat(flow.all(Operation.JOIN).map(Step::site))
        .singleElement()
        .matches(site -> site.file().module().endsWith(".sql") && site.line() == 3)
        .matches(site -> site.inScript().line() == 4);
    assertThat(flow.steps()).allMatch(step -> step.sideEffect() == SideEffect.NONE);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "q = open('other.sql').read()",
        "q = open('my_ledger.sql').read()",
        "q = open('same.sql').read()",
        "q = open('old/ranks.sql').read()",
        "q = open(f'{x}ledger.sql').read()",
        "q = open('s3://bucket/ledger.sql').read()",
        "q = open('ledger.sql').readline()",
        "q = Path('ledger.sql').with_name(x).read_text()",
        "q = open('ledger.sql' if x else 'other.sql').read()",
        "boto3.client('s3').download_file(b, k, 'ledger.sql'); q = open('ledger.sql').read()",
        "Path('ledger.sql').write_text(x); q = open('ledger.sql').read()",
        "open('ledger.sql', 'w').write(x); q = open('ledger.sql').read()"
      })
  void aFileThatMayBeAnotherIsNotKnown(String reading) {
    assertThat(flow(reading + "\nspark.sql(q).count()").steps())
        .anyMatch(step -> step.inSql() && step.sideEffect() == SideEffect.UNKNOWN);
  }

  @Test
  void aFileIsFilledAndSplitIntoStatements() {
    Flow flow =
        flow(
            """
            text = open("night.sql").read().format(db="dw", day=os.environ["DAY"])
            for statement in [part.strip() for part in text.split(";") if part.strip()]:
                spark.sql(statement)
            """);

    assertThat(flow.steps().stream().filter(step -> step.sideEffect() != SideEffect.NONE))
        .isNotEmpty()
        .allMatch(write -> write.sideEffect() == SideEffect.REPLACES)
        .allMatch(write -> write.target().equals("dw.t") && !write.writes().get(0).changing());
  }

  @ParameterizedTest
  @ValueSource(strings = {"-- from C:\\sql\\", "-- from C:\\nightly\\ranks"})
  void aBackslashInAFileNeitherEndsNorContinuesAComment(String comment) {
    Map<String, String> files = Map.of("a.sql", comment + "\nINSERT OVERWRITE t\nSELECT 1");
    Flow flow = Flow.of("spark.sql(open('a.sql').read())", files, Map.of()).orElseThrow();

    assertThat(flow.all(Operation.WRITE).map(Step::sideEffect))
        .containsExactly(SideEffect.REPLACES);
  }

  @Test
  void scalaReadsAFile() {
    String script =
        """
        import scala.io.Source
        object GlueApp {
          def main(args: Array[String]): Unit = spark.sql(Source.fromFile("ledger.sql").mkString)
        }
        """;
    assertThat(Flow.of(script, FILES, Map.of()).orElseThrow().all(Operation.JOIN)).hasSize(1);
  }

  @Test
  void onlyTheSecretsOfAFileAreHidden() {
    String sql =
        """
        -- Don't share. password: %s
        CREATE TEMPORARY VIEW v USING jdbc OPTIONS (password '%s', fetchsize 500);
        SELECT aes_decrypt(card, '%s') FROM {db}.t a JOIN b ON a.token = b.token
        WHERE ssn = '%s' AND status = 'open'
        """;
    String written = sql.formatted("Tr0ub4dor", "sunshine", "0123456789abcdef", "900123477");
    String mask = Redactor.MASK;

    assertThat(
            Redactor.with(Privacy.DEFAULTS).knowingCode(Map.of("a.sql", written)).script(written))
        .isEqualTo(sql.formatted(mask, mask, mask, mask));
  }

  @Test
  void aFileInUtf16IsNotFollowedButItsSecretsAreHidden() {
    String read = new String("SELECT 1 -- password: Tr0ub4dor\n".getBytes(UTF_16), UTF_8);
    String shown = Redactor.PLAIN.knowingCode(Map.of("a.sql", read)).script(read);
    Flow flow =
        Flow.of("spark.sql(open('a.sql').read())", Map.of("a.sql", shown), Map.of()).orElseThrow();

    assertThat(shown).endsWith("password: " + Redactor.MASK + "\n");
    assertThat(flow.steps()).anyMatch(step -> step.sideEffect() == SideEffect.UNKNOWN);
  }

  private static Flow flow(String script) {
    return Flow.of(IMPORTS + script + "\n", FILES, Map.of()).orElseThrow();
  }
}
