package dev.gluetriage.cli.fix;

import static java.util.Objects.requireNonNull;

import dev.gluetriage.advice.Fix;
import dev.gluetriage.cli.live.RunName;
import dev.gluetriage.cli.option.GlueCommand;
import dev.gluetriage.cli.option.RunOptions;
import dev.gluetriage.cli.recording.Recording;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.Redaction;
import dev.gluetriage.evidence.TracedLines;
import dev.gluetriage.patch.UnifiedDiff;
import dev.gluetriage.render.Alert;
import dev.gluetriage.script.Modules;
import dev.gluetriage.script.Script;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.Words;
import dev.gluetriage.triage.Triage;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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

  @Option(names = "--script", paramLabel = "PATH")
  private @Nullable Path given;

  @Option(names = "--write")
  private boolean write;

  @Mixin private RunOptions runOptions = new RunOptions();

  @Override
  public Integer call() {
    if (write && given == null) {
      throw new BadInputException("--write needs --script PATH, since nothing is written to S3");
    }
    Triage triage = newTriage();
    Evidence evidence = withAScript(read(), triage);
    Alert alert = triage.assess(evidence);
    String patch = patching(alert).map(Fix::patch).orElse(null);
    if (patch == null) {
      console().complain(whyNone(alert, evidence));
      return FAILED;
    }
    String name = UnifiedDiff.fileOf(patch);
    String module = modulesOf(evidence).containsKey(name) ? name : "";
    if (given == null) {
      print(patch);
    } else {
      ScriptFile copy = ScriptFile.find(given, name, !module.isEmpty());
      if (write && !copy.path().startsWith(given)) {
        throw refusal("elsewhere", copy);
      }
      patch(copy, patch, module, evidence, triage);
    }
    if (!module.isEmpty()) {
      console().complain(Words.of("cause-fixes.in-module", "module", module));
    }
    return ANSWERED;
  }

  /**
   * The patch is made again as if the copy had run. So it fits wherever its lines are now, and an
   * edit that makes it unsafe, such as a new sort, is noticed.
   *
   * @param module the one that it is a copy of; empty for the script
   */
  private void patch(ScriptFile copy, String patch, String module, Evidence run, Triage triage) {
    Map<String, String> modules = new HashMap<>(modulesOf(run));
    modules.replace(module, copy.text());
    Evidence edited =
        run.with(module.isEmpty() ? new Script(copy.text(), false) : new Modules(modules));
    String own = redacted(edited, module, triage);
    String ran = redacted(run, module, triage);
    List<String> removed = UnifiedDiff.changed(patch, "-");
    List<String> added = UnifiedDiff.changed(patch, "+");
    if (hasMore(own, ran, added) || UnifiedDiff.apply(patch, ran).equals(Optional.of(own))) {
      console().complain(Words.of("fix-command.patched-already", "file", copy.path()));
      return;
    }
    Fix fix = patching(triage.assess(TracedLines.renumbered(edited, false))).orElse(null);
    String diff = fix == null ? "" : requireNonNull(fix.patch());
    boolean twice = hasMore(own, ran, removed);
    if (fix == null
        || twice
        || !UnifiedDiff.changed(diff, "-").equals(removed)
        || !UnifiedDiff.fileOf(diff).equals(UnifiedDiff.fileOf(patch))) {
      boolean kept = own.lines().toList().containsAll(removed);
      throw refusal(twice ? "two-places" : kept ? "unsafe" : "changed", copy);
    }
    String before = write ? copy.text() : own;
    String patched = UnifiedDiff.apply(diff, before).orElseThrow(() -> refusal("invisible", copy));
    String after = UnifiedDiff.savedLike(copy.saved(), patched);
    if (write) {
      copy.write(after);
      console()
          .out()
          .println(Words.of("fix-command.written", "title", fix.title(), "file", copy.path()));
    } else {
      before = UnifiedDiff.savedLike(copy.saved(), before);
      print(UnifiedDiff.between(before, after, copy.nameInGit()).orElseThrow());
    }
  }

  private static BadInputException refusal(String why, ScriptFile copy) {
    return new BadInputException(Words.of("fix-command." + why, "file", copy.path()));
  }

  /** Whether the copy has each of these lines more often than the original has. */
  private static boolean hasMore(String copy, String original, List<String> lines) {
    return !lines.isEmpty()
        && lines.stream()
            .allMatch(
                line ->
                    copy.lines().filter(line::equals).count()
                        > original.lines().filter(line::equals).count());
  }

  /** Where the script that ran is not at hand, the user's copy or a newer one in S3 stands in. */
  private Evidence withAScript(Evidence evidence, Triage triage) {
    Script stored = triage.redacted(evidence).part(Script.class).orElse(null);
    if (stored != null && stored.ran()) {
      return evidence;
    }
    String inS3 = evidence.part(Script.class).map(Script::text).orElse("");
    if (given != null) {
      ScriptFile copy = ScriptFile.find(given, evidence.run().scriptName(), false);
      // A copy of a script that was rolled back is no better than that script.
      if (stored == null || stored.changedSinceStart() || !copy.text().equals(inS3)) {
        console().complain(Words.of("fix-command.taken-as-run", "file", copy.path()));
        return TracedLines.renumbered(evidence.with(new Script(copy.text(), false)), true);
      }
    } else if (stored != null && !stored.contradicted()) {
      console().complain(Words.of("fix-command.saved-later"));
      return evidence.with(new Script(inS3, false));
    }
    return evidence;
  }

  private static Optional<Fix> patching(Alert alert) {
    return alert.fixList().fixes().stream().filter(fix -> fix.patch() != null).findFirst();
  }

  private static Map<String, String> modulesOf(Evidence evidence) {
    return evidence.part(Modules.class).map(Modules::texts).orElse(Map.of());
  }

  private static String redacted(Evidence evidence, String module, Triage triage) {
    String script = evidence.part(Script.class).orElseThrow().text();
    return Redaction.redactorFor(evidence, triage.settings().privacy())
        .script(modulesOf(evidence).getOrDefault(module, script));
  }

  private void print(String patch) {
    if (!patch.contains("\n ")) {
      console().complain(Words.of("fix-command.no-context"));
    }
    console().out().print(patch);
    console().out().flush();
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
    boolean unread = evidence.part(Script.class).isEmpty();
    if (unread || alert.background().otherScript()) {
      return Words.of(unread ? "fix-command.no-patch.unread" : "fix-command.no-patch.another");
    }
    String first = alert.fixList().fixes().stream().findFirst().map(Fix::title).orElse("");
    return Words.of("fix-command.no-patch.unknown", "first", first);
  }
}
