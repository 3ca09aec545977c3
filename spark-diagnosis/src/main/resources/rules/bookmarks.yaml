# Job bookmarks.

- id: bookmark-version
  kind: config.job
  confidence: likely
  rerun: maybe
  match: '(?i)Continuation update failed|VersionMismatchException.*(continuation|bookmark)|bookmark.{0,30}version mismatch'
  confirmedBy: aws
  summary: The job's bookmark changed during the run, as it does when two runs overlap or the bookmark is reset.
  fixes:
    - title: Set the job's maximum concurrency to 1, so that one run at a time uses the bookmark
      detail: This run wrote its output before the commit failed, so look for rows written twice before another run.
    - rerun-if-safe
  wontHelp: resetting or disabling the bookmark, which loads all of the input again
  examples: 'com.amazonaws.services.gluejobexecutor.model.VersionMismatchException: Continuation update failed due to version mismatch. Expected version 12 but found version 13'
  nearMisses: Python in worker has different version 3.9 than that in driver

- id: bookmark-range
  kind: config.job
  match: '(Missing option or value for |Invalid option\(s\) ?)--job-bookmark-(from|to)'
  confirmedBy: aws
  summary: The run has half of a bookmark's range, or has a range while the bookmark is not paused.
  fixes:
    - title: For a normal run, remove --job-bookmark-from and --job-bookmark-to
      detail: They work only together, and only with job-bookmark-pause.
    - title: To load old input again, pass both, and pause the bookmark
      changesOutput: true
      detail: Each takes a run's id. A job that appends then writes those rows twice.
  examples: 'RuntimeError: Missing option or value for --job-bookmark-to'
  nearMisses: 'RuntimeError: Missing option or value for --day'

- id: no-bookmark-yet
  kind: config.job
  facts: {awsCode: EntityNotFound, message: 'JobBookmark operation|Continuation for job'}
  summary: The job has no bookmark yet. Its first job.commit() with bookmarks on makes one.
  fixes:
    - title: Catch EntityNotFoundException where the script reads or resets the bookmark
      detail: If the job should have a bookmark, check its name, and that it calls job.init() and job.commit().
  examples: 'An error occurred (EntityNotFoundException) when calling the GetJobBookmark operation: Continuation for job orders not found'
  nearMisses: 'An error occurred (EntityNotFoundException) when calling the GetTable operation: Table orders not found'

- id: bookmark-setup
  kind: config.job
  confidence: likely
  match: '(?i)bookmark ?keys?\b.*(not|invalid|mismatch)|(invalid|unsupported|not).*\bbookmark ?keys?|job-bookmark-(option|from|to)|Job is not initialized|JobBookmark\w*Exception'
  confirmedBy: aws
  summary: The job's bookmark settings do not fit the source or the script.
  fixes:
    - title: Check the bookmark keys and calls
      detail: >-
        jobBookmarkKeys must name existing columns, and stay the same between runs. Call job.init() before
        reading. Resetting the bookmark would load all of the input again.
  examples: 'java.lang.IllegalArgumentException: Job bookmark keys [updated] do not match the keys of the last run'
  nearMisses: 'KeyError: ''bookmark'''

- id: commit-without-init
  kind: config.job
  match: '^Not initialized|Job\.commit\. Not initialized'
  context: 'Job\$?\.commit'
  summary: The script commits its job, and never began it.
  fixes:
    - title: Call job.init(args["JOB_NAME"], args) before the first read
      detail: The output was written before the commit failed, so look at it before another run.
  examples: An error occurred while calling z:com.amazonaws.services.glue.util.Job.commit. Not initialized
  nearMisses: An error occurred while calling o12.load. Not initialized
