# KMS keys.

- id: kms-key-of-logs
  kind: access.kms
  match: '(?i)KMS key.{0,120}not allowed to be used with (LogGroup|Arn .{0,80}log-group)|Failed to AssociateKmsKey'
  confirmedBy: aws
  unless: 'perform: logs:'
  summary: CloudWatch Logs cannot use the key in the job's security configuration.
  fixes:
    - title: Allow logs.<region>.amazonaws.com to use the key, in the key's policy
      detail: The key must be enabled and in the job's Region, and the job's role needs logs:AssociateKmsKey.
  examples: 'The specified KMS key does not exist or is not allowed to be used with LogGroup'
  nearMisses: 'The KMS key does not exist'

- id: kms-denied-in-passing
  kind: access.kms
  match: '(?i)Access to KMS is not allowed|ciphertext refers to a customer master key'
  confirmedBy: [aws, AccessDeniedException, ClientError]
  unless: 'perform: kms:'
  summary: The job may not use the KMS key that protects a secret or an object. The error does not name the key.
  fixes:
    - title: Allow kms:Decrypt on the key of that secret or object, for {role|the job's role}
      detail: >-
        Writing also needs kms:GenerateDataKey. A key in another account must name the role in its own policy, which
        a key that AWS manages cannot do.
  wontHelp: more S3 permissions
  examples: 'An error occurred (AccessDeniedException) when calling the GetSecretValue operation: Access to KMS is not allowed'
  nearMisses: 'is not authorized to perform: kms:Decrypt on resource: arn:aws:kms:us-east-1:111122223333:key/1234'

- id: kms-denied
  kind: access.kms
  facts:
    - awsCode: [KMS.AccessDenied, KMSAccessDenied]
    - {awsService: kms, awsCode: AccessDenied}
    - {awsOperation: [Decrypt, Encrypt, 'GenerateDataKey*'], awsCode: AccessDenied}
  match: '(?i)perform: kms:\w+'
  confirmedBy: [aws, AccessDeniedException]
  summary: The job was denied {action|an action} on the KMS key {resource|that protects its data}.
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
  extract:
    - '(?P<disabled>arn:aws[\w-]*:kms:\S+) is disabled'
    - '(?P<deleted>arn:aws[\w-]*:kms:\S+) is pending deletion'
  fixes:
    - title: '{?Ask the owner of {disabled} to enable it}'
    - title: '{?Ask the owner of {deleted} to cancel its deletion, and to enable it}'
      detail: Once the key is deleted, nothing that it protects can be read again.
    - title: Check the key's state and policy
      detail: >-
        It must be enabled and in the job's Region. A key for logs must allow logs.<region>.amazonaws.com
        in its policy.
  examples: 'An error occurred (KMS.DisabledException) when calling the GetObject operation: arn:aws:kms:us-east-1:111122223333:key/1234 is disabled.'
  nearMisses: 'KeyError: ''kms'''
