package dev.gluetriage.cli.fix;

import static java.util.Objects.requireNonNull;

import dev.gluetriage.cli.option.SuggestionOptions;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.patch.UnifiedDiff;
import dev.gluetriage.suggest.Suggestion;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.Words;
import dev.gluetriage.triage.Triage;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * A model's patch, made again and checked again for the user's own copies of the files.
 *
 * @param changes one for each file
 */
record SuggestedPatch(Suggestion suggestion, List<Change> changes) {
  /** Takes a function from a file's name in a patch to the user's copy of it. */
  static SuggestedPatch fitted(
      Suggestion first, Evidence run, Triage triage, Function<String, ScriptFile> copies) {
    List<ScriptFile> files =
        UnifiedDiff.byFile(requireNonNull(first.patch())).stream()
            .map(diff -> copies.apply(UnifiedDiff.fileOf(diff)))
            .toList();
    Evidence edited = run;
    for (ScriptFile copy : files) {
      edited = copy.inPlaceOfItsOriginal(edited);
    }
    Suggestion again =
        SuggestionOptions.question(triage.assess(run), edited, triage)
            .check(first.model(), first.asReply());
    List<String> diffs = again.patch() == null ? List.of() : UnifiedDiff.byFile(again.patch());
    List<Change> changes = new ArrayList<>();
    for (ScriptFile copy : files) {
      String own = copy.redacted(edited, triage);
      String ran = copy.redacted(run, triage);
      String was = UnifiedDiff.byFile(first.patch()).get(changes.size());
      if (Change.isMadeAlready(was, ran, own)) {
        throw new BadInputException(Words.of("fix-command.patched-already", "file", copy.path()));
      }
      if (diffs.size() != files.size()) {
        throw new BadInputException(
            Words.of("fix-command.suggested.unfit", "because", again.withheld()));
      }
      changes.add(new Change(copy, diffs.get(changes.size()), own));
    }
    return new SuggestedPatch(again, changes);
  }
}
