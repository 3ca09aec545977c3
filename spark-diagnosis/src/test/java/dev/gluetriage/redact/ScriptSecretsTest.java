package dev.gluetriage.redact;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.script.syntax.SourceFile;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** «…» marks exactly what must go, ¶ stands for a line break, and ‴ for three quotation marks. */
class ScriptSecretsTest {
  static Stream<String> python() {
    return """
        DB_PASSWORD = "«sunshine»"
        password: str = '«a b»'
        self.api_token = "«sunshine»"
        options["password"] = "«sunshine»"; options["user"] = "loader"
        user, password = "loader", "«sunshine»"
        a = password = "«sunshine»"
        PASSWORD = (¶    "«sun»"  # first half¶    "«shine»"¶)
        PASSWORD = \\¶    "«sunshine»"
        PASSWORD = "«sun»\\¶«shine»"
        API_TOKEN = ‴¶«sun»¶«shine»¶‴
        PASSWORD = r'«sun\\'shine\\\\»'
        password = f"«sun»{n}«shine{{»"
        password = "«sunshine»" if prod else "«moonshine»"
        OPTIONS = {¶    "user": "loader",¶    "password":¶        "«sunshine»",¶}
        PASSWORDS = {"dev": "dev", "prod": "«sunshine»"}
        credentials = {"host": "warehouse", "user": "loader", "key": "«sunshine»"}
        headers = {"Authorization": "Bearer " + "«sunshine»", "Accept": "text/csv"}
        def load(table="orders", password="«sunshine»"): pass
        client(aws_secret_access_key="«sunshine»", region_name="eu-west-1")
        reader.option("user", "loader").option(¶    "password",¶    "«sunshine»")
        OPTION = "password"¶reader.option(OPTION, "«sunshine»")
        conf.setAll([("spark.ssl.keyPassword", "«sunshine»"), ("spark.app.name", "orders")])
        token = os.environ.get("API_TOKEN", "«sunshine»")
        x = os.getenv("DB_PASSWORD", default="«sunshine»")
        password = os.getenv("LOGIN") or "«sunshine»"
        parser.add_argument("-p", "--password", default="«sunshine»", help="for the database")
        ssm.put_parameter(Name="/prod/login", Value="«sunshine»", Type="SecureString")
        tags = [{"Name": "db_password", "Value": "«sunshine»"}, {"Name": "team", "Value": "sales"}]
        ftp.login("loader", "«sunshine»")
        jaydebeapi.connect("org.postgresql.Driver", url, ["etl", "«sunshine»"], "driver.jar")
        requests.get("https://api.example/v1", auth=("etl", "«sunshine»"))
        Fernet(b"«sunshine»")
        F.aes_decrypt("card_text", F.lit("«sunshine»"))
        run(["mysql", "-u", "loader", "-p", "«sunshine»", "shop"])
        run(["tool", "--password", "«sunshine»", "--table", "orders"])
        x = "«sunshine»"¶run(["mysqldump", f"-p{x}", "shop"])
        x = "«sunshine»"¶run(["sqlcmd", "-U", "loader", "-P", x])
        x = "«sunshine»"¶os.system("sshpass -p " + x + " sftp files")
        x = "«sun/shine»"¶url = "postgresql://«etl»:" + quote_plus(x) + "@db/shop"
        who = "loader"¶x = quote("«sunshine»", safe="")¶url = f"postgresql://{who}:{x}@{host}:{port}/shop"
        url = "postgresql://%s:%s@%s/shop" % ("loader", "«sunshine»", "warehouse")
        URL = "mysql://{u}:{p}@{h}/shop"¶URL.format(h="warehouse", p="«sunshine»", u="loader")
        start = "mysql://«etl»:"¶url = start + "«sunshine»" + "@db"
        dsn = ";".join(["UID=loader", "PWD=" + "«sunshine»", "DATABASE=shop"])
        url = ("jdbc:mysql://db/shop?user=loader&pass"¶  "word=«sunshine»&ssl=true")
        x = b64encode(b"«etl:sunshine»").decode("utf-8")¶headers = {"Authorization": f"Basic {x}"}
        a = "«sunshine»"¶b = a.strip()¶path = "s3://lake/orders"¶reader.option("password", b).load(path)
        host = "«sunshine»"¶connect(password=host)
        def go(a, b):¶    connect(user=a, password=b)¶go("loader", "«sunshine»")
        def pick():¶    return "loader", "«sunshine»"¶a, b = pick()¶connect(user=a, password=b)
        def init():¶    global x¶    x = "«sunshine»"¶def go():¶    connect(password=x)
        def one():¶    x = "orders"¶def two():¶    x = "«sunshine»"¶    connect(password=x)
        class Db:¶    def __init__(self, a, b):¶        self.b = b¶    def go(self):¶        connect(password=self.b)¶Db("loader", "«sunshine»")
        c = {"a": "loader", "b": "«sunshine»"}¶connect(user=c["a"], password=c.get("b"))
        for a, b in [("loader", "«sunshine»")]:¶    connect(user=a, password=b)
        k = "«sunshine»"¶spark.sql(f"SELECT aes_decrypt(card, '{k}') FROM t WHERE status = 'open'")
        spark.sql(‴¶SELECT * FROM t¶WHERE ssn IN ('«900123477»')¶AND country = 'Denmark'‴)
        df.where(col("api_token") == "«sunshine»").where(col("status") == "open")
        sha2(concat(col("email"), lit("«Zq7sun»")), 256)
        cx_Oracle.connect("etl/«sunshine»@orcl")
        conf.set(f"spark.sql.catalog.{name}.password", "«sunshine»")
        URL.create("postgresql", "etl", "«sunshine»")
        command += ["-p", "«sunshine»"]
        command.append("--password")¶command.append("«sunshine»")¶command.append("shop")
        password = decrypt("«sunshine»", key)
        api_key: str = Field(default="«sunshine»", description="for the vendor")
        assert password in ("«sunshine»", "«moonshine»")
        sql = ‴CREATE USER etl¶PASSWORD¶'«sunshine»'‴
        stripe_key = "«Zq7sunshine9»"; manifest_key = "exports/day=1/manifest.json"
        x = 1  # password: «sunshine»
        # link = connect(¶#     "db", "etl", "«sunshine»")¶# don't show the password's value
        ‴¶link = connect("db", "etl", "«sunshine»")¶‴
        OWNER = "«ann@example.org»"; ssn = "«900123477»"
        @dataclass¶class Db:¶    kind = "a"¶    user: str¶    password: str¶    name: str = "b"¶Db("loader", "«sunshine»", "shop")
        class A(NamedTuple):¶    user: str¶class Db(A):¶    password: str¶Db("loader", "«sunshine»")
        Db = namedtuple("Db", "user, password name")¶Db("loader", "«sunshine»", "shop")
        Db = NamedTuple("Db", [("a", str), ("b", str)])¶c = Db("loader", "«sunshine»")¶go(password=c.b)
        Row = namedtuple("Row", ["user", "city"])¶Row("loader", "Oslo")
        x = "«sunshine»"¶url = "postgresql://«etl»:"¶url += quote_plus(x)¶url += "@h/db"
        x = "«sunshine»"¶s = "UID=loader;"¶if a:¶    s += "PWD="¶    s = s + x¶s += ";DATABASE=shop"
        x = "orders"¶s = "PWD="¶s = "TABLE="¶s += x
        cmd = ["mysqldump", "-u", "etl"]¶cmd.append("-p«sunshine»")¶cmd.append("shop")
        cmd = ["redis-cli"]¶if a:¶    cmd.extend(["-a", "«sunshine»"])
        base = ["mysql"]¶cmd = base + ["-p«sunshine»"]
        cmd = ["tar"]¶cmd.append("-pxf")¶cmd += ["backup"]
        run(["sqlldr", "userid=etl/«sunshine»", "control=a.ctl"])
        run(["aws", "configure", "set", "aws_secret_access_key", "«sunshine»", "--profile", "etl"])
        run(["aws", "configure", "set", "region", "sunshine"]); run(["sqlldr", "control=in/a.ctl"])
        PASSWORD_DB_USER = "«sunshine»"; password_for_db = "«sunshine»"; SLACK_TOKEN_ALERTS = "«sunshine»"
        password_file = "logins"; secret_user = "loader"; token_kind = "word"; SLACK_TOKEN_NAME = "alerts"
        password = config.get("db", "customer")
        c = ConfigParser()¶password = c.get("passwords", "shop1", fallback="«sunshine»")
        password = given.get("db", "«sunshine»"); pwd = config.get("db", "«Plum7river1»")
        types = {"user": "varchar", "password": "varchar(20)"}
        env = "prod"¶secret = f"{env}/orders/db"¶db_secret = "{}-orders-db".format(env)
        x = "«sunshine»"¶secret = f"{x}«Zq7/a»"
        connect_to_db("sales", "orders"); decrypt_columns(df, "email", "phone")
        connect_to_db("db", "etl", "«sunshine»"); decrypt_columns(df, "email", "«Plum7river1»")
        PASS = "PASSED"; pwd = os.getcwd() + "/data"
        PASS = "«sunshine»"; pwd = x + "«shine»"
        secret = json.loads(r['SecretString']); password = secret["password"]
        secret = client.get_secret_value(SecretId="prod-db1")["SecretString"]
        password = get_secret("warehouse-login1", "password")
        secret_name = "prod/warehouse"; auth_type = "kerberos"; s3_key = "in/a1b2c3.csv"
        auth_df = spark.read.parquet("s3://lake/auth").join(other, "account_id")
        token_df = tokens.withColumn("token", explode("words")).select("token", "region")
        authorization_amount = F.sum("amount"); auth_result = "declined"
        encrypt_columns(df, ["email", "address1"]); F.md5(F.concat_ws("|", "address1", "city"))
        archive_key = re.sub(r"[^A-Za-z0-9]+", "_", name)
        columns = ["password", "email"]; types = {"password": "string", "order_key": "bigint"}
        url = f"jdbc:mysql://{host}:{port}/{database}"
        run(["mkdir", "-p", "output"]); run(["psql", "-U", "loader", "-p", "5432"])
        """
        .lines();
  }

