package dev.gluetriage.cli.terminal;

import com.github.mustachejava.DefaultMustacheFactory;
import dev.gluetriage.render.Wording;
import dev.gluetriage.support.Clip;
import dev.gluetriage.support.Sizes;
import java.io.StringWriter;
import java.io.Writer;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/**
 * Fills a Mustache template of the folder {@code reports} for a terminal. Each value is put on one
 * line, so that no text from a run can pose as a line of ours. Lines with tabs between their cells
 * make a table, which is left out if it has only a heading. These sections go within one line:
 *
 * <ul>
 *   <li>{@code wrap} wraps it under its indent, or under what follows a tab in it.
 *   <li>{@code item} indents it as a line of a list, and what is wrapped of it further.
 *   <li>{@code plural} turns "2 job" into "2 jobs".
 *   <li>{@code decimal} gives a number two places, and {@code moment} puts an ISO time in words.
 * </ul>
 */
public final class TextTemplate {
  private static final Pattern TABLE = Pattern.compile("(?md)(?:^[^\\t\\n]*+\\t.*+\\n)++");
  private static final int WIDEST_CELL = 60;

  private TextTemplate() {}

  /** A name in the template is a method or a key of one of the views. The last view comes first. */
  public static String fill(String name, Console console, Object... views) {
    Map<String, UnaryOperator<String>> layouts =
        Map.of(
            "wrap", line -> wrapped(line, console),
            "item", line -> console.wrapped("    ", line).substring(2),
            "decimal", text -> new BigDecimal(text).setScale(2, RoundingMode.HALF_UP).toString(),
            "moment", text -> Sizes.moment(Instant.parse(text)),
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
    Matcher tables = TABLE.matcher(filled.toString());
    String text = tables.replaceAll(rows -> Matcher.quoteReplacement(table(rows.group())));
    return text.replaceAll("\n{3,}", "\n\n").strip();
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
        : rows.stream()
            .map(row -> layout.formatted(row.toArray()).stripTrailing() + "\n")
            .collect(Collectors.joining());
  }

  private static List<String> cells(String line) {
    return Stream.of(line.split("\t", -1)).map(cell -> Clip.to(WIDEST_CELL, cell)).toList();
  }
}
