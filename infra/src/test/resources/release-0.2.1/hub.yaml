accountName: central
email: [on-call@example.com, data@example.com]
slackSecret: glue-triage/slack
accounts: [{id: 444455556666, name: staging}]
organization: o-a1b2c3d4e5
