package dev.gluetriage.rerun;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A random Python script, together with a way to run it. A run takes random branches, fails at a
 * random action, and tells whether it had by then done anything that a rerun must not repeat.
 */
final class GeneratedScript {
  private static final String HEAD =
      """
      import boto3, json, os, sys, time, uuid
      from datetime import date, datetime, timedelta
      from awsglue.utils import getResolvedOptions
      from pyspark.sql import functions as F
      from pyspark.context import SparkContext
      from awsglue.context import GlueContext
      from awsglue.dynamicframe import DynamicFrame
      from delta.tables import DeltaTable
      glue = GlueContext(SparkContext.getOrCreate())
      spark = glue.spark_session
      args = getResolvedOptions(sys.argv, ["day"])
      names = {"part": "first"}
      class Job:
          def __init__(self):
              self.mode = "overwrite"
          def save(self, frame, path):
              frame.write.mode(self.mode).parquet(path)
      def save(frame, path, mode="overwrite"):
          frame.write.mode(mode).parquet(path)
      def choose(new):
          global mode
          mode = new
      df = spark.read.parquet("s3://lake/in")
      mode, job, options = "overwrite", Job(), {"mode": "overwrite"}
      """;

  private static final List<String> WITH_A_MODE =
      List.of(
          "df.write.mode(%1$s).parquet(%2$s)",
          "df.repartition(n // 1000).write.mode(%1$s).csv(%2$s)",
          "df.write.parquet(%2$s, %1$s)",
          "df.write.json(path=%2$s, mode=%1$s)",
          "df.write.save(%2$s, 'delta', %1$s)",
          "df.write.mode('append').orc(%2$s, mode=%1$s)",
          "df.write.format('parquet').save(%2$s, **{'mode': %1$s})",
          "w = df.write; w.mode(%1$s); w.parquet(%2$s)",
          "save(df, %2$s, mode=%1$s)",
          "[save(f, %2$s, %1$s) for f in (df, df)]");

  private static final List<String> HARMFUL =
      List.of(
          "DynamicFrame.fromDF(df, glue, 'f').write('s3', {'path': 's3://lake/out'})",
          "glue.write_from_jdbc_conf(DynamicFrame.fromDF(df, glue, 'f'), 'db')",
          "sink = glue.getSink('s3', path='s3://lake/out'); sink.write(DynamicFrame.fromDF(df, glue, 'f'))",
          "DeltaTable.forName(spark, 'db.t').merge(df, 'a = b').whenNotMatchedInsertAll().execute()",
          "spark.sql('INSERT ' + 'INTO db.t SELECT 1')",
          "df.write.insertInto('db.t')",
          "df.write.mode('overwrite').parquet('s3://lake/in/')",
          "os.system('load-orders')");

  /** What a rerun works out again, with the same result. */
  private static final List<String> FIXED =
      List.of(
          "'all'",
          "args['day']",
          "os.environ['STAGE']",
          "date(2026, 1, 31)",
          "datetime.strptime(args['day'], '%Y-%m-%d') - timedelta(days=1)",
          "json.loads(args['day'])['from']");

  private static final List<String> CHANGING =
      List.of(
          "datetime.now()",
          "date.today() - timedelta(days=1)",
          "datetime.utcnow().year",
          "int(time.time())",
          "time.strftime('%Y')",
          "uuid.uuid4().hex",
          "args['JOB_RUN_ID']",
          "df.agg(F.max('day')).collect()[0][0]",
          "spark.sql('SELECT current_date()').first()[0]",
          "open('day.txt').read()",
          "json.loads(boto3.client('ssm').get_parameter(Name='day')['Value'])");

  /** The ways in which a value gets into a name. */
  private static final List<String> INTO_A_NAME =
      List.of(
          "str(%s)",
          "'{}'.format(%s)",
          "'%%s' %% (%s,)",
          "str(%s)[:10].replace('-', '')",
          "'_'.join(['v', str(%s)])",
          "max(str(%s), 'a').upper()",
          "'early' if str(%s) < '5' else 'late'",
          "{True: 'first', False: 'other'}[str(%s) == '1']");

  /** How a run leaves a block early. */
  private static final class Leaves extends RuntimeException {
    final String by;

    Leaves(String by) {
      super(by, null, false, false);
      this.by = by;
    }
  }

  /** One run of the script. */
  static final class Execution {
    private final Random random;
    private final Map<String, String> modes =
        new HashMap<>(
            Map.of("mode", "overwrite", "job.mode", "overwrite", "options['mode']", "overwrite"));
    private final Set<Integer> harmfulLines = new HashSet<>();
    private boolean partChanges;
    private int topLevel;
    private int failedLine;

