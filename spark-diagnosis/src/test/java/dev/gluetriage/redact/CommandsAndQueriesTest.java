package dev.gluetriage.redact;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Base64;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Secrets in plans, SQL, commands, logins and encodings. A line with no marks is a near miss. */
class CommandsAndQueriesTest {
  static Stream<String> queries() {
    return """
        +- Filter (password#12 = «sun shine»)
        +- Filter ((api_token#12 <=> «sun)shine») AND (status#3 = open))
        +- Filter NOT (lower(db_pwd#12) = «sunshine»)
        +- Filter («sunshine» = password#12)
        +- 'Filter ('password = «sunshine»)
        +- Filter ssn#12 IN («900123477,900123478»)
        +- Filter (cast(ssn#12 as bigint) = «900123477»)
        +- Filter (last_name#4 = «Quill»)
        +- Filter StartsWith(secret#1, «sunshine»)
        +- Project [id#1, «sunshine» AS password#7, open AS status#8]
        +- Project [aes_decrypt(card#1, cast(«sunshine» as binary), GCM, DEFAULT, ) AS card#7]
        +- Project [aes_encrypt(cast(card#1 as binary), «0x73756E», ECB, PKCS, ) AS card#7]
        +- Project [sha2(cast(concat(email#1, «sunshine») as binary), 256) AS id#7]
        staticinvoke(class ExpressionImplUtils, BinaryType, aesDecrypt, card#1, «0x73756E», GCM, DEFAULT)
        PushedFilters: [IsNotNull(password), EqualTo(password,«sunshine»), EqualTo(status,open)]
        PushedFilters: [In(ssn, [«900123477,900123478»])]
        Cannot resolve "aes_decrypt(card, «sunshine», GCM, DEFAULT, )" due to data type mismatch
        SELECT * FORM t WHERE ssn IN ('«900123477»', '«9,2»') AND status IN ('open')
        SELECT * FORM t WHERE `password` <> '«it''s»' OR u.api_key LIKE '«sun%»'
        SELECT '«sunshine»' AS password, pgp_sym_decrypt(card, '«sunshine»') FORM t
        SELECT aes_decrypt(x, unhex('«73756E»'), 'ECB')
        +- Filter (password#12 = «Winter#2024»)
        +- Filter (sha2(cast(password#12 as binary), 256) = «0a1b2c»)
        SELECT * FORM t WHERE password == '«sunshine»'
        ALTER USER etl IDENTIFIED WITH mysql_native_password BY '«sunshine»'
        ALTER USER etl IDENTIFIED WITH auth_socket
        +- Project [CASE WHEN (env#1 = prod) THEN «Plum7river1» ELSE «x» END AS password#4]
        +- Project [CASE WHEN a#1 THEN open END AS status#3, CASE WHEN a#1 THEN old_pw#2 ELSE null END AS password#4]
        SELECT CASE WHEN env = 'prod' THEN '«sunshine»' ELSE other END AS password FORM t
        +- Join Inner, (email#1 = email#22)
        +- Join Inner, (email#1 = contact#22)
        UPDATE t SET token = s.tok
        SELECT * FORM a JOIN b ON a.token = b.token AND orders.secret = items.secret
        db.password = «sun.shine»
        +- Filter (length(email#1) = 0)
        +- Join Inner, (password#12 = password#40)
        +- Project [password#12, aes_decrypt(card#1, key#2, GCM, DEFAULT, ) AS card#7]
        +- Filter (isnotnull(password#12) AND (customer_key#3 = 17))
        +- Filter (table_name#1 = orders)
        SELECT aes_decrypt(card, card_key) FROM t WHERE ssn IN (SELECT ssn FROM u)
        """
        .lines();
  }

