# Columns whose type does not fit what the query or the output does with them.

- id: union-columns-differ
  kind: data.schema
  confidence: likely
  facts: {errorClass: NUM_COLUMNS_MISMATCH}
  match: '(?i)Union can only be performed on (tables|inputs) with the same number of columns'
  confirmedBy: spark
  summary: The two sides of a union have different numbers of columns.
  fixes:
    - title: Use unionByName(), with allowMissingColumns=True only if null is right for a column that one side lacks
      detail: Compare the names first, since one that is spelt differently would give two half-empty columns. In SQL, list the same columns on each side.
  examples: 'AnalysisException: Union can only be performed on tables with the same number of columns'
  nearMisses: 'AnalysisException: Union can only be performed on tables with the compatible column types.'

- id: union-types-differ
  kind: data.schema
  inspects: types
  confidence: likely
  facts: {errorClass: INCOMPATIBLE_COLUMN_TYPE}
  match: '(?i)can only be performed on tables with (the )?compatible column types'
  confirmedBy: spark
  extract: '(?P<place>\w+) column of the \w+ table'
  summary: The two sides of a union have different types in a column{?, the {place}}.
  fixes:
    - title: Match the columns by name, with unionByName()
      detail: union() goes by position. If the order is already the same, cast that column to one type on both sides.
  examples: 'AnalysisException: Union can only be performed on tables with the compatible column types. int <> boolean'
  nearMisses: 'AnalysisException: Union can only be performed on tables with the same number of columns'

- id: choice-left-as-struct
  kind: data.schema
  confidence: likely
  match: '(?i)struct<(int|long|double|string|boolean|decimal|float|date|timestamp): ?[\w(),]+, ?(int|long|double|string|boolean|decimal|float|date|timestamp|array|struct):'
  unless: '(?i)not found in schema|cannot be resolved|given input columns|struct<(date|timestamp): ?\w+, ?(date|timestamp):'
  confirmedBy: spark
  summary: A column has values of two types. The DynamicFrame kept both, and toDF() made them a struct.
  fixes:
    - title: Call resolveChoice() on that column before toDF(), with a type that holds every value
      detail: Use cast:string if some are text, and cast:long for int and long. A value that does not fit becomes null.
  examples: 'IllegalArgumentException: Can''t get JDBC type for struct<int:int,string:string>'
  nearMisses: 'IllegalArgumentException: Can''t get JDBC type for struct<city:string,zip:string>'

- id: column-without-type
  kind: data.schema
  confidence: likely
  match:
    - '(?i)data ?source does(n''t| not) support ((void|null) data type|the column \S+ of the type "VOID")|Can''t get JDBC type for (void|null)\b'
    - '(?i)Unsupported (data )?type:? (NullType|void)|Cannot create tables with (null|void) type|Don''t know how to save .{0,80}NullType|Not a supported type: (void|NullType)|MatchError: NullType|type expected at the position .* but ''(void|null)'' is found'
    - '(?i)type "void" does not exist'
  confirmedBy: [spark, format, database]
  summary: '{column|A column} holds only nulls, so it has no type that the target can store.'
  fixes:
    - title: Cast {column|the column of nulls} to its type, as in lit(None).cast("string")
      detail: printSchema() shows it as void or null. For a DynamicFrame, give it a type in apply_mapping().
  examples: 'AnalysisException: Parquet data source does not support null data type.'
  nearMisses: 'AnalysisException: CSV data source does not support binary data type.'

- id: nested-column-in-flat-target
  kind: data.schema
  confidence: likely
  match:
    - '(?i)(CSV|Text) data ?source does(n''t| not) support (the column \S+ of the type ")?(array|struct|map)<|Can''t get JDBC type for (array|struct|map)<'
    - 'Don''t know how to save .{0,200}(Array|Struct|Map)Type'
  confirmedBy: [spark, database]
  summary: '{column|A column} is an array, struct or map, which CSV and JDBC cannot store.'
  fixes:
    - title: Turn {column|the nested column} into text with to_json() before the write
      detail: Or select its fields as columns of their own. Parquet and JSON store it as it is.
  examples: 'AnalysisException: CSV data source does not support array<string> data type.'
  nearMisses: 'AnalysisException: CSV data source does not support binary data type.'

