- id: python-shell-memory
  kind: memory.python-shell
  rank: decisive
  cause: python-memory
  where: python-shell
  facts: &python-out-of-memory
    - type: [MemoryError, _ArrayMemoryError, ArrowMemoryError]
    - errno: 12
  match: '(?i)Unable to allocate [\d.]+ [KMGT]iB|Cannot allocate memory|C error: out of memory|std::bad_alloc|\bout of memory\b'
  unless: &echoed-sql 'PARSE_SYNTAX_ERROR|ParseException'
  summary: The script needed more memory than its Python shell has.
  fixes: &python-shell-fixes
    - python-shell-capacity
    - title: Read the data in chunks
      detail: Process and write one piece at a time (chunksize= in pandas, chunked= in awswrangler), and load only the columns that are used.
    - title: Move the work to a Spark job
      detail: A Python shell has one machine and 16 GB at most. Spark spreads the data over workers.
  examples:
    - MemoryError
    - 'numpy.core._exceptions._ArrayMemoryError: Unable to allocate 2.31 GiB for an array with shape (31, 10000000) and data type float64'
  nearMisses:
    - "KeyError: 'memory_gb'"

- id: python-shell-killed
  kind: memory.python-shell
  rank: symptom
  cause: python-memory
  where: python-shell
  match: '(?i)exit(ed with)? (code|status):? (137|-9)\b|^Killed$'
  summary: The script was killed from outside (exit code 137). A Python shell ends this way when it runs out of memory.
  fixes: *python-shell-fixes
  examples: Command failed with exit code 137
  nearMisses: Command failed with exit code 13

- id: python-shell-child-died
  kind: memory.python-shell
  rank: symptom
  cause: python-memory
  where: python-shell
  facts: {type: [EOFError, BrokenPipeError, BrokenProcessPool, TerminatedWorkerError, WorkerLostError]}
  context: 'multiprocessing/|concurrent/futures/process|BrokenProcessPool|joblib'
  summary: >-
    A process that the script started died with no error. This happens when a process is killed for using too much
    memory.
  fixes:
    - title: Use fewer processes
      detail: >-
        Each process holds its own copy of the data. Set the pool's size, or the library's number of writers, to 1.
    - python-shell-capacity
  examples: |
    File "/usr/lib/python3.9/multiprocessing/connection.py", line 383, in _recv
      raise EOFError
    EOFError
  nearMisses: 'EOFError: Ran out of input'

- id: max-result-size
  kind: memory.driver
  rank: decisive
  cause: collect
  match:
    - 'bigger than spark\.driver\.maxResultSize'
    - 'Total size of serialized results of \d+ tasks'
  confirmedBy: spark
  extract:
    - 'tasks \((?P<size>[^)]+)\) is bigger'
    - 'maxResultSize \((?P<limit>[^)]+)\)'
  summary: >-
    Tasks sent {size|more data} to the driver, over its limit of {limit|spark.driver.maxResultSize}. A collect(), a
    toPandas() or a broadcast pulls every row into the driver.
  fixes:
    - &keep-on-executors
      title: Keep the rows off the driver
      detail: >-
        Instead of collect() or toPandas(), do the same work in Spark and write the result with df.write. For one
        output file, call repartition(1). This loses the order, so if the rows were sorted, then call
        sortWithinPartitions() with the same keys. To match to_csv(), set the same sep, escape='"', and header=True
        if the file had a header. Spark writes a folder, so move the one file in it to the old name. To see a few
        rows, use limit(20).show().
    - title: Raise spark.driver.maxResultSize, if the result fits
      detail: >-
        Do this only if the whole result is far smaller than the driver's memory (heap). Otherwise the driver runs
        out of memory instead.
  wontHelp: &not-more-workers more workers, since there is only one driver
  examples:
    - 'Job aborted due to stage failure: Total size of serialized results of 212 tasks (1025.3 MiB) is bigger than spark.driver.maxResultSize (1024.0 MiB)'
  nearMisses:
    - 'Setting spark.driver.maxResultSize failed: the session is already running'

