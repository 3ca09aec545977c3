# How SQL and Spark's plans print a column with a literal. Patterns.java gives the format.
# A plan prints a string without quotes, and a column with its number: name#12.

number: '#\d++L?+'

# After a column: its number, the end of any functions around it, and a comparison as group 1.
compared: '{number}?+[`"]?+(?:(?: as \w++|, \w++)?+\)){0,4}+\s{0,8}+({comparison})\s{0,8}+'
comparison: ['<=>', '<>', '!=', '===?', '=', '[<>]=?(?=[\s''"\d\\])',
  '(?i:(?:NOT )?(?:[RI]?LIKE|IN(?:SET)?|BETWEEN)\b)']
toUpperBound: '(?is).{1,200}?\sAND\s++'

# Before a column: a plan's functions and a scan's pushed filters, which name the column first.
inFunction: '{function}\(''?$'
function: [EqualTo, EqualNullSafe, '(?:Greater|Less)Than(?:OrEqual)?', between, Contains, StartsWith,
  EndsWith, RLIKE, coalesce, '\bIn']
secondArgument: '{number}?+, ?+'

# Before a column: a literal, as group 1, that is compared with it or that is given its name.
stringFirst: '''([^''\n]++)'' ?(?:<>|[!<>]?=|[<>]|(?i:AS|BETWEEN)) ?`?$'
firstInPlan: '(?<=[(\[]|, )(?!null \S++ $)([^\s#(\[,][^#(\[,\n]*?)(?<!\)) (?:[<>]?=|[<>]|AS) $'

# What may follow a literal in a plan. A bracket inside the literal is followed by more of it.
afterLiteral: ['\)++(?=[\s,;\]"'']|\\n|$)', ']\)', '\n', '\\n', '$']
noLiteral: ['''[\w.]++', true, false, 'null', 'current_\w++\(.*', '\d{1,3}', '\[redacted']

# A column in a plan. Group 1 is the functions around it, and group 2 is its name.
ofAColumn: '(?s)''?((?:\w++\()*+)([\w.]*+){number}(?!\w).*'

# A string in SQL, with any type in front. Group 2 is its text.
string: '(?i:(?:to_)?(?:date|timestamp) ?\(?|cast\(|[NEX])?+(?!"""|''{3})\\?+([''"])((?:(?!\\?\1)[^\n]|\1\1)*+)'
numberOrDate: '\d{4}[\d-]*+(?!\w|\.\d)'

# What comes before a user's password.
identifiedWith: '(?i)identified\s++(?:with|via)\s++\S{1,60}+\s++(?:by|as|using)\s++'

# Group 1 is what a CASE gives.
outcome: '(?i)\b(?:then|else)\s++(?!case\b)(.+?)(?=\s++(?:when|else|end)\b)'

# The start of a call that takes a key. With group 1 the key comes first, and with group 2 it is a salt.
crypto: '(?i)(?:(?:en|de)crypt(?:_raw|_bytea|_iv|(bypassphrase))?|\bhmac)\(|\baes(?:en|de)crypt, |\b(sha[12]?|md5)\((?:cast\()?concat(?:_ws)?\('
# Such a call's other arguments.
mode: '(?i)(?:gcm|ecb|cbc|pkcs|none|default|aes\S*+|sha\d++|md5|utf-?8|base64|hex)?'
# Group 1 is the key inside its conversions.
converted: '(?:(?:cast|unhex|unbase64|encode|to_binary)\()++(.*?)(?: as \w++|, [\w-]++)?\)++'
