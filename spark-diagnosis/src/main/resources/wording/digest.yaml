# The daily digest, in a message and in the terminal.

title: "Glue digest: {broken|nothing} broken{?, {notRerun} not rerun}{?, {recovered} recovered}{?, {deleted} deleted}"
losses: "From {from} to {until} ({zone}): {runs|no failed runs}{?, and {usd} lost}."

heading:
  broken: Still broken{? (the first {most})}
  not-rerun: "Not rerun: later runs succeeded, but with other arguments{? (the first {most})}"
  recovered: Recovered{? (the first {most})}
  deleted: Deleted while broken{? (the first {most})}

# The first lines of a list that is too long.
by-kind: "{count} in all. Run ./glue-triage digest to list them. By kind: {groups}"
by-owner: "By owner: {groups}"

# A job's line: its name, what became of it, and remarks.
line: "{who}: {detail}.{? Owner: {owner}.}{? {loss}.}{? A snooze held back {alerts}.}{? {snooze}.}{? Muted.{muted}}"
broken: "{what}. Since {since}{? or earlier{earlier}}{? ({days} days)}"
not-rerun: failed {latest} with {arguments|no arguments}{?, and earlier too, since {since}}
failed: failed {since}
loss: "{runs|Stuck}{?, {usd}}"
snooze: Snoozed until {until} by {by}{? ({reason})}

no-record: No run has been recorded yet, so a job that failed earlier is not listed.
new-record: The record starts {since}. A job that has not run since then is not listed.
unchecked: "In {account} {region}, {count} of these could not be checked with Glue, and may have been fixed or deleted: {problem}."
