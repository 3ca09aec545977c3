# What `glue-triage replay` says of routes, and of what it sends.
route:
  muted: "{routes}, so this alert is sent nowhere."
  taken: "{routes}.{? A place that several routes name is told once.{several}}"
  no-tags: "{text} A route{? before it{earlier}} goes by tags, and none of those is known for this job."
no-page: "{job}: no page would go, since no route that it takes pages"
page-later: "{job}: this page goes only after {count} failures in a row"
unsent:
  no-alert: "{job}: nothing sent, since {state} raises no alert"
  muted: "{job}: nothing sent, since it is muted"
  only-pages: "{job}: nothing sent, since it pages no one, or has paged already"
  repeat: "{job}: nothing sent, since this run was sent already"
  output-warned: "{job}: nothing sent, since the job has had a warning about its output in the last 20 hours"
  limits-warned: "{job}: nothing sent, since the job has had this week's warning about its limits"
