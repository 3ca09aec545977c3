# Failures of data and connectors as people paste them: wrapped, cut short, or only a piece of the log.
# All are from memory, with made-up names.

- message: 'Error Category: UNCLASSIFIED_ERROR; Failed Line Number: 58; An error occurred while calling o187.pyWriteDynamicFrame. Exception thrown in awaitResult:'
  kind: unknown
  fix: The Redshift connector hides its reason behind these words. Read the cause, or Redshift's load errors.
  says: '(?i)load_error'
- message: ''
  log: |
    py4j.protocol.Py4JJavaError: An error occurred while calling o142.save.
    : org.apache.spark.SparkException: Job aborted due to stage failure: Task 3 in stage 9.0 failed 4 times, most recent failure: Lost task 3.3 in stage 9.0 (TID 88) (10.1.4.20 executor 2): java.sql.BatchUpdateException: Batch entry 0 INSERT INTO public.events ("id","body") VALUES (7,'{}') was aborted: ERROR: column "body" is of type jsonb but expression is of type character varying
      Hint: You will need to rewrite or cast the expression.
      Position: 58  Call getNextException to see other errors in the batch.
    	at org.postgresql.jdbc.BatchResultHandler.handleError(BatchResultHandler.java:165)
  kind: data.schema
  fix: Set stringtype=unspecified.
  says: stringtype
- message: 'An error occurred while calling o104.pyWriteDynamicFrame. You may get a different result due to the upgrading to Spark >= 3.0: writing dates before 1582-10-15 or timestamps before 1900-01-01T00:00:00Z into Parquet INT96 files can be dangerous, as the files may be read by Spark 2.x or legacy versions of Hive later, which uses a legacy hybrid calendar that is different from Spark 3.0+''s Proleptic Gregorian calendar. See more details in SPARK-31404. You can set "spark.sql.parquet.int96RebaseModeInWrite" to "LEGACY" to rebase'
  kind: data.malformed
  fix: Set the rebase mode.
  says: 'spark\.sql\.parquet\.int96RebaseModeInWrite to CORRECTED'
- message: 'AnalysisException: Table does not support reads: glue_catalog.sales.orders'
  kind: [config.job, code.query]
  fix: Set up the table format's catalog and extensions.
  says: '(?i)catalog'
- message: 'Error Category: QUERY_ERROR; AnalysisException: Cannot write into v1 table: `sales`.`orders`.'
  kind: [config.job, code.query]
  fix: Name the table through the Iceberg catalog.
  says: glue_catalog
- message: 'An error occurred while calling o98.getDynamicFrame. The driver could not establish a secure connection to SQL Server by using Secure Sockets Layer (SSL) encryption. Error: "PKIX path building failed: sun.security.provider.certpath.SunCertPathBuilderException: unable to find valid certification path to requested target".'
  kind: network.unreachable
  fix: Trust the server's certificate.
  says: '(?i)certificate'
- message: 'An error occurred while calling o131.pyWriteDynamicFrame. ERROR: Spectrum Scan Error Detail: error: Spectrum Scan Error code: 15007 context: File ''https://s3.eu-west-1.amazonaws.com/acme-tmp/part-0.parquet'' has an incompatible Parquet schema for column ''s3://acme-tmp/.qty''. Column type: INT, Parquet schema: optional int64 qty'
  kind: data.schema
  fix: Give the column the same type in the files and in Redshift.
  says: '(?i)Redshift'
- message: 'An error occurred while calling o115.pyWriteDynamicFrame. ERROR: ON CONFLICT DO UPDATE command cannot affect row a second time'
  kind: data.rejected
  fix: Have one source row for each key.
  says: '(?i)one row'
- message: 'Py4JJavaError: An error occurred while calling o77.load. : java.lang.ClassNotFoundException: Failed to find data source: mongo. Please find packages at https://spark.apache.org/third-party-projects.html'
  kind: dependency.jvm
  fix: Version 10 of the connector is named mongodb.
  says: mongodb
- message: 'AnalysisException: cannot resolve ''`Customer ID`'' given input columns: [customer id , order date, total];'
  kind: code.query
  fix: The header has a space at its end.
  says: '(?i)customer id'
- message: 'An error occurred while calling o203.parquet. java.lang.UnsupportedOperationException: org.apache.parquet.column.values.dictionary.PlainValuesDictionary$PlainIntegerDictionary'
  kind: data.schema
  fix: Read the files of each type apart, and cast.
  says: cast