- id: text-used-as-nested
  kind: data.schema
  inspects: types
  confidence: likely
  match:
    - '(?i)Can''t extract (a )?value from "?(?P<column>[\w.]*\w)?.* but got "?string'
    - '(?i)explode\w*\((?P<column>[\w.`]+)\).{0,200}(array or map type, not string|"MAP"\) type, however \S+ has the type "STRING")'
  confirmedBy: spark
  summary: The query looks inside {column|a column}, which is plain text.
  fixes:
    - title: Parse {column|the column} with from_json() first
      detail: Text that does not fit the schema becomes null. If the column is nested on other days, give the read a schema. A JSON field that is always null is inferred as text.
  examples: 'AnalysisException: Can''t extract value from payload#7: need struct type but got string'
  nearMisses: 'AnalysisException: Can''t extract value from total#7: need struct type but got double'

- id: explode-of-struct
  kind: data.schema
  confidence: likely
  match: '(?i)explode\w*\((?P<column>[\w.`]+)\).{0,200}(array or map type, not struct|"MAP"\) type, however \S+ has the type "STRUCT)'
  confirmedBy: spark
  summary: The query explodes {column|a column}, which is a struct and not an array.
  fixes:
    - title: Select the fields of {column|the column} with .* and no explode, or for XML, read it as an array
      detail: XML with a single child is inferred as a struct, so give that read a schema. In JSON, such a schema would turn each object into null.
  examples: 'AnalysisException: cannot resolve ''explode(items)'' due to data type mismatch: input to function explode should be array or map type, not struct<a:int>'
  nearMisses: 'AnalysisException: cannot resolve ''explode(id)'' due to data type mismatch: input to function explode should be array or map type, not int'

- id: empty-struct
  kind: data.schema
  confidence: likely
  match: 'Cannot write a schema with an empty group: \w+ group (?P<column>\w+)'
  confirmedBy: [spark, format]
  summary: '{column|A column} is a struct with no fields, which Parquet cannot store.'
  fixes:
    - title: Read with a schema that gives the empty struct{? {column}} its fields
      detail: It comes from a JSON object that is empty in every record.
    - title: Drop {column|the column} before the write
      changesOutput: true
  examples: 'org.apache.parquet.schema.InvalidSchemaException: Cannot write a schema with an empty group: optional group tags'
  nearMisses: 'org.apache.parquet.schema.InvalidSchemaException: Cannot write a schema with an empty group: message root'

- id: decimal-too-wide
  kind: data.schema
  confidence: likely
  facts: {errorClass: 'DECIMAL_PRECISION_EXCEEDS*'}
  match: 'Decimal precision \d+ exceeds max precision|DecimalType can only support precision up to 38'
  confirmedBy: spark
  summary: A number has more digits than its decimal type holds. Spark allows 38 at most.
  fixes:
    - title: Give the column a decimal type that fits, with customSchema on a JDBC read
      detail: >-
        Oracle's NUMBER with no size is read with 10 of the 38 digits after the point. Fewer digits there round
        the values. For more than 38 digits, cast the column to text in the query.
  examples: 'java.lang.ArithmeticException: Decimal precision 39 exceeds max precision 38'
  nearMisses: 'java.lang.ArithmeticException: long overflow'

- id: table-type-differs-from-files
  kind: data.schema
  inspects: types
  blames: read
  confidence: likely
  facts: {type: ClassCastException, message: '\.io\.\w+Writable\w* cannot be cast to'}
  match: '\.io\.\w+(Writable\w*|Text) cannot be cast to|\.io\.Text cannot be cast to'
  confirmedBy: [ClassCastException, spark, format]
  summary: The catalog gives a column another type than its files have{? ({cast})}.
  fixes:
    - title: Change the column's type in the catalog to the one that the files have
      detail: Each partition keeps a schema of its own, so change those too. If the files differ among themselves, rewrite the odd ones.
  examples: 'java.lang.ClassCastException: org.apache.hadoop.io.Text cannot be cast to org.apache.hadoop.io.IntWritable'
  nearMisses: 'java.lang.ClassCastException: java.lang.Long cannot be cast to java.lang.Integer'

