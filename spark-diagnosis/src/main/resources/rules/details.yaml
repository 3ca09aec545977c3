# How to find a detail that a rule's texts use, when the rule's own patterns do not capture it.
# The first pattern that matches wins, and its first group is the value. If that starts with s3:, file: or
# hdfs:, the value goes on to where that path ends, spaces included.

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
  - '(?i)\b(?:with name|cannot resolve) ''?((?:`[^`]+`\.)+`[^`]+`)'
  - '(?i)\b(?:with name|cannot resolve|column name|column|field|Reference|safely cast|invalid identifier):? [`''"]+([\w. -]+)[`''"]'
  - 'ORA-00904: "([^"]+)"'
host:
  - 'UnknownHostException: ([\w.-]*\w)'
  - '(?i)(?:host=|host name |host |server at |server on )[''"]?([\w-]+(?:\.[\w-]+)+)'
  - '(?i)(?:connect to|connection to) /?([\w-]+(?:\.[\w-]+)+(?::\d+)?)'
  - '(?:https?|jdbc:\w+)://([\w-]+(?:\.[\w-]+)+(?::\d+)?)'
subnet: '\b(subnet-[0-9a-f]+)'
action:
  - '(?i)to perform:? ([\w-]+:\w+)'
  - '(?i)(?:denied|permission)\W{1,3}((?:s3|glue|kms|logs|dynamodb|secretsmanager|ec2|athena):[A-Z]\w+)'
resource:
  - '(?i)on resource:? \\?"(arn:[^"\\\n]+)\\?"'
  - '(?i)(?:on resource:?|IAM Role|of role) \\?"?(arn:[^\s"\\]*[^\s"\\.,;)]|\*)'
  - 'secretsmanager:\w+ on resource: ([\w/+=.@-]*\w)'
operation:
  - 'when calling the (\w+) operation'
  - '(\w+) action is unauthorized'
  - '(?:AmazonS3Client|DefaultS3Client)\.((?:get|put|list|delete|copy|head|initiate|create|upload|complete)\w+)\('
principal: 'User: (arn:\S+)'
file:
  - '((?:s3[an]?|file|hdfs):/\S+)(?: [^\s:]+){0,6} is not a Parquet file'
  - '(?i)(?:in file|reading file|read file|footer for file:?|ORC file|parse file:|schema of file|FileStatus\{path=) ?((?:s3[an]?|file|hdfs):/[^\s;''"`]*[^\s;''"`.,:)\]])'
  - 'Unable to parse file: (\S+)'
cast:
  - '(?i)of the type ("[\w(),]+" cannot be cast to "[\w(),]+")'
  - 'Cannot (?:safely |up ?)cast \S+?:? (?:from )?("?[\w(),<>]+"? to "?[\w(),<>]*[\w)>]"?)'
  - '((?:[a-z]+\.)+\w+ cannot be cast to (?:class )?(?:[a-z]+\.)+\w+)'
  - '(?i)(is of type [\w ]{1,40} but expression is of type \w+(?: varying| precision| with(?:out)? time zone)?)'
connection: '(?i)(?:Invalid connection name:|given names:|Connection with name) ([\w .-]*?\w)(?: in account| \(|\.?$)'
