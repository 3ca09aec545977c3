# Calls of AWS from a script.

- id: no-region
  kind: config.job
  facts: {type: [NoRegionError, InvalidRegionError]}
  match: 'You must specify a region|Unable to (find a|load) region|Invalid endpoint: https://[\w-]+\.\.amazonaws'
  confirmedBy: aws
  summary: An AWS client was made without a valid Region.
  fixes:
    - title: Pass region_name when the script creates the client
      detail: Code that runs on the workers, such as a UDF, needs it too. In Scala, set the Region on the client's builder.
  examples: 'botocore.exceptions.NoRegionError: You must specify a region.'
  nearMisses: 'ValueError: you must specify a day'

- id: profile-on-glue
  kind: config.job
  facts: {type: ProfileNotFound}
  match: 'The config profile \(.{0,80}\) could not be found'
  summary: The script asks for a profile of a developer's machine.
  fixes:
    - title: Remove profile_name from the boto3 session
      detail: boto3 then uses the job's role. Unset AWS_PROFILE too, if the script sets it.
  examples: 'botocore.exceptions.ProfileNotFound: The config profile (dev) could not be found'
  nearMisses: 'KeyError: ''profile'''

- id: no-credentials-found
  kind: access.iam
  confidence: likely
  rerun: maybe
  facts: {type: [NoCredentialsError, CredentialRetrievalError]}
  match: 'Unable to locate credentials'
  summary: boto3 could not fetch the credentials of the job's role.
  fixes:
    - title: Create each boto3 client once, and use it again
      detail: >-
        A new session for each row or thread fetches credentials each time, and some of those calls fail. If the
        script sets a proxy, the address of the credentials must bypass it.
  examples: 'botocore.exceptions.NoCredentialsError: Unable to locate credentials'
  nearMisses: 'An error occurred (ExpiredToken) when calling the PutObject operation: The provided token has expired.'

- id: client-or-resource
  kind: code.exception
  confidence: likely
  match:
    - '''(?P<resource>\w+)\.ServiceResource'' object has no attribute ''[a-z]'
    - '''(S3|DynamoDB)'' object has no attribute ''(?P<part>Bucket|Object|Table)'''
  confirmedBy: AttributeError
  summary: The script mixes up boto3's client and its resource, which have different methods.
  fixes:
    - title: '{?Use boto3.resource() for {part}(), and not boto3.client()}'
    - title: Make that call on boto3.client("{resource|s3}"), and not on boto3.resource()
  examples: 'AttributeError: ''S3'' object has no attribute ''Bucket'''
  nearMisses: 'AttributeError: ''S3'' object has no attribute ''create_session'''

- id: email-not-verified
  kind: config.job
  facts: {awsCode: MessageRejected, message: not verified}
  summary: SES sends only from an address that is verified, and in its sandbox only to such addresses.
  fixes:
    - title: Verify the address in SES, in the Region that the error names
  examples: 'An error occurred (MessageRejected) when calling the SendEmail operation: Email address is not verified.'
  nearMisses: 'ValueError: Email address is not verified.'

- id: bucket-name-is-a-path
  kind: code.exception
  confidence: likely
  match: 'Invalid bucket name "(?P<bucket>[^"]*)"'
  confirmedBy: [aws, ParamValidationError]
  summary: The script passes {bucket|an empty value} as a bucket's name.
  fixes:
    - title: Pass only the bucket's name as Bucket, without s3:// or a folder
      detail: The rest of the path belongs in Key or Prefix.
  examples: 'ParamValidationError: Parameter validation failed: Invalid bucket name "s3://lake/in": Bucket name must match the regex'
  nearMisses: 'ValueError: invalid bucket count'

