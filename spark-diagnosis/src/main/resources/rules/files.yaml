# Files and folders that do not fit the way that they are read.

- id: json-over-several-lines
  kind: data.malformed
  blames: read
  confidence: likely
  facts: {errorClass: [QUERY_ONLY_CORRUPT_RECORD_COLUMN, UNSUPPORTED_FEATURE.QUERY_ONLY_CORRUPT_RECORD_COLUMN]}
  match: 'only include the internal corrupt record column|queries from raw JSON/CSV(/XML)? files are disallowed|(input columns: \[|following\? \[|among \()`?_corrupt_record`?[\])]'
  confirmedBy: spark
  summary: Spark could parse no record of the input, or the query asks only for those that it could not parse.
  fixes:
    - title: If a record spans several lines, read the JSON with multiLine=True
      detail: >-
        Of a file with one record on each line, that option reads only the first. If the query selects
        _corrupt_record on purpose, call cache() on the frame first.
  examples: 'AnalysisException: cannot resolve ''id'' given input columns: [_corrupt_record]'
  nearMisses: 'AnalysisException: cannot resolve ''id'' given input columns: [_corrupt_record, total]'

- id: glue-cannot-parse-file
  kind: data.malformed
  blames: read
  confidence: likely
  match: 'Unable to parse file'
  confirmedBy: [aws, spark, format]
  summary: Glue's reader could not parse {file|an input file}.
  fixes:
    - title: Check that the file is UTF-8, and in the format that the job reads
      detail: >-
        A DynamicFrame reads only UTF-8: convert the file, or use spark.read with its encoding option. Next, check
        the separator, the quote character and multiline.
  examples: 'com.amazonaws.services.glue.util.FatalException: Unable to parse file: orders.csv'
  nearMisses: 'ValueError: unable to parse the date'

- id: csv-field-runs-on
  kind: data.malformed
  blames: read
  confidence: likely
  facts: {type: TextParsingException, message: 'Length of parsed input'}
  match: 'Length of parsed input \(\d+\) exceeds|Missing closing quote for value|EOF reached before encapsulated token|field larger than field limit'
  confirmedBy: [spark, format]
  summary: A field in {file|a CSV file} does not end, usually because a quote in it is not closed.
  fixes:
    - title: Set the quote and escape options to those that the file uses
      detail: Most files double a quote inside a field, which needs escape='"' in Spark. Line breaks in a field need multiLine.
  examples: 'com.univocity.parsers.common.TextParsingException: Length of parsed input (4097) exceeds the maximum number of characters'
  nearMisses: 'org.apache.spark.SparkException: Malformed CSV record'

- id: not-compressed-as-named
  kind: data.malformed
  blames: read
  confidence: likely
  facts: {type: BadGzipFile, message: Not a gzipped file}
  match: '(?i)not a gzip(ped)? file|Not in GZIP format|incorrect header check'
  confirmedBy: [format, ZipException]
  summary: '{file|An input} is read as compressed, and is not compressed in that way.'
  fixes:
    - title: Make the file's name, such as .gz, and the compression option agree with its content
      detail: A zip archive is not gzip, and a download may have been unpacked on its way to S3.
  examples: 'java.io.IOException: incorrect header check'
  nearMisses: 'java.io.EOFException: Unexpected end of input stream'

- id: empty-columnar-file
  kind: data.malformed
  blames: read
  match: 'is not a Parquet file \((too small length|length is too low)|Parquet file size is 0 bytes'
  confirmedBy: [spark, format, RuntimeException]
  summary: '{file|An input file} is empty, or too short to be Parquet.'
  fixes:
    - title: Have the file written again
      detail: Its writer failed or had not finished. If it is only a marker, start its name with an underscore, which Spark skips.
  wontHelp: spark.sql.files.ignoreCorruptFiles, which drops rows silently
  examples: 'java.lang.RuntimeException: s3://lake/a/part-3.parquet is not a Parquet file (too small length: 0)'
  nearMisses: 'java.lang.RuntimeException: s3://lake/a.csv is not a Parquet file. Expected magic number at tail'

- id: unsigned-parquet-type
  kind: data.schema
  match: '(Parquet type not (yet )?supported|Illegal Parquet type): INT\d+ \((UINT_|INTEGER\(\d+,false)'
  confirmedBy: spark
  summary: A Parquet file has unsigned integers, which Spark reads only from version 3.2.
  fixes:
    - title: Move the job to Glue 4.0 or later, or have the files written with signed types
      detail: DMS and pandas write such columns.
  examples: 'AnalysisException: Parquet type not supported: INT64 (UINT_64)'
  nearMisses: 'AnalysisException: Illegal Parquet type: FIXED_LEN_BYTE_ARRAY'

