# Where programs and their files take a password. Patterns.java gives the format.

# The options that take a password, by program. Longer ones are known by their names.
options:
  mysql mysqldump mysqladmin mysqlimport mysqlsh mariadb mariadb-dump 7z 7za rar unrar: -p
  sshpass beeline mongo mongosh mongodump mongorestore mongoexport mongoimport cqlsh hdbsql login: -p
  sqlcmd bcp osql isql tsql freebcp zip unzip mosquitto_pub mosquitto_sub ipmitool: -P
  redis-cli valkey-cli: -a
  ldapsearch ldapmodify ldapadd vsql: -w
  openssl: -k -K -passin -passout
  curl lftp smbclient http: -u -U -a --user --proxy-user

# Their option takes a user and a password together.
takesALogin: [curl, lftp, smbclient, http]

# For these, "-p" alone asks for the password, and a word after it is a database.
asks: ['mysql\w*', 'mariadb.*']

# A command that reads a password from its standard input.
reader:
  - '\b(?:kinit(?! -k)|kpasswd|chpasswd|smbpasswd)\b'
  - '\bsudo (?:-\w++ (?:\w++ )?){0,4}(?:-[a-z]*+S|--stdin)'
  - 'passwd --stdin'
  - '--password-stdin'
  - '--passphrase-fd[ =]0'
  - '-pass(?:in)? stdin'

# Passwords with no name or option in front. A text may be escaped.
logins:
  # The shell or the tool fills in a variable.
  unless: ['\$(?:[A-Z_]++\d?|[a-z_]*(?:pass|pw|secret|token)[a-z_]*+|\d|\{.*|\w*+\(.*)', '`.*']
  sameCommand: '(?:(?!\\n)[^;&\n]){0,200}?'
  quote: '(?:\\{0,7}+[''"])?'
  gap: '[''", ]++'
  break: '\s|\\{1,7}+n'
  quoted: '(?<=([''"]))(?:(?!\2).|(?<=\\)\2){1,200}?(?=(?:\\{1,7}+n)?\\{0,7}+\2)'
  shellWord: '(?:[^\s|;&,''"\\]|,(?=\w)){1,200}+'
  word: '[^\s;,''"\\]{1,200}+'
  shapes:
    - cues: [echo, printf]
      pattern: '\b(?:echo|printf)(?: ++-[neE]++| ++{quote}%s{break}??{quote}(?= ++[^ |]))*+ ++{quote}({quoted}|{shellWord}){break}?{quote}[\s\\]*+\|(?!\|)[\s\\]*+{sameCommand}{reader}'
    - cues: '<<'
      pattern: '{reader}{sameCommand}<<(?:< *+|-? *+{quote}\w++{quote}{break}++){quote}({quoted}|{shellWord})'
    # Teradata's bteq and fastload
    - cues: [ogon, LOGON]
      pattern: '(?i)(?<!\w(?<!\\n))(?:\.logon ++[^\s,/]++(?:,|/[^\s,]++ ?, ?)|logon ++[^\s,/]++/[^\s,]++,){quote}({quoted}|{word})'
    # Oracle's tools, and Db2
    - cues: [sqlplus, sqlldr, expdp, impdp]
      pattern: '\b{cues}(?:{gap}(?:-\w++|(?!(?i:userid))\w++=[^\s''"]*+)){0,20}+{gap}(?i:userid=)?[\w$#]++/([^\s@''"]{1,200}+)'
    - cues: [conn, CONN]
      pattern: '(?im)(?:^|\\n)[ \t]*+conn(?:ect)? [\w$#]++/([^\s@;''"\\/]++)(?=;|$|\\n| as sys)'
    - cues: [using, USING]
      pattern: '(?i)\bconnect to \S++ user \S++ using {quote}({quoted}|{word})'
    - cues: config
      pattern: '\bconfig(?:ure)?{gap}set{gap}[\w.-]{0,80}(?:secret_access_key|[tT]oken|password){gap}([^\s''"]{1,2000}+)'
    - cues: htpasswd
      pattern: '\bhtpasswd{gap}-\w*b\w*+(?:{gap}[^\s''",]++){2}{gap}({quoted}|{word})'
    # .netrc and .pgpass
    - cues: machine
      pattern: '\bmachine {word}{break}++login {word}{break}++password {quote}({quoted}|{word})'
    - cues: [':543', ':*:']
      pattern: '[\w*]:(?:543\d|\*):[\w*-]++:[\w.*@-]++:({word})'

userAndPassword: '[^:,%]{0,200}+[:,%](.++)'

switches: '-[sSkLfvigGIjJlnNOqrR\d#]++(?=[uUP])'

userOption: '-[uUn]|--?user(?:name)?'

anyOption: '(?<![\w-])--?[A-Za-z]'

# A word in quotes, which may be escaped, or a bare one.
shellWord: '(?<![\w\\])[bu]?(\\{0,3}+[''"])(?![\[,])((?:(?!\1)(?:\\.|[^\n])){0,500}+)\1(?=[\s,\])''"]|$)|((?:-\w[''"][^''"\n]{1,200}+[''"])|[^\s''"\[\](,\\](?:[^\s''",\\]|,(?=[^\s''"])|\\(?![\\''"\n])){0,500}+)'
