- id: unresolved-column
  kind: code.query
  match:
    - 'UNRESOLVED_COLUMN|MISSING_COLUMN'
    - '(?i)cannot resolve .{1,200} given input columns|Cannot resolve column name|Column .{1,200} does not exist\. Did you mean'
  extract:
    - '(?i)(with name|cannot resolve|column name|Column) [`''"]+(?P<column>[^`''"]+)'
  summary: The query uses a column that its input does not have, {column|which the error names}.
  fixes:
    - title: Correct the column's name
      detail: The error lists the columns that exist. If {column|the column} used to be there, the source's schema changed, or the input is empty.
  examples:
    - 'AnalysisException: [UNRESOLVED_COLUMN.WITH_SUGGESTION] A column or function parameter with name `totl` cannot be resolved.'
    - "AnalysisException: cannot resolve '`totl`' given input columns: [id, total]"
  nearMisses:
    - 'java.net.UnknownHostException: cannot resolve db.internal'

- id: python-exception
  kind: code.exception
  rank: generic
  match: '^(?P<exception>(Value|Type|Key|Index|Attribute|Name|UnboundLocal|ZeroDivision|Assertion|Runtime|NotImplemented|Recursion|Overflow)Error|Exception|StopIteration)(:|$)'
  summary: The script's own code raised {exception|an exception}.
  fixes:
    - title: Fix the script at the line in the traceback
      detail: If the code has not changed, look for input that it does not expect, such as a null or a new format.
  examples:
    - "ValueError: invalid literal for int() with base 10: 'n/a'"
  nearMisses:
    - 'botocore.exceptions.ClientError: An error occurred (403) when calling the HeadObject operation: Forbidden'

- id: script-exit
  kind: code.exception
  rank: wrapper
  match: '^SystemExit(: (?P<status>.{1,80}))?'
  summary: The script ended itself with sys.exit({status|}), and logged no reason that a rule knows.
  fixes:
    - title: Raise the error instead of exiting
      detail: Find the sys.exit() call. Let the exception through, or log it with logging.exception() first. Glue can count even sys.exit(0) as a failure.
  examples: 'SystemExit: 1'
  nearMisses: 'Command failed with exit code 1'
