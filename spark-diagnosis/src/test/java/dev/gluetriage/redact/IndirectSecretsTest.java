package dev.gluetriage.redact;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Secrets with no name beside them. A line with no marks is a near miss. See {@link Marked}. */
class IndirectSecretsTest {
  static Stream<String> standardInput() {
    return """
        os.system("echo «sunshine» | kinit etl@CORP")
        os.system("echo -n '«sun shine»' | /usr/bin/kinit etl")
        x = "«sunshine»"¶subprocess.run(f"echo {x} | kinit {user}", shell=True)
        os.system("printf '%s\\\\n' \\"«sunshine»\\" | docker login -u etl --password-stdin registry")
        os.system("echo «sunshine» | sudo -S yum install x")
        os.system("kinit etl <<< '«sunshine»'")
        os.system("sudo -S ls <<<«sunshine»")
        os.system("echo «sunshine» | gpg --batch --passphrase-fd 0 -d a.gpg")
        os.system("kinit etl <<EOF\\n«sunshine»\\nEOF")
        subprocess.run(["kinit", "etl"], input=b"«sunshine»")
        p = Popen(["kinit", "etl"], stdin=PIPE)¶p.communicate("«sunshine»".encode())
        p = Popen(["kinit", "etl"], stdin=PIPE)¶p.stdin.write("«sunshine»")
        os.system("echo started | tee log; echo yes | sudo tee a; cat a | kinit etl; wc <<< words")
        run(["sort"], input="orders")
        os.system("echo «c3Vuc2hpbmU=» | base64 -d | kinit etl")
        os.system("echo «sunshine»|sudo -k -S ls")
        os.system("echo '" + "«sun shine»" + "' | kinit")
        os.system("echo %s | kinit %s" % ("«sunshine»", "loader"))
        os.system("echo {} | kinit {}".format("«sunshine»", "loader"))
        os.system("echo $KRB_PASS | kinit etl; echo \\"${pw}\\" | sudo -S ls; echo failed || kinit etl")
        os.system("echo a1 | tee x\\nkinit etl"); os.system("echo yes | kinit -kt a.keytab etl")
        os.system("printf '«sunshine»\\n' | kinit etl")
        os.system('echo "«it\\'s»" | kinit etl')
        s = ‴¶kinit etl <<EOF¶«sunshine»¶EOF¶‴
        e = Popen(["echo", "«sunshine»"], stdout=PIPE)¶Popen(["kinit", "etl"], stdin=e.stdout)
        cmd = ["ls"]¶cmd = ["sudo", "-S", "ls"]¶with Popen(cmd) as self.p:¶    self.p.communicate(input="«sunshine»")
        """
        .lines();
  }

  static Stream<String> logins() {
    return """
        s = ‴¶.LOGON tdprod/etl,«sunshine»;¶SELECT a,b FROM t;¶‴
        x = "«sunshine»"¶s = f".logon {host}/{user},{x}\\n.quit"
        s = ".logon tdprod/etl"
        PGPASS = "«sunshine»"; mysqlpass = "«Summer2024!»"; rspass = "«Summer2024!»"
        passw = "«sunshine»"; SRC_PSW = "«sunshine»"; pswrd = "«sunshine»"; db_pword = "«sunshine»"
        bearer = "«Xk9mQ2vLp7Rt4z»"; jwt = "«Xk9mQ2vLp7Rt4z»"
        bypass = "cache"; compass = "north"; firstpass = "dedupe"; jwt_issuer = "corp"
        requests.get(u, params={"appid": "«Xk9mQ2vLp7Rt4z»", "q": "London"})
        requests.get(u, params={"key": "orders", "code": "GB"})
        ctx.acquire_token_for_user("etl", "«Summer2024!»")
        s = "SET x;\\n.LOGON td/etl, «sun|shine»;\\n"
        s = 'logon td/etl,"«sun shine»";'
        os.system("SSHPASS=«sunshine» sshpass -e sftp x")
        open(".pgpass", "w").write("db.internal:5432:shop:etl:«sunshine»")
        open(".netrc", "w").write("machine files login etl password «sunshine»")
        child.expect("Password:")¶child.sendline("«sunshine»")
        spark.conf.set("fs.azure.sas.c.acct.blob.core.windows.net", "«sunshine»")
        o = {"basic.auth.user.info": "«etl:sunshine»"}
        s = "CREATE LOGIN etl WITH PASSWORD = N'«sunshine»'"
        s = "db2 connect to shop user etl using «sunshine»"
        s = "connect etl/«sunshine»\\nselect 1 from dual"
        run(["htpasswd", "-b", "f", "etl", "«sunshine»"])
        run("kinit -kt a.keytab etl")
        s = '<property><name>javax.jdo.option.ConnectionPassword</name><value>«sunshine»</value></property>'
        s = '<wsse:Password Type="PasswordText">«sunshine»</wsse:Password>'
        s = '<add key="password" value="«sunshine»"/>'
        passcode = "«sunshine»"; password_fd = "first"
        child.expect("sftp>")¶child.sendline("get orders")
        """
        .lines();
  }