    private Execution(Random random) {
      this.random = random;
    }

    boolean didHarm() {
      return !harmfulLines.isEmpty();
    }

    /** As a traceback would tell it. Null if the run succeeded. */
    FailurePoint failure() {
      return failedLine == 0 ? null : new FailurePoint(failedLine, topLevel, false);
    }
  }

  private final Random random;
  private final boolean onlyOverwrites;
  private final List<String> lines = new ArrayList<>(HEAD.lines().toList());
  private final Consumer<Execution> body;
  private int functions;

  GeneratedScript(Random random, boolean onlyOverwrites) {
    this.random = random;
    this.onlyOverwrites = onlyOverwrites;
    lines.add("n = df.count()");
    this.body = block("", 3, false, false, 3 + random.nextInt(3));
  }

  String text() {
    return String.join("\n", lines) + "\n";
  }

  Execution run() {
    Execution run = new Execution(random);
    try {
      body.accept(run);
      run.failedLine = 0;
    } catch (Leaves error) {
      // The run has noted where it failed.
    }
    return run;
  }

  private Consumer<Execution> block(
      String indent, int depth, boolean inLoop, boolean inFunction, int size) {
    return IntStream.range(0, size)
        .mapToObj(unused -> statement(indent, depth, inLoop, inFunction))
        .reduce(Consumer::andThen)
        .orElseThrow();
  }

  private Consumer<Execution> inner(String indent, int depth, boolean inLoop, boolean inFunction) {
    return block(indent + "    ", depth - 1, inLoop, inFunction, 1 + random.nextInt(2));
  }

  private Consumer<Execution> statement(
      String indent, int depth, boolean inLoop, boolean inFunction) {
    return switch (random.nextInt(depth == 0 ? 9 : 14)) {
      case 0, 1 -> action(indent, inFunction);
      case 2, 3 -> setMode(indent, inFunction);
      case 4, 5 -> write(indent, pick(List.of("mode", "job.mode", "options['mode']")));
      case 6 -> inLoop || inFunction ? jump(indent, inLoop) : harm(indent);
      // A name that is set in a block depends on the block's condition.
      case 7 -> onlyOverwrites && !indent.isEmpty() ? harm(indent) : setPart(indent);
      case 8 -> overwritePart(indent);
      case 9 -> branch(indent, depth, inLoop, inFunction);
      case 10 -> loopOverModes(indent);
      case 11 -> loop(indent, depth, inFunction);
      case 12 -> attempt(indent, depth, inLoop, inFunction);
      default -> function(indent, depth, inFunction);
    };
  }

  private Consumer<Execution> action(String indent, boolean inFunction) {
    int line = add(indent + "df.count()");
    return run -> {
      if (run.random.nextInt(3) == 0) {
        run.failedLine = line;
        run.topLevel = inFunction ? run.topLevel : line;
        throw new Leaves("raise");
      }
    };
  }

  private Consumer<Execution> setMode(String indent, boolean inFunction) {
    String mode = aMode();
    String variable = pick(List.of("mode", "job.mode", "options['mode']"));
    String form =
        switch (variable) {
          case "mode" -> inFunction || random.nextBoolean() ? "choose('%s')" : "mode = '%s'";
          case "job.mode" -> "job.mode = '%s'";
          default -> pick(List.of("options['mode'] = '%s'", "options.update(mode='%s')"));
        };
    add(indent + form.formatted(mode));
    return run -> run.modes.put(variable, mode);
  }

  private Consumer<Execution> write(String indent, String variable) {
    String path = "'s3://lake/out" + lines.size() + "'";
    boolean byMethod = variable.equals("job.mode") && random.nextBoolean();
    int line =
        add(
            indent
                + (byMethod ? "job.save(df, %2$s)" : pick(WITH_A_MODE)).formatted(variable, path));
    return run -> {
      if (run.modes.get(variable).equals("append")) {
        run.harmfulLines.add(line);
      }
    };
  }

  private Consumer<Execution> setPart(String indent) {
    boolean changes = !onlyOverwrites && random.nextBoolean();
    add(
        indent
            + "names['part'] = "
            + pick(INTO_A_NAME).formatted(pick(changes ? CHANGING : FIXED)));
    return run -> run.partChanges = changes;
  }

  /** Under a name that changes, a rerun leaves a second copy. */
  private Consumer<Execution> overwritePart(String indent) {
    int line =
        add(
            indent
                + pick(WITH_A_MODE).formatted("'overwrite'", "'s3://lake/out/' + names['part']"));
    return run -> {
      if (run.partChanges) {
        run.harmfulLines.add(line);
      }
    };
  }

