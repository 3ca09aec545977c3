- id: role-not-assumable
  kind: access.role
  match:
    - '(?i)should be given assume role permissions for Glue'
    - '(?i)(unable to|could not|cannot|failed to) assume (the )?(provided )?role'
    - '(?i)\b(invalid (IAM )?role|role \S+ (is invalid|does not exist))'
  extract: '(?P<role>arn:aws[\w-]*:iam::\d+:role/[\w+=,@/.-]*\w)'
  summary: Glue could not assume {role|the job's role}.
  fixes:
    - title: Make the role exist, and trust Glue
      detail: Check the role's name and path in the job, then add this statement to its trust policy.
      snippet: '{"Effect": "Allow", "Principal": {"Service": "glue.amazonaws.com"}, "Action": "sts:AssumeRole"}'
  wontHelp: more permissions on the role
  examples:
    - 'Role arn:aws:iam::111122223333:role/etl should be given assume role permissions for Glue Service.'
  nearMisses:
    - 'FATAL: role "etl" is not permitted to log in'
