package dev.gluetriage.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LinearPatternTest {
  private static final List<String> ATOMS =
      List.of("a", "A", "b", "B", "[aA]", "[ab]", "A{2}", "b+", "\\|", "[|]", "\\Q|\\E");

  @ParameterizedTest
  @CsvSource({
    "Abc|(?i:axe), axe, true",
    "Abc|(?i:axe), abc, false",
    "(?i:axe)|Abc, abc, false",
    "M\\d|[mM]x, mx, true",
    "a[]|]b, a?b, false",
    "a[[:digit:]|]b, a?b, false"
  })
  void anAlternativeKeepsItsOwnCase(String pattern, String text, boolean matches) {
    assertThat(finds(pattern, text)).isEqualTo(matches);
  }

  @Test
  void theWholeMatchIsGivenWhereTheGroupTookNoPart() {
    String text = "patient Smith has MRN-1234567";
    List<String> found = new ArrayList<>();
    new LinearPattern("patient (?P<hide>\\w+)|MRN-\\d{7}")
        .forEachMatch(text, "hide", (start, end) -> found.add(text.substring(start, end)));
    assertThat(found).containsExactly("Smith", "MRN-1234567");
  }

  @Property(seed = "21", tries = 1_000)
  void itAgreesWithJavaWhereverCaseIsIgnored(@ForAll Random random) {
    String pattern = "^(?:" + alternatives(random, 2) + ")$";
    for (int i = 0; i < 30; i++) {
      String text =
          random
              .ints(1 + random.nextInt(3), 0, 5)
              .mapToObj(letter -> "aAbB|".substring(letter, letter + 1))
              .collect(Collectors.joining());
      assertThat(finds(pattern, text))
          .as("%s on %s", pattern, text)
          .isEqualTo(Pattern.compile(pattern).matcher(text).find());
    }
  }

  private static boolean finds(String pattern, String text) {
    return new LinearPattern(pattern).find(LinearPattern.Text.of(text)) != null;
  }

  private static String alternatives(Random random, int depth) {
    return Stream.generate(
            () -> part(random, depth) + (random.nextBoolean() ? part(random, depth) : ""))
        .limit(1L + random.nextInt(3))
        .collect(Collectors.joining("|"));
  }

  private static String part(Random random, int depth) {
    return depth > 0 && random.nextInt(3) == 0
        ? List.of("(?i:", "(?-i:", "(?:").get(random.nextInt(3))
            + alternatives(random, depth - 1)
            + ")"
        : ATOMS.get(random.nextInt(ATOMS.size()));
  }
}
