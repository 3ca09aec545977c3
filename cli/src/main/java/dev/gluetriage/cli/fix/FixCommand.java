package dev.gluetriage.cli.fix;

import static java.util.Objects.requireNonNull;

import dev.gluetriage.advice.Fix;
import dev.gluetriage.cli.live.RunName;
import dev.gluetriage.cli.option.GlueCommand;
import dev.gluetriage.cli.option.RunOptions;
import dev.gluetriage.cli.recording.Recording;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.patch.UnifiedDiff;
import dev.gluetriage.render.Alert;
import dev.gluetriage.script.Script;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.Words;
import dev.gluetriage.triage.Triage;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code glue-triage fix}. */
@Command(name = "fix")
public final class FixCommand extends GlueCommand {
  @Parameters(index = "0", arity = "0..1", paramLabel = "RUN")
  private @Nullable String run;

  @Option(names = "--script", paramLabel = "FILE")
  private @Nullable Path file;

  @Option(names = "--write")
  private boolean write;

  @Mixin private RunOptions runOptions = new RunOptions();

  @Override
  public Integer call() {
    if (write && file == null) {
      throw new BadInputException("--write needs --script FILE, since nothing is written to S3");
    }
    Triage triage = newTriage();
    ScriptFile copy = file == null ? null : ScriptFile.read(file);
    Evidence evidence = read();
    if (copy != null && evidence.part(Script.class).isEmpty()) {
      console().complain(Words.of("fix-command.taken-as-run", "file", file));
      evidence = evidence.with(new Script(copy.text(), false));
    }
    Alert alert = triage.assess(evidence);
    Script ran = triage.redacted(evidence).scriptThatRan().orElse(null);
    List<Fix> fixes = alert.fixList().fixes();
    Fix fix = fixes.stream().filter(each -> each.patch() != null).findFirst().orElse(null);
    if (ran == null || fix == null) {
      console().complain(whyNone(alert, evidence));
      return FAILED;
    }
    String patch = requireNonNull(fix.patch());
    if (copy != null && UnifiedDiff.apply(patch, ran.text()).filter(copy::is).isPresent()) {
      console().complain(Words.of("fix-command.patched-already", "file", file));
      return ANSWERED;
    }
    if (copy != null && !copy.is(ran.text())) {
      throw new BadInputException(Words.of("fix-command.changed", "file", file));
    }
    if (copy != null && write) {
      copy.patch(patch);
      console().out().println(Words.of("fix-command.written", "title", fix.title(), "file", file));
    } else {
      console().out().print(patch);
      console().out().flush();
    }
    return ANSWERED;
  }

  private Evidence read() {
    RunName named = runOptions.name().orElse(null);
    if (named != null && run == null) {
      return readLive(named);
    }
    if (run == null || (named != null && (named.runId() != null || !RunName.isId(run)))) {
      throw new BadInputException(
          "name one run: by its recording, by a console link, or by --job; see glue-triage fix --help");
    }
    return read(run, named, path -> Recording.readAnyRun(path, meter()));
  }

  private static String whyNone(Alert alert, Evidence evidence) {
    if (alert.finding() == null) {
      return Words.of("fix-command.no-patch.healthy");
    }
    if (evidence.scriptThatRan().isEmpty()) {
      boolean unread = evidence.part(Script.class).isEmpty();
      return Words.of(unread ? "fix-command.no-patch.unread" : "fix-command.no-patch.edited");
    }
    String first = alert.fixList().fixes().stream().findFirst().map(Fix::title).orElse("");
    return Words.of("fix-command.no-patch.unknown", "first", first);
  }
}
