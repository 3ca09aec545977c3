# The traps of one database each: PostgreSQL, MySQL, Oracle and SQL Server.

- id: postgresql-typed-text
  kind: data.schema
  match: 'column "(?P<column>[^"]+)" is of type (?P<expected>uuid|jsonb?|inet|xml|citext|\w+_(enum|type|status)) but expression is of type (character|text)'
  confirmedBy: database
  summary: Spark sends {column|a column} as text, and PostgreSQL does not turn that into {expected|its type} by itself.
  fixes:
    - title: Add stringtype=unspecified to the JDBC URL or the connection's options
      detail: PostgreSQL then reads each text as the column's own type.
  examples: 'org.postgresql.util.PSQLException: ERROR: column "id" is of type uuid but expression is of type character varying'
  nearMisses: 'org.postgresql.util.PSQLException: ERROR: column "id" is of type uuid but expression is of type bigint'

- id: postgresql-nul-character
  kind: data.rejected
  confidence: likely
  match: 'invalid byte sequence for encoding "UTF8": 0x00|cannot contain NUL \(0x00\)'
  confirmedBy: database
  summary: A text holds the NUL character, which PostgreSQL cannot store.
  fixes:
    - title: Find the columns that hold NUL characters, to remove those before the write
      detail: If every other character is one, the file is UTF-16, and must be read with that encoding.
    - title: Remove them with regexp_replace(column, "\\x00", "")
      changesOutput: true
  examples: 'org.postgresql.util.PSQLException: ERROR: invalid byte sequence for encoding "UTF8": 0x00'
  nearMisses: 'org.postgresql.util.PSQLException: ERROR: invalid byte sequence for encoding "UTF8": 0xe9'

- id: postgresql-replica-conflict
  kind: data.conflict
  rerun: maybe
  match: 'due to conflict with recovery'
  confirmedBy: database
  summary: A read replica cancelled the job's query, to apply changes from its primary.
  fixes:
    - title: Raise max_standby_streaming_delay on the replica, or read from the primary
      detail: The replica then lags while the query runs. hot_standby_feedback also helps, and makes the primary keep old rows for longer.
  examples: 'org.postgresql.util.PSQLException: ERROR: canceling statement due to conflict with recovery'
  nearMisses: 'org.postgresql.util.PSQLException: ERROR: canceling statement due to statement timeout'

- id: mysql-zero-date
  kind: data.malformed
  confidence: likely
  match:
    - 'Zero date value prohibited|Value ''.{0,60}'' can not be represented as java\.sql\.(Date|Timestamp)'
    - '^([\w.]*(SQL|WrongArgument|IllegalArgument)Exception: )?(?P<part>YEAR|MONTH|DAY_OF_MONTH)$'
  confirmedBy: database
  summary: A MySQL column holds a date such as 0000-00-00, which Java cannot represent.
  fixes:
    - title: '{?Find the dates in MySQL whose {part} is zero, and correct them or read that column as text}'
      detail: That is the usual reason. For a column of the type YEAR, add yearIsDateType=false to the JDBC URL.
    - title: See whether the zero dates mean "no date", so that zeroDateTimeBehavior=convertToNull can read them
      detail: They usually do. If they stand for real dates, correct them in MySQL.
    - title: Add zeroDateTimeBehavior=convertToNull to the JDBC URL
      changesOutput: true
      detail: Those dates are then read as null.
  examples:
    - 'java.sql.SQLException: Zero date value prohibited'
    - 'java.sql.SQLException: YEAR'
  nearMisses: 'java.sql.SQLException: Incorrect datetime value: ''n/a'''

- id: mysql-character-set
  kind: data.rejected
  match: 'Incorrect string value: .{1,80} for column'
  confirmedBy: database
  summary: A text has a character, such as an emoji, that the character set of {column|its column} lacks.
  fixes:
    - title: Convert {column|the column} to utf8mb4 in MySQL
      detail: MySQL's utf8 holds only three bytes a character. The connection must use utf8mb4 too.
  examples: 'java.sql.BatchUpdateException: Incorrect string value: ''\xF0\x9F'' for column ''note'' at row 1'
  nearMisses: 'java.sql.BatchUpdateException: Incorrect integer value: ''a'' for column ''id'' at row 1'

