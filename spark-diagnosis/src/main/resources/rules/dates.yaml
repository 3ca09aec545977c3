# Dates and timestamps, and how Spark 3 changed them.

- id: old-dates-written
  kind: data.malformed
  blames: cast
  confidence: likely
  facts: {errorClass: INCONSISTENT_BEHAVIOR_CROSS_VERSION.WRITE_ANCIENT_DATETIME}
  match: 'writing dates before 1582|RebaseModeInWrite'
  unless: Cannot modify|should be one of|was removed
  confirmedBy: spark
  extract: &rebase '(?P<setting>spark\.sql\.[\w.]*RebaseModeIn(Read|Write))'
  summary: The job writes dates before 1582 or timestamps before 1900, and Spark must be told which calendar to use.
  fixes:
    - title: Set {setting|int96RebaseModeInWrite and datetimeRebaseModeInWrite} to CORRECTED in --conf
      detail: >-
        The values are then written as they are, such as the placeholder 0001-01-01. Timestamps and dates each have
        a setting, under spark.sql.parquet, or spark.sql.legacy.parquet on Glue 3.0.
    - title: Set it to LEGACY if Spark 2 or an old Hive reads the files
      changesOutput: true
      detail: Other readers may then see those dates shifted by days.
  examples: 'SparkUpgradeException: You may get a different result due to the upgrading of Spark 3.0: writing dates before 1582-10-15'
  nearMisses: 'SparkUpgradeException: You may get a different result due to the upgrading of Spark 3.0: reading dates before 1582-10-15'

- id: old-dates-read
  kind: data.malformed
  blames: read
  confidence: likely
  facts: {errorClass: INCONSISTENT_BEHAVIOR_CROSS_VERSION.READ_ANCIENT_DATETIME}
  match: 'reading dates before 1582|RebaseModeInRead'
  unless: Cannot modify|should be one of|was removed
  confirmedBy: spark
  extract: *rebase
  summary: The input has dates before 1582 or timestamps before 1900, and its files do not say which calendar they use.
  fixes:
    - title: Set {setting|int96RebaseModeInRead and datetimeRebaseModeInRead} to CORRECTED in --conf, unless Spark 2 or Hive wrote the files
      detail: >-
        The values are then read as they are stored. Timestamps and dates each have a setting, under
        spark.sql.parquet, or spark.sql.legacy.parquet on Glue 3.0.
    - title: Set it to LEGACY if Spark 2 or an old Hive wrote them
      changesOutput: true
      detail: The wrong one of the two shifts those dates by days.
  examples: 'SparkUpgradeException: You may get a different result due to the upgrading of Spark 3.0: reading dates before 1582-10-15'
  nearMisses: 'ValueError: year 0 is out of range'

- id: date-pattern-refused
  kind: code.query
  confidence: likely
  facts: {errorClass: [INCONSISTENT_BEHAVIOR_CROSS_VERSION.DATETIME_PATTERN_RECOGNITION, INCONSISTENT_BEHAVIOR_CROSS_VERSION.DATETIME_WEEK_BASED_PATTERN, INVALID_DATETIME_PATTERN]}
  match: 'Fail to recognize .{1,80} pattern|All week-based patterns are unsupported|Illegal pattern character|Too many pattern letters|Unknown pattern letter'
  confirmedBy: spark
  extract: 'Fail to recognize ''(?P<pattern>[^'']+)'' pattern'
  summary: Spark does not take the date pattern{? {pattern}}.
  fixes:
    - title: Rewrite the pattern in Spark 3's letters, such as yyyy-MM-dd HH:mm:ss
      detail: >-
        The year is yyyy and never YYYY, AM or PM is one a, and a T goes in single quotes. For weeks, use
        weekofyear() or dayofweek().
    - &old-parser
      title: Set spark.sql.legacy.timeParserPolicy to LEGACY
      changesOutput: true
      detail: &as-in-spark-2 Every date in the job is then parsed as in Spark 2, which ignores text after the end of the pattern.
  examples: 'SparkUpgradeException: You may get a different result due to the upgrading of Spark 3.0: Fail to recognize ''YYYY-ww'' pattern in the DateTimeFormatter.'
  nearMisses: 'java.time.format.DateTimeParseException: Text ''n/a'' could not be parsed at index 0'

- id: calendar-change
  kind: data.malformed
  blames: cast
  confidence: likely
  facts:
    - type: SparkUpgradeException
    - errorClass: INCONSISTENT_BEHAVIOR_CROSS_VERSION
  match: 'You may get a different result due to the upgrading|timeParserPolicy'
  confirmedBy: [spark, format, database]
  extract: '(?P<setting>spark\.sql\.legacy\.timeParserPolicy)' # A user's own texts may use it.
  summary: The data holds dates that Spark 2 accepted and later versions do not, usually text that does not quite fit its pattern.
  fixes:
    - &fit-the-pattern
      title: Make the date pattern fit the whole text
      detail: >-
        Use M, d and H where there may be one digit, and [.SSS] for a part that is optional. Only Spark 2's parser,
        which timeParserPolicy=LEGACY brings back, lets the two differ.
    - *old-parser
  examples: 'SparkUpgradeException: You may get a different result due to the upgrading of Spark 3.0: Fail to parse ''3/7/2024'' in the new parser.'
  nearMisses: 'ValueError: year 0 is out of range'

- id: date-does-not-parse
  kind: data.malformed
  blames: cast
  confidence: likely
  facts:
    - type: DateTimeParseException
    - errorClass: 'CANNOT_PARSE_TIME*'
  match: 'Text ''[^'']*'' could not be parsed|Unparseable date'
  confirmedBy: [spark, format]
  extract:
    - '(?P<policy>spark\.sql\.legacy\.timeParserPolicy)'
    - '"(?P<call>to_date|to_timestamp)" was called from\s+\S*/(?P<site>[\w.-]+:\d+)'
  summary: A date in the data does not fit the pattern that the job gives{?, in the {call} at {site}}.
  fixes:
    - *fit-the-pattern
    - title: '{?Set {policy} to LEGACY}'
      changesOutput: true
      detail: *as-in-spark-2
    - title: Parse with try_to_timestamp(), and keep the rows that fail
      changesOutput: true
      detail: It gives null for those, from Glue 5.0. For several formats, coalesce() one call for each.
  examples: 'java.time.format.DateTimeParseException: Text ''07/03/2024'' could not be parsed at index 0'
  nearMisses: 'java.lang.NumberFormatException: For input string: "n/a"'
