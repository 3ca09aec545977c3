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
    "yamlAndQueries"
  })
  void hidesJustTheSecretAndKeepsTheTree(String line) {
    Marked.assertScriptRedacted(line);
  }

  @ParameterizedTest
  @MethodSource("logs")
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
        "Salesforce('loader', 'sunshine', token)"
      })
  void evenAPlainWordIsKnownInLogsIfItSurelyIsAPassword(String script) {
    assertThat(ScriptSecrets.of(Map.of("", script)).distinctive()).containsExactly("sunshine");
  }
}
