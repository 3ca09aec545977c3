# DynamoDB, MongoDB, DocumentDB and OpenSearch.

- id: dynamodb-key-twice
  kind: data.rejected
  blames: join
  match: 'Provided list of item keys contains duplicates'
  confirmedBy: aws
  summary: Two rows of one batch have the same DynamoDB key.
  fixes:
    - title: Count the rows by the table's partition and sort key, which must have one row for each key
      detail: If the rows of one key are different things, the table's key lacks a column. A join may also have doubled them.
    - title: Keep one row for each key before the write
      changesOutput: true
      detail: Choose the newest with row_number(). The other rows are then lost.
  examples: 'AmazonDynamoDBException: Provided list of item keys contains duplicates (Service: AmazonDynamoDBv2; Status Code: 400)'
  nearMisses: 'AmazonDynamoDBException: The provided key element does not match the schema'

- id: dynamodb-key-wrong
  kind: data.rejected
  confidence: likely
  match:
    - '(Missing the key|Type mismatch for (Index )?[Kk]ey) (?P<key>[\w.-]+)'
    - 'provided key element does not match the schema|AttributeValue for a key attribute cannot contain an empty|Supplied AttributeValue is empty'
  confirmedBy: aws
  summary: A row lacks a key of the DynamoDB table{?, {key}}, or has it empty or in another type.
  fixes:
    - title: Give every row the table's key attributes, with their exact names and types
      detail: Names are case-sensitive, and a number is not a string. Look for nulls and empty strings in the key's columns.
  examples: 'AmazonDynamoDBException: One or more parameter values were invalid: Missing the key id in the item'
  nearMisses: 'AmazonDynamoDBException: Item size has exceeded the maximum allowed size'

- id: mongodb-sample-missed-type
  kind: data.schema
  confidence: likely
  facts: {type: MongoTypeConversionException}
  match:
    - 'Cannot cast [A-Z_0-9]+ into a \w+Type'
    - 'Invalid field: ''(?P<column>[^'']+)''\. The dataType'
    - 'has no matching BsonValue'
  confirmedBy: [database, spark]
  summary: A document has another type in {column|a field} than the connector inferred from its sample.
  fixes:
    - title: Read with a schema in which {column|that field} is a string, or raise sampleSize
      detail: The connector infers types from 1,000 documents unless it is told otherwise.
  examples: 'com.mongodb.spark.exceptions.MongoTypeConversionException: Cannot cast STRING into a IntegerType'
  nearMisses: 'java.lang.ClassCastException: java.lang.Long cannot be cast to java.lang.Integer'

- id: mongodb-retry-writes
  kind: config.job
  match: '(error \d+.{0,40})?Retryable writes are not supported|does not support retryable writes'
  confirmedBy: database
  summary: The driver uses retryable writes, which this server lacks, as DocumentDB does.
  fixes:
    - title: Set retryWrites to false in the connection's options or its URI
  examples: 'com.mongodb.MongoCommandException: Command failed with error 301: Retryable writes are not supported'
  nearMisses: 'com.mongodb.MongoCommandException: Command failed with error 13: not authorized on shop to execute command'

- id: mongodb-login
  kind: access.database
  blames: password
  facts: {type: MongoSecurityException}
  match: 'Exception authenticating MongoCredential|Authentication failed\.'' on server'
  confirmedBy: database
  summary: MongoDB refused the job's login.
  fixes:
    - title: Check the password, and set authSource to the database that holds the user
      detail: That is usually admin. In a URI, characters such as @ in the password must be percent-encoded.
  wontHelp: IAM permissions
  examples: 'com.mongodb.MongoSecurityException: Exception authenticating MongoCredential'
  nearMisses: 'com.mongodb.MongoTimeoutException: Timed out after 30000 ms while waiting to connect.'

- id: mongodb-partitioner
  kind: config.job
  rank: wording
  match: 'Partitioning failed\.|Partitioner calling collStats'
  summary: The MongoDB connector could not split the collection into parts.
  fixes:
    - title: Set the partitioner option to one that needs no statistics, such as SinglePartitionPartitioner
      detail: >-
        Its package is com.mongodb.spark.sql.connector.read.partitioner, and one task then reads everything. A view
        has no statistics, and the user may lack the right to collStats.
  examples: 'com.mongodb.spark.sql.connector.exceptions.MongoSparkException: Partitioning failed.'
  nearMisses: 'AnalysisException: Specified partitioning does not match that of the existing table a.b.'

- id: search-nodes-unreachable
  kind: network.unreachable
  inspects: network-path
  confidence: likely
  match: 'Cannot detect (ES|OpenSearch) version|No data nodes with HTTP-enabled available'
  confirmedBy: database
  summary: The connector could not reach the nodes of the search domain.
  fixes:
    - title: Set es.nodes.wan.only, or opensearch.nodes.wan.only, to true
      detail: A managed domain also needs port 443 and an https address. If those are set, check the route and the login.
  examples: 'org.elasticsearch.hadoop.EsHadoopIllegalArgumentException: Cannot detect ES version'
  nearMisses: 'ValueError: cannot detect the version'

- id: search-array-field
  kind: data.schema
  confidence: likely
  match: 'Field ''(?P<column>[^'']+)'' not found; typically this occurs with arrays|Field \[(?P<field>[^\]]+)\] is backed by an array'
  confirmedBy: database
  summary: '{column|A field} holds arrays, which the index''s mapping does not show.'
  fixes:
    - title: List {column|the field} in es.read.field.as.array.include
      detail: For OpenSearch's connector, the option starts with opensearch.
  examples: 'EsHadoopIllegalStateException: Field ''tags'' not found; typically this occurs with arrays which are not mapped as single value'
  nearMisses: 'AnalysisException: No such struct field tags in id'

- id: search-role-not-mapped
  kind: access.database
  match: 'no permissions for \[(?P<permission>[\w:/*]+)'
  confirmedBy: database
  summary: OpenSearch's own access control does not give the job {permission|a permission}.
  fixes:
    - title: Map the job's IAM role, as a backend role, to an OpenSearch role that has {permission|the permission}
      detail: That is under Security in OpenSearch Dashboards. If the job signs in with a password, map that user.
  wontHelp: IAM permissions
  examples: 'security_exception: no permissions for [indices:data/write/bulk] and User [name=etl]'
  nearMisses: 'PSQLException: ERROR: permission denied for table orders'

- id: item-too-large
  kind: data.rejected
  match: 'Item size (to update )?has exceeded the maximum allowed size'
  confirmedBy: aws
  summary: A row is larger than the 400 KB that DynamoDB allows an item.
  fixes:
    - title: Find the rows over 400 KB, and store their large values compressed or in S3
      detail: Sort by length(to_json(struct(*))). The limit cannot be raised.
  examples: 'com.amazonaws.services.dynamodbv2.model.AmazonDynamoDBException: Item size has exceeded the maximum allowed size'
  nearMisses: 'org.postgresql.util.PSQLException: ERROR: value too long for type character varying(40)'
