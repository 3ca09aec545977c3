# What `glue-triage replay` says of routes, and of what it sends.
route:
  muted: "{routes}, so this alert is sent nowhere."
  taken: "{routes}.{? A destination that several routes name gets the alert once.{several}}"
  no-tags: "{text} A route{? before it{earlier}} matches on tags, and none of those tags is known for this job."
no-page: "{job}: no page would be sent, since none of its routes pages"
page-later: "{job}: this page is sent only after {count} failures in a row"
unsent:
  no-alert: "{job}: nothing sent, since {state} raises no alert"
  muted: "{job}: nothing sent, since it is muted"
  only-pages: "{job}: nothing sent, since it pages no one, or has paged already"
  repeat: "{job}: nothing sent, since this run was sent already"
  output-warned: "{job}: nothing sent, since the job has had a warning about its output in the last 20 hours"
  limits-warned: "{job}: nothing sent, since the job has had this week's warning about its limits"
