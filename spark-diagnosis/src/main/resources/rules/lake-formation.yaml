# Lake Formation's grants.

- id: lake-formation-location
  kind: access.lake-formation
  facts: {awsCode: AccessDenied, message: &location 'Insufficient Lake Formation permission\(s\)(:? Required [\w ]{1,40})? on (?P<location>(s3[an]?://|arn:[\w-]+:s3:::)[^\s;]*[\w/])'}
  match: *location
  confirmedBy: [aws, spark, AccessDeniedException]
  summary: Lake Formation does not let the job put a table at {location|its location}.
  fixes:
    - title: Grant DATA_LOCATION_ACCESS on {location|the location} to {role|the job's role}
      detail: In Lake Formation's console, that is under Data locations.
  wontHelp: a wider IAM policy
  examples: 'AccessDeniedException: Insufficient Lake Formation permission(s) on s3://lake/orders/'
  nearMisses: 'AccessDeniedException: Insufficient Lake Formation permission(s) on orders'

- id: lake-formation-named-permission
  kind: access.lake-formation
  facts: {awsCode: AccessDenied, message: &named 'Insufficient Lake Formation permission\(s\):? Required (?P<grant>[A-Za-z_]+(,? [A-Za-z_]+){0,7}?) on (?P<object>[\w./:-]*\w)'}
  match: *named
  confirmedBy: [aws, spark, AccessDeniedException]
  summary: Lake Formation has not granted the job {grant|the permission that it needs} on {object|a database or table}.
  fixes:
    - title: Grant {grant|the permission that the error names} on {object|its database or table} in Lake Formation
      detail: &to-the-role Grant it to {role|the job's role}. Through a resource link, grant it on the link's target.
  wontHelp: a wider IAM policy
  examples:
    - 'AccessDeniedException: Insufficient Lake Formation permission(s): Required Create Table on sales'
    - 'AccessDeniedException: Insufficient Lake Formation permission(s): Required ALTER on orders'
  nearMisses: 'AccessDeniedException: Insufficient Lake Formation permission(s) on orders'

- id: lake-formation-change
  kind: access.lake-formation
  facts:
    awsOperation: [CreateDatabase, CreateTable, UpdateDatabase, UpdateTable, DeleteDatabase, DeleteTable]
    message: Insufficient Lake Formation permission
  extract:
    - 'calling the ((?P<newDatabase>CreateDatabase)|(?P<newTable>CreateTable)|(?P<alter>Update\w+)|(?P<drop>Delete\w+)) operation'
    - 'permission\(s\) on (?P<object>[\w./:-]*\w)'
  summary: Lake Formation does not let the job call {operation|Glue to change the catalog}{? on {object}}.
  fixes:
    - title: '{?Grant CREATE_DATABASE on the catalog in Lake Formation, for {newDatabase}}'
      detail: Grant it to {role|the job's role}.
    - title: '{?Grant CREATE_TABLE on the database in Lake Formation, for {newTable}}'
      detail: *to-the-role
    - title: '{?Grant ALTER on {object|the table or database} in Lake Formation, for {alter}}'
      detail: *to-the-role
    - title: '{?Grant DROP on {object|the table or database} in Lake Formation, for {drop}}'
      detail: *to-the-role
    - title: Check that {role|the job's role} has DESCRIBE on the database too
  wontHelp: a wider IAM policy
  examples: 'An error occurred (AccessDeniedException) when calling the UpdateTable operation: Insufficient Lake Formation permission(s) on orders'
  nearMisses: 'An error occurred (AccessDeniedException) when calling the GetTable operation: Insufficient Lake Formation permission(s) on orders'

- id: lake-formation-default-database
  kind: access.lake-formation
  match: '(?i)Insufficient Lake Formation permission\(s\) on default\b|verify existence of default database.*Lake Formation'
  confirmedBy: [aws, spark, AccessDeniedException]
  summary: Spark looks at the database named default when it starts, and Lake Formation has not let the job see it.
  fixes:
    - title: Grant DESCRIBE on the database named default to {role|the job's role}
      detail: Create that database first if there is none. A job that does not use Spark SQL on the catalog can drop --enable-glue-datacatalog instead.
  wontHelp: a wider IAM policy
  examples: 'AnalysisException: Unable to verify existence of default database: Insufficient Lake Formation permission(s) on default'
  nearMisses: Insufficient Lake Formation permission(s) on default_rates

- id: lake-formation
  kind: access.lake-formation
  facts:
    - {awsCode: AccessDenied, message: Insufficient Lake Formation permission}
  match: '(?i)Insufficient Lake Formation permission|Lake ?Formation.{0,60}(denied|not authorized|permission)|Service: (AWS)?LakeFormation.{0,60}AccessDenied'
  confirmedBy: [aws, spark, AccessDeniedException]
  unless: '(?i)perform: lakeformation:'
  extract: 'permission\(s\) on (?P<object>[\w./:-]*\w)'
  summary: Lake Formation has not granted the job the permission that it needs on {object|a database, table or location}.
  fixes:
    - title: Grant DESCRIBE, and SELECT if the job reads its rows, on {object|the table} in Lake Formation
      detail: >-
        Grant it to {role|the job's role}. If the table does not exist yet, grant CREATE_TABLE on its database instead.
        To read a database, DESCRIBE is enough. A resource link needs DESCRIBE on
        the link and a grant on its target.
  wontHelp: a wider IAM policy
  examples:
    - 'An error occurred (AccessDeniedException) when calling the GetTable operation: Insufficient Lake Formation permission(s) on orders'
  nearMisses: 'is not authorized to perform: glue:GetTable on resource: arn:aws:glue:us-east-1:111122223333:catalog'

- id: lake-formation-data-access
  kind: access.lake-formation
  confidence: likely
  match:
    - 'perform: lakeformation:\w+|GetTemporaryGlueTableCredentials|Access is not allowed.{0,80}LakeFormation'
    - 'Lake ?Formation|fine-grained access control'
    - Relation contains no accessible columns
  confirmedBy: [aws, AccessDeniedException]
  summary: The job's role may not ask Lake Formation for access to data.
  fixes:
    - iam-statement
    - title: Check the table's registration
      detail: >-
        Its location must be registered with a role that can read it, and the job's role needs SELECT on
        all columns.
  examples: 'User: arn:aws:sts::111122223333:assumed-role/etl/GlueJobRunnerSession is not authorized to perform: lakeformation:GetDataAccess on resource: arn:aws:glue:us-east-1:111122223333:table/a/b'
  nearMisses: Insufficient Lake Formation permission(s) on orders
