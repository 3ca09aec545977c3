package dev.gluetriage.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gluetriage.rules.LinearPattern;
import dev.gluetriage.support.Yaml;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Settings that would hang a command, or overflow its stack. */
class SettingsLimitsTest {
  @TempDir Path scratch;

  @ParameterizedTest
  @ValueSource(strings = {"[", "{a: ", "- "})
  void deepNestingIsRefused(String level) throws IOException {
    Cli.assertRefused(
        rules("ignore:\n  " + level.repeat(100_000)), ":2: it is nested more than 50 deep");
  }

  @Test
  void aliasesAreLimitedByWhatTheyAddUpTo() throws IOException {
    StringBuilder bomb = new StringBuilder("ignore:\n- &a0 [word]\n");
    for (int i = 1; i < 24; i++) {
      bomb.append("- &a%d [*a%d, *a%d]\n".formatted(i, i - 1, i - 1));
    }

    Cli.assertRefused(rules(bomb.toString()), "its aliases repeat more than 1 MB");
    Cli.assertRefused(rules("ignore: &a [*a]"), "an alias stands inside the value that it names");
    assertThat(yaml("- &team [a, b]\n" + "- *team\n".repeat(200)).items()).hasSize(201);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ignore: '%s'",
        "redact: '%s'",
        "rules: [{id: odd, kind: data.malformed, summary: Odd., match: '%s'}]"
      })
  void aPatternThatWouldHangIsRefusedWhereverItStands(String setting) throws IOException {
    Cli.assertRefused(rules(setting.formatted("(?i)odd [\\x{80}-\\x{FFFF}]")), ":1: ", "(?-i:...)");
    assertThat(rules(setting.formatted("(?i)odd (?-i:[\\x{80}-\\x{FFFF}])")).status()).isZero();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "(?i)[^ -\\x{FFFF}]",
        "(?si:a[À-한])",
        "(?i)\\x{1c80}",
        "(?i)ᲈ",
        "(?i)\\Qᲀ\\E",
        "(?i)[]-\\x{2000}]",
        "(?i)(?-i:a)[[:alpha:]\\t-\\x{2000}]",
        "a(?i)b|([\\177-\\x{10FFFF}])"
      })
  void eachSpellingOfItIsFound(String pattern) {
    assertThatThrownBy(() -> read(pattern)).hasMessageContaining("U+1C80");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[\\x{80}-\\x{FFFF}]", "(?i:a)[\\x{80}-\\x{FFFF}]", "((?i)a)[\\x{80}-\\x{FFFF}]",
            "(?i)[^\\x00-\\x7F]",
        "(?i)[\\x{2000}-\\x{4000}]", "(?i)a[\\x00-\\x{10FFFF}]", "(?i)\\p{Cyrillic}\\W",
            "(?i)\\[a-\\x{FFFF}]",
        "(?i)[a\\-\\x{FFFF}]", "(?i)[\\w-]한"
      })
  void itsNearMissesAreKept(String pattern) {
    assertThat(read(pattern)).hasToString(pattern);
  }

  @Property(seed = "145", tries = 200)
  void aRangeIsRefusedOnlyIfItHoldsOneOfTheLetters(@ForAll Random random) {
    int low = 0x1C70 + random.nextInt(40);
    int high = low + random.nextInt(12);
    String pattern = "(?i)[\\x{%x}-\\x{%X}]".formatted(low, high);

    if (low <= 0x1C88 && high >= 0x1C80) {
      assertThatThrownBy(() -> read(pattern)).hasMessageContaining("U+1C80");
    } else {
      assertThat(read(pattern)).hasToString(pattern);
    }
  }

  /** A later RE2/J or Java may change which letters they are. */
  @Test
  void noOtherLetterFoldsWithoutEnd() throws ReflectiveOperationException {
    Method fold =
        Class.forName("com.google.re2j.Unicode").getDeclaredMethod("simpleFold", int.class);
    fold.setAccessible(true);
    List<Integer> endless = new ArrayList<>();
    for (int letter = 0; letter <= Character.MAX_CODE_POINT; letter++) {
      int form = (int) fold.invoke(null, letter);
      for (int steps = 0; form != letter && steps < 8; steps++) {
        form = (int) fold.invoke(null, form);
      }
      if (form != letter) {
        endless.add(letter);
      }
    }

    assertThat(endless).hasSize(9).startsWith(0x1C80).endsWith(0x1C88);
  }

  private Cli rules(String settings) throws IOException {
    return Cli.run("rules", "--config", Files.writeString(scratch.resolve("a.yaml"), settings));
  }

  private static LinearPattern read(String pattern) {
    return LinearPattern.readSelective(yaml("'" + pattern + "'"));
  }

  private static Yaml yaml(String text) {
    return Yaml.parse("a.yaml", new ByteArrayInputStream(text.getBytes(UTF_8)));
  }
}
