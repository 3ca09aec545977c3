package dev.gluetriage.redact;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Scripts that are made up at random, or made very large. */
class GeneratedScriptsTest {
  private static final List<String> TAILS =
      List.of("", " ", "\\\\", "\\'", "\\\"", "\\x41", "#", "@/:", "é", "%s", ")]", "{{}}");

  /** In these and the next two lists, § stands for the expression so far and ¤ for a new name. */
  private static final List<String> LITERALS =
      List.of(
          "'§'",
          "r\"§\"",
          "\"\"\"§\"\"\"",
          "'''\n§\n'''",
          "(\n  '§'\n  'Zq7'\n)",
          "'Zq7\\\n§'",
          "f'§{n}Zq7'",
          "b'§'.decode()");

  private static final List<String> CARRIERS =
      List.of(
          "¤ = §",
          "¤ = \\\n  §",
          "¤: str = quote_plus(§)",
          "_, ¤ = 'orders', §",
          "¤ = os.getenv('SETTING', §)",
          "¤ = given or §",
          "¤ = § if prod else other",
          "¤ = base64.b64decode(§).strip()",
          "¤_all = {'¤': §}\n¤ = ¤_all['¤']",
          "def ¤_get():\n  return §\n¤ = ¤_get()",
          "box.¤ = §\n¤ = box.¤");

  private static final List<String> PLACES =
      List.of(
          "DB_PASSWORD = §",
          "reader.option('password', §)",
          "go(host='warehouse',\n  api_key=§)",
          "options = {\n  'sfPassword':\n    §}",
          "os.system('echo %s | kinit etl' % (§))",
          "Template('PWD=$a;UID=etl').substitute(a=§)",
          "'.logon db/etl,{a}'.format(**{'a': §})",
          "def ¤(a, password): pass\npartial(¤, 'loader')(*[§])",
          "Salesforce(user, §)",
          "pymysql.connect('db', 'etl', §)",
          "run(['mysql', '-p', §])",
          "url = 'mysql://etl:' + (§) + '@db'",
          "url = 'jdbc:x://db?password={}&a=1'.format(§)",
          "sql = \"SELECT aes_decrypt(x, '%s')\" % (§)",
          "def ¤(a, b):\n  login(user=a, passwd=b)\n¤('loader', §)");

  private static final String USEFUL =
      "orders.join(items, 'order_id').write.mode('append').parquet('s3://lake/out')\n";

  @Property(seed = "21", tries = 200)
  void aPlantedSecretIsHiddenAndTheRestStays(@ForAll Random random) {
    String script = USEFUL + planted(random) + USEFUL;

    String redacted = Redactor.PLAIN.script(script);

    assertThat(redacted).as(script).doesNotContain("Zq7").startsWith(USEFUL).endsWith(USEFUL);
    assertThat(Trees.shape(redacted)).isEqualTo(Trees.shape(script));
    assertThat(Redactor.PLAIN.script(redacted)).isEqualTo(redacted);
  }

  @Property(seed = "22", tries = 200)
  void whateverAKnownSecretMatchesTheScriptKeepsItsTree(@ForAll Random random) {
    String script = planted(random) + USEFUL;
    int start = random.nextInt(script.length() - 20);
    String secret = script.substring(start, start + 4 + random.nextInt(16));

    String redacted = Redactor.PLAIN.knowing(Map.of("--password", secret)).script(script);

    assertThat(Trees.shape(redacted)).as(redacted).isEqualTo(Trees.shape(script));
  }

  private static String planted(Random random) {
    StringBuilder script = new StringBuilder();
    String value = pick(LITERALS, random).replace("§", "Zq7" + pick(TAILS, random) + "Zq7");
    for (int i = random.nextInt(4); i > 0; i--) {
      script.append(pick(CARRIERS, random).replace("¤", "v" + i).replace("§", value)).append('\n');
      value = "v" + i;
    }
    return script + pick(PLACES, random).replace("¤", "use").replace("§", value) + "\n";
  }

  private static String pick(List<String> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }

  /** Eight times the lines would take 64 times as long if the work grew with their square. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "password_§ = 'Zq7x§'\n",
        "def f(*a, **k): f(*a, **k)\nf = partial(f, password='Zq7x§')\n",
        "# echo echo kinit <<< Zq7x§ password: |\n",
        "t = t.replace('<PASSWORD>', 'Zq7x§'); zip(names, t); box.send_keys(t)\n",
        "does not parse ( f(password='Zq7x§') \n",
        "# password:\n#   Zq7x§\n",
        "v = 'Zq7x§'; connect(password=v)\n",
        "x = 1 # connect('db', 'etl', 'Zq7x§', it's \"\n",
        "go('mysql://etl:Zq7x§@db/a', \"ssn IN ('1')\"); "
      })
  void aLargeScriptTakesLinearTime(String line) {
    long ofFew = processorNanos(line, 150);

    assertThat(processorNanos(line, 1_200)).isLessThan(24 * ofFew);
  }

  /** Of this thread alone, so that a busy machine changes little. */
  private static long processorNanos(String line, int times) {
    String script =
        IntStream.range(0, times)
            .mapToObj(i -> line.replace("§", String.valueOf(i)))
            .collect(Collectors.joining());
    long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    assertThat(Redactor.PLAIN.script(script)).doesNotContain("Zq7");
    return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start;
  }
}
