package dev.gluetriage.redact;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gluetriage.Run;
import dev.gluetriage.script.Modules;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.triage.Triage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What is hidden when the job's secrets are not known, and what the settings add. */
class PrivacyTest {
  private static final String LOGIN =
      "OperationalError: (1045, \"Access denied for user 'loader'@'10.0.0.7' (using password: YES)\") conn=('db', 'Tr0ub4dor', 'correct horse battery')";

  @TempDir Path scratch;

  @Test
  void quotedValuesAreHiddenOnlyWhileArgumentsAreUnread() {
    Run run = new Run(LOGIN).driverOutput(Run.traceback(3, LOGIN));
    assertThat(everything(run)).contains("Tr0ub4dor");

    run.job.removeAll();

    assertThat(everything(run))
        .contains(
            "access.database",
            "user 'loader'",
            "any quoted value that could be one of their secrets is hidden")
        .doesNotContain("Tr0ub4dor", "horse");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ModuleNotFoundError: No module named 'openpyxl'",
        "The security group 'sg-0a1b2c3d' does not exist, nor does '«sg-Tr0ub4dor»'",
        "AttributeError: 'NoneType' object has no attribute 'strip'",
        "AnalysisException: 'Path does not exist: s3://lake/orders;'",
        "ERROR: relation \"public.orders\" does not exist",
        "ValueError: bad ['job.py', '--vendor', '«Tr0ub4dor»'] or {\"vendor\": \"«Tr0ub4dor»\"}",
        "ValueError: can't use b'«Tr0ub4d»"
      })
  void namesOutliveUnreadArguments(String marked) {
    Run run = new Run("");
    run.job.removeAll();

    Marked.assertRedacted(marked, Redactor.of(run.evidence(), Privacy.DEFAULTS)::text);
  }

  @Test
  void quotesThatNeverCloseAreHiddenWithoutFailing() {
    Run run = new Run("");
    run.job.removeAll();

    assertThat(Redactor.of(run.evidence(), Privacy.DEFAULTS).text("'Zq7 is so ".repeat(30_000)))
        .endsWith(Redactor.MASK)
        .hasSizeLessThan(200);
  }

  @Test
  void ownPatternsHideTheirMatchOrItsGroup() throws IOException {
    Run run = new Run("ValueError: MRN-1234567 of patient Ann Quill; MRN-12 is kept");
    run.settings = settings("redact: ['MRN-\\d{7}', 'patient (?P<hide>[^;]+)']");

    assertThat(run.finding().firstError().text())
        .isEqualTo("ValueError: [redacted] of patient [redacted]; MRN-12 is kept");
    assertThat(everything(run)).doesNotContain("1234567", "Quill");
  }

  @Test
  void aPatternThatMatchesCodeGivesEachNameAMaskOfItsOwn() throws IOException {
    Redactor redactor = Redactor.with(settings("redact: ['org_\\w+', '4471902']").privacy());
    String script = "org_a = df.org_id + f(org_b=4471902, c='org_id', d=org_a)  # org_id\n";

    String redacted = redactor.script(script);

    assertThat(redacted)
        .isEqualTo(
            "_redacted1_ = df._redacted2_ + f(_redacted3_=_redacted_, c='[redacted]', d=_redacted1_)  # [redacted]\n");
    assertThat(Trees.shape(redacted)).isEqualTo(Trees.shape(script));
    assertThat(redactor.script(redacted)).isEqualTo(redacted);
  }

  @Test
  void whatTheCodeHoldsIsHiddenInTheLogs() {
    Run run =
        new Run("")
            .script(
                "from keys import A\nb = 'sunshine'\nconnect('db', 'etl',\n  b, password=A)\nc = dict(password='password')\n",
                false);
    run.parts.put(Modules.class, new Modules(Map.of("keys.py", "A = 'moonlight'\nB = 'kept'\n")));
    Redactor redactor = Redactor.of(run.evidence(), Privacy.DEFAULTS);

    Marked.assertRedacted(
        "  File \"/tmp/job.py\", line 2, in <module>\n    b = '«sunshine»'\n"
            + "OperationalError: password «moonlight» is wrong for the database sunshine",
        redactor::text);
    assertThat(redactor.all(run.evidence().part(Modules.class).orElseThrow()).texts())
        .containsEntry("keys.py", "A = '[redacted]'\nB = 'kept'\n");
  }

  @Test
  void aPatternThatMatchesEverythingIsRefused() {
    assertThatThrownBy(() -> settings("redact: 'MRN|'"))
        .hasMessageContaining(":1: redact has a pattern that matches every text");
    assertThatThrownBy(() -> settings("ignore: ['Audit|']"))
        .hasMessageContaining("matches every text");
  }

  @Test
  void withQuotingOffNoTextOfTheRunIsShownAndFailuresStillDiffer() throws IOException {
    List<Run> runs =
        Stream.of("s3://quill/a", "s3://larch/a")
            .map(path -> "AnalysisException: Path does not exist: " + path)
            .map(
                error ->
                    new Run(error)
                        .driverOutput(Run.traceback(3, error).replace("step()", "load(quill)")))
            .toList();
    for (Run run : runs) {
      run.settings = settings("quoteLogs: false");
    }

    assertThat(everything(runs.get(0)))
        .contains("missing.path", "AnalysisException: [not quoted]", "Script line 3")
        .doesNotContain("quill");

    assertThat(Run.rendered(runs.get(0).alert()).reason())
        .isNotEqualTo(Run.rendered(runs.get(1).alert()).reason());
  }

  @Test
  void settingsThatCannotBeReadMayHaveAskedForAnything() {
    Triage triage =
        new Triage(
            null,
            () -> {
              throw new IllegalStateException();
            });

    assertThat(Run.rendered(triage.assess(new Run("ValueError: Ann Quill").evidence())).toString())
        .contains("could not be diagnosed")
        .doesNotContain("Quill");
  }

  private Settings settings(String yaml) throws IOException {
    return Settings.read(Files.writeString(scratch.resolve("glue-triage.yaml"), yaml));
  }

  private static String everything(Run run) {
    return Run.rendered(run.alert()).toString();
  }
}
