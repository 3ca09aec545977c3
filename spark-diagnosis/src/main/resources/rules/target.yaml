- id: commit-state-unknown
  kind: data.conflict
  rank: decisive
  confidence: likely
  rerun: maybe
  facts:
    - type: CommitStateUnknownException
  match: 'Cannot determine whether the commit was successful'
  confirmedBy: format
  summary: The catalog did not answer a commit to {table|the table}, so it may have landed or not.
  fixes:
    - title: See whether the commit landed
      detail: >-
        Look in the table's snapshots for one made at this time. If there is one, the rows are in. Remove
        no files: that snapshot may need them.
  examples:
    - |
      org.apache.iceberg.exceptions.CommitStateUnknownException: Unable to execute HTTP request
      Caused by: java.net.SocketTimeoutException: Read timed out
  nearMisses: 'org.apache.iceberg.exceptions.CommitFailedException: Cannot commit orders because base metadata changed'

- id: concurrent-commit
  kind: data.conflict
  facts:
    - type: [ConcurrentAppendException, ConcurrentDeleteReadException, ConcurrentDeleteDeleteException,
        ConcurrentTransactionException, ConcurrentWriteException, MetadataChangedException, ProtocolChangedException,
        CommitFailedException, HoodieWriteConflictException, HoodieLockException,
        glue.model.ConcurrentModificationException, RemoteFileChangedException, ProducerFencedException]
    - errorClass: ['DELTA_CONCURRENT*', CONCURRENT_STREAM_LOG_UPDATE, CONCURRENT_QUERY]
    - awsCode: [TransactionConflict, TransactionInProgress, ReplicatedWriteConflict]
  match:
    - 'Found conflicting (files|deletes)|Found new conflicting delete|Missing required files to delete|Cannot commit.*(concurrent|base metadata|stale)|Cannot resolve conflicts for overlapping writes'
    - '\(ConcurrentModificationException\)|Error Code: ConcurrentModificationException|failed due to concurrent modifications|Multiple streaming queries are concurrently using'
    - 'Cannot commit, (found new|missing data)|Requirement failed: (branch|current|last assigned) .*(changed|concurrently)|Unable to acquire lock|Failed to (rollback|acquire lock)|Found commits after time'
    - 'DeltaConcurrentModification|HoodieEarlyConflictDetection'
  confirmedBy: [format, aws, spark]
  summary: Another writer changed {table|the table} while this run was committing.
  fixes:
    - title: Let one writer commit at a time
      detail: >-
        Keep runs and compaction from writing at the same time, or give each writer its own partitions and name them in
        the merge condition. Check whether the commit landed before a rerun.
  examples:
    - 'io.delta.exceptions.ConcurrentAppendException: Files were added to the root of the table by a concurrent update.'
    - 'org.apache.hudi.exception.HoodieWriteConflictException: Cannot resolve conflicts for overlapping writes'
  nearMisses: java.util.ConcurrentModificationException

- id: database-lock
  kind: data.conflict
  facts:
    - sqlState: [40001, 40P01, 55P03]
    - vendorCode: [ORA-00060, ORA-00054, ORA-08177]
    - type: [DeadlockDetected, SerializationFailure, LockNotAvailable, '*TransactionRollbackException']
    - vendorCode: [MYSQL-1205, MYSQL-1213, MSSQL-1205, MSSQL-1222, DB2-911, DB2-913]
  match: '(?i)deadlock (detected|found|victim)|was deadlocked on|Lock wait timeout exceeded|Lock request time out|could not obtain lock|due to lock timeout|Serializable isolation violation|could not serialize access|conflict with (recovery|concurrent transaction)|dropped by a concurrent transaction|has locked table|ERROR: 1023\b'
  confirmedBy: database
  summary: The database cancelled the job's transaction, which clashed with another.
  fixes:
    - title: Keep writers off the same rows
      detail: >-
        Do not run this job alongside another that writes the table. The job's own tasks can clash too:
        repartition by the key, or write with fewer partitions.
  examples: 'java.sql.BatchUpdateException: Deadlock found when trying to get lock; try restarting transaction'
  nearMisses: 'java.lang.IllegalStateException: block is locked for reading'

- id: duplicate-key
  kind: data.rejected
  blames: join
  facts:
    - type: [UniqueViolation, HoodieDuplicateKeyException]
    - sqlState: 23505
    - vendorCode: ORA-00001
    - awsCode: DuplicateItem
    - {vendorCode: [MYSQL-1062, MSSQL-2601, MSSQL-2627, DB2-803, TERADATA-2801]}
  match: '(?i)duplicate key value|Duplicate entry ''|Violation of (PRIMARY|UNIQUE) KEY|Cannot insert duplicate key|E11000 duplicate key|Provided list of item keys contains duplicates'
  confirmedBy: [database, aws]
  extract:
    - '(?i)(constraint \(?["'']?|for key '')(?P<constraint>[\w.]+)'
    - 'Key \((?P<column>[\w, "]+)\)='
  summary: The target refused a row whose {column|key} it already has{? (constraint {constraint})}.
  fixes:
    - title: Find out where the other row came from
      detail: >-
        Count the data's rows by {column|that key}, and look for them in the target. A join may have doubled rows, and a failed run or a retried task
        leaves its rows behind. To update rows, load a staging table and upsert from it.
    - title: Write to a staging table, then merge
      changesOutput: true
      detail: The new row then replaces the one that the target has.
  examples:
    - 'org.postgresql.util.PSQLException: ERROR: duplicate key value violates unique constraint "orders_pkey"'
    - 'java.sql.BatchUpdateException: Duplicate entry ''7'' for key ''PRIMARY'''
  nearMisses: 'AnalysisException: Found duplicate column(s) in the data schema: `id`'

