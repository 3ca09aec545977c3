# What any database says to Spark's JDBC reads and writes. target.yaml has the general refusals of a write.

- id: database-table-not-found
  kind: missing.table
  facts:
    - type: UndefinedTable
    - vendorCode: [ORA-00942, MYSQL-1146, MSSQL-208, DB2-204, TERADATA-3807]
  match:
    - '(ERROR|Invalid operation): +relation "(?P<table>[^"]+)" does not exist'
    - 'Invalid object name ''(?P<table>[^'']+)''|Table ''\w+\.\w+'' doesn''t exist'
  confirmedBy: database
  summary: The database has no table {table|of that name} that the job's user can see.
  fixes:
    - title: Name {table|the table} with its schema, and in its exact upper and lower case
      detail: >-
        A name in mixed case needs double quotes in PostgreSQL and Oracle. Check that the URL names the right
        database. Oracle says the same when the user lacks SELECT on the table.
  examples:
    - 'org.postgresql.util.PSQLException: ERROR: relation "public.orders" does not exist'
    - 'java.sql.SQLSyntaxErrorException: Table ''shop.orders'' doesn''t exist'
    - 'SQLServerException: Invalid object name ''dbo.orders''.'
    - 'java.sql.SQLSyntaxErrorException: ORA-00942: table or view does not exist'
  nearMisses: 'org.postgresql.util.PSQLException: ERROR: column "total" of relation "orders" does not exist'

- id: target-lacks-column
  kind: data.schema
  confidence: likely
  match:
    - 'column "(?P<column>[^"]+)" of relation "[^"]+" does not exist'
    - '(^|: )Column "?(?P<column>[^" ]+)"? not found in schema Some\('
    - 'Unknown column ''(?P<column>\w+)'' in'
  context: 'of relation|in schema Some|pyWriteDynamicFrame|BatchUpdateException'
  confirmedBy: [spark, database]
  summary: The data has a column{?, {column},} that the database's table lacks.
  fixes:
    - title: Add {column|the column} to the table, or rename it in the data to the table's name for it
      detail: Spark quotes each name, so its case must match too.
  examples: 'org.postgresql.util.PSQLException: ERROR: column "sku" of relation "orders" does not exist'
  nearMisses: 'org.postgresql.util.PSQLException: ERROR: column "sku" does not exist'

- id: query-given-as-table
  kind: code.query
  confidence: likely
  match:
    - '(?i)syntax error at or near "select" +Position: 1[5-9]\b|Incorrect syntax near the keyword ''select''|right syntax to use near ''select .*WHERE 1=0'
    - '(?i)subquery in FROM must have an alias|Every derived table must have its own alias'
  confirmedBy: database
  summary: Spark puts dbtable after SELECT * FROM, and the query that it holds does not parse there.
  fixes:
    - title: Put the query in parentheses with an alias, as in (SELECT …) t
      detail: It must have no semicolon. With spark.read, the "query" option takes it as it is.
  examples: 'org.postgresql.util.PSQLException: ERROR: subquery in FROM must have an alias'
  nearMisses: 'org.postgresql.util.PSQLException: ERROR: syntax error at or near "select" Position: 212'

- id: jdbc-partition-options
  kind: config.job
  confidence: likely
  match:
    - 'Options ''(?P<query>query)'' and \S+ can not be specified together'
    - 'Partition column type should be numeric|need to specify all or none for the following options|User-defined partition column \S+ not found in the JDBC'
  confirmedBy: spark
  summary: The options that split a JDBC read do not fit together.
  fixes:
    - title: '{?Give the {query} as dbtable, in parentheses with an alias}'
      detail: partitionColumn works only with dbtable.
    - title: Set partitionColumn to a number, date or timestamp, with lowerBound, upperBound and numPartitions
      detail: The query must select that column. To split by text, use a DynamicFrame's hashfield.
  examples: 'AnalysisException: Partition column type should be numeric, date, or timestamp, but string found.'
  nearMisses: 'AnalysisException: Partition column `year` not found in schema struct<>'

