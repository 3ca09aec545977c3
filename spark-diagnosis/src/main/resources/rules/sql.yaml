# Queries that Spark refuses as they are written.

- id: name-needs-backticks
  kind: code.query
  confidence: likely
  facts: {errorClass: INVALID_IDENTIFIER}
  match:
    - 'Possibly unquoted identifier (?P<name>\S+) detected'
    - '(Syntax error at or near|mismatched input|extraneous input) ''(-|"[^'']+"|\[)''.*\(line \d+, pos'
  confirmedBy: spark
  extract: 'The (unquoted )?identifier (?P<name>\S+) is invalid'
  summary: The SQL has a name{?, {name},} that is not quoted as Spark needs.
  fixes:
    - title: Put backticks around {name|the name}
      detail: A name with a hyphen or a space needs them, each part apart. Spark reads double quotes as a string.
  examples: 'ParseException: mismatched input ''-'' expecting <EOF>(line 1, pos 19)'
  nearMisses: 'ParseException: mismatched input ''FROM'' expecting <EOF>(line 1, pos 19)'

- id: several-statements
  kind: code.query
  confidence: likely
  match: '(?i)(Syntax error at or near|mismatched input|extraneous input) ''(INSERT|SELECT|CREATE|DROP|ALTER|MERGE|USE|SET|;)''.*== SQL ==.*;[\s^-]*(INSERT|SELECT|CREATE|DROP|ALTER|MERGE|USE|SET|WITH)\b'
  confirmedBy: spark
  summary: The text given to spark.sql() holds several statements.
  fixes:
    - title: Pass one statement to each call of spark.sql()
  examples: 'ParseException: extraneous input ''SELECT'' expecting <EOF>(line 1, pos 7) == SQL == USE a; SELECT 1'
  nearMisses: 'ParseException: extraneous input ''SELECT'' expecting <EOF>(line 1, pos 7) == SQL == SELECT SELECT 1;'

- id: not-grouped
  kind: code.query
  facts:
    - errorClass: [MISSING_AGGREGATION, MISSING_GROUP_BY, COLUMN_NOT_IN_GROUP_BY_CLAUSE]
    - vendorCode: [ORA-00979, ORA-00937]
  match: 'is neither present in the group by|grouping expressions sequence is empty|must appear in the GROUP BY|not contained in either an aggregate function or the GROUP BY'
  confirmedBy: [spark, database]
  extract: '(expression|column) [''"]+(?P<name>[\w.`]+)[''"]'
  summary: The query selects {name|a column} that it neither groups by nor aggregates.
  fixes:
    - title: Add {name|that column} to GROUP BY, or wrap it in an aggregate
      detail: To keep every row beside the total, use a window with OVER (PARTITION BY …).
  examples: 'AnalysisException: expression ''o.day'' is neither present in the group by, nor is it an aggregate function.'
  nearMisses: 'AnalysisException: cannot resolve ''day'' given input columns: [id]'

- id: window-without-order
  kind: code.query
  match: 'requires window to be ordered'
  confirmedBy: spark
  summary: A window function ranks or shifts rows, and its window has no order.
  fixes:
    - title: Add orderBy(), or ORDER BY, to the window
      detail: Order by columns that have no ties, so that every run gives the same result.
  examples: 'AnalysisException: Window function rank() requires window to be ordered, please add ORDER BY clause.'
  nearMisses: 'AnalysisException: Window function rank() requires an OVER clause.'

- id: subquery-gives-many-rows
  kind: code.query
  confidence: likely
  facts: {errorClass: ['*SUBQUERY_TOO_MANY_ROWS', UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY.MUST_AGGREGATE_CORRELATED_SCALAR_SUBQUERY]}
  match: '(?i)more than one row returned by a subquery|Correlated scalar subqueries must be aggregated'
  confirmedBy: [spark, database]
  summary: A subquery that stands for one value can give several rows.
  fixes:
    - title: Make the subquery return one row, or turn it into a join
      detail: Run it alone first. If its key should be unique, the repeated rows are the fault.
  examples: 'java.lang.IllegalStateException: more than one row returned by a subquery used as an expression'
  nearMisses: 'ValueError: more than one row'

