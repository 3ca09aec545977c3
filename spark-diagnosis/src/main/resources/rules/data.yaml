- id: no-input
  kind: data.empty
  inspects: input
  blames: read
  confidence: likely
  facts:
    - type: EmptyDataError
    - errorClass: [UNABLE_TO_INFER_SCHEMA, CANNOT_INFER_EMPTY_SCHEMA, 'EMPTY_SCHEMA_NOT_SUPPORTED*',
        UNRESOLVED_COLUMN.WITHOUT_SUGGESTION]
  match:
    - '(?i)Unable to infer schema|can ?not infer (a )?schema from (an )?empty|RDD is empty|No columns to parse from file|No objects to concatenate|empty or nested empty schemas|Empty schema|given input columns: \[\]|among \(\)|Did you mean one of the following\? \[\]|not found in schema (struct<>|StructType\(\))|empty collection'
    - 'head of empty list|empty\.(reduce\w*|head|max|min)\b|next on empty iterator|Can not reduce\(\) empty RDD|zero-size array'
    - 'schema with an empty group: message \w+ \{\s*\}'
  confirmedBy: [spark, format, database]
  summary: The job read no data, so it has no columns to work with.
  fixes:
    - title: Find out why the input is empty
      detail: >-
        Check the path and the partition filter. With bookmarks on, a run with no new files reads nothing.
        If that is normal, skip the work when there are no rows. With a schema for the read or createDataFrame(), the
        job goes on, and an overwrite empties its target.
  examples:
    - 'AnalysisException: [UNABLE_TO_INFER_SCHEMA] Unable to infer schema for Parquet. It must be specified manually.'
    - 'AnalysisException: cannot resolve ''id'' given input columns: []'
    - 'pandas.errors.EmptyDataError: No columns to parse from file'
  nearMisses: 'AnalysisException: cannot resolve ''id'' given input columns: [total]'

- id: script-found-no-input
  kind: data.empty
  inspects: input
  rank: wording
  match: '(?i)\b(data ?frame|dynamic ?frame|data ?set|input|source( table)?) is empty|\bno (new )?(input|data|rows|records) (was |were )?(found|read|to (process|write|load))'
  summary: The job found no data to work on.
  fixes:
    - title: Find out why the input is empty
      detail: Check the path, the partition filter and the bookmark, and whether an upstream job was late.
  examples: 'Exception: No records found for 2026-12-01'
  nearMisses: 'ValueError: the name is empty'

- id: dynamodb-float
  kind: data.schema
  facts:
    - {type: TypeError, message: Float types are not supported}
  summary: boto3 does not write a float to DynamoDB.
  fixes:
    - title: Convert each float with Decimal(str(value))
      detail: For JSON, json.loads(text, parse_float=Decimal) does that.
  examples: 'TypeError: Float types are not supported. Use Decimal types instead.'
  nearMisses: 'TypeError: unsupported operand type(s) for +: ''float'' and ''str'''

- id: parquet-type-mismatch
  kind: data.schema
  inspects: types
  blames: read
  facts:
    - type: IncompatibleSchemaException
    - errorClass: ['*PARQUET_COLUMN_DATA_TYPE_MISMATCH', CANNOT_MERGE_SCHEMAS, 'CANNOT_MERGE_INCOMPATIBLE*',
        AVRO_INCOMPATIBLE_READ_TYPE, PARQUET_TYPE_ILLEGAL, 'PARQUET_TYPE_NOT*']
  match: 'Parquet column cannot be converted|SchemaColumnConvertNotSupported|parquet\.column\.values\.dictionary\.\w+|Mutable\w+ cannot be cast to|Failed (merging schema|to merge (incompatible|fields|decimal))|Expected instance of \w+ converter|Illegal Parquet type|Parquet type not (yet )?supported'
  confirmedBy: [spark, format, UnsupportedOperationException, ClassCastException]
  extract:
    - 'Parquet column \[(?P<column>[^\]]+)\]'
    - 'Expected(?: Spark type)?:? (?P<expected>[\w(),]*[\w)]), (?:Found:|actual Parquet type) (?P<found>\w+)'
  summary: >-
    Files disagree with each other, or with the table, about the type of {column|a column}{?: {found} was found
    where {expected} was expected}{?, in {file}}.
  fixes:
    - title: Read the files of each type apart, and cast {column|the column} to one type
      detail: Cast it to the wider type, and union the groups. Then fix the producer, and rewrite {file|the odd files}.
  wontHelp: mergeSchema, which cannot reconcile two types
  examples:
    - 'Parquet column cannot be converted in file s3://lake/a/part-1.parquet. Column: [total], Expected: double, Found: INT64'
    - 'java.lang.UnsupportedOperationException: org.apache.parquet.column.values.dictionary.PlainValuesDictionary$PlainLongDictionary'
  nearMisses: 'java.lang.RuntimeException: s3://lake/a is not a Parquet file'