- id: boto3-bad-parameter
  kind: code.exception
  facts: {type: ParamValidationError}
  match: 'Parameter validation failed'
  unless: 'Unknown parameter in '
  extract:
    - 'Invalid type for parameter (?P<parameter>[^\s,]+),(.*valid types: <class ''(?P<type>\w+))?'
    - 'Invalid (length|value|range) for parameter (?P<parameter>[^\s,]+),'
    - 'Missing required parameter in \S+: "(?P<missing>\w+)"'
  summary: boto3 refused the arguments of a call before it sent them.
  fixes:
    - title: '{?Add {missing} to the call}'
    - title: 'Correct the value of {parameter|the parameter that the error names}{?: its type must be {type}}'
      detail: To give no value, leave the parameter out. boto3 does not accept None.
  examples: 'ParamValidationError: Parameter validation failed: Invalid type for parameter Key, value: 5, type: <class ''int''>, valid types: <class ''str''>'
  nearMisses: 'ValueError: validation failed'

- id: empty-listing
  kind: data.empty
  rank: generic
  match: '(^|^Traceback .* )KeyError: ''(?P<key>Contents|CommonPrefixes)'''
  confirmedBy: KeyError
  summary: A listing of S3 found nothing under its prefix, and so its reply has no {key|Contents}.
  fixes:
    - title: Check the prefix, and use reply.get("{key|Contents}", []) if it may be empty
      detail: A prefix has no s3://, no bucket and no leading slash. See whether an upstream job was late.
  examples: 'KeyError: ''Contents'''
  nearMisses: 'KeyError: ''Content'''

- id: object-too-large-for-one-call
  kind: limit.quota
  rerun: no
  facts: {awsCode: EntityTooLarge}
  match: 'copy source is larger than the maximum allowable size'
  confirmedBy: [aws, ClientError]
  summary: S3 copies or stores at most 5 GB in one call.
  fixes:
    - title: Use s3.copy() or s3.upload_file(), which work in parts
      detail: They replace copy_object() and put_object().
  examples: 'An error occurred (InvalidRequest) when calling the CopyObject operation: The specified copy source is larger than the maximum allowable size for a copy source: 5368709120'
  nearMisses: 'ValueError: the source is larger than the target'

- id: request-too-long
  kind: limit.quota
  rerun: no
  match: '(at ''(?P<parameter>[\w.]+)'' )?failed to satisfy constraint: Member must have length less than or equal to (?P<limit>\d+)'
  confirmedBy: [aws, ClientError, ValidationException]
  summary: '{parameter|A value} is longer than AWS accepts in one call.'
  fixes:
    - title: Keep {parameter|the list or text} to a length of {limit|the limit} in each call
      detail: Send a list in batches. Shorten a text, or pass its place in S3.
  examples: 'ValidationException: Value at ''partitionInputList'' failed to satisfy constraint: Member must have length less than or equal to 100'
  nearMisses: 'ValueError: the length must be less than 100'

- id: already-in-catalog
  kind: data.rejected
  facts: {awsCode: AlreadyExists, awsOperation: [CreatePartition, CreateTable, CreateDatabase, CreateCrawler]}
  summary: The script's {operation|call} makes something that the Data Catalog already has.
  fixes:
    - title: Catch AlreadyExistsException, and update what is there if it differs
      detail: The script can then run twice.
  examples: 'An error occurred (AlreadyExistsException) when calling the CreatePartition operation: Partition already exists.'
  nearMisses: 'AnalysisException: [PATH_ALREADY_EXISTS] Path s3://lake/orders already exists.'

- id: lambda-outlasts-call
  kind: network.unreachable
  rerun: maybe
  confidence: likely
  match: 'Read timeout on endpoint URL: "https://lambda\.'
  confirmedBy: [aws, ReadTimeoutError]
  summary: boto3 stopped waiting for a Lambda function, which may have gone on running. It waits 60 seconds unless told otherwise.
  fixes:
    - title: 'Give the Lambda client Config(read_timeout=900, retries={"max_attempts": 0})'
      detail: Each retry invokes the function again, so check whether it did its work more than once.
  examples: 'ReadTimeoutError: Read timeout on endpoint URL: "https://lambda.us-east-1.amazonaws.com/2015-03-31/functions/load/invocations"'
  nearMisses: 'ReadTimeoutError: Read timeout on endpoint URL: "https://lake.s3.amazonaws.com/a"'
