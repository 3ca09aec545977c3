package dev.gluetriage.script.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SourceFileTest {
  private static final String INDENTS = "it has more than 100 levels of indentation";
  private static final String BRACKETS = "its brackets nest more than 200 deep";

  static Stream<Arguments> pastALimit() {
    return Stream.of(
        arguments("spaces", nested(511, " "::repeat), INDENTS),
        arguments("one too many", nested(101, " "::repeat), INDENTS),
        arguments("tabs", nested(511, "\t"::repeat), INDENTS),
        arguments("form feeds", nested(511, depth -> "  \f" + " ".repeat(depth)), INDENTS),
        arguments("backslashes", nested(511, " \\\n"::repeat), INDENTS),
        arguments("returns", nested(511, " "::repeat).replace('\n', '\r'), INDENTS),
        arguments("brackets", "x = " + "[".repeat(100_000), BRACKETS),
        arguments("f-strings", "x = " + "f'{".repeat(400) + "1" + "}'".repeat(400), BRACKETS),
        arguments("formats", "x = f'" + "{a:".repeat(400), BRACKETS),
        arguments("interpolations", scala("s\"${".repeat(400) + "}\"".repeat(400)), BRACKETS),
        arguments("a chain", "a" + ".b()".repeat(600), "its code nests more than 1,000 deep"),
        arguments(
            "statements", "x = 1\n".repeat(70_000), "it has more than 200,000 words and symbols"),
        arguments("size", "#".repeat(2_000_001), "it has more than 2,000,000 characters"),
        arguments("binary", "x = 1\n\0\1\2", "it does not parse as Python, near line 2"),
        arguments("a slip", "a\nb\nc = = 1\nd\n", "it does not parse as Python, near line 3"),
        arguments("a quote", "a\nb = 'c\nd = 'e'\n", "it does not parse as Python, near line 2"),
        arguments("a bracket", scala("f(a\nb"), "it does not parse as Scala, near line 3"));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("pastALimit")
  void whatIsRefusedSaysWhy(String name, String script, String why) {
    assertThat(SourceFile.whyUnreadable("", script)).contains(why);
    assertThat(SourceFile.parse("", script)).isEmpty();
  }

  @Test
  void theParserIsStoppedWhenItsTimeIsUp() {
    assertThatThrownBy(() -> Syntax.parse("x = 1\n".repeat(1_000), Language.PYTHON, Duration.ZERO))
        .hasMessage("it takes more than 0 seconds to parse");
  }

  static Stream<String> python() {
    String staircase = lines(600, depth -> " ".repeat(depth) + "a,");
    return Stream.of(
        nested(100, " "::repeat),
        "x = " + "f(".repeat(200) + ")".repeat(200),
        "df = (a" + "\n  .withColumn('a', lit(1))".repeat(450) + ")",
        "sql = '''\n" + staircase + "(".repeat(300) + "'''",
        "x = [\n" + staircase + "]",
        "x = 1" + lines(600, depth -> " ".repeat(depth) + "+ 1 \\") + " + 1",
        lines(600, depth -> " ".repeat(depth) + "# it's (") + "x = 1",
        "def f():\n    x = (a +\n  b)\n    return (a.\nb)\n",
        "x = f'{a:=10} {b!r:>{c}} {{d}} {e:#x} \\N{DASH} {f['g']} {h:%H:%M}' rf'\\{i}\\''",
        "x = f'''{\n  a  # why\n}''' + b'\\N' + r'\\\\' + '\\\r\n'",
        "\uFEFFimport a\r\nif größe:\r\n\tb = '日本' \\\r\n  'c'\r\n",
        "x = a if'{'in b else'{'",
        "'''\nimport org.apache.spark.sql.SparkSession\nobject GlueApp {\n'''\nx = 1",
        "# import com.amazonaws.services.glue.GlueContext\npackage = 1",
        "");
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("python")
  void honestPythonIsRead(String script) {
    assertThat(SourceFile.whyUnreadable("", script)).isEmpty();
    assertThat(SourceFile.parse("", script).orElseThrow().isScala()).isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "val f = udf { n: Int => n > 2 }",
        "df.foreachPartition { rows: Iterator[Row] =>\n      val c = open()\n      c.put(rows)\n    }",
        "val s = \"\"\"a\\\"\"\" + \"\"\"\"b\"\"\"\" + s\"$$${m(\"k\")} $c\" + \"// \\\" /*\"",
        "val c = List('\"', '\\'', '(', '\\u0041', 'name, `it's`)",
        "/* a /* b's */ ( */ df.filter($\"a\" === 1) // it's",
        "val f = udf { n: Int ⇒ n > 2 }; xs.filter(x ⇒ !x); for (i ← -1 to 2) f(i)",
        "x match {\n      case 1 ⇒\n        a\n      case _ ⇒ b\n    }",
        "val s = \"a⇒b\" + '←' + `c→d` // e⇒f",
        "val export = df; export.write.parquet(end)",
        "val x =\n        df\n      .select(\"a\")",
        "class A {\n        val a = 1\n      val b = 2\n    }"
      })
  void honestScalaIsRead(String code) {
    assertThat(SourceFile.whyUnreadable("", scala(code))).isEmpty();
    assertThat(SourceFile.parse("", scala(code)).orElseThrow().isScala()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "  object GlueApp\n{ def main(a: Array[String]) {} }",
        "/* The job's start. */ final object GlueApp extends App { run() }",
        "package jobs\nclass Job"
      })
  void scalaIsKnownWithoutItsImports(String script) {
    assertThat(SourceFile.parse("", script).orElseThrow().isScala()).isTrue();
  }

  @Test
  void theParserSeesNoLineOfComment() throws UnreadableException {
    byte[] skeleton = Language.PYTHON.skeleton("x\n# f('a', \"{b}\\\")\ny").bytes();

    assertThat(skeleton).asString().isEqualToIgnoringWhitespace("xy");
  }

  @Test
  void aStringHoldsWhatWasWrittenWhateverItLooksLike() {
    List<String> pieces =
        List.of(
            "\n", "\n# a", "#", "'", "\\\"", "\\\\", "\\\n", "(", "]", "  ", "é", "😀", "{{", "}}");
    Random random = new Random(21);
    for (int round = 0; round < 300; round++) {
      String before = some(random, pieces, 8);
      String after = some(random, pieces, 8);
      String script =
          "# \"\"\"\nx = f\"\"\"" + before + "{hole}" + after + "\"\"\" # \"\"\"\nlast\n";

      assertThat(
              SourceFile.parse("", script)
                  .orElseThrow()
                  .root()
                  .andBelow()
                  .filter(node -> node.children().isEmpty())
                  .map(Node::name))
          .as(script)
          .containsExactly("x", before, "hole", after, "last");
    }
  }

  @Test
  void anyTextIsReadOrRefusedForAStatedReason() {
    List<String> pieces =
        List.of(
            "a", " ", "\n", "\t", "\r", "\\", "'", "\"", "\"\"\"", "f'", "s\"", "$", "{", "}", "(",
            ")", ":", "#", "/*", "*/", "`", "=", "=>", "if ", "é", ",");
    Random random = new Random(22);
    int read = 0;
    for (int round = 0; round < 3_000; round++) {
      String text = some(random, pieces, 8);
      String why = SourceFile.whyUnreadable("", round % 2 == 0 ? text : scala(text)).orElse("");
      assertThat(why).as(text).matches("|it does not parse as \\w+, near line \\d+");
      read += why.isEmpty() ? 1 : 0;
    }
    assertThat(read).isBetween(300, 2_700);
  }

  private static String some(Random random, List<String> pieces, int most) {
    return random
        .ints(random.nextInt(most + 1), 0, pieces.size())
        .mapToObj(pieces::get)
        .collect(Collectors.joining());
  }

  private static String nested(int levels, IntFunction<String> indent) {
    return lines(levels, depth -> indent.apply(depth) + "if x:") + indent.apply(levels) + "x = 'a'";
  }

  private static String lines(int count, IntFunction<String> line) {
    return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n", "", "\n"));
  }

  private static String scala(String code) {
    return "object GlueApp {\n  def main(args: Array[String]) {\n    " + code + "\n  }\n}\n";
  }
}