  static Stream<String> templates() {
    return """
        x = "«sunshine»"¶s = Template("mysql://$u:$p@db/shop").substitute(u="loader", p=x)
        T = string.Template("UID=${u};PWD=${p};DATABASE=x")¶T.safe_substitute({"u": "loader", "p": "«sunshine»"})
        s = "mysql://{u}:{p}@db".format(**{"u": "loader", "p": "«sunshine»"})
        c = dict(u="loader", p="«sunshine»")¶s = "mysql://{u}:{p}@db".format_map(c)
        u = "loader"; p = "«sunshine»"¶s = "mysql://{u}:{p}@db".format(**locals())
        c = ("loader", "«sunshine»")¶s = "mysql://{}:{}@db".format(*c)
        c = ("loader", "«sunshine»")¶s = "mysql://%s:%s@db" % c
        c = {"u": "loader", "p": "«sunshine»"}¶s = "mysql://%(u)s:%(p)s@db" % c
        s = jinja2.Template("mysql://{{ u }}:{{ p }}@db").render(u="loader", p="«sunshine»")
        s = Template("SELECT * FROM $t").substitute(t="orders")
        Template("PWD=«Pa$word1»;UID=$u").safe_substitute(u="loader")
        Template(dedent("PWD=$p;UID=$u")).substitute(dict(u="loader", p="«sunshine»"))
        password = Template("$a").substitute(a="«Plum7river1»")
        password = "{a}".format(a="«sunshine»")
        """
        .lines();
  }

  static Stream<String> indirectCalls() {
    return """
        def go(user, password): pass¶functools.partial(go, "loader", "«sunshine»")
        def go(user, password, table): pass¶g = partial(go, "loader")¶g("«sunshine»", "orders")
        def go(user, password): pass¶a = ("loader", "«sunshine»")¶go(*a)
        def go(user, password): pass¶go(*["loader"], "«sunshine»")
        def go(a, b):¶    connect(user=a, password=b)¶k = {"a": "loader", "b": "«sunshine»"}¶go(**k)
        def go(user, password): pass¶def wrap(*args):¶    go(*args)¶wrap("loader", "«sunshine»")
        def go(a, b):¶    connect(user=a, password=b)¶def wrap(**kw):¶    go(**kw)¶wrap(a="loader", b="«sunshine»")
        def go(user, password): pass¶pool.submit(go, "loader", "«sunshine»")
        def go(user, password): pass¶Thread(target=go, args=("loader", "«sunshine»"))
        partial(ftp.login, "loader", "«sunshine»")
        a = ("db", "etl", "«sunshine»")¶pymysql.connect(*a)
        class A(B):¶    def __init__(self):¶        super().__init__("loader", "«sunshine»")¶class B:¶    def __init__(self, user, password): pass
        f = lambda user, password: 1¶f("loader", "«sunshine»")
        ROWS = [("a1", "«sunshine»"), ("a2", "«moonshine»")]¶for u, p in ROWS:¶    go(user=u, password=p)
        def go(user, password, table): pass¶def c(): return "loader", "«sunshine»"¶go(*c(), "orders")
        def go(user, password): pass¶partial(go, "loader")("«sunshine»")
        def go(table, mode): pass¶partial(go, "orders")("fast"); go(*["orders"]); go(**{"table": "orders"})
        """
        .lines();
  }

