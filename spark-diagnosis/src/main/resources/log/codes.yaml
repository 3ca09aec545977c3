# Where each product puts its codes in a message. A code is the prefix and the pattern's group 1.
# A text without the cue is skipped.
places:
  - fact: error-class
    cue: '['
    pattern: '\[([A-Z_][A-Z0-9_]{5,}+(?:\.[A-Z0-9_]++)*+)]'
  - fact: error-class
    cue: 'Error Class:'
    pattern: 'Spark Error Class: ([A-Z0-9_.]++)'
  - fact: sql-state
    cue: 'SQL'
    pattern: '(?i:SQL ?STATE)\W{0,3}([0-9A-Z]{5})\b'
  # pyodbc, pg8000, and the connectors of MySQL and Snowflake
  - fact: sql-state
    cue: '('''
    pattern: '\(''([0-9A-Z]{2}[0-9A-Z]\d\d)'',[ ]'
  - fact: sql-state
    cue: '''C'''
    pattern: '''C'': ''([0-9A-Z]{5})'''
  - fact: sql-state
    cue: '):'
    pattern: '\d{4} \(([0-9A-Z]{5})\):[ ]'
  - fact: vendor-code
    cue: 'ORA-'
    prefix: ORA-
    pattern: '\bORA-(\d{5})\b'
  - fact: vendor-code
    cue: '('
    prefix: MYSQL-
    pattern: '\(([1-4]\d{3}), [''"]'
  - fact: vendor-code
    cue: '):'
    prefix: MYSQL-
    pattern: '\b([1-4]\d{3}) \([0-9A-Z]{5}\):[ ]'
  - fact: vendor-code
    cue: ', b'
    prefix: MSSQL-
    pattern: '\((\d{3,5}), b[''"]'
  - fact: vendor-code
    cue: ') (SQL'
    prefix: MSSQL-
    pattern: '\((\d{3,5})\) \(SQL'
  - fact: vendor-code
    cue: 'SQLCODE'
    prefix: DB2-
    pattern: 'SQLCODE[=:] ?-(\d{3,5})\b'
  - fact: vendor-code
    cue: 'Tera'
    prefix: TERADATA-
    pattern: '\[Error (\d{3,4})]'
  - fact: aws-code
    cue: 'when calling'
    pattern: '\(([A-Za-z][\w.]*+)\) when calling the'
  - fact: aws-code
    cue: 'Error Code:'
    pattern: 'Error Code: (?!null)([A-Za-z][\w.]*+)'
  - fact: aws-service
    cue: 'Service:'
    pattern: 'Service: (?!null)(?:Amazon ?|AWS ?)?(\w++)'
  - fact: aws-service
    cue: '.model.'
    pattern: '\.services\.(\w++)\.model\.'
  - fact: aws-operation
    cue: 'when calling'
    pattern: 'when calling the (\w++) operation'
  - fact: http-status
    cue: 'when calling'
    pattern: '\((\d{3})\) when calling the'
  - fact: http-status
    cue: 'Error'
    pattern: '\b([45]\d\d) (?:Client|Server) Error'
  - fact: http-status
    pattern: '(?i:\b(?:HTTP(?:/[\d.]{1,3})?(?: error)?|(?<!exit )status(?:[ _]?code)?|response code|returned|(?:client|server) error))\W{1,3}([45]\d\d)\b'
  - fact: errno
    cue: '[Errno'
    pattern: '\[Errno (-?\d{1,3})]'

# The JVM reports only the C library's text for Linux's number.
errno:
  2: No such file or directory
  12: Cannot allocate memory
  24: Too many open files
  28: No space left on device
  32: Broken pipe
  104: Connection reset by peer
  110: Connection timed out
  111: Connection refused
  113: No route to host
  122: Disk quota exceeded
