# What a name says of its value. Patterns.java gives the format.
# Most patterns see a name as words in lower case: dbPassword2 is "db password 2".

# Cheap to search a text for. The whole name is then judged by the patterns below.
hint:
  words: [pass, pw, psw, psswd, bearer, jwt, _pat, secret, token, key, cred, auth, cookie, sig, salt,
    pepper, azure.sas, identified by, 'pin(?![a-z])']

# "password", and the ways in which people shorten it.
spellings: ['passw(?:o?r)?d', passw, 'pss?w(?:o?r)?d?', 'pwo?rd', pwd]

# A secret's name, even in prose.
secret:
  - '(?:{spellings}|passphrase|passcode|secret|token|credential|azure sas(?= ))s?\b'
  - '\b(?:db|s?ftp|ssh|smtp|sql|user|admin|[a-z]{0,8}(?:key|store))?pw\b'
  - '\b[a-z]{0,12}(?<!{otherPass})pass\b'
  - '\b(?:(?<=git ?(?:hub|lab) )pat|creds|auth|authorization|cookie|pepper)\b'
  - '{pin}'
  - '{secretKey} ?keys?\b'
  - '\b(?:hash(?:ing)?|pii|mask(?:ing)?|crypto) salt$'
  - '^(?:x amz |x goog )?sig(?:nature)?$'
otherPass: [by, com, over, under, sur, tres, first, second, last, one, two, single, multi, low, high,
  band]
secretKey: [api, access, secret, private, account, app, client, license, encryption, signing, master,
  ssh, routing, subscription, shared, aes, hmac, fernet]

# A PIN, but not pin_code, which is India's postal code.
pin: '\b(?<!{otherPin} )(?:db)?pin(?: (?:number|no|{variant}))?$'
otherPin: [postal, zip, area, city, address, billing, shipping, delivery, map, gpio, version]

# Also a secret's name, if it is that of an argument, a constant or a variable.
secretSetting: [webhook, account key, '\b(?:pat|salt|bearer|jwt)$']

# Of those, the ones that are sure.
sureSetting: ['webhook(?: url| uri)?$', account key]

# A password's name, as it is written or as words.
password: '(?i).*(?:{spellings}|{pin}|passphrase|(?:db|pg|ftp|smtp|sql|jdbc)_?(?:pass|pw)|secret[._]?(?:access[._]?)?key|client_?secret)'

# What follows the secret's word says only whose it is, as in password_for_db.
whose:
  - '(?<=password|passwd|pwd|secret|token) (?:for|of) .*'
  - '(?<=password|passwd|pwd)(?: \w++){0,3} (?:user|db|database|server|host|role|account|service|warehouse)$'

# Words that make the value a reference, a switch, a count or an error's name.
reference:
  - '\b{referenceWord}$'
  - '^no password$'
  - '^(?:expired|invalid|unexpected|unrecognized) token$'
  - '\b(?:max|min|num|total|input|output|prompt|completion)\b.*tokens$'
referenceWord: ['names?', id, arn, file, path, location, provider, manager, type, mode, method,
  mechanism, 'enabled?', region, endpoint, url, uri, user, username, ttl, expiry, timeout, length,
  count, limit, size, col, 'columns?', field, stdin, fd, exception, error]

# Known to hold something other than a secret.
plainSetting: ['{reference}', '\b{plainWord}$']
plainWord: ['host(?:name)?', server, port, db, database, dbname, dbtable, table, query, schema,
  warehouse, role, account, driver, format, bucket, prefix, ctx, encoding, charset, sslmode, service,
  uid]

# Keys of tables and buckets. Any other setting named as a key is taken for a secret.
dataKey: ['\b{dataKeyWord} ?keys?$', '^keys?$']
dataKeyWord: [partition, primary, foreign, sort, order, hash, range, join, lookup, match, merge,
  upsert, record, row, dedup, group, business, natural, surrogate, composite, unique, dist, cluster,
  incremental, watermark, precombine, bookmark, date, s 3, object, file, input, output, source,
  target, config, kms, map, 'duplicated?']

# Words that make it something which goes with a secret, as a frame of tokens does.
thing: ['\b{thingWord}$', '^(?:df|dyf|is|has|use)\b', '(?:password|token) key$', '\btokens$']
thingWord: [df, dyf, frame, rdd, 'node ?\d*+', client, cols, regex, pattern, sql, env, var,
  'param(?:eter)?', arg, option, 'prop(?:erty)?', label, prompt, message, msg, status, date, time,
  dir, folder, source, flow, scope]

