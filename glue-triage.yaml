# Settings for `npx cdk deploy` and ./glue-triage. All are optional: see docs/reference/settings.md.

# Shown first in every alert.
# accountName: prod

# Subscribed to the topic. One address, or a list.
# email: on-call@example.com

# The name or ARN of a Secrets Manager secret that holds a Slack webhook or bot token.
# slackSecret: glue-triage/slack

# The channel, if that secret is a bot token. See docs/reference/settings.md for more than one.
# slackChannel: "#data-alerts"

# Secrets that hold a Teams webhook or a PagerDuty key. See docs/guides/teams.md.
# teamsSecret: glue-triage/teams
# pagerDutySecret: glue-triage/pagerduty

# Buckets that hold scripts or Spark event logs, other than Glue Studio's own.
# buckets: [my-etl-assets]

# Let alerts say what is in the input's folder, and what is wrong with a connection. See docs/reference/behaviour.md.
# dataBuckets: [my-lake]
# readConnections: true

# The Data Catalog's KMS key, if it is encrypted with a key of your own.
# catalogKeys: ["arn:aws:kms:us-east-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab"]

# A daily list of what is still broken. Each route gets its own jobs. See docs/reference/behaviour.md.
# digest: 08:00 Europe/Berlin

# A weekly list of the jobs that waste money or will soon fail. Nothing is sent if there are none.
# report: Monday 08:00 Europe/Berlin

# An alert if a job has not succeeded by then. See docs/reference/settings.md.
# routes: [{jobs: ledger-close, deadline: 06:00 Europe/London Mon-Fri}]

# No warning when a successful run loses its output, or comes close to a limit.
# warnings: false

# More to hide in alerts, as patterns; or quote nothing from logs. See docs/reference/security.md.
# redact: ['MRN-\d{7}']
# quoteLogs: false

# A Bedrock model that suggests a fix after the alert. It is sent logs and code. See docs/guides/suggestions.md.
# model: us.amazon.nova-pro-v1:0
# questionsPerDay: 20

# Other accounts whose runs this stack diagnoses. See docs/guides/accounts.md.
# accounts: [{id: 444455556666, name: staging}]