- id: broadcast-too-large
  kind: memory.driver
  rank: decisive
  cause: broadcast
  match:
    - 'Not enough memory to build and broadcast'
    - 'Cannot broadcast the table (that is larger than|over|with more than)'
  confirmedBy: spark
  summary: A table that Spark broadcasts for a join is too large for the driver to build.
  fixes: &broadcast-fixes
    - title: Remove the broadcast hint from the join
      detail: >-
        Without broadcast() or /*+ BROADCAST */, Spark shuffles both sides of the join, so the driver does not hold
        either table.
    - no-auto-broadcast
    - title: Broadcast less data
      detail: Before the join, select only the columns and rows that it needs.
  wontHelp: &broadcast-wont-help
    - more workers, since the driver must still hold the whole table
    - a higher broadcast threshold, which broadcasts more
  examples:
    - 'org.apache.spark.SparkException: Not enough memory to build and broadcast the table to all worker nodes.'
    - 'org.apache.spark.SparkException: Cannot broadcast the table that is larger than 8.0 GiB: 11.2 GiB.'
  nearMisses:
    - 'org.apache.spark.SparkException: Could not execute broadcast in 300 secs.'

- id: driver-heap-listing-files
  kind: memory.driver
  role: listing-files
  rank: decisive
  cause: small-files
  where: driver
  facts: &heap-facts
    - type: [OutOfMemoryError, SparkOutOfMemoryError]
    - errorClass: [UNABLE_TO_ACQUIRE_MEMORY, AGGREGATE_OUT_OF_MEMORY, POINTER_ARRAY_OUT_OF_MEMORY]
  match: &heap
    - 'Java heap space|GC overhead limit exceeded|Requested array size exceeds VM limit|out of memory retrieving query results'
    - '(?i)Unable to acquire \d+ bytes of memory|(No|not) enough memory (for aggregation|to (build hash|grow pointer))|Can''t acquire \d+ bytes memory'
  confirmedBy: jvm
  unless: &not-heap
    - '(?i)unable to create (new )?native thread'
    - *echoed-sql
  context: 'listLeafFiles|InMemoryFileIndex|FileLister|FileSystem\.(listStatus|listFiles|globStatus)|FileInputFormat\.(listStatus|getSplits)'
  summary: The driver ran out of memory while it listed the input, which has too many files.
  fixes:
    - title: Read fewer files in one run
      detail: >-
        If the script filters on a partition column later, give the read that same filter, as its path or as
        push_down_predicate. A narrower filter would lose rows.
    - title: Let Glue list and group the files
      detail: Read JSON or CSV as a DynamicFrame with these connection options.
      snippet: '{"groupFiles": "inPartition", "groupSize": "134217728", "useS3ListImplementation": True}'
    - title: Compact the input
      detail: >-
        Rewrite the input as files of 128 MB or more. With bookmarks on, the boundedFiles option spreads a backlog
        over several runs.
  wontHelp: *not-more-workers
  examples:
    - |
      java.lang.OutOfMemoryError: GC overhead limit exceeded
        at org.apache.spark.util.HadoopFSUtils$.listLeafFiles(HadoopFSUtils.scala:225)
  nearMisses:
    - |
      java.lang.OutOfMemoryError: Java heap space
        at java.util.Arrays.copyOf(Arrays.java:3537)

- id: driver-heap-broadcast
  kind: memory.driver
  rank: decisive
  cause: broadcast
  where: driver
  facts: *heap-facts
  match: *heap
  confirmedBy: jvm
  unless: *not-heap
  context: 'BroadcastExchangeExec|HashedRelation|broadcast-exchange-'
  summary: The driver ran out of memory while it built a table to broadcast for a join.
  fixes: *broadcast-fixes
  wontHelp: *broadcast-wont-help
  examples:
    - |
      java.lang.OutOfMemoryError: Java heap space
        at org.apache.spark.sql.execution.joins.UnsafeHashedRelation$.apply(HashedRelation.scala:480)
  nearMisses:
    - |
      java.lang.OutOfMemoryError: Java heap space
        at org.apache.spark.scheduler.DirectTaskResult.readExternal(TaskResult.scala:81)

