# How the catalogue applies to a crawler, which has no script, workers or arguments.

# These rules keep their words, with "crawler" for "job".
shared: [lake-formation, lake-formation-data-access, kms-denied, kms-key-unusable,
  role-not-assumable, pass-role, explicit-deny, iam-denied, s3-denied, aws-denied, access-denied, database-privilege,
  vpc-wrong-zone, vpc-security-group, vpc-bad-connection, no-valid-connection, unknown-host, connection-refused,
  connect-failed, connection-unusable, connection-lacks-property]

# Any other rule of one of these kinds takes these words. The rest do not apply.
byKind:
  access.lake-formation:
    summary: Lake Formation has not granted the crawler a permission that it needs.
    fixes:
      - title: Grant it to {role|the crawler's role} in Lake Formation
        detail: A crawler needs CREATE_TABLE on its database, ALTER on its tables, and a grant on their data location.
  access.database:
    summary: The database refused the crawler's login{? as {user}}.
    fixes:
      - title: Check the user and password of the crawler's connection
        detail: They may have been rotated. The server must also admit that user from the connection's subnet.
  network.vpc:
    summary: Glue could not set up the crawler's connection{? in {subnet}}.
    fixes:
      - title: Check the subnet of the crawler's connection
        detail: It needs free addresses, and a route to S3 through a gateway endpoint or a NAT gateway.
  network.unreachable:
    summary: The crawler could not reach {host|its data store}.
    fixes:
      - title: Test the crawler's connection
        detail: Check that the server is up, and that it admits the connection's security group.
  limit.throttled:
    summary: The crawler's requests were throttled.
    fixes:
      - title: Start it when fewer crawlers and jobs are running
        detail: For a DynamoDB table, lower the crawler's scan rate.
  limit.quota:
    summary: The crawler reached a quota.
    fixes:
      - title: See which quota the error names
        detail: Very many tables or partitions usually mean that the table level is wrong, or that an exclude pattern is missing.
  missing.path:
    summary: The crawler's target{?, {path},} does not exist.
    fixes:
      - title: Check the crawler's include path
        detail: Look for a typo, or another environment's bucket.
  missing.table:
    summary: A database, table or connection that the crawler names{?, {table},} does not exist.
    fixes:
      - title: Check the crawler's database, targets and connection
        detail: Each must be in the crawler's own account and Region. Lake Formation hides those that the role has no grant on.
  data.malformed:
    summary: The crawler could not read {path|a file}.
    fixes:
      - title: Have the file written again
        detail: If it is no part of the table, add an exclude pattern for it.
  data.conflict:
    summary: Something else changed the table while the crawler was updating it.
    fixes:
      - title: Start the crawler again once the other writer has finished
        detail: Let only one crawler or job keep each table.
  dependency.jvm:
    summary: The crawler could not load its JDBC driver.
    fixes:
      - title: Check the driver's class and jar on the connection
        detail: A crawler takes only the drivers that Glue supports for it.
  service.internal:
    summary: &internal-summary The crawl failed inside Glue, which gives no reason.
    fixes: &internal-fixes
      - title: Start the crawler again, once
        detail: >-
          If it repeats, look for what changed in the target: very many files, deeply nested JSON, a column name
          of over 255 characters, or a key that the role cannot use. Then ask AWS.

# These come before the catalogue, and only for crawlers.
rules:
  - id: crawler-out-of-memory
    kind: memory.unplaced
    rank: decisive
    match: 'OutOfMemoryError|Java heap space|GC overhead limit'
    confirmedBy: aws
    summary: The crawler ran out of memory, which cannot be raised.
    fixes:
      - title: Have it read fewer files
        detail: >-
          Set a sample size for each folder, crawl only new folders, or split its targets among several crawlers.
          If the schema is known, define the table and do without the crawl.
    examples: 'WARN : OutOfMemoryError: Please submit a ticket to AWS Support'
    nearMisses: 'ERROR : Internal Service Exception'

  - id: crawler-target-denied
    kind: access.iam
    match: '(?i)(user|role|crawler) does not have access to (the )?target'
    confirmedBy: aws
    summary: The crawler's role may not read its target{?, {path}}.
    fixes:
      - title: Let {role|the crawler's role} list and read {path|the target}
        detail: >-
          It needs s3:ListBucket on the bucket and s3:GetObject under the path, so check the bucket's name in its policy.
          If the crawler uses Lake Formation's credentials, it needs a grant on the data location instead.
    examples: 'ERROR : User does not have access to target s3://lake/orders/'
    nearMisses: 'The user has access to target s3://lake/orders/'

  - id: crawler-driver-unsupported
    kind: dependency.jvm
    match: '(?i)unsupported (jdbc )?driver|driver class ?name .{0,80}not supported'
    confirmedBy: aws
    summary: Crawlers do not support the JDBC driver that the connection names.
    fixes:
      - title: Use a driver that crawlers support, or define the table yourself
        detail: A job can still read the source through a connector, with no crawl.
    examples: Unsupported jdbc driver classname com.example.Driver
    nearMisses: 'Unsupported data type: INTERVAL'

  - id: crawler-still-running
    kind: limit.quota
    rerun: no
    match: '(?i)CrawlerRunningException|\bcrawler\b.{0,300}(has already started|is already running|is still running)|\balready running\b'
    confirmedBy: aws
    summary: The last crawl was still running, so this start was skipped.
    fixes:
      - title: Start it less often, or shorten the crawl
        detail: Crawl only new folders, or take S3's events. The crawl that is running may miss the newest files.
    examples: Crawler with name orders has already started
    nearMisses: Crawler has started

  - id: crawler-concurrency
    kind: limit.quota
    match: '(?i)concurren\w+ .{0,40}(crawl|limit)|(crawl\w*).{0,60}(limit|quota) (was |is |has been )?(exceeded|reached)|too many .{0,30}crawl'
    confirmedBy: aws
    summary: The account is running as many crawlers as it may.
    fixes:
      - title: Stagger the crawlers' schedules, or raise the quota
        detail: Service Quotas has the number of crawlers that may run at once.
    examples: Concurrent crawler limit exceeded for the account
    nearMisses: 'ConcurrentModificationException: Update table failed due to concurrent modifications'

  - id: crawler-bad-schema
    kind: data.schema
    match: '(?i)failed to satisfy constraint|number of partition (keys|values) do(es)? not match|(duplicate|invalid) column'
    confirmedBy: aws
    summary: The Data Catalog refused the schema or a partition that the crawler worked out.
    fixes:
      - title: Find the files or folders that differ from the rest
        detail: >-
          The error names the field. A very long name or nested type, or a folder at another depth, is usual. Have
          its producer correct it, or add an exclude pattern if it is no part of the table.
    examples: "1 validation error detected: Value 'struct<a:int>' at 'table.storageDescriptor.columns.2.member.type' failed to satisfy constraint"
    nearMisses: 'Insufficient Lake Formation permission(s) on orders'

  - id: crawler-internal-error
    kind: service.internal
    rank: wording
    match: 'Internal Service Exception'
    summary: *internal-summary
    fixes: *internal-fixes
    examples: 'ERROR : Internal Service Exception'
    nearMisses: 'Invalid Input Exception'
