# The fixes of each cause. {line} is the line at fault, and wont-help has one thing on each line.
in-module: >-
  The patch changes the module {module} for every caller. Only this job's calls were checked, so look at any
  other job that uses it.
query-in-script: >-
  The code uses the script's own names. Run it in a copy of the job that writes nothing, just before the
  statement of line {line}.

collect:
  wont-help: more workers, since there is only one driver
  keep-off:
    title: Keep the rows off the driver{? at line {line}}
    detail: >-
      In place of collect() or toPandas(), do the same work in Spark and write the result with df.write.
      For one output file, call repartition(1) and then,
      if the rows were sorted, sortWithinPartitions() with the same keys: repartition() loses their order. To match
      to_csv(), give the same sep, header=True if it wrote one, and escape='"'. Spark writes a folder, so move its one
      file to the old name. To look at a few rows, use limit(20).show().

broadcast:
  wont-help: |
    more workers, since the driver and each executor hold the whole table
    {?a broadcast threshold, since a hint overrides it{hinted}}{hinted|a higher broadcast threshold, which broadcasts more}
  patch:
    title: Replace the broadcast hint at line {line}
    detail: &shuffles Spark then shuffles both sides, and no process holds a whole table. The rows stay the same.
  by-hand:
    title: Remove the broadcast hint at line {line}
    detail: *shuffles
  any:
    title: Remove any broadcast() or /*+ BROADCAST */ hint
    detail: *shuffles
  less:
    title: Broadcast less
    detail: Select only the columns and rows that the join needs before it.

large-plan:
  wont-help: more workers, since only the driver works on the plan
  patch:
    title: &cut Cut the plan with a checkpoint inside the loop{? at line {line}}
    detail: A checkpoint keeps the rows and starts a fresh plan.
  by-hand:
    title: *cut
    detail: >-
      Every fifth round, replace the loop's DataFrame by its localCheckpoint(), which starts a fresh plan.
      A DynamicFrame has no checkpoint.
  in-s3:
    title: *cut
    detail: >-
      Give spark.sparkContext.setCheckpointDir() a folder in S3. Every fifth round, replace the loop's DataFrame by
      its checkpoint(), which starts a fresh plan. With Flex or auto scaling, a local checkpoint can be lost.
  no-loop:
    title: Replace the loop with one operation
    detail: Use one select() or withColumns() for many columns, and one read of many paths for many unions.
  no-unions:
    title: Replace the unions{? at line {line}} with one operation
    detail: >-
      For many files, give one read the list of paths. For rows that Python makes, collect them in a list and call
      createDataFrame() once. For one filter or total for each value, use groupBy(), or join to a DataFrame of
      the values.
  batches:
    title: If the unions must stay, cut the plan with checkpoints
    detail: >-
      Give spark.sparkContext.setCheckpointDir() a folder in S3. Union about 50 DataFrames at a time, call
      checkpoint() on each result, and union those. The rows stay the same.

skew:
  wont-help: more workers, auto scaling or more partitions, since all the rows of one key go to one task
  patch:
    title: Salt the join at line {line}
    detail: It spreads each key of the heavy side over 32 tasks. The rows stay the same, whichever key is hot.
  by-hand:
    title: Salt the join{? at line {line}}, if its type allows
    detail: >-
      Spread the hot side over salts, and repeat the other side for each. That keeps the rows only in an inner
      join, or if the hot side is the one that a left or right join keeps.
  in-two:
    title: Split the join{? at line {line}} into its matched and its unmatched rows
    detail: >-
      Make an inner join with the hot side first, which Spark can stream and split. Then add the rows that the
      outer join keeps without a match: find them with an anti join, and give them nulls for the other columns.
      Select the columns in their old order. With the same condition in both joins, the rows stay the same.
  distinct:
    title: Join against only the distinct keys{? at line {line}}
    detail: >-
      A semi or anti join only asks whether a key is there. Select the columns of the condition from its right
      side, and call distinct(). The rows stay the same.
  as-data-frames:
    title: Join as DataFrames at line {line}, unless both sides have null keys
    detail: >-
      Call toDF() on both sides, make an inner join with the hot side first, select the columns in their old order,
      and go back with DynamicFrame.fromDF(). Spark can then stream and split the hot key. In a DataFrame join a
      null key matches nothing, so with nulls on both sides it could lose rows.
  count:
    title: Count rows by {keys|key}, to see the hot one
    detail: >-
      Group the input{? of line {line}} by its key, and show the ten largest counts. That only reads. If the top
      one is a null or a placeholder, its owner can say whether those rows are needed.
  sizes: The partition is about {needed} in memory, where an executor has {has} for it.

