- id: data-quality-rules
  kind: data.quality
  inspects: data-quality
  facts: {type: AssertionError, message: '^AssertionError: The job failed due to failing DQ rules for node'}
  match: '(?i)\bfail(ed|ing) DQ rules?\b|DataQualityException'
  unless: &ruleset-invalid '(?i)DQDL|pars(e|ing)|ruleset (is )?(invalid|not found|does not exist)|not authorized|AccessDenied'
  extract: 'for node: (?P<node>\w+)'
  summary: The data broke the Data Quality rules of {node|one of the job's steps}, which is set to fail the job.
  fixes: &data-quality-fixes
    - title: See which rules failed, and mend the input
      detail: >-
        The run's "Data quality" tab or its log has each rule's outcome. The job did as it was told: change
        a rule only if its owner agrees that the data is right.
  wontHelp: letting the job go on, which writes the rows that the rules refused
  examples: 'AssertionError: The job failed due to failing DQ rules for node: EvaluateDataQuality_node17'
  nearMisses: 'DataQualityException: Error parsing the DQDL ruleset at line 2'

- id: data-quality-check
  kind: data.quality
  rank: wording
  match:
    - '(?i)\b(data[ _-]?quality|DQ) ((check|rule|validation|evaluation|gate|test)s? )?(ha(s|ve) )?(fail|did not pass|violat|breach)'
    - '(?i)\bfail(ed|ing)( \w+)? (data[ _-]?quality|DQ)\b|\b(data[ _-]?quality|DQ) score\b.{0,40}\bbelow'
    - '\b(DataQuality|DQ)\w*(Error|Failure|Failed)\b'
  unless: *ruleset-invalid
  summary: The data broke one of the script's own quality checks.
  fixes: *data-quality-fixes
  wontHelp: letting the job go on, which writes the rows that the check refused
  examples:
    - 'Exception: Data quality checks failed: Completeness "order_id" > 0.99'
    - 'RuntimeError: 3 rules failed data quality validation'
  nearMisses: 'KeyError: ''data_quality'''

- id: dqdl-rule-unknown
  kind: config.job
  match: 'Rule Type: (?P<rule>\w+) is not valid'
  confirmedBy: &dqdl [spark, aws, IllegalArgumentException]
  summary: Data Quality has no rule of the type {rule|that the ruleset uses}{? in {version}}.
  fixes:
    - title: Move to a Glue version that has {rule|the rule}, or correct its name
      detail: Anomaly detection, analyzers and dynamic rules need Glue 4.0 or later.
  examples: 'IllegalArgumentException: Parsing Error: Rule Type: RowCounts is not valid'
  nearMisses: 'ValueError: rule 7 is not valid'

- id: dqdl-syntax
  kind: config.job
  match: '(?i)Data ?Quality rules cannot be parsed|No rules or analyzers provided|InvalidDataQualityRuleset|(pars(e|ing)|invalid).{0,30}\bDQDL|\bDQDL\b.{0,40}(pars|syntax|invalid)'
  confirmedBy: *dqdl
  summary: The Data Quality ruleset does not parse.
  fixes:
    - title: Check the ruleset's quotation marks and brackets
      detail: >-
        Names and values take straight double quotes, and each part of a rule joined by "and" or "or" takes
        round brackets of its own. The list is Rules = [ … ], with commas between rules.
  examples: 'IllegalArgumentException: Parsing Error: No rules or analyzers provided., mismatched input'
  nearMisses: 'ParseException: mismatched input ''form'''

- id: ruleset-exists
  kind: config.job
  match: '(?i)ruleset with the same name already exists'
  confirmedBy: [aws, AlreadyExistsException]
  summary: The account already has a Data Quality ruleset of that name.
  fixes:
    - title: Give the ruleset a name that is unique in the account
      detail: Names are shared by all tables. To change the one that exists, call UpdateDataQualityRuleset.
  examples: 'AlreadyExistsException: Another ruleset with the same name already exists.'
  nearMisses: 'AlreadyExistsException: Table already exists.'

- id: data-quality-source-unread
  kind: unknown
  rank: wrapper
  match: 'Failed to fetch data\. Check the logs in CloudWatch'
  summary: Data Quality could not read its table, and its message does not say why.
  fixes:
    - title: Check that the ruleset is on the table that holds the data
      detail: >-
        A table that only points to RDS or Redshift through an S3 location cannot be read. Otherwise look
        earlier in the log, for a denial or an unsupported format.
  examples: 'java.lang.RuntimeException: Failed to fetch data. Check the logs in CloudWatch to get more details'
  nearMisses: 'RuntimeError: Failed to fetch data from the API'