- id: parquet-encoding-not-vectorized
  kind: data.schema
  confidence: likely
  match: 'Unsupported encoding: (DELTA_\w+|RLE|BYTE_STREAM_SPLIT)'
  confirmedBy: [spark, UnsupportedOperationException]
  summary: A Parquet file uses an encoding that Spark's vectorized reader lacks.
  fixes:
    - title: Set spark.sql.parquet.enableVectorizedReader to false
      detail: Spark then reads the same rows, more slowly.
  examples: 'java.lang.UnsupportedOperationException: Unsupported encoding: DELTA_BYTE_ARRAY'
  nearMisses: 'java.io.UnsupportedEncodingException: utf-9'

- id: folders-of-mixed-layout
  kind: data.schema
  blames: read
  confidence: likely
  facts: {errorClass: ['CONFLICTING_DIRECTORY*', 'CONFLICTING_PARTITION*']}
  match: 'Conflicting (directory structures|partition column names)'
  confirmedBy: [spark, AssertionError]
  summary: The folders that the job reads are not all partitioned in the same way.
  fixes:
    - title: Read the folders of each layout apart, with basePath set to their root
      detail: >-
        The error lists them. Every file of one read must be under the same partition folders. If the folders'
        values are not needed as columns, recursiveFileLookup=true reads them all.
  examples: 'java.lang.AssertionError: assertion failed: Conflicting directory structures detected.'
  nearMisses: 'AnalysisException: Found duplicate column(s) in the data schema: `id`'

- id: colon-in-file-name
  kind: config.job
  confidence: likely
  match: 'Relative path in absolute URI: [^\s:/]*\d:\d'
  confirmedBy: [spark, URISyntaxException, IllegalArgumentException]
  summary: A file or folder has a colon in its name, which Hadoop reads as the start of an address.
  fixes:
    - title: Rename the files so that they have no colon
      detail: A time in the name is the usual source. Until then, give the read each file's whole path, with no wildcard.
  examples: 'java.net.URISyntaxException: Relative path in absolute URI: 2025-03-02T10:15:00.json'
  nearMisses: 'java.net.URISyntaxException: Relative path in absolute URI: s3:lake'

- id: xml-row-tag
  kind: config.job
  confidence: likely
  facts: {errorClass: XML_ROW_TAG_MISSING}
  match: '(?i)rowTag\W{0,2} (option )?(is required|must be|should not be)'
  confirmedBy: spark
  summary: The XML read does not say which element is a row.
  fixes:
    - title: Set the rowTag option to the name of that element, without angle brackets
  examples: 'AnalysisException: [XML_ROW_TAG_MISSING] `rowTag` option is required for reading files in XML format.'
  nearMisses: 'org.xml.sax.SAXParseException: Premature end of file.'

- id: not-a-workbook
  kind: data.malformed
  blames: read
  confidence: likely
  facts: {type: NotOfficeXmlFileException}
  match: 'Excel file format cannot be determined|neither an OLE2 stream|Unsupported format, or corrupt file'
  summary: '{file|The file} is not an Excel workbook, whatever its name says.'
  fixes:
    - title: Read the file in its real format, or have it saved as .xlsx
      detail: Exports named .xls are often CSV or HTML. A name that starts with ~$ is Excel's lock file.
  examples: 'ValueError: Excel file format cannot be determined, you must specify an engine manually.'
  nearMisses: 'ValueError: Worksheet named ''Orders'' not found'

- id: parquet-nanoseconds
  kind: data.schema
  match: 'Illegal Parquet type: INT64 \(TIMESTAMP\(NANOS'
  confirmedBy: spark
  summary: A Parquet file has timestamps in nanoseconds, which Spark cannot read as timestamps.
  fixes:
    - title: Have the file's producer write microseconds
      detail: In pandas and PyArrow that is coerce_timestamps="us".
    - title: Read the column as a number
      changesOutput: true
      detail: With spark.sql.legacy.parquet.nanosAsLong=true it is a count of nanoseconds, which the script must convert.
  examples: 'AnalysisException: Illegal Parquet type: INT64 (TIMESTAMP(NANOS,false))'
  nearMisses: 'AnalysisException: Parquet column cannot be converted in file a.parquet'
