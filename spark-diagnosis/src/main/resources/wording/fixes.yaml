# Fixes for reruns, stuck runs, denials and unknown failures, and what several fixes share.
changes-output: '{title} (changes the output)'
at-lines: '{? at line {lines}}'

# What follows the detail of a fix that is a setting.
trial:
  in-script: 'The script sets {key}{lines}, which overrides --conf. Change it to {value} in the script.'
  locked: '{argument} is a non-overridable argument, so change it in the job.'
  masked: Where this shows {mask}, keep the job's current value.
  variables: '{?First set {names} in your shell.}'

# How to tell that a fix worked.
check: >-
  {?Change{safe}}{safe|See what this run wrote. Then change} one thing, rerun on the same input and compare row
  counts.{? Expect {resource} use under 80%, and no task much slower than the others.}

rerun:
  why: The cause may be outside the job.
  safe:
    title: Run it again once, unchanged
    detail: '{why}'
  unknown:
    title: Check whether this run wrote anything
    detail: >-
      If the run wrote nothing, or the job overwrites its output, try one more run. To tell future alerts whether a
      rerun is safe, set the job's tag {tag}.
  unsafe:
    title: Check what this run already wrote
    detail: &written >-
      Look for this run's rows in the target, or in the table's history. Remove those rows, or rerun only what is
      missing.
  unsafe-retry:
    title: Check the target for rows written twice, once Glue's retry has ended
    detail: *written
  retry:
    title: Wait for Glue's retry
    detail: The retry starts automatically. If you start another run too, the work is done twice.

stuck:
  written:
    title: See what the run has written, before you stop it
    detail: Stopping does not undo what the run has committed, and {reason}.
  stop:
    title: Stop the run, unless it is meant to take this long
    detail: Glue does not retry a stopped run. Its output may be missing or partial until the job next succeeds.

access:
  role: the role {name}
  allow:
    title: Allow {action} for {role|the job's role}
    detail: >-
      Add this statement to the role's policy.{? Glue needs the action on the catalog, the database and the table, so
      add any of those that the role lacks.{catalog}}
    snippet: '{statement}'
  deleting:
    title: Allow s3:DeleteObject on {target|the output} for {role|the job's role}
    detail: A write deletes its temporary files, and whatever it overwrites.
  writing:
    title: Allow s3:PutObject on {target|the output} for {role|the job's role}
    detail: >-
      Writing also needs s3:DeleteObject. Spark reads the input during the write, so if the role already has both
      permissions, check s3:GetObject and s3:ListBucket on the input.
  reading:
    title: Allow s3:GetObject and s3:ListBucket on {target|the input} for {role|the job's role}
    detail: s3:ListBucket goes on the bucket's own ARN, and s3:GetObject on the objects in it.
  no-action:
    title: Allow the call in the policy of {role|the job's role}
    detail: >-
      The error does not name the IAM action for {target|the call}, but CloudTrail shows it. For S3, reading needs
      s3:GetObject and s3:ListBucket, and writing needs s3:PutObject and s3:DeleteObject.

unknown:
  crawler:
    title: Read the crawler's log
    detail: The log stream in {group} has the crawler's name. The role needs logs:PutLogEvents to write it.
  not-started:
    title: Check that the job exists, under the name that its trigger gives
    detail: If the job was renamed or deleted on purpose, change the trigger too.
  silent:
    title: Make the script log its failure
    detail: >-
      Read the end of the run's error and output logs. If they say nothing, have the script call
      logging.exception(...) before it exits, and check that the job's role may write to CloudWatch Logs.
  error:
    title: Start from the quoted error
    detail: Open the log at the time of the error, and read the lines before the error.
