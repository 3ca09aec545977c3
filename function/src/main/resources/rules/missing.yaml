- id: path-not-found
  kind: missing.path
  match:
    - 'PATH_NOT_FOUND|(?i:(input )?path does not exist)'
  extract: '(?P<path>\b(s3[an]?|file|hdfs):/[^\s;''"]*[^\s;''".,])'
  summary: 'The job reads a path that does not exist: {path|the error names it}.'
  fixes:
    - title: Check the path, and whatever should have written it
      detail: Look for a typo or a wrong date in {path|the path}. If an upstream job was late, run this one again after it.
  examples:
    - 'AnalysisException: [PATH_NOT_FOUND] Path does not exist: s3://lake/orders/dt=2026-03-01.'
  nearMisses:
    - 'AnalysisException: [PATH_ALREADY_EXISTS] Path s3://lake/orders already exists.'
