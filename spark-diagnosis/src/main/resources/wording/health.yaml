# What the function answers to doctor and test-alert. The command's own checks are not here.

other-release: It is of another release than this command. Deploy this one.

settings:
  read: The function has read it.
  none: None was deployed, so the defaults apply.
  unreadable: The function could not read it, so alerts take the default route and quote nothing. {why|Its log says why.}

table:
  read: The function can read it.
  unreadable: It cannot be read, so alerts may repeat

spoke:
  well: Its role can be assumed, and no event is stuck. Its latest came on {day}.
  silent: Its role can be assumed, and no event is stuck. None has come yet.
  blocked: It has events that it could not send to the hub. Mend the cause, then purge its RuleFailures queue.
  not-assumed: The role {role} could not be assumed
  denied: "{failure} Run the hub's SpokeCommand there, or correct this account's regions in glue-triage.yaml."

sweep:
  no-table: Its record is in the table, which could not be read.
  not-yet: None has finished since the deployment. One runs every 15 minutes.
  never: No sweep has finished. Its rule may be off; if not, the function's log says why.
  latest: The latest, {age} min ago, covered {swept} of {all} jobs, crawlers and workflows.
  overdue: One is due every 15 minutes. Its rule may be off; if not, the function's log says why.
  unread: It could not read the runs of {count}, which the function's log names.
  unlisted: "It could not list the crawlers or the workflows, and the function's log says why.{? A spoke of an earlier release may not: deploy it again.{spoke}}"
  partial: It comes to each about every {minutes} min, and looks back a day.

event:
  arrived: The event for the run of {job} that ended at {time} arrived.
  lost: The event for the run of {job} that ended at {time} did not arrive. Glue loses one now and then; if it is more, check the rule there.

trial:
  no-run: "No run to try: none has ended in the {jobs} of this sort that it looked at."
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
  untried: The secret holds an address. Only test-alert can try it.
  slack:
    token: Slack accepts the bot token. Only test-alert shows whether the bot is in the channel.
    webhook: Slack knows the webhook.{? Its channel is fixed, so slackChannel has no effect.{channel}}
  teams:
    sent: "Look for the card in the channel: a workflow can accept it and then fail."
  pagerduty:
    ready: PagerDuty accepts an event with the key. Only a page shows which service, if any, the key belongs to.
    sent: "No one was paged: it accepted the end of a page that does not exist. That does not show which service the key belongs to."
  sns:
    confirmed: The topic has a confirmed subscription. Only test-alert tries publishing.
    pending: A subscription is still waiting for someone to follow the link in its confirmation.
    none: The topic has no subscription, so no one gets its alerts. Set email, or subscribe to it.
    unread: "Its subscriptions were not checked: {reason}."

sample: "Anything: this is a sample, sent by glue-triage test-alert. No job failed, and its link leads nowhere."
