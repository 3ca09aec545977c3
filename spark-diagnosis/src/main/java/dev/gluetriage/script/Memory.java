package dev.gluetriage.script;

import dev.gluetriage.script.Value.Opaque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Makes and remembers every change to the script's {@link Slots}. One branch can then be taken back
 * before the next is followed, and what they set can be merged.
 */
final class Memory {
  record Slot(Slots owner, String name) {
    Value value() {
      return owner.get(name);
    }
  }

  /** A moment: how many changes and changing jumps had been made, and which slots existed. */
  record Mark(int changes, int changingJumps, long serial) {
    boolean hadMade(Slots slots) {
      return slots.serial < serial;
    }
  }

  private record Change(Slot slot, Value before) {}

  private final List<Change> history = new ArrayList<>();
  private final Budget budget;

  /** The start of the innermost loop in which one round stands for many. */
  Mark repeatingSince = new Mark(0, 0, 0);

  /** Counts the returns, breaks and continues that a rerun may not take. */
  int changingJumps;

  Memory(Budget budget) {
    this.budget = budget;
  }

  Mark mark() {
    return new Mark(history.size(), changingJumps, Slots.nextSerial());
  }

  void set(Slots owner, String name, Value value) {
    budget.spend(1);
    history.add(new Change(new Slot(owner, name), owner.get(name)));
    owner.put(name, value);
  }

  /** From now on it holds either what it did, or this. */
  void maySet(Slots owner, String name, Value value) {
    set(owner, name, Value.either(owner.get(name), value));
  }

  /** Of the slots that existed at the mark, those that have changed, with what they held then. */
  Map<Slot, Value> before(Mark mark) {
    Map<Slot, Value> before = new LinkedHashMap<>();
    for (Change change : since(mark)) {
      if (mark.hadMade(change.slot().owner())) {
        before.putIfAbsent(change.slot(), change.before());
      }
    }
    return before;
  }

  /** Goes back to the mark, and returns what had been set since. */
  Map<Slot, Value> undo(Mark mark) {
    Map<Slot, Value> undone = new LinkedHashMap<>();
    before(mark)
        .forEach(
            (slot, old) -> {
              undone.put(slot, slot.value());
              set(slot.owner(), slot.name(), old);
            });
    return undone;
  }

  /**
   * Takes what {@link #undo} returned for each branch. Any one of them may have run.
   *
   * @param changing whether a rerun may take another
   */
  void merge(List<Map<Slot, Value>> branches, boolean changing) {
    for (Slot slot : branches.stream().flatMap(set -> set.keySet().stream()).distinct().toList()) {
      List<Value> values =
          branches.stream().map(set -> set.getOrDefault(slot, slot.value())).toList();
      setToAny(slot, values, changing);
    }
  }

  /**
   * The code since the mark may have stopped anywhere, so a slot may hold any value that it had.
   */
  void stopAnywhereSince(Mark mark) {
    Map<Slot, List<Value>> held = new LinkedHashMap<>();
    for (Change change : since(mark)) {
      // What was made since the mark cannot be seen half made.
      if (mark.hadMade(change.slot().owner())
          || !(change.slot().owner().variables && change.before().equals(Opaque.ABSENT))) {
        held.computeIfAbsent(change.slot(), unused -> new ArrayList<>()).add(change.before());
      }
    }
    held.forEach(
        (slot, values) -> {
          values.add(slot.value());
          setToAny(slot, values, changingJumps != mark.changingJumps());
        });
  }

  private void setToAny(Slot slot, List<Value> values, boolean changing) {
    // A variable that is not set cannot be read, so that is no choice.
    List<Value> readable =
        values.stream()
            .filter(value -> !(slot.owner().variables && value.equals(Opaque.ABSENT)))
            .map(value -> slot.owner().variables ? value.present() : value)
            .toList();
    Value any = Values.either(values);
    if (changing && readable.size() > 1) {
      Value chosen = Values.chosen(readable);
      any = any.mayBeAbsent() ? Value.either(chosen, Opaque.ABSENT) : chosen;
    }
    set(slot.owner(), slot.name(), any);
  }

  private List<Change> since(Mark mark) {
    budget.spend((history.size() - mark.changes()) / 8);
    return history.subList(mark.changes(), history.size());
  }
}
