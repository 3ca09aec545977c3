# Why a job missed its deadline, going by its triggers and its last run.
last-run: Its last run began {start}, and ended as {state}.
no-runs: The job has no runs.
no-job:
  text: The job does not exist.
  fix:
    title: Find out whether the job was renamed or deleted
    detail: If that was meant, change the deadline's route in glue-triage.yaml.
running:
  text: A run that began {start} is still {state}.
  fix:
    title: Tell those who wait for it, and let it finish
    detail: Another run beside it would do the work twice. One that goes on far too long gets an alert of its own.
trigger-off:
  text: Its trigger {trigger} is not activated. {lastRun}
  fix:
    title: Find out why the trigger {trigger} is off
    detail: It may have been stopped on purpose. Activating it does not make up for the run that was missed.
failed:
  title: Start from that run's failure
  detail: Its alert has the reason, and so has glue-triage diagnose --job with this job's name.
no-trigger:
  title: Look at whatever starts the job
  detail: No trigger in Glue does, so it may be Airflow, Step Functions or a schedule in EventBridge.
not-fired:
  title: See why the trigger {trigger} did not fire
  detail: Look at its schedule, which is in UTC, or at the runs that it waits for.
workflow:
  title: Look at the last run of the workflow {workflow}
  detail: A step before this one may have failed, or still be running.
