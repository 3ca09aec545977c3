package dev.gluetriage.rooterror;

import dev.gluetriage.activity.LogRecord;
import dev.gluetriage.activity.Place;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells from an error's own words which process it happened in. */
final class Placement {
  /** The driver repeats its executors' errors, always in one of these forms. */
  private static final Pattern IN_A_TASK =
      Pattern.compile(
          "Lost task \\d|Exception in task \\d|Task \\d++ in stage \\S++ failed|ExecutorLostFailure|Lost executor \\d|Container (?:marked as failed|from a bad node): container_\\w{1,60}(?<!_000001)\\b|Executor task launch"
              + "|Executor\\$TaskRunner|thrown from (?:the|a) Python worker|scheduler\\.(?:ShuffleMapTask|ResultTask|Task)\\.run|PythonException|pyspark/worker\\.py|ask failed while writing rows");

  private static final Set<String> EXECUTOR_LOGGERS =
      Set.of(
          "Executor",
          "CoarseGrainedExecutorBackend",
          "ShuffleBlockFetcherIterator",
          "RetryingBlockTransferor");
  private static final Set<String> DRIVER_LOGGERS =
      Set.of(
          "DAGScheduler",
          "TaskSetManager",
          "TaskSchedulerImpl",
          "SparkContext",
          "YarnScheduler",
          "YarnClusterScheduler",
          "ProcessLauncher",
          "GlueExceptionAnalysisListener",
          LogRecord.GLUE_VERDICT,
          "ApplicationMaster");
  private static final Pattern DRIVER_TEXT =
      Pattern.compile(
          "Py4JJavaError|py4j\\.Gateway|, in <module>|Exception in User Class|Lost task \\d|Job aborted due to|\"(?:main|dag-scheduler|task-result-getter|broadcast-exchange)|org\\.apache\\.spark\\.deploy\\.SparkSubmit"
              + "|scheduler\\.DAGScheduler|BroadcastExchangeExec|InMemoryFileIndex|TaskResultGetter|catalyst\\.(?:rules|optimizer|trees|analysis|plans)|execution\\.QueryExecution|AdaptiveSparkPlanExec|TorrentBroadcast\\S{0,60}(?:blockify|writeBlocks|\\n.{0,99}ChunkedByteBufferOutputStream)");
  private static final Pattern DRIVER_CALL =
      Pattern.compile("while calling \\S{1,200}\\.(?:collect|getResult|toPandas)");

  private static final Pattern TASK_MEMORY =
      Pattern.compile(
          "SparkOutOfMemoryError|Unable to acquire \\d++ bytes|TaskMemoryManager|UnsafeExternalSorter|ExternalAppendOnlyMap|ShuffleExternalSorter");

  private Placement() {}

  /** Who wrote a record of an unknown stream. */
  static Place writer(LogRecord record) {
    if (EXECUTOR_LOGGERS.contains(record.logger())
        || record.thread().startsWith("Executor task launch")
        || record.text().startsWith("Exception in task ")) {
      return Place.EXECUTOR;
    }
    return DRIVER_LOGGERS.contains(record.logger()) || DRIVER_TEXT.matcher(record.text()).find()
        ? Place.DRIVER
        : Place.UNKNOWN;
  }

  /** Where the error happened, given who wrote it down. */
  static Place origin(String text, Place writer) {
    if (writer == Place.EXECUTOR || IN_A_TASK.matcher(text).find()) {
      return Place.EXECUTOR;
    }
    return DRIVER_CALL.matcher(text).find() || DRIVER_TEXT.matcher(text).find()
        ? Place.DRIVER
        : writer == Place.UNKNOWN && TASK_MEMORY.matcher(text).find() ? Place.EXECUTOR : writer;
  }
}
