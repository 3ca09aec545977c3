package dev.gluetriage.advise;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A statement of the job's script that changes something outside the run.
 *
 * @param line where it starts, counted from 1
 */
record Write(int line, Effect effect) {
  /** What a second run of the statement does. */
  enum Effect {
    /** It adds its rows again. */
    APPENDS,
    /** It writes to a database, where each task commits its own rows. */
    WRITES_TO_DATABASE,
    /** It replaces its output, or refuses to touch one that exists. */
    REPLACES,
    /** The script's text does not tell. */
    UNKNOWN
  }

  private static final Pattern SPARK_WRITER = Pattern.compile("\\.write\\b(?!\\()|\\.writeTo\\(");

  /** Glue's own sinks add files or rows, and have no mode that replaces them. */
  private static final Pattern APPEND =
      Pattern.compile(
          "(?i)mode\\s*+[(=]\\s*+['\"]append|SaveMode\\.Append|\\.writeTo\\([^\\n]*\\.append\\(\\)|\\bINSERT\\s++INTO\\b|\\bCOPY\\s++\\S++\\s++FROM\\b"
              + "|write_dynamic_frame|write_data_frame|write_from_options|\\.write(?:Dynamic)?Frame\\(|\\.writeStream\\b"
              + "|\\.insertInto\\((?![^\\n]*true)|\\.put_records?(?:_batch)?\\(|\\.send_message(?:_batch)?\\(|\\.insert_(?:one|many)\\(");

  private static final Pattern DATABASE_CALL =
      Pattern.compile("\\.to_sql\\(|\\bwrite_pandas\\(|\\.executemany\\(|\\bredshift\\.copy\\(");
  private static final Pattern DATABASE =
      Pattern.compile(
          "(?i)\\.jdbc\\(|['\"](?:jdbc|dbtable)|format\\([^)]*(?:redshift|snowflake|sqlserver|mongo)");
  private static final Pattern OVERWRITE =
      Pattern.compile(
          "(?i)mode\\s*+[(=]\\s*+['\"](?:overwrite|ignore|error)|SaveMode\\.(?:Overwrite|Ignore)|\\.overwrite\\w*+\\(|\\.(?:createOrReplace|replace)\\(\\)|\\bINSERT\\s++OVERWRITE\\b|insertInto\\([^\\n]*true");

  /** Whatever else can leave a mark: other statements, other libraries and the script's own. */
  private static final Pattern OPAQUE =
      Pattern.compile(
          "(?i:\\b(?:MERGE\\s++INTO|UPDATE\\s++\\S++\\s++SET|DELETE\\s++FROM|(?:DROP|TRUNCATE|ALTER|CREATE(?:\\s++OR\\s++REPLACE)?)\\s++(?:EXTERNAL\\s++)?TABLE|CALL\\s++\\w++\\.))"
              + "|\\.sql\\((?!\\s*+f?['\"]|\\s*+$)|\\b_jvm\\b|\\b_jsc\\b|\\bpurge_|\\btransition_|\\.foreach|\\bos\\.(?!path|environ|getenv)|\\.saveAs(?!Table)|\\.to_(?:csv|parquet|json|excel)\\(|\\bgetSink"
              + "|^\\s*+(?:import|from)\\s++(?!(?:sys|os|re|json|math|time|datetime|decimal|logging|typing|functools|itertools|collections|dataclasses|argparse|traceback|hashlib|numpy|pandas|pyspark|awsglue|org\\.apache\\.spark|com\\.amazonaws\\.services\\.glue|scala)\\b(?!,))[\\w.]++(?:\\s++(?:import|as)\\b|,|\\s*+$)");

  private static final int LONGEST_CHAIN = 30;

  boolean addsRows() {
    return effect == Effect.APPENDS || effect == Effect.WRITES_TO_DATABASE;
  }

  /** Those in these lines of code, in order. */
  static List<Write> in(List<String> code) {
    List<Write> writes = new ArrayList<>();
    for (int index = 0; index < code.size(); index++) {
      Effect effect = effect(code.get(index), index, code);
      if (effect != null) {
        writes.add(new Write(index + 1, effect));
      }
    }
    return writes;
  }

  private static @Nullable Effect effect(String line, int index, List<String> code) {
    if (!SPARK_WRITER.matcher(line).find()) {
      return DATABASE_CALL.matcher(line).find()
          ? Effect.WRITES_TO_DATABASE
          : APPEND.matcher(line).find() && !line.contains(".insertInto(")
              ? Effect.APPENDS
              : OPAQUE.matcher(line).find()
                  ? Effect.UNKNOWN
                  : line.matches("(?i).*\\bINSERT\\s++OVERWRITE\\b.*") ? Effect.REPLACES : null;
    }
    String chain = chain(code, index);
    boolean overwrites = OVERWRITE.matcher(chain).find();
    if (!overwrites && APPEND.matcher(chain).find()) {
      return Effect.APPENDS;
    }
    if (DATABASE.matcher(chain).find()) {
      return Effect.WRITES_TO_DATABASE;
    }
    boolean defaultMode =
        !chain.contains("mode")
            && chain.matches(".*\\.(?:parquet|csv|json|orc|text|saveAsTable|create)\\(.*");
    return overwrites || defaultMode ? Effect.REPLACES : Effect.UNKNOWN;
  }

  /** A chain of calls from its writer on, as one line. */
  private static String chain(List<String> code, int start) {
    Matcher writer = SPARK_WRITER.matcher(code.get(start));
    StringBuilder chain =
        new StringBuilder(code.get(start).substring(writer.find() ? writer.start() : 0).strip());
    for (int next = start + 1; next < Math.min(code.size(), start + LONGEST_CHAIN); next++) {
      String line = code.get(next).strip();
      long open = chain.chars().map(c -> c == '(' ? 1 : c == ')' ? -1 : 0).sum();
      if (open <= 0
          && !line.isEmpty()
          && !line.startsWith(".")
          && !chain.toString().matches(".*[\\\\.]")) {
        break;
      }
      chain.append(line);
    }
    return chain.toString();
  }
}