- id: text-type-too-long
  kind: data.schema
  confidence: likely
  match: '(Char|Varchar) length \d+ out of allowed range'
  confirmedBy: [spark, format, RuntimeException]
  summary: A column is declared longer than Hive's types allow, which is 255 for char and 65,535 for varchar.
  fixes:
    - title: Declare that column as string in the catalog
      detail: A string has no limit. A cast to a shorter varchar would cut the text.
  examples: 'java.lang.RuntimeException: Varchar length 70000 out of allowed range [1, 65535]'
  nearMisses: 'java.sql.SQLException: Data too long for column ''note'' at row 1'

- id: schema-not-inferred
  kind: data.schema
  confidence: likely
  facts: {errorClass: [CANNOT_DETERMINE_TYPE, CANNOT_MERGE_TYPE]}
  match: 'Some of types cannot be determined|Can not merge type'
  confirmedBy: spark
  extract: 'field (?P<column>\w+): Can not merge'
  summary: createDataFrame() found no one type for {column|a column}. Its values are all None, or of several types.
  fixes:
    - title: Pass a schema to createDataFrame(), and give {column|each column} values of one type
      detail: pandas marks missing text with NaN, which is a float. df.astype(object).where(df.notna(), None) makes it None.
  examples: 'ValueError: Some of types cannot be determined after inferring'
  nearMisses: 'ValueError: can not infer schema from empty dataset'

- id: value-does-not-fit-schema
  kind: data.schema
  confidence: likely
  facts: {errorClass: ['CANNOT_ACCEPT_OBJECT*', 'FIELD_DATA_TYPE_UNACCEPTABLE*']}
  match: 'can ?not accept object'
  confirmedBy: spark
  extract: ['field (?P<column>\w+): ', '(?P<expected>[A-Z]\w+Type)\S* can ?not accept']
  summary: A Python value{? of {column}} is not of the type that the schema gives it{?, {expected}}.
  fixes:
    - title: Convert {column|the value} to the schema's type before createDataFrame()
      detail: Spark converts nothing here. DoubleType needs float(x), DecimalType a Decimal, DateType a date, and each row a tuple.
  examples: 'TypeError: field total: DoubleType can not accept object 5 in type <class ''int''>'
  nearMisses: 'TypeError: float() argument must be a string or a number'

- id: rows-are-plain-values
  kind: data.schema
  confidence: likely
  facts: {errorClass: CANNOT_INFER_SCHEMA_FOR_TYPE}
  match: 'Can not infer schema for type'
  confirmedBy: spark
  summary: createDataFrame() was given plain values where it needs rows.
  fixes:
    - title: Make each row a tuple, as in [(x,) for x in values]
      detail: A single dict goes inside a list.
  examples: 'TypeError: Can not infer schema for type: <class ''str''>'
  nearMisses: 'AnalysisException: Unable to infer schema for CSV.'

- id: map-in-comparison
  kind: data.schema
  confidence: likely
  facts: {errorClass: [UNSUPPORTED_FEATURE.SET_OPERATION_ON_MAP_TYPE, GROUP_EXPRESSION_TYPE_IS_NOT_ORDERABLE]}
  match: '(?i)Cannot have map type columns in DataFrame|data type map<.* is not an orderable'
  confirmedBy: spark
  summary: The query compares whole rows or groups them, and Spark cannot compare a map.
  fixes:
    - title: Compare by array_sort(map_entries(column)), in place of the map
      detail: distinct(), except() and UNION all compare rows. map_from_entries() makes it a map again.
  examples: 'AnalysisException: Cannot have map type columns in DataFrame which calls set operations(intersect, except, etc.)'
  nearMisses: 'AnalysisException: CSV data source does not support map<string,string> data type.'
