package dev.gluetriage.script;

import dev.gluetriage.script.Value.Items;
import dev.gluetriage.script.Value.Text;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Operators on strings, lists and columns. */
final class Operators {
  private Operators() {}

  static Value apply(String operator, List<Value> operands) {
    if (operands.size() == 2) {
      Value left = operands.get(0);
      Value right = operands.get(1);
      boolean ofColumns =
          operands.stream()
              .anyMatch(
                  value -> value instanceof Value.Opaque column && !column.columns().isEmpty());
      if (operator.equals("%") && left instanceof Text template) {
        return Texts.filled(
            template,
            right.spread().toList(),
            right instanceof Value.Entries map ? map.entries() : Map.of());
      }
      if (operator.matches("\\+{1,2}|:\\+") && left instanceof Items) {
        return Containers.items(Stream.concat(left.spread(), right.spread()));
      }
      if (operator.equals("+")
          && !ofColumns
          && operands.stream()
              .anyMatch(value -> value instanceof Text text && !text.origins().isEmpty())) {
        return Texts.joined(operands);
      }
      if (operator.matches("={2,3}|<=>")) {
        return Columns.equal(left, right);
      }
    }
    Value.Opaque all = Columns.combined("", operands.stream());
    // "a = b or c = d" has no key to shuffle on.
    return operator.matches("&{1,2}|and")
        ? all
        : new Value.Opaque("", all.columns(), List.of(), all.effects());
  }
}