# In code, some words count only at a name's end. Elsewhere they are common in data: auth_result.
secretInCode: ['{spellings}', '{pin}', secret, key, '[ ]token[ ]', azure sas,
  '{lastWord}(?: {variant})?$']
lastWord: [pass, passphrase, passcode, auth user info, pw, token, auth, authorization, cookie, creds,
  'credentials?', pat, pepper, salt, sig, signature]
variant: [prod, prd, dev, test, 'stag\w*', uat, qa, value, str, string, header, b 64, '\d++']

# Values that are no secret in spite of their name. Each is matched against "words=value".
harmlessSetting:
  - '(?![^=]*(?:client|app|api))[^=]*(?:secrets?|credentials?|creds)=(?:{nameOfASecret}|{nameOfAStore})'
  - '[^=]*auth=(?i:{wayToLogIn})'
  - '(?:use|enable|require) [^=]*=[A-Za-z]{1,8}'
  - '[^=]*salt=\d{1,4}'
  - '{verdict}'
  # To pin is also a verb, and what is pinned is a version.
  - 'pin=\D++'
  - '[^=]*pin=(?:[\w-]*+[=<>~]{1,2}+)?v?\d++\.\d.*'
nameOfASecret: '[a-z]++\d?(?:[_.-][a-z]++\d?)*+(?:/[a-z]++\d?(?:[_.-][a-z]++\d?)*+)++'
# Words of which one is a stage or a store, as in prod_orders_db.
nameOfAStore: '(?=(?:.*[_.-])?{store}(?:[_.-]|$))(?!.*(?:secret|pass))[a-z]++(?:[_.-][a-z]++)++'
store: [prod, prd, dev, staging, uat, qa, db, rds, redshift, snowflake, creds, credentials]
wayToLogIn: [iam, basic, digest, bearer, kerberos, ldap, ntlm, 'oauth2?', saml, sso, sasl, ssl,
  'm?tls', sigv4, password, token, 'key_?pair', default]
verdict: '(?:[^=]* )?pass=(?:PASS|(?i:passed|ok|success|succeeded))'

# A key that is not known to be a secret's, with columns or words for a value, is a key in the data.
keyInData:
  - '[^=]*key=(?i:(?:[a-z]++_)++(?:id|no|nr|num|code|date|dt|ts|name|pk|sk)(?:, ?[a-z_]++)*+)'
  - '.*key=(?:[a-z]{2,7}|[a-z]++(?:[_-][a-z]++){1,2})'
  - '.*\b(?:table|id|pk|cache|tenant|customer|column) key=[A-Za-z]++'

# A web session's id, as it is written. Glue, Spark and Livy have sessions too, so the name alone hides nothing.
session: '(?i:(?:j|php|asp\.net_)?sess(?:ion)?[_-]?id)'

# Columns that hold personal data, and what is cheap to search for in their names.
personal: '(?:^|.* ){personalWord}(?: (?:number|num|no|nr))?'
personalWord: [ssn, 'i?tin', nino, iban, dob, mrn, 'birth ?date', date of birth, passport,
  social security, national id, tax id, 'drivers? licen[cs]e', 'e ?mail', phone, mobile,
  '(?:credit ?)?card', bank account, '(?:first|last|full|sur|given|family|maiden|patient) ?name',
  '(?:home|street|e ?mail) address']
personalHint:
  words: [ssn, tin, nino, iban, dob, birth, passport, social, national, tax, licen, mail, phone,
    mobile, card, account, name, address, mrn]

# What gives the value that goes with a name in another argument or entry.
givesTheValue: '(?i)(?:parameter|secret)?_?(?:value|string)|default\w*|fallback|const'

givesTheName: '(?i)(?:parameter)?_?(?:name|key)|dest'

# Beside one of these, a password's entry is a setting and no column.
ofALogin: '(?i).*(?:user(?:_?name)?|host|url|driver)'

inAQuery: '(?i)key|code|app_?id'

wordBreak: '[^A-Za-z0-9]++|(?<=[a-z])(?=[A-Z0-9])|(?<=[A-Z])(?=[A-Z][a-z]|[0-9])'
