package dev.gluetriage.cli.fix;

import static java.util.Objects.requireNonNull;

import dev.gluetriage.advice.Fix;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.cli.live.DeployedMemory;
import dev.gluetriage.cli.live.RunName;
import dev.gluetriage.cli.option.GlueCommand;
import dev.gluetriage.cli.option.RunOptions;
import dev.gluetriage.cli.option.SuggestionOptions;
import dev.gluetriage.cli.recording.Recording;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.TracedLines;
import dev.gluetriage.patch.UnifiedDiff;
import dev.gluetriage.render.Alert;
import dev.gluetriage.script.Script;
import dev.gluetriage.suggest.Suggestion;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.Words;
import dev.gluetriage.triage.Triage;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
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

  @Option(names = "--suggested")
  private boolean suggested;

  @Mixin private SuggestionOptions suggestionOptions = new SuggestionOptions();

  @Mixin private RunOptions runOptions = new RunOptions();

  @Override
  public Integer call() {
    if (write && given == null) {
      throw new BadInputException("--write needs --script PATH, since nothing is written to S3");
    }
    if (!suggested && suggestionOptions.isWanted()) {
      throw new BadInputException(Words.of("fix-command.suggested.needed"));
    }
    Triage triage = newTriage();
    suggestionOptions.check(triage.settings(), true);
    Evidence evidence = withAScript(read(), triage);
    Alert alert = triage.assess(evidence);
    return suggested ? suggestedPatch(alert, evidence, triage) : ownPatch(alert, evidence, triage);
  }

  private int ownPatch(Alert alert, Evidence run, Triage triage) {
    String patch = patching(alert).map(Fix::patch).orElse(null);
    if (patch == null) {
      console().complain(whyNone(alert, run));
      return FAILED;
    }
    if (given == null) {
      print(patch);
    } else {
      patch(copyOf(UnifiedDiff.fileOf(patch), given, run), patch, run, triage);
    }
    noteModules(patch, run);
    return ANSWERED;
  }

  private int suggestedPatch(Alert alert, Evidence run, Triage triage) {
    Suggestion suggestion =
        suggestionOptions.isWanted()
            ? suggestionOptions.about(alert, run, triage, this).orElse(null)
            : stored(run);
    if (suggestion == null) {
      return FAILED;
    }
    String patch = suggestion.patch();
    Path copies = given;
    SuggestedPatch fitted =
        patch == null || copies == null
            ? null
            : SuggestedPatch.fitted(suggestion, run, triage, name -> copyOf(name, copies, run));
    console().complain(suggestion.title());
    (fitted == null ? suggestion : fitted.suggestion()).paragraphs().forEach(console()::complain);
    if (patch == null) {
      console().complain(Words.of("fix-command.suggested.no-patch"));
      return FAILED;
    }
    if (fitted == null) {
      print(patch);
    } else {
      make(fitted.changes(), Words.of("fix-command.suggested.title"));
    }
    noteModules(patch, run);
    console().complain(Words.of("fix-command.suggested.confirm"));
    return ANSWERED;
  }

  /**
   * The suggestion that followed a live run's alert, so that the patch is the one that was seen.
   */
  private Suggestion stored(Evidence evidence) {
    if (run != null && !RunName.isLink(run) && !RunName.isId(run)) {
      throw new BadInputException(Words.of("fix-command.suggested.none"));
    }
    GlueEvent event = evidence.source().event().orElseThrow();
    return new DeployedMemory(connect(event.region(), AwsClients.Timeouts.USUAL))
        .suggestion(event)
        .orElseThrow(() -> new BadInputException(Words.of("fix-command.suggested.not-stored")));
  }

  /**
   * The patch is made again as if the copy had run. So it fits wherever its lines are now, and an
   * edit that makes it unsafe, such as a new sort, is noticed.
   */
  private void patch(ScriptFile copy, String patch, Evidence run, Triage triage) {
    Evidence edited = copy.inPlaceOfItsOriginal(run);
    String own = copy.redacted(edited, triage);
    String ran = copy.redacted(run, triage);
    if (Change.isMadeAlready(patch, ran, own)) {
      console().complain(Words.of("fix-command.patched-already", "file", copy.path()));
      return;
    }
    List<String> removed = UnifiedDiff.changed(patch, "-");
    Fix fix = patching(triage.assess(TracedLines.renumbered(edited, false))).orElse(null);
    String diff = fix == null ? "" : requireNonNull(fix.patch());
    boolean twice = Change.hasMore(own, ran, removed);
    if (fix == null
        || twice
        || !UnifiedDiff.changed(diff, "-").equals(removed)
        || !UnifiedDiff.fileOf(diff).equals(UnifiedDiff.fileOf(patch))) {
      boolean kept = own.lines().toList().containsAll(removed);
      throw copy.refusal(twice ? "two-places" : kept ? "unsafe" : "changed");
    }
    make(List.of(new Change(copy, diff, own)), fix.title());
  }

  /** No file is written unless every one can be patched. */
  private void make(List<Change> changes, String title) {
    if (!write) {
      print(changes.stream().map(Change::forGit).collect(Collectors.joining()));
      return;
    }
    List<String> texts = changes.stream().map(Change::patched).toList();
    for (int i = 0; i < texts.size(); i++) {
      ScriptFile copy = changes.get(i).copy();
      copy.write(texts.get(i));
      console().out().println(Words.of("fix-command.written", "title", title, "file", copy.path()));
    }
  }

  private ScriptFile copyOf(String name, Path place, Evidence run) {
    ScriptFile copy = ScriptFile.find(place, name, ScriptFile.modulesOf(run).containsKey(name));
    if (write && !copy.path().startsWith(place)) {
      throw copy.refusal("elsewhere");
    }
    return copy;
  }

  private void noteModules(String patch, Evidence run) {
    UnifiedDiff.byFile(patch).stream()
        .map(UnifiedDiff::fileOf)
        .filter(ScriptFile.modulesOf(run)::containsKey)
        .forEach(module -> console().complain(Words.of("cause-fixes.in-module", "module", module)));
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