- id: target-schema-mismatch
  kind: data.schema
  inspects: types
  confidence: likely
  facts:
    - type: [SchemaCompatibilityException, AvroTypeException]
    - errorClass: [INCOMPATIBLE_DATA_FOR_TABLE, INSERT_PARTITION_COLUMN_ARITY_MISMATCH, INSERT_COLUMN_ARITY_MISMATCH,
        DATA_SOURCE_TABLE_SCHEMA_MISMATCH, 'DELTA_FAILED_TO_MERGE_FIELDS*']
    - sqlState: 42804
    - vendorCode: [ORA-00932, ORA-00913, ORA-00947]
    - type: DatatypeMismatch
    - vendorCode: [MYSQL-1136, MSSQL-206, MSSQL-213]
  match:
    - 'Cannot write (incompatible data|to \S+, not enough data columns|nullable values)|Cannot safely cast|Provided Schema does not match|batch schema is not compatible|Failed schema compatibility check|SchemaBackwardsCompatibility|Cannot change column type|requires that the data to be inserted have the same number of columns|STATE_STORE_\w*SCHEMA_NOT_COMPATIBLE|StateSchemaNotCompatible'
    - '(?i)is of type .{1,40} but expression is of type|Column \S+ not found in schema|Column count doesn''t match|has more (expressions|target columns) than|Number of columns in file .* does not match|Operand type clash'
  confirmedBy: [spark, format, database]
  summary: 'The data''s columns or types do not match those of {table|the target}{?, at {column}}{? ({cast})}.'
  fixes:
    - title: Compare the data's columns with the target's
      detail: Set printSchema() beside the table. If the source changed on purpose, alter the table to match.
    - title: Select and cast the columns to the target's schema
      changesOutput: true
      detail: New columns are then dropped, and a value that does not fit its type may become null.
  examples: 'java.sql.SQLException: Column count doesn''t match value count at row 1'
  nearMisses: 'AnalysisException: Table or view not found: orders'

- id: types-disagree
  kind: data.schema
  inspects: types
  confidence: likely
  facts:
    - type: ArrowTypeError
    - errorClass: [DATATYPE_MISMATCH, INCOMPATIBLE_COLUMN_TYPE, NUM_COLUMNS_MISMATCH, 'CANNOT_UP_CAST*',
        INVALID_EXTERNAL_TYPE, 'CANNOT_INFER_TYPE*', INVALID_EXTRACT_BASE_FIELD_TYPE, ARROW_TYPE_MISMATCH,
        LENGTH_SHOULD_BE_THE_SAME, 'FIELD_STRUCT_LENGTH_MISMATCH*', '*UNSUPPORTED_DATA_TYPE*', UNSUPPORTED_DATATYPE,
        UNRECOGNIZED_SQL_TYPE, 'DECIMAL_PRECISION_EXCEEDS*']
    - {type: [ParquetDecodingException, InvalidRecordException, UnresolvedUnionException, SchemaParseException, ArrowNotImplementedError]}
  match:
    - 'due to data type mismatch|can only be performed on (tables|inputs) with|Cannot up ?cast|is not a valid external type for schema|Can''t extract (a )?value from|ArrowInvalid: .{0,3}Could not convert|Cannot cast \w+ into a \w+Type'
    - '(java\.lang|java\.sql|java\.math|org\.apache\.hadoop\.io|org\.apache\.spark\.(sql|unsafe)\.types)\.[\w$]+ cannot be cast to'
    - '(?i)data ?source does(n''t| not) support .{1,200} (data )?type|Can''t get JDBC type for|Unsupported (JDBC |data )?type|Unrecognized SQL type|Unsupported case of DataType|Don''t know how to save|Decimal precision \d+ exceeds max|Float types are not supported'
    - 'MatchError: \w+Type|type expected at the position|Unsupported encoding: \w+|Length mismatch: Expected axis|Schema at index \d+ was different|(?:Char|Varchar) length \d+ out of allowed range|field not found in record|not found in record\. Acceptable fields|Not a valid schema field|Spectrum Scan Error.{0,400}(incompatible|schema|type)'
    - 'Cannot write a schema with an empty group|schema mismatch: Avro field'
    - 'Can not read value at \d+ in block -?\d+ in file'
  confirmedBy: [spark, format, database]
  summary: The type of {column|a column} is not the one that the job or its target expects{? ({cast})}.
  fixes:
    - title: Compare the type of {column|the column} with what the script assumes
      detail: >-
        printSchema() shows it. A column of only nulls, or a nested one, needs a type before CSV or JDBC.
    - title: Cast the column where it is read
      changesOutput: true
      detail: >-
        Give the reader a schema, or use resolveChoice on a DynamicFrame. A value that does not fit may
        become null, so count the nulls before and after.
  examples:
    - 'AnalysisException: [DATATYPE_MISMATCH.BINARY_OP_DIFF_TYPES] Cannot resolve "(a = b)" due to data type mismatch'
    - 'java.lang.ClassCastException: java.lang.Long cannot be cast to java.lang.Integer'
  nearMisses: 'java.lang.ClassCastException: com.acme.A cannot be cast to com.acme.B'

