package dev.gluetriage.script;

import dev.gluetriage.script.Value.Entries;
import dev.gluetriage.script.Value.Items;
import dev.gluetriage.script.Value.Members;
import dev.gluetriage.script.Value.Opaque;
import dev.gluetriage.script.Value.Text;
import java.util.List;
import java.util.Optional;

/**
 * Decides conditions by the lists, dicts, texts and objects that the script writes out, as in
 * {@code if table["partition_by"]}. Code that was not followed may have changed them, so a rerun's
 * safety is judged with {@code trusted} off.
 */
record Configuration(Steps steps, boolean trusted) {
  Optional<Boolean> truthOf(Value value) {
    if (value instanceof Text text) {
      return answer(isWritten(text), !text.text().isBlank());
    }
    return answer(
        isExact(value) || value instanceof Members, !Containers.itemsOf(value).items().isEmpty());
  }

  /** Empty for any other operator, and where the answer is not known. */
  Optional<Boolean> compare(String operator, Value left, Value right) {
    if (operator.matches("is(?: not)?") && right.equals(Opaque.NONE)) {
      boolean column = left instanceof Opaque named && !named.equated().isEmpty();
      return answer(column || !typeOf(left).isEmpty(), operator.equals("is not"));
    }
    if (operator.matches("(?:not )?in") && isWritten(left) && isExact(right)) {
      List<Text> held = Containers.itemsOf(right).items().stream().map(Text::of).toList();
      boolean found = held.stream().map(Text::text).anyMatch(Text.of(left).text()::equals);
      return answer(held.stream().allMatch(Text::isKnown), found == operator.equals("in"));
    }
    return operator.matches(">|==|!=") && right.equals(Text.of("0"))
        ? Operators.truthOf(left).flatMap(some -> answer(true, some != operator.equals("==")))
        : Optional.empty();
  }

  /** Empty for any other call. Of a length, only whether it is 0 is kept. */
  Optional<Value> call(Opaque function, Call call) {
    Value first = call.value(0);
    return switch (function.path()) {
      case "len" -> truthOf(first).map(Operators::constant);
      case "isinstance" -> isInstance(first, call.value(1)).map(Operators::constant);
      case "next" ->
          truthOf(first).filter(some -> some).map(some -> Containers.index(first, Text.of("0")));
      default -> Optional.empty();
    };
  }

  private Optional<Boolean> isInstance(Value value, Value types) {
    List<String> names =
        types.each().map(type -> type instanceof Opaque named ? named.path() : "").toList();
    String own = typeOf(value);
    return answer(
        !own.isEmpty() && names.stream().allMatch(name -> name.matches("str|list|tuple|set|dict")),
        names.stream().anyMatch(name -> name.matches(own)));
  }

  /** A pattern for the name of its type. Empty if that is not known. */
  private static String typeOf(Value value) {
    if (value instanceof Items || value instanceof Entries) {
      return value instanceof Items ? "list|tuple|set" : "dict";
    }
    return isWritten(value) ? "str" : value instanceof Members ? "object" : "";
  }

  /** A job's argument is not, since another run may have another. */
  private static boolean isWritten(Value value) {
    return value instanceof Text text
        && text.isKnown()
        && !text.changing()
        && !text.origins().isEmpty();
  }

  private static boolean isExact(Value value) {
    return (value instanceof Items || value instanceof Entries)
        && Containers.itemsOf(value).isExact();
  }

  private Optional<Boolean> answer(boolean known, boolean truth) {
    steps.trustsConfiguration |= known && trusted;
    return known && trusted ? Optional.of(truth) : Optional.empty();
  }
}
