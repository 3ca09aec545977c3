# Glue's own "Error Category" is a weak hint. It is tried only when the error's text gives nothing.

- id: category-out-of-memory
  kind: memory.unplaced
  role: category
  rank: guess
  match: '^Error Category: OUT_OF_MEMORY_ERROR'
  summary: Glue files this under a lack of memory, and nothing else that was read says more.
  fixes:
    - more-memory
  examples: 'Error Category: OUT_OF_MEMORY_ERROR'
  nearMisses: 'Error Category: UNCLASSIFIED_ERROR'

- id: category-disk-no-space
  kind: disk.full
  role: category
  rank: guess
  match: '^Error Category: DISK_NO_SPACE_ERROR'
  summary: Glue files this under a full disk, and nothing else that was read says more.
  fixes:
    - s3-shuffle
    - more-disk
  examples: 'Error Category: DISK_NO_SPACE_ERROR'
  nearMisses: 'Error Category: UNCLASSIFIED_ERROR'

- id: category-import
  kind: dependency.python
  role: category
  rank: guess
  match: '^Error Category: IMPORT_ERROR'
  summary: Glue files this under a failed import, and nothing else that was read says more.
  fixes:
    - add-python-module
  examples: 'Error Category: IMPORT_ERROR'
  nearMisses: 'Error Category: UNCLASSIFIED_ERROR'

- id: category-permission
  kind: access.iam
  role: category
  rank: guess
  match: '^Error Category: PERMISSION_ERROR'
  summary: Glue files this under a missing permission, and nothing else that was read says more.
  fixes:
    - iam-statement
  examples: 'Error Category: PERMISSION_ERROR'
  nearMisses: 'Error Category: UNCLASSIFIED_ERROR'

- id: category-lakeformation
  kind: access.lake-formation
  role: category
  rank: guess
  match: '^Error Category: LAKEFORMATION_ERROR'
  summary: Glue files this under an error of Lake Formation, and nothing else that was read says more.
  fixes:
    - title: Check the role's grants in Lake Formation
      detail: It needs grants on the database, the table and, to write, the data location.
  examples: 'Error Category: LAKEFORMATION_ERROR'
  nearMisses: 'Error Category: UNCLASSIFIED_ERROR'

- id: category-not-found
  kind: missing.path
  role: category
  rank: guess
  match: '^Error Category: RESOURCE_NOT_FOUND_ERROR'
  summary: >-
    Glue files this under a path or other resource that does not exist, and nothing else that was read
    says more.
  fixes:
    - title: Check the path or table at the failing line
      detail: Look for a typo, a wrong date or a late upstream job.
  examples: 'Error Category: RESOURCE_NOT_FOUND_ERROR'
  nearMisses: 'Error Category: UNCLASSIFIED_ERROR'

- id: category-query
  kind: code.query
  role: category
  rank: guess
  match: '^Error Category: QUERY_ERROR'
  summary: Glue files this under a query that is not valid, and nothing else that was read says more.
  fixes:
    - title: Correct the query at the failing line
      detail: The driver's log has the whole error.
  examples: 'Error Category: QUERY_ERROR'
  nearMisses: 'Error Category: UNCLASSIFIED_ERROR'

- id: category-syntax
  kind: code.syntax
  role: category
  rank: guess
  match: '^Error Category: (SYNTAX|COMPILATION)_ERROR'
  summary: Glue files this under a script that does not compile, and nothing else that was read says more.
  fixes:
    - title: Correct the failing line
      detail: The driver's log has the whole error.
  examples: 'Error Category: SYNTAX_ERROR'
  nearMisses: 'Error Category: UNCLASSIFIED_ERROR'

- id: category-throttling
  kind: limit.throttled
  role: category
  rank: guess
  match: '^Error Category: THROTTLING_ERROR'
  summary: Glue files this under throttling, and nothing else that was read says more.
  fixes:
    - title: Send fewer requests at once
      detail: The driver's log names the service.
  examples: 'Error Category: THROTTLING_ERROR'
  nearMisses: 'Error Category: UNCLASSIFIED_ERROR'

- id: category-connection
  kind: network.unreachable
  role: category
  rank: guess
  match: '^Error Category: (CONNECTION|TIMEOUT)_ERROR'
  summary: Glue files this under a connection that failed or timed out, and nothing else that was read says more.
  fixes:
    - title: Check the path from the job to the server
      detail: Check the connection's subnet, routes and security groups.
  examples: 'Error Category: CONNECTION_ERROR'
  nearMisses: 'Error Category: UNCLASSIFIED_ERROR'

- id: category-invalid-argument
  kind: config.job
  role: category
  rank: guess
  match: '^Error Category: (INVALID_ARGUMENT|GLUE_VALIDATION|LAUNCH|GLUE_JOB_BOOKMARK_VERSION_MISMATCH)_ERROR'
  summary: Glue files this under a wrong setting or argument, and nothing else that was read says more.
  fixes:
    - title: Check the job's parameters, and the options at the failing line
      detail: The driver's log has the whole error.
  examples: 'Error Category: INVALID_ARGUMENT_ERROR'
  nearMisses: 'Error Category: UNCLASSIFIED_ERROR'

- id: category-internal-service
  kind: service.internal
  role: category
  rank: guess
  match: '^Error Category: (GLUE_INTERNAL_SERVICE|GLUE_OPERATION_TIMEOUT)_ERROR'
  summary: Glue files this under a failure of its own, and nothing else that was read says more.
  fixes:
    - rerun-if-safe
    - If it keeps failing, open a support case with the run's id
  examples: 'Error Category: GLUE_INTERNAL_SERVICE_ERROR'
  nearMisses: 'Error Category: UNCLASSIFIED_ERROR'

- id: category-already-exists
  kind: data.rejected
  role: category
  rank: guess
  match: '^Error Category: RESOURCES?_ALREADY_EXISTS_ERROR'
  summary: Glue files this under something that already exists, and nothing else that was read says more.
  fixes:
    - title: Look at what is already there
      detail: It may be this job's own output, whole or in part, or someone else's data.
  examples: 'Error Category: RESOURCES_ALREADY_EXISTS_ERROR'
  nearMisses: 'Error Category: UNCLASSIFIED_ERROR'

- id: category-system-exit
  kind: code.exception
  role: category
  rank: guess
  match: '^Error Category: SYSTEM_EXIT_ERROR'
  summary: Glue files this under the script ending itself, and nothing else that was read says more.
  fixes:
    - title: Raise the error instead of exiting
      detail: Find the sys.exit() call, and let the exception through.
  examples: 'Error Category: SYSTEM_EXIT_ERROR'
  nearMisses: 'Error Category: UNCLASSIFIED_ERROR'
