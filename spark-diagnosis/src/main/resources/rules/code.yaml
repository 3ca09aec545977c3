- id: python-syntax
  kind: code.syntax
  facts:
    - type: [SyntaxError, IndentationError, TabError]
  match:
    - '^invalid syntax \(|unexpected indent|unindent does not match|expected an indented block'
    - 'source code (string )?cannot contain null bytes|Missing parentheses in call to|EOL while scanning string|unexpected EOF while parsing|unterminated string literal'
  unless: psycopg|XMLSyntaxError|SQL
  summary: Python cannot compile the script or a module that it imports.
  extract:
    - '(unexpected |un|expected an |spaces in )(?P<indent>indent)'
    - 'Missing parentheses in call to ''(?P<statement>\w+)'''
    - '(?m)^\s+(?P<magic>%%?[a-z_]+|!pip)\b.*\n\s+\^'
    - '/(site-packages|installation)/(?P<package>\w+)/[^"\n]+", line \d+\n'
  fixes:
    - title: '{?Pin an older release of {package}, made for the Python of {version|this job}}'
      detail: The line that does not compile is in that library. Or move the job to a newer Python.
    - title: '{?Remove {magic} and the other notebook commands from the script}'
      detail: Their settings belong in the job's definition.
    - title: '{?Write {statement}(...) with parentheses, as Python 3 needs}'
      detail: If the file is a library's, that library was made for Python 2.
    - title: '{?Correct the {indent}ation at the line that the error names}'
      detail: Use spaces only, and the same number for each line of a block.
    - title: Correct the line that the error names
      detail: >-
        Check it with the Python of {version|this job}: python -m py_compile. Notebook magics, a Scala
        script in a Python job, or a library written for a newer Python all end this way.
  examples:
    - 'SyntaxError: invalid syntax (job.py, line 12)'
    - 'IndentationError: unexpected indent'
  nearMisses: 'psycopg2.errors.SyntaxError: syntax error at or near "from"'

- id: scala-syntax
  kind: code.syntax
  match:
    - 'Compilation result: .*error|\.scala:\d+: error:'
    - '(?i)script compilation failed'
    - '(?i)^Compilation (error|failed)'
  summary: The Scala script does not compile.
  fixes:
    - title: Correct the line that the error names
      detail: Compile it against the Scala and Spark of {version|this job}.
  examples: 'Compilation result: /tmp/job.scala:14: error: not found: value df'
  nearMisses: 'at GlueApp$.main(job.scala:14)'

- id: unresolved-column
  kind: code.query
  inspects: column
  facts:
    - type: UndefinedColumn
    - errorClass: [UNRESOLVED_COLUMN, UNRESOLVED_FIELD, 'UNRESOLVED_USING_COLUMN*', UNRESOLVED_MAP_KEY,
        '*MISSING_COLUMN*', '*COLUMN_NOT_FOUND*', DELTA_MERGE_UNRESOLVED_EXPRESSION]
    - sqlState: [42703, 42S22]
    - vendorCode: ORA-00904
    - {vendorCode: [MYSQL-1054, MSSQL-207, DB2-206]}
  match:
    - '(?i)cannot resolve `?(?P<column>[\w.]+)`? in \w+ (clause|condition)|Cannot find (field|source column:?) ''?(?P<field>\w+)''?( in struct|$)'
    - '(?i)cannot resolve .* given input columns|Cannot resolve column name|Column \S+( of relation \S+)? does not exist|USING column \S+ cannot be resolved|Unknown column ''|Invalid column name|invalid identifier ''|with name \S+ cannot be resolved'
  confirmedBy: [spark, database, format]
  extract: 'Cannot find field ''(?P<column>[\w.]+)'
  summary: The query uses a column{?, {column},} that its input does not have.
  fixes:
    - title: Correct the column's name{?, perhaps to {nearest}}
      detail: >-
        The error may list the columns that exist. If {column|the column} used to be there, the source's
        schema changed.
  examples:
    - 'AnalysisException: [UNRESOLVED_COLUMN.WITH_SUGGESTION] A column or function parameter with name `totl` cannot be resolved.'
    - 'AnalysisException: cannot resolve ''`totl`'' given input columns: [id, total]'
    - 'java.sql.SQLSyntaxErrorException: Unknown column ''totl'' in ''field list'''
  nearMisses: 'java.net.UnknownHostException: cannot resolve db.internal'

