package dev.gluetriage.cause;

import dev.gluetriage.advise.Fix;
import dev.gluetriage.advise.FixList;
import dev.gluetriage.advise.Job;
import dev.gluetriage.advise.SettingFixes;
import dev.gluetriage.advise.WorkerFixes;
import dev.gluetriage.rules.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a cause's fixes are sized for, and the fixes that several causes share. */
public record FixContext(Job job, Kind kind, @Nullable StageProfile stage) {
  static final String MORE_WORKERS = "more workers";

  Optional<Fix> morePartitions() {
    return stage == null ? Optional.empty() : PartitionFixes.morePartitions(job, stage);
  }

  /** More of whatever ran out. */
  Optional<Fix> larger() {
    return kind == Kind.TIMEOUT_JOB
        ? SettingFixes.longerTimeout(job)
        : kind == Kind.DISK_FULL ? WorkerFixes.moreDisk(job) : WorkerFixes.moreMemory(job);
  }

  boolean joins() {
    return stage != null && stage.joins();
  }

  static Optional<Fix> fix(String title, String detail) {
    return Optional.of(new Fix(title, detail));
  }

  /** Sorts those that change the output last. Empty if all of them do. */
  @SafeVarargs
  static Optional<FixList> list(List<String> wontHelp, Optional<Fix>... candidates) {
    List<Fix> fixes = new ArrayList<>();
    for (Optional<Fix> candidate : candidates) {
      candidate.ifPresent(fixes::add);
    }
    fixes.sort(Comparator.comparing(Fix::changesOutput));
    return fixes.isEmpty() || fixes.get(0).changesOutput()
        ? Optional.empty()
        : Optional.of(new FixList(fixes, wontHelp));
  }
}