- id: corrupt-columnar-file
  kind: data.malformed
  blames: read
  facts:
    - errorClass: CANNOT_READ_FILE_FOOTER
  match: '(?i)is not a Parquet file|Could not read footer|Malformed ORC file|Not an Avro data file|Not a data file\.|Parquet magic bytes not found|Invalid postscript|can not read class org\.apache\.parquet\.format|Expected magic number'
  confirmedBy: [spark, format, RuntimeException]
  summary: '{file|An input file} is cut short, or is not in the format that the job reads.'
  fixes:
    - title: Replace the file with a sound copy, or read it in its real format
      detail: >-
        Every file under the path is read, so a stray CSV or JSON file fails too. If the table's files are all of
        another format, correct the table or the read.
    - &move-the-file
      title: Move the file out of the input
      changesOutput: true
      detail: Its rows are then missing until a sound copy is loaded.
  wontHelp: spark.sql.files.ignoreCorruptFiles, which drops rows silently
  examples: 'java.lang.RuntimeException: s3://lake/orders/part-3.parquet is not a Parquet file. Expected magic number at tail, but found [10, 48, 44, 49]'
  nearMisses: 'java.io.FileNotFoundException: s3://lake/orders/part-3.parquet'

- id: corrupt-archive
  kind: data.malformed
  blames: read
  facts:
    - type: [BadZipFile, BadGzipFile, ChecksumException]
  match: '(?i)not a gzip(ped)? file|Not in GZIP format|incorrect header check|Unexpected end of (ZLIB )?input stream|invalid (stored )?block (type|lengths)|invalid distance|Compressed file ended before|FAILED_TO_UNCOMPRESS'
  confirmedBy: [format, EOFException, ZipException]
  summary: '{file|A compressed input} is cut short, or is not what its name says.'
  fixes:
    - title: Replace the file with a sound copy
      detail: Have its producer write it again. gzip -t tests a copy.
    - *move-the-file
  examples: 'java.io.EOFException: Unexpected end of input stream'
  nearMisses: java.io.EOFException

- id: bad-encoding
  kind: data.malformed
  blames: read
  confidence: likely
  facts:
    - type: [UnicodeDecodeError, UnicodeEncodeError, MalformedInputException]
    - errorClass: [MALFORMED_CHARACTER_CODING, INVALID_UTF8_STRING]
  match: 'codec can''t (de|en)code|Invalid UTF-8|invalid byte sequence for encoding'
  confirmedBy: [spark, format, database]
  summary: The data{? in {file}} holds text that is not in the encoding that the job assumes.
  extract: 'codec can''t (?P<encode>encode)'
  fixes:
    - title: '{?Write the text as UTF-8, since the encoding in use cannot {encode} it}'
      detail: Pass encoding="utf-8" to open(), or set PYTHONIOENCODING for what is printed.
    - title: Name the file's encoding when reading it
      detail: >-
        Files from Windows are often cp1252 or UTF-16. DynamicFrames read only UTF-8, so use spark.read
        with the encoding option. A compressed file read as text fails the same way.
  examples: 'UnicodeDecodeError: ''utf-8'' codec can''t decode byte 0xe9 in position 4: invalid continuation byte'
  nearMisses: 'LookupError: unknown encoding: utf-9'