- id: ambiguous-column
  kind: code.query
  facts:
    - errorClass: ['AMBIGUOUS_REFERENCE*', 'AMBIGUOUS_COLUMN*', 'AMBIGUOUS_ALIAS*', 'AMBIGUOUS_LATERAL*']
    - vendorCode: ORA-00918
  match: '(?i)\b(Reference|Column) \S+ (is|are) ambiguous|Ambiguous (reference to fields|column name)'
  confirmedBy: [spark, database]
  summary: The query cannot tell which {column|column} is meant, usually after a join.
  fixes:
    - title: Name the side that the column comes from
      detail: Alias each side of the join, or join on a list of names so that the key appears once.
  examples: 'AnalysisException: [AMBIGUOUS_REFERENCE] Reference `id` is ambiguous, could be: [`a`.`id`, `b`.`id`].'
  nearMisses: 'ValueError: The truth value of a Series is ambiguous.'

- id: sql-syntax
  kind: code.query
  facts:
    - type: DeltaParseException
    - errorClass: [PARSE_SYNTAX_ERROR, PARSE_EMPTY_STATEMENT, PARSE_CHAR_MISSING, INVALID_SQL_SYNTAX,
        INVALID_IDENTIFIER]
    - sqlState: 42601
    - vendorCode: [ORA-00900, ORA-00903, ORA-00906, ORA-00907, ORA-00911, ORA-00923, ORA-00933, ORA-00936]
    - type: errors.SyntaxError
    - vendorCode: [MYSQL-1064, MSSQL-102, MSSQL-156, DB2-104, TERADATA-3706]
  match:
    - '(^|parser\.|utils\.|captured\.)ParseException|mismatched input|extraneous input|no viable alternative at input'
    - '(?i)syntax error at (or near|end of input)|You have an error in your SQL syntax|Incorrect syntax near|syntax error line \d+ at position'
  confirmedBy: [spark, database]
  extract:
    - '\(line (?P<line>\d+), pos'
    - '(at or near|input|near the keyword) [''"](?P<near>[A-Za-z_]{2,30})[''"]'
    - '(?P<oracle>ORA-009(33|11))'
  summary: A SQL statement does not parse.
  fixes:
    - title: '{?Remove any semicolon at the query''s end, and any AS before a table''s alias, the usual reasons for {oracle}}'
      detail: Oracle also has no LIMIT. Print the statement as it is sent.
    - title: Correct the statement{? at its line {line}}{?, near {near}}
      detail: >-
        Print it as it is sent. Look for a value that came in empty, or a name that needs quoting. A query passed as dbtable needs
        brackets and an alias, and no semicolon.
  examples:
    - 'pyspark.errors.exceptions.captured.ParseException: [PARSE_SYNTAX_ERROR] Syntax error at or near ''form''.'
    - 'SQLServerException: Incorrect syntax near the keyword ''from''.'
  nearMisses: 'java.text.ParseException: Unparseable date: "n/a"'

- id: unknown-function
  kind: code.query
  facts:
    - errorClass: [UNRESOLVED_ROUTINE, ROUTINE_NOT_FOUND, 'WRONG_NUM_ARGS*']
  match:
    - 'Undefined function'
    - '(?i)function \S+\(.*\) does not exist|operator does not exist|is not a recognized built-in function'
  confirmedBy: [spark, database]
  extract: '(resolve (function|routine) `|Undefined function: ''?)(?P<function>\w+)'
  summary: The query calls a function that does not exist there, or calls it wrongly.
  fixes:
    - title: Replace {function|the function} by one that this engine has
      detail: >-
        Spark SQL has current_timestamp() for getdate(), to_timestamp() for date_parse(), and get_json_object() for
        json_extract(). A UDF must be registered first, and newer functions need a newer Spark than that of
        {version|this job}.
  examples: 'AnalysisException: [UNRESOLVED_ROUTINE] Cannot resolve function `date_parse` on search path [`system`.`builtin`].'
  nearMisses: 'NameError: name ''date_parse'' is not defined'

