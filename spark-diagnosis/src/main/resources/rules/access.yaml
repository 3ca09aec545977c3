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
    - title: Let {role|the job's role} trust glue.amazonaws.com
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
    - title: Make {resource|that role} trust the caller, and allow the caller sts:AssumeRole
      detail: >-
        Both are needed: the caller's own policy, and the trust policy of the role that it assumes.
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
    - title: Meet the condition of the {policy|denying policy}, or ask its owner to allow {action|the action}
      detail: >-
        It must allow that for {role|the job's role}. A Deny often has a condition, such as a KMS key, a VPC endpoint
        or a Region. In S3, the resource-based policy is the bucket's.
  wontHelp: another Allow on the role
  examples: 'is not authorized to perform: s3:PutObject on resource: "arn:aws:s3:::lake/a" with an explicit deny in a resource-based policy'
  nearMisses: 'is not authorized to perform: s3:PutObject on resource: "arn:aws:s3:::lake/a" because no identity-based policy allows the s3:PutObject action'

- id: folder-marker-denied
  kind: access.iam
  confidence: likely
  match: '_\$folder\$.{0,400}(Access ?Denied|403|not authorized)|(Access ?Denied|not authorized).{0,400}_\$folder\$'
  confirmedBy: [aws, AccessDeniedException]
  summary: S3 denied the empty marker that Spark writes beside a folder, under the folder's name and _$folder$.
  fixes:
    - title: Allow s3:PutObject on the folder's name followed by _$folder$
      detail: A policy for prefix/* does not cover prefix_$folder$. Each folder above it may get a marker too.
  examples: 'AccessDeniedException: orders_$folder$: PUT 0-byte object on orders_$folder$: Access Denied'
  nearMisses: 'AccessDeniedException: s3://lake/orders: Access Denied'

- id: iam-denied
  kind: access.iam
  match: '(?i)not authorized to perform:? [\w-]+:\w+'
  confirmedBy: [aws, AccessDeniedException]
  summary: The job was denied {action|an action} on {resource|a resource}.
  fixes:
    - iam-statement
  examples: 'User: arn:aws:sts::111122223333:assumed-role/etl/s is not authorized to perform: glue:GetTable on resource: arn:aws:glue:us-east-1:111122223333:catalog'
  nearMisses: 'User: etl is not authorized to view this report'

- id: bucket-takes-no-acls
  kind: access.iam
  facts: {awsCode: AccessControlListNotSupported}
  summary: The job sends an ACL to a bucket that has ACLs turned off.
  fixes:
    - title: Remove the ACL from the write
      detail: Look for ACL= in boto3, or fs.s3.canned.acl in Spark. The bucket's owner owns each object anyway.
  examples: 'An error occurred (AccessControlListNotSupported) when calling the PutObject operation: The bucket does not allow ACLs'
  nearMisses: 'An error occurred (AccessDenied) when calling the PutObject operation: Access Denied'

- id: s3-copy-denied
  kind: access.iam
  confidence: likely
  facts: {awsCode: AccessDenied, awsOperation: [CopyObject, UploadPartCopy]}
  unless: to perform|KMS|ciphertext
  summary: S3 denied a copy, and does not say on which side.
  fixes:
    - title: Allow s3:GetObject on the source and s3:PutObject on the target, for {role|the job's role}
      detail: An object with tags also needs s3:GetObjectTagging and s3:PutObjectTagging. Without s3:ListBucket, a missing source also reads as a denial.
  examples: 'An error occurred (AccessDenied) when calling the CopyObject operation: Access Denied'
  nearMisses: 'An error occurred (AccessDenied) when calling the PutObject operation: Access Denied'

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
    - 'Failed to delete key\b|One or more objects could not be deleted'
  confirmedBy: [aws, AccessDeniedException]
  unless: ExpiredToken|InvalidAccessKeyId|SignatureDoesNotMatch|InvalidObjectState
  extract:
    - '(?P<deleting>Failed to delete key|objects could not be deleted)'
    - 'calling o\d+\.(?P<writing>pyWriteDynamicFrame|save|saveAsTable|insertInto)\b'
    - 'calling o\d+\.(?P<reading>getDynamicFrame|getDataFrame|load|toDF|count|showString|schema|collectToPython)\b'
    - '\b(?P<reading>getFileStatus|listStatus)\b'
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
    - type: [PartialCredentialsError, NoAuthWithAWSException]
    - awsCode: [ExpiredToken, InvalidClientTokenId, UnrecognizedClient, InvalidAccessKeyId, SignatureDoesNotMatch,
        InvalidSignature]
  match: '(?i)security token included in the request is (invalid|expired)|The provided token has expired|Unable to (locate|load) (AWS )?credentials|Access Key Id you provided does not exist'
  confirmedBy: aws
  summary: AWS refused the credentials that the job used, or found none.
  extract: '(?:token has|request is) (?P<expired>expired)'
  fixes:
    - title: '{?Refresh the credentials that {expired}, by assuming the role again}'
      detail: Those from AssumeRole in a job last an hour at most. Do not copy the job's own keys into a client or a setting.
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
  unless: password authentication failed
  summary: The database does not admit connections from the job's address.
  fixes:
    - title: Have the database admit the workers' address, in its host rules or network policy
      detail: That is the connection's subnet, or its NAT's address. A job with no connection has no fixed address.
  wontHelp: another password
  examples: 'org.postgresql.util.PSQLException: FATAL: no pg_hba.conf entry for host "10.0.3.14", user "etl", database "app", SSL on'
  nearMisses: 'psycopg2.OperationalError: FATAL: password authentication failed for user "etl" FATAL: no pg_hba.conf entry for host "10.0.3.14", SSL off'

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
  extract: 'must be (?P<owner>owner) of'
  summary: The job's user lacks a privilege{? on {table}}.
  fixes:
    - title: '{?Make the job''s user the {owner} of the table}'
      detail: Only the owner may drop or alter a table, and an overwrite drops it. No grant gives that right.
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
  extract:
    - 'calling o\d+\.(?P<catalog>getCatalogS(ource|ink))\. User: '
    - '(^|Error: )(?P<bare>Access Denied|Forbidden)\.?$'
  summary: The job was denied access, and the error does not say to what.
  fixes:
    - title: '{?Allow glue:GetTable for {role|the job''s role}, which {catalog}() needs}'
      detail: >-
        That is the usual action. The catalog, the database and the table must each be allowed. The whole error in the
        log names the action.
    - title: '{?Allow {role|the job''s role} to use the bucket, since a bare "{bare}" usually comes from S3}'
      detail: >-
        Reading needs s3:GetObject and s3:ListBucket, and writing s3:PutObject and s3:DeleteObject. The bucket's
        policy and its KMS key must allow the role too.
    - title: Find the denied call in CloudTrail
      detail: >-
        Search for AccessDenied by {role|the job's role} at the time of the error. For S3, check the
        role's policy, the bucket's policy and its KMS key.
  examples: Access Denied
  nearMisses: Access log written
