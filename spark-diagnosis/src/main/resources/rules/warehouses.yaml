# Snowflake and BigQuery.

- id: snowflake-object-hidden
  kind: missing.table
  match: '(Object|Table|Schema|Database|Stage|View) ''(?P<table>[^'']+)'' does not exist or not authorized'
  confirmedBy: database
  summary: Snowflake has no {table|such object}, or the session's role may not see it.
  fixes:
    - title: Correct the name of {table|the object}, or grant the role in sfRole what the job needs on it
      detail: The role also needs USAGE on the database and the schema. A name without double quotes is read in upper case.
  examples: 'SnowflakeSQLException: SQL compilation error: Object ''ORDERS'' does not exist or not authorized.'
  nearMisses: 'SnowflakeSQLException: SQL compilation error: invalid identifier ''TOTAL'''

- id: snowflake-no-schema
  kind: config.job
  confidence: likely
  match: 'This session does not have a current (schema|database)'
  confirmedBy: database
  summary: The Snowflake session has no database or schema to work in.
  fixes:
    - title: Set sfDatabase and sfSchema, and grant the role USAGE on both
      detail: Without the grant, one that is named counts as not set.
  examples: 'SnowflakeSQLException: Cannot perform CREATE STAGE. This session does not have a current schema.'
  nearMisses: 'SnowflakeSQLException: No active warehouse selected in the current session.'

- id: snowflake-needs-key-pair
  kind: access.database
  match: '(?i)Multi-factor authentication is required|MFA (authentication|with TOTP) is required|Duo Security authentication is denied'
  confirmedBy: database
  summary: The database asks the job's user for a second factor, which a job cannot give.
  fixes:
    - title: Sign in as a service user with a key pair
      detail: In Snowflake, set the user's RSA_PUBLIC_KEY, and give the job the private key as pem_private_key.
  wontHelp: another password
  examples: 'SnowflakeSQLException: Multi-factor authentication is required for this account.'
  nearMisses: 'SnowflakeSQLException: Incorrect username or password was specified.'

- id: snowflake-columns-by-position
  kind: data.schema
  confidence: likely
  match: 'Number of columns in file \(\d+\) does not match'
  confirmedBy: database
  summary: The data has another number of columns than the Snowflake table, and the load matches them by position.
  fixes:
    - title: Set the write's column_mapping option to name, and add any new column to the table
  wontHelp: error_on_column_count_mismatch=false, which can put values in the wrong columns
  examples: 'SnowflakeSQLException: Number of columns in file (9) does not match that of the corresponding table (10)'
  nearMisses: 'java.sql.SQLException: Column count doesn''t match value count at row 1'

- id: bigquery-option-missing
  kind: config.job
  confidence: likely
  match:
    - 'A (?P<project>project) ID is required for this service'
    - '(?P<views>Views) are not enabled'
    - '(?i)temporary or persistent (?P<gcs>GCS) bucket must be set'
  confirmedBy: [spark, database]
  summary: The BigQuery connector lacks an option that this read or write needs.
  fixes:
    - title: '{?Set parentProject to the id of the Google Cloud {project} that is billed}'
    - title: '{?{views} are off: set viewsEnabled to true, and materializationDataset to a dataset that the job may write}'
      detail: BigQuery then stores the result there for a while, and bills the query.
    - title: '{?Set temporaryGcsBucket to a {gcs} bucket, or writeMethod to direct}'
    - Compare the options with the connector's reference
  examples: 'IllegalArgumentException: Either temporary or persistent GCS bucket must be set'
  nearMisses: 'ValueError: a project is required'

- id: bigquery-permission
  kind: access.database
  confidence: likely
  match: '(?P<permission>bigquery\.[a-zA-Z]+\.[a-zA-Z]+)''? (permission|denied)'
  confirmedBy: database
  summary: The job's Google service account lacks {permission|a permission}.
  fixes:
    - title: Grant the service account a role that has {permission|the permission}, in Google Cloud
      detail: A read needs BigQuery Read Session User on parentProject, and Data Viewer on the data. A query also needs Job User.
  wontHelp: AWS's IAM permissions
  examples: 'PERMISSION_DENIED: the user does not have ''bigquery.readsessions.create'' permission for ''projects/a'''
  nearMisses: 'PERMISSION_DENIED: the caller does not have permission'

- id: bigquery-schema-differs
  kind: data.schema
  confidence: likely
  match: 'Provided Schema does not match Table|Destination table''s schema is not compatible'
  confirmedBy: [database, spark]
  extract: '(Field|Cannot add fields \(field:) (?P<column>[\w.]*\w)'
  summary: The data's schema differs from the BigQuery table's{?, at {column}}.
  fixes:
    - title: Give {column|each column} the same name, type and mode in the data as in the table
      detail: >-
        For arrays, set intermediateFormat to orc or avro, since Parquet nests them differently. For a new column,
        set allowFieldAddition.
  examples: 'com.google.cloud.bigquery.BigQueryException: Provided Schema does not match Table a:b.c. Field total has changed type'
  nearMisses: 'AnalysisException: A schema mismatch detected when writing to the Delta table'

- id: snowflake-key-unreadable
  kind: access.database
  confidence: likely
  match: 'Input PEM private key is invalid|Private key provided is invalid or not supported'
  confirmedBy: [database, spark]
  summary: The Snowflake connector could not read the job's private key.
  fixes:
    - title: Give pem_private_key an unencrypted PKCS 8 key, without its BEGIN and END lines or line breaks
  examples: 'IllegalArgumentException: Input PEM private key is invalid'
  nearMisses: 'SnowflakeSQLException: JWT token is invalid.'
