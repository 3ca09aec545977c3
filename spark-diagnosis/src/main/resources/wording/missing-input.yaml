# What a listing of S3 says of an input that was missing or empty. {name} is the name that the job
# asked for, and {dated} is that name with the folders of its time, such as 2026/12/08.

absent: '{parent} still has no {name}.{? It is empty.{empty}}{? It has {some}}{? and {more} more}{?.{listed}}'
unordered:
  text: '{name} is still missing.'
  fix: &wait
    title: Make sure that the upstream finishes {dated}
    detail: Find what writes {feed}. Until that writer has finished, a rerun would read only part of the data.
near:
  text: &near '{parent} has no {name}, but it has {near}.'
  fix:
    title: See whether the job means {near}
    detail: If it does, correct {name} in the script or in the argument that gives it.
being-uploaded:
  text: *near
  fix: *wait

# One of a series of dated names is missing.
late:
  text: '{dated} is still missing. The newest is {newest}{?, written {written}}. The upstream is probably late.'
  fix: *wait
future:
  text: '{dated} is still missing. The newest is {newest}{?, written {written}}. The date asked for is in the future.'
  fix:
    title: Check the date that the job was given
    detail: An upstream job has probably not written {dated} yet.
stopped:
  text: '{dated} is still missing. The newest is {newest}{?, written {written}}. The upstream has probably stopped, or moved.'
  fix:
    title: Find out why nothing came after {newest}
    detail: Find what writes {parent}, and whether it now writes elsewhere. Do not use another date's data instead.
day-off:
  text: '{dated} is a {day}, and none of the {dates} other dates that were found is a {day}. The upstream probably writes nothing for that day.'
  fix:
    title: Check the date that the job was given
    detail: If a {day} has no data, leave it out of the job's schedule.
backfill:
  text: '{dated} is still missing. The newest in its folder is {newest}.'
  fix: &restore
    title: Have {dated} written, or restored
    detail: The data is unlikely to arrive by itself. Backfill it upstream, or look for earlier object versions in the bucket. Do not use another date's data instead.
skipped:
  text: '{dated} is missing, though the later {later} is there. The upstream skipped it or has yet to write it, or it was deleted.'
  fix: *restore
expired:
  text: '{dated} is older than the oldest that is there, {later}. It has expired, or was never written.'
  fix: *restore

# The path is there.
empty-folder:
  text: '{uri} is still empty.'
  fix: *wait
uncommitted:
  text: '{name} is there, but holds only a write that has not been committed.'
  fix: *wait
no-data:
  text: '{name} is there, but holds no data, only markers or empty files.'
  fix:
    title: Find out why the upstream wrote no rows
    detail: If an empty input is normal, have the script test for it and end early.
behind-bookmark:
  text: Nothing in {uri} is newer than the last success, so the bookmark probably left no file to read. The newest was written {written}.
  fix:
    title: Find out whether the upstream is late
    detail: If a run with nothing new is normal, have the script test for it and end early. Resetting the bookmark would load every file again.
was-there:
  text: &was-there '{uri} was there before the run, with {files} file{?s{several}}.'
  fix:
    title: Check how the job reads {uri}
    detail: Check the read's format, filters and bookmark. Files in subfolders that are not named column=value need recurse, or recursiveFileLookup.
partition-was-there:
  text: *was-there
  fix: &check-catalog
    title: Check that {table} has the partition {partition}
    detail: A job reads only the partitions that the Data Catalog lists. If this partition is not listed, wait for the upstream to finish, then run whatever adds partitions, such as the table's crawler. If it is listed, check the job's bookmark.
arrived: &arrived '{name} has arrived since the run began: {whole|at least }{files} file{?s{several}}, written {written}.'
why-rerun: The missing input is now complete.
partition-arrived:
  text: *arrived
  fix: *check-catalog
arriving:
  text: '{name} has arrived since the run began: {whole|at least }{files} file{?s{several}}, written {written}. There is no _SUCCESS marker, so it may be incomplete.'
  fix: *wait
