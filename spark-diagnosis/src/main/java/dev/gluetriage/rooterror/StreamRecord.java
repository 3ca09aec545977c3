package dev.gluetriage.rooterror;

import dev.gluetriage.activity.LogRecord;
import dev.gluetriage.activity.LogRecord.Level;
import dev.gluetriage.activity.LogStream;
import dev.gluetriage.activity.Place;
import dev.gluetriage.activity.TaskRef;
import dev.gluetriage.log.Trace;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A log record in its stream. */
final class StreamRecord {
  private static final Set<String> LAUNCHERS =
      Set.of(
          "ProcessLauncher",
          "ApplicationMaster",
          LogRecord.GLUE_VERDICT,
          "SparkListenerJobEnd",
          "SparkListenerSQLExecutionEnd");

  final LogStream stream;
  final LogRecord record;
  final Place writer;
  private final int index;
  private @Nullable Trace trace;

  StreamRecord(LogStream stream, int index) {
    this.stream = stream;
    this.index = index;
    this.record = stream.records().get(index);
    this.writer = stream.place() == Place.UNKNOWN ? Placement.writer(record) : stream.place();
  }

  long time() {
    return record.time();
  }

  Trace trace() {
    if (trace == null) {
      trace = Trace.parse(record.text());
    }
    return trace;
  }

  Level level() {
    return record.level();
  }

  /** Whether the root of its trace is an exception, and not just words. */
  boolean hasType() {
    return !trace().root().type().isEmpty();
  }

  /** The task that the record's first line or its thread names. */
  @Nullable TaskRef task() {
    return record.task() != null
        ? record.task()
        : TaskRef.find(record.thread() + " " + record.firstLine());
  }

  /** Within a stream, order decides. Across streams, only a gap larger than their skew does. */
  boolean isBefore(StreamRecord other) {
    return stream.records() == other.stream.records()
        ? index < other.index
        : time() > 0 && time() + 1000 < other.time();
  }

  /** Whether Glue's launcher wrote it, which it does only when the script has ended. */
  boolean isVerdict() {
    return record.level() == Level.ERROR
        && (record.logger().equals("ProcessLauncher")
            || record.logger().equals(LogRecord.GLUE_VERDICT));
  }

  /** Whether the script wrote it, by printing or through a logger. */
  boolean isScripts() {
    return record.task() == null
        && LogRecord.isScriptsLogger(record.logger())
        && !record.text().startsWith("Exception in thread ")
        && !record.text().startsWith("# ");
  }

  /** The record with the script's words about this error. A traceback can follow them by itself. */
  StreamRecord introductionIn(List<StreamRecord> written) {
    StreamRecord before = written.get(Math.max(0, written.indexOf(this) - 1));
    boolean introduced =
        record.firstLine().startsWith("Traceback") && time() - before.time() <= 1_000;
    return introduced ? before : this;
  }

  boolean abortsJob() {
    return record.text().contains("Job aborted due to stage failure");
  }

  /** Whether this is how a process reports an error that nothing caught. */
  boolean isUncaught() {
    String first = record.firstLine();
    if (record.level() == Level.ERROR) {
      return LAUNCHERS.contains(record.logger()) || first.contains("Uncaught exception in thread");
    }
    if (record.level() != Level.NONE) {
      return false;
    }
    List<Trace.PythonFrame> frames = trace().pythonFrames();
    // A traceback starts at the frame that caught it, so an uncaught one passes through the top.
    boolean fromTheTop = frames.stream().anyMatch(Trace.PythonFrame::isTopLevel);
    return fromTheTop || first.startsWith("# ") || first.startsWith("Exception in thread \"main\"");
  }
}
