package dev.gluetriage.advise;

import dev.gluetriage.cause.Explanation;
import dev.gluetriage.cause.StageProfile;
import dev.gluetriage.evidence.Script;
import dev.gluetriage.rules.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The fixes for each cause, best first. No snippet drops a row without keeping it somewhere. */
final class CauseAdvice {
  private static final Pattern HINT =
      Pattern.compile(
          "(?<!\\bsc\\.|[cC]ontext\\.|ctx\\.)\\bbroadcast\\(|(?i:hint\\(.broadcast|/\\*\\+ *(?:BROADCAST|MAPJOIN))");
  private static final Pattern CACHES = Pattern.compile("\\.(?:cache|persist)\\(|(?i:CACHE TABLE)");
  private static final Pattern NARROWS = Pattern.compile("\\.(?:coalesce|repartition)\\(\\d\\)");
  private static final String MORE_WORKERS = "more workers";
  private static final String FIND_HOT_KEY =
      "hot = F.col(KEY).eqNullSafe(df.groupBy(KEY).count().orderBy(F.desc(\"count\")).first()[0])\n";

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
      case SKEW ->
          plan(
              List.of(
                  MORE_WORKERS, "auto scaling", "more partitions, or repartitioning on that key"),
              skew(),
              joins() ? SettingAdvice.skewJoin(job) : Optional.empty(),
              salt(),
              larger());
      case JOIN_EXPLOSION -> plan(List.of("any worker size"), explosion());
      case FEW_PARTITIONS -> fewPartitions();
      case UNSPLITTABLE_INPUT -> plan(List.of(MORE_WORKERS), unsplittable(), larger());
      case CACHE ->
          plan(
              List.of("S3 shuffle"),
              fix(
                  "Do not cache this DataFrame" + job.atLinesWith(CACHES),
                  "Reading the source twice costs less than a cache that does not fit. If it must stay, select only the needed columns first, and call unpersist() after its last use.",
                  null),
              larger());
      case SHUFFLE_VOLUME ->
          plan(
              List.of("R workers, which have the same disk as the G of their size"),
              SettingAdvice.s3Shuffle(job),
              fix(
                  "Filter and select before the shuffle",
                  "Every column of every row is written to disk at a join, sort or aggregation. Keep only those that the output needs.",
                  "df = df.select(*NEEDED_COLUMNS)"),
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
                  "Each checkpoint starts a fresh plan. With auto scaling or Flex, use checkpoint() to S3, since a local one is lost with its executor.",
                  "if i % 5 == 4:\n    df = df.localCheckpoint()"),
              fix(
                  "Replace the loop with one operation",
                  "Use one select() or withColumns() for many columns, and one read of many paths for many unions.",
                  null));
      case COLLECT ->
          plan(
              List.of("more workers, since there is only one driver"),
              fix(
                  "Keep the rows off the driver",
                  "Join or aggregate in Spark, and write the result from the executors. To look at a few rows, use limit(20).show().",
                  "df.write.parquet(TARGET)"),
              WorkerAdvice.moreMemory(job));
      case SMALL_FILES, PYTHON_MEMORY, UNDETERMINED -> Optional.empty();
    };
  }

  private Optional<Fix> skew() {
    if (joins()) {
      // Joining the hot rows apart by broadcast is simpler, but fails when the other side is outer.
      return fix(
          "Find the hot key, and spread it over 32 tasks",
          "Below, big is the side of the join that has the hot key. If that key is a null or a placeholder, its rows need no join at all.",
          """
          top = big.groupBy(KEY).count().orderBy(F.desc("count")).first()[0]
          salt = F.pmod(F.hash(*big.columns), F.lit(32))
          big = big.withColumn("salt", F.when(F.col(KEY).eqNullSafe(top), salt).otherwise(0))
          salts = F.sequence(F.lit(0), F.when(F.col(KEY) == top, 31).otherwise(0))
          other = other.withColumn("salt", F.explode(salts))
          # Keep the join's sides and type as they are, and join on [KEY, "salt"].""");
    }
    return fix(
        "Find the hot key, and set its rows aside",
        "A null or placeholder key is the usual one. Its rows are kept, to be handled on their own.",
        FIND_HOT_KEY + "df.where(hot).write.parquet(SET_ASIDE)\ndf = df.where(~hot)");
  }

  private Optional<Fix> salt() {
    return joins() || (stage != null && stage.has("Window"))
        ? Optional.empty()
        : fix(
            "If the key is real, salt it",
            "Aggregate by the key and the salt, then combine the parts. A result that must hold the key's every row in one value stays too large.",
            "df = df.withColumn(\"salt\", F.pmod(F.xxhash64(*df.columns), F.lit(32)))");
  }

  private Optional<Fix> explosion() {
    return fix(
        "Make the join's key unique on one side",
        "Count rows by key on both sides. If the join lacks a column, add it. If one side should have one row a key, choose that row, and keep the others for review.",
        "n = F.row_number().over(Window.partitionBy(KEY).orderBy(F.desc(NEWEST)))\nranked = other.withColumn(\"n\", n)\nranked.where(\"n > 1\").write.parquet(SET_ASIDE)\nother = ranked.where(\"n = 1\").drop(\"n\")");
  }

  private Optional<Plan> fewPartitions() {
    String narrowed = job.atLinesWith(NARROWS);
    Optional<Fix> first;
    if (why.text().contains("window")) {
      first =
          fix(
              "Give the window a partitionBy",
              "For a total over all rows, aggregate once and join the one-row result back.",
              "df = df.crossJoin(F.broadcast(df.agg(F.sum(COLUMN).alias(\"total\"))))");
    } else if (why.text().contains("coalesce")
        || !narrowed.isEmpty()
        || morePartitions().isEmpty()) {
      first =
          fix(
              "Remove the coalesce() or repartition() to so few partitions" + narrowed,
              "It makes the same few tasks do all the work before it too. To limit the size of output files, set maxRecordsPerFile on the writer.",
              null);
    } else {
      first = morePartitions();
    }
    return plan(List.of(MORE_WORKERS), first, larger());
  }

  private Optional<Fix> unsplittable() {
    return why.text().contains("JDBC")
        ? fix(
            "Read the table in parallel",
            "Give a DynamicFrame read these options, or spark.read.jdbc a partitionColumn with its bounds. Set fetchsize too, or the driver loads every row at once.",
            "{\"hashfield\": \"<an evenly spread column>\", \"hashpartitions\": \"16\"}")
        : fix(
            "Split the file, or store it in a format that splits",
            "Have its producer write many files, or Parquet. For JSON, write one object a line and drop multiLine.",
            null);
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
                "Without broadcast() or /*+ BROADCAST */, Spark shuffles both sides, and no process holds a whole table.",
                null)
            .filter(unused -> hinted || script == null);
    Optional<Fix> setting =
        SettingAdvice.noAutoBroadcast(job)
            .filter(unused -> !sureOfHint || SettingAdvice.raisedBroadcastThreshold(job));
    Optional<Fix> last =
        kind == Kind.TIMEOUT_BROADCAST
            ? SettingAdvice.longerBroadcastTimeout(job)
            : fix(
                "Broadcast less",
                "Select only the columns and rows that the join needs before it.",
                null);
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

  /** Snippets are PySpark, so a Scala job gets the words alone. */
  private Optional<Fix> fix(String title, String detail, @Nullable String snippet) {
    return Optional.of(
        new Fix(
            title,
            detail,
            "scala".equalsIgnoreCase(job.run().arguments().get("--job-language"))
                ? null
                : snippet));
  }

  @SafeVarargs
  private static Optional<Plan> plan(List<String> wontHelp, Optional<Fix>... candidates) {
    List<Fix> fixes = new ArrayList<>();
    for (Optional<Fix> candidate : candidates) {
      candidate.ifPresent(fixes::add);
    }
    return fixes.isEmpty() ? Optional.empty() : Optional.of(new Plan(fixes, wontHelp));
  }
}
