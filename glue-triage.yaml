# Settings for `npx cdk deploy` and ./glue-triage. All are optional: see docs/configuration.md.

# Shown first in every alert.
# accountName: prod

# Subscribed to the topic. One address, or a list.
# email: on-call@example.com

# The name or ARN of a Secrets Manager secret that holds a Slack incoming webhook.
# slackSecret: glue-triage/slack

# Buckets that hold scripts or Spark event logs, other than Glue Studio's own.
# buckets: [my-etl-assets]
