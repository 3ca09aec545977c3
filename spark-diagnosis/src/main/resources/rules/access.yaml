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
  extract:
    - 'Required (?P<grant>[A-Z][a-z]+( [A-Z][a-z]+)?) on (?P<object>[\w./:-]*\w)'
    - 'permission\(s\) on (?P<object>[\w./:-]*\w)'
  summary: >-
    Lake Formation has not granted the job {grant|the permission that it needs} on {object|a database,
    table or location}.
  fixes:
    - title: Grant {grant|the permission} in Lake Formation
      detail: >-
        Grant it on {object|the resource} to {role|the job's role}. A resource link needs DESCRIBE on the
        link and a grant on its target.
  wontHelp: a wider IAM policy
  examples:
    - 'AccessDeniedException: Insufficient Lake Formation permission(s): Required Create Table on sales'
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

- id: kms-denied
  kind: access.kms
  facts:
    - awsCode: [KMS.AccessDenied, KMSAccessDenied]
    - {awsService: kms, awsCode: AccessDenied}
    - {awsOperation: [Decrypt, Encrypt, 'GenerateDataKey*'], awsCode: AccessDenied}
  match: '(?i)perform: kms:\w+|Access to KMS is not allowed|ciphertext refers to a customer master key'
  confirmedBy: [aws, AccessDeniedException]
  summary: The job was denied {action|the use} of the KMS key {resource|that protects its data}.
  fixes:
    - iam-statement
    - title: Allow the role in the key's policy
      detail: >-
        A key in another account, or one whose policy does not defer to IAM, must name {role|the job's
        role} itself.
  wontHelp: more S3 permissions
  examples: 'User: arn:aws:sts::111122223333:assumed-role/etl/s is not authorized to perform: kms:Decrypt on resource: arn:aws:kms:us-east-1:111122223333:key/1234abcd (Service: Amazon S3; Status Code: 403; Error Code: AccessDenied)'
  nearMisses: 'is not authorized to perform: s3:GetObject on resource: "arn:aws:s3:::kms-exports/a"'

- id: kms-key-unusable
  kind: access.kms
  facts: {awsCode: ['KMS.*', KMSDisabled, KMSNotFound, KMSInvalidState, 'KmsKeyNotAccessible*', KmsDisabled, KmsNotFound,
    KmsInvalidState, KmsAccessDenied, KMSKeyNotAccessibleFault, GlueEncryption, InvalidCiphertext, IncorrectKey, DecryptionFailure]}
  match:
    - '(?i)arn:aws[\w-]*:kms:\S+ (is disabled|is pending deletion|does not exist)|Invalid keyId|KMS key.{0,120}(does not exist|not allowed to be used|is disabled|not accessible)'
    - '(?i)(failed|unable) to (de|en)crypt|\bKMS\b.{0,60}(key|Exception).{0,60}(invalid|not found|disabled|denied|access)'
    - 'Kms(KeyNotAccessible\w*|Disabled|NotFound|InvalidState|OptInRequired|AccessDenied)Exception'
  confirmedBy: [aws, AccessDeniedException]
  summary: A KMS key that the job needs is disabled, deleted, or not usable for this purpose.
  fixes:
    - title: Check the key's state and policy
      detail: >-
        It must be enabled and in the job's Region. A key for logs must allow logs.<region>.amazonaws.com
        in its policy.
  examples: 'An error occurred (KMS.DisabledException) when calling the GetObject operation: arn:aws:kms:us-east-1:111122223333:key/1234 is disabled.'
  nearMisses: 'KeyError: ''kms'''

- id: role-not-assumable
  kind: access.role
  match:
    - '(?i)should be given assume role permissions|(Glue|Service) (is|was) (unable|not able) to assume|verify (the )?role''s Trust ?Policy'
    - '(?i)(unable to|could not|cannot|can''t|failed to) (be )?assumed? (the |a )?(provided |given |specified |job |IAM )*role|role.{0,120} (cannot|could not) be assumed'
    - '(?i)\binvalid (IAM )?role\b|\b(IAM role|role arn:\S+).{0,100} (is invalid|is not valid|does not exist|was not found|not found)|The role with name \S+ cannot be found'
  confirmedBy: [aws, AccessDeniedException]
  extract: '(?P<role>arn:aws[\w-]*:iam::\d+:role/[\w+=,@/.-]*\w)'
  summary: Glue could not assume {role|the job's role}.
  fixes:
    - title: Make the role exist, and trust Glue
      detail: Check the role's name and path in the job, then add this statement to its trust policy.
      snippet: '{"Effect": "Allow", "Principal": {"Service": "glue.amazonaws.com"}, "Action": "sts:AssumeRole"}'
  wontHelp: more permissions on the role
  examples: 'Role arn:aws:iam::111122223333:role/etl should be given assume role permissions for Glue Service.'
  nearMisses: 'FATAL: role "etl" is not permitted to log in'

- id: pass-role
  kind: access.role
  confidence: likely
  match: '(?i)perform: iam:PassRole|Cross-account pass role is not allowed'
  confirmedBy: [aws, AccessDeniedException]
  summary: The caller may not pass {resource|the job's role} to Glue.
  fixes:
    - iam-statement
  examples: 'User: arn:aws:iam::111122223333:user/ci is not authorized to perform: iam:PassRole on resource: arn:aws:iam::111122223333:role/etl'
  nearMisses: 'is not authorized to perform: iam:GetRole on resource: role etl'

- id: assume-other-role
  kind: access.role
  confidence: likely
  match:
    - '(?i)perform: sts:AssumeRole|\(AccessDenied\) when calling the AssumeRole|not authorized to assume IAM Role|Not authorized to get credentials of role'
    - '(?i)(unable|failed) to (execute |call )?(sts:)?AssumeRole|Failed to get S3 credentials'
    - 'Cannot find default IAM role|IAM role \S+ is not associated'
  confirmedBy: [aws, AccessDeniedException]
  summary: The job, or a service that it calls, could not assume {resource|a role}.
  fixes:
    - title: Allow it on both sides
      detail: >-
        The caller needs sts:AssumeRole on {resource|the role}, whose trust policy must name the caller.
        For Redshift, the role must also be attached to the cluster.
  examples: 'User: arn:aws:sts::111122223333:assumed-role/etl/s is not authorized to perform: sts:AssumeRole on resource: arn:aws:iam::444455556666:role/reader'
  nearMisses: 'is not authorized to perform: sts:TagSession on resource: x'

- id: explicit-deny
  kind: access.iam
  match: '(?i)not authorized to perform.*(explicit deny|because no (service control policy|permissions boundary|VPC endpoint policy|session policy|resource-based policy|resource control policy))'
  confirmedBy: [aws, AccessDeniedException]
  extract: '(?:explicit deny in an?|because no) (?P<policy>[\w -]+?(policy|boundary))'
  summary: >-
    The job was denied {action|an action} on {resource|a resource} by a policy beyond its role's grants:
    {policy|an explicit deny}.
  fixes:
    - title: Change the policy that denies it
      detail: Make the {policy|denying policy} allow {action|the action} for {role|the job's role}.
  wontHelp: another Allow on the role
  examples: 'is not authorized to perform: s3:PutObject on resource: "arn:aws:s3:::lake/a" with an explicit deny in a resource-based policy'
  nearMisses: 'is not authorized to perform: s3:PutObject on resource: "arn:aws:s3:::lake/a" because no identity-based policy allows the s3:PutObject action'

- id: iam-denied
  kind: access.iam
  match: '(?i)not authorized to perform:? [\w-]+:\w+'
  confirmedBy: [aws, AccessDeniedException]
  summary: The job was denied {action|an action} on {resource|a resource}.
  fixes:
    - iam-statement
  examples: 'User: arn:aws:sts::111122223333:assumed-role/etl/s is not authorized to perform: glue:GetTable on resource: arn:aws:glue:us-east-1:111122223333:catalog'
  nearMisses: 'User: etl is not authorized to view this report'

- id: s3-denied
  kind: access.iam
  confidence: likely
  facts:
    - {awsService: s3, httpStatus: 403}
    - {awsService: s3, awsCode: [AccessDenied, AllAccessDisabled]}
    - type: MultiObjectDeleteException
  match:
    - '(?i)(Amazon ?S3|Service: S3\b|S3Exception|S3ServiceException|\bs3[an]?://).*(Access ?Denied|Status Code: 403|Forbidden|Status 403|All access to this object has been disabled)'
    - '(?i)(Access ?Denied|Forbidden).*(Amazon ?S3|Service: S3\b|\bs3[an]?://)'
    - '(getFileStatus|listStatus|innerMkdirs)\b.{0,200}Forbidden|Permission denied on S3 path|Access ?Denied\W{1,3}s3:\w+|AWS Error (ACCESS_DENIED|\[code 15\])'
    - 'Failed to delete key: |One or more objects could not be deleted'
  confirmedBy: [aws, AccessDeniedException]
  unless: ExpiredToken|InvalidAccessKeyId|SignatureDoesNotMatch|InvalidObjectState
  summary: S3 denied the job access{? to {path}}.
  fixes:
    - iam-statement
    - title: Check the bucket's side
      detail: >-
        Its policy, its KMS key and any VPC endpoint policy must allow the role too. Without
        s3:ListBucket, a missing object also reads as a denial.
  examples:
    - 'com.amazonaws.services.s3.model.AmazonS3Exception: Access Denied (Service: Amazon S3; Status Code: 403; Error Code: AccessDenied)'
    - 'software.amazon.awssdk.services.s3.model.S3Exception: Forbidden (Service: S3, Status Code: 403, Request ID: 1)'
    - 'botocore.exceptions.ClientError: An error occurred (403) when calling the HeadObject operation: Forbidden'
    - 'java.nio.file.AccessDeniedException: s3://lake/orders/part-0.parquet: getFileStatus'
    - 'Failed to delete key: out/_temporary'
  nearMisses: 'java.sql.SQLException: Access denied for user ''etl''@''10.0.0.1'''

- id: aws-credentials
  kind: access.iam
  confidence: likely
  rerun: maybe
  facts:
    - type: [NoCredentialsError, PartialCredentialsError, NoAuthWithAWSException]
    - awsCode: [ExpiredToken, InvalidClientTokenId, UnrecognizedClient, InvalidAccessKeyId, SignatureDoesNotMatch,
        InvalidSignature]
  match: '(?i)security token included in the request is (invalid|expired)|The provided token has expired|Unable to (locate|load) (AWS )?credentials|Access Key Id you provided does not exist'
  confirmedBy: aws
  summary: AWS refused the credentials that the job used, or found none.
  fixes:
    - title: Use the job's own role
      detail: >-
        Remove keys and profiles from the script. Credentials from AssumeRole last an hour, so a longer
        run must refresh them.
  examples: 'An error occurred (ExpiredToken) when calling the PutObject operation: The provided token has expired.'
  nearMisses: 'json.decoder.JSONDecodeError: unexpected token'

- id: aws-denied
  kind: access.iam
  confidence: likely
  facts:
    - awsCode: [AccessDenied, UnauthorizedOperation, AuthorizationError]
    - {type: AccessDeniedException}
  match: '\w+ action is unauthorized|You are not authorized to perform this operation'
  confirmedBy: aws
  summary: AWS denied the job {operation|a call}.
  fixes:
    - iam-statement
  examples:
    - 'An error occurred (AccessDeniedException) when calling the StartQueryExecution operation: You are not authorized'
    - DescribeVpcEndpoints action is unauthorized
  nearMisses: 'java.sql.SQLException: Access denied for user ''etl''@''10.0.0.1'''

- id: database-refuses-address
  kind: access.database
  facts:
    - vendorCode: MYSQL-1130
  match: 'no pg_hba\.conf entry|is not allowed to access Snowflake|is not allowed to connect to this (MySQL|MariaDB) server'
  confirmedBy: database
  summary: The database does not admit connections from the job's address.
  fixes:
    - title: Have the database admit the workers' address, in its host rules or network policy
      detail: That is the connection's subnet, or its NAT's address. A job with no connection has no fixed address.
  wontHelp: another password
  examples: 'org.postgresql.util.PSQLException: FATAL: no pg_hba.conf entry for host "10.0.3.14", user "etl", database "app", SSL on'
  nearMisses: 'org.postgresql.util.PSQLException: FATAL: password authentication failed for user "etl"'

- id: key-pair-refused
  kind: access.database
  match: JWT token is invalid
  confirmedBy: database
  summary: The database refused the token that the job signed with its private key.
  fixes:
    - title: Check the account name, the user and the key pair
      detail: The user's public key must belong to the job's private key, and the account must be named without its Region.
  wontHelp: another password
  examples: 'snowflake.connector.errors.DatabaseError: 250001 (08001): Failed to connect to DB: ab.example.com:443. JWT token is invalid.'
  nearMisses: 'snowflake.connector.errors.DatabaseError: 250001 (08001): Incorrect username or password was specified.'

- id: no-warehouse
  kind: access.database
  match: No active warehouse selected
  confirmedBy: database
  summary: The Snowflake session has no warehouse to run on.
  fixes:
    - title: Set sfWarehouse, and grant the role USAGE on that warehouse
      detail: Without the grant, a warehouse that is named counts as not selected.
  examples: 'net.snowflake.client.jdbc.SnowflakeSQLException: No active warehouse selected in the current session.'
  nearMisses: 'net.snowflake.client.jdbc.SnowflakeSQLException: Insufficient privileges to operate on table ORDERS'

- id: kafka-acl
  kind: access.database
  facts:
    - type: [TopicAuthorizationException, GroupAuthorizationException]
  match: 'Not authorized to access (topics|group)'
  confirmedBy: [kafka, spark]
  summary: Kafka refused the job a topic or a consumer group.
  fixes:
    - title: Allow the job to describe and read the topic, and to use its group
      detail: With IAM access control those are the role's kafka-cluster actions. Otherwise they are ACLs of its principal.
  examples: 'org.apache.kafka.common.errors.TopicAuthorizationException: Not authorized to access topics: [orders]'
  nearMisses: 'org.apache.kafka.common.errors.SaslAuthenticationException: Authentication failed'

- id: database-login
  kind: access.database
  blames: password
  facts:
    - type: [MongoSecurityException, SaslAuthenticationException, InvalidAuthorizationSpecification]
    - sqlState: [28000, 28P01]
    - vendorCode: [ORA-01017, ORA-28000, ORA-28001, ORA-01045, ORA-01005]
    - type: [InvalidPassword, SQLInvalidAuthorizationSpecException]
    - vendorCode: [MYSQL-1044, MYSQL-1045, MSSQL-18456, MSSQL-4060, DB2-30082, TERADATA-8017]
  match:
    - '(?i)password authentication failed|Access denied for user ''[^'']*''(@|\.| \()|Login failed for user|Cannot open database .* requested by the login|Incorrect username or password|invalid username/password|PAM authentication failed|role "[^"]+" is not permitted to log in|no password (was provided|supplied)'
    - 'User temporarily locked|Exception authenticating MongoCredential|Public Key Retrieval is not allowed'
    - 'INVALID_LOGIN|invalid_grant|invalid_client'
    - '(?i)FATAL: +(role|user) "[^"]+" does not exist|SCRAM-based authentication|Authentication failed\.'' on server|Bad username or password'
  confirmedBy: database
  extract: '(?i)for user [''"](?P<user>[^''"]+)'
  summary: The database or API refused the login of the job's user{?, {user}}.
  fixes:
    - title: Check the password{? of {user}} that the job uses
      detail: >-
        It is in the job's Glue connection, its secret or its script, and may have been rotated. The server must
        also allow that user from the workers' subnet.
  wontHelp: IAM permissions
  examples:
    - 'org.postgresql.util.PSQLException: FATAL: password authentication failed for user "etl"'
    - 'java.sql.SQLException: Access denied for user ''etl''@''10.0.0.1'' (using password: YES)'
    - 'com.microsoft.sqlserver.jdbc.SQLServerException: Login failed for user ''etl''.'
    - 'java.sql.SQLException: ORA-01017: invalid username/password; logon denied'
    - 'net.snowflake.client.jdbc.SnowflakeSQLException: Incorrect username or password was specified.'
  nearMisses: 'org.postgresql.util.PSQLException: The connection attempt failed.'

- id: database-privilege
  kind: access.database
  facts:
    - type: [InsufficientPrivilege, ClusterAuthorizationException]
    - sqlState: 42501
    - vendorCode: [ORA-01031, ORA-01950]
    - {vendorCode: [MYSQL-1142, MYSQL-1143, MYSQL-1227, MSSQL-229, MSSQL-262, DB2-551, TERADATA-3523]}
  match:
    - '(?i)permission denied (for|to) (table|relation|schema|database|sequence|function|view|create)|must be owner of|\w+ command denied to user|The \w+ permission was denied on|Insufficient privileges to operate on|Access denied; you need|SQL access control error'
    - 'security_exception'
    - '(?i)must be (a )?superuser|does not have privilege|not authorized on \w+ to execute|PERMISSION_DENIED|lacks? the \w+ privilege'
  confirmedBy: [database, kafka]
  summary: The job's user lacks a privilege{? on {table}}.
  fixes:
    - title: Grant the privilege in the database
      detail: >-
        Grant it on {table|the object} to the connection's user. A table that was dropped and made again
        has lost its grants, and overwriting one needs ownership.
  wontHelp: IAM permissions
  examples:
    - 'com.amazon.redshift.util.RedshiftException: ERROR: permission denied for relation orders'
    - 'java.sql.SQLSyntaxErrorException: INSERT command denied to user ''etl''@''10.0.0.1'' for table ''orders'''
  nearMisses: 'PermissionError: [Errno 13] Permission denied: ''/data'''

- id: api-denied
  kind: access.database
  facts:
    - {thrownBy: http, httpStatus: [401, 403]}
    - {thrownBy: file-server, type: '*AuthenticationException'}
  summary: The server{? at {host}} refused the job's credentials{? with {httpStatus}}.
  fixes: &check-the-token
    - title: Check the key or token that the job sends
      detail: It may have expired or been rotated, or lack a scope.
  examples: 'requests.exceptions.HTTPError: 401 Client Error: Unauthorized for url: https://api.example.com/v1/orders'
  nearMisses: 'requests.exceptions.HTTPError: 400 Client Error: Bad Request'

- id: api-refused
  kind: access.database
  rank: wording
  facts:
    - type: AuthenticationException
  match: '(?i)must be authenticated|\b401\b.{0,20}Unauthorized|Unauthorized.{0,20}\b401\b|authentication (failed|failure)|invalid (credentials|api key)|login failed|failed to authenticate|not authenticated|(password|token) (has )?expired'
  summary: A server{? at {host}} refused the job's credentials.
  fixes: *check-the-token
  examples: 'RuntimeError: authentication failed'
  nearMisses: 'RuntimeError: the author is unknown'

- id: access-denied
  kind: access.iam
  rank: wording
  match: '(?i)\bAccess ?Denied\b|PermissionError: Forbidden|Status Code: 403|\b403 Forbidden|^Forbidden|\bis not authorized to\b|does not have (the )?(required |necessary )?permissions?|insufficient permissions'
  summary: The job was denied access, and the error does not say to what.
  fixes:
    - title: Find the denied call in CloudTrail
      detail: >-
        Search for AccessDenied by {role|the job's role} at the time of the error. For S3, check the
        role's policy, the bucket's policy and its KMS key.
  examples: Access Denied
  nearMisses: Access log written
