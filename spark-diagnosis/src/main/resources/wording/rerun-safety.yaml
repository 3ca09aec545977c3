# Why a rerun is safe or is not. Each is a clause with no full stop.
not-known: what the run wrote is not known
crawl: a crawl writes no data
tag: the job's {tag} tag says so
never-started: the script never started
commit-unknown: a commit was reported as failed, but may have succeeded
bookmark-behind: the output may be written but the bookmark has not moved, so a rerun may write the same rows twice
in-append: the run failed in an append or a database write, and some of its rows may already be written
not-followed: the script could not be analysed up to the point of failure
safe:
  no-write: the run wrote nothing
  one-write: the one write, at {line}, adds no rows to an earlier output
  writes: no write adds rows to an earlier output
# A step that may have run, by its script.SideEffect.
step:
  appends: '{line} may already have added rows to {target|its target}, and a rerun could add them again'
  merges: '{line} may already have merged rows into {target|its target}'
  writes-to-database: '{line} writes to {target|a table} in a database, and some rows may already be written'
  alters: '{line} may already have changed or deleted data in {target|its target}'
  writes-somehow: '{line} writes to {target|its target}, and may not replace what is there'
  creates: '{line} may already have created {target|its target}, and fails if that exists'
  commits-bookmark: '{line} may already have moved the bookmark, so a rerun may skip this run''s input'
unknown:
  import: '{line} imports {target|a module}, whose code could not be read'
  sql: '{line} runs SQL that may write data'
  call: '{line} calls {name}(), which may write data'
  code: '{line} runs code that may write data'
overwrite:
  target-not-known: an unknown target
  also-read: '{line} overwrites {target|its target}, which the job also reads'
  changing: '{line} overwrites {target|its target}, but a rerun may write to another name or partition, so the same rows could end up in two places'
  maybe-read: '{line} overwrites {target|its target}, which the job may also read'
