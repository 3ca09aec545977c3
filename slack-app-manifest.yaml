# Paste this at https://api.slack.com/apps, under Create New App > From a manifest.
display_information:
  name: glue-triage
  description: Says why an AWS Glue run failed, and what to do about it
features:
  bot_user:
    display_name: glue-triage
oauth_config:
  scopes:
    bot:
      - chat:write
settings:
  token_rotation_enabled: false