join-explosion:
  wont-help: a larger worker, if keys repeat by mistake, since the join still makes the extra rows
  count:
    title: Count rows by {keys|the join's key} on both sides{? at line {line}}
    detail: >-
      That only reads. A key with m rows on one side and n on the other gives up to m × n rows. If each of those
      is wanted, the output is right, and only large.
  range:
    title: If a later window keeps only one match for each row, make the join{? at line {line}} find only that one
    detail: >-
      To find the version that was valid on a date, first give each version its end date with lead(). Then join
      on that range as well as the key. Compare row counts on a sample.
  condition:
    title: If the condition lacks a column, add it
    detail: A date, a version or a tenant is the usual one.
    changes-output: true
  one-row:
    title: If one side should have one row a key, mend that side
    detail: Ask its owner which row counts. In a join that is meant to be many-to-many, this loses rows.
    changes-output: true
  pandas:
    count:
      title: Check both sides of the merge{? at line {line}} for duplicate keys{? ({keys})}
      detail: >-
        Group each side by its keys with dropna=False, and print size().nlargest(10). That only reads. A key with m
        rows on one side and n on the other gives m × n rows. Unlike SQL, pandas also matches every missing key (NaN or None) with every other.
    mend:
      title: Merge on the whole key, or make one side unique
      detail: >-
        Add the column that the key lacks, such as a date or a version. If one side should have one row for each
        key, ask its owner which row counts. Then pass validate="many_to_one", so that pandas refuses duplicates.
      changes-output: true
    room:
      title: If no key repeats, or every row is wanted, merge in pieces
      detail: >-
        For a left or inner merge, take a slice of the left side at a time, and write each result before the next.
        More memory (1 DPU for a Python shell, or a larger worker) helps only if the whole result then fits.

cross-join:
  wont-help: a few more workers, since every pair of rows is still compared
  equality:
    title: Add an equality to the join{? at line {line}} that every wanted pair meets
    detail: >-
      Use a day, a bucket or a grid cell, with its neighbours, and keep the present
      condition beside it. A pair that the equality leaves out is lost, so compare counts on a sample.

explode:
  wont-help: a larger worker, if an array is too long by mistake, since its rows are still made
  find:
    title: Find the largest arrays that are exploded{? at line {line}}
    detail: >-
      Show the ten greatest size() of the array, or the widest ranges. That only reads. An open end such as
      9999-12-31 is the usual reason.
  select:
    title: Select only the needed columns before it
    detail: Every other column is repeated for each element.
  bound:
    title: Bound the array or the range
    detail: Rows past the bound are then not written.
    changes-output: true

blocked:
  wont-help: |
    more workers, since no task was running
    more time, unless the wait would have ended by itself
  database:
    title: Look in the database for a session that blocks the statement{? at line {line}}
    detail: The usual reason is an open transaction that holds a lock on the table. Ask its owner before you end it.
  find:
    title: Find what the script waits for{? at line {line}}
    detail: >-
      Look for a lock that another process holds, a file or a flag that never came, or a server that does not
      answer.
  loop:
    title: Give that loop a deadline
    detail: &sooner >-
      The run then fails in minutes with an error that names it. A database has a lock time-out, and requests has
      timeout=.
  call:
    title: Give that call a time-out of its own
    detail: *sooner

loop:
  wont-help: '{?more workers, since each job takes only seconds{brief}}'
  one-operation:
    title: Replace the loop{? at line {line}} with one partitioned or grouped operation
    detail: >-
      If each round writes the rows of one value, keep the rows of all those values and write once, with
      partitionBy() on that column. If it overwrites, set the option partitionOverwriteMode to dynamic, or Spark
      deletes every other partition. Each folder is then named column=value, and its files lack that column, so check
      what the readers expect. For a figure for each value, use groupBy(). For many files, give one read the list of
      paths.
  cheaper:
    title: If the loop must stay, make its rounds cheaper
    detail: >-
      Call cache() before the loop on a DataFrame that every round reads, so that Spark computes it once. Rounds
      that share no target, such as one for each table, can run side by side in a ThreadPoolExecutor.
  longer:
    title: Raise the time-out only to what all the rounds need
    detail: >-
      Divide this run's time by the rounds that it finished, and multiply by the number of rounds in the loop. That can
      be many times the present time-out.

udf:
  wont-help: a larger heap, since Python runs outside it
  less:
    title: Call the Python function{? at line {line}} less often, or replace it with built-in functions
    detail: >-
      If many rows have the same {keys|input}, run it once for each distinct value and join the results back with
      eqNullSafe(), or keep its results in a dict. The rows stay the same if it always gives the same result for
      the same input. Spark's built-in functions are faster still, where they can do the same work.
  spread:
    title: Spread the rows over more tasks
    detail: >-
      Call repartition() before the function, with about three partitions for each of the executors' cores. More
      workers help only if there are tasks for them. The rows then go to more files.
  batches:
    title: Work on many rows at a time
    detail: >-
      A pandas UDF gets a whole batch of rows. Use it for vector operations, or to call a service once for each
      batch. Create clients and load models once, not for each row.

few-partitions:
  wont-help: more workers, since there are too few tasks to use them
  window:
    title: Give the window{? at line {line}} a partitionBy
    detail: >-
      Ranks, running totals and lags then start again in each partition, so do this only if that is what they
      should do.
    changes-output: true
  no-patch: We have no patch that splits this window and keeps the output.
  repartition:
    title: Remove the {call}() at line {line}
    detail: >-
      It puts too many rows into one task. Without it the same rows go to more files, each in an order of its own.
  coalesce:
    title: Remove the coalesce() at line {line}
    detail: &few >-
      It makes the same few tasks do all the work before it too. The rows then go to more files, each in an order
      of its own.
  any:
    title: Remove the coalesce() or repartition() to so few partitions
    detail: *few
  unread:
    title: Remove the coalesce() or repartition() to so few partitions, unless the order of the rows matters
    detail: >-
      It makes the same few tasks do all the work before it too. The rows then go to more files, each in an order
      of its own. The order matters after a sort, and before dropDuplicates() or first().
  one-file:
    title: Turn the coalesce() at line {line} into a repartition()
    detail: The work before it then stays parallel, and the script still gets the one file that it picks up.

unsplittable-input:
  wont-help: more workers, since one task would still read it all
  patch:
    title: Read the table in 32 ranges of {column} at line {line}
    detail: >-
      Each range opens a connection and is read at its own moment, so the table should not change meanwhile.
      Rows outside the bounds, and nulls, are still read.
  table:
    title: Read the table in parallel
    detail: >-
      Give a DynamicFrame read a hashfield, or spark.read.jdbc a partitionColumn with its bounds. Take an evenly
      spread column that has no nulls and does not change, such as the primary key. Set fetchsize too, or every
      row is fetched at once.
  file:
    title: Split the file, or store it in a format that splits
    detail: >-
      Have its producer write many files, or Parquet. For JSON, have it write one object a line, and only then
      drop multiLine.

cache:
  wont-help: S3 shuffle, since it does not move cached data
  patch:
    title: &no-cache Do not cache this DataFrame{? at line {line}}
    detail: Reading the source twice costs less than a cache that does not fit.
  by-hand:
    title: *no-cache
    detail: >-
      Reading the source twice costs less than a cache that does not fit, provided that nothing rewrites it
      meanwhile. If it must stay, select only the needed columns first, and call unpersist() after its last use.

shuffle-volume:
  wont-help: R workers, which have the same disk as the G of their size
  filter:
    title: Filter and select before the shuffle{? at line {line}}
    detail: >-
      Every column of every row is written to disk at a join, sort or aggregation. Keep only those that the output
      needs.
  more-workers: The shuffle is spread over more disks.

undersized:
  wont-help: more workers of the same type, since each task must still fit in one
  sooner: Even work finishes sooner in proportion.
