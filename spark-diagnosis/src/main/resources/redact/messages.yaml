# How a message joins a name to its value, and what only looks like that. Patterns.java gives the format.

# A text may be escaped several times over.
quote: '\\{0,7}+["'']'
string: '[bfru]?{quote}'

# What may stand between a name and its value. Each form ends where the value starts.
assigns:
  # name: str = x
  - ': ?(?:str|String|Optional\[str]) ?= ?'
  # name = x
  - '{quote}?\]?[ \t]{0,8}+{equals}(?:[\s\\(]{0,80}?(?=(?<!\(){string})|[ \t]{0,8}+)'
  # {"Name": "name", "Value": x}, or <add key="name" value="x"/>
  - '{quote}(?:,.{0,200}?["'']?| )[Vv]alue{quote}? ?[:=] ?'
  # ("name", "x")
  - '{quote}[ \t]{0,8}+,\s{0,40}+(?={string})'
  # PASSWORD 'x'
  - '(?:(?<=PASSWORD|BY)\s{1,40}+|(?: is)?[ \t]{1,8}+)(?={quote})'
  # BasicAuth('user', 'x')
  - '(?=\({quote})'
  # <name>x</name>, or Hadoop's <name>name</name><value>x</value>
  - '(?:</name>\s*+<value| \w++=[^<>\s]{1,200}+)?>(?=[^<]{1,4000}+</)'
equals: ['=>', '->', ':=', '==(?= ?[''"])', '=(?!=[ \d])', ':(?!//)', '%3[Dd]']

# The same, after an option.
afterFlag: ',?[ \t]{1,8}+(?!--)'

# In a sentence, only a word with a digit or a symbol in it is taken for the password.
inProse: '(?: is| was)? (?=[^\s(]{0,99}?[\d!@#$%^&*_+])'

# YAML's block scalar, after its key. Group 2 is its lines, which are indented at least as the first is.
yamlBlock: '{quote}?: ++[|>][-+\d]{0,2}+ *+{comment}?{newLines}( ++)({inLine}++(?:{newLines}\1{inLine}++)*+)'
# A key at the start of its line, with a plain value below it as group 3.
yamlBelow: '(?<![^\n''"\\](?<!\\n))( *+)(?:- )?[\w.-]++:(?:\s*+{comment}){0,5}+{newLines}(?=\1 )( ++)(?!{notPlain})(?:- )?({inLine}++(?:{newLines}\2{inLine}++){0,99}+)'
notPlain:
  - '{quote}'
  - '(?:- )?{quote}?[\w .<-]{1,80}+{quote}?:(?:\s|{newLine}|$)' # another key
  - '[A-Z][a-z]*+(?: [^\s\\]++){2}'                           # a sentence, as in a docstring
# Group 1 is a line without its indentation.
yamlLine: '{newLine}|(?=\S)({inLine}++)'
newLine: ['\r?\n', '\\{1,7}+n']
newLines: '(?: *+{newLine})++'
comment: '#{inLine}{0,500}+'
inLine: '(?!{newLine}).'

# How a value starts and ends. Group 1 is its quotation mark, unless it is in ODBC's braces.
openingQuote: ['[bfruN]?({quote})', '\{(?!["''\\\s])']
openingList: '\w{0,40}+[(\[](?={string})'
endOfList: '["''] ?,? ?(?=[)\]](?:[\s,;)}\]]|$))'
# What comes before the secret in an Authorization header.
scheme: '(?:[A-Za-z]{2,10}+|AWS4[\w-]{1,21}+) ++(?=\S)'
# A bare value runs to white space, or to what plainly starts the next setting.
bareEnd: ['\s', '[;&,](?=[\w.-]{1,60}+=)', '</', '[,;)}\]"'']{1,8}+(?=\s|$)']
# In a connection string, a value may hold spaces.
settingEnd: '[^;\n]{1,80}+(?=;[\w. -]{1,60}+=)'

# The next ones are matched where a secret's value would start.

# A value that is no secret.
noSecret:
  - '(?i:true|false|yes|no|null|none)'
  - '\*++'
  - '[\w.]{1,200}(?:Exception|Error):?'
  - '[{\[(].{0,1}'
  - '\{["''\\].*'

