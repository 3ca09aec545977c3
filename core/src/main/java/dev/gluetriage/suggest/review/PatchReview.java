package dev.gluetriage.suggest.review;

import dev.gluetriage.patch.UnifiedDiff;
import dev.gluetriage.redact.Redactor;
import dev.gluetriage.script.Flow;
import dev.gluetriage.script.syntax.SourceFile;
import dev.gluetriage.suggest.review.Reply.Edit;
import dev.gluetriage.support.Mask;
import dev.gluetriage.support.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What became of a model's edits.
 *
 * @param edits those in the patch
 * @param rowsMayChange a clause that says why, if they may
 * @param withheld a clause that says why there is no patch, if there were edits
 */
public record PatchReview(
    @Nullable String patch,
    List<Edit> edits,
    @Nullable String rowsMayChange,
    @Nullable String withheld) {

  private static final int MAX_EDITS = 30;
  private static final int MAX_PATCH_CHARS = 20_000;

  /** Ends the review. Its message is the clause that says why. */
  private static final class Withheld extends Exception {
    private static final long serialVersionUID = 1;

    Withheld(String reason) {
      super(Words.of("suggestion.withheld." + reason));
    }
  }

  public static PatchReview of(Reply reply, JobFiles before, Redactor redactor) {
    String byModel = reply.changesOutput() ? Words.of("suggestion.rows.model") : null;
    if (reply.edits().isEmpty()) {
      return new PatchReview(null, List.of(), byModel, null);
    }
    try {
      List<Edit> edits = located(reply.edits(), before);
      Map<String, String> changed = applied(edits, before);
      String patch = diff(before, changed, redactor);
      JobFiles after = before.with(changed);
      Flow was = whole(before, "unread");
      Flow now = whole(after, "too-complex");
      require(
          was.files().map(JobFiles::nameOf).toList().containsAll(changed.keySet()), "unused-file");
      Optional<String> fault = new Footprint(after, now).differenceFrom(new Footprint(before, was));
      if (fault.isPresent()) {
        throw new Withheld(fault.get());
      }
      return new PatchReview(patch, edits, RowChanges.between(was, now, byModel), null);
    } catch (Withheld e) {
      return new PatchReview(null, List.of(), byModel, e.getMessage());
    }
  }

  /** With each file's own name, and the last in a file first. */
  private static List<Edit> located(List<Edit> edits, JobFiles files) throws Withheld {
    require(edits.size() <= MAX_EDITS, "too-large");
    List<Edit> located = new ArrayList<>();
    for (Edit edit : edits) {
      String file = files.find(edit.file()).orElseThrow(() -> new Withheld("no-file"));
      String text = files.text(file);
      require(!edit.old().isEmpty() && text.contains(edit.old()), "not-found");
      require(text.indexOf(edit.old()) == text.lastIndexOf(edit.old()), "several-places");
      located.add(new Edit(file, edit.old(), edit.replacement()));
    }
    located.sort(Comparator.comparingInt(edit -> -files.text(edit.file()).indexOf(edit.old())));
    return located;
  }

  private static Map<String, String> applied(List<Edit> edits, JobFiles files) throws Withheld {
    Map<String, String> changed = new LinkedHashMap<>();
    for (Map.Entry<String, String> file : files.texts().entrySet()) {
      StringBuilder text = new StringBuilder(file.getValue());
      int untouched = text.length();
      for (Edit edit : edits.stream().filter(one -> one.file().equals(file.getKey())).toList()) {
        int start = file.getValue().indexOf(edit.old());
        require(start + edit.old().length() <= untouched, "overlap");
        text.replace(start, start + edit.old().length(), edit.replacement());
        untouched = start;
      }
      if (!file.getValue().contentEquals(text)) {
        changed.put(file.getKey(), text.toString());
      }
    }
    require(!changed.isEmpty(), "no-change");
    return changed;
  }

  private static String diff(JobFiles before, Map<String, String> changed, Redactor redactor)
      throws Withheld {
    StringBuilder patch = new StringBuilder();
    for (Map.Entry<String, String> file : changed.entrySet()) {
      String text = file.getValue();
      String name = before.nameInPatch(file.getKey());
      require(UnifiedDiff.isPlainName(name), "no-file");
      patch.append(
          UnifiedDiff.between(before.text(file.getKey()), text, name)
              .orElseThrow(() -> new Withheld("hidden")));
      require(patch.length() <= MAX_PATCH_CHARS, "too-large");
      String module = file.getKey().equals(JobFiles.SCRIPT) ? "" : file.getKey();
      SourceFile parsed = SourceFile.parse(module, text).orElseThrow(() -> new Withheld("syntax"));
      long oddBlocks =
          SourceFile.parse(module, before.text(file.getKey()))
              .map(SourceFile::badlyIndentedBlocks)
              .orElse(0L);
      require(parsed.badlyIndentedBlocks() <= oddBlocks, "syntax");
      require(masks(redactor.script(text)) <= masks(text), "secret");
    }
    return patch.toString();
  }

  private static long masks(String text) {
    return Mask.ANY.matcher(text).results().count();
  }

  private static Flow whole(JobFiles files, String otherwise) throws Withheld {
    return files
        .flow()
        .map(Flow::withEveryBranch)
        .filter(Flow::complete)
        .orElseThrow(() -> new Withheld(otherwise));
  }

  private static void require(boolean holds, String otherwise) throws Withheld {
    if (!holds) {
      throw new Withheld(otherwise);
    }
  }
}
