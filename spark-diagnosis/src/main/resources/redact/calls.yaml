# What a function's name says of its arguments. Patterns.java gives the format.

# They log in, connect or encrypt, and so take a secret by position. Matched with the bracket.
sensitive: '(?i:{sensitiveWord})\w{0,40}+(?:\.new)?(?<!{notACall})\('
sensitiveWord: ['log_?[io]n', 'sign_?in', connect, 'auth(?!ors?\b)', crypt, fernet, cipher, hmac,
  cred, 'secret_?key', passw, acquire_token, makedsn, sessionpool, ftp, bind_s, simple_bind,
  'jwt\.(?:en|de)code', '\b(?:aes|des3?)\.new', '\b{opens}(?=\()']
opens: ['pg\.db', 'yagmail\.smtp', '(?:open|make|create|new|init|db)_?conn']
notACall: [Error, Exception, ConnectionPool, Warning, Timeout, Refused, Disconnected]

# Their first argument is a host, a user or a connection's name.
addressFirst: '(?i).*(?:log_?[io]n|sign_?in|connect(?:ion)?|ftp(?:_tls)?|makedsn|conn)|DB|SMTP'

# Their only argument is the key.
takesAKey: '(?i).*(?:fernet|cipher|passw|key).*'

# A library's parameters in their order, as far as the last secret.
parameters:
  Salesforce SalesforceBulk: username password security_token
  Jira Confluence Bitbucket ServiceNow: url username password
  Redis StrictRedis: host port db password
  Minio: endpoint access_key secret_key
  InfluxDBClient: host port username password
  Github WebClient SendGridAPIClient Dropbox: token password
  Gitlab: url token
  extractall: path members password
  from_private_key from_private_key_file: file password
  load_pem_private_key load_der_private_key load_key_and_certificates: file password
  unlock: secret

# Other clients, whose parameters are not known.
client: '(?=[A-Z])\w*(?:Client|Api|API|Session|Hook)'

# An argument's name or text that shows it to be a user. A password may follow.
user: '(?i)\w{0,40}(?:user(?:_?name)?|login)|[\w.+-]++@[\w.-]++'

# The port of a database, which shows that a call connects.
port: [1433, 1521, 3306, 5432, 5439, 27017]

# A prompt, or a form's field, that asks for a secret.
asksForSecret: ['assword', '(?i:passw|pwd|passphrase|passcode|(?<![a-z])(?:pass|pw|pin|secret|token)(?![a-z]))']

hashes: ['sha\d++', md5, 'blake2[bs]']

# They give their receiver or their argument in another form.
converts: '(?i){conversion}'
conversion: ['(?:un)?quote\w*', '\w*(?:en|de)code\w*', '(?:un)?hex\w*', fromhex, '(?:un)?base64',
  '[lr]?strip\w*', trim, lower, upper, replace, split, text, dedent, str, String, bytes, bytearray,
  int, repr, getBytes, toCharArray, toString, mkString, lit, cast, 'concat(?:_ws)?',
  '\w*Secret(?:Str|String|Bytes)', Template, Some, Option, Seq, List, Array, tuple, loads, dumps,
  ljust, rjust, pad, digest, 'sha\d*+', md5]

# They fill the blanks of a template.
fills: [format, format_map, substitute, safe_substitute, render]

# Their first argument is a key, and any other is a default.
looksUp: [get, getenv, getOrElse, getOrDefault, getProperty, getArgument, pop, setdefault]

# Their last argument is the value, or the default, for the name before it.
sets: ['{looksUp}', fill, '(?i:option|config|set\w{0,12}|put(?:env)?|\w*header)']

# In a scrap of code, their first argument is taken for a key.
takesAKeyFirst: [get, getenv, getOrElse, getProperty, option, config, set, setProperty, put, pop]

# Their arguments say where a secret is kept, or ask for one.
fetches: '(?i)_*+{fetchWord}\w*'
fetchWord: [get, fetch, read, load, retrieve, 'look_?up', resolve, find, describe, list, extract,
  open, input, env, conf, arg, opt, param, secret, ssm]

# Their arguments are columns, SQL or messages.
takesWords: [col, column, 'select\w*', 'drop\w*', 'withColumn\w*', alias, groupBy, partitionBy,
  orderBy, table, sql, expr, getResolvedOptions, client, resource, print, println, debug, info, warn,
  warning, error, exception, '\w*(?:Error|Exception)']

# On a syntax tree, what these others are given is judged where it is written.
takesNoSecret: ['{takesWords}', '(?:group|partition|order|sort)[Bb]y', join, merge, filter, where,
  agg, repartition, isin, mode, 'save\w*', load, parquet, csv, json, orc, toDF, fromDF, StructField,
  add_argument]

# Methods of dictionaries, lists and strings, which a library may also define.
builtIn: [get, pop, setdefault, update, append, extend, insert, add, split, join, format, replace,
  encode, decode, read, write]

# They call their first argument with the others.
defers: [partial, partialmethod, submit, to_thread]

# Python's and Scala's keywords, which no mask may replace.
keyword: [False, None, True, and, as, assert, async, await, break, case, class, continue, def, del,
  elif, else, except, exec, finally, for, from, global, if, import, in, is, lambda, match, nonlocal,
  not, or, pass, print, raise, return, try, while, with, yield, _, __future__, abstract, catch, do,
  extends, false, final, implicit, lazy, new, 'null', object, override, package, private, protected,
  sealed, super, this, throw, trait, true, type, val, var]
