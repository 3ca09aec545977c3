package dev.gluetriage.script;

import dev.gluetriage.script.Value.Entries;
import dev.gluetriage.script.Value.Items;
import dev.gluetriage.script.Value.Opaque;
import dev.gluetriage.script.Value.Text;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Operators on strings, lists, dicts and columns. */
record Operators(Containers containers, Arguments arguments, Configuration configuration) {
  Value apply(String operator, List<Value> operands) {
    Optional<Boolean> known =
        operands.size() == 2
            ? configuration.compare(operator, operands.get(0), operands.get(1))
            : Optional.empty();
    if (known.isPresent()) {
      return constant(known.get());
    }
    // Beside a text, "+" joins texts, though a call that made one may have named columns.
    boolean joinsTexts =
        operator.equals("+") && Values.only(Text.class, operands.stream()).findAny().isPresent();
    if (Values.only(Opaque.class, operands.stream()).anyMatch(value -> isColumn(value, joinsTexts))
        && !(operator.equals("%") && operands.get(0) instanceof Text)
        && !(operands.get(0) instanceof Items)) {
      return onColumns(operator, operands);
    }
    if (operator.equals("not")) {
      return decided(operands.get(0))
          .map(truth -> constant(!truth))
          .orElseGet(() -> undecided(operands.stream()));
    }
    if (operands.size() != 2) {
      return Values.madeOf(operands.stream());
    }
    return Values.forEach(operands.get(0), left -> binary(operator, left, operands.get(1)));
  }

  /**
   * As {@link #truthOf}, and by the run's arguments or the configuration where those may decide.
   */
  Optional<Boolean> decided(Value condition) {
    return arguments.decides(condition)
        ? Optional.of(true)
        : truthOf(condition).or(() -> configuration.truthOf(condition));
  }

  /** Empty unless the script's own constants decide it. */
  static Optional<Boolean> truthOf(Value condition) {
    if (condition.equals(Opaque.NONE) || condition.equals(constant(false))) {
      return Optional.of(false);
    }
    return Optional.of(true).filter(unused -> condition.equals(constant(true)));
  }

  static Value constant(boolean truth) {
    return Opaque.at(truth ? "True" : "False", Nature.DATA);
  }

  private Value binary(String operator, Value left, Value right) {
    if (operator.equals("/") && right instanceof Text name && name.text().endsWith(".sql")) {
      return SqlFiles.file(name.text());
    }
    if (operator.equals("%") && left instanceof Text template && !template.origins().isEmpty()) {
      return Texts.filled(
          template,
          right.spread().toList(),
          right instanceof Entries map ? map.entries() : Map.of());
    }
    if (operator.matches("\\+\\+?|\\|") && left instanceof Entries) {
      Entries both = Entries.of(Map.of());
      for (Value side : List.of(left, right)) {
        containers.putAll(both.slots(), side instanceof Items ? Items.of(List.of(side)) : side);
      }
      return both;
    }
    if (operator.matches("\\+\\+?|:\\+")
        && (left instanceof Items || (left instanceof Opaque && right instanceof Items))) {
      return containers.joined(
          Stream.of(left, operator.equals(":+") ? Items.of(List.of(right)) : right));
    }
    if (operator.matches("\\+=|\\+\\+=") && left instanceof Items list) {
      containers.extend(list, operator.equals("+=") ? Items.of(List.of(right)) : right);
      return list;
    }
    if (operator.equals("+")
        && Stream.concat(Stream.of(left), right.options().stream())
            .anyMatch(value -> value instanceof Text text && !text.text().matches("[\\d.]++"))) {
      return Texts.joined(List.of(left, right));
    }
    if (operator.matches("==|!=|is|is not")) {
      return areEqual(left, right)
          .map(equal -> constant(equal == operator.matches("==|is")))
          .orElseGet(
              () ->
                  operator.equals("==")
                      ? Columns.equal(left, right)
                          .changingIf(
                              Values.mayChange(
                                  Stream.of(left, right).filter(Text.class::isInstance)))
                      : undecided(Stream.of(left, right)));
    }
    if (operator.matches("(?:not )?in") && arguments.has(left, right)) {
      return constant(operator.equals("in"));
    }
    return Values.madeOf(Stream.of(left, right));
  }

  private static Value undecided(Stream<Value> operands) {
    return Opaque.DATA.changingIf(Values.mayChange(operands));
  }

  private Optional<Boolean> areEqual(Value left, Value right) {
    if (!(isConstant(right)
        && (isConstant(left) || (arguments.decides(left) && !right.equals(constant(true)))))) {
      return Optional.empty();
    }
    return Optional.of(
        (left instanceof Text one && right instanceof Text other)
            ? one.text().equals(other.text())
            : left.equals(right));
  }

  /** None, True, False, or a plain word that is written out in the script. */
  private static boolean isConstant(Value value) {
    if (!(value instanceof Text text && text.origins().size() == 1)) {
      return truthOf(value).isPresent();
    }
    Value.Origin origin = text.origins().get(0);
    return !text.changing()
        && text.text().matches("[\\w.-]++")
        && origin.offset() == 0
        && origin.file().text().startsWith(text.text(), origin.position());
  }

  private static Value onColumns(String operator, List<Value> operands) {
    if (operator.matches("={2,3}|<=>") && operands.size() == 2) {
      return Columns.equal(operands.get(0), operands.get(1));
    }
    Opaque all =
        Columns.combined(operands.stream()).changingIf(Values.mayChange(operands.stream()));
    // "a = b or c = d" has no key to shuffle on.
    return operator.matches("&&?") ? all : all.equating(List.of());
  }

  private static boolean isColumn(Opaque value, boolean surely) {
    return value.nature() == Nature.COLUMN || (!surely && !value.columns().isEmpty());
  }
}
