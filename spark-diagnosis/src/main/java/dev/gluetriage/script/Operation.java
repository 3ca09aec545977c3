package dev.gluetriage.script;

/** What a step of a script does. */
public enum Operation {
  READ("read"),
  JOIN("join"),
  GROUP("groupBy"),
  WINDOW("window"),
  DISTINCT("distinct"),
  SORT("orderBy"),
  REPARTITION("repartition"),
  COALESCE("coalesce"),
  CACHE("cache"),
  CHECKPOINT("checkpoint"),
  BROADCAST("broadcast"),
  EXPLODE("explode"),
  UNION("union"),
  LIMIT("limit"),
  CAST("cast"),
  UDF("udf"),
  /**
   * Gives other values each time that it is computed, as {@code rand()} and {@code sample()} do.
   */
  RANDOM("rand"),
  /** Works row by row, as {@code select} and {@code filter} do. */
  NARROW("select"),
  /** Code that could not be followed made a DataFrame. */
  UNKNOWN("call"),
  /** An action that brings rows to the driver. */
  COLLECT("collect"),
  WRITE("write"),
  /** Any other action, such as {@code count}. */
  ACTION("action"),
  /** A loop as a whole. It can be at fault, but is no step of a flow. */
  LOOP("loop"),
  /** A message that the script logs or prints. */
  LOG("log"),
  /** A raise, or an exit with an error. */
  FAIL("raise"),
  /** A call to a library that is not Spark. */
  CALL("call");

  private final String id;

  Operation(String id) {
    this.id = id;
  }

  /** Its public name. */
  public String id() {
    return id;
  }

  /** Whether it makes Spark run a job. */
  public boolean isAction() {
    return this == COLLECT || this == WRITE || this == ACTION;
  }
}