- message: ''
  log: |
    org.apache.spark.SparkException: [FAILED_READ_FILE.PARQUET_COLUMN_DATA_TYPE_MISMATCH] Encountered error while reading file s3://acme-raw/a/part-1.parquet. Data type mismatches when reading Parquet column [qty]. Expected Spark type int, actual Parquet type INT64. SQLSTATE: KD001
  kind: data.schema
  fix: Read the files of each type apart, and cast.
  says: 'cast qty'
- message: 'An error occurred while calling o95.pyWriteDynamicFrame. Conversion failed when converting date and/or time from character string.'
  kind: [data.malformed, data.rejected]
  fix: Send the column as a date or timestamp.
  says: 'to_timestamp|to_date'
- message: 'An error occurred while calling o88.getDynamicFrame. ORA-01017: invalid username/password; logon denied'
  kind: access.database
  fix: Correct the password.
  says: password
- message: ''
  log: |
    pyspark.sql.utils.StreamingQueryException: Query [id = 1f, runId = 2e] terminated with exception: Failed to construct kafka consumer
    Caused by: org.apache.kafka.common.KafkaException: Failed to load SSL keystore /tmp/kafka.client.truststore.jks of type JKS
    Caused by: java.nio.file.NoSuchFileException: /tmp/kafka.client.truststore.jks
  kind: [missing.path, config.job]
  fix: Ship the store to the workers with --extra-files.
  says: '--extra-files'
- message: 'An error occurred while calling o160.save. Got runtime exception when hive syncing orders_cow'
  kind: unknown
  fix: The rows are written, and the catalog was not updated. Look at the sync's settings and permissions.
  says: '(?i)hive_sync'
- message: 'AnalysisException: [DELTA_MERGE_UNRESOLVED_EXPRESSION] Cannot resolve coupon in UPDATE clause given columns s.id, s.amount.'
  kind: [code.query, data.schema]
  fix: Give the source the column coupon.
  says: coupon
- message: 'An error occurred while calling o121.sql. Cannot find field ''order_day'' in struct: struct<1: id: optional long, 2: amount: optional double>'
  kind: [code.query, data.schema]
  fix: Use a column that the Iceberg table has.
  says: '(?i)column''s name|order_day'
- message: 'Error Category: UNCLASSIFIED_ERROR; An error occurred while calling o140.pyWriteDynamicFrame. Numeric value ''abc'' is not recognized'
  kind: [data.malformed, data.rejected]
  fix: Find the values that are no numbers.
  says: '(?i)values that do not convert'
- message: 'An error occurred while calling o92.getDynamicFrame. The server time zone value ''CEST'' is unrecognized or represents more than one time zone. You must configure either the server or JDBC driver (via the serverTimezone configuration property)'
  kind: config.job
  fix: Set serverTimezone in the URL.
  says: serverTimezone
- message: 'An error occurred while calling o118.pyWriteDynamicFrame. Lock wait timeout exceeded; try restarting transaction'
  kind: data.conflict
  fix: Keep the writers apart.
  says: '(?i)writers'
- message: 'AnalysisException: Cannot resolve column name "coupon" among (id, amount, sku)'
  log: |
    Traceback (most recent call last):
      File "/tmp/orders.py", line 44, in <module>
        both = today.unionByName(earlier)
      File "/opt/amazon/spark/python/lib/pyspark.zip/pyspark/sql/dataframe.py", line 2257, in unionByName
        return DataFrame(self._jdf.unionByName(other._jdf, allowMissingColumns), self.sparkSession)
    pyspark.sql.utils.AnalysisException: Cannot resolve column name "coupon" among (id, amount, sku)
  kind: [code.query, data.schema]
  fix: Pass allowMissingColumns.
  says: allowMissingColumns
- message: 'Exception in User Class: java.lang.NoClassDefFoundError : org/apache/spark/sql/catalyst/expressions/AnsiCast'
  kind: dependency.jvm
  fix: Use the jar that is built for the job's Spark.
  says: 'built for the Spark'
- message: 'An error occurred while calling o109.pyWriteDynamicFrame. ERROR: cached plan must not change result type'
  kind: [data.conflict, data.schema]
  fix: The table was altered under the job. Keep the two apart.
  says: '(?i)alter'
- message: 'ParseException: "\nmismatched input ''QUALIFY'' expecting {<EOF>, '';''}(line 3, pos 0)\n\n== SQL ==\nSELECT * FROM orders o\nWHERE day > 0\nQUALIFY rank() OVER (PARTITION BY id ORDER BY ts) = 1'
  kind: code.query
  fix: Write QUALIFY as a subquery with WHERE.
  says: '(?i)subquery'
