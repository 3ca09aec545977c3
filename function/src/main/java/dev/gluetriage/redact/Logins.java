package dev.gluetriage.redact;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Where programs, files and libraries take a password with no name or option in front. */
final class Logins {
  /** A library's parameters in their order, as far as the last secret. */
  static final Map<String, List<String>> PARAMETERS =
      CommandLines.table(
          "Salesforce SalesforceBulk: username password security_token",
          "Jira Confluence Bitbucket ServiceNow: url username password",
          "Redis StrictRedis: host port db password",
          "Minio: endpoint access_key secret_key",
          "InfluxDBClient: host port username password",
          "Github WebClient SendGridAPIClient Dropbox: token password",
          "Gitlab: url token",
          "extractall: path members password",
          "from_private_key from_private_key_file load_pem_private_key load_der_private_key load_key_and_certificates: file password",
          "unlock: secret");

  /** A command that reads a password from its standard input. */
  private static final Pattern READER =
      Pattern.compile(
          "\\b(?:kinit(?! -k)|kpasswd|chpasswd|smbpasswd)\\b|\\bsudo (?:-\\w++ (?:\\w++ )?){0,4}(?:-[a-z]*+S|--stdin)"
              + "|passwd --stdin|--password-stdin|--passphrase-fd[ =]0|-pass(?:in)? stdin");

  /** What the names in braces stand for in the patterns below. A text may be escaped. */
  private static final Map<String, String> PARTS =
      Map.of(
          "reader", "(?:" + READER + ")",
          "sameCommand", "(?:(?!\\\\n)[^;&\\n]){0,200}?",
          "quote", "(?:\\\\{0,7}+['\"])?",
          "break", "(?:\\s|\\\\{1,7}+n)",
          "quoted",
              "(?<=(['\"]))(?:(?!\\2).|(?<=\\\\)\\2){1,200}?(?=(?:\\\\{1,7}+n)?\\\\{0,7}+\\2)",
          "shellWord", "(?:[^\\s|;&,'\"\\\\]|,(?=\\w)){1,200}+",
          "word", "[^\\s;,'\"\\\\]{1,200}+");

  /** The shell or the tool fills these in. */
  private static final Pattern VARIABLE =
      Pattern.compile(
          "\\$(?:[A-Z_]++\\d?|[a-z_]*(?:pass|pw|secret|token)[a-z_]*+|\\d|\\{.*|\\w*+\\(.*)|`.*");

  private static final List<Shape> SHAPES =
      List.of(
          shape(
              "echo|printf",
              "\\b(?:echo|printf)(?: ++-[neE]++| ++{quote}%s{break}??{quote}(?= ++[^ |]))*+ ++{quote}({quoted}|{shellWord}){break}?{quote}[\\s\\\\]*+\\|(?!\\|)[\\s\\\\]*+{sameCommand}{reader}"),
          shape(
              "<<",
              "{reader}{sameCommand}<<(?:< *+|-? *+{quote}\\w++{quote}{break}++){quote}({quoted}|{shellWord})"),
          // Teradata's bteq and fastload
          shape(
              "ogon |LOGON ",
              "(?i)(?<!\\w(?<!\\\\n))(?:\\.logon ++[^\\s,/]++(?:,|/[^\\s,]++ ?, ?)|logon ++[^\\s,/]++/[^\\s,]++,){quote}({quoted}|{word})"),
          // Oracle's tools, and Db2
          shape(
              "sqlplus|sqlldr|expdp|impdp",
              "\\b(?:sqlplus|sqlldr|expdp|impdp)(?:['\", ]++(?:-\\w++|(?!(?i:userid))\\w++=[^\\s'\"]*+)){0,20}+['\", ]++(?i:userid=)?[\\w$#]++/([^\\s@'\"]{1,200}+)"),
          shape(
              "conn|CONN",
              "(?im)(?:^|\\\\n)[ \\t]*+conn(?:ect)? [\\w$#]++/([^\\s@;'\"\\\\/]++)(?=;|$|\\\\n| as sys)"),
          shape(
              " using | USING ",
              "(?i)\\bconnect to \\S++ user \\S++ using {quote}({quoted}|{word})"),
          shape(
              "config",
              "\\bconfig(?:ure)?['\", ]++set['\", ]++[\\w.-]{0,80}(?:secret_access_key|[tT]oken|password)['\", ]++([^\\s'\"]{1,2000}+)"),
          shape(
              "htpasswd",
              "\\bhtpasswd['\", ]++-\\w*b\\w*+(?:['\", ]++[^\\s'\",]++){2}['\", ]++({quoted}|{word})"),
          // .netrc and .pgpass
          shape(
              "machine ",
              "\\bmachine {word}{break}++login {word}{break}++password {quote}({quoted}|{word})"),
          shape(":543|:*:", "[\\w*]:(?:543\\d|\\*):[\\w*-]++:[\\w.*@-]++:({word})"));

  private Logins() {}

  private static Shape shape(String cues, String pattern) {
    for (Map.Entry<String, String> part : PARTS.entrySet()) {
      pattern = pattern.replace("{" + part.getKey() + "}", part.getValue());
    }
    return new Shape(cues, pattern).when(VARIABLE.asMatchPredicate().negate());
  }

  static void find(String text, List<Span> spans) {
    Shape.findAll(SHAPES, text, spans);
  }

  static boolean mayBeIn(String text) {
    return SHAPES.stream().anyMatch(shape -> shape.cue().test(text));
  }

  static boolean readsPassword(String command) {
    return READER.matcher(command).find();
  }

  static List<String> parameters(String function) {
    return PARAMETERS.getOrDefault(function, List.of());
  }
}
