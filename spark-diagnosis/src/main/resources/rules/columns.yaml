# Columns that Spark cannot find, tell apart or store under their names.

- id: header-not-read
  kind: code.query
  inspects: column
  confidence: likely
  match:
    - '(input columns: \[|following\? \[|among \()([\w`]+\.)*`?(?P<unnamed>_c\d+)`?([\])]|, ([\w`]+\.)*`?_c\d|,? ?$)'
    - '(input columns: \[|following\? \[|among \()([^\])]*[ .`])?(?P<numbered>col0)\b'
  confirmedBy: spark
  summary: The query uses {column|a name}, and the input's columns have only numbers. Its header was not read as names.
  fixes:
    - title: '{?If the CSV starts with a header, read it with header=True, so that its columns are not named like {unnamed}}'
      detail: For a DynamicFrame the format option is withHeader. A file with no header would lose its first row, so give that read a schema.
    - title: '{?Name the table''s columns from the header, in place of {numbered}}'
      detail: >-
        A crawler misses the header when every column is text. Give it a CSV classifier that has headings, or
        read the files with the format option withHeader.
    - Or select the columns by the names that the error lists
  examples: 'AnalysisException: cannot resolve ''id'' given input columns: [_c0, _c1]'
  nearMisses:
    - 'AnalysisException: cannot resolve ''id'' given input columns: [total, part_c0]'
    - 'AnalysisException: cannot resolve ''id'' given input columns: [_c0, sku, total]'

- id: wrong-separator
  kind: code.query
  confidence: likely
  match: '(input columns: \[|following\? \[|among \()`?"?[\w ]+"?(?P<separator>[;|\t])"?[\w ]+"?[;|\t\])`]'
  confirmedBy: spark
  summary: The input's whole header was read as one column, so there is no column {column|of that name}.
  fixes:
    - title: Read the file with its own separator{?, "{separator}"}
      detail: The option is sep for spark.read, and separator for a DynamicFrame.
  examples: 'AnalysisException: cannot resolve ''id'' given input columns: [id|sku|total]'
  nearMisses: 'AnalysisException: cannot resolve ''id'' given input columns: [sku, total];'