  static Stream<String> clients() {
    return """
        Salesforce("loader", "«sunshine»", "«moonshine»")
        Redis("cache", 6379, 0, "«sunshine»")
        Github("«sunshine»")
        WebClient("«sunshine»")
        z.extractall("out", None, b"«sunshine»")
        k.unlock("«sunshine»")
        paramiko.RSAKey.from_private_key_file("/tmp/k", "«sunshine»")
        load_pem_private_key(data, b"«sunshine»")
        # sf = Salesforce("loader", "«sunshine»", "«moonshine»")
        load_salesforce("Account", "Contact"); Redis("cache", 6379)
        VendorApi("loader", "«Plum7river1»"); fetch(url, user, "«Plum7river1»"); fetch(url, user, "orders")
        """
        .lines();
  }

  static Stream<String> yamlAndQueries() {
    return """
        s = ‴¶db:¶  password: |¶    «sun»¶    «shine»¶  host: warehouse¶‴
        s = "password: >-\\n  «sunshine»\\nhost: warehouse"
        s = ‴¶note: |¶  sunshine¶‴
        spark.sql("SELECT * FROM t WHERE ssn BETWEEN '«900123477»' AND '«900123478»' AND day > '2026-01-01'")
        spark.sql("SELECT * FROM t WHERE dob >= DATE '«1990-01-31»'")
        df.where(col("api_token") > "«sunshine»")
        df.where(col("ssn") == "«900123477»")
        df.where(col("dob").between("«1990-01-31»", "«1990-02-28»"))
        df.where(df.last_name.isin("«Quill»"))
        df.where(col("total") > "50000").where(col("day").between("2026-01-01", "2026-02-01"))
        """
        .lines();
  }

  static Stream<String> namesKeptApart() {
    return """
        c = dict(zip(["user", "password"], ["loader", "«sunshine»"]))
        names = ("host", "api_token", "table"); given = ("warehouse", "«sunshine»", "orders")¶c = dict(zip(names, given))
        def given(): return "loader", "«sunshine»"¶c = {k: v for k, v in zip(["user", "pwd"], given())}
        dict(zip(["user", "city"], ["loader", "Oslo"])); zip(["id", "password"], ["bigint", "varchar"]); zip(a); zip(["password"], [])
        dbutils.widgets.text("db_password", "«sunshine»")
        dbutils.widgets.text("api_token", "«sunshine»", "Token for the vendor")
        dbutils.widgets.text(name="db_password", defaultValue="«sunshine»"); getArgument("db_password", "«sunshine»")
        dbutils.widgets.text("table", "orders"); dbutils.widgets.text("db_password", "", "Your password")
        dbutils.widgets.text("db_secret", "prod/orders"); plot.text("password", "weak", "bold")
        driver.find_element(By.ID, "password").send_keys("«sunshine»", Keys.RETURN)
        box = driver.find_element(By.CSS_SELECTOR, "input[type=password]")¶x = "«sunshine»"¶box.send_keys(x)
        self.pwd_field.send_keys("«sunshine»"); page.fill("#password", "«sunshine»")
        driver.find_element(By.ID, "username").send_keys("loader"); passenger.send_keys("Oslo")
        """
        .lines();
  }

