# What `diagnose` says of saved files that hold too little.
airflow-alone: "this Airflow log {?says that the run ended as {state}, but }holds none of the job's log; set verbose=True on the operator, or run glue-triage diagnose --job {job|NAME}{? --run {run}}"
query:
  unfinished: "The rest of the Logs Insights query: it had not finished."
  cut-short: "The rest of the Logs Insights query: it matched {matched} events and returned {returned}."
