package dev.gluetriage.redact;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.support.Yaml;
import java.io.ByteArrayInputStream;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class RedactorTest {
  /** «…» marks exactly what must go. A "§" keeps secret scanners from taking these for real. */
  static Stream<String> secrets() {
    return """
        password=«hunter2» next
        DB_PASSWORD_PROD: «hunter2»
        {"password": "«two words»", "user": "etl"}
        {\\"apiKey\\":\\"«abc»\\"}
        {'client_secret': '«it\\'s»'}
        .option("password", "«hunter2»")
        ['job.py', '--db-pass', '«hunter2»', '--day', '3']
        job.py --api_token «hunter2» --day 3
        Namespace(sfPassword='«hunter2»')
        Map(user -> etl, password -> «hunter2», url -> x)
        -Djavax.net.ssl.trustStorePassword=«amazon» -Xmx1g
        jdbc:sqlserver://db:1433;user=etl;password=«a;b,c»;encrypt=true
        DRIVER={x};PWD={«a b;c»};UID=etl
        jdbc:postgresql://db:5432/x?user=etl&password=«hunter2»&ssl=true
        postgresql://«etl:p@ss/w#rd»@db.example.com:5432/x
        jdbc:oracle:thin:etl/«hunter2»@db.example.com:1521/x
        https://«t0ken»@git.example.com/x.git
        CREATE USER etl PASSWORD '«hunter2»'
        CREATE USER etl IDENTIFIED BY «hunter2»
        COPY t CREDENTIALS '«aws_access_key_id=x;aws_secret_access_key=y»'
        <Password>«hunter2»</Password>
        Authorization: Bearer «abc.def»
        sent Basic «dXNlcjpwYXNz» to the proxy
        Cookie: «a=1; b=2»
        x?X-Amz-Signature=«0a1b2c»&X-Amz-Date=1
        fs.s3a.access.key=«abc»
        requests.get(url, auth=(«'etl', 'hunter2'»), timeout=3)
        HTTPBasicAuth(«'etl', 'hunter2'»)
        {'Name': '/prod/db_password', 'Type': 'SecureString', 'Value': '«hunter2»'}
        Authorization: Splunk «hunter2»
        password: str = '«hunter2»'
        jdbc:sqlserver://db:1433;password=«two words»;encrypt=true
        Max retries exceeded with url: /services/«T0123/B0123/hunter2» (Caused by
        https://api.example.com/bot«123456:hunter2»/send?key=«hunter2»&q=1
        Command '['mysql', '-u', 'etl', '-p«hunter2»']' failed
        Command 'curl -s -u etl:«hunter2» x' or ['sqlcmd', '-P', '«hunter2»'] or sshpass -p «hunter2» sftp
        sqlplus etl/«hunter2»@ORCL
        {'pw': '«a»', 'STRIPE_KEY': '«b»'} sftppass=«c» with password «hunter2»
        cut short at postgresql://etl:«hunt»
        key «AK§IAIOSFODNN7EXAMPLE» was refused
        with «wJalrXUtnFEMI/K7MDENG/bPxRfiCYEXAMPLEKEY» as well
        «ey§JhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.c2ln» expired
        «xo§xb-1234567890-abcdefghij» and «gh§p_abcdefghijklmnopqrstuvwxyz0123456789»
        POST https://hooks.sl§ack.com/«services/T1/B2/abc» failed
        row («ann.o'neil+x@mail.example.co.uk», 3)
        ?to=«ann%40example.com»&x=1
                {'Parameter': {'Name': '/prod/login', 'Type': 'SecureString', 'Value': '«hunter2»', 'Version': 3}}
        InvalidHeader: Invalid leading whitespace in header value: '«hunter2\\n»'
        for url: https://api.example/v1?q=Oslo&appid=«hunter2»&partner=«0f1e2d3c4b5a69788796a5b4c3d2e1»
        could not log in with password: «hunter2» today
        refreshed the token: «a1B2c3D4» at noon
        ['password', '«hunter2»']
        .option("password", "«my_secret»")
        ssn=«900-12-3477» dateOfBirth: «1990-01-31», "passport_no": "«X1234567»", NINO «QQ 12 34 56 C», fine
        customerSsn='«900123477»' or just «900-12-3477»
        pay «GB82 WEST 1234 5698 7654 32» or «DE89370400440532013000» or iban=«DE00370400440532013000»
        card «4111 1111 1111 1111», «378282246310005» or «5555-5555-5555-4444».
        """
        .lines();
  }

  @ParameterizedTest
  @MethodSource("secrets")
  void hidesJustTheSecret(String marked) {
    String line = marked.replace("§", "");

    assertThat(Redactor.PLAIN.text(line.replaceAll("[«»]", "")))
        .isEqualTo(line.replaceAll("«.*?»", Redactor.MASK));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "FATAL: password authentication failed for user \"etl\"",
        "Access denied for user 'etl'@'10.0.0.1' (using password: YES)",
        "not authorized to perform: secretsmanager:GetSecretValue on resource: arn:aws:secretsmanager:us-east-1:111122223333:secret:prod/db-a1B2c3",
        "ExpiredToken: The provided token has expired.",
        "botocore.exceptions.NoCredentialsError: Unable to locate credentials",
        "KeyError: 'customer_id'",
        "--secret_name prod/db --partition_key day --tokenizer=bert author: Ann",
        "rejected from java.util.concurrent.ThreadPoolExecutor@77d8ff9a at java.base@17.0.2/java.lang.Thread.run",
        "at 1798747436543 in app-20261231200357-0020, order 4111111111111112, 0.4111111111111111",
        "s3://bucket/warehouse/customer/orders/daily/partition/x and jdbc:mysql://db:3306/x",
        "jr_07b23a35c8cb8490d9dba0c340c685ab8b292e378_g-d2fac4550169ba663505a087e25abcaa5ef73382",
        "Basic authentication failed",
        "PARTITION_KEY=day and a bypass=1",
        "could not reach jdbc:mysql://db:3306",
        "df = df.filter(col('token') == 'x')",
        "Failed to refresh token: 503 Service Unavailable",
        "Unable to load credentials: Connection refused",
        "Could not read secret: prod/crm/db not found",
        "Unrecognized token 'NaN': was expecting",
        "KeyError: \"['auth_token', 'region_code'] not in index\"",
        "df.select(\"auth_token\", \"region\")",
        "connect(host=h, password=secret['pw'], port=5432)",
        "max_tokens: 8192 exceeds the limit",
        "No abfss://raw-zone@acct.dfs.core.windows.net/a or wasb://raw@acct.blob.core.windows.net",
        "git@github.com: Permission denied (publickey).",
        "s3://corp-data/SAP/ECC/MaterialMaster/Daily/Extr01 and Key: SAP/ECC/MaterialMaster/Daily/Extract2026",
        "root |-- ssn: string, dob: date, tin=3, GB82 WEST 1234 5698 7654 33 and part-900-12-3477",
        "ConnectionError('Connection aborted.', RemoteDisconnected('Remote end closed'))"
      })
  void leavesANearMissAlone(String text) {
    assertThat(Redactor.PLAIN.text(text)).isEqualTo(text);
  }

  @Test
  void aPrivateKeyGoesWholeEvenIfCutShort() {
    String begin = "-----BEGIN RSA " + "PRIVATE KEY-----";
    assertThat(
            Redactor.PLAIN.text(
                "bad " + begin + "\nMIIE\nabcd\n" + begin.replace("BEGIN", "END") + " here"))
        .isEqualTo("bad [redacted] here");
    assertThat(Redactor.PLAIN.text("bad " + begin + "\nMIIE\nab")).isEqualTo("bad [redacted]");
  }

  @Test
  void anArgumentsSecretIsHiddenWhereverItTurnsUp() {
    Redactor redactor =
        Redactor.PLAIN.knowing(
            Map.of(
                "--db_password",
                "s3 cr/et!",
                "--conf",
                "spark.x.token=abcd1234 --conf a=b",
                "--url",
                "mysql://etl:pw99@db/x",
                "--ssh_key",
                "opensesame",
                "--sort_key",
                "posted_at"));

    assertThat(redactor.text("s3 cr/et! s3+cr%2Fet%21 abcd1234 pw99 pw990 posted_at opense"))
        .isEqualTo("[redacted] [redacted] [redacted] [redacted] pw990 posted_at [redacted]");
  }

  @ParameterizedTest
  @CsvSource({
    "--lookup_key, customer_id, false",
    "--delta_key, order_id, false",
    "--db_secret, prod/warehouse, false",
    "--db_password, /prod/db/password, false",
    "--max_tokens, 8192, false",
    "--db_pin, 4821, true",
    "--pin_code, 560001, false",
    "--session_id, 0f1e2d3c, false",
    "--salt, 1024, false",
    "--hash_salt, Plum7river, true",
    "--tenant_key, Plum7river, true",
    "--api_key, acme, true",
    "--auth, sunshine, true",
    "--db_secret, plum_river_stone, true",
    "--stripe_key, abcdefgh, true",
    "--client_secret, abc/defgh, true",
    "--db_secret, Plum7river, true"
  })
  void anArgumentIsASecretByItsNameUnlessItsValueOnlyPointsToOne(
      String name, String value, boolean hidden) {
    assertThat(Redactor.PLAIN.knowing(Map.of(name, value)).text("saw " + value + " here"))
        .isEqualTo("saw " + (hidden ? Redactor.MASK : value) + " here");
  }

  @Test
  void aWeakPasswordIsHiddenOnlyWhereItStandsAlone() {
    assertThat(
            Redactor.PLAIN
                .knowing(Map.of("--db_password", "postgres"))
                .text("org.postgresql.Driver refused postgres"))
        .isEqualTo("org.postgresql.Driver refused [redacted]");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ModuleNotFoundError: No module named 'openpyxl'",
        "The security group 'sg-0a1b2c3d' does not exist, nor does '«sg-Tr0ub4dor»'",
        "AttributeError: 'NoneType' object has no attribute 'strip'",
        "AnalysisException: 'Path does not exist: s3://lake/orders;'",
        "ERROR: relation \"public.orders\" does not exist",
        "ValueError: bad ['job.py', '--vendor', '«Tr0ub4dor»'] or {\"vendor\": \"«Tr0ub4dor»\"}",
        "ValueError: can't use b'«Tr0ub4d»"
      })
  void namesOutliveUnreadArguments(String marked) {
    Marked.assertRedacted(marked, Redactor.PLAIN.hidingQuotedValues(true)::text);
  }

  @Test
  void quotesThatNeverCloseAreHiddenWithoutFailing() {
    assertThat(Redactor.PLAIN.hidingQuotedValues(true).text("'Zq7 is so ".repeat(30_000)))
        .endsWith(Redactor.MASK)
        .hasSizeLessThan(200);
  }

  @Test
  void aPatternThatMatchesCodeGivesEachNameAMaskOfItsOwn() {
    Yaml yaml =
        Yaml.parse(
            "settings",
            new ByteArrayInputStream("redact: ['org_\\w+', '4471902']".getBytes(UTF_8)));
    Redactor redactor = Redactor.with(Privacy.read(yaml.get("redact"), yaml.get("quoteLogs")));
    String script = "org_a = df.org_id + f(org_b=4471902, c='org_id', d=org_a)  # org_id\n";

    String redacted = redactor.script(script);

    assertThat(redacted)
        .isEqualTo(
            "_redacted1_ = df._redacted2_ + f(_redacted3_=_redacted_, c='[redacted]', d=_redacted1_)  # [redacted]\n");
    assertThat(Trees.shape(redacted)).isEqualTo(Trees.shape(script));
    assertThat(redactor.script(redacted)).isEqualTo(redacted);
  }
}
