- id: aws-internal-error
  kind: service.internal
  confidence: likely
  facts:
    - type: [iceberg.exceptions.ServiceFailureException, iceberg.exceptions.ServiceUnavailableException]
    - awsCode: [InternalService, OperationTimeout]
    - awsCode: [InternalError, InternalFailure, InternalServer, InternalServerError, ServiceUnavailable]
    - {thrownBy: aws, httpStatus: [500, 502, 503, 504]}
  match:
    - '(?i)^Internal service error|exception Internal service error|An internal (service )?error (has )?occurred|We encountered an internal error'
    - '(?i)^Internal (error|failure)\.?$|Failed to start job run due to missing metadata'
  confirmedBy: aws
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
  facts:
    - awsCode: InternalFailure
  match: '(?i)\binternal (service|server) error|\bservice (is )?unavailable'
  summary: A service failed on its own side.
  fixes: *aws-internal-error
  examples: Failed to start job run due to an internal service error
  nearMisses: 'KeyError: ''internal'''
