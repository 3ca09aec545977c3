# Redshift, which loads and unloads through a temporary folder in S3.

- id: redshift-s3-region
  kind: config.job
  confidence: likely
  match: 'S3ServiceException:.{0,200}(specified endpoint|PermanentRedirect|Status 301)'
  confirmedBy: [database, aws]
  summary: The temporary folder's bucket is in another Region than Redshift.
  fixes:
    - title: Use a temporary folder in a bucket of the cluster's own Region
      detail: It is --TempDir, or the redshiftTmpDir of the read or write.
  examples: 'java.sql.SQLException: [Amazon](500310) Invalid operation: S3ServiceException:Moved,Status 301,Error PermanentRedirect'
  nearMisses: 'java.sql.SQLException: [Amazon](500310) Invalid operation: S3ServiceException:Access Denied,Status 403'

- id: redshift-s3-credentials
  kind: access.iam
  confidence: likely
  match: 'S3ServiceException:.{0,100}(token has expired|ExpiredToken|Access Key Id you provided does not exist)'
  confirmedBy: [database, aws]
  summary: The temporary credentials that the job gave Redshift for S3 are no longer valid. They last an hour.
  fixes: &own-role
    - title: Set aws_iam_role in the connection's options to a role that is associated with the cluster
      detail: Redshift then reaches the temporary folder with that role, which must be allowed to read and write it.
  examples: 'java.sql.SQLException: [Amazon](500310) Invalid operation: S3ServiceException:The provided token has expired.,Status 400'
  nearMisses: 'An error occurred (ExpiredToken) when calling the PutObject operation: The provided token has expired.'

- id: redshift-s3-method
  kind: config.job
  match: 'specify a method for authenticating Redshift''s connection to S3'
  confirmedBy: [spark, IllegalArgumentException]
  summary: The job does not say how Redshift may reach the temporary folder in S3.
  fixes: *own-role
  examples: 'IllegalArgumentException: requirement failed: You must specify a method for authenticating Redshift''s connection to S3'
  nearMisses: 'IllegalArgumentException: ''tempdir'' is required for all Redshift loads and saves'

- id: redshift-s3-denied
  kind: access.iam
  confidence: likely
  match: 'S3ServiceException: ?(Access Denied|Forbidden|User: \S+ is not authorized to perform: s3:)'
  confirmedBy: [database, aws]
  summary: S3 denied Redshift the files that it loads or unloads.
  fixes:
    - title: Let the role that Redshift uses list, read and write the temporary folder
      detail: >-
        It is the one in aws_iam_role, or else the job's. It needs s3:ListBucket, s3:GetObject and s3:PutObject,
        and the bucket's KMS key if there is one.
  examples: 'java.sql.SQLException: [Amazon](500310) Invalid operation: S3ServiceException:Access Denied,Status 403'
  nearMisses: 'AmazonS3Exception: Access Denied (Service: Amazon S3; Status Code: 403; Error Code: AccessDenied)'

- id: redshift-role-not-associated
  kind: access.role
  confidence: likely
  match: 'is not authorized to assume IAM Role|Not authorized to get credentials of role|Cannot find default IAM role|IAM role \S+ is not associated'
  confirmedBy: [database, aws]
  summary: Redshift could not assume {resource|the role} for its COPY or UNLOAD.
  fixes:
    - title: Associate {resource|the role} with the Redshift cluster or namespace
      detail: Its trust policy must allow redshift.amazonaws.com, and aws_iam_role must name it.
  examples: 'java.sql.SQLException: ERROR: User arn:aws:redshift:us-east-1:111122223333:dbuser:dw/etl is not authorized to assume IAM Role arn:aws:iam::111122223333:role/copy'
  nearMisses: 'User: etl is not authorized to perform: sts:AssumeRole on resource: arn:aws:iam::111122223333:role/copy'

- id: redshift-value-refused
  kind: data.rejected
  confidence: likely
  match: 'while loading data into Redshift: "(?P<reason>Invalid (digit|timestamp|[Dd]ate|data)|Overflow|Unknown boolean)'
  confirmedBy: [database, spark]
  extract: 'Column name: (?P<column>\w+)(\s+Column type: (?P<expected>\w+))?'
  summary: Redshift's COPY refused a value that does not fit the type of {column|its column}{?, {expected}}.
  fixes:
    - title: Give {column|the column} the same type in the data and in the table
      detail: Check too that the data's columns are in the table's order, or set include_column_list to true.
  examples: 'java.sql.SQLException: Error (code 1207) while loading data into Redshift: "Invalid digit, Value ''.'', Pos 2"'
  nearMisses: 'java.sql.SQLException: Error (code 1204) while loading data into Redshift: "String length exceeds DDL length"'

