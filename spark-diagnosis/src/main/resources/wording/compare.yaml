# What `glue-triage compare` says. A is the earlier run, and B the later.
verdict:
  fixed: "The fix worked: A failed, and B succeeded."
  succeeded-with-less: "B succeeded where A failed, but it wrote fewer records. Check the record counts before you trust B."
  other-input: "B succeeded, but with other arguments than A. A's input has not been rerun."
  other-job: "B succeeded, but it is a run of a different job from A. A's input has not been rerun."
  succeeded-earlier: "B succeeded before A failed, so it shows no fix. Name the earlier run first."
  same-failure: "The fix did not work: B failed in the same way as A."
  different-failure: "B failed too, but in a different way from A."
  broke: "B failed where A succeeded."
  both-succeeded: "Both runs succeeded."
  unfinished: "There is no verdict, since one of the runs neither succeeded nor failed."
measure:
  seconds: "Duration"
  dpuHours: "DPU-hours"
  usd: "Cost, estimated"
  peakDriverHeap: "Peak heap, driver"
  peakExecutorHeap: "Peak heap, executors"
  peakHeapBytes: "Peak heap in a task"
  spillBytes: "Spilled to disk"
  skew: "Skew, largest ÷ median"
  recordsRead: "Records read"
  recordsWritten: "Records written"

# Warnings.
fewer:
  recordsWritten: "B wrote fewer records than A: {now} against {was}. Check that the change drops no rows."
  recordsRead: "B read fewer records than A: {now} against {was}. B may have had less input, so its success proves little."
near-failure: B came close to failing. {risk}
lacks-output: B lacks output. {risk}
no-change: No change to the settings or the script was found. Unless a secret, a permission or the data was changed, the failure may come back.
inputs: "What differs: {changes}."
two-jobs: These are runs of different jobs.
wrong-order: A ended after B. Name the earlier run first.

# What the figures cannot show.
no-records: "Records were not compared: that needs the Spark event log of both runs (--enable-spark-ui)."
counts-stop: A's counts stop where it failed. To be sure that B's output is complete, compare it with the last success too.
no-metrics: Heap use as a percentage needs metrics (--enable-metrics).
redacted: Secret values are redacted, so a change to one does not show.
job-edited: The job was edited after A. Glue keeps only today's default arguments, so a change to them does not show.
not-read: 'Not read for {run}: {gap}'