  static Stream<String> scala() {
    return """
        val password = "«sunshine»"
        val password: String =¶  ‴«sun»¶«shine»‴
        val (user, password) = ("loader", "«sunshine»")
        val options = Map("user" -> "loader", "password" -> "«sunshine»")
        var s = "UID=loader;"¶s += "PWD="¶s += "«sunshine»"
        props.setProperty("password", "«sunshine»")
        val x = sys.env.getOrElse("DB_PASSWORD", "«sunshine»")
        val x = sys.env.get("DB_PASSWORD").getOrElse("«sunshine»")
        val x = "«sunshine»"¶val url = s"jdbc:mysql://db/shop?user=etl&password=$x&ssl=true"
        val x = "«sunshine»"¶val url = s"mysql://$user:${URLEncoder.encode(x, "UTF-8")}@db"
        val url = String.format("mysql://%s:%s@db", "loader", "«sunshine»")
        val password = s"«sun$$»${n}«shine»"
        val x = "«sunshine»"¶store.load(password = x.toCharArray)
        val c = Map("b" -> "«sunshine»")¶reader.option("password", c("b"))
        DriverManager.getConnection(url, "etl", "«sunshine»")
        Seq("mysql", "-p«sunshine»", "shop").mkString
        val quote = '"' // password: «sunshine»
        /* a /* password=«sun»*/ */ val mode = "append"
        val password = args("db_password"); df.select($"password", $"region")
        """
        .lines()
        .map(line -> "object GlueApp {¶" + line + "¶}");
  }