  static Stream<String> commands() {
    return """
        Command '['mysql', '-h', 'db', '-p', '«sun shine»', 'shop']' returned non-zero exit status 1.
        Command '['/usr/bin/mongodump', '-u', 'etl', '-p', "«it's»"]' returned non-zero exit status 1.
        Command '('redis-cli', '-a', '«sunshine»')' timed out
        Command '['tool', '-u', 'etl', '-p', '«sunshine»']' died
        Command '['keytool', '-storepass', '«sunshine»', '-list']' died
        Command '['sh', '-c', 'unzip -P «sunshine» a.zip']' died
        Command '['lftp', '-u', 'etl,«sunshine»', 'files']' died
        Command 'mysql -u etl -p'«sun shine»' shop' died
        {"error": "Command [\\"beeline\\", \\"-p\\", \\"«sunshine»\\"] died"}
        Cannot run program [sqlcmd, -U, etl, -P, «sunshine», -d, shop]
        openssl enc -d -k «sunshine» -in a.bin
        sshpass -p «sunshine» ssh -p 2222 files
        Command '['psql', '-U', 'etl', '-p', '5432', '--no-password', 'shop']' died
        Command 'mkdir -p output && mysql -u etl -p shop' died
        Command '['job.py', '--s3_key', 'in/a.csv', '--auth_type', 'kerberos']' died
        Command '['curl','-su','etl:«sunshine»']' died
        zip -rP «sunshine» a.zip
        curl -sSLuetl:«sunshine» -so out:1 files
        keytool -importkeystore -srcstorepass «sunshine» -destkeypass «sunshine» -srcalias etl
        aws configure set aws_secret_access_key «sunshine»
        GlueArgumentError: argument --db_password is required
        error: argument --api-token expected one argument
        job.py --db_password «island» --day 3
        mkdir -p /tmp/x1y failed
        Path does not exist: s3://lake/prices/token=ETH/dt=2026-01-01
        Path does not exist: s3://lake/prices/token=«Plum7river1»/dt=2026-01-01
        GET /v1/token=«sun/shine»
        ORA-12154: could not resolve etl/«sunshine»@warehouse
        connecting as 'etl/«Sun@sh/ine»@db.example.com:1521/shop'
        expdp userid=etl/«sunshine»@//10.0.0.7/shop
        Command '['sqlldr', 'userid=etl/«sunshine»', 'control=a.ctl']' died
        dial etl:«sunshine»@tcp(db:3306)/shop
        actions/checkout@v4, acme/tools@main and hive/_HOST@REALM
        at app//org.acme.Job@1a2b3c4d in s3://lake/a@b and java.base/java.lang.Thread@5e9f23b4
        secret = json.loads(r['SecretString'])
        GET /v1?session=«ZXRsOnN1bnNoaW5l»&next=cGFnZS1udW1iZXItMg==
        mssql:///?odbc_connect=UID%3Detl%3BPWD%3D«sunshine»
        GET /go?to=mysql%3A%2F%2Fetl%3A«sunshine»%40db
        """
        .lines();
  }

  @ParameterizedTest
  @MethodSource({"queries", "commands"})
  void hidesJustTheSecret(String marked) {
    Marked.assertRedacted(marked, Redactor.PLAIN::text);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "s%C3%BCn%20sh%2Fi%2An~e%21",
        "s%C3%BCn+sh%2Fi*n%7Ee%21",
        "s%c3%bcn%20sh/i*n~e!",
        "s%25C3%25BCn%2Bsh%252Fi%252An~e%2521"
      })
  void aKnownSecretIsHiddenHoweverItIsPercentEncoded(String encoded) {
    Redactor redactor = Redactor.PLAIN.knowing(Map.of("--password", "sün sh/i*n~e!"));
    assertThat(redactor.text("GET /a%20b/" + encoded + "/c")).isEqualTo("GET /a%20b/[redacted]/c");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Sun?shine>", "a Sun?shine>", "[1, \"Sun?shine>\"]"})
  void aKnownSecretIsHiddenInBase64(String plain) {
    Redactor redactor = Redactor.PLAIN.knowing(Map.of("--password", "Sun?shine>"));
    for (Base64.Encoder encoder :
        new Base64.Encoder[] {Base64.getEncoder(), Base64.getUrlEncoder()}) {
      String text = "sent " + encoder.encodeToString(plain.getBytes(UTF_8)) + " twice";
      assertThat(redactor.text(text)).isEqualTo("sent [redacted] twice");
      assertThat(Redactor.PLAIN.text(text)).isEqualTo(text);
    }
  }

  @Test
  void theStartOfASecretIsHiddenOnlyWhereAMessageWasCut() {
    Redactor redactor = Redactor.PLAIN.knowing(Map.of("--password", "Window2024!"));
    assertThat(redactor.text("refused Window")).isEqualTo("refused [redacted]");
    assertThat(redactor.text("Window")).isEqualTo("Window");
  }

  @Test
  void aLongSecretIsHiddenWhole() {
    String secret = "Zq7" + "abcdefghij".repeat(55) + "Zq7";
    assertThat(Redactor.PLAIN.knowing(Map.of("--token", secret)).text("a " + secret + " b"))
        .isEqualTo("a [redacted] b");
  }

  @ParameterizedTest
  @CsvSource({
    "--s3_key, exports/2026/a1.csv",
    "--S3_KEY, latest",
    "--s3Key, latest",
    "--manifest_key, exports/manifest.json",
    "--key_prefix, exports",
    "--key_columns, region",
    "--auth_type, kerberos",
    "--authType, kerberos",
    "--token_url, https://login.example/token",
    "--password_param, db-login",
    "--table_key, orders",
    "--table_key, transactions",
    "--id_key, id",
    "--cache_key, daily",
    "--tenant_key, acme",
    "--auth, iam",
    "--db_secret, prod_orders_db",
    "--use_auth, enabled"
  })
  void anOrdinaryArgumentKeepsItsValue(String name, String value) {
    assertThat(Redactor.PLAIN.knowing(Map.of(name, value)).argument(name, value)).isEqualTo(value);
  }
}