- id: dot-in-column-name
  kind: code.query
  confidence: likely
  match:
    - 'did you mean to quote the `(?P<name>[^`]+)` column'
    - 'Cannot resolve column name "(?P<name>\w+\.[\w.]+)" among \([^)]*\w\.\w'
    - 'with name `\w+`\.`[\w`.]+ cannot be resolved\. Did you mean one of the following\? \[`(?P<name>\w+\.[\w.]+)`'
  confirmedBy: spark
  summary: A column has a dot in its name, which Spark reads as a field of a struct.
  fixes:
    - title: Put backticks around {name|the column's whole name}
      detail: Relationalize, unnest and json_normalize make such names.
  examples: 'AnalysisException: Cannot resolve column name "a.b" among (id, a.b)'
  nearMisses: 'AnalysisException: Cannot resolve column name "a.b" among (id, b)'

- id: struct-field-missing
  kind: code.query
  inspects: column
  facts: {errorClass: FIELD_NOT_FOUND}
  match: 'No such struct field `?(?P<column>\w+)'
  confirmedBy: spark
  summary: The query uses a field{?, {column},} that its struct does not have.
  fixes:
    - title: '{?Correct the field''s name, perhaps to {nearest}}'
    - title: Read with a schema that has {column|the field}, or correct its name
      detail: An inferred schema has only the fields that this run's records hold, so an optional one can be absent.
  examples: 'AnalysisException: No such struct field coupon in id, total'
  nearMisses: 'AnalysisException: cannot resolve ''coupon'' given input columns: [id]'

- id: column-of-another-frame
  kind: code.query
  facts: {errorClass: [MISSING_ATTRIBUTES, CANNOT_RESOLVE_DATAFRAME_COLUMN]}
  match: '(?i)Resolved attribute\(s\) .* missing from'
  confirmedBy: spark
  extract: '(?i)Resolved attribute\(s\) "?(?P<name>\w+)'
  summary: The query takes {name|a column} from a DataFrame that is not its input.
  fixes:
    - title: Refer to {name|the column} by name, with col(), and not through another DataFrame
      detail: old_df["x"] is no longer valid once x was replaced or dropped. In a self-join, alias each side first.
  examples: 'AnalysisException: Resolved attribute(s) total#7 missing from id#1,total#2 in operator !Project'
  nearMisses: 'AnalysisException: Reference ''id'' is ambiguous, could be: a.id, b.id.'

- id: names-differ-in-case
  kind: data.schema
  confidence: likely
  match:
    - 'Found duplicate column\(s\) in the data schema: `?(?P<name>\w+)'
    - '(?i)Ambiguous reference to (the field `?|fields StructField\()(?P<name>\w+)'
    - 'Found duplicate field\(s\) "(?P<name>\w+)'
  confirmedBy: [spark, RuntimeException]
  summary: The data has {name|a name} twice, usually in two mixes of upper and lower case.
  fixes:
    - title: Set spark.sql.caseSensitive to true for the read, then rename one of the two
      detail: While it is on, the script must spell each name in its exact case.
  examples: 'AnalysisException: Found duplicate column(s) in the data schema: `id`'
  nearMisses: 'AnalysisException: Found duplicate column(s) when inserting into s3://lake/a: `id`'

- id: partition-column-in-files
  kind: data.schema
  confidence: likely
  match: 'Found duplicate column\(s\) in the data schema and the partition schema: `?(?P<name>\w+)'
  confirmedBy: spark
  summary: '{name|A column} is both in the files and in the names of their folders.'
  fixes:
    - title: Keep {name|the column} only in the folders' names, and drop the duplicate from the files or the table's columns
      detail: Check first that both hold the same values. A catalog table lists it only among its partition keys.
    - title: Read with recursiveFileLookup=true, so that {name|the column} comes from the files alone
      changesOutput: true
      detail: Every other column that comes from a folder's name is then lost.
  examples: 'AnalysisException: Found duplicate column(s) in the data schema and the partition schema: `day`'
  nearMisses: 'AnalysisException: Found duplicate column(s) in the data schema: `day`'

- id: characters-in-column-name
  kind: data.schema
  confidence: likely
  facts: {errorClass: ['INVALID_COLUMN_NAME*', 'DELTA_INVALID_CHARACTERS_IN*', INVALID_HIVE_COLUMN_NAME]}
  match:
    - '(Attribute|Column) name "+(?P<name>[^"]+)"+ contains invalid character'
    - 'contains invalid character\(s\)|Found invalid character\(s\) among'
    - 'Illegal (initial character|character in): (?P<name>[\w#$%./-]+( [\w#$%./-]+)?)'
  confirmedBy: [spark, format]
  extract: 'cannot save the column `(?P<name>[^`]+)`'
  summary: The name of a column{?, {name},} has a character that the output's format does not allow.
  fixes:
    - title: Rename {name|the columns} to letters, digits and underscores before the write
      detail: Start each name with a letter. An aggregate such as sum(x) needs an alias.
  examples: 'AnalysisException: Attribute name "Order Date" contains invalid character(s) among " ,;{}()".'
  nearMisses: 'java.net.URISyntaxException: Illegal character in path at index 9'

- id: column-names
  kind: data.schema
  confidence: likely
  facts: {errorClass: [COLUMN_ALREADY_EXISTS, 'DELTA_DUPLICATE_COLUMNS*']}
  match: 'Found duplicate (column|field)|Duplicate column name|has duplicate columns|multiple fields for name|two or more column names would be identical'
  confirmedBy: [spark, format, database]
  extract: '(The column|duplicate column\(s\) .*:) `(?P<name>[^`]+)`'
  summary: Two columns have the same name{?, {name}}.
  fixes:
    - title: Rename one of the two columns{? named {name}}
      detail: >-
        After a join, both sides may have it: join on a list of names to get the key once. Names are compared
        without case, and a partition folder counts as a column.
  examples: 'AnalysisException: Found duplicate column(s) when inserting into s3://lake/a: `id`'
  nearMisses: 'Duplicate entry ''7'' for key ''PRIMARY'''

- id: union-side-lacks-column
  kind: code.query
  confidence: likely
  facts: {errorClass: UNRESOLVED_COLUMN_AMONG_FIELD_NAMES}
  match: 'Cannot resolve column name "(?P<column>[^"]+)" among \(\w'
  context: 'unionByName|ResolveUnion'
  confirmedBy: spark
  summary: One side of a union lacks a column{?, {column},} that the other has.
  fixes:
    - title: If one side should have null in {column|that column}, pass allowMissingColumns=True to unionByName()
      detail: If the column was renamed or lost on that side, bring it back there instead.
  examples: |
    org.apache.spark.sql.AnalysisException: Cannot resolve column name "sku" among (id, total)
      at org.apache.spark.sql.Dataset.unionByName(Dataset.scala:2120)
  nearMisses: 'AnalysisException: Cannot resolve column name "sku" among (id, total)'
