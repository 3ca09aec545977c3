package dev.gluetriage.advise;

import dev.gluetriage.cause.Explanation;
import dev.gluetriage.cause.StageProfile;
import dev.gluetriage.evidence.Script;
import dev.gluetriage.rules.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The fixes for each cause, best first. The first leaves the output as it would have been, or only
 * reads. None gives code that rewrites a query: that is right only with its keys, sides and join
 * type, which are not known here.
 */
final class CauseAdvice {
  private static final Pattern HINT =
      Pattern.compile(
          "(?<!\\bsc\\.|[cC]ontext\\.|ctx\\.)\\bbroadcast\\(|(?i:hint\\(.broadcast|/\\*\\+ *(?:BROADCAST|MAPJOIN))");
  private static final Pattern CACHES = Pattern.compile("\\.(?:cache|persist)\\(|(?i:CACHE TABLE)");
  private static final Pattern NARROWS = Pattern.compile("\\.(?:coalesce|repartition)\\(\\d\\)");
  private static final String MORE_WORKERS = "more workers";

  /** Computed twice, these give other values each time. */
  private static final Pattern NONDETERMINISTIC =
      Pattern.compile(
          "\\b(?:randn?|random\\w*+|uuid4?|monotonically_increasing_id|current_timestamp|sample(?:By)?)\\(");

  /** What these give depends on how the rows are partitioned. */
  private static final Pattern BY_PARTITION =
      Pattern.compile(
          "sortWithinPartitions|[pP]artitions?(?:WithIndex)?\\((?<!repartition\\()|monotonically_increasing_id|spark_partition_id");

  /** The fixes, and what will not help. */
  record Plan(List<Fix> fixes, List<String> wontHelp) {}

  private final Job job;
  private final Kind kind;
  private final Explanation why;
  private final @Nullable StageProfile stage;

  CauseAdvice(Job job, Kind kind, Explanation why) {
    this.job = job;
    this.kind = kind;
    this.why = why;
    this.stage = why.stage();
  }

  /** Empty where the matching rule's own fixes are the right ones. */
  Optional<Plan> plan() {
    return switch (why.cause()) {
      case SKEW -> skew();
      case JOIN_EXPLOSION -> explosion();
      case FEW_PARTITIONS -> fewPartitions();
      case UNSPLITTABLE_INPUT -> plan(List.of(MORE_WORKERS), unsplittable(), larger());
      case CACHE ->
          plan(
              List.of("S3 shuffle"),
              fix(
                      "Do not cache this DataFrame" + job.atLinesWith(CACHES),
                      "Reading the source twice costs less than a cache that does not fit, provided that nothing rewrites it meanwhile. If it must stay, select only the needed columns first, and call unpersist() after its last use.")
                  .map(fix -> job.hasLinesWith(NONDETERMINISTIC) ? fix.changingOutput() : fix),
              larger());
      case SHUFFLE_VOLUME ->
          plan(
              List.of("R workers, which have the same disk as the G of their size"),
              SettingAdvice.s3Shuffle(job),
              fix(
                  "Filter and select before the shuffle",
                  "Every column of every row is written to disk at a join, sort or aggregation. Keep only those that the output needs."),
              WorkerAdvice.moreWorkers(job, "The shuffle is spread over more disks."),
              WorkerAdvice.moreDisk(job));
      case UNDERSIZED ->
          kind == Kind.TIMEOUT_JOB
              ? plan(
                  List.of(),
                  WorkerAdvice.moreWorkers(job, "Even work finishes sooner in proportion."),
                  SettingAdvice.longerTimeout(job))
              : plan(
                  List.of("more workers of the same type"),
                  morePartitions(),
                  stage == null ? Optional.empty() : SettingAdvice.smallerBatches(job, stage),
                  WorkerAdvice.moreMemory(job));
      case BROADCAST -> broadcast();
      case LARGE_PLAN ->
          plan(
              List.of(MORE_WORKERS),
              fix(
                  "Cut the plan with a checkpoint inside the loop",
                  "Every fifth round, replace the loop's DataFrame by its localCheckpoint(), which starts a fresh plan. With auto scaling or Flex, use checkpoint() to S3, since a local one is lost with its executor."),
              fix(
                  "Replace the loop with one operation",
                  "Use one select() or withColumns() for many columns, and one read of many paths for many unions."));
      case COLLECT ->
          plan(
              List.of("more workers, since there is only one driver"),
              fix(
                  "Keep the rows off the driver",
                  "Join or aggregate in Spark, and write the result from the executors. To look at a few rows, use limit(20).show()."),
              WorkerAdvice.moreMemory(job));
      case SMALL_FILES, PYTHON_MEMORY, UNDETERMINED -> Optional.empty();
    };
  }

  /** Outside a join, nothing splits one key. More time helps least, as the task may never end. */
  private Optional<Plan> skew() {
    boolean slow = kind == Kind.TIMEOUT_JOB;
    Optional<Fix> topKeys =
        fix(
            "Count rows by key, to see the hot one",
            "Group this stage's input by the key that it joins, groups or partitions on, and show the ten largest counts. That only reads. If the top one is a null or a placeholder, its owner can say whether those rows are needed.");
    Optional<Fix> salt =
        fix(
                "Salt the join, if its type allows",
                "Spread the hot side over random salts, and repeat the other side for each. That keeps the rows only in an inner join, or if the hot side is the one that a left or right join keeps.")
            .filter(unused -> joins());
    return plan(
        List.of(MORE_WORKERS, "auto scaling", "more partitions, or repartitioning on that key"),
        joins() ? SettingAdvice.skewJoin(job) : Optional.empty(),
        slow ? topKeys : larger(),
        slow ? salt : topKeys,
        slow ? larger() : salt);
  }