- id: driver-heap-collect
  kind: memory.driver
  rank: decisive
  cause: collect
  where: driver
  facts: *heap-facts
  match: *heap
  confirmedBy: jvm
  unless: *not-heap
  context: 'collectToPython|collectAndServe|collectAsArrow|Dataset\.collect'
  summary: The driver ran out of memory while collect() or toPandas() loaded a whole result.
  fixes: [*keep-on-executors, more-memory]
  wontHelp: *not-more-workers
  examples:
    - |
      py4j.protocol.Py4JJavaError: An error occurred while calling o91.collectToPython.
      : java.lang.OutOfMemoryError: Java heap space
  nearMisses:
    - |
      py4j.protocol.Py4JJavaError: An error occurred while calling o91.parquet.
      : java.lang.OutOfMemoryError: Java heap space

- id: driver-heap
  kind: memory.driver
  role: full-by-metrics
  rank: decisive
  where: driver
  facts: *heap-facts
  match: *heap
  confirmedBy: jvm
  unless: *not-heap
  summary: The driver's memory (JVM heap) filled up.
  fixes: &driver-fixes
    - title: Find what the script loads into the driver
      detail: The usual causes are collect() or toPandas(), a broadcast of a large table, and an input of very many small files.
    - more-memory
    - record-evidence
  wontHelp: *not-more-workers
  examples:
    - '# java.lang.OutOfMemoryError: Java heap space'
  nearMisses:
    - 'Launch failed: java -Xmx10g -XX:OnOutOfMemoryError=kill -9 %p'

- id: driver-python-memory
  kind: memory.driver
  rank: decisive
  where: driver
  facts: *python-out-of-memory
  match: &python-memory 'Unable to allocate [\d.]+ [KMGT]iB|Cannot allocate memory|There is insufficient memory for the Java Runtime|out of memory for query result'
  confirmedBy: jvm
  unless: *echoed-sql
  summary: The script itself ran out of memory on the driver, outside Spark's heap.
  fixes:
    - title: Leave the data in Spark
      detail: Pandas frames, lists and downloaded files all live on the driver. Use DataFrame operations, or work through the data in chunks.
    - more-memory
  wontHelp: *not-more-workers
  examples: MemoryError
  nearMisses: 'java.lang.OutOfMemoryError: Java heap space'

- id: driver-container-killed
  kind: memory.driver
  rank: decisive
  match:
    - '(?i)container_\w+_000001\b.{0,200}(beyond (the .)?(physical|virtual).? memory limit|exceeding (physical )?memory limits)'
    - '(?i)AM Container .{0,200}exitCode: -104'
  confirmedBy: spark
  extract: &container-usage '(?P<usage>[\d.]+ [GM]i?B of [\d.]+ [GM]i?B) physical memory used'
  summary: 'The driver was killed for exceeding its memory limit: it used {usage|more than its container allows}.'
  fixes: *driver-fixes
  wontHelp: *not-more-workers
  examples:
    - 'Container [pid=8412,containerID=container_1574000000000_0001_01_000001] is running beyond physical memory limits. Current usage: 5.6 GB of 5.5 GB physical memory used. Killing container.'
  nearMisses:
    - 'Container [pid=8412,containerID=container_1574000000000_0001_01_000004] is running beyond physical memory limits.'

