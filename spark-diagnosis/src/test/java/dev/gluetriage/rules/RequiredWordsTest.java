package dev.gluetriage.rules;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RequiredWordsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "No space|disk (is )?full; No space,disk ",
        "\\b(Foo|Barn)\\d+; Foo,Barn",
        "colou?r; colo",
        "(?i)a\\.b\\.c; a.b.c",
        "abc|\\d+; ",
        "(?P<x>abc)*; "
      })
  void findsWordsThatEveryMatchHolds(String pattern, String words) {
    assertThat(String.join(",", RequiredWords.of(pattern)).strip())
        .isEqualTo(requireNonNullElse(words, ""));
  }

  @Property(seed = "41", tries = 2_000)
  void neverHidesAMatch(@ForAll("patterns") String source, @ForAll("texts") String text) {
    LinearPattern pattern = new LinearPattern(source);

    assertThat(pattern.find(LinearPattern.Text.of(text)) != null)
        .isEqualTo(pattern.compiled().matcher(text).find());
  }

  @Provide
  Arbitrary<String> patterns() {
    Arbitrary<String> atom =
        Arbitraries.of(
            "abc",
            "bca",
            "a",
            "B",
            "\\.",
            ".",
            "[ab|)]",
            "\\w",
            "(abc|cab)",
            "(?:abc|)",
            "(?i:ABC)",
            "((aaa)?bbb|ccc)");
    Arbitrary<String> piece =
        atom.flatMap(
            text ->
                Arbitraries.of("", "", "", "?", "*", "+", "{0,2}", "*?", "|")
                    .map(suffix -> text + suffix));
    return piece.list().ofMinSize(1).ofMaxSize(4).map(pieces -> String.join("", pieces));
  }

  @Provide
  Arbitrary<String> texts() {
    return Arbitraries.of("abc", "ab", "cab", "bbb", "c", "B", ".", "ABC", "bca")
        .list()
        .ofMaxSize(6)
        .map(pieces -> String.join("", pieces));
  }
}
