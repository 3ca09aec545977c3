package dev.gluetriage.advice;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.Run;
import dev.gluetriage.activity.StageInfo;
import dev.gluetriage.advice.cause.CauseFixes;
import dev.gluetriage.cause.Explanation;
import dev.gluetriage.cause.Explanation.Variant;
import dev.gluetriage.cause.StageProfile;
import dev.gluetriage.rerun.RerunSafety;
import dev.gluetriage.rules.Catalogue;
import dev.gluetriage.rules.Cause;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.rules.FixTemplate;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.script.Script;
import dev.gluetriage.script.ScriptReading;
import dev.gluetriage.settings.Prices;
import dev.gluetriage.support.Quotable;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** On-call pastes the first fix unread, so it must leave the job's output as it would have been. */
class SafeFixesTest {
  private static final Pattern DROPS_OR_REPEATS_ROWS =
      Pattern.compile(
          "(?i)set (?:\\w+ ){1,3}aside|keep one|PERMISSIVE|row_number|mode\\(\"|leave them out|out of the input|run (?:it|this one) again|disable bookmarks|retries to");

  @Test
  void noRuleLeadsWithAFixThatChangesRowsOrHidesThatOneDoes() {
    assertThat(Catalogue.builtIn().rules())
        .allSatisfy(
            rule ->
                assertThat(
                        rule.texts().fixes().get(0) instanceof FixTemplate.Written first
                            && first.changesOutput())
                    .as(rule.id())
                    .isFalse())
        .flatMap(rule -> rule.texts().fixes())
        .filteredOn(fix -> fix instanceof FixTemplate.Written written && !written.changesOutput())
        .noneMatch(fix -> DROPS_OR_REPEATS_ROWS.matcher(fix.toString()).find());
  }

  @ParameterizedTest
  @EnumSource(Cause.class)
  void norDoesAnyCause(Cause cause) {
    for (Kind kind : List.of(Kind.MEMORY_EXECUTOR, Kind.DISK_FULL, Kind.TIMEOUT_JOB)) {
      for (Variant variant : Variant.values()) {
        for (String operator : List.of("SortMergeJoin", "Window")) {
          List<Fix> fixes = fixes(cause, kind, variant, operator, "df.count()");

          assertThat(fixes.stream().limit(1)).noneMatch(Fix::changesOutput);
          assertThat(fixes)
              .noneMatch(fix -> (fix.title() + fix.detail()).contains("?"), "a blank is unfilled")
              .allMatch(fix -> fix.changesOutput() == fix.title().endsWith("(changes the output)"))
              .allMatch(
                  fix -> fix.snippet() == null || fix.snippet().matches("(?s)--.*|\\{\".*"),
                  "a snippet is a job parameter or a reader's option, never a rewritten query")
              .noneMatch(
                  fix ->
                      !fix.changesOutput()
                          && DROPS_OR_REPEATS_ROWS.matcher(fix.title() + fix.detail()).find());
        }
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          SKEW               | USUAL                | df.count()                               | Move from G.1X
          JOIN_EXPLOSION     | USUAL                | df.count()                               | Count rows by the join's key
          FEW_PARTITIONS     | UNPARTITIONED_WINDOW | df.count()                               | Move from G.1X
          FEW_PARTITIONS     | COALESCE             | df.repartition(1).count()                | Remove the coalesce()
          FEW_PARTITIONS     | COALESCE             | df.coalesce(1).sortWithinPartitions('a') | Move from G.1X
          CACHE              | USUAL                | df.cache()                               | Do not cache
          CACHE              | USUAL                | df.withColumn('id', F.rand()).cache()    | Move from G.1X
          UNSPLITTABLE_INPUT | JDBC                 | df.count()                               | Read the table in parallel
          UNSPLITTABLE_INPUT | USUAL                | df.count()                               | Split the file
          """)
  void theFirstFixSuitsTheScript(Cause cause, Variant variant, String script, String title) {
    assertThat(fixes(cause, Kind.MEMORY_EXECUTOR, variant, "Window", script).get(0).title())
        .startsWith(title);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          openpyxl              |                        | Add openpyxl to --additional-python-modules
          yaml.loader           |                        | Add PyYAML to --additional-python-modules
          google.cloud.bigquery |                        | Add google-cloud-bigquery to --additional-python-modules
          google.acme           |                        | If google is your own code, ship it in --extra-py-files
          etl_helpers           |                        | If etl_helpers is your own code, ship it in --extra-py-files
          etl_helpers.io        | s3://b/etl_helpers.zip | Check the layout of etl_helpers.zip, which is in --extra-py-files
          yaml                  | s3://b/yaml-1.2.whl    | Check the layout of yaml-1.2.whl, which is in --extra-py-files
          """)
  void onlyAPackageThatIsKnownByNameIsInstalled(String module, String files, String title) {
    List<Fix> fixes =
        new Run("ModuleNotFoundError: No module named '" + module + "'")
            .safeToRerun()
            .argument("--extra-py-files", files)
            .alert()
            .fixList()
            .fixes();

    assertThat(fixes.get(0).title()).isEqualTo(title);
    assertThat(fixes.stream().anyMatch(fix -> fix.command() != null || fix.snippet() != null))
        .isEqualTo(title.startsWith("Add"));
  }

  private static List<Fix> fixes(
      Cause cause, Kind kind, Variant variant, String operator, String script) {
    Run run = new Run(Run.MUTE);
    Job job =
        new Job(
            run.evidence().source(),
            run.details(),
            new ScriptReading(
                new Script("df = spark.table('t')\n" + script, false), Map.of(), Map.of()),
            Prices.DEFAULTS,
            RerunSafety.NOT_KNOWN,
            null);
    StageProfile stage =
        new StageProfile(
            StageInfo.of(3, 1, Set.of(operator), "", false), List.of(), 1 << 30, false);
    Explanation why =
        new Explanation(cause, variant, Confidence.CONFIRMED, Quotable.plain(""), stage, null);
    return CauseFixes.of(why, kind, job).map(FixList::fixes).orElse(List.of());
  }
}