  private Optional<Plan> explosion() {
    return plan(
        List.of("any worker size"),
        fix(
            "Count rows by the join's key on both sides",
            "That only reads. A key with m rows on one side and n on the other gives m × n rows. If each of those is wanted, the output is right, and only large."),
        fix(
                "If the condition lacks a column, add it",
                "A date, a version or a tenant is the usual one.")
            .map(Fix::changingOutput),
        fix(
                "If one side should have one row a key, mend that side",
                "Ask its owner which row counts. In a join that is meant to be many-to-many, this loses rows.")
            .map(Fix::changingOutput));
  }

  private Optional<Plan> fewPartitions() {
    String narrowed = job.atLinesWith(NARROWS);
    Optional<Fix> spread;
    if (why.bottleneck() == Explanation.Bottleneck.UNPARTITIONED_WINDOW) {
      spread =
          fix(
                  "Give the window a partitionBy",
                  "Ranks, running totals and lags then start again in each partition, so do this only if that is what they should do.")
              .map(Fix::changingOutput);
    } else if (why.bottleneck() == Explanation.Bottleneck.COALESCE
        || !narrowed.isEmpty()
        || morePartitions().isEmpty()) {
      spread =
          fix(
                  "Remove the coalesce() or repartition() to so few partitions" + narrowed,
                  "It makes the same few tasks do all the work before it too. The rows then go to more files, each in an order of its own.")
              .map(fix -> job.hasLinesWith(BY_PARTITION) ? fix.changingOutput() : fix);
    } else {
      spread = morePartitions();
    }
    return plan(List.of(MORE_WORKERS), spread, larger());
  }

  private Optional<Fix> unsplittable() {
    return why.bottleneck() == Explanation.Bottleneck.JDBC_READ
        ? fix(
            "Read the table in parallel",
            "Give a DynamicFrame read a hashfield, or spark.read.jdbc a partitionColumn with its bounds. Take an evenly spread column that has no nulls and does not change, such as the primary key. Set fetchsize too, or every row is fetched at once.")
        : fix(
            "Split the file, or store it in a format that splits",
            "Have its producer write many files, or Parquet. For JSON, have it write one object a line, and only then drop multiLine.");
  }

  /** The script only chooses between the fixes. That there was a broadcast is known already. */
  private Optional<Plan> broadcast() {
    Script script = job.script();
    boolean hinted =
        (script == null || script.changedSinceStart())
            ? !SettingAdvice.raisedBroadcastThreshold(job)
            : !script.linesWith(HINT).isEmpty();
    boolean sureOfHint = hinted && script != null && !script.changedSinceStart();
    Optional<Fix> unhint =
        fix(
                (sureOfHint ? "Remove the" : "Remove any")
                    + " broadcast hint"
                    + job.atLinesWith(HINT),
                "Without broadcast() or /*+ BROADCAST */, Spark shuffles both sides, and no process holds a whole table.")
            .filter(unused -> hinted || script == null);
    Optional<Fix> setting =
        SettingAdvice.noAutoBroadcast(job)
            .filter(unused -> !sureOfHint || SettingAdvice.raisedBroadcastThreshold(job));
    Optional<Fix> last =
        kind == Kind.TIMEOUT_BROADCAST
            ? SettingAdvice.longerBroadcastTimeout(job)
            : fix(
                "Broadcast less",
                "Select only the columns and rows that the join needs before it.");
    return plan(
        List.of(
            MORE_WORKERS,
            sureOfHint
                ? "any broadcast threshold, against a hint"
                : "a higher broadcast threshold"),
        hinted ? unhint : setting,
        hinted ? setting : unhint,
        last);
  }

  private Optional<Fix> morePartitions() {
    return stage == null ? Optional.empty() : SettingAdvice.morePartitions(job, stage);
  }

  private Optional<Fix> larger() {
    return kind == Kind.TIMEOUT_JOB
        ? SettingAdvice.longerTimeout(job)
        : kind == Kind.DISK_FULL ? WorkerAdvice.moreDisk(job) : WorkerAdvice.moreMemory(job);
  }

  private boolean joins() {
    return stage != null && stage.joins();
  }

  private static Optional<Fix> fix(String title, String detail) {
    return Optional.of(new Fix(title, detail));
  }

  @SafeVarargs
  private static Optional<Plan> plan(List<String> wontHelp, Optional<Fix>... candidates) {
    List<Fix> fixes = new ArrayList<>();
    for (Optional<Fix> candidate : candidates) {
      candidate.ifPresent(fixes::add);
    }
    fixes.sort(Comparator.comparing(Fix::changesOutput));
    // If all that is left would change the output, the rule's own fixes are safer.
    return fixes.isEmpty() || fixes.get(0).changesOutput()
        ? Optional.empty()
        : Optional.of(new Plan(fixes, wontHelp));
  }
}