- id: query-arithmetic
  kind: code.exception
  confidence: likely
  facts:
    - errorClass: [DIVIDE_BY_ZERO, '*DIVIDED_BY_ZERO', REMAINDER_BY_ZERO, '*ARITHMETIC_OVERFLOW',
        'INVALID_ARRAY_INDEX*', INVALID_INDEX_OF_ZERO, MAP_KEY_DOES_NOT_EXIST, '*SUBQUERY_TOO_MANY_ROWS',
        '*USER_RAISED_EXCEPTION*']
  summary: 'An expression failed on a row: a division by zero, an overflow, a missing element or a raised error.'
  fixes:
    - title: Find the rows on which it fails
      detail: Filter the input on that case, such as a divisor of zero, and see whether those rows are right.
    - title: Give null for that case
      changesOutput: true
      detail: >-
        try_divide, try_add and try_element_at give null instead. Glue 6.0 runs in ANSI mode, where these
        throw.
  examples: 'org.apache.spark.SparkArithmeticException: [ARITHMETIC_OVERFLOW] integer overflow. SQLSTATE: 22003'
  nearMisses: 'ZeroDivisionError: division by zero'

- id: plan-too-deep
  kind: code.exception
  blames: growth
  confidence: likely
  facts:
    - type: StackOverflowError
    - errorClass: FAILED_TO_PARSE_TOO_COMPLEX
  match: 'grows beyond 64 KB'
  summary: >-
    The JVM overflowed on a query plan that is too deep or too wide, as loops of withColumn or union make
    it.
  fixes:
    - title: Flatten the plan
      detail: >-
        Replace the loop with one select() or one read of many paths, or call localCheckpoint() every few
        dozen steps.
    - title: Split a very long expression
      detail: A Data Quality ruleset, an IN list or a CASE with thousands of parts overflows too.
  wontHelp: more workers
  examples: java.lang.StackOverflowError
  nearMisses: 'OverflowError: int too large to convert'

- id: wrong-keyword
  kind: code.exception
  confidence: likely
  facts: {type: TypeError, message: '(?P<function>\w+)\(\) got (an )?unexpected keyword( argument)?( ''(?P<keyword>\w+)'')?'}
  summary: The script passes {keyword|an argument} to {function|a function}, which takes none of that name.
  fixes:
    - title: Remove {keyword|that argument} from the call{? to {function}}, or correct its name
      detail: It may belong to another format's reader or writer, or to a newer version of the library.
  examples: 'TypeError: parquet() got an unexpected keyword argument ''sep'''
  nearMisses: 'TypeError: load() missing 1 required positional argument: ''day'''

- id: missing-key
  kind: code.exception
  rank: generic
  facts: {type: KeyError, message: '(^|^Traceback .* )KeyError: u?''(?P<key>[^''\[]{1,80})''$'}
  summary: The script looked up {key|a name} in a dict or a pandas frame, which has no such key or column.
  fixes:
    - title: Find out why there is no key or column {key|of that name}
      detail: >-
        If the code has not changed, the input has a new value, a renamed column or a missing field. Add it
        to the lookup or mend the input: a default would hide it.
  examples: 'KeyError: ''region'''
  nearMisses: 'KeyError: 7'

- id: invalid-query
  kind: code.query
  rank: generic
  facts:
    - type: [AnalysisException, SQLSyntaxErrorException, ProgrammingError, InvalidQueryException, QueryFailed]
    - errorClass: [MISSING_AGGREGATION, MISSING_GROUP_BY, UNSUPPORTED_FEATURE, 'UNSUPPORTED_EXPR*',
        UNSUPPORTED_GENERATOR, 'UNSUPPORTED_SUBQUERY*', INVALID_DATETIME_PATTERN]
    - sqlState: ['42*', '0A*']
  match:
    - 'SQL compilation error|Detected (implicit )?cartesian product|\bcannot resolve [''"`]'
    - '(?i)must appear in the GROUP BY|is only supported with v2 tables|did not return a result set|No results were returned by the query|pushdown predicate|Unsupported expression|Queries with streaming sources must|INVALID_ARGUMENT: .*\bSQL\b|SYNTAX_ERROR: line|does not support (MERGE|UPDATE|DELETE|truncate|append|overwrite|dynamic overwrite)'
  summary: Spark or the database refused a query as it is written.
  fixes:
    - title: Correct the query at the line in the traceback
      detail: >-
        The error says what it cannot accept. If the script has not changed, compare the input's schema
        with that of the last good run.
  examples: 'AnalysisException: [UNSUPPORTED_FEATURE.NATURAL_CROSS_JOIN] The feature is not supported: NATURAL CROSS JOIN.'
  nearMisses: 'ValueError: analysis failed'

