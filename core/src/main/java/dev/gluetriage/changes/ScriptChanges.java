package dev.gluetriage.changes;

import com.github.difflib.DiffUtils;
import com.github.difflib.algorithm.DiffAlgorithmListener;
import com.github.difflib.algorithm.myers.MyersDiff;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.Chunk;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.script.Script;
import dev.gluetriage.support.Clip;
import dev.gluetriage.support.Mask;
import dev.gluetriage.support.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The lines in which the script differs from the one that last succeeded. */
record ScriptChanges(
    List<AbstractDelta<String>> edits, String before, String after, boolean scala) {
  /** Comparing takes the square of this, so a script with more edits counts as rewritten. */
  private static final int MAX_EDITS = 1_000;

  private static final int MAX_PLACES_NAMED = 3;
  private static final int MAX_TEXT = 200;
  private static final int TEXT_BEFORE_EDIT = 40;

  /** Takes redacted scripts. */
  static List<Change> between(String before, String now, boolean scala, @Nullable Finding finding) {
    List<AbstractDelta<String>> edits;
    try {
      edits =
          DiffUtils.diff(
                  before.lines().toList(),
                  now.lines().toList(),
                  new MyersDiff<>(MaskedText::mayBeSame),
                  new EditLimit())
              .getDeltas();
    } catch (TooManyEdits e) {
      return List.of(new Change(Change.Type.SCRIPT, Words.of("changes.script.rewritten")));
    }
    if (edits.isEmpty()) {
      boolean hidden = Mask.isIn(before) || Mask.isIn(now);
      return List.of(
          new Change(Change.Type.BACKGROUND, Words.of("changes.script.same", "masked", hidden)));
    }
    return List.of(new ScriptChanges(edits, before, now, scala).describe(finding));
  }

  private Change describe(@Nullable Finding finding) {
    List<AbstractDelta<String>> inCode = edits.stream().filter(this::changesCode).toList();
    Integer atFault =
        finding == null || finding.culprit() == null ? null : finding.culprit().line();
    Integer failed = finding == null || finding.script() == null ? null : finding.script().line();
    Integer blamed =
        Stream.concat(Stream.ofNullable(atFault), Stream.ofNullable(failed))
            .filter(line -> inCode.stream().anyMatch(edit -> holds(edit, line)))
            .findFirst()
            .orElse(null);
    List<EditedLine> lines = lines(blamed);
    if (inCode.isEmpty()) {
      return new Change(Change.Type.BACKGROUND, Words.of("changes.script.comments"), lines);
    }
    if (blamed == null) {
      return new Change(
          Change.Type.SCRIPT, Words.of("changes.script.edited", "places", places(inCode)), lines);
    }
    boolean isNew =
        inCode.stream().anyMatch(edit -> holds(edit, blamed) && edit.getSource().size() == 0);
    boolean alone = inCode.size() == 1 && inCode.get(0).getTarget().size() == 1;
    String key =
        blamed.equals(failed) ? "changes.script.failed-line" : "changes.script.line-at-fault";
    String text =
        Words.of(key, "line", blamed, "edit", isNew ? "added" : "edited", "others", !alone);
    return new Change(Change.Type.AT_FAULT, text, lines);
  }

  private boolean changesCode(AbstractDelta<String> edit) {
    return !code(edit.getSource()).equals(code(edit.getTarget()));
  }

  private List<String> code(Chunk<String> chunk) {
    return chunk.getLines().stream()
        .filter(line -> !line.isBlank() && !line.strip().startsWith(scala ? "//" : "#"))
        .map(String::stripTrailing)
        .toList();
  }

  private static boolean holds(AbstractDelta<String> edit, int line) {
    Chunk<String> now = edit.getTarget();
    return line > now.getPosition() && line <= now.getPosition() + now.size();
  }

  private static String places(List<AbstractDelta<String>> edits) {
    List<String> places = new ArrayList<>();
    for (AbstractDelta<String> edit : edits) {
      int first = edit.getTarget().getPosition() + 1;
      int last = first + edit.getTarget().size() - 1;
      places.add(
          switch (edit.getTarget().size()) {
            case 0 ->
                Words.of(first == 1 ? "changes.place.start" : "changes.place.after", "line", last);
            case 1 -> Words.of("changes.place.line", "line", first);
            default -> Words.of("changes.place.lines", "first", first, "last", last);
          });
    }
    return Words.list(places, MAX_PLACES_NAMED);
  }

  /** Every edited line, in the script's order. */
  private List<EditedLine> lines(@Nullable Integer blamed) {
    // A secret that moved, or was renamed, may be known for one on one side only.
    boolean secretAdded = anyMasked(AbstractDelta::getTarget);
    boolean secretRemoved = anyMasked(AbstractDelta::getSource);
    List<EditedLine> lines = new ArrayList<>();
    for (AbstractDelta<String> edit : edits) {
      List<String> old = edit.getSource().getLines();
      List<String> now = edit.getTarget().getLines();
      old = secretAdded ? MaskedText.withOnlyValuesIn(after, old) : old;
      now = secretRemoved ? MaskedText.withOnlyValuesIn(before, now) : now;
      int first = edit.getTarget().getPosition() + 1;
      int offset = changesCode(edit) ? 0 : Script.MAX_BYTES;
      for (boolean added : List.of(false, true)) {
        List<String> side = added ? now : old;
        int number = added ? first : edit.getSource().getPosition() + 1;
        for (int i = 0; i < side.size(); i++) {
          int from = i < old.size() && i < now.size() ? shownFrom(old.get(i), now.get(i)) : 0;
          int rank = offset + Math.abs(first + i - (blamed == null ? 0 : blamed));
          lines.add(new EditedLine(added, number + i, shown(side.get(i), from), rank));
        }
      }
    }
    return lines;
  }

  private boolean anyMasked(Function<AbstractDelta<String>, Chunk<String>> side) {
    return edits.stream()
        .map(side)
        .flatMap(chunk -> chunk.getLines().stream())
        .anyMatch(Mask::isIn);
  }

  /** Glue Studio writes very long lines, and an edit may be far along one. */
  private static int shownFrom(String old, String now) {
    int same = Arrays.mismatch(old.toCharArray(), now.toCharArray());
    return same < MAX_TEXT - TEXT_BEFORE_EDIT ? 0 : old.offsetByCodePoints(same, -TEXT_BEFORE_EDIT);
  }

  private static String shown(String line, int from) {
    return Clip.to(MAX_TEXT, (from == 0 ? "" : "…") + line.substring(from));
  }

  private static final class TooManyEdits extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  private static final class EditLimit implements DiffAlgorithmListener {
    @Override
    public void diffStart() {}

    @Override
    public void diffStep(int edits, int most) {
      if (edits > MAX_EDITS) {
        throw new TooManyEdits();
      }
    }

    @Override
    public void diffEnd() {}
  }
}