- id: overwrites-its-source
  kind: code.query
  confidence: likely
  facts: {errorClass: UNSUPPORTED_OVERWRITE}
  match: '(Cannot|Can''t) (overwrite|insert overwrite into) .{1,200} that is also being read from'
  confirmedBy: [spark, format]
  summary: The job overwrites a table or path that the same query reads. Spark refused, since that would delete its input.
  fixes:
    - title: Write the result to a staging path first, then overwrite the target from there
      detail: Keep the staging copy until the second write has succeeded.
  wontHelp: cache(), which loses the data if an executor dies during the overwrite
  examples: 'AnalysisException: Cannot overwrite table sales.orders that is also being read from'
  nearMisses: 'AnalysisException: path s3://lake/orders already exists.'

- id: temporary-view-exists
  kind: code.query
  facts: {errorClass: TEMP_TABLE_OR_VIEW_ALREADY_EXISTS}
  match: 'Temporary (view|table) ''\w+'' already exists'
  confirmedBy: spark
  summary: The script makes a temporary view under a name that it has already used.
  fixes:
    - title: Call createOrReplaceTempView(), or give the view another name
  examples: 'AnalysisException: Temporary view ''orders'' already exists'
  nearMisses: 'AnalysisException: Table sales.orders already exists'

- id: merge-source-not-repeatable
  kind: code.query
  confidence: likely
  facts: {errorClass: INVALID_NON_DETERMINISTIC_EXPRESSIONS}
  match: 'nondeterministic expressions are only allowed in'
  confirmedBy: spark
  summary: A MERGE or a join depends on a value that can differ each time that Spark works it out.
  fixes:
    - title: Write the source to a staging table first, and use that
      detail: uuid(), rand(), monotonically_increasing_id() and input_file_name() give such values.
  examples: 'AnalysisException: nondeterministic expressions are only allowed in Project, Filter, Aggregate or Window'
  nearMisses: 'AnalysisException: Window function rank() requires an OVER clause.'

- id: other-sql-dialect
  kind: code.query
  confidence: likely
  match:
    - '(?i)(Syntax error at or near|mismatched input|extraneous input) .*\(line \d+, pos.*(\b|\\n)(?P<qualify>QUALIFY)\s'
    - '(?i)(Syntax error at or near|mismatched input|extraneous input) .*\(line \d+, pos.*(\b|\\n)SELECT (?P<top>TOP) \d'
    - '(Syntax error at or near|mismatched input|extraneous input) '':''.*\(line \d+, pos.*\w(?P<colons>::)\w'
  confirmedBy: spark
  summary: The SQL uses another engine's syntax, which this Spark does not have.
  fixes:
    - title: '{?Replace {qualify} by a subquery that has the window function, and a WHERE around it}'
    - title: '{?Replace {top} by LIMIT, at the end of the query}'
    - title: '{?Replace each {colons} by CAST(value AS type)}'
  examples: 'ParseException: mismatched input ''5'' expecting <EOF>(line 1, pos 11) == SQL == SELECT TOP 5 * FROM a'
  nearMisses: 'ParseException: mismatched input ''5'' expecting <EOF>(line 1, pos 11) == SQL == SELECT top, 5 5 FROM a'

- id: several-explodes
  kind: code.query
  facts: {errorClass: [UNSUPPORTED_GENERATOR.MULTI_GENERATOR, UNSUPPORTED_GENERATOR.NESTED_IN_EXPRESSIONS]}
  match: '(?i)Only one generator allowed per|Generators are not supported when it''s nested'
  confirmedBy: spark
  summary: A select has two explodes, or one inside another expression.
  fixes:
    - title: Give each explode() a withColumn() of its own
      detail: Two in a row give every pair of elements. To pair them by position, explode arrays_zip(a, b).
  examples: 'AnalysisException: Only one generator allowed per select clause but found 2'
  nearMisses: 'TypeError: ''generator'' object is not subscriptable'

- id: window-in-filter
  kind: code.query
  match: '(?i)not allowed to use window functions inside (WHERE|HAVING)'
  confirmedBy: spark
  summary: The query filters on a window function directly.
  fixes:
    - title: Put the window function's result in a column first, then filter on that column
  examples: 'AnalysisException: It is not allowed to use window functions inside WHERE clause'
  nearMisses: 'AnalysisException: Window function rank() requires an OVER clause.'