- id: python-exception
  kind: code.exception
  rank: generic
  facts:
    - type: [ValueError, TypeError, KeyError, IndexError, LookupError, AttributeError, NameError, UnboundLocalError, ZeroDivisionError,
        ArithmeticError, FloatingPointError, AssertionError, RuntimeError, NotImplementedError, RecursionError, OverflowError,
        PermissionError, IsADirectoryError, NotADirectoryError, FileExistsError, OSError, EOFError, StopIteration,
        decimal.InvalidOperation, re.error, 'PySpark*']
  match:
    - '^Exception: '
    - 'object has no attribute ''|name ''\w+'' is not defined|object is not (subscriptable|iterable|callable)|unexpected keyword argument|required positional argument|list index out of range'
  extract:
    - 'a (?P<bytes>bytes)-like object is required, not ''str'''
    - '''DataFrame(?P<side>Writer|Reader)'' object is not callable'
    - '''DataFrame'' object has no attribute ''(?P<attribute>\w+)'''
    - '(?P<text>string) indices must be integers'
    - '(?P<list>list) index out of range'
    - 'invalid literal for (?P<number>int)\(\)'
    - 'could not convert string to (?P<number>float)'
    - '''dict'' object has no attribute ''(iter(?P<view>items|keys|values))'''
    - 'can only (?P<joined>concatenate) str'
    - 'unsupported operand type\(s\) for (?P<operator>[-+*/%]{1,2})=?:'
    - 'does not match with length of (?P<fields>fields)'
    - '''(?P<api>GlueContext|SparkSession|SparkContext|Catalog|DataFrameReader|DataFrameWriter)'' object has no attribute ''(?P<member>\w+)'''
    - '''(?P<builtIn>str|int|float|list|dict|tuple|bytes|bool)'' object has no attribute ''(?P<wanted>\w+)'''
  summary: The script's own code raised {exception|an exception}.
  fixes:
    - title: '{?Call decode() on the {bytes}, or encode() on the text, so that both are of one type}'
      detail: The body of an S3 object is bytes. The csv module and json.dump() need text, as in io.StringIO.
    - title: '{?Drop the parentheses after "write" or "read", which give the DataFrame{side} without a call}'
      detail: Write df.write.parquet(path) and spark.read.csv(path).
    - title: '{?Check that the DataFrame has a column or a method named {attribute}}'
      detail: >-
        A column must match in upper and lower case here, and an empty input may have none. A method may need a newer
        version of Spark or pandas.
    - title: '{?Parse the {text} with json.loads() before looking a key up in it}'
      detail: >-
        That is the usual fix: a secret and a job's argument arrive as text. A loop over a dict also gives text, its
        keys.
    - title: '{?Find out why the {list} is empty or short at the line in the traceback}'
      detail: >-
        The usual reasons are a listing or a query that found nothing, and a split() of a text that lacks the
        separator.
    - title: '{?Find the value that {number}() cannot read, and handle it before the call}'
      detail: The usual ones are an empty text, a header line and a number with separators.
    - title: '{?Call {view}() on the dict, as Python 3 names it}'
    - title: '{?Find the value that is not text, where the script tries to {joined} it}'
      detail: If it is None, find out why. A number needs str() around it.
    - title: '{?Give the values on both sides of {operator} the same type}'
      detail: The usual pairs are None and a number, text and a number, and a Decimal and a float.
    - title: '{?Give each row one value for each of the schema''s {fields}}'
      detail: For rows that come from split(), look for a separator inside a value, or a short line.
    - title: '{?Correct the name {member}, or move to a Glue version whose {api} has it}'
    - title: '{?Find out why the value is of the type {builtIn}, where the script asks it for {wanted}}'
      detail: If the code has not changed, the input has another shape than before. In pandas, a missing text is a float.
    - title: Fix the script at the line in the traceback
      detail: >-
        If the code has not changed, look for input that it does not expect, such as a null or a new
        format.
  examples:
    - 'ValueError: invalid literal for int() with base 10: ''n/a'''
    - 'Exception: row counts differ'
    - '''int'' object has no attribute ''strip'''
  nearMisses: 'acme.LedgerOutOfBalance: off by 12'