- id: jdbc-type-unknown
  kind: data.schema
  confidence: likely
  facts: {errorClass: UNRECOGNIZED_SQL_TYPE}
  match: 'Unrecognized SQL type|(SQLException: |^)Unsupported type (-?\d+|[A-Z_]{4,})\b'
  confirmedBy: [spark, database]
  extract: 'type - name: (?P<name>[\w ]+),'
  summary: A column of the database has a type{?, {name},} that Spark cannot read.
  fixes:
    - title: Read through a query that casts that column to text
      detail: The usual ones are timestamps with a time zone, intervals, sql_variant and spatial types. A cast to a plain timestamp would drop the zone.
  examples: 'java.sql.SQLException: Unrecognized SQL type -101'
  nearMisses: 'java.lang.UnsupportedOperationException: Unsupported type: struct'

- id: null-in-target
  kind: data.rejected
  match:
    - 'null value in column "(?P<column>[^"]+)".{0,200} violates not-null'
    - 'Column ''(?P<column>[^'']+)'' cannot be null'
    - 'Cannot insert (the value NULL|a NULL value) into column ''?(?P<column>\w+)'
    - 'cannot insert NULL into \(.{0,200}"(?P<column>\w+)"\)'
    - 'Field ''(?P<column>[^'']+)'' doesn''t have a default value'
    - 'NOT NULL constraint violated for column: (?P<column>\w+)'
  confirmedBy: [database, spark, format]
  summary: The target requires a value in {column|a column}, and a row has none.
  fixes:
    - title: Find the rows where {column|the column} is null, and fill it where it comes from
      detail: >-
        A failed cast, a wrong name in ApplyMapping or a left join gives nulls. If the database generates the
        value, do not send that column.
  examples: 'org.postgresql.util.PSQLException: ERROR: null value in column "id" violates not-null constraint'
  nearMisses: 'org.postgresql.util.PSQLException: ERROR: new row for relation "a" violates check constraint "b"'

- id: parent-row-missing
  kind: data.rejected
  facts: {vendorCode: [ORA-02291, MYSQL-1452]}
  match: 'insert or update on table \S+ violates foreign key|Cannot add or update a child row|(INSERT|MERGE) statement conflicted with the FOREIGN KEY'
  confirmedBy: database
  summary: A row refers to a key that its parent table does not have.
  fixes:
    - title: Load the parent table first
      detail: If it is loaded, a left anti join to it shows the rows whose key it lacks.
  examples: 'java.sql.BatchUpdateException: Cannot add or update a child row: a foreign key constraint fails'
  nearMisses: 'java.sql.SQLException: Cannot delete or update a parent row: a foreign key constraint fails'

- id: generated-column-written
  kind: data.rejected
  facts: {vendorCode: [ORA-32795, MSSQL-544]}
  match: 'Cannot insert explicit value for identity column|cannot insert (a non-DEFAULT value )?into column|cannot set an identity column to a value'
  confirmedBy: database
  summary: The write gives a value to a column that the database fills by itself.
  fixes:
    - title: Do not send the identity column, if the database should number the rows
      detail: To keep the source's ids, load a staging table, and insert from it with IDENTITY_INSERT on or OVERRIDING SYSTEM VALUE.
  examples: 'SQLServerException: Cannot insert explicit value for identity column in table ''Orders'''
  nearMisses: 'SQLServerException: Cannot insert duplicate key row in object ''dbo.Orders'''

- id: overwrite-drops-table
  kind: data.rejected
  confidence: likely
  facts: {type: DependentObjectsStillExist}
  match: '(?i)cannot drop table .{1,200} (because other objects depend|referenced by a foreign key)|Could not drop object .{1,200} referenced by a FOREIGN KEY'
  confirmedBy: database
  summary: An overwrite drops the table and makes it again, and a view or a key depends on that table.
  fixes:
    - title: Set the write's truncate option to true, so that the table is emptied and not dropped
      detail: For Redshift, append with a DELETE in preactions, since its TRUNCATE commits even if the load fails. A foreign key to the table can block that too.
  wontHelp: DROP with CASCADE, which deletes the views
  examples: 'org.postgresql.util.PSQLException: ERROR: cannot drop table orders because other objects depend on it'
  nearMisses: 'org.postgresql.util.PSQLException: ERROR: must be owner of table orders'

- id: database-read-only
  kind: data.rejected
  confidence: likely
  facts: {type: ReadOnlySqlTransaction}
  match: 'cannot execute [A-Z ]+ in a read-only transaction|running with the --(super-)?read-only option|because the database is read-only'
  confirmedBy: database
  summary: The job writes to a database that is read-only, usually a replica.
  fixes:
    - title: Point the connection at the cluster's writer endpoint
      detail: An instance's own address becomes a reader's after a failover.
  examples: 'org.postgresql.util.PSQLException: ERROR: cannot execute INSERT in a read-only transaction'
  nearMisses: 'OSError: [Errno 30] Read-only file system: ''/data'''

