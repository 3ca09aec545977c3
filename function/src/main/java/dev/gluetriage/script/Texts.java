package dev.gluetriage.script;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.script.Value.Opaque;
import dev.gluetriage.script.Value.Text;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The ways in which scripts build strings. */
final class Texts {
  private static final int MAX_LENGTH = 100_000;
  private static final Pattern BLANK =
      Pattern.compile("\\{(\\w*+)(?:[:!][^{}]*+)?}|%(?:\\((\\w++)\\))?[-.\\d]*+[sdfr]");

  private Texts() {}

  static Text joined(List<Value> parts) {
    Text whole = Text.of("");
    for (Value part : parts) {
      whole =
          whole.plus(
              whole.text().length() + Text.of(part).text().length() > MAX_LENGTH
                  ? Text.of(Text.HOLE)
                  : Text.of(part));
    }
    return whole;
  }

  /** As {@code format()} and {@code %} fill a template. */
  static Text filled(Text template, List<Value> positional, Map<String, Value> named) {
    List<Value> parts = new ArrayList<>();
    Iterator<Value> next = positional.iterator();
    int at = 0;
    for (MatchResult blank : BLANK.matcher(template.text()).results().toList()) {
      String name = requireNonNullElse(blank.group(1), requireNonNullElse(blank.group(2), ""));
      parts.add(template.slice(at, blank.start()));
      parts.add(
          name.isEmpty() && next.hasNext()
              ? next.next()
              : named.getOrDefault(name, Opaque.UNKNOWN));
      at = blank.end();
    }
    parts.add(template.slice(at, template.text().length()));
    return joined(parts);
  }

  static Value method(Text text, Call call) {
    return switch (call.method()) {
      case "format" -> filled(text, call.positional(), call.all());
      case "strip", "trim", "stripMargin", "rstrip", "lstrip", "toString", "stripSuffix" -> text;
      case "join" -> joined(call.values().flatMap(item -> Stream.of(text, item)).skip(1).toList());
      default -> Opaque.UNKNOWN;
    };
  }
}
