- id: commit-state-unknown
  kind: data.conflict
  rank: decisive
  confidence: likely
  rerun: maybe
  match: 'CommitStateUnknownException|Cannot determine whether the commit was successful'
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
  match:
    - Concurrent(Append|DeleteRead|DeleteDelete|Transaction|Write)Exception|(Metadata|Protocol)ChangedException|DELTA_CONCURRENT|CommitFailedException|Found conflicting (files|deletes)|Found new conflicting delete|Missing required files to delete|Cannot commit.*(concurrent|base metadata|stale)|Hoodie(WriteConflict|Lock)Exception|Cannot resolve conflicts for overlapping writes
    - 'glue\.model\.ConcurrentModificationException|\(ConcurrentModificationException\)|Error Code: ConcurrentModificationException|failed due to concurrent modifications|CONCURRENT_(STREAM_LOG_UPDATE|QUERY)|Multiple streaming queries are concurrently using|TransactionConflict|RemoteFileChangedException'
    - 'Cannot commit, (found new|missing data)|Requirement failed: (branch|current|last assigned) .*(changed|concurrently)|Unable to acquire lock|Failed to (rollback|acquire lock)|Found commits after time'
    - DeltaConcurrentModification|HoodieEarlyConflictDetection|TransactionInProgressException|ReplicatedWriteConflict|ProducerFencedException
  summary: Another writer changed {table|the table} while this run was committing.
  fixes:
    - title: Let one writer commit at a time
      detail: >-
        Keep runs and compaction from overlapping, or give each writer its own partitions and name them in
        the merge condition. Check whether the commit landed before a rerun.
  examples:
    - 'org.apache.iceberg.exceptions.CommitFailedException: Cannot commit glue.sales.orders because Glue detected concurrent update'
    - 'io.delta.exceptions.ConcurrentAppendException: Files were added to the root of the table by a concurrent update.'
    - 'org.apache.hudi.exception.HoodieWriteConflictException: Cannot resolve conflicts for overlapping writes'
  nearMisses: java.util.ConcurrentModificationException

- id: database-lock
  kind: data.conflict
  match: '(?i)deadlock (detected|found|victim)|was deadlocked on|Lock wait timeout exceeded|Lock request time out|could not obtain lock|due to lock timeout|Serializable isolation violation|could not serialize access|conflict with (recovery|concurrent transaction)|dropped by a concurrent transaction|has locked table|\bORA-(00060|00054|08177)\b|SQL ?STATE\W{0,3}(40001|40P01|55P03)\b|ERROR: 1023\b'
  summary: The database cancelled the job's transaction, which clashed with another.
  fixes:
    - title: Keep writers off the same rows
      detail: >-
        Do not run this job alongside another that writes the table. The job's own tasks can clash too:
        repartition by the key, or write with fewer partitions.
  examples:
    - 'com.amazon.redshift.util.RedshiftException: ERROR: 1023 Detail: Serializable isolation violation on table - 1234'
    - 'java.sql.BatchUpdateException: Deadlock found when trying to get lock; try restarting transaction'
  nearMisses: 'java.lang.IllegalStateException: block is locked for reading'

- id: duplicate-key
  kind: data.rejected
  match:
    - '(?i)duplicate key value|Duplicate entry ''|Violation of (PRIMARY|UNIQUE) KEY|Cannot insert duplicate key|E11000 duplicate key|Provided list of item keys contains duplicates|UniqueViolation|\bORA-00001\b|SQL ?STATE\W{0,3}23505\b'
    - HoodieDuplicateKeyException|DuplicateItemException
  extract: '(?i)(constraint \(?["'']?|for key '')(?P<constraint>[\w.]+)'
  summary: The target refused a row whose key it already has, under {constraint|a unique constraint}.
  fixes:
    - title: Find out where the other row came from
      detail: >-
        Count the data's rows by that key, and look for them in the target. A failed run or a retried task
        leaves its rows behind.
    - title: Write to a staging table, then merge
      changesOutput: true
      detail: The new row then replaces the one that the target has.
  examples:
    - 'org.postgresql.util.PSQLException: ERROR: duplicate key value violates unique constraint "orders_pkey"'
    - 'java.sql.BatchUpdateException: Duplicate entry ''7'' for key ''PRIMARY'''
  nearMisses: 'AnalysisException: Found duplicate column(s) in the data schema: `id`'

- id: value-too-long
  kind: data.rejected
  match:
    - '(?i)value too long for|Data too long for column|String or binary data would be truncated|String length exceeds DDL length|is too long and would be truncated|Out of range value for column|numeric field overflow|Item size (to update )?has exceeded|RecordTooLargeException|Packet for query is too large|EXCEED_LIMIT_LENGTH|\bORA-(12899|01438)\b|SQL ?STATE\W{0,3}22001\b'
    - 'PacketTooBigException|RecordBatchTooLargeException|MysqlDataTruncation: Data truncation: Data too long'
  summary: A value is too large for {column|its column} in the target.
  fixes:
    - title: Widen the column
      detail: >-
        Find the longest value with length(); Redshift counts bytes, not characters. Spark makes Redshift text columns
        256 wide unless maxlength says otherwise.
  examples:
    - 'java.sql.BatchUpdateException: Data truncation: Data too long for column ''note'' at row 1'
    - 'ORA-12899: value too large for column "SHOP"."ORDERS"."NOTE"'
  nearMisses: 'ValueError: the name is too long'

