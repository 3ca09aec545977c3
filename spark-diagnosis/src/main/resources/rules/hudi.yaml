# Hudi tables. lake.yaml has what the table formats share.

- id: hudi-key-empty
  kind: data.rejected
  facts: {type: HoodieKeyException, message: recordKey value}
  match: 'recordKey values?: .{0,300} cannot be (entirely )?null or empty'
  confirmedBy: [format, spark]
  extract: 'for fields?: ["\[](?P<column>[^"\]]+)'
  summary: A row has no value in Hudi's record key{?, {column}}.
  fixes:
    - title: Find the rows where the record key{? {column}} is null or empty, and fill it
      detail: If it is every row, correct hoodie.datasource.write.recordkey.field. The name is case-sensitive.
  examples: 'org.apache.hudi.exception.HoodieKeyException: recordKey value: "null" for field: "id" cannot be null or empty.'
  nearMisses: 'org.apache.hudi.exception.HoodieKeyException: Unable to find field names for record key in cfg'

- id: hudi-field-missing
  kind: config.job
  confidence: likely
  match: '(?P<column>[\w.]+)\(Part -\w+\) field not found in record|The value of (?P<field>[\w.]+) can not be null|Ordering value is null for record'
  confirmedBy: [format, spark]
  summary: Hudi's options name a field{?, {column},} that the data lacks or has as null.
  fixes:
    - title: Set hoodie.datasource.write.precombine.field to a column that every row has, such as its time of change
      detail: Of two rows with one key, Hudi keeps the one with the higher value there. Older versions use ts if it is not set. Check the names in recordkey.field and partitionpath.field too.
  examples: 'org.apache.hudi.exception.HoodieException: ts(Part -ts) field not found in record.'
  nearMisses: 'org.apache.hudi.exception.HoodieException: Commit failed'

- id: hudi-sync-by-jdbc
  kind: config.job
  confidence: likely
  rank: decisive
  match: 'Cannot create hive connection|Could not open client transport with JDBC Uri: jdbc:hive2://localhost'
  confirmedBy: [format, spark]
  summary: Hudi tried to register the table through a Hive server, which Glue does not have.
  fixes:
    - title: Set hoodie.datasource.hive_sync.mode to hms, and hoodie.datasource.hive_sync.use_jdbc to false
      detail: The job also needs --enable-glue-datacatalog. The rows were committed before this step.
  examples: |
    org.apache.hudi.hive.HoodieHiveSyncException: Cannot create hive connection jdbc:hive2://localhost:10000/
    Caused by: java.net.ConnectException: Connection refused
  nearMisses: 'java.net.ConnectException: Connection refused'

- id: hudi-schema-differs
  kind: data.schema
  inspects: types
  confidence: likely
  facts: {type: [SchemaCompatibilityException, SchemaBackwardsCompatibilityException, MissingSchemaFieldException]}
  match: 'Failed (\w+ )?schema compatibility check|batch schema is not compatible|schema mismatch: Avro field|Expected instance of \w+ converter but got \W?org\.apache\.parquet\.avro'
  confirmedBy: [format, spark]
  summary: The data lacks a column that the table's files have, or has one in another type.
  fixes:
    - title: Give the data all of the table's columns, each in the table's type
      detail: Compare the two with printSchema(). A new column must be nullable.
  examples: 'org.apache.hudi.exception.HoodieUpsertException: Failed upsert schema compatibility check'
  nearMisses: 'org.apache.hudi.exception.HoodieUpsertException: Failed to upsert for commit time 20261201030000'

- id: not-a-hudi-table
  kind: missing.path
  inspects: input
  blames: read
  match: 'Hoodie table not found in path'
  confirmedBy: [format, spark]
  summary: There is no Hudi table at {path|the path that the job reads}.
  fixes:
    - title: Point the job at the table's root, the folder that holds .hoodie
      detail: A new table has none until its first write. Plain Parquet is read with format("parquet").
  examples: 'org.apache.hudi.exception.TableNotFoundException: Hoodie table not found in path s3://lake/a/.hoodie'
  nearMisses: 'AnalysisException: Path does not exist: s3://lake/a'

- id: hudi-several-fields
  kind: data.schema
  confidence: likely
  match: 'Not a valid schema field: (?P<fields>\w+(,\w+)+)'
  confirmedBy: format
  summary: A list of fields{?, {fields},} was taken as the name of one field.
  fixes:
    - title: For a new Hudi table with a key of several fields, set hoodie.datasource.write.keygenerator.class to org.apache.hudi.keygen.ComplexKeyGenerator
      detail: An existing table must keep the key generator that it was made with. Give precombine.field a single field.
  examples: 'org.apache.avro.AvroRuntimeException: Not a valid schema field: id,day'
  nearMisses: 'org.apache.avro.AvroRuntimeException: Not a valid schema field: id'

- id: hudi-lock-held
  kind: data.conflict
  confidence: likely
  rerun: maybe
  facts: {type: HoodieLockException}
  match: 'Unable to acquire lock, lock object'
  confirmedBy: format
  summary: The job did not get the Hudi table's lock in time.
  fixes:
    - title: Wait longer for the lock, with hoodie.write.lock.wait_time_ms and hoodie.write.lock.client.num_retries
      detail: Or keep the table's writers from running at the same time. If no other writer runs, check the lock provider's settings.
  wontHelp: turning locks off, which lets two writers damage the table
  examples: 'org.apache.hudi.exception.HoodieLockException: Unable to acquire lock, lock object null'
  nearMisses: 'java.sql.SQLException: Lock wait timeout exceeded'

- id: hudi-file-cleaned
  kind: missing.path
  blames: read
  confidence: likely
  rerun: maybe
  match: '(No such file or directory|File does not exist|File not found):? ''?\S+-\d+_\d+-\d+-\d+_\d{14,17}\.parquet'
  confirmedBy: [FileNotFoundException, spark, format]
  summary: A data file of a Hudi table is gone, usually because Hudi's cleaner removed it during the read.
  fixes:
    - title: Raise hoodie.cleaner.commits.retained in the job that writes the table
      detail: It must keep old files for longer than the longest read takes. Read the table as Hudi, and not as plain Parquet.
  examples: 'java.io.FileNotFoundException: No such file or directory ''s3://lake/a/5f1c-0_0-21-40_20261201030000123.parquet'''
  nearMisses: 'java.io.FileNotFoundException: No such file or directory s3://lake/a/part-0.parquet'

- id: hudi-sync-failed
  kind: unknown
  rank: wrapper
  facts: {type: [HoodieHiveSyncException, HoodieMetaSyncException, HoodieGlueSyncException]}
  match: 'Got runtime exception when hive syncing|Could not sync using the meta sync class'
  confirmedBy: format
  summary: Hudi committed the rows, and then failed to update the table in the catalog. The reason is not in what was read.
  fixes:
    - title: Set hoodie.datasource.hive_sync.mode to hms, and let the job's role change the table in the Data Catalog
      detail: The database must exist, and the job needs --enable-glue-datacatalog. The error's last "Caused by" says which it is.
  examples: 'org.apache.hudi.exception.HoodieException: Could not sync using the meta sync class org.apache.hudi.hive.HiveSyncTool'
  nearMisses: 'RuntimeError: could not sync the folder'