- id: mysql-packet-too-large
  kind: data.rejected
  facts: {type: PacketTooBigException}
  match: 'Packet for query is too large|bigger than ''max_allowed_packet'''
  confirmedBy: database
  summary: A statement or a row is larger than the MySQL server takes.
  fixes:
    - title: Raise max_allowed_packet on the server
      detail: On RDS it is in the parameter group. If no single row is that large, a lower batchsize helps too.
  examples: 'com.mysql.cj.jdbc.exceptions.PacketTooBigException: Packet for query is too large (5,242,880 > 4,194,304).'
  nearMisses: 'java.sql.SQLException: Data too long for column ''note'' at row 1'

- id: oracle-service-unknown
  kind: network.unreachable
  confidence: likely
  rerun: no
  facts: {vendorCode: [ORA-12505, ORA-12514]}
  summary: Oracle's listener answered, and does not know the SID or service that the URL names.
  fixes:
    - title: Give the database's service name in the URL, after a slash
      detail: host:1521/name is a service name, and host:1521:name is a SID. lsnrctl services lists those that are up.
  wontHelp: routes and security groups
  examples: 'java.sql.SQLException: Listener refused the connection with the following error: ORA-12505, TNS:listener does not currently know of SID'
  nearMisses: 'java.sql.SQLException: ORA-12541: TNS:no listener'

- id: oracle-snapshot-too-old
  kind: data.conflict
  rerun: maybe
  facts: {vendorCode: ORA-01555}
  summary: The read took so long that Oracle no longer had the rows as they were when it began.
  fixes:
    - title: Shorten the read, with hashpartitions or numPartitions and a larger fetchsize
      detail: Or have UNDO_RETENTION raised above the time that the read takes.
  examples: 'java.sql.SQLException: ORA-01555: snapshot too old'
  nearMisses: 'java.sql.SQLException: ORA-00060: deadlock detected'

- id: oracle-time-zone
  kind: config.job
  confidence: likely
  match: 'ORA-01882'
  confirmedBy: database
  summary: Oracle does not know the name of the workers' time zone.
  fixes:
    - title: Set the JDBC option oracle.jdbc.timezoneAsRegion to false
      detail: The driver then sends an offset in place of the name.
  examples: 'java.sql.SQLException: ORA-00604: error occurred at recursive SQL level 1 ORA-01882: timezone region not found'
  nearMisses: 'java.sql.SQLException: ORA-01843: not a valid month'

- id: sql-server-subquery
  kind: code.query
  confidence: likely
  match: 'The (?P<order>ORDER BY) clause is invalid in views|(?i:Incorrect syntax near the keyword ''WITH'')'
  confirmedBy: database
  summary: Spark wraps the query in another, where SQL Server allows neither ORDER BY nor WITH.
  fixes:
    - title: '{?Remove {order} from the query, and sort in Spark}'
    - title: Move a WITH clause to the prepareQuery option, or write it as a subquery
      detail: That option needs Glue 5.0 or later.
  examples: 'SQLServerException: Incorrect syntax near the keyword ''WITH''.'
  nearMisses: 'SQLServerException: Incorrect syntax near the keyword ''from''.'

- id: mysql-time-zone
  kind: config.job
  confidence: likely
  match: 'The server time zone value .{1,60} is unrecognized|HOUR_OF_DAY: \d+ -> \d+'
  confirmedBy: [database, IllegalArgumentException]
  summary: MySQL's driver cannot tell the server's time zone, or met a time that does not exist in it.
  fixes:
    - title: Add serverTimezone to the JDBC URL, with the zone that the times are stored in
      detail: Use a full name, such as UTC or Europe/Berlin. The wrong zone shifts every timestamp.
  examples: 'java.sql.SQLException: HOUR_OF_DAY: 2 -> 3'
  nearMisses: 'ValueError: hour must be in 0..23'