- id: container-killed
  kind: memory.container
  rank: decisive
  match:
    - '(?i)Container killed by YARN for exceeding (physical |virtual )?memory'
    - '(?i)is running .{0,40}beyond (the .)?(physical|virtual).? memory limit'
    - '\bOOMKilled\b'
  confirmedBy: spark
  extract: *container-usage
  summary: 'An executor was killed for exceeding its memory limit: heap, native and Python memory together used {usage|too much}.'
  fixes: &container-fixes
    - more-memory
    - title: Use less memory outside the heap
      detail: Replace Python UDFs with built-in functions, and repartition so that each task holds less.
  wontHelp: &not-more-executors more workers of the same type, since the task must still fit in one worker
  examples:
    - 'ExecutorLostFailure (executor 4 exited caused by one of the running tasks) Reason: Container killed by YARN for exceeding memory limits. 5.7 GB of 5.5 GB physical memory used.'
  nearMisses:
    - 'Container killed by the ApplicationMaster.'

- id: python-worker-memory
  kind: memory.container
  rank: decisive
  cause: python-memory
  where: executor
  facts: *python-out-of-memory
  match: *python-memory
  confirmedBy: jvm
  unless: *echoed-sql
  summary: Python code in a task, such as a UDF or mapPartitions, ran out of memory on an executor.
  fixes: &python-worker-fixes
    - title: Hold less data in the Python function
      detail: >-
        Use built-in functions instead of the UDF where they exist. Otherwise yield rows one at a time instead of
        building a list, and give pandas UDFs smaller batches.
    - more-memory
  wontHelp: &not-more-heap
    - more JVM heap, since Python runs outside the heap
    - *not-more-executors
  examples:
    - |
      org.apache.spark.api.python.PythonException: Traceback (most recent call last):
        File "/tmp/job.py", line 9, in score
          rows = list(rows)
      MemoryError
  nearMisses:
    - 'java.lang.OutOfMemoryError: Java heap space'

- id: executor-native-memory
  kind: memory.container
  rank: decisive
  where: executor
  facts:
    - type: OutOfDirectMemoryError
    - {type: OutOfMemoryError, message: '(?i)direct buffer memory|unable to create (new )?native thread'}
  summary: An executor ran out of memory outside its heap. That memory holds network buffers and threads.
  fixes: *container-fixes
  wontHelp: more JVM heap, since this memory is outside the heap
  examples:
    - 'io.netty.util.internal.OutOfDirectMemoryError: failed to allocate 16777216 byte(s) of direct memory'
    - 'java.lang.OutOfMemoryError: Direct buffer memory'
  nearMisses:
    - 'java.lang.OutOfMemoryError: GC overhead limit exceeded'

- id: executor-heap
  kind: memory.executor
  role: full-by-metrics
  rank: decisive
  where: executor
  facts: *heap-facts
  match: *heap
  confirmedBy: jvm
  unless: *not-heap
  summary: A task needed more memory (JVM heap) than its executor has.
  fixes: &executor-fixes
    - more-memory
    - title: Make the largest task smaller
      detail: >-
        Count rows by the join or grouping key. If one key has most of the rows, only a larger worker can hold them.
        Otherwise use more partitions, and split any large gzip or multi-line JSON file.
    - record-evidence
  wontHelp: *not-more-executors
  examples:
    - 'Lost task 3.0 in stage 7.0 (TID 88) (10.0.0.4 executor 2): java.lang.OutOfMemoryError: GC overhead limit exceeded'
    - 'org.apache.spark.memory.SparkOutOfMemoryError: [UNABLE_TO_ACQUIRE_MEMORY] Unable to acquire 65536 bytes of memory, got 0.'
  nearMisses:
    - 'Launch failed: java -Xmx10g -XX:OnOutOfMemoryError=kill -9 %p'
    - 'Cannot grow the table: it is read-only'

