# The fixes of each cause. {line} is the line at fault, and wont-help has one thing on each line.
in-module: >-
  The patch changes the module {module} for every caller. Only this job's calls were checked, so check any other job
  that uses the module.
query-in-script: >-
  This code uses the script's variables. Put it just before the statement at line {line}, in a copy of the job that
  writes nothing.

collect:
  wont-help: more workers, since there is only one driver
  keep-off:
    title: Keep the rows off the driver{? at line {line}}
    detail: >-
      Instead of collect() or toPandas(), do the same work in Spark and write the result with df.write. For one
      output file, call repartition(1). This loses the order, so if the rows were sorted, then call
      sortWithinPartitions() with the same keys. To match to_csv(), set the same sep, escape='"', and header=True if
      the file had a header. Spark writes a folder, so move the one file in it to the old name. To see a few rows,
      use limit(20).show().

broadcast:
  wont-help: |
    more workers, since the driver and each executor hold the whole table
    {?changing the broadcast threshold, since a hint overrides it{hinted}}{hinted|a higher broadcast threshold, which broadcasts more}
  patch:
    title: Replace the broadcast hint at line {line}
    detail: &shuffles >-
      Without the broadcast hint, Spark shuffles both sides of the join, so no process must hold a whole table. The
      rows stay the same.
  by-hand:
    title: Remove the broadcast hint at line {line}
    detail: *shuffles
  any:
    title: Remove any broadcast() or /*+ BROADCAST */ hint
    detail: *shuffles
  less:
    title: Broadcast less data
    detail: Before the join, select only the columns and rows that it needs.

large-plan:
  wont-help: more workers, since only the driver works on the plan
  patch:
    title: &cut Shorten the query plan with a checkpoint inside the loop{? at line {line}}
    detail: A checkpoint keeps the rows and starts a fresh plan.
  by-hand:
    title: *cut
    detail: >-
      Every fifth round, replace the loop's DataFrame with the result of its localCheckpoint(), which starts a fresh
      plan. A DynamicFrame has no checkpoint.
  in-s3:
    title: *cut
    detail: >-
      Give spark.sparkContext.setCheckpointDir() a folder in S3. Every fifth round, replace the loop's DataFrame
      with the result of its checkpoint(), which starts a fresh plan. With Flex or auto scaling, a local checkpoint
      can be lost.
  no-loop:
    title: Replace the loop with one operation
    detail: >-
      To add many columns, use one select() or withColumns(). Instead of many unions, read all the paths in one
      call.
  no-unions:
    title: Replace the unions{? at line {line}} with one operation
    detail: >-
      For many files, give one read the list of paths. For rows that Python makes, collect them in a list and call
      createDataFrame() once. For one filter or total for each value, use groupBy(), or join to a DataFrame of
      the values.
  batches:
    title: If the unions must stay, shorten the query plan with checkpoints
    detail: >-
      Give spark.sparkContext.setCheckpointDir() a folder in S3. Union about 50 DataFrames at a time, call
      checkpoint() on each result, and union those results. The rows stay the same.

skew:
  wont-help: more workers, auto scaling or more partitions, since all the rows of one key go to one task
  patch:
    title: Salt the join at line {line}, to spread its rows over more tasks
    detail: >-
      The patch adds a number (a salt) to the join key, so that up to 32 tasks share the rows of each key. The
      output rows stay the same.
  by-hand:
    title: Salt the join{? at line {line}}, if the join type allows it
    detail: >-
      Salting spreads one key over many tasks. On the side where one key has too many rows, add a column with a
      number from 0 to 31 (the salt). Repeat each row of the other side once for each number, and join on the key
      and the salt. The output stays the same only in an inner join, or if the side that you repeat is the right side
      of a left join or the left side of a right join.
  in-two:
    title: Split the join{? at line {line}} into its matched and its unmatched rows
    detail: >-
      First make an inner join. Put the side where one key has too many rows on the left, so that Spark can stream
      and split it. Then add the unmatched rows that the outer join kept: find them with an anti join, and give them
      nulls for the other columns. Select the columns in their old order. With the same condition in both joins, the
      rows stay the same.
  distinct:
    title: Join against only the distinct keys{? at line {line}}
    detail: >-
      A semi or anti join only checks whether a key exists. On the right side, select only the columns in the join
      condition, and call distinct(). The rows stay the same.
  as-data-frames:
    title: Join as DataFrames at line {line}, unless both sides have null keys
    detail: >-
      Call toDF() on both sides, and make an inner join. Put the side where one key has too many rows on the left,
      so that Spark can stream and split it. Select the columns in their old order, and convert back with
      DynamicFrame.fromDF(). In a DataFrame join a null key matches nothing, so you could lose rows if both sides
      have null keys.
  count:
    title: Count rows by {keys|key}, to find the most common value
    detail: >-
      Group the input{? of line {line}} by its key, and show the ten largest counts. This changes no data. If the
      most common value is null or a placeholder, ask the data's owner whether those rows are needed.
  sizes: The largest task needs about {needed} of memory, but an executor has only {has} for it.