- id: redshift-text-too-long
  kind: data.rejected
  match: '(Redshift: ")?String length exceeds DDL length'
  confirmedBy: [database, spark]
  extract: 'Column name: (?P<column>\w+)'
  summary: A text is too long for {column|its column} in Redshift.
  fixes:
    - title: Widen {column|the column} in Redshift, up to VARCHAR(65535)
      detail: Redshift counts bytes, not characters. sys_load_error_detail names the column and the value.
  wontHelp: TRUNCATECOLUMNS, which cuts the text silently
  examples: 'java.sql.SQLException: Error (code 1204) while loading data into Redshift: "String length exceeds DDL length"'
  nearMisses: 'java.sql.SQLException: ERROR: Load into table ''orders'' failed.'

- id: redshift-temp-format
  kind: data.schema
  confidence: likely
  match: 'is not supported when using the Avro tempformat|with tempformat AVRO; use CSV'
  confirmedBy: [spark, IllegalArgumentException]
  summary: The Redshift connector stages rows as Avro, which cannot hold one of these columns or its name.
  fixes:
    - title: Set the write's tempformat option to CSV, and include_column_list to true
      detail: Without the second option, CSV is loaded by position.
  examples: 'IllegalArgumentException: The field name ''a b'' is not supported when using the Avro tempformat.'
  nearMisses: 'IllegalArgumentException: Invalid temp format: XML'

- id: redshift-isolation
  kind: data.conflict
  match: 'Serializable isolation violation|ERROR: 1023\b|Invalid operation: 1023\b'
  confirmedBy: database
  summary: Redshift cancelled the job's transaction, because another wrote the same tables at the same time.
  fixes:
    - title: Keep the jobs that write this table from running at the same time
      detail: Or start each transaction with LOCK on the table, so that they wait for each other.
  examples: 'com.amazon.redshift.util.RedshiftException: ERROR: 1023 Detail: Serializable isolation violation on table - 1234'
  nearMisses: 'org.postgresql.util.PSQLException: ERROR: deadlock detected'

- id: redshift-load
  kind: data.rejected
  confidence: likely
  match: '(?i)stl_load_errors|sys_load_error_detail|Load into table \S+ failed|while loading data into Redshift'
  confirmedBy: [database, spark, format]
  summary: Redshift's COPY refused rows for {table|the table}.
  fixes:
    - title: Ask Redshift which column it refused
      detail: It records the column, the value and the reason, on a provisioned cluster in stl_load_errors too. A text that is too long is the usual one.
      snippet: 'select * from sys_load_error_detail order by start_time desc limit 20;'
  examples: 'ERROR: Load into table ''orders'' failed. Check ''stl_load_errors'' system table for details.'
  nearMisses: 'RedshiftException: ERROR: syntax error at or near "load"'

- id: redshift-files-differ
  kind: data.schema
  confidence: likely
  match: 'has an incompatible Parquet schema for column|Unmatched number of columns between table and file'
  confirmedBy: database
  summary: The Parquet files that Redshift reads have other columns or types than its table.
  fixes:
    - title: Write the columns in the Redshift table's order, each cast to the table's type
      detail: COPY matches Parquet columns by position, and converts none. svl_s3log has the whole message.
  examples: 'java.sql.SQLException: ERROR: Spectrum Scan Error context: Unmatched number of columns between table and file.'
  nearMisses: 'java.sql.SQLException: Number of columns in file (9) does not match that of the corresponding table (10)'

- id: redshift-reason-hidden
  kind: unknown
  rank: wrapper
  match: '^Exception thrown in awaitResult:?$|SQLException: Exception thrown in awaitResult'
  summary: A call that Spark waited for failed, and the reason is not in what was read. Redshift's connector wraps its errors in these words.
  fixes:
    - title: Read the last "Caused by" of this error, and for a write to Redshift, sys_load_error_detail
      detail: The usual reasons there are a text that is too long, a type that differs and a denied temporary folder.
    - record-evidence
  examples: 'java.sql.SQLException: Exception thrown in awaitResult:'
  nearMisses: 'RuntimeError: no result'