- id: value-too-long
  kind: data.rejected
  facts:
    - type: [RecordTooLargeException, PacketTooBigException, RecordBatchTooLargeException]
    - errorClass: EXCEED_LIMIT_LENGTH
    - sqlState: 22001
    - vendorCode: [ORA-12899, ORA-01438]
    - type: [StringDataRightTruncation, NumericValueOutOfRange]
    - vendorCode: [MYSQL-1406, MYSQL-1264, MSSQL-2628, MSSQL-8152, DB2-302, DB2-433]
  match:
    - '(?i)value too long for|Data too long for column|String or binary data would be truncated|String length exceeds DDL length|is too long and would be truncated|Out of range value for column|numeric field overflow|Item size (to update )?has exceeded|Packet for query is too large'
    - 'MysqlDataTruncation: Data truncation: Data too long'
  confirmedBy: [database, aws]
  extract:
    - 'too long for (type )?(?P<limit>character( varying)?\(\d+\))'
    - '(?i)INSERT INTO (?P<table>[\w.]+)'
  summary: A value is too large for {column|its column}{?, a {limit},} in {table|the target}.
  fixes:
    - title: Widen {column|the column}{? in {table}}
      detail: >-
        Find the longest value with length(); Redshift counts bytes, not characters. Spark makes Redshift text columns
        256 wide unless maxlength says otherwise.
  examples:
    - 'java.sql.BatchUpdateException: Data truncation: Data too long for column ''note'' at row 1'
    - 'ORA-12899: value too large for column "SHOP"."ORDERS"."NOTE"'
  nearMisses: 'ValueError: the name is too long'

- id: constraint-violated
  kind: data.rejected
  facts:
    - type: [IntegrityConstraintViolationException, IntegrityError, InvariantViolationException, HoodieKeyException]
    - errorClass: ['NOT_NULL_CONSTRAINT_VIOLAT*', 'NOT_NULL_ASSERT_VIOLAT*', '*CHECK_CONSTRAINT_VIOLAT*',
        CHECK_ASSERT_VIOLAT, 'AVRO_CANNOT_WRITE_NULL*']
    - sqlState: [23000, 23502, 23503, 23514]
    - vendorCode: [ORA-01400, ORA-02290, ORA-02291, ORA-02292]
    - awsCode: ConditionalCheckFailed
    - type: [NotNullViolation, ForeignKeyViolation, CheckViolation, ExclusionViolation, '*IntegrityConstraintViolationException', '*InvariantViolationException']
    - vendorCode: [MYSQL-1048, MYSQL-1364, MYSQL-1451, MYSQL-1452, MSSQL-515, MSSQL-547, DB2-407, DB2-530]
  match: '(?i)violates (not-null|foreign key|check) constraint|Column ''[^'']+'' cannot be null|Cannot insert (the value NULL|a NULL value)|foreign key constraint fails|conflicted with the (FOREIGN KEY|CHECK|REFERENCE)|NULL result in a non-nullable column|doesn''t have a default value|Missing data for not-null field|Cannot insert explicit value for identity|Null value appeared in non-nullable field'
  confirmedBy: [database, spark]
  summary: The target refused a row that breaks a rule on {column|one of its columns}.
  fixes:
    - title: Find the rows, and correct them at their source
      detail: >-
        Filter on the rule that the error names. A failed cast or a wrong mapping is the usual source of
        unexpected nulls.
  examples: 'org.postgresql.util.PSQLException: ERROR: new row for relation "orders" violates check constraint "positive"'
  nearMisses: java.lang.NullPointerException

- id: merge-duplicates
  kind: data.rejected
  confidence: likely
  facts:
    - errorClass: [MERGE_CARDINALITY_VIOLATION, '*MULTIPLE_SOURCE_ROW_MATCHING*']
  match: '(?i)multiple source rows matched|matched a single row from the target table with multiple rows|cannot affect row a second time|Duplicate row detected during DML|Found multiple matches to update the same tuple'
  confirmedBy: [database, spark, format]
  summary: A merge found several source rows for one target row.
  fixes:
    - title: Count the source's rows by the merge key
      detail: The source may have only one row for each key. If the rows of a key are different things, the merge's condition lacks a column.
    - title: Keep one source row for each key
      changesOutput: true
      detail: If they are versions of one thing, choose the newest with row_number() before the merge.
  examples: The ON search condition of the MERGE statement matched a single row from the target table with multiple rows of the source table.
  nearMisses: 'ValueError: multiple rows were found'