join-explosion:
  wont-help: a larger worker, if keys repeat by mistake, since the join still makes the extra rows
  count:
    title: Count rows by {keys|the join's key} on both sides{? at line {line}}
    detail: >-
      Counting changes no data. A key with 1,000 rows on each side gives up to 1,000,000 output rows. If you want
      all of those rows, the join is correct and its output is just large.
  range:
    title: If a later window keeps only one match for each row, make the join{? at line {line}} find only that match
    detail: >-
      To find the version that was valid on a date, first give each version its end date with lead(). Then join
      on that range as well as the key. Compare row counts on a sample.
  condition:
    title: If the join condition lacks a column, add it
    detail: The missing column is usually a date, a version or a tenant.
    changes-output: true
  one-row:
    title: If one side should have one row per key, remove its duplicates
    detail: Ask the data's owner which row to keep. If the join is meant to be many-to-many, this loses rows.
    changes-output: true
  pandas:
    count:
      title: Check both sides of the merge{? at line {line}} for duplicate keys{? ({keys})}
      detail: >-
        Group each side by its keys with dropna=False, and print size().nlargest(10). This changes no data. A key
        with 1,000 rows on each side gives 1,000,000 output rows. Unlike SQL, pandas also matches every missing key
        (NaN or None) with every other.
    mend:
      title: Merge on the whole key, or make one side unique
      detail: >-
        Add the column that the key lacks, such as a date or a version. If one side should have one row for each
        key, ask the data's owner which row to keep. Then pass validate="many_to_one", so that pandas refuses
        duplicates.
      changes-output: true
    room:
      title: If no key repeats, or every row is wanted, merge in pieces
      detail: >-
        For a left or inner merge, take a slice of the left side at a time, and write each result before the next.
        More memory (1 DPU for a Python shell, or a larger worker) helps only if the whole result then fits.

cross-join:
  wont-help: a few more workers, since every pair of rows is still compared
  equality:
    title: Add an "=" condition to the join{? at line {line}}
    detail: >-
      Choose an equality that is true for every pair of rows that you want: for example the same day, number range or grid
      cell, including its neighbours. Keep the current condition too. Pairs that fail the new condition are lost, so
      compare row counts on a sample.

explode:
  wont-help: a larger worker, if an array is too long by mistake, since its rows are still made
  find:
    title: Find the largest arrays that are exploded{? at line {line}}
    detail: >-
      Show the ten largest values of size() for the array, or the widest ranges. This changes no data. The usual
      reason is a placeholder end date, such as 9999-12-31.
  select:
    title: Select only the needed columns before the explode
    detail: Spark copies all the other columns for each element of the array.
  bound:
    title: Limit the size of the array or the range
    detail: Rows beyond the limit are then not written.
    changes-output: true

blocked:
  wont-help: |
    more workers, since no task was running
    more time, unless the wait would have ended by itself
  database:
    title: Look in the database for a session that blocks the statement{? at line {line}}
    detail: >-
      The usual reason is an open transaction that holds a lock on the table. Ask the session's owner before you end
      the session.
  find:
    title: Find what the script waits for{? at line {line}}
    detail: >-
      Look for a lock that another process holds, a file or a flag that never came, or a server that does not
      answer.
  loop:
    title: Give the waiting loop a deadline
    detail: &sooner >-
      The run then fails in minutes, with an error that shows what it waited for. For example, set a lock time-out
      in a database, or pass timeout= to the requests library.
  call:
    title: Give the waiting call its own time-out
    detail: *sooner

loop:
  wont-help: '{?more workers, since each Spark job takes only seconds{brief}}'
  one-operation:
    title: Replace the loop{? at line {line}} with one partitioned or grouped operation
    detail: >-
      If each round writes the rows of one value, keep the rows of all those values and write once, with
      partitionBy() on that column. If the write overwrites, set the option partitionOverwriteMode to dynamic, or
      Spark deletes every other partition. Each folder is then named column=value, and its files lack that column,
      so check what the readers expect. To compute a result for each value, use groupBy(). For many files, give one
      read the list of paths.
  cheaper:
    title: If the loop must stay, make each round faster
    detail: >-
      Call cache() before the loop on a DataFrame that every round reads, so that Spark computes it once. Rounds
      that share no target, such as one for each table, can run in parallel in a ThreadPoolExecutor.
  longer:
    title: Raise the time-out only to what all the rounds need
    detail: >-
      Divide this run's time by the rounds that it finished, and multiply by the number of rounds in the loop. The
      result can be many times the current time-out.

udf:
  wont-help: more JVM heap, since Python runs outside the heap
  less:
    title: Call the Python function{? at line {line}} less often, or replace it with built-in functions
    detail: >-
      If many rows have the same {keys|input}, run the function once for each distinct value and join the results
      back with eqNullSafe(), or keep its results in a dict. The rows stay the same if the function always gives the
      same result for the same input. Spark's built-in functions are even faster, if they can do the same work.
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
      Ranks, running totals and lags then start again in each partition, so do this only if you want that result.
    changes-output: true
  no-patch: There is no automatic patch that splits this window and keeps the same output.
  repartition:
    title: Remove the {call}() at line {line}
    detail: >-
      This call puts too many rows into one task. Without the call, the same rows go to more files, and their order
      can change.
  coalesce:
    title: Remove the coalesce() at line {line}
    detail: &few >-
      This call leaves only a few tasks to do the work, which can include the steps before the call. Without the
      call, the same rows go to more files, and their order can change.
  any:
    title: Remove the coalesce() or repartition() that leaves so few partitions
    detail: *few
  unread:
    title: Remove the coalesce() or repartition() that leaves so few partitions, unless the order of the rows matters
    detail: >-
      This call leaves only a few tasks to do the work, which can include the steps before the call. Without the
      call, the same rows go to more files, and their order can change. The order matters after a sort, and before
      dropDuplicates() or first().
  one-file:
    title: Turn the coalesce() at line {line} into a repartition()
    detail: >-
      With repartition(), the earlier steps still run in parallel, and the script still gets the single file that it
      uses.

unsplittable-input:
  wont-help: more workers, since one task would still read all the data
  patch:
    title: Read the table in 32 ranges of {column} at line {line}
    detail: >-
      Each range opens its own connection and is read at a different moment, so the table should not change during
      the read. Rows outside the bounds, and nulls, are still read.
  table:
    title: Read the table in parallel
    detail: >-
      For a DynamicFrame, set hashfield. For spark.read.jdbc, set partitionColumn and its bounds. Choose an evenly
      spread column that has no nulls and does not change, such as the primary key. Set fetchsize too, or every row
      is fetched at once.
  file:
    title: Split the file, or store it in a format that splits
    detail: >-
      Ask the file's producer to write many files, or Parquet. For JSON, ask for one object per line, and only then
      remove the multiLine option.

cache:
  wont-help: S3 shuffle, since it does not move cached data
  patch:
    title: &no-cache Do not cache this DataFrame{? at line {line}}
    detail: Reading the source twice costs less than a cache that does not fit.
  by-hand:
    title: *no-cache
    detail: >-
      Reading the source twice costs less than a cache that does not fit, if nothing changes the source between the
      reads. If the cache must stay, select only the needed columns first, and call unpersist() after its last use.

shuffle-volume:
  wont-help: R workers, which have the same disk as G workers of the same size
  filter:
    title: Filter and select before the shuffle{? at line {line}}
    detail: >-
      Every column of every row is written to disk at a join, sort or aggregation. Keep only the rows and columns
      that the output needs.
  more-workers: More workers spread the shuffle files over more disks.

undersized:
  wont-help: more workers of the same type, since each task must still fit in one worker
  sooner: The work is evenly spread, so more workers finish it sooner.
