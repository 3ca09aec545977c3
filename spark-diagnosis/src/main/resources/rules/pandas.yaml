# pandas, PyArrow and awswrangler.

- id: wrangler-empty-frame
  kind: data.empty
  inspects: input
  facts: {type: EmptyDataFrame}
  match: 'DataFrame cannot be empty|^(\w+\.)*EmptyDataFrame\b'
  summary: The script gave awswrangler a frame with no rows to write.
  fixes:
    - title: Find out why the frame is empty, and skip the write when df.empty if that is normal
      detail: Check the input's path and the script's filters.
  examples: 'awswrangler.exceptions.EmptyDataFrame: DataFrame cannot be empty.'
  nearMisses: 'ValueError: the name cannot be empty'

- id: wrangler-column-type
  kind: data.schema
  confidence: likely
  match:
    - 'Impossible to infer the equivalent Athena data type( for the (?P<column>\S+) column)?'
    - 'Data type change on column (?P<column>\S+)( \(Old type: (?P<old>\S+) / New type (?P<new>\S+)\))?'
  summary: 'awswrangler took the type of {column|a column} from its values{?, and found {new} where the table has {old}}. Nulls can hide or change it.'
  fixes:
    - title: 'Pass dtype={"{column|name}": "{old|string}"} to the write'
      detail: Give the type that the table has, or should have.
  examples:
    - 'UndefinedType: Impossible to infer the equivalent Athena data type for the note column.'
    - 'InvalidArgumentValue: Schema change detected: Data type change on column qty (Old type: bigint / New type double).'
  nearMisses: 'InvalidArgumentValue: Schema change detected: New column qty with type double.'

- id: wrangler-new-column
  kind: data.schema
  confidence: likely
  match: 'Schema change detected: (New column (?P<column>\S+)|\{)'
  summary: The frame's columns differ from the table's{?, which lacks {column}}.
  fixes:
    - title: If {column|the change} belongs in the table, pass schema_evolution=True to the write
      detail: Older rows then have null in a new column.
  examples: 'InvalidArgumentValue: Schema change detected: New column discount with type double.'
  nearMisses: 'ValueError: no change detected'

- id: wrangler-path
  kind: code.exception
  confidence: likely
  match:
    - 'If <?(?P<flag>dataset)=False>?, the argument <path> should be'
    - 'does not match the existing Glue catalog table path: (?P<own>\S+)'
    - 'is not a valid path\. It MUST start with'
  summary: awswrangler cannot use the path that the script gives it.
  fixes:
    - title: '{?End the path with a file''s name, or pass {flag}=True to write into a folder}'
      detail: Into a folder, each run appends unless mode says otherwise.
    - title: '{?Check that the job means this table, whose own path is {own}}'
      detail: If it does, write there, where an overwrite deletes the table's files. If not, name another table.
    - title: Print the path, and check that it is whole and starts with s3://
  examples: 'InvalidArgumentValue: If <dataset=False>, the argument <path> should be a key, not a prefix.'
  nearMisses: 'ValueError: the path is not valid'

- id: pandas-mixed-types
  kind: data.schema
  confidence: likely
  match:
    - 'Conversion failed for column (?P<column>.{1,80}?) with type|Expected (bytes|a string or bytes \w+), got a ''\w+'' object'
    - 'Could not convert .{1,200} with type \w+: (tried to convert|did not recognize)'
    - 'You are trying to merge on \S+ and \S+ columns( for key ''(?P<column>[^'']+)'')?'
  confirmedBy: [ArrowTypeError, ValueError]
  extract: 'Conversion failed for column (?P<column>.{1,80}?) with type'
  summary: In pandas, {column|a column} has values of more than one type, or another type than the column that it must match.
  fixes:
    - title: Give {column|the column} one type with astype(), or with dtype= when it is read
      detail: astype("string") keeps nulls as nulls, and astype(str) does not.
  examples: 'ArrowTypeError: ("Expected bytes, got a ''int'' object", ''Conversion failed for column zip with type object'')'
  nearMisses: 'SQLServerException: Conversion failed when converting date and/or time from character string.'

- id: pandas-null-in-integers
  kind: data.schema
  confidence: likely
  match: 'Cannot convert non-finite values \(NA or inf\) to integer|Integer column has NA values|cannot convert (float )?NaN? to integer'
  confirmedBy: [IntCastingNaNError, ValueError]
  summary: A column with missing values cannot have pandas' plain integer type.
  fixes:
    - title: Use the type "Int64", with a capital I, which allows missing values
      detail: For a single value, test pd.isna() before int().
  examples: 'IntCastingNaNError: Cannot convert non-finite values (NA or inf) to integer'
  nearMisses: 'ValueError: invalid literal for int() with base 10: ''x'''

- id: pandas-date-range
  kind: data.malformed
  confidence: likely
  facts: {type: OutOfBoundsDatetime}
  match: 'Out of bounds nanosecond timestamp|would result in out of bounds timestamp'
  summary: A date lies outside the years 1677 to 2262, which pandas' nanoseconds can hold. It is often a placeholder such as 9999-12-31.
  fixes:
    - title: Keep that column as text or as Python dates, which reach past 2262
      detail: In PyArrow, pass timestamp_as_object=True. In Spark, cast the column to a string before toPandas().
  wontHelp: errors="coerce", which turns those dates into nulls
  examples: 'OutOfBoundsDatetime: Out of bounds nanosecond timestamp: 9999-12-31 00:00:00'
  nearMisses: 'IndexError: index 3 is out of bounds'

- id: pandas-uneven-csv
  kind: data.malformed
  blames: read
  confidence: likely
  match: 'Error tokenizing data|Expected \d+ fields in line \d+, saw \d+'
  confirmedBy: ParserError
  unless: out of memory
  extract: 'in line (?P<line>\d+), saw'
  summary: A line of the CSV file has more fields than its first line, or an open quote.
  fixes:
    - title: Set sep, quotechar and skiprows to fit the file{?, after a look at its line {line}}
      detail: A title above the header, or a separator inside a value with no quotes, ends this way.
  wontHelp: on_bad_lines="skip", which drops rows silently
  examples: 'pandas.errors.ParserError: Error tokenizing data. C error: Expected 5 fields in line 12, saw 7'
  nearMisses: 'ValueError: expected 5 fields'

- id: pandas-missing-columns
  kind: code.query
  rank: generic
  facts:
    - {type: KeyError, message: '^KeyError: .?(\[.{1,400}\] not (in index|found in axis)|None of \[.* are in the )'}
    - {type: ValueError, message: 'Usecols do not match columns'}
  summary: The script asks a pandas frame for columns that it does not have.
  fixes:
    - title: Print the frame's columns, and correct the names that the script asks for
      detail: Look for capitals, spaces or a renamed column. With the wrong sep, a whole line becomes one column.
  examples: 'KeyError: "[''discount''] not in index"'
  nearMisses: 'KeyError: ''discount'''
