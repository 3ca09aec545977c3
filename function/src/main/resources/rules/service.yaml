- id: aws-internal-error
  kind: service.internal
  confidence: likely
  match:
    - 'InternalServiceException|InternalServerE(rror|xception)\b.*(Service: |when calling)|\((InternalError|InternalFailure|InternalServerError|InternalServerException|ServiceUnavailable\w*|500|503)\) when calling|Error Code: (InternalError|InternalFailure|ServiceUnavailable)|We encountered an internal error|OperationTimeoutException'
    - '(?i)^Internal service error|exception Internal service error|An internal (service )?error (has )?occurred|Service: [\w ]+[;,] Status Code: 50[0234]'
    - '(?i)^Internal (error|failure)\.?$|Failed to start job run due to missing metadata'
    - '\.model\.InternalServer(Error)?Exception|iceberg\.exceptions\.Service(Failure|Unavailable)Exception'
  summary: An AWS service failed on its own side.
  fixes: &aws-internal-error
    - rerun-if-safe
    - title: If it keeps failing, ask AWS
      detail: Check the AWS Health Dashboard, and open a support case with the run's id.
  examples:
    - Internal service error
    - 'We encountered an internal error. Please try again. (Service: Amazon S3; Status Code: 500; Error Code: InternalError)'
  nearMisses: 'org.apache.spark.SparkException: [INTERNAL_ERROR] The Spark SQL phase planning failed with an internal error.'

- id: glue-internal-error
  kind: service.internal
  rank: wording
  match: '(?i)\binternal (service|server) error|InternalFailure|\bservice (is )?unavailable'
  summary: A service failed on its own side.
  fixes: *aws-internal-error
  examples: Failed to start job run due to an internal service error
  nearMisses: 'KeyError: ''internal'''
