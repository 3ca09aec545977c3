package dev.gluetriage.redact;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RowValuesTest {
  /** "¶" is a line break. A line with no marks is a near miss. */
  static Stream<String> errors() {
    return """
        null value in column "vat" violates not-null constraint¶  Detail: Failing row contains («17, Ann (Jr), null»).¶	at a.B.c(B.java:1)
        Detail: Failing row contains («17, Ann, 4 Larch Way¶Leeds, null»).  Call getNextException to see
        Detail: Failing row contains («17, Ann, cut sho»
        Partition key of the failing row contains (born) = («1984-03-09»).
        violates unique constraint "people_pkey"¶  Detail: Key (lower(name), day)=(«ann (jr), 3») already exists.
        Detail: Key (owner)=(«Ann») is not present in table "people".
        Batch entry 0 INSERT INTO people ("name","dob") VALUES («'O''Neil (Ann)','1979-06-02'),('Bo','x'») was aborted: ERROR: value too long
        insert into people (name) values («'Ann', 7») failed
        Batch entry 3 UPDATE people SET name = '«Ann»', phone = «2025550173» WHERE id = '«7»' was aborted: ERROR: deadlock
        could not run UPDATE people SET name = '«Ann»'
        could not run update people set name = '«Ann»'
        could not run DELETE FROM people WHERE name = '«Ann»'
        could not run delete from people where name = '«Ann»'
        could not run MERGE INTO people p USING t ON p.name = '«Ann»'
        could not run merge into people p using t on p.name = '«Ann»'
        Batch entry 1 CALL rename('«Ann»') was aborted
        [SQL: SELECT 1 FROM people WHERE name = '«Ann»']
        ValueError: bad <Row(«'Ann', 7»)>
        LINE 1: «...nn Quill', 'Leeds')»¶  ^
        CONTEXT:  COPY people, line 2, column name: "«Ann Quill»"
        Duplicate entry '«O'Neil-7»' for key 'users.phone'
        Cannot insert duplicate key in object 'dbo.people'. The duplicate key value is («Ann, 7»).
        would be truncated in table 'db.dbo.people', column 'name'. Truncated value: '«Ann Qu»'.
        ORA-03301: (ORA-00001 details) row with column values («NAME:'Ann'») already exists
        E11000 duplicate key error index: name_1 dup key: { name: «"Ann" }»
        String '«Ann Quill»' is too long and would be truncated
        [SQL: INSERT INTO p VALUES (%(name)s, %(ssn)s)]¶[parameters: «[{'name': 'Ann'}, {'name': 'Bo'}]»]¶(Background on this error)
        insert failed with params=(«'Ann', 7»)
        Malformed records are detected in record parsing: [«8,Ann,[x]»]. Parse Mode: FAILFAST.
        Malformed CSV record: «8,Ann,Leeds»¶	at a.B.c(B.java:1)
        Unexpected end-of-input at [Source: (String)"«{"name":"Ann»"; line: 1, column: 9]
        ValueError: bad Row(«name='Ann', born=datetime.date(1984, 3, 9)») in batch
        CHECK constraint adult violated by row with values:¶« - name : Ann¶ - age : 7»¶	at a.B.c(B.java:1)
        invalid input syntax for type integer: "«Ann Quill»"
        [CAST_INVALID_INPUT] The value '«202 555 0173»' of the type "STRING" cannot be cast to "INT"
        invalid literal for int() with base 10: '«Ann Quill»'
        [CAST_INVALID_INPUT] The value '1,234.50' of the type "STRING" cannot be cast to "INT"
        invalid literal for int() with base 10: 'n/a'
        time data '31/12/2026' does not match format '%Y-%m-%d'
        INSERT INTO people (name, day) VALUES (?, :2, %s, '{day}') ON DUPLICATE KEY UPDATE name = VALUES(name)
        too many values (expected 2), in sum(totals.values())
        LINE 1: SELECT totl FROM orders
        KeyError: ('a', 'b') in getRow(3)
        """
        .lines()
        .map(line -> line.replace('¶', '\n'));
  }

  @ParameterizedTest
  @MethodSource("errors")
  void hidesTheValuesAndKeepsTheNames(String marked) {
    Marked.assertRedacted(marked, Redactor.PLAIN::text);
  }

  @Property(seed = "61", tries = 300)
  void noValueSurvivesWhateverItHoldsOrWhereverItIsCut(@ForAll Random random) {
    String value =
        random
            .ints(random.nextInt(12), 0, 12)
            .mapToObj(
                i -> List.of("Zq", " ", "(", ")", ",", "''", "\"", "[", "]", "=", "é", "7").get(i))
            .collect(Collectors.joining("", "Zq", "Zq"));
    List<String> forms =
        List.of(
            "Failing row contains (1, %s, null).",
            "Key (name)=(%s) already exists.",
            "INSERT INTO t VALUES ('%s', 1) was aborted",
            "Duplicate entry '%s' for key 'name'",
            "[parameters: ('%s',)]",
            "Malformed CSV record: 1,%s");
    String error = forms.get(random.nextInt(forms.size())).formatted(value);

    assertThat(Redactor.PLAIN.text(error)).doesNotContain("Zq");
    assertThat(Redactor.PLAIN.text(error.substring(0, random.nextInt(error.length()))))
        .doesNotContain("Zq");
  }
}
