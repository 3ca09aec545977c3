# What is said of a run that has not failed. "what" is for the headline, and "verdict" leads the text.
limit:
  verdict: 'Warning: nothing has failed yet, but a later run may.'
  trend: '{text} The last {count} runs, oldest first: {shares}.'
  no-trend: '{text} There is no earlier run to compare it with.'
heap:
  driver:
    what: the driver's heap stayed above 90%
    text: The driver's heap stayed above 90% for {?at least {length}}{?the whole run{whole}}, and reached {peak}.
    fix:
      title: Keep rows and file lists off the driver
      detail: Look for collect(), toPandas(), a large broadcast, or a read of very many files. The command glue-triage check finds such lines.
  executor:
    what: the executors' heap stayed above 90%
    text: The executors' heap stayed above 90% for {?at least {length}}{?the whole run{whole}}, and reached {peak}.
    fix:
      title: Give each task less data
      detail: Cache less, select only the needed columns, and shuffle into more partitions.
disk:
  what: disk reached {peak}
  text:
    driver: The driver's disk was {peak} full.
    executor: The executors' disks were {peak} full.
time:
  what: it used {share} of its time-out
  text: The run took {length} of its {minutes}-minute time-out.
  longer: If the longer time-out works, set it in the job.
  more-workers: More workers help if the work is spread evenly.
long-run:
  what: a run is taking longer than usual
  verdict: 'Warning: it is still running, and may yet succeed.'
  text: '{overrun} One earlier success took longer.'
  fix:
    title: Check whether this run has more to do than usual
    detail: The run will be reported as stuck if it shows no progress, or takes longer than that earlier success.
crawl:
  what: it logged an error
  verdict: 'Warning: the crawl may have left something out.'
  text: '{summary} What the crawler could not read is missing from the catalog.'
failed-write:
  verdict: 'Warning: Glue shows a success, but output is missing. Do not just rerun it.'
  text: The write{? to {target}} at line {line} failed, and the {catcher} at {handler} let the run go on.{? One other write failed too.{one}}{? {others} other writes failed too.}
  code: 'Line {line}: {code}'
  error: 'The error: {error}'
  check:
    title: Check what {target|the write's target} holds now
    detail: "A failed write can leave some of its rows, and a failed overwrite can leave none of the old ones. Tell the people who use this data. Fix the error, then write only what is missing: a full rerun would repeat the writes that worked.{? If the job's bookmark moved past this run's input, no later run will read it.{bookmarked}}"
  in-handler:
    title: Make the handler at {handler} fail the run
    detail: End the handler with {raise}. Or record the failure there, and raise it before the job commits. If Glue retries this job, first make sure that the job's other writes are safe to run twice.
  in-future:
    title: Make the unread future at {handler} fail the run
    detail: Call the future's result() before the job commits. If Glue retries this job, first make sure that the job's other writes are safe to run twice.
no-rows:
  verdict: 'Warning: Glue shows a success, but its output may be empty or stale.'
  text: Spark counted no rows written{? to {targets}}{? ({lines})}. Each of the last {runs} counted runs wrote {least}{? to {most}}. {read}
  none-read: Spark counted no rows read, either.
  some-read: This run read {rows}.
  no-input:
    title: Check whether the input arrived
    detail: "Check the upstream job, and the path, date or partition that this run read. If the script overwrites its output, the old rows may be gone: tell the people who use this data.{? If the job's bookmark moved past this run's input, no later run will read it.{bookmarked}}"
  all-dropped:
    title: Find the filter or join that dropped every row
    detail: "Compare the dates and keys in each filter and join with today's input. One of several inputs may be empty. If the script overwrites its output, the old rows may be gone: tell the people who use this data.{? If the job's bookmark moved past this run's input, no later run will read it.{bookmarked}}"
