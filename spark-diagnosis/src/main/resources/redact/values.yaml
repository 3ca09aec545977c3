# What a value's own look says of it. Patterns.java gives the format.

# What joins the parts of a login, and says nothing of them.
separator:
  - '\s*+'
  - '[\s:/@=&;,.|''"\\]{1,3}+'
  - '(?:Bearer|Basic|[Tt]oken) ?'

# No secret, wherever it stands.
neverSecret:
  - '{separator}'
  - '{address}'
  - '(?i:utf-?\d++|ascii|latin-?1|iso-8859-1|true|false|none|null|string|\\n|\$?\{}|%s)'

# Where a secret is kept: an ARN, an object, or a parameter's path.
address:
  - 'arn:aws[\w-]*+:\S++'
  - 's3[an]?://\S++'
  - '(?:/[A-Za-z][a-z]*+\d?(?:[_.-][a-z]++\d?)*+){2,}+'

# No secret, unless its place is named as one.
ordinary: '(?s:{ordinaryForm})'
ordinaryForm:
  - '.{0,3}'
  - '(?i:{mode})'
  - '.*\[\^?(?:a-z|A-Z|0-9).*'                  # a regular expression
  - '[&?;]?+(?:[a-z_]++=[\w%.-]*+[&;]?+){1,20}+' # a URL's query
  - '(?:%[A-Za-z][-:_/ T]?+){2,20}+'            # a date's format
  - '(?:jdbc:|arn:|\w++://).*'
  - '[a-z]{2}(?:-[a-z]++){1,2}-\d'              # a Region
  - '(?:[a-z][a-z\d-]*+\.){2,9}+[A-Za-z][A-Za-z\d]*+(?::\d++)?(?:/\w++)?' # a host or a class
  - '\d++(?:\.\d++){3}(?::\d++)?(?:/\w++)?'
  - '[\w./=*-]*\.{extension}'
mode: ['sha-?\d++', 'hmacsha\d++', '[hr]s\d{3}', append, overwrite, jdbc, parquet, json,
  '(?:aes|rsa)/\w++/\w++', 'pkcs\w{0,9}', default, ed25519, get, post, patch, delete]
extension: [csv, tsv, json, parquet, orc, avro, txt, xml, 'xlsx?', 'ya?ml', sql, py, jar, zip, gz,
  pem, crt, jks, log, conf, ini, properties]

# Words and numbers with a separator between them, as in a column's name or a path.
nameOrPath:
  - '[_/.]{0,2}+(?:(?:{word}|\d{1,8}+)(?:[_./=-]{1,2}+|, ?)){1,40}+(?:{word}|\d{1,8}+|\*)?'
  - '[_/.]{word}'
  - '{ordinary}'
word: '(?:[A-Z]?[a-z]++(?:[A-Z][a-z]{2,}+){0,9}+|[A-Z]++)\d{0,2}+'

# No secret in a scrap of code. Less is known of a literal's place there, so this list is shorter.
ordinaryInScrap:
  - '(?s:.{0,3})'
  - '(?:\$?\{[^{}]*+}|%s|\$\w++|[\s:/@]|Bearer|Basic)++'
  - '(?i:utf-?\d++|ascii|latin-?1|sha\d++|[hr]s\d{3}|true|false|append|overwrite|jdbc|parquet|json)'
  - '(?s:(?:jdbc:|arn:|\w++://).*)'
  - '(?:/[a-z][a-z\d._-]*+){2,}+'

columnType: '(?i)(?:n?(?:var)?char2?|text|str|(?:big)?int|integer|long|double|boolean|(?:var)?binary|timestamp)(?:\(\w++\))?'

# What a template has in the place of a value that is put in with replace().
marker: ['[<{\[$%#@:].*', '__.*', '[^a-z]++']

# As a password, it only marks the place for one. Logs are full of such words.
placeholder: '(?i)[*x.]++|[<{].*[>}]|[a-z_. -]*(?:pass(?:word|wd)?|pwd|secret|token|key)'

plainWords: '[a-z_]++|[A-Z_]++|(?:[A-Z]?[a-z]++){1,9}+'

mixed: '\d[A-Za-z]|[A-Za-z]\d|[!@#$%^&*+=]|(?:[a-z]{1,2}+[A-Z]{1,3}+){4}'