  static Stream<String> replacements() {
    return """
        s = template.replace("<PASSWORD>", "«sunshine»").replace("<TABLE>", "orders")
        s = read().replace("${db_password}", "«sunshine»").replace("API_TOKEN", "«moonshine»")
        s = "UID=<U>;PWD=«<P>»;DATABASE=shop".replace("<U>", "loader").replace("<P>", "«sunshine»")
        s = "mysql://«etl:XXX»@HOST/shop"¶s = s.replace("HOST", "warehouse")¶s = s.replace("XXX", quote("«sunshine»"))
        s = "PWD=«Plum7river1»".replace("«Plum7river1»", x)
        name.replace("password", "hash").replace("_token", "_id"); "SELECT * FROM <T>".replace("<T>", "orders")
        message.replace(password, "hidden"); replace("a", "b"); day.replace(hour=1); s.replace("", "x")
        """
        .lines();
  }

  static Stream<String> pinsAndSessions() {
    return """
        db_pin = "«4821»"; cardPin = "«sunshine»"; PIN = "«4821»"; go(pin_number="«4821»")
        pin_code = "560001"; pincode = "560001"; billing_pin = "560001"; spin = "left"; pinned = "orders"
        numpy_pin = "1.26.4"; pin = "numpy==1.26"; pin = "latest"; mapping = "orders"
        requests.get("https://api.example/v1?session_id=«k3J9x2Lq»&page=2")
        requests.get(u, cookies={"sessionid": "«k3J9x2Lq»"}); s.cookies.set("JSESSIONID", "«k3J9x2Lq»")
        glue.get_session(Id="nightly"); session_id = "orders-dev-1"; get(f"{livy}/log?session_id={n}")
        """
        .lines();
  }

  static Stream<String> connections() {
    return """
        pg.DB("shop", "db", 5432, None, None, "etl", "«sunshine»")
        db = open_conn("warehouse", "etl", "«sunshine»"); yagmail.SMTP("loader", "«sunshine»")
        Store("warehouse", 5439, "loader", "«sunshine»")
        Store("warehouse", 5439, "shop"); DB("shop", "orders"); smtplib.SMTP("mail", 25); pad(10, 5432, "a", "left")
        def load(host, port, user, table): pass¶load("warehouse", 5439, "loader", "orders")
        url = "postgresql//etl:«sunshine»@db/shop"
        x = "«sunshine»"¶url = f"postgresql:/{user}:{x}@db/shop"
        s = ‴¶db:¶  password:¶    «sun shine»¶  host: warehouse¶‴
        def go(password):¶    ‴¶    password:¶        The word to log in with.¶    ‴
        """
        .lines();
  }

  static Stream<String> yamlUrlsAndPinsInLogs() {
    return """
        db:¶  password:¶    «sunshine»¶  host: warehouse
        - api_key:  # for the vendor¶¶    «sun¶    shine»¶- name: x
        {"config": "db:\\n  password:\\n    «sunshine»\\n  host: x"}
        password:¶  "«sunshine»"
        credentials:¶  user: loader¶  password:¶  host: warehouse¶secret:¶  prod/orders¶token:¶done
        Could not get the token:¶  timeout¶    if not password:¶        return
        Could not parse SQLAlchemy URL from string 'postgresql//etl:«sunshine»@db/shop'
        mysql+pymysql:/etl:«sun/shine»@db postgresql:etl:«sunshine»@db redshift;//etl:«sunshine»@db
        mysql:///etl:«sunshine»@db
        postgresql://etl:«Summer2024!db»:5432/shop has a bad port
        jdbc:mysql://db:port1/shop or http://db:None/x or http://db:{db_port}/x failed
        library/python:3.9@sha256:0a1b, mysql/server:8@sha256:0a1b and org.acme:tools:1.0@jar
        GET /v1/orders?session_id=«k3J9x2Lq»&page=2 and /a;jsessionid=«0A1B2C» failed
        <RequestsCookieJar[<Cookie sessionid=«k3J9x2Lq» for shop.example/>]> PHPSESSID=«abcdef»; path=/
        cookies={'session_id': '«k3J9x2Lq»'}
        GET /log?sessionId=12&from=0 or ?session_id=orders-dev-1 failed
        SessionId=0f1e2d3c-4b5a is not ready; sessionid = 0x1a2b in s3://lake/session_id=k3J9/a
        --db_pin «4821» DB_PIN=«4821» {"pin": "«4821»"}
        pin_code=560001 spin=1200 pinned: 1234, so pin 'numpy' or set pandas_pin=2.1.4
        """
        .lines();
  }

