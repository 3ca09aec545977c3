# The report on all jobs. A job's line follows its name and a colon.
title:
  named: "Glue report for {date}: {jobs} to look at"
  quiet: "Glue report for {date}: nothing to report"
jobs: "{count} job{?s{several}}"
summary: "In the last {days} day{?s{several}}, {jobs} cost about {usd}. Failed runs cost {lost} of that total."
no-history: "No run of the last 30 days is recorded. The history begins with the first run that ends after you deploy this release."
short-history: "Too little history for {jobs}. A trend needs 8 weeks of runs, at least one a week. Advice on workers needs 5 weeks, with runs on 20 days."
more: "And {count} more. See ./glue-triage report --all"

heading:
  limits: "May fail within 30 days"
  oversized: "More workers than they use"
  losses: "Money lost to failures and retries"
  rises: "Largest rises in cost"
  hints: "Possible savings with Flex, and jobs that are not measured"

limit:
  time: "may reach its time-out from about {date}. Its longest run would take about {percent}% of the time-out today, and grows {growth}% a month. Raise the time-out, then run ./glue-triage diagnose on its latest run. The job costs {usd} a month."
  driver-heap: "may fill the driver's heap from about {date}. Its heaviest run would use about {percent}% of the heap today, and grows {growth}% a month. Bring less data to the driver, or use a worker type with more memory. The job costs {usd} a month."
  executor-heap: "may fill the executors' heap from about {date}. Its heaviest run would use about {percent}% of the heap today, and grows {growth}% a month. Use a worker type with more memory. The job costs {usd} a month."
  disk: "may fill a disk from about {date}. Its heaviest run would use about {percent}% of the disk today, and grows {growth}% a month. Use a worker type with a larger disk. The job costs {usd} a month."
oversized: "has {workers} {type} workers, and its heaviest recent run fits on {advised}. Set the number of workers to {advised} to save about {usd} a month. Runs may take about 10% longer."
loss: "{failures} of {runs} runs failed in 30 days, and cost {usd}. Find the most common cause with ./glue-triage history --since 30d, and fix that first."
rise:
  each-run: "rose from {before} to {after} a month. To see why, run ./glue-triage compare on its latest run and one from 5 weeks ago."
  more-runs: "rose from {before} to {after} a month. It now runs {runs} times a week, up from {earlier}. Check that the extra runs are wanted."

hint:
  job:
    flex: "Flex would save about {usd} a month, but a run may start late and lose workers. If no one is waiting for its result, set ExecutionClass to FLEX."
    no-event-log: "has cost {usd} in the last 30 days, and its use of workers is not measured. Set --enable-spark-ui true and --spark-event-logs-path, and do not turn off warnings in glue-triage.yaml. An event log over 20 MB or 5,000 tasks is not read."
    no-metrics: "has cost {usd} in the last 30 days, and its heap or disk is not measured. Set --enable-metrics and --enable-observability-metrics true (Glue 4.0 or later)."
  all:
    flex: "Flex could save about {usd} a month on {jobs}, if no one is waiting for the results. See ./glue-triage report --all"
    no-event-log: "The use of workers is not measured for {jobs} ({usd} in the last 30 days). Set --enable-spark-ui true and --spark-event-logs-path, and do not turn off warnings in glue-triage.yaml. An event log over 20 MB or 5,000 tasks is not read."
    no-metrics: "Heap or disk is not measured for {jobs} ({usd} in the last 30 days). Set --enable-metrics and --enable-observability-metrics true (Glue 4.0 or later)."

chart:
  fleet: "Dollars a day, all jobs"
  limit: "Percent of the limit, each day's peak"
  workers: "Workers needed each day"
  lost: "Dollars lost each day"
  cost: "Dollars a day"

not-saved: "{file} is not a file that report --save wrote"
not-written: "{file} cannot be written; check that its folder exists"
