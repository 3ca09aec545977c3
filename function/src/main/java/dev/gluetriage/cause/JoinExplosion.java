package dev.gluetriage.cause;

import dev.gluetriage.advise.Fix;
import dev.gluetriage.advise.FixList;
import dev.gluetriage.rules.Cause;
import dev.gluetriage.support.Sizes;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Keys repeat on both sides of a join, so it writes many times what it reads. */
record JoinExplosion() implements CauseFacts {

  @Override
  public Cause cause() {
    return Cause.JOIN_EXPLOSION;
  }

  static Optional<Explanation> byRowsWritten(FailedStage failed) {
    StageProfile stage = failed.stage;

    long read =
        stage.partitions().stream()
            .filter(partition -> partition.load().recordsWritten() > 0)
            .mapToLong(partition -> partition.load().recordsRead())
            .sum();
    long written =
        stage.partitions().stream().mapToLong(partition -> partition.load().recordsWritten()).sum();
    if (!failed.joins() || read == 0 || written < FailedStage.FAR_ABOVE * read) {
      return Optional.empty();
    }
    return failed.found(
        new JoinExplosion(),
        !stage.has("Generate|Expand") && stage.partitions().stream().noneMatch(failed::farAbove),
        String.format(
            Locale.ROOT,
            "the join wrote %,d rows from %,d, %d times as many",
            written,
            read,
            written / read));
  }

  /** A dead task reports nothing written. But a join with little input has no other way to fail. */
  static Optional<Explanation> bySmallInput(FailedStage failed) {
    StageProfile stage = failed.stage;

    if (!failed.joins()
        || failed.culprits.isEmpty()
        || stage.measured().isEmpty()
        || !failed.culprits.stream()
            .allMatch(partition -> partition.bytes() > 0 && failed.isSmall(partition.bytes()))
        || (failed.slow && !failed.hasStraggler())
        || stage.totalBytes() > stage.memory()) {
      return Optional.empty();
    }
    return failed.found(
        new JoinExplosion(),
        false,
        "a join's task read only "
            + Sizes.bytes(failed.culprits.get(0).bytes())
            + ", yet "
            + (failed.disk
                ? "filled its disk"
                : failed.slow ? "never finished" : "ran out of memory")
            + ", so keys repeat on both sides");
  }

  @Override
  public Optional<FixList> fixes(FixContext context) {
    return FixContext.list(
        List.of("any worker size"),
        FixContext.fix(
            "Count rows by the join's key on both sides",
            "That only reads. A key with m rows on one side and n on the other gives m × n rows. If each of those is wanted, the output is right, and only large."),
        FixContext.fix(
                "If the condition lacks a column, add it",
                "A date, a version or a tenant is the usual one.")
            .map(Fix::changingOutput),
        FixContext.fix(
                "If one side should have one row a key, mend that side",
                "Ask its owner which row counts. In a join that is meant to be many-to-many, this loses rows.")
            .map(Fix::changingOutput));
  }
}