- id: constraint-violated
  kind: data.rejected
  match:
    - '(?i)violates (not-null|foreign key|check) constraint|Column ''[^'']+'' cannot be null|Cannot insert (the value NULL|a NULL value)|foreign key constraint fails|conflicted with the (FOREIGN KEY|CHECK|REFERENCE)|NULL result in a non-nullable column|doesn''t have a default value|Missing data for not-null field|Cannot insert explicit value for identity|Null value appeared in non-nullable field'
    - '\bORA-(01400|02290|02291|02292)\b|IntegrityConstraintViolationException|IntegrityError|(NOT_NULL|CHECK)_(CONSTRAINT|ASSERT)_VIOLAT|InvariantViolationException|AVRO_CANNOT_WRITE_NULL|HoodieKeyException|ConditionalCheckFailedException'
    - '(?i)SQL ?STATE\W{0,3}23(000|502|503|514)\b'
  summary: The target refused a row that breaks a rule on {column|one of its columns}.
  fixes:
    - title: Find the rows, and mend them at their source
      detail: >-
        Filter on the rule that the error names. A failed cast or a wrong mapping is the usual source of
        unexpected nulls.
  examples:
    - 'org.postgresql.util.PSQLException: ERROR: null value in column "id" violates not-null constraint'
    - 'org.apache.hudi.exception.HoodieKeyException: recordKey value: "null" for field: "id" cannot be null or empty.'
  nearMisses: java.lang.NullPointerException

- id: merge-duplicates
  kind: data.rejected
  confidence: likely
  match:
    - 'MERGE_CARDINALITY_VIOLATION|MULTIPLE_SOURCE_ROW_MATCHING'
    - '(?i)multiple source rows matched|matched a single row from the target table with multiple rows|cannot affect row a second time|Duplicate row detected during DML|Found multiple matches to update the same tuple'
  summary: A merge found several source rows for one target row.
  fixes:
    - title: Count the source's rows by the merge key
      detail: If the rows of one key are different things, the merge's condition lacks a column.
    - title: Keep one source row for each key
      changesOutput: true
      detail: If they are versions of one thing, choose the newest with row_number() before the merge.
  examples: The ON search condition of the MERGE statement matched a single row from the target table with multiple rows of the source table.
  nearMisses: 'ValueError: multiple rows were found'

- id: redshift-load
  kind: data.rejected
  confidence: likely
  match: '(?i)stl_load_errors|sys_load_error_detail|Load into table \S+ failed|while loading data into Redshift'
  summary: Redshift's COPY refused rows for {table|the table}.
  fixes:
    - title: Ask Redshift which column it refused
      detail: It records the column, the value and the reason.
      snippet: 'select * from sys_load_error_detail order by start_time desc limit 20;'
  examples: 'ERROR: Load into table ''orders'' failed. Check ''stl_load_errors'' system table for details.'
  nearMisses: 'RedshiftException: ERROR: syntax error at or near "load"'

- id: already-exists
  kind: data.rejected
  confidence: likely
  match:
    - '\b(PATH|LOCATION|TABLE_OR_VIEW|SCHEMA|PARTITIONS|VIEW)_ALREADY_EXISTS?\b|AlreadyExistsException|\bORA-00955\b'
    - '(?i)\b(path|table|relation|directory|database|view|file)\b.{0,200} already exists|There is already an object named|The associated location.* (already exists|is not empty)'
    - TopicExistsException
  unless: 'FileAlreadyExistsException|(?i)File already exists|\bcolumn\b'
  summary: The job tries to create {path|a table or path} that already exists.
  fixes:
    - title: Look at what is already there
      detail: It may be this job's own output, whole or in part, or someone else's data.
    - title: Choose a save mode
      changesOutput: true
      detail: mode("overwrite") deletes what is there, and mode("append") adds the rows again on every rerun.
  examples: 'AnalysisException: [PATH_ALREADY_EXISTS] Path s3://lake/orders already exists. Set mode as "overwrite" to overwrite the existing path.'
  nearMisses: 'AnalysisException: [COLUMN_ALREADY_EXISTS] The column `id` already exists.'

- id: file-left-by-attempt
  kind: data.conflict
  rank: wrapper
  rerun: maybe
  match: FileAlreadyExistsException|File already exists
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
  match:
    - 'BatchUpdateException|Batch entry \d+ .*was aborted|BulkWrite(Error|Exception)|mapper_parsing_exception|Could not write all entries'
    - '(?i)read-only transaction|running with the --read-only|cannot (drop|truncate) (a )?table .*(depend|referenc)|The table ''\S+'' is full|transaction log for database \S+ is full|unable to extend'
    - 'One or more parameter values (were|are) (invalid|not valid)|provided key element does not match the schema|Supplied AttributeValue is empty|Incorrect \w+ value: .* for column|Cannot overwrite a (path|table) that is also being read|UNSUPPORTED_OVERWRITE'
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
  match: '(psycopg|PSQLException|RedshiftException|SQLServerException|SnowflakeSQL|java\.sql\.SQL|pymysql|OperationalError|pgsql_tmp|could not write to file|Query failed \(#).*(No space left|Cannot allocate memory|[Oo]ut ?[Oo]f ?[Mm]emory)'
  summary: The database itself ran out of disk or memory. Glue's workers did not.
  fixes:
    - title: Free or add capacity on the database
      detail: 'Or ask less of it at once: write smaller batches, and leave large sorts and joins to Spark.'
  wontHelp: larger Glue workers
  examples:
    - 'org.postgresql.util.PSQLException: ERROR: could not write to file "base/pgsql_tmp/1": No space left on device'
    - 'java.sql.SQLException: Query failed (#2026): java.lang.OutOfMemoryError: Java heap space'
  nearMisses: 'java.io.IOException: No space left on device'