- id: malformed-record
  kind: data.malformed
  blames: read
  confidence: likely
  facts:
    - type: [BadRecordException, TextParsingException, MalformedCSVException, JsonParseException, JsonEOFException,
        JsonMappingException, JSONDecodeError, SAXParseException, XMLSyntaxError, DeserializationException,
        DeserializationError, kafka.common.errors.SerializationException, kafka.common.errors.CorruptRecordException,
        NotOfficeXmlFileException]
    - errorClass: ['MALFORMED_RECORD*', MALFORMED_CSV_RECORD, 'MALFORMED_PROTOBUF*', MALFORMED_VARIANT,
        CANNOT_PARSE_JSON_FIELD, INVALID_JSON_ROOT_FIELD, INVALID_JSON_RECORD_TYPE, QUERY_ONLY_CORRUPT_RECORD_COLUMN]
    - {type: [pandas.errors.ParserError, ElementTree.ParseError, ExpatError]}
  match:
    - 'Malformed (records are detected|CSV record)|Unable to parse file|Error tokenizing data|Wstx\w+Exception|Expecting value: line \d+|_csv\.Error|only include the internal corrupt record column|Excel file format cannot be determined|Unexpected character \('
    - 'Length of parsed input \(\d+\) exceeds|Illegal character \(\(CTRL-CHAR|Unrecognized token ''|Unexpected end-of-input|Premature end of file|Content is not allowed in prolog|Unterminated (string|quoted)|Too many bytes before newline|Unknown magic byte'
    - 'neither an OLE2 stream|File is not a zip file'
  confirmedBy: [spark, format, database]
  summary: A record in {file|the input} could not be parsed.
  fixes:
    - title: Find the record, and check the reader's options
      detail: Check the format, delimiter, quoting and multiLine against the file.
    - title: Carry on past bad records
      changesOutput: true
      detail: >-
        In PERMISSIVE mode a bad record becomes a row of nulls. Name a columnNameOfCorruptRecord, and write
        those rows somewhere to be seen.
  examples: 'org.apache.spark.SparkException: [MALFORMED_RECORD_IN_PARSING] Malformed records are detected in record parsing: [1,null].'
  nearMisses: 'org.apache.spark.sql.catalyst.parser.ParseException: mismatched input'

- id: bad-value
  kind: data.malformed
  blames: cast
  confidence: likely
  facts:
    - type: [NumberFormatException, DateTimeParseException, OutOfBoundsDatetime]
    - errorClass: [CAST_INVALID_INPUT, 'CAST_OVERFLOW*', CANNOT_PARSE_TIMESTAMP, CANNOT_PARSE_DECIMAL,
        'CANNOT_PARSE_TIME*', CANNOT_PARSE_INTERVAL, CONVERSION_INVALID_INPUT, NUMERIC_VALUE_OUT_OF_RANGE,
        NUMERIC_OUT_OF_SUPPORTED_RANGE, CANNOT_CHANGE_DECIMAL_PRECISION, DATETIME_OVERFLOW,
        DATETIME_FIELD_OUT_OF_BOUNDS, INVALID_FRACTION_OF_SECOND, CANNOT_DECODE_URL, INVALID_URL, INVALID_VARIANT_CAST,
        DUPLICATED_MAP_KEY, NULL_MAP_KEY]
    - sqlState: [22P02, 22007, 22018]
    - vendorCode: [ORA-01722, ORA-01843, ORA-01858, ORA-01861]
    - type: [InvalidTextRepresentation, InvalidDatetimeFormat, DatetimeFieldOverflow]
    - vendorCode: [MYSQL-1292, MYSQL-1366, MSSQL-241, MSSQL-245, MSSQL-8114]
  match:
    - 'Cannot use null as map key|For input string: |Unparseable date'
    - '(?i)invalid input syntax for|Conversion failed when converting|Error converting data type|(Numeric value|Timestamp|Date) ''[^'']*'' is not recognized|Zero date value prohibited|can not be represented as java\.sql|Bad value for type|date/time field value out of range'
    - 'Timestamp format must be yyyy|Text ''[^'']*'' could not be parsed|is not a valid \w+ representation'
  confirmedBy: [spark, format, database]
  extract: '"(?P<call>cast|to_date|to_timestamp|to_number)" was called from\s+\S*/(?P<site>[\w.-]+:\d+)'
  summary: A value in the data cannot be converted to the type that the job asks for{? ({cast})}{?, by the {call} at {site}}.
  fixes:
    - title: Find the values that do not convert
      detail: Show the rows where try_cast gives null and the input is not null. A new format is the usual reason.
    - title: Convert with try_cast, and keep the rows that fail
      changesOutput: true
      detail: >-
        Write the rows where the result is null but the input was not to a place of their own. From Glue
        6.0, a bad cast throws where it used to give null.
  examples: 'org.apache.spark.SparkNumberFormatException: [CAST_INVALID_INPUT] The value ''n/a'' of the type "STRING" cannot be cast to "INT" because it is malformed.'
  nearMisses: 'ValueError: invalid mode'