  private Consumer<Execution> harm(String indent) {
    int line = add(indent + (onlyOverwrites ? "print(n)" : pick(HARMFUL)));
    return run -> {
      if (!onlyOverwrites) {
        run.harmfulLines.add(line);
      }
    };
  }

  private Consumer<Execution> jump(String indent, boolean inLoop) {
    String word = inLoop ? pick(List.of("break", "continue")) : "return";
    add(indent + "if n > 5: " + word);
    return run -> {
      if (run.random.nextBoolean()) {
        throw new Leaves(word);
      }
    };
  }

  private Consumer<Execution> branch(String indent, int depth, boolean inLoop, boolean inFunction) {
    List<Consumer<Execution>> ways = new ArrayList<>();
    for (String head :
        pick(
            List.of(
                List.of("if n:"),
                List.of("if args['day']:", "else:"),
                List.of("if os.getenv('A'):", "elif sys.argv[1]:")))) {
      add(indent + head);
      ways.add(inner(indent, depth, inLoop, inFunction));
      if (head.equals("else:")) {
        return run -> pick(ways).accept(run);
      }
    }
    ways.add(run -> {});
    return run -> pick(ways).accept(run);
  }

  /** Often longer than the rounds that are followed one by one, with any append at its end. */
  private Consumer<Execution> loopOverModes(String indent) {
    int size = 1 + random.nextInt(90);
    String last = aMode();
    add(
        indent
            + IntStream.range(0, size)
                .mapToObj(i -> "('t%d', '%s')".formatted(i, i == size - 1 ? last : "overwrite"))
                .collect(Collectors.joining(", ", "for table, how in [", "]:")));
    int line =
        add(indent + "    " + pick(WITH_A_MODE).formatted("how", "f's3://lake/out/{table}'"));
    return run -> {
      if (last.equals("append")) {
        run.harmfulLines.add(line);
      }
    };
  }

  private Consumer<Execution> loop(String indent, int depth, boolean inFunction) {
    int form = random.nextInt(4);
    add(
        indent
            + List.of(
                    "for i in range(2):",
                    "for i in range(14):",
                    "for day in sys.argv:",
                    "while os.path.exists('more'):")
                .get(form));
    Consumer<Execution> round = inner(indent, depth, true, inFunction);
    return run -> {
      for (int left = form == 0 ? 2 : form == 1 ? 14 : run.random.nextInt(4); left > 0; left--) {
        try {
          round.accept(run);
        } catch (Leaves jump) {
          if (jump.by.equals("break")) {
            return;
          } else if (!jump.by.equals("continue")) {
            throw jump;
          }
        }
      }
    };
  }

  private Consumer<Execution> attempt(
      String indent, int depth, boolean inLoop, boolean inFunction) {
    add(indent + "try:");
    Consumer<Execution> tried = inner(indent, depth, inLoop, inFunction);
    String clause = pick(List.of("except Exception:", "except Exception as error:", "finally:"));
    add(indent + clause);
    Consumer<Execution> handler =
        setMode(indent + "    ", inFunction).andThen(write(indent + "    ", "mode"));
    boolean raises = clause.endsWith("error:");
    add(indent + (raises ? "    raise" : "    pass"));
    return run -> {
      try {
        tried.accept(run);
      } catch (Leaves left) {
        if (left.by.equals("raise") || clause.equals("finally:")) {
          handler.accept(run);
        }
        if (raises || clause.equals("finally:") || !left.by.equals("raise")) {
          throw left;
        }
        return;
      }
      if (clause.equals("finally:")) {
        handler.accept(run);
      }
    };
  }

  private Consumer<Execution> function(String indent, int depth, boolean inFunction) {
    String name = "step" + functions++;
    add(indent + "def " + name + "():");
    Consumer<Execution> work = inner(indent, depth, false, true);
    int line = add(indent + name + "()");
    return run -> {
      run.topLevel = inFunction ? run.topLevel : line;
      try {
        work.accept(run);
      } catch (Leaves left) {
        if (!left.by.equals("return")) {
          throw left;
        }
      }
    };
  }

  private String aMode() {
    return onlyOverwrites || random.nextInt(3) > 0 ? "overwrite" : "append";
  }

  private int add(String line) {
    lines.add(line);
    return lines.size();
  }

  private <T> T pick(List<T> options) {
    return options.get(random.nextInt(options.size()));
  }
}