  static Stream<String> logs() {
    return """
        Command 'echo «sunshine» | kinit etl' returned non-zero exit status 1.
        Command '['sh', '-c', 'echo "«sun shine»" | sudo -S ls']' died
        *** .logon tdprod/etl,«sunshine»
        db:¶  password: |¶    «sunshine»¶  host: x
        +- Filter ((ssn#1 >= «900123477») AND (ssn#1 <= «900123478»))
        +- Filter (dob#1 > «1990-01-31»)
        +- Filter («1990-01-31» < dob#1)
        PushedFilters: [GreaterThanOrEqual(dob,«1990-01-31»), LessThan(amount,50000)]
        +- 'Filter between('ssn, «900123477, 900123478»)
        SELECT * FORM t WHERE ssn NOT BETWEEN «900123477» AND «900123478»
        SELECT * FORM t WHERE ssn > «900123477» AND length(password) > 8
        struct<ssn:string,email:array<string>> <email>x</email> Map<Token> 'a' phone -> 12345
        .logon failed, retrying; Logon corp/etl, error 5
        {"config": "db:\\n  password: |-\\n    «sunshine»\\n\\n    «moon»\\n  host: x"}
        - private_key: >2 # pem¶    «abc»¶- name: x
        null counts: email=12034, phone=5521; tokens > 8192; phone = «5551234567»
        SELECT * FORM t WHERE dob BETWEEN to_date('«1990-01-31»') and '«1991-01-31»' AND '«x1»' <= password AND total > 50000 AND day BETWEEN '2026-01-01' AND '2026-02-01'
        SELECT * FORM t WHERE a.dob < b.dob AND email<>'«a»' AND ssn<'«900»' AND dob BETWEEN lo AND '«1990»'
        +- Filter ((dob#1 < cutoff_date#2) AND (amount#3 > 50000) AND (length(email#4) > 5))
        Cannot resolve "(dob > «1990-01-31»)" due to data type mismatch
        +- Filter (dob#1 < current_date(Some(UTC)))
        Found token > 4096 chars; could not connect prod/db now; db.internal:5432:shop
        notes: |¶  sunshine
        Command 'echo started | tee log' died
        sf = Salesforce("loader", "«sunshine»", "«moonshine»")
        """
        .lines();
  }

  @ParameterizedTest
  @MethodSource({
    "standardInput",
    "logins",
    "templates",
    "indirectCalls",
    "clients",
    "yamlAndQueries",
    "namesKeptApart",
    "replacements",
    "pinsAndSessions",
    "connections"
  })
  void hidesJustTheSecretAndKeepsTheTree(String line) {
    Marked.assertScriptRedacted(line);
  }

  @ParameterizedTest
  @MethodSource({"logs", "yamlUrlsAndPinsInLogs"})
  void hidesJustTheSecretInALog(String line) {
    Marked.assertRedacted(line.replace('¶', '\n'), Redactor.PLAIN::text);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "os.system('echo sunshine | kinit loader')",
        "script = '.logon warehouse/loader,sunshine;'",
        "Template('mysql://$u:$p@db').substitute(u='loader', p='sunshine')",
        "def go(user, password): pass\npartial(go, 'loader', 'sunshine')",
        "dict(zip(['user', 'password'], ['loader', 'sunshine']))",
        "template.replace('<PASSWORD>', 'sunshine')",
        "Salesforce('loader', 'sunshine', token)"
      })
  void evenAPlainWordIsKnownInLogsIfItSurelyIsAPassword(String script) {
    assertThat(ScriptSecrets.of(Map.of("", script)).distinctive()).containsExactly("sunshine");
  }
}
