package dev.gluetriage.suggest.review;

import dev.gluetriage.patch.UnifiedDiff;
import dev.gluetriage.redact.Redactor;
import dev.gluetriage.script.Flow;
import dev.gluetriage.script.syntax.SourceFile;
import dev.gluetriage.suggest.review.Reply.Edit;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.Mask;
import dev.gluetriage.support.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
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
      Optional<String> fault =
          new Footprint(after, new Code(now)).differenceFrom(new Footprint(before, new Code(was)));
      require(fault.isEmpty(), fault.orElse(""));
      return new PatchReview(patch, edits, RowChanges.between(was, now, byModel), null);
    } catch (BadInputException e) {
      return new PatchReview(null, List.of(), byModel, e.getMessage());
    } catch (StackOverflowError tooDeep) {
      return new PatchReview(null, List.of(), byModel, withheld("too-complex").getMessage());
    }
  }

  /** With each file's own name, and the last in a file first. */
  private static List<Edit> located(List<Edit> edits, JobFiles files) {
    require(edits.size() <= MAX_EDITS, "too-large");
    List<Edit> located = new ArrayList<>();
    for (Edit edit : edits) {
      String file = files.find(edit.file()).orElseThrow(() -> withheld("no-file"));
      String text = files.text(file);
      require(!edit.old().isEmpty() && text.contains(edit.old()), "not-found");
      require(text.indexOf(edit.old()) == text.lastIndexOf(edit.old()), "several-places");
      located.add(new Edit(file, edit.old(), edit.replacement()));
    }
    located.sort(Comparator.comparingInt(edit -> -files.text(edit.file()).indexOf(edit.old())));
    return located;
  }

  private static Map<String, String> applied(List<Edit> edits, JobFiles files) {
    Map<String, String> changed = new TreeMap<>();
    for (Edit edit : edits) {
      String text = changed.getOrDefault(edit.file(), files.text(edit.file()));
      int start = files.text(edit.file()).indexOf(edit.old());
      require(text.startsWith(edit.old(), start), "overlap");
      String rest = text.substring(start + edit.old().length());
      changed.put(edit.file(), text.substring(0, start) + edit.replacement() + rest);
    }
    changed.entrySet().removeAll(files.texts().entrySet());
    require(!changed.isEmpty(), "no-change");
    return changed;
  }

  private static String diff(JobFiles before, Map<String, String> changed, Redactor redactor) {
    StringBuilder patch = new StringBuilder();
    for (Map.Entry<String, String> file : changed.entrySet()) {
      String text = file.getValue();
      String name = before.nameInPatch(file.getKey());
      require(UnifiedDiff.isPlainName(name), "no-file");
      patch.append(
          UnifiedDiff.between(before.text(file.getKey()), text, name)
              .orElseThrow(() -> withheld("hidden")));
      require(patch.length() <= MAX_PATCH_CHARS, "too-large");
      String module = file.getKey().equals(JobFiles.SCRIPT) ? "" : file.getKey();
      require(
          SourceFile.parse(module, text).filter(SourceFile::isWellIndented).isPresent(), "syntax");
      long masks = Mask.ANY.matcher(text).results().count();
      require(Mask.ANY.matcher(redactor.script(text)).results().count() <= masks, "secret");
    }
    return patch.toString();
  }

  private static Flow whole(JobFiles files, String otherwise) {
    Optional<Flow> flow = files.reading().flow().map(Flow::withEveryBranch);
    return flow.filter(Flow::complete).orElseThrow(() -> withheld(otherwise));
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw withheld(otherwise);
    }
  }

  /** Ends the review. Its message is the clause that says why. */
  private static BadInputException withheld(String reason) {
    return new BadInputException(Words.of("suggestion.withheld." + reason));
  }
}
