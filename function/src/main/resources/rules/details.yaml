# How to find a detail that a rule's texts use, when the rule's own patterns do not capture it.
# The first pattern that matches wins, and its first group is the value.

path:
  - '\b((?:s3[an]?|file|hdfs):/[^\s;''"`]*[^\s;''"`.,:)\]])'
  - 'No such file or directory: ''([^'']+)'''
  - 'Unable to parse file: (\S+)'
table:
  - '(?i)\b(?:table or view not found|database not found): ([\w.`-]*[\w`])'
  - '(?i)\b(?:table or view|table|relation|database|schema|object name|object|connection) ((?:`[^`]+`\.?)*`[^`]+`)'
  - '(?i)\b(?:table or view|table|relation|database|schema|object name|object|connection) [''"]([^''"]+)[''"]'
  - '(?i)\b(?:table|database|connection|stream):? ([\w$-]+(?:\.[\w$-]+)*) (?:was )?(?:not found|does not exist|under account)'
  - '(?i)permission denied for (?:table|relation|schema|database|view) ([\w.]*\w)'
  - 'Cannot commit(?: to)? ([\w.]+) because'
column:
  - 'Column: \[([^\]]+)\]'
  - '(?i)\b(?:with name|cannot resolve|column name|column|field|Reference|safely cast|invalid identifier):? [`''"]+([\w. -]+)[`''"]'
  - 'ORA-00904: "([^"]+)"'
  - 'No such struct field `?(\w+)'
host:
  - 'UnknownHostException: ([\w.-]*\w)'
  - '(?i)(?:host=|host name |host |server at |server on )[''"]?([\w-]+(?:\.[\w-]+)+)'
  - '(?i)(?:connect to|connection to) /?([\w-]+(?:\.[\w-]+)+(?::\d+)?)'
  - '(?:https?|jdbc:\w+)://([\w-]+(?:\.[\w-]+)+(?::\d+)?)'
subnet: '\b(subnet-[0-9a-f]+)'
action: '(?i)to perform:? ([\w-]+:\w+)'
resource:
  - '(?i)(?:on resource:?|IAM Role|of role) \\?"?(arn:[^\s"\\]*[^\s"\\.,;)]|\*)'
  - 'secretsmanager:\w+ on resource: ([\w/+=.@-]*\w)'
operation:
  - 'when calling the (\w+) operation'
  - '(\w+) action is unauthorized'
  - '(?:AmazonS3Client|DefaultS3Client)\.((?:get|put|list|delete|copy|head|initiate|create|upload|complete)\w+)\('
principal: 'User: (arn:\S+)'