- id: database-needs-tls
  kind: access.database
  match: 'no pg_hba\.conf entry.{0,200}(SSL off|no encryption)|Public Key Retrieval is not allowed|Connections using insecure transport are prohibited'
  confirmedBy: database
  unless: password authentication failed
  summary: The database refused a connection that does not use TLS.
  fixes:
    - title: Connect with SSL, by sslmode=require in a PostgreSQL URL or sslMode=REQUIRED in a MySQL one
      detail: On a Glue connection, turn on "Require SSL connection". If it is still refused, the server must admit the workers' subnet.
  wontHelp: another password
  examples: 'org.postgresql.util.PSQLException: FATAL: no pg_hba.conf entry for host "10.0.3.14", user "etl", database "app", SSL off'
  nearMisses:
    - 'org.postgresql.util.PSQLException: FATAL: no pg_hba.conf entry for host "10.0.3.14", user "etl", database "app", SSL on'
    - 'psycopg2.OperationalError: FATAL: password authentication failed for user "etl" FATAL: no pg_hba.conf entry for host "10.0.3.14", SSL off'

- id: statement-needs-own-connection
  kind: code.query
  confidence: likely
  match: 'cannot run inside a (transaction block|multiple commands statement)|No results were returned by the query|The statement did not return a result set'
  confirmedBy: database
  summary: The job sends a statement that cannot run as a read, or inside a transaction.
  fixes:
    - title: Run that statement on a connection of its own, with autocommit on and execute()
      detail: If the error says that it gave no results, it may have run already. A read must return rows, and preactions and postactions run in a transaction. Redshift's Data API is another way.
  examples: 'java.sql.SQLException: ERROR: VACUUM cannot run inside a transaction block'
  nearMisses: 'org.postgresql.util.PSQLException: ERROR: current transaction is aborted'

- id: table-altered-under-job
  kind: data.conflict
  confidence: likely
  match: 'cached plan must not change result type|Table definition has changed, please retry|could not open relation with OID|table \d+ dropped by concurrent transaction|ORA-08103|ORA-01466'
  confirmedBy: database
  summary: A table was altered, emptied or dropped while the job was using it.
  fixes:
    - title: Keep whatever alters or rebuilds the table from running at the same time as this job
  examples: 'org.postgresql.util.PSQLException: ERROR: cached plan must not change result type'
  nearMisses: 'org.postgresql.util.PSQLException: ERROR: deadlock detected'

- id: database-user-locked
  kind: access.database
  facts: {vendorCode: [ORA-28000, ORA-28001]}
  match: '(?i)User temporarily locked|user account has been temporarily locked|Account is locked|password (of the account )?has expired'
  confirmedBy: database
  summary: The job's database user is locked, or its password has expired.
  fixes:
    - title: Have the user unlocked or its password renewed, and put the current password in the job's connection or secret
      detail: Do both before the next run. Each task signs in, so a wrong password locks the user again at once.
  wontHelp: IAM permissions
  examples: 'java.sql.SQLException: ORA-28000: the account is locked'
  nearMisses:
    - 'java.sql.SQLException: ORA-01017: invalid username/password; logon denied'
    - 'org.postgresql.util.PSQLException: ERROR: new row violates check constraint "a" Detail: Failing row contains (7, Account is locked).'
    - 'org.postgresql.util.PSQLException: ERROR: duplicate key value violates unique constraint "a" Detail: Key (note)=(Account is locked) already exists.'

- id: date-sent-as-text
  kind: data.malformed
  blames: cast
  confidence: likely
  facts: {vendorCode: [ORA-01843, ORA-01858, ORA-01861, MSSQL-241]}
  match: 'Conversion failed when converting date and/or time|invalid input syntax for type (timestamp|date)|Incorrect (datetime|date) value'
  confirmedBy: database
  summary: The database could not read a text as a date.
  fixes:
    - title: Check that every value fits one pattern, then send the column as a date, made with to_date() or to_timestamp()
      detail: A value that does not fit, such as an empty string, may become null. A date in a query's own text needs its format too.
  examples: 'java.sql.SQLException: ORA-01861: literal does not match format string'
  nearMisses: 'java.sql.SQLException: ORA-01722: invalid number'
