package dev.gluetriage.cli.fix;

import dev.gluetriage.patch.UnifiedDiff;
import java.util.List;
import java.util.Optional;

/**
 * A patch for the user's copy of one file.
 *
 * @param redacted the copy's text, as the patch was made for it
 */
record Change(ScriptFile copy, String diff, String redacted) {
  /** Whether the copy has what the patch would do to the original. */
  static boolean isMadeAlready(String patch, String original, String copy) {
    return hasMore(copy, original, UnifiedDiff.changed(patch, "+"))
        || UnifiedDiff.apply(patch, original).equals(Optional.of(copy));
  }

  /** Whether the copy has each of these lines more often than the original has. */
  static boolean hasMore(String copy, String original, List<String> lines) {
    return !lines.isEmpty()
        && lines.stream()
            .allMatch(
                line ->
                    copy.lines().filter(line::equals).count()
                        > original.lines().filter(line::equals).count());
  }

  /** The whole file with the change, as it is to be saved. */
  String patched() {
    return appliedTo(copy.text());
  }

  /** A patch with the file's own name and line ends. */
  String forGit() {
    String before = UnifiedDiff.savedLike(copy.saved(), redacted);
    return UnifiedDiff.between(before, appliedTo(redacted), copy.nameInGit()).orElseThrow();
  }

  private String appliedTo(String text) {
    String patched = UnifiedDiff.apply(diff, text).orElseThrow(() -> copy.refusal("invisible"));
    return UnifiedDiff.savedLike(copy.saved(), patched);
  }
}