  @ParameterizedTest
  @MethodSource({"python", "scala"})
  void hidesJustTheSecretAndKeepsTheTree(String line) {
    Marked.assertScriptRedacted(line);
  }

  @Test
  void aNumberBecomesAName() {
    assertThat(Redactor.PLAIN.script("connect(port=5432, password=20481024, max_tokens=819200)"))
        .isEqualTo("connect(port=5432, password=_redacted_, max_tokens=819200)");
  }

  @ParameterizedTest
  @MethodSource
  void aScriptThatDoesNotParseKeepsNoLiteralThatCouldBeASecret(String broken) {
    String script = "df.write.mode('append').save('s3://lake/out')\n" + broken;
    assertThat(SourceFile.parse("", script)).isEmpty();

    String redacted = Redactor.PLAIN.script(script);

    assertThat(redacted)
        .startsWith("df.write.mode('append').save('s3://lake/out')\n")
        .doesNotContain("sunshine")
        .hasLineCount((int) script.lines().count());
    assertThat(Redactor.PLAIN.script(redacted)).isEqualTo(redacted);
  }

  static Stream<String> aScriptThatDoesNotParseKeepsNoLiteralThatCouldBeASecret() {
    return Stream.of(
        "x = 'sunshine'\nconnect(password=x\nif",
        "go('a, 'sunshine')",
        "a = \"\"\"open\nb = \"\"\"\nsunshine\n\"\"\"\n",
        "def (:\n# password = sunshine",
        "x = " + "(".repeat(1_500) + "'sunshine'" + ")".repeat(1_500));
  }

  @Test
  void aPlainWordIsHiddenInLogsOnlyIfItSurelyIsAPassword() {
    String script =
        """
        password = settings.get("db", "customer")
        types = {"password": "varchar"}
        names = {"pwd": "login_hash"}
        options = {"user": "etl", "password": "sunshine"}
        """;
    assertThat(ScriptSecrets.of(Map.of("", script)).distinctive()).containsExactly("sunshine");
    assertThat(ScriptSecrets.passwordsIn(SourceFile.parse("", script).orElseThrow()))
        .extracting(ScriptSecrets.Password::value)
        .containsOnly("sunshine");
  }

  @Test
  void aDictionarysMethodIsNotTakenForALibrarys() {
    String library = "class Vault:\n  def get(self, user, password): pass\n";
    String script = "d.get('country', 'unknown')\nv = Vault()\nv.get('etl', 'sunshine')\n";
    assertThat(ScriptSecrets.of(Map.of("", script, "vault.py", library)).literals())
        .containsExactly("sunshine");
  }

  @Test
  void onlyTheWholeOfAPasswordIsSurelyOne() {
    String script = "a = 'sunshine'\nb = 'suffix'\ngo(password=a, pwd=x + b, token='other')";
    assertThat(ScriptSecrets.passwordsIn(SourceFile.parse("", script).orElseThrow()))
        .containsExactly(new ScriptSecrets.Password(5, "sunshine"));
  }
}