- id: memory-unplaced
  kind: memory.unplaced
  rank: decisive
  confidence: likely
  where: [unknown, driver]
  facts: {type: [OutOfMemoryError, SparkOutOfMemoryError, MemoryError, _ArrayMemoryError]}
  match:
    - 'Java heap space|GC overhead limit exceeded|Requested array size exceeds VM limit|Unable to acquire \d+ bytes of memory'
    - '(?i)due to out of memory|^out of memory|Unable to allocate [\d.]+ [KMGT]iB|Cannot allocate memory|insufficient memory for the Java Runtime'
  unless: *echoed-sql
  summary: The job ran out of memory. The logs do not show whether this happened on the driver or on an executor.
  fixes: [more-memory, record-evidence]
  examples:
    - Java heap space
    - Command failed due to Out of Memory
  nearMisses:
    - "KeyError: 'OutOfMemoryError'"
    - 'java.sql.SQLException: Query failed (#2026): java.lang.OutOfMemoryError: Java heap space'

- id: executor-exit-52
  kind: memory.executor
  rank: symptom
  confidence: confirmed
  where: executor
  match: '(?i)exit(ed with)?( a non-zero exit)? (code|status):? 52\b'
  confirmedBy: spark
  summary: An executor exited with code 52, which Spark uses when its heap has run out.
  fixes: *executor-fixes
  wontHelp: *not-more-executors
  examples: 'Lost executor 1 on 10.0.0.4: Command exited with code 52'
  nearMisses: 'Lost executor 1 on 10.0.0.4: Command exited with code 50'

- id: python-worker-died
  kind: memory.container
  rank: symptom
  cause: python-memory
  match: 'Python worker exited unexpectedly'
  unless: '(?i)Segmentation fault'
  summary: >-
    A Python worker died with no traceback. This happens when a worker is killed for using too much memory. A crash
    in native code looks the same.
  fixes: *python-worker-fixes
  wontHelp: *not-more-heap
  examples:
    - |
      org.apache.spark.SparkException: Python worker exited unexpectedly (crashed)
      Caused by: java.io.EOFException
  nearMisses:
    - 'org.apache.spark.SparkException: Python worker failed to connect back.'

- id: python-worker-socket
  kind: memory.container
  rank: symptom
  cause: python-memory
  where: [executor, unknown]
  facts:
    - {thrownBy: [python-runner, spark], type: SocketException, message: 'Connection reset|Broken pipe|Socket closed'}
    - {thrownBy: python-runner, type: IOException, message: 'Connection reset|Broken pipe|Unexpected end of (input|stream)'}
  context: 'Python(UDF)?Runner|PythonArrow|PythonRDD'
  summary: >-
    A Python worker died, which broke Spark's connection to it. This happens when a worker is killed for using too
    much memory. It is not a network problem.
  fixes: *python-worker-fixes
  wontHelp: *not-more-heap
  examples: |
    java.net.SocketException: Connection reset
      at java.base/sun.nio.ch.NioSocketImpl.implRead(NioSocketImpl.java:328)
      at org.apache.spark.sql.execution.python.ArrowPythonRunner$$anon$1.read(ArrowPythonRunner.scala:157)
  nearMisses: |
    java.net.SocketException: Connection reset
      at org.postgresql.core.PGStream.receiveChar(PGStream.java:453)
      at org.apache.spark.sql.execution.python.PythonUDFRunner$$anon$1.writeIteratorToStream(PythonUDFRunner.scala:53)

- id: executor-killed
  kind: memory.container
  rank: symptom
  where: executor
  match: &killed '(?i)exit(ed with)?( a non-zero exit)? (code|status)( is|:)? 137\b'
  summary: An executor was killed (exit code 137), which usually means that it exceeded its memory limit.
  fixes: *container-fixes
  wontHelp: *not-more-executors
  examples: 'ExecutorLostFailure (executor 3 exited caused by one of the running tasks) Reason: Command exited with code 137'
  nearMisses: 'Lost executor 3 on 10.0.0.4: Command exited with code 1370'

- id: driver-killed
  kind: memory.driver
  rank: symptom
  where: [driver, unknown]
  match: *killed
  summary: The driver was killed (exit code 137), which usually means that it ran out of memory.
  fixes: *driver-fixes
  wontHelp: *not-more-workers
  examples: Command failed with exit code 137
  nearMisses: Command failed with exit code 1

