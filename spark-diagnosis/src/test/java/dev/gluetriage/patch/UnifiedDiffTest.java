package dev.gluetriage.patch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.script.syntax.SourceFile;
import dev.gluetriage.support.Mask;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class UnifiedDiffTest {
  private static final String READS =
      "a = spark.read.parquet('s3://lake/a')\nb = spark.read.parquet('s3://lake/b')\n";
  private static final List<Map.Entry<Patching, String>> SORTS =
      List.of(
          Map.entry(SaltedJoinTest.HOT_LEFT, "a = a~.join(b, 'id', 'full')"),
          Map.entry(SaltedJoinTest.HOT_RIGHT, "a = a.drop('é')~.join(b, on=a.id == b.id)"),
          Map.entry(RemovalsTest.HINT, "a = a~.join(F.broadcast(b~.drop('x')), 'id')"),
          Map.entry(RemovalsTest.COALESCE, "a = a~.coalesce(1)~.drop('x')"),
          Map.entry(RemovalsTest.CACHE, "a = a~.drop('x')~.cache()"),
          Map.entry(LoopCheckpointTest.LOOP, "for n in range(9):\n>a = a~.drop('x')"),
          Map.entry(ParallelJdbcTest.RANGES, "a = spark.read~.jdbc(url, 'orders')"));

  @Test
  void aSecretNearbyIsLeftOutOfTheContext() {
    String script = "a = spark.read.parquet('s3://lake/a')\nkey = '%s'\na.cache()\na.count()\n";
    String diff = RemovalsTest.CACHE.diff(script.formatted(Mask.TEXT)).orElseThrow();
    assertThat(diff).isEqualTo("--- a/job.py\n+++ b/job.py\n@@ -5,1 +4,0 @@\n-a.cache()\n");
    assertThat(UnifiedDiff.apply(diff, "\n\n" + script.formatted("s3cret")))
        .hasValue("\n\n" + script.formatted("s3cret").replace("a.cache()\n", ""));
  }

  @Test
  void aLineWithASecretIsNotPatched() {
    String read = "a = spark.read.jdbc(url, 'orders', properties={'password': %s})\n";
    assertThat(ParallelJdbcTest.RANGES.diff(read.formatted("password"))).isPresent();
    assertThat(ParallelJdbcTest.RANGES.diff(read.formatted("'" + Mask.TEXT + "'"))).isEmpty();
  }

  @Test
  void anInsertionWithNoContextIsNumberedByTheLineBeforeIt() {
    assertThat(UnifiedDiff.between("a\n" + Mask.TEXT + "\n", "a\nb\n" + Mask.TEXT + "\n", "job.py"))
        .hasValue("--- a/job.py\n+++ b/job.py\n@@ -1,0 +2,1 @@\n+b\n");
  }

  @Test
  void aPatchDoesNotApplyToAnotherText() {
    String diff = UnifiedDiff.between("a\nb\n", "a\nc\n", "job.py").orElseThrow();
    assertThat(UnifiedDiff.apply(diff, "a\nd\n")).isEmpty();
  }

  @Test
  void eachLineKeepsItsOwnEnd() {
    assertThat(UnifiedDiff.savedLike("\uFEFF# new\na\r\nb\r\nc", "# new\na\nx\ny\nb\nd"))
        .isEqualTo("\uFEFF# new\na\r\nx\r\ny\r\nb\r\nd");
    assertThat(UnifiedDiff.savedLike("a\rb\r", "b\nc\n")).isEqualTo("b\rc\r");
  }

  @Property(seed = "15", tries = 300)
  void everySortAppliesAndParsesInAnyLayout(
      @ForAll @IntRange(max = 6) int sort,
      @ForAll @IntRange(max = 2) int indentation,
      @ForAll @IntRange(max = 2) int nesting,
      @ForAll boolean wrapped,
      @ForAll boolean secretNearby,
      @ForAll boolean lastNewline) {
    Patching patching = SORTS.get(sort).getKey();
    String indent = List.of("  ", "    ", "\t").get(indentation);
    String body =
        (patching.equals(ParallelJdbcTest.RANGES) ? "" : READS)
            + (secretNearby ? "key = '" + Mask.TEXT + "'\n" : "# 😀\n")
            + SORTS
                .get(sort)
                .getValue()
                .replace(">", indent)
                .replace("~", wrapped ? " \\\n    " : "")
            + "\na.write.parquet('s3://lake/out')";
    String nested = indent + body.replace("\n", "\n" + indent);
    String script =
        List.of(body, "if True:\n" + nested, "def main():\n" + nested + "\nmain()").get(nesting)
            + (lastNewline ? "\n" : "");

    assertThat(patching.diff(script)).get().asString().doesNotContain(Mask.TEXT);
    String patched = patching.patched(script).orElseThrow();
    assertThat(patched).isNotEqualTo(script);
    assertThat(patched.endsWith("\n")).isEqualTo(lastNewline);
    assertThat(SourceFile.parse("", patched)).isPresent();
  }
}
