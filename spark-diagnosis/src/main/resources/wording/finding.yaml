# What a finding says where no rule has the words.
undiagnosed: The run could not be diagnosed.
no-reason:
  not-started: Glue could not start the run, as when a trigger names a job that was deleted.
  no-logs: Glue's message gives no reason, and no logs could be read.
  in-logs: Neither Glue's message nor the logs that were read give a reason.
  crawl: Neither Glue's message nor the crawler's log gives a reason.
no-rule:
  ending: No rule recognises the {type|error} that ended the run.
  last-logged: No rule recognises the {type|error} that was logged last.
  crawl: No rule recognises the crawler's error.
time-out-behind: '{summary} Likely reason: {reason}'
overrun: It has run for {elapsed}. A usual run takes {usual}.
overrun-unchecked: It has run far longer than usual, and its progress could not be checked.
missed: No run had succeeded by {deadline}.
by-metrics:
  memory.driver: The logs do not say where it ran out, but the driver's heap reached {share}.
  memory.executor: The logs do not say where it ran out, but the executors' heap reached {share}.
  disk.full: The logs do not say where it ran out, but the workers' disks reached {share}.
died-listing: The driver died with no error while it listed the input files. This happens when there are too many files.
# A cause's clause as a sentence. Its first letter is then made a capital.
cause: '{?{place}: }{?probably, {likely}}{clause}.'
# Values for the blanks of a rule's texts.
value:
  timeout: '{minutes}-minute time-out'
  crawler-role: '{role|the crawler''s role}'
  batches-worked: earlier batches
  jdbc-worked: an earlier JDBC step
nearest:
  one: The nearest name is {names}.
  many: The nearest names are {names}.