- id: jvm-exception
  kind: code.exception
  rank: generic
  facts:
    - type: [NullPointerException, ArrayIndexOutOfBoundsException, StringIndexOutOfBoundsException,
        IndexOutOfBoundsException, ArithmeticException, java.lang.AssertionError]
    - errorClass: [FAILED_EXECUTE_UDF, '*_USER_FUNCTION_ERROR']
  match: 'Failed to execute user defined function'
  extract:
    - '(?s)NullPointerException.{0,200}(Hashtable\.put|ConcurrentHashMap\.put).{0,900}\.(?P<options>JDBC)Options'
    - 'NullPointerException.*\s+at \S+\.(?P<url>JDBC)RDD\$\.(resolveTable|getQueryOutputSchema)'
    - 'NullPointerException.*\s+at com\.amazonaws\.services\.glue\.util\.(?P<wrapper>JDBC)(Wrapper|Utils)'
    - 'NullPointerException.*\s+at com\.amazonaws\.services\.glue\.util\.Job\$?\.(?P<commit>commit)'
    - 'NullPointerException.*\s+at \S+\.Unsafe(Row)?Writer\.(?P<row>write)'
    - '(?s)Failed to execute user defined (?P<udf>function).*NullPointerException'
    - 'calling o\d+\.(?P<source>getDynamicFrame|getCatalogSource|getCatalogSink|getSource|getSink|getJDBCSink)\. (: )?([\w.]*NullPointerException)\s*$'
  summary: The script, or a call that it made, threw {exception|an exception}.
  fixes:
    - title: '{?Give every {options} option a value that is not None}'
      detail: Look at the user, the password and the URL. A secret or an argument that came in empty is the usual source.
    - title: '{?Make the {url} URL fit the class in the "driver" option}'
      detail: A driver gives no connection for the URL of another database, and Spark then usually ends this way.
    - title: '{?Give the {wrapper} connection a URL, a user name and a password}'
      detail: One of them is usually missing, from the Glue connection or from the call's options. Check dbtable too.
    - title: '{?Check that the script calls Job.init() before it can {commit} the job}'
      detail: The output was written before this, so look at it before another run.
    - title: '{?Make each column nullable in the schema, if Spark has to {row} a null there}'
      detail: The usual reason is a null in a column that the schema, or the source, declares as not nullable.
    - title: '{?Handle null in the user-defined {udf}}'
      detail: A null in the data usually reaches it as null. In Scala, wrap each such argument in Option().
    - title: '{?Give the table or connection behind {source}() the value that it lacks}'
      detail: >-
        That is the usual reason. A JDBC connection needs a URL, a user name and a password. A table needs a location
        and a classification, and cannot be a view.
    - title: Check the values that the script passes at that line
      detail: >-
        Look for a null, an empty option or an empty input. The first frames of the error say which call
        refused them.
  examples: java.lang.NullPointerException
  nearMisses: 'java.io.IOException: unexpected state'

- id: python-task-exception
  kind: code.exception
  rank: wrapper
  facts:
    - type: PythonException
  match:
    - 'An exception was thrown from (the|a) Python worker'
    - 'An exception was raised by the Python Proxy'
  summary: Python code in a task, such as a UDF, raised an exception.
  fixes:
    - title: Read the task's traceback in the driver's log
      detail: >-
        It follows the first "Lost task" line. Glue's line number is that of the Spark action, not of the
        function that failed.
  examples: 'PythonException:'
  nearMisses: Python worker exited unexpectedly (crashed)

- id: script-gave-up
  kind: code.exception
  role: gave-up
  rank: wrapper
  match: '^SystemExit: .*[A-Za-z]'
  summary: The script gave up with this message of its own.
  fixes:
    - title: Start from the script's message
      detail: Search the script for these words to find the check or the handler that wrote them.
  examples: 'SystemExit: the ledger does not balance'
  nearMisses: 'SystemExit: 1'

- id: java-error-unreadable
  kind: unknown
  rank: wrapper
  match: 'while calling o\d+\.toString\. Trace|^java\.lang\.IllegalArgumentException: object is not an instance of declaring class'
  summary: A call failed in the JVM, and Python could not fetch the error's text.
  fixes:
    - title: Read the driver's error log just before this
      detail: The JVM's own error is there. The call that failed is the last of the script's lines in the traceback.
  examples: 'Py4JError: An error occurred while calling o9.toString. Trace:'
  nearMisses: 'Py4JJavaError: An error occurred while calling o9.save.'

- id: script-exit
  kind: code.exception
  rank: wrapper
  match: '(^|^Traceback .* )SystemExit(: (?P<status>.{1,80}))?|User application exited with status'
  summary: The script ended itself with sys.exit({status|}), and the logs that were read show no error before that.
  fixes:
    - title: Raise the error instead of exiting
      detail: >-
        Find the sys.exit() call. Let the exception through, or log it with logging.exception() first.
        Status 2 is also how argparse refuses arguments.
  examples: 'SystemExit: 1'
  nearMisses: Command failed with exit code 1
