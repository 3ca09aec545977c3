# Warnings of settings that are valid, but do not do what they seem to. Each follows the file, the
# line and the key, and gets a full stop.

pattern:
  dot-star: '"{text}" is not read as a regular expression: * stands for any text, and every other character is literal. Write * in place of .* (or .** if the dot is meant)'
  regex: '"{text}" is not read as a regular expression: * stands for any text, and every other character is literal. Write plain names with *{?, and several as [a-*, b-*]{ofJobs}}'
  jobs: '"{text}" is read as one name. For a list, write [{items}]'
  tag: '"{text}" is read as one value. Write a route for each'

no-slack: gets nothing, since the route's slackSecret is none
no-pager: pages no one, since the route has no pagerDutySecret
account: names {id}, which the top-level accounts does not list, so no run comes from it{?, unless it is the stack's own{unsure}}
region: names {region}, which this release does not know as a Region. Check its spelling
inherited-pager: makes this route page with the pager at the top of the file, whatever route {others} says. Name the pager in route {route}, or give it none

# A route that earlier ones hide. Each of the entries below is a {how}.
move: "{job|has an entry that} {how}. Move route {route} up{?, with continue: true{pages}}"
hidden:
  unreached: "is never reached: route {others} takes all of its runs first"
  deadline: gets its deadline from route {others}, and not from this one
  alerts: keeps its deadline, but route {others} takes all of its alerts
  page: does not page for a run that route {others} takes first
  severity: pages at a lower severity for a run that route {others} takes first