noValue:
  # Code that fetches the secret, as secret['pw'] does.
  - '[A-Za-z_][\w.]*+(?:(?:\[|(?<=\.get|getenv)\(){quote}[\w./-]++{quote}[\]),]|(?<=\.get_secret_value|\.get_parameter)\()'
  # After " = ": a call or a subscript, in a line whose only literals are keys.
  - '(?<= = )[a-z_][\w.]{0,99}+(?=[(\[])(?:\[{quote}\w++{quote}]|[^''"\n\\]){1,200}+(?=\n|\\n|$)'
  # A template's blank, which is named after what fills it.
  - '\$\{[A-Za-z_]++}'
  - '\{(?i:[a-z_]*(?:password|pwd|secret|token|key))}'

# In "Could not get the token: …", what follows the colon is the reason.
reason: ['[1-5]\d\d(?![\w.-])', '(?i:{reasonWord})(?::? |$|\n)']
reasonWord: [connection, access, permission, unable, failed, cannot, could, no, not, invalid, timeout,
  timed, read, the, a, an, user, request, unauthorized, forbidden, 'https?', status, error, expired,
  missing, too, service, bad, unknown, rate, secrets]

# As in "argument --password is required", where no value follows the option.
saidOfAnOption: '(?<= )(?:{verb} [a-z-]|(?:required|missing)(?:[\s.,]|$))'
verb: [is, are, was, must, should, cannot, not, has, expected, expects, requires, needs, and, or,
  argument, option, parameter]

# The next ones are searched for in the text that leads up to a name or a value.

# A parser's token is a piece of its input.
ofAParser: '(?i)(?:unrecognized|unexpected|unknown|illegal|extraneous|near) token$'

# In a list of columns, the item after a name is the next name, and not its value.
inListOfNames: '(?:\[|\b(?:select|drop|groupBy|partitionBy|orderBy)\()(?:{mark}[\w ]++{mark}, ?){0,30}{mark}\w++{mark}, ?{mark}$'
mark: '\\?[''"]'

# Before a partition's name in a data lake's path.
inPath: '\b(?:s3[an]?|hdfs|file):/[^\s?''"]*/$'

# A column is compared with its namesake, or with one under another short alias.
twoColumns:
  - '(?:\w++\.)?(\w++) ?= ?\w++\.\1'
  - '[a-z]\w?\.\w++ ?= ?[a-z]\w?\.[a-z_]++'
  - '\w++ = [a-z]\.[a-z_]++'

# What shows a quoted word to be a name: the text before it, the text after it, or its own look.
beforeAName: '(?i)(?:\b{namedThing}|KeyError|[''"]@|[''"]\.)[:= ]{0,2}+$'
namedThing: ['named?', module, dependency, from, 'columns?', field, attribute, table, view, relation,
  constraint, for key, index, database, schema, catalog, namespace, user, role, host, server, file,
  path, directory, class, function, method, type, format, option, argument, parameter, resolve,
  reference, identifier, object, thread, cast, to, near, connection, property, of, options,
  merge fields, the keyword, system variable, NoSuchMethodError]
afterAName:
  - '[ ]?:'
  - '[ ](?:object|codec|is (?:required|not (?:defined|specified))|must be|not in index|has no attribute)\b'
plainlyAName:
  - '.{0,3}'
  - '(?:sg|subnet|vpce?|eni|rtb|nat|igw)-[0-9a-f]{8,17}'
  - '--?[a-z][\w-]*+'
  - '(?:spark|hoodie|hive|bigquery)(?:\.(?:int96|[a-z])[A-Za-z]*+){2,6}+' # a setting or a permission
  - 'STRING|BOOLEAN|(?:BIG|SMALL|TINY)INT|DOUBLE|FLOAT|DATE|TIMESTAMP|BINARY|VOID'
  - 'SELECT|INSERT|CREATE|DROP|ALTER|MERGE|CALL|WITH|FROM'
  - '(?:arn:|jdbc:|\w++://|file:/).*'
  - '(?:/[\w.=-]++){2,}+/?'
  - '[\w-]++\.(?:py|scala|jar|zip|csv|json|parquet)'

# Group 2 is the value. Glue may have cut its message before the closing mark.
anyQuotedValue: '(?<![\w\\])[bu]?(\\{0,3}+[''"])(.*?)(?:\1(?!\w)|\z)'

# After another value or a name, words in quotes are a value too, and not a message.
beforeAValue: '(?:[''"], ?|=)$'
