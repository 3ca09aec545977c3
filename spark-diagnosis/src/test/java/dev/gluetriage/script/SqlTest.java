package dev.gluetriage.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.activity.JoinType.Side;
import dev.gluetriage.script.Value.Text;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SqlTest {
  private static final String LEDGER =
      """
      WITH priced AS (  -- it's priced here
        SELECT /*+ BROADCAST(fs) */ cl.member_no AS member, least(cl.billed, fs.allowed) AS paid
        FROM db.claim_lines cl
        JOIN db.fees fs ON fs.code = cl.procedure_code AND cl.day >= fs.since
      )
      SELECT m.region, sum(p.paid)
      FROM db.members m
      LEFT JOIN priced p
        ON (p.member = m.member_no)
      WHERE m.id IN (SELECT id FROM db.a LEFT ANTI JOIN db.b USING (id))
      GROUP BY 1""";

  @Test
  void eachJoinHasItsLineItsTypeAndTheTablesOfItsKeys() {
    assertThat(flow(LEDGER).all(Operation.JOIN).map(SqlTest::join))
        .containsExactly(
            "4 INNER db.claim_lines.procedure_code = db.fees.code",
            "8 LEFT db.members.member_no = db.claim_lines.member_no",
            "10 ANTI db.a.id = db.b.id");
  }

  @Test
  void aHintStandsOnTheTableThatItNames() {
    assertThat(flow(LEDGER).all(Operation.BROADCAST))
        .singleElement()
        .matches(
            hint -> hint.site().line() == 2 && hint.inputs().get(0).target().equals("db.fees"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          select * from a, b, c where c.k = a.k and a.j = b.i         | 1 INNER a.j = b.i; 1 INNER a.k = c.k
          select * from t x full outer join t y on y.boss <=> x.id    | 1 FULL t.id = t.boss
          select * from a join b on a.k = b.k or a.j = b.j            | 1 INNER
          select * from a join b on x = y                             | 1 INNER
          select * from a join b on id = b.ref                        | 1 INNER a.id = b.ref
          select * from a join b                                      | 1 CROSS
          select * from a natural join b                              | 1 INNER
          select * from a join b {x}                                  | 1 null
          select * from a t {x} join b on t.k = b.k                   | 1 null a.k = b.k
          select * from a left join b on a.k = b.k {x} where d in {x} | 1 LEFT a.k = b.k
          select * from (select a.* from a) s join b on s.k = b.k     | 1 INNER a.k = b.k
          select * from (select k + 1 k from a) s join b using (k)    | 1 INNER .k = b.k
          select * from `db`.`é a` t\\njoin b on t.k = b.`k`          | 1 INNER db.é a.k = b.k
          select * from a join b on a.k = b.k where ssn = [redacted]  | 1 INNER a.k = b.k
          select * from (select k from a lateral view explode(t) z as k) s join b using (k) | 1 INNER .k = b.k
          merge into t using s on t.k = s.k when matched then delete  | 1 null t.k = s.k
          """)
  void joinsAreReadInAnyForm(String sql, String expected) {
    assertThat(flow(sql).all(Operation.JOIN).map(SqlTest::join))
        .containsExactly(expected.split("; "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          select k, count(*) from t group by 1                             | GROUP[k]
          select max(a) from t                                             | GROUP[]
          select max(a) over w from t window w as (partition by k)         | WINDOW[k]
          select * from a join b on a.k = b.k and a.p = a.q                | JOIN[k]
          select rank() over (order by a) from t                           | WINDOW[]
          select distinct a from t distribute by k                         | DISTINCT[] REPARTITION[k]
          select /*+ COALESCE(1) */ a from t                               | COALESCE[]
          select * from t cluster by k limit 5                             | REPARTITION[k] SORT[] LIMIT[]
          select s from t lateral view outer explode(tags) x as s group by s | EXPLODE[tags] GROUP[s]
          select a from t union all (select a from u order by a)           | SORT[a] UNION[]
          select 'a join b', `group` from t /* order by a */               | ~~
          """)
  void wideStepsHaveTheirKeys(String sql, String expected) {
    assertThat(
            flow(sql).steps().stream()
                .filter(step -> step.operation() != Operation.NARROW && step.inputs().size() > 0)
                .map(step -> step.operation() + "" + step.keys())
                .collect(Collectors.joining(" ")))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          select * from t where d > now() - interval {x} days limit {x}     | NONE
          select * from t where a = \\"it\\" and b = 'it\\'s'               | UNKNOWN
          select * from t where a = \\"it\\"                                | NONE
          select * from t where b = 'it\\'s'                                | NONE
          with s as ({x}) select * from s                                   | NONE
          -- nothing                                                        | NONE
          create table if not exists t ({x}) using iceberg location {x}     | NONE
          alter table t add if not exists partition (d = {x})               | NONE
          create or replace global temporary view v as select 1             | NONE
          insert overwrite t partition (d = {x}) select 1                   | REPLACES
          insert overwrite directory 's3://b/k' using csv select 1          | REPLACES
          create table t as select 1                                        | CREATES
          create table if not exists t as select 1                          | WRITES_SOMEHOW
          create table if not exists t {x}                                  | WRITES_SOMEHOW
          create {x} table t as select 1                                    | WRITES_SOMEHOW
          from s insert overwrite a select 1 insert into b select 2         | APPENDS
          merge into t using s on {x} when matched then update set {x}      | MERGES
          insert into t select a from u qualify rank() over (order by a) = 1 | APPENDS
          insert overwrite t select top 5 a from u                          | UNKNOWN
          update t set a = 1                                                | ALTERS
          alter table t write ordered by a                                  | ALTERS
          call glue_catalog.system.rewrite_data_files('db.t')               | UNKNOWN
          vacuum t retain 0 hours                                           | UNKNOWN
          select 1; drop table t                                            | UNKNOWN
          {x} select * from t                                               | UNKNOWN
          {x} set a = 1                                                     | UNKNOWN
          with s as (select 1) {x} select * from s                          | UNKNOWN
          from s {x} select a                                               | UNKNOWN
          """)
  void onlyWhatParsesCanBeHarmless(String sql, SideEffect expected) {
    assertThat(worst(flow(sql))).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a.join(["k"], ["id"], b)                           | a.k b.id
          a.join(paths1=["k"], paths2=["id"], frame2=b)      | a.k b.id
          a.toDF().join(b.select("k", "m"), "k")             | a.k b.k
          a.toDF("k", "m").join(b.select("address.k"), "k")  | .k .k
          """)
  void aKeyInCodeIsFollowedToItsTableUnlessItWasRenamed(String join, String expected) {
    Flow flow =
        Flow.of("a = spark.table('a'); b = spark.table('b')\n" + join, Map.of(), Map.of())
            .orElseThrow();
    Step step = flow.all(Operation.JOIN).findFirst().orElseThrow();

    assertThat(
            Stream.of(Side.LEFT, Side.RIGHT)
                .flatMap(side -> step.keysOf(side).stream())
                .map(SourceColumn::origin))
        .extracting(key -> key.frame().target() + "." + key.name())
        .containsExactly(expected.split(" "));
  }

  @Test
  void sqlThatAModuleRunsFailsAtTheLineThatCallsTheModule() {
    String module = "# Runs SQL.\n".repeat(20) + "def run(text): return spark.sql(text)\n";
    String script = "import kit\nq = 'select * from a join b'\nkit.run(q)\nprint(1)\n";
    Site join =
        Flow.of(script, Map.of("kit.py", module), Map.of())
            .orElseThrow()
            .all(Operation.JOIN)
            .findFirst()
            .orElseThrow()
            .site();

    assertThat(join.inScript().line()).isEqualTo(2);
    assertThat(Stream.of(1, 2, 3, 4, 5).filter(join::isAtLine)).containsExactly(3);
    assertThat(join.isAt("kit.py", 21)).isTrue();
    assertThat(join.text()).isEqualTo("spark.sql(text)");
  }

  @Test
  void aNamedQueryHidesATableOnlyAfterItself() {
    assertThat(flow("with t as (select * from t) select * from t").all(Operation.READ)).hasSize(1);
  }

  @Test
  void sqlPastTheLimitsLeavesTheFlowIncomplete() {
    assertThat(flow("select " + "not ".repeat(1_000) + "a").complete()).isFalse();
    assertThat(flow("select " + "f(".repeat(20) + "a" + ")".repeat(20)).complete()).isTrue();
  }

  @Test
  void aFolderKeepsItsWholeName() {
    Flow flow = flow("insert overwrite directory 's3://b/my out' using csv select 1");
    assertThat(flow.all(Operation.WRITE).map(Step::target)).containsExactly("s3://b/my out");
  }

  @Test
  void aSettingIsFoundByItsKey() {
    assertThat(flow("set spark.sql.shuffle.partitions = 4").setting("spark.sql.shuffle.partitions"))
        .hasSize(1);
  }

  @Test
  void damagedSqlNeverHidesItsInsert() {
    Random random = new Random(24);
    List<String> pieces =
        List.of("", "{x}", " {x} ", "(", ")", "'", "`", "/*", ",", "😀", " join ");
    for (int round = 0; round < 100; round++) {
      StringBuilder sql = new StringBuilder(LEDGER);
      int at = random.nextInt(sql.length() - 12);
      sql.replace(at, at + random.nextInt(12), pieces.get(random.nextInt(pieces.size())));
      Flow flow = flow("INSERT INTO db.out " + sql + " ");
      assertThat(worst(flow)).as(sql.toString()).isEqualTo(SideEffect.APPENDS);
      assertThat(flow.steps()).allMatch(step -> step.site().line() <= LEDGER.lines().count());
    }
  }

  @Test
  void hugeOrDeepSqlIsGivenUpInTime() {
    Random random = new Random(24);
    int givenUpOn = 0;
    Site call = flow("select 1").steps().get(0).site();
    for (String piece :
        List.of("(", "(select ", "not ", "case when ", "/* ", "a join ", "f(a, ", "\uFFFC ", "'")) {
      Budget budget = new Budget();
      budget.sqlTime = Duration.ofMillis(50);
      String sql = "select * from t where " + piece.repeat(5_001 + 2 * random.nextInt(5_000)) + "(";
      long start = System.nanoTime();
      try {
        assertThat(SqlParser.statement(Text.of(sql), call, budget).root()).as(piece).isNull();
      } catch (Budget.Spent givenUp) {
        givenUpOn++;
      }
      assertThat(Duration.ofNanos(System.nanoTime() - start))
          .as(piece)
          .isLessThan(Duration.ofSeconds(5));
    }
    assertThat(givenUpOn).isGreaterThan(4);
  }

  /** In the SQL, {x} is a part that is not known. */
  private static Flow flow(String sql) {
    String script = "spark.sql(f\"\"\"" + sql + " \"\"\")\n";
    return Flow.of(script, Map.of(), Map.of()).orElseThrow();
  }

  private static SideEffect worst(Flow flow) {
    assertThat(flow.complete()).isTrue();
    return flow.steps().stream().map(Step::sideEffect).max(Comparator.naturalOrder()).orElseThrow();
  }

  private static String join(Step join) {
    String keys =
        (keys(join, Side.LEFT) + " = " + keys(join, Side.RIGHT)).replaceFirst("^ = $", "");
    return (join.site().line() + " " + join.joinType() + " " + keys).strip();
  }

  private static String keys(Step join, Side side) {
    return join.keysOf(side).stream()
        .map(key -> key.frame().target() + "." + key.name())
        .collect(Collectors.joining(", "));
  }
}