- id: driver-cannot-read-result
  kind: memory.driver
  rank: symptom
  match: 'Exception while getting task result: (java\.lang\.IllegalStateException: )?unread block data'
  summary: >-
    The driver could not read a task's result ("unread block data"). Java reports this error when the driver's
    memory fills up during the read.
  fixes: *driver-fixes
  wontHelp: *not-more-workers
  examples:
    - 'An error occurred while calling o98.collectToPython. Job aborted due to stage failure: Exception while getting task result: java.lang.IllegalStateException: unread block data'
  nearMisses:
    - 'An error occurred while calling o98.collectToPython. Job aborted due to stage failure: Task 0 in stage 1.0 failed 4 times, most recent failure: java.lang.IllegalStateException: unread block data'

- id: driver-starved-of-pages
  kind: memory.driver
  rank: symptom
  cause: broadcast
  where: driver
  match: 'Failed to allocate a page \(\d+ bytes\)'
  summary: The driver could not get memory for a table to broadcast, and kept trying.
  fixes: *broadcast-fixes
  wontHelp: *broadcast-wont-help
  examples: Failed to allocate a page (67108864 bytes), try again.
  nearMisses: Failed to allocate a port for the driver

- id: executor-starved-of-pages
  kind: memory.executor
  rank: symptom
  where: executor
  match: 'Failed to allocate a page \(\d+ bytes\)'
  summary: An executor could not get memory for a task, and kept trying.
  fixes: *executor-fixes
  wontHelp: *not-more-executors
  examples: Failed to allocate a page (16777216 bytes), try again.
  nearMisses: Failed to allocate a port for the block manager

- id: driver-jvm-gone
  kind: memory.driver
  rank: symptom
  facts: {type: Py4JNetworkError}
  match: Answer from Java side is empty|An error occurred while trying to connect to the Java server
  summary: The driver's JVM died while the script was running. This usually means that the driver ran out of memory.
  fixes: *driver-fixes
  examples: 'py4j.protocol.Py4JNetworkError: Answer from Java side is empty'
  nearMisses: 'py4j.protocol.Py4JJavaError: An error occurred while calling o1.save.'

- id: driver-jvm-refuses
  kind: memory.driver
  rank: symptom
  facts: {type: ConnectionRefusedError}
  context: 'py4j/(java_gateway|clientserver)\.py", line \d+, in (connect_to_java_server|_create_new_connection|start|_get_connection)'
  summary: The script could no longer reach the driver's JVM. This usually means that the driver ran out of memory.
  fixes: *driver-fixes
  examples:
    - |
      Traceback (most recent call last):
        File "/opt/py4j/clientserver.py", line 438, in connect_to_java_server
          self.socket.connect((self.java_address, self.java_port))
      ConnectionRefusedError: [Errno 111] Connection refused
  nearMisses: 'ConnectionRefusedError: [Errno 111] Connection refused'

- id: value-too-large
  kind: memory.executor
  rank: symptom
  facts: {errorClass: [COLLECTION_SIZE_LIMIT_EXCEEDED, TOO_MANY_ARRAY_ELEMENTS]}
  match: 'Cannot grow BufferHolder by size|Size exceeds Integer\.MAX_VALUE|Cannot reserve additional contiguous bytes|Cannot allocate a page with more than'
  summary: One row or block exceeded 2 GB, the most that a task can hold in one piece.
  fixes:
    - title: Make the largest row smaller
      detail: >-
        Look for a collect_list() over a key with very many rows, or a whole file read as one record. For wide
        Parquet rows, lower spark.sql.parquet.columnarReaderBatchSize.
  wontHelp: larger workers, since the limit is fixed
  examples: 'java.lang.IllegalArgumentException: Cannot grow BufferHolder by size 16 because the size after growing exceeds size limitation 2147483632'
  nearMisses: 'java.lang.IllegalArgumentException: size must be positive'
