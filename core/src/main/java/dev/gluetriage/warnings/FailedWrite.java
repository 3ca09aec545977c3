package dev.gluetriage.warnings;

import dev.gluetriage.advice.Fix;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.rooterror.FirstError;
import dev.gluetriage.rooterror.ScriptLine;
import dev.gluetriage.rooterror.SwallowedWrites;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.script.Flow;
import dev.gluetriage.script.GuardedWrite;
import dev.gluetriage.support.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A write that failed, and that the script went on from.
 *
 * @param script the write's line, or that of the call to the module that writes
 * @param target null if it is not known
 * @param others how many other writes failed too
 */
public record FailedWrite(
    ScriptLine script,
    @Nullable String target,
    FirstError error,
    Handler handler,
    int others,
    boolean bookmarked)
    implements Risk {
  /**
   * What caught the error.
   *
   * @param place such as "line 25"
   * @param inFuture whether a future there kept the error, which no one then read
   */
  public record Handler(String place, boolean inFuture, boolean inScala) {}

  static FailedWrite of(SwallowedWrites.Lost lost, Flow flow, RunDetails run) {
    GuardedWrite first = lost.writes().get(0);
    int line = first.write().site().inScript().line();
    long targets = lost.writes().stream().map(write -> write.write().target()).distinct().count();
    String module = first.file().isScript() ? "" : " of " + first.file().module();
    return new FailedWrite(
        new ScriptLine(line, ScriptLine.clipped(flow.script().line(line).strip())),
        targets == 1 ? first.write().shownTarget().orElse(null) : null,
        lost.error(),
        new Handler(
            "line " + first.handlerLine() + module,
            first.isInUnreadFuture(),
            flow.script().isScala()),
        lost.others(),
        run.usesBookmarks());
  }

  @Override
  public Kind kind() {
    return Kind.OUTPUT_LOST;
  }

  @Override
  public String verdict() {
    return Words.of("warnings.failed-write.verdict");
  }

  @Override
  public String text() {
    return Words.of(
        "warnings.failed-write.text",
        "target",
        target,
        "line",
        script.line(),
        "catcher",
        handler.inFuture ? "unread future" : "handler",
        "handler",
        handler.place,
        "one",
        others == 1,
        "others",
        others > 1 ? others : null);
  }

  @Override
  public List<Fix> fixes() {
    String key =
        handler.inFuture ? "warnings.failed-write.in-future" : "warnings.failed-write.in-handler";
    return List.of(
        Fix.worded("warnings.failed-write.check", "target", target, "bookmarked", bookmarked),
        Fix.worded(key, "handler", handler.place, "raise", handler.inScala ? "throw" : "raise"));
  }

  @Override
  public Risk withoutQuotes() {
    return new FailedWrite(
        script.withText(null), null, error.withoutQuotes(), handler, others, bookmarked);
  }
}
