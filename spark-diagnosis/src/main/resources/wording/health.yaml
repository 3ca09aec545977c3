# What the function answers to doctor and test-alert. The command's own checks are not here.

other-release: The function and this command are from different releases. Deploy this command's release.

settings:
  read: The function has read it.
  none: None was deployed, so the defaults apply.
  unreadable: The function could not read it, so alerts take the default route and quote nothing. {why|Its log says why.}

table:
  read: The function can read it.
  unreadable: It cannot be read, so alerts may repeat

spoke:
  well: Its role can be assumed, and no event is stuck. Its latest event came on {day}.
  silent: Its role can be assumed, and no event is stuck. No event has come yet.
  blocked: It has events that it could not send to the hub. Fix the cause, then purge its RuleFailures queue.
  not-assumed: The role {role} could not be assumed
  denied: "{failure} Run the hub's SpokeCommand there, or correct this account's regions in glue-triage.yaml."

sweep:
  no-table: The sweep's status is unknown, because the table could not be read.
  not-yet: No sweep has finished since the deployment. One runs every 15 minutes.
  never: No sweep has finished. Its rule may be off; if not, the function's log says why.
  latest: The latest sweep, {age} min ago, covered {swept} of {all} jobs, crawlers and workflows.
  overdue: A sweep should run every 15 minutes. Its rule may be off; if not, the function's log says why.
  unread: It could not read the runs of {count} of them. The function's log has their names.
  unlisted: "It could not list the crawlers or the workflows, and the function's log says why.{? A spoke from an earlier release lacks that permission: deploy the spoke again.{spoke}}"
  partial: It checks each one about every {minutes} min, and looks back a day.

event:
  arrived: The event for the run of {job} that ended at {time} arrived.
  lost: The event for the run of {job} that ended at {time} did not arrive. Glue sometimes loses an event. If this happens often, check the EventBridge rule in that account and Region.

trial:
  no-run: "No run to try: none has ended in the {jobs} of this type that doctor checked."
  run: The run {id} ({state}, {day})
  undiagnosed: "{run} could not be diagnosed. Please report this."
  diagnosed: "{run} was diagnosed as {kind}"
  read: "{run} was read"
  whole: "{done}, from {streams} log streams."
  lacking: "{done} without its {parts}{?, which may have expired{old}}."

jobs:
  unlisted: The jobs could not be listed (glue:GetJobs)
  no-tags: The tags of some jobs were not read, so their routes are not known

destination:
  refused: "An alert would not get through now: {reason}."
  untried: The secret holds an address. Run test-alert to check that it works.
  slack:
    token: Slack accepts the bot token. Only test-alert shows whether the bot is in the channel.
    webhook: Slack knows the webhook.{? Its channel is fixed, so slackChannel has no effect.{channel}}
  teams:
    sent: "Look for the card in the channel: a workflow can accept it and then fail."
  pagerduty:
    ready: PagerDuty accepts an event with the key. Only a page shows which service, if any, the key belongs to.
    sent: "No one was paged: PagerDuty accepted a resolve event for an incident that does not exist. That does not show which service the key belongs to."
  sns:
    confirmed: The topic has a confirmed subscription. Run test-alert to check that publishing works.
    pending: A subscription is still waiting for someone to follow the link in its confirmation.
    none: The topic has no subscription, so no one gets its alerts. Set email, or subscribe to it.
    unread: "Its subscriptions were not checked: {reason}."

sample: "The run and its logs: this is a sample, sent by glue-triage test-alert. No job failed, and its link leads nowhere."
