package dev.gluetriage.redact;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CodeSecretsTest {
  /** A line with no marks is a near miss. */
  static Stream<String> lines() {
    return """
        ftp.login("etl_user", "«hunter2»")
        conn = pymssql.connect("db.internal", "etl", "«two words»", "app")
        DriverManager.getConnection(url, "etl", '«hunter2»')
        cx_Oracle.connect("«etl/hunter2@orcl»")
        sftp = pysftp.Connection(host="files.example.com", username="loader", password=os.getenv("SFTP_PW", "«hunter2»"))
        f = Fernet(b"«aHVudGVyMg==»")
        cipher = AES.new("«0123456789abcdef»".encode("utf-8"), AES.MODE_GCM)
        df.withColumn("c", F.expr("aes_encrypt(ssn, '«0123456789abcdef»')"))
        user, password = "«etl»",  "«hunter2»"
        pwd = config.get("pwd") or "«hunter2»"
        if given_token != "«hunter2»": raise ValueError("wrong token given")
        digest = sha2(concat(col("email"), lit("«hunter2»")), 256); pii_salt = 1
        conn = connect(host="db.internal", user="loader", password=secret['pw'], dbname="sales")
        secret = client.get_secret_value(SecretId="prod-warehouse")["SecretString"]
        args = getResolvedOptions(sys.argv, ["JOB_NAME", "db_password", "target_table"])
        df.write.format("jdbc").option("dbtable", "billing.lines").option("password", pw).mode("append").save()
        totals = orders.where("status = 'open'").groupBy("customer")
        """
        .lines();
  }

  @ParameterizedTest
  @MethodSource("lines")
  void hidesTheLiteralsThatCouldBeASecretWhereverTheLineIsQuoted(String line) {
    Marked.assertRedacted(
        "import os\n# " + line + "\nprint(\"finished\")\n", Redactor.PLAIN::script);
    assertThat(Redactor.PLAIN.script(line.replaceAll("[«»]", "")))
        .doesNotContain("hunter2", "two words", "aHVudG", "0123");
    Marked.assertRedacted(
        "  File \"/tmp/job.py\", line 3, in <module>\n    " + line + "\nValueError: 'kept'\n",
        Redactor.PLAIN::text);
  }

  @Test
  void aCallIsFollowedOverItsLines() {
    Marked.assertRedacted(
        "conn = connect(\n    \"db.internal\",\n    \"etl\",\n    \"«hunter2»\",\n)\nlabel = \"nightly\"\n",
        Redactor.PLAIN::script);
  }

  @Test
  void aLineInsideGluesJsonIsStillCode() {
    Marked.assertRedacted(
        "{\"Failure Reason\": \"  File \\\"/tmp/job.py\\\", line 3, in <module>\\n    user, password = \\\"«etl»\\\", \\\"«hunter2»\\\"\\nValueError: x\"}",
        Redactor.PLAIN::text);
  }

  @Property(seed = "71", tries = 500)
  void anyTextIsRedactedWithoutFailingOrLosingALine(@ForAll Random random) {
    List<String> pieces =
        List.of(
            "connect(",
            "password",
            "\"",
            "'",
            "\\",
            "(",
            ")",
            "[",
            "]",
            ",",
            "\n",
            "    ",
            "=",
            "x",
            "\", line 3",
            "VALUES (",
            "Row(a=",
            "#");
    String text =
        random
            .ints(random.nextInt(40), 0, pieces.size())
            .mapToObj(pieces::get)
            .collect(Collectors.joining());

    assertThat(Stream.of(Redactor.PLAIN.script(text), Redactor.PLAIN.lines(text)))
        .allMatch(redacted -> redacted.split("\n", -1).length == text.split("\n", -1).length);
  }
}
