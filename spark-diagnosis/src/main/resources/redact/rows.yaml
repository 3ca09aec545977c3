# The phrases in which databases, drivers and parsers quote data. Patterns.java gives the format.
# What lies between "from" and "to" is hidden.

endOfLine: ['\n', '\\n']

# A row can hold line breaks or be cut short, so with no closing words it runs to the stack.
endOfMessage: ['\n\s*+at [\w$./]++\(', '\\n\\tat[ ]', '\nCaused by:[ ]', '\nTraceback \(', '\z']

pattern: '{from}((?s:.*?))(?={to}|{endOfMessage})'

rows:
  shapes:
    # PostgreSQL and Redshift
    - cues: row contains
      from: 'row contains (?:\([^)\n]{0,300}+\) = )?\('
      to: ['\)\.?(?:{endOfLine}|\s++Call getNext|\s*+\z| +at [\w$]++\.)', '\)\."']
    - cues: ')=('
      from: '(?<!\w)[Kk]ey \([^\n]{1,300}?\)=\('
      to:
        - '\) (?:already exists|is not present|is still referenced|is duplicated|conflicts with)'
        - '\)\.?(?:{endOfLine}|\z)'
    - cues: COPY
      from: 'COPY [\w."]++, line \d++(?:, column \S++|:) "'
      to: '"(?:{endOfLine}|\z)'
    - cues: parameter $
      from: parameter \$\d++ = '
      to: '''(?:, \$|{endOfLine}|\z)'
    - cues: Raw
      from: 'Raw (?:line|field value): ++'
      to: '{endOfLine}'

    # MySQL and SQL Server
    - cues: Duplicate entry
      from: Duplicate entry \\?'
      to: \\?' for key
    - cues: key value is
      from: duplicate key value is \(
      to: \)\.(?:\s|\z|['"])
    - cues: Truncated value
      from: "Truncated value: '"
      to: '''\.(?:\s|\z|[''"])'

    # Oracle, Snowflake, MongoDB and OpenSearch
    - cues: column values
      from: row with column values \(
      to: \) already exists
    - cues: Row Values
      from: 'Row Values: \['
      to: '](?:{endOfLine}|\s*+\z)'
    - cues: is too long
      from: \bString '(?=[^\n]*?' is too long)
      to: "' is too long"
    - cues: dup key
      from: 'dup key: \{ ?(?:[\w.]{1,100}+: )?'
      to: '{endOfLine}'
    - cues: field's value
      from: "field's value: '"
      to: '''(?:[,"\]]|{endOfLine}|\z)'

    # The parameters of a statement, as SQLAlchemy and other libraries print them
    - cues: '[parameters:'
      from: '\[parameters:[ ]'
      to: '](?:{endOfLine}|\s*+\z| \(Background)'
    - cues: param
      from: '\b(?:bind |bound |with )?param(?:eter)?s(?: ?=> ?|: ?| ?= ?| )[(\[](?=\s*+[({\[]?\\?[''"\d])'
      to: ['[)\]]\.?(?:{endOfLine}|\z)', '{endOfLine}']

    # Spark, its parsers and its table formats
    - cues: record parsing
      from: 'detected in record parsing: \['
      to: ']\.?(?:\s*+Parse Mode|{endOfLine}|\z)'
    - cues: Malformed CSV
      from: 'Malformed CSV record:[ ]'
      to: '{endOfLine}'
    - cues: arsed
      from: ['Parsed content:[ ]', content parsed=]
      to: \nInternal state
    - cues: '[Source:'
      from: '\[Source: (?!UNKNOWN|REDACTED|\(\w++\);)(?:\([\w\[\]]++\))?"?'
      to: '"?(?:\[truncated[^;]*+)?; line:[ ]'
    - cues: CSV parse error
      from: 'columns, got \d++:[ ]'
      to: '{endOfLine}'
    - cues: 'MatchError: ['
      from: 'MatchError: \['
      to: '] \(of class'
    - cues: Not in union
      from: 'Not in union \[[^\n]*?]:[ ]'
      to: ['[ ]\(field=', '{endOfLine}']
    - cues: 'with values:'
      from: 'by row with values:\s'
      to: \n(?! - )

# A piece of a statement, which may begin inside a literal. It stays if it holds none.
statements:
  unless: "[^']*+"
  shapes:
    - cues: LINE
      from: '\bLINE \d++:[ ]'
      to: '{endOfLine}'
    - cues: to use near
      from: to use near '
      to: ''' at line \d'

# A lone value that failed to convert. It stays if it shows a format and identifies no one.
values:
  pattern: '{from}((?s:.*?))(?={to}|\n|{endOfMessage})'
  unless: '(?is).{0,3}|\W*+{missing}\W*+|{number}|{date}(?:[ T][\d:.,]{4,18}+ ?[\w+:-]{0,6})?'
  missing: ['n/?a', 'null', none, nan, nil, inf, infinity, true, false, unknown, undefined, missing,
    empty, pending, tbd, error]
  number: '[\p{Sc}+-]{0,2}(?:\d{1,6}|\d{1,3}(?:[,.]\d{3}){1,2})(?:[.,]\d{1,6})?(?: ?[%\p{Sc}]| ?[a-z]{1,3})?'
  date: ['\d{4}[-/.]\d\d?[-/.]\d\d?', '\d\d?[-/. ](?:\d\d?|[a-z]{3})[-/. ]\d{2,4}', '(?:19|20)\d{6}']
  shapes:
    # Databases and their drivers
    - cues: invalid input
      from: 'invalid input (?:syntax|value) for [\w .]{1,80}+: "'
      to: '"'
    - cues: out of range
      from: '(?:field value out of range: |\bvalue (?="[^"]*+" is out of range))"'
      to: '"'
    - cues: ncorrect
      from: '(?:Incorrect|Truncated incorrect) \w++ value: '''
      to: '''(?: for |"|\n|\z)'
    - cues: converting the
      from: converting the \w++ value '
      to: "' to data type"
    - cues: is not recognized
      from: (?:Numeric value|Boolean value|Timestamp|Date|Time) '
      to: "' is not recognized"
    - cues: query argument
      from: 'for query argument \$\d++: '''
      to: ''' \('

    # Spark and Java
    - cues: he value
      from: \b[Tt]he value ['(]
      to: "[')] of the type"
    - cues: input string
      from: 'For input string: "'
      to: '"(?!\w)'
    - cues: Unparseable
      from: 'Unparseable (?:date|number): "'
      to: '"(?!\w)'
    - cues: Text '
      from: \bText '(?=[^\n]*?' could not be parsed)
      to: "' could not be parsed"

    # Python, pandas and Arrow
    - cues: literal for
      from: 'invalid literal for \w++\(\) with base \d++: b?[''"]'
      to: '[''"](?!\w)'
    - cues: string to float
      from: 'convert string to float: b?[''"]'
      to: '[''"](?!\w)'
    - cues: time data
      from: \btime data ['"]
      to: '[''"] does(?: not|n''t) match'
    - cues: parse string
      from: Unable to parse string "
      to: '" at position'
    - cues: Could not convert
      from: Could not convert ['"](?=[^\n]*? with type )
      to: '[''"] with type[ ]'
    - cues: accept object
      from: accept object `?['"]
      to: '[''"]`? in type'

# What comes before a row in brackets: SQL's VALUES, or PySpark's Row. Here and in the statement
# below, a look at the first character spares most of the search.
beforeTuples: '(?=[VvR<])(?:(?:\bVALUES|(?<=[)\w"`\]]\s)[Vv]alues)\s*+\((?!expected \d)|\bRow\((?=\w++=)|<Row\()'

nextTuple: '\s*+,\s*+\('

placeholder: '''?(?:%(?:\(\w++\))?[sd]|[:$]\w++|\$?\{[^{}]*+})''?'

# A statement that changes rows names them in its literals too.
changingStatement: '(?m)(?=[UuDdMmB\[])(?:\b(?i:UPDATE \S++ SET|DELETE FROM|MERGE INTO) |Batch entry \d++ |\[SQL: )(.*?)(?= was aborted|$)'

sqlLiteral: '(?<=[=(,\s])[NE]?''((?:[^'']++|'''')*+)|(?<== ?)(\d{5,}+)'
