# Why a job missed its deadline, going by its triggers and its last run.
last-run: Its last run began {start}, and ended as {state}.
no-runs: The job has no runs.
no-job:
  text: The job does not exist.
  fix:
    title: Find out whether the job was renamed or deleted
    detail: If that was on purpose, change the deadline's route in glue-triage.yaml.
running:
  text: A run that began {start} is still {state}.
  fix:
    title: Let the run finish, and tell the people who wait for it
    detail: A second run would do the work twice. If this run takes far too long, it gets its own alert.
trigger-off:
  text: Its trigger {trigger} is not activated. {lastRun}
  fix:
    title: Find out why the trigger {trigger} is off
    detail: Someone may have stopped the trigger on purpose. Activating it does not start the run that was missed.
failed:
  title: Find out why the last run failed
  detail: Read that run's alert, or run glue-triage diagnose --job with this job's name.
no-trigger:
  title: Check the scheduler that starts the job
  detail: No Glue trigger starts this job. The scheduler may be Airflow, Step Functions or a schedule in EventBridge.
not-fired:
  title: See why the trigger {trigger} did not fire
  detail: Check the trigger's schedule, which is in UTC, or the runs that the trigger waits for.
workflow:
  title: Check the last run of the workflow {workflow}
  detail: A step before this job may have failed, or still be running.
