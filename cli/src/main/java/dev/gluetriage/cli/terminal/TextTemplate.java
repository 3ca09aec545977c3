package dev.gluetriage.cli.terminal;

import com.github.mustachejava.DefaultMustacheFactory;
import dev.gluetriage.render.Wording;
import dev.gluetriage.support.Clip;
import java.io.StringWriter;
import java.io.Writer;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/**
 * Fills a Mustache template of the folder {@code reports} for a terminal. Each value is put on one
 * line, so that no text from a run can pose as a line of ours. These sections lay out their text:
 *
 * <ul>
 *   <li>{@code wrap} wraps each line under its indent, or under what follows a tab in it.
 *   <li>{@code item} indents a line of a list, and what is wrapped of it further.
 *   <li>{@code table} aligns cells that have tabs between them. A heading alone prints nothing.
 *   <li>{@code plural} turns "2 job" into "2 jobs", and {@code decimal} "1.5" into "1.50".
 * </ul>
 */
public final class TextTemplate {
  private static final int WIDEST_CELL = 60;

  private TextTemplate() {}

  /** A name in the template is a method or a key of one of the views. The last view comes first. */
  public static String fill(String name, Console console, Object... views) {
    Map<String, UnaryOperator<String>> layouts =
        Map.of(
            "wrap", text -> eachLine(text, line -> wrapped(line, console)),
            "item", text -> eachLine(text, line -> console.wrapped("    ", line).substring(2)),
            "table", TextTemplate::table,
            "decimal", text -> new BigDecimal(text).setScale(2, RoundingMode.HALF_UP).toString(),
            "plural", text -> text.startsWith("1 ") ? text : text + "s");
    DefaultMustacheFactory templates =
        new DefaultMustacheFactory("reports") {
          @Override
          public void encode(String value, Writer writer) {
            Uncheck.run(() -> writer.write(Wording.oneLine(value)));
          }
        };
    Object[] scopes = Stream.concat(Stream.of(layouts), Stream.of(views)).toArray();
    Writer filled = templates.compile(name + ".mustache").execute(new StringWriter(), scopes);
    return filled.toString().replaceAll("\n{3,}", "\n\n").strip();
  }

  private static String wrapped(String line, Console console) {
    int tab = line.indexOf('\t');
    if (tab < 0) {
      return console.wrapped(line.substring(0, line.length() - line.stripLeading().length()), line);
    }
    String indent = " ".repeat(tab);
    String text = console.wrapped(indent, line.substring(tab)).replaceAll("\n +", "\n" + indent);
    return line.substring(0, tab) + text.stripLeading();
  }

  private static String table(String text) {
    List<List<String>> rows = text.lines().map(TextTemplate::cells).toList();
    String layout =
        IntStream.range(0, rows.get(0).size())
            .map(at -> rows.stream().mapToInt(row -> row.get(at).length()).reduce(1, Math::max))
            .mapToObj(width -> "%-" + width + "s")
            .collect(Collectors.joining("  "));
    return rows.size() == 1
        ? ""
        : eachLine(text, line -> layout.formatted(cells(line).toArray()).stripTrailing());
  }

  private static List<String> cells(String line) {
    return Stream.of(line.split("\t", -1)).map(cell -> Clip.to(WIDEST_CELL, cell)).toList();
  }

  private static String eachLine(String text, UnaryOperator<String> change) {
    return text.lines().map(line -> change.apply(line) + "\n").collect(Collectors.joining());
  }
}