- id: already-exists
  kind: data.rejected
  confidence: likely
  facts:
    - type: ['*AlreadyExistsException', TopicExistsException, DuplicateTable, DuplicateSchema]
    - errorClass: ['PATH_ALREADY_EXIST*', 'LOCATION_ALREADY_EXIST*', '*VIEW_ALREADY_EXISTS', SCHEMA_ALREADY_EXISTS, 'PARTITIONS_ALREADY_EXIST*']
    - sqlState: [42P07, 42S01]
    - vendorCode: [ORA-00955, MYSQL-1050, MSSQL-2714]
  match: '(?i)\b(path|table|relation|directory|database|view|file)\b.{0,200} already exists|There is already an object named|The associated location.* (already exists|is not empty)'
  confirmedBy: [database, spark]
  unless: 'FileAlreadyExistsException|(?i)File already exists|\bcolumn\b'
  summary: The job tries to create {path|a table or path} that already exists.
  fixes:
    - title: Look at what is already there, then choose a save mode or a new name
      detail: It may be this job's own output, whole or in part, or someone else's data.
    - title: Choose a save mode
      changesOutput: true
      detail: mode("overwrite") deletes what is there, and mode("append") adds the rows again on every rerun. CREATE with IF NOT EXISTS writes nothing.
  examples: 'AnalysisException: [PATH_ALREADY_EXISTS] Path s3://lake/orders already exists. Set mode as "overwrite" to overwrite the existing path.'
  nearMisses: 'AnalysisException: [COLUMN_ALREADY_EXISTS] The column `id` already exists.'

- id: file-left-by-attempt
  kind: data.conflict
  rank: wrapper
  rerun: maybe
  facts:
    - type: FileAlreadyExistsException
  match: 'File already exists'
  summary: >-
    A task found its output file already there. That is usually left by an earlier attempt, which failed
    for another reason.
  fixes:
    - title: Look for the task's first failure
      detail: >-
        Search the driver's log for the first "Lost task" of this stage. Also check that no other run
        writes to {path|the same path}.
  examples: 'org.apache.hadoop.fs.FileAlreadyExistsException: File already exists:s3://lake/out/part-00003.parquet'
  nearMisses: 'AnalysisException: path s3://lake/out already exists.'

- id: write-refused
  kind: data.rejected
  rank: wording
  facts:
    - type: [BatchUpdateException, BulkWriteError, BulkWriteException]
    - errorClass: UNSUPPORTED_OVERWRITE
    - {type: [ReadOnlySqlTransaction, DependentObjectsStillExist, SQLDataException, DataError]}
  match:
    - 'Batch entry \d+ .*was aborted|mapper_parsing_exception|Could not write all entries'
    - '(?i)read-only transaction|running with the --read-only|cannot (drop|truncate) (a )?table .*(depend|referenc)|The table ''\S+'' is full|transaction log for database \S+ is full|unable to extend'
    - 'One or more parameter values (were|are) (invalid|not valid)|provided key element does not match the schema|Supplied AttributeValue is empty|Incorrect \w+ value: .* for column|Cannot overwrite a (path|table) that is also being read'
    - '(?i)Spectrum Scan Error|ERROR: +Disk Full|could not extend file|Cannot (insert|update) .*generated|Row size too large|Invalid operation: (Overflow|Value out of range)'
  summary: The target refused the write.
  fixes:
    - title: Start from the target's own message
      detail: >-
        It is at the end of the quoted error, or in the target's log at that time. Some rows may already
        be written.
  examples: 'java.sql.BatchUpdateException: Batch entry 0 INSERT INTO orders VALUES (1) was aborted. Call getNextException to see other errors in the batch.'
  nearMisses: 'ValueError: the batch is empty'

- id: database-exhausted
  kind: data.rejected
  confidence: likely
  rerun: maybe
  facts:
    - type: [DiskFull, errors.OutOfMemory]
    - sqlState: [53100, 53200]
    - vendorCode: [ORA-01652, ORA-01653, ORA-04030, ORA-04031, MYSQL-1114, MSSQL-701, MSSQL-1105, TERADATA-2646]
    - {thrownBy: database, message: '(?i)No space left|Cannot allocate memory|out ?of ?memory|Java heap space|Disk Full|exhausted resources|exceeded.{0,30}memory limit'}
  unless: 'out of memory (for query result|retrieving query results)'
  summary: The database itself ran out of disk or memory. Glue's workers did not.
  fixes:
    - title: Free or add capacity on the database
      detail: 'Or ask less of it at once: write smaller batches, and leave large sorts and joins to Spark.'
  wontHelp: larger Glue workers
  examples:
    - 'org.postgresql.util.PSQLException: ERROR: could not write to file "base/pgsql_tmp/1": No space left on device'
    - 'java.sql.SQLException: Query failed (#2026): java.lang.OutOfMemoryError: Java heap space'
  nearMisses: 'java.io.IOException: No space left on device'
