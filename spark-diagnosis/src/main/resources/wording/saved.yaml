# What `diagnose` says of saved files that hold too little.
airflow-alone: "this Airflow log {?says that the run ended as {state}, but }holds none of the job's log; set verbose=True on the operator, or run glue-triage diagnose --job {job|NAME}{? --run {run}}"
query:
  unfinished: "The rest of the Logs Insights query: it had not finished."
  cut-short: "The rest of the Logs Insights query: it matched {matched} events and returned {returned}."
rest-of-file: "The rest of {file}: {reason}."
not-a-log: "The file logs/{file}: its name ends in neither .jsonl nor .log."
alone:
  run: "The job and the logs: only the run was given."
  airflow: "The job's log: the Airflow log does not include it."
  job-run: "The run, the job and the logs: only the event was given."
  no-run: "The run, the job and the logs: only the event was given."
  crawl: "The crawl and its log: only the event was given."
other-runs:
  reports: "Other runs: only the latest failed run was diagnosed, or the latest run if none failed."
  given: "The event or the job run that was given: the logs are of another run."
  latest: "The streams of other runs: only the latest run in these logs was diagnosed."
  one: "The streams of other runs: only one run was diagnosed."
  earlier: "Earlier runs in {file}: only the last was diagnosed."
