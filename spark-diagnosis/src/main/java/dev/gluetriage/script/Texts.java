package dev.gluetriage.script;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.script.Value.Items;
import dev.gluetriage.script.Value.Opaque;
import dev.gluetriage.script.Value.Text;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The ways in which scripts build strings. */
final class Texts {
  private static final int MAX_LENGTH = 200_000;
  private static final int MAX_ORIGINS = 2_000;
  private static final Pattern BLANK =
      Pattern.compile("\\{(\\w*+)[^{}]*+}|%(?:\\((\\w++)\\))?[-.\\d]*+[sdfr]");

  /** Python's {@code format()} leaves a percent sign alone, as in {@code LIKE '%sale'}. */
  private static final Pattern IN_BRACES = Pattern.compile("\\{(\\w*+)()[^{}]*+}");

  private static final Pattern IN_TEMPLATE = Pattern.compile("\\$(?:\\{(\\w++)}|(\\w++))");

  private Texts() {}

  /** One text for each choice among the parts' options, while those are few. */
  static Value joined(List<Value> parts) {
    List<Text> wholes = List.of(Text.of(""));
    for (Value part : parts) {
      List<Value> options =
          wholes.size() * part.options().size() > Values.MAX_OPTIONS
              ? List.of(part)
              : part.options();
      wholes =
          wholes.stream()
              .flatMap(whole -> options.stream().map(option -> plus(whole, Text.of(option))))
              .toList();
    }
    return Values.either(wholes);
  }

  private static Text plus(Text start, Text more) {
    boolean fits =
        start.text().length() + more.text().length() <= MAX_LENGTH
            && start.origins().size() + more.origins().size() <= MAX_ORIGINS;
    return start.plus(fits ? more : new Text(Text.HOLE, List.of(), more.changing()));
  }

  /** The items with this between them. */
  static Value joined(Value between, List<Value> items) {
    return joined(items.stream().flatMap(item -> Stream.of(between, item)).skip(1).toList());
  }

  /** As {@code format()} and {@code %} fill a template. */
  static Value filled(Text template, List<Value> positional, Map<String, Value> named) {
    return filled(template, BLANK, positional, named);
  }

  private static Value filled(
      Text template, Pattern blanks, List<Value> positional, Map<String, Value> named) {
    List<Value> parts = new ArrayList<>();
    Iterator<Value> next = positional.iterator();
    int at = 0;
    for (MatchResult blank : blanks.matcher(template.text()).results().toList()) {
      String name = requireNonNullElse(blank.group(1), requireNonNullElse(blank.group(2), ""));
      Value given =
          name.isEmpty() && next.hasNext()
              ? next.next()
              : named.getOrDefault(name, Opaque.CHANGING);
      parts.add(template.slice(at, blank.start()));
      // "{row.day}" and "{row[0]}" take only a part of what is given.
      parts.add(
          blank.group().matches("\\{\\w*+[.\\[].*") ? Values.madeOf(Stream.of(given)) : given);
      at = blank.end();
    }
    parts.add(template.slice(at, template.text().length()));
    return joined(parts);
  }

  static Value method(Text text, Call call) {
    Text first = Text.of(call.argument(0).orElse(Text.of("")));
    Text second = Text.of(call.argument(1).orElse(Text.of("")));
    boolean known = first.isKnown() && !first.text().isEmpty();
    // White space and slashes at its ends change neither a statement nor a path.
    boolean trimsOnly = first.text().matches("[/; ]*+");
    Value rest = Values.madeOf(Stream.concat(Stream.of(text), call.values().map(Text::of)));
    return switch (call.method()) {
      case "format" ->
          filled(
              text,
              call.site().file().isScala() ? BLANK : IN_BRACES,
              call.positional(),
              call.all());
      case "substitute", "safe_substitute" ->
          filled(
              text,
              IN_TEMPLATE,
              List.of(),
              call.value(0) instanceof Value.Entries map
                  ? call.withDefaults(map.entries()).named()
                  : call.named());
      case "decode" -> text;
      case "strip", "trim", "stripMargin", "rstrip", "lstrip", "toString", "stripSuffix" ->
          trimsOnly ? text : rest;
      case "lower", "toLowerCase" ->
          new Text(text.text().toLowerCase(Locale.ROOT), text.origins(), text.changing());
      case "replace" ->
          known && call.positional().size() == 2 ? replaced(text, first, second) : rest;
      case "split" ->
          known && showsEach(first, text) && call.all().size() == 1 ? split(text, first) : rest;
      case "join" ->
          call.value(0) instanceof Items list && list.isExact() ? joined(text, list.items()) : rest;
      default -> rest;
    };
  }

  /** What is taken out may also be in a part that is not known. */
  private static Value replaced(Text text, Text out, Text in) {
    Value result = joined(in, split(text, out).items());
    return in.changing() && !text.isKnown() ? Values.changing(result) : result;
  }

  /** A part that is not known is taken to hold no more statements, unless it ends the text. */
  private static boolean showsEach(Text separator, Text text) {
    return text.isKnown()
        || (separator.text().equals(";") && !text.text().strip().endsWith(Text.HOLE));
  }

  private static Items split(Text text, Text at) {
    List<Value> parts = new ArrayList<>();
    int from = 0;
    for (int to; (to = text.text().indexOf(at.text(), from)) >= 0; from = to + at.text().length()) {
      parts.add(text.slice(from, to));
    }
    parts.add(text.slice(from, text.text().length()));
    return Items.of(parts);
  }
}
