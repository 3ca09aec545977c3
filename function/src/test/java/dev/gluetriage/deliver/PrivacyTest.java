package dev.gluetriage.deliver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gluetriage.Run;
import dev.gluetriage.evidence.Redaction;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.redact.Privacy;
import dev.gluetriage.redact.Redactor;
import dev.gluetriage.render.Alert;
import dev.gluetriage.render.JsonReport;
import dev.gluetriage.script.Modules;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.support.Gap;
import dev.gluetriage.triage.Triage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.AlphaChars;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.NumericChars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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
            "access.database", "user 'loader'", "any quoted value that could be a secret is hidden")
        .doesNotContain("Tr0ub4dor", "horse");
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
  void whatTheCodeHoldsIsHiddenInTheLogs() {
    Run run =
        new Run("")
            .script(
                "from keys import A\nb = 'sunshine'\nconnect('db', 'etl',\n  b, password=A)\nc = dict(password='password')\n",
                false);
    run.parts.put(Modules.class, new Modules(Map.of("keys.py", "A = 'moonlight'\nB = 'kept'\n")));
    Redactor redactor = Redaction.redactorFor(run.evidence(), Privacy.DEFAULTS);

    String log =
        "  File \"/tmp/job.py\", line 2, in <module>\n    b = '%s'\nOperationalError: password %s is wrong for the database sunshine";
    assertThat(redactor.text(log.formatted("sunshine", "moonlight")))
        .isEqualTo(log.formatted(Redactor.MASK, Redactor.MASK));
    assertThat(Redaction.all(run.evidence().part(Modules.class).orElseThrow(), redactor).texts())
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

    assertThat(Bodies.rendered(runs.get(0).alert()).reason())
        .isNotEqualTo(Bodies.rendered(runs.get(1).alert()).reason());
  }

  @Test
  void settingsThatCannotBeReadMayHaveAskedForAnything() {
    Triage triage =
        new Triage(
            null,
            () -> {
              throw new IllegalStateException();
            });

    assertThat(
            Bodies.rendered(triage.assess(new Run("ValueError: Ann Quill").evidence())).toString())
        .contains("could not be diagnosed")
        .doesNotContain("Quill");
  }

  @Test
  void soMaySettingsThatNeverCome() {
    CompletableFuture<Settings> never = new CompletableFuture<>();
    Alert alert =
        new Triage(null, never::join)
            .undiagnosed(new Run("ValueError: Ann Quill").evidence(), new TimeoutException());
    never.complete(Settings.DEFAULTS);

    assertThat(Bodies.rendered(alert).toString())
        .contains("ran out of time")
        .doesNotContain("Quill");
  }

  @Property(seed = "21", tries = 300)
  void noFormatShowsASecret(
      @ForAll
          @AlphaChars
          @NumericChars
          @Chars({'!', '$', '%', '+', '/', '#', '^', '@', '=', ':'})
          @StringLength(min = 1, max = 40)
          String tail,
      @ForAll Random random) {
    String secret = "Zq7" + tail;
    List<String> forms =
        List.of("password=%s", "\"token\": \"%s\"", "mysql://etl:%s@db/x", "--api-key %s");
    String leak = forms.get(random.nextInt(forms.size())).replace("%s", secret);
    String error =
        "AnalysisException: Path does not exist: s3://"
            + "x".repeat(random.nextInt(500))
            + " "
            + leak;
    Alert alert =
        new Run(error)
            .argument("--conf", leak)
            .driverOutput(Run.traceback(3, error).replace("step()", leak))
            .gap(Gap.of(leak))
            .alert();

    RenderedAlert rendered = Bodies.rendered(alert);
    assertThat(
            JsonReport.of(alert)
                + rendered.body("slackBlocks")
                + rendered.body("slackText")
                + rendered)
        .contains("missing.path")
        .doesNotContain("Zq7");
  }

  private Settings settings(String yaml) throws IOException {
    return Settings.read(Files.writeString(scratch.resolve("glue-triage.yaml"), yaml));
  }

  private static String everything(Run run) {
    return Bodies.rendered(run.alert()).toString();
  }
}
