package dev.gluetriage.cli.check;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.script.Script;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.support.Json;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In a script, ⏎ is a line break. */
class ScriptChecksTest {
  private static final String START =
      """
      from pyspark.sql import functions as F, Window
      orders = spark.read.parquet("s3://lake/orders"); shops = spark.read.parquet("s3://lake/shops"); df = big = a = b = orders
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      rows = df.collect() | collect
      rows = (df⏎    .where(F.col("a") == 1)⏎    .collect()) | collect
      rows = orders.collect()[0] | collect
      top = df.groupBy("a").agg(F.max("b")).collect() |
      orders.groupBy("a").pivot("b").agg(F.max("c")).collect() |
      orders.groupBy("a").agg(F.collect_list("b")).collect() | collect
      orders.select("day").where(recent).distinct().collect() |
      orders.distinct().collect() | collect
      orders.select("x", "y", "z").dropna().distinct().toPandas() |
      orders.select("id", "name").where(recent).collect() |
      orders.select("id", "account", "signature").collect() | collect
      orders.select([F.trim(c) for c in orders.columns]).collect() | collect
      orders.select("id").coalesce(1) | one-partition
      g.create_dynamic_frame.from_catalog("d", "t", push_down_predicate=f"day = {day}").toDF().toPandas() |
      g.create_dynamic_frame.from_catalog("d", "t", push_down_predicate="").toDF().toPandas() | to-pandas
      orders.join(g.create_dynamic_frame.from_catalog("d", "t", push_down_predicate="day = 1").toDF(), "k").toPandas() | to-pandas
      spark.sql("select concat_ws(',', collect_list(a)) from t").collect(); spark.sql(query).toPandas() |
      orders.select(["x", "y"]).distinct().collect() |
      orders.select(["a", "b", "c", "d"]).distinct().collect() | collect
      a = df.limit(5)⏎b = big.collect() | collect
      a = orders.limit(5)⏎b = a.withColumn("c", F.lit(1)).collect() |
      a = orders⏎if test:⏎  a = a.limit(5)⏎a.collect() | collect
      def rows(df): return df.collect()⏎rows(orders.limit(5)) |
      def rows(df): return df.collect()⏎rows(orders.groupBy("a").count()); rows(orders) | collect
      object GlueApp { val a = spark.table("t").collect.toList } // df.collect() | collect
      object GlueApp { val a = df.limit(3).collect; names.collect { case s: String => s } } |
      top = df.agg(F.max("b")).collect()[0] |
      top = orders.select(F.max("b").alias("b"))⏎top.collect()[0] |
      orders.select([F.count(F.when(F.col(c).isNull(), c)) for c in orders.columns]).collect() |
      rows = (df.limit(5)⏎    .collect()) |
      df.agg({"ts": "max"}).collect(); df.groupBy().sum().collect() |
      spark.sql("select max(ts) from t").collect(); df.selectExpr("max(ts)").collect() |
      q = "select coalesce(max(ts), 0) from t"⏎spark.sql(q).collect(); spark.sql("show tables").collect() |
      spark.sql("select a, (select max(b) from u) from t").collect() | collect
      big.join(small.limit(10), "k").collect() | collect
      orders.select("a",  # was max(a)⏎    "count", "b").collect() | collect
      orders.select(F.max("a"),  # over all shops⏎    F.min("a")).collect() |
      q = "show tables"; n = 10⏎spark.sql(q).collect(); spark.range(n).collect() |
      warehouse.key_range("t").collect(); warehouse.empty().union(spark.range(1)).coalesce(1) |
          helpers.summary(orders).collect() |
          spark.read.format("jdbc").option("query", q).load().collect() |
          orders.orderBy("t").coalesce(1).write.csv(out) |
          sc.textFile(p).collect(); spark.read.json("s3://conf/a.json").collect() |
          spark.read.option("multiline", "true").json(p).rdd.collect()[0] |
          spark.read.json("s3://lake/events/").collect() | collect
          g.create_dynamic_frame.from_options("redshift", {"sampleQuery": "SELECT EXISTS(SELECT 1 FROM t)"}).toDF().collect() |
      q = "select distinct * from t"⏎spark.sql(q).collect() | collect
      df.select(F.sum("x").over(w), "*").toPandas() | to-pandas
      spark.sql("select * from a, (select 1 LIMIT 1) b").collect() | collect
      print(f"rows: {df.collect()}") | collect
      gc.collect(); F.collect_list("a"); orders.toLocalIterator() |
      x = 1  # df.collect() |
      s = "Never df.toPandas()"; print("df.collect()") |
      print("#"); df.toPandas() | to-pandas
      df.coalesce(1).write.csv(out) | one-partition
      orders.repartition(numPartitions=1).join(shops, "id") | one-partition
          orders.repartition(1).write.partitionBy("day").csv(out) | one-partition
          orders.join(shops, "id").repartition(1).write.csv(out) |
      orders.groupBy("a").count().join(shops, "a").coalesce(1) |
      df.coalesce(10); F.coalesce(a, F.lit(1)); spark.createDataFrame([(1,)]).coalesce(1) |
      a.join(F.broadcast(b), "k") | forced-broadcast
      a.join(b.hint("broadcast"), "k") | forced-broadcast
      spark.sql("SELECT /*+ BROADCAST(b) */ * from a join b on a.k = b.k") | forced-broadcast
      spark.sql("SELECT /*+ BROADCAST(b) */ * from a join (select max(k) k from t) b on a.k = b.k") |
      total = orders.agg(F.sum("x"))⏎orders.crossJoin(F.broadcast(total)) |
      sc.broadcast(table); spark.sparkContext.broadcast(x) |
      """)
  void rowsSentToOnePlaceAreJudgedByHowManyTheyCanBe(String script, String expected) {
    assertThat(found("{}", script)).isEqualTo(requireNonNullElse(expected, ""));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      w = Window.orderBy("t")⏎orders.withColumn("a", F.rank().over(w))⏎orders.select(F.lag("b").over(w)) | unpartitioned-window
      spark.sql("select row_number() over (order by t) from orders") | unpartitioned-window
      orders.withColumn("a", F.rank().over(Window.orderBy("t").partitionBy(*keys))) |
      orders.limit(9).withColumn("a", F.rank().over(Window.orderBy("t"))) |
      spark.sql("select row_number() over (partition by k order by t) from orders") |
      orders.crossJoin(shops) | cross-join
      orders.join(shops) | cross-join
      orders.join(shops, orders.a.isNull() & (orders.t >= shops.t)) | cross-join
      orders.join(shops, on=orders.t.between(shops.t, shops.u)) | cross-join
      `orders.join(shops, (orders.a == shops.a) | (orders.b == shops.b))` | cross-join
      orders.join(shops, (orders.a == shops.a) & (orders.t >= shops.t)) |
      orders.join(shops, same & (orders.t >= shops.t)); orders.join(shops.limit(9), orders.t > shops.t) |
      object A { g.getCatalogSource("d", "t").getDynamicFrame().join(keys1 = Seq("a"), keys2 = Seq("b"), frame2 = spark.table("u")) } |
      orders.rdd.keyBy(shop).join(shops.rdd.keyBy(shop)) |
      spark.sql("select * from a cross join b") | cross-join
      spark.sql("select * from a cross join b where a.k = b.k") |
      spark.sql(f"select * from a join b {condition}") |
      orders.crossJoin(shops).where(orders.shop == shops.id) |
      orders.crossJoin(spark.range(16)); ",".join(names); orders.join(shops, on=keys) |
      spark.read.jdbc(url, "t", properties=login).write.save(out) | unpartitioned-jdbc
      spark.read.format("jdbc").option("dbtable", "t").option("numPartitions", 8).load() | unpartitioned-jdbc
      glue.create_dynamic_frame.from_options("mysql", {"dbtable": "t"}) | unpartitioned-jdbc
      spark.read.jdbc(url, "(select * from t where day = 1) q") |
      glue.create_dynamic_frame.from_options("mysql", {"dbtable": "t", "hashfield": "id"}) |
      spark.read.jdbc(url, "t", "id", 1, 100, 8, properties=login) |
      spark.read.format("jdbc").options(dbtable="t", partitionColumn="id").load() |
      spark.read.format("jdbc").options(**settings()).load() |
      spark.read.jdbc(url, "(select min(id), max(id) from t) q").collect() |
      spark.read.jdbc(url, "t").count() |
      def read(): return spark.read.jdbc(url, "t") |
      def read(): return spark.read.jdbc(url, "t")⏎read().write.save(out) | unpartitioned-jdbc
      """)
  void workThatIsNotSplitIsFound(String script, String expected) {
    assertThat(found("{}", script)).isEqualTo(requireNonNullElse(expected, ""));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      try: orders.write.save(out)⏎except Exception as e: print(e) | swallowed-exception
      def load(): orders.write.save(out)⏎try: load()⏎except: sys.exit(0) | swallowed-exception
      for t in tables:⏎  try: orders.write.save(t)⏎  except Exception: failed.append(t)⏎print(failed) | swallowed-exception
      object A { try { df.write.save(out) } catch { case e: Exception => println(e) } } | swallowed-exception
      object A { try { df.write.save(out) } catch { case NonFatal(e) => println(e); throw e } } |
      try: orders.write.save(out)⏎except Exception: log(); raise |
      try: orders.write.save(out)⏎except Exception: sys.exit(1) |
      try: orders.write.save(out)⏎except Exception as e: said = str(e); print(said)⏎if late: raise Late() | swallowed-exception
      try:⏎  try: orders.write.save(out)⏎  except KeyError: pass⏎except Py4JJavaError: pass | swallowed-exception
      try: orders.write.save(out); ok = True⏎except Exception: ok = False⏎assert ok |
      from contextlib import suppress⏎with suppress(Exception): orders.write.save(out) | swallowed-exception
      import pandas as pd⏎try: pd.DataFrame().to_csv("s3://lake/a.csv")⏎except Exception: pass | swallowed-exception
      import pandas as pd⏎try: pd.DataFrame().to_csv("/tmp/a.csv")⏎except Exception: pass |
      try: orders.write.save(out)⏎except Exception as e:⏎  if "exists" not in str(e): raise |
      try: orders.write.save(out)⏎except AnalysisException: pass |
      import boto3⏎try: boto3.client("s3").put_object(Bucket=b, Key=k, Body=rows)⏎except Exception: pass | swallowed-exception
      import boto3⏎try: boto3.resource("dynamodb").Table("t").put_item(Item=row)⏎except Exception: pass | swallowed-exception
      try: orders.write.save(out)⏎except Exception: runs.update_item(Key=run, UpdateExpression=failed) |
      try: orders.write.save(out)⏎except Exception: runs.get_item(Key=run) | swallowed-exception
      try: orders.write.save(out)⏎except Exception: pass⏎runs.update_item(Key=run) | swallowed-exception
      import boto3⏎try: orders.write.save(out)⏎except Exception as e: boto3.client("s3").put_object(Bucket="log", Key=k, Body=str(e)) |
      try: orders.write.save("s3://lake/a")⏎except Exception as e: errors.append(e)⏎spark.createDataFrame(errors).write.save(log) |
      try: orders.write.save("s3://lake/a")⏎except Exception as e: errors.append(e)⏎spark.createDataFrame(times).write.save(log) | swallowed-exception
      import boto3⏎try: boto3.client("sns").publish(Message="done")⏎except Exception: pass |
      try: g.write_dynamic_frame.from_jdbc_conf(DynamicFrame.fromDF(spark.createDataFrame([], s), g, "e"), "c")⏎except Exception: pass |
      def stop(e): raise e⏎try: orders.write.save(out)⏎except Exception as e: stop(e) |
      try: orders.write.insertInto("t")⏎except Exception: orders.write.saveAsTable("t") |
      try: spark.sql("drop table t"); old = spark.read.parquet(p)⏎except Exception: pass |
      for t in tables:⏎  try: orders.write.save(t)⏎  except Exception: failed.append(t)⏎if failed: sys.exit(1) |
      for i in range(3):⏎  try: orders.write.save(t); break⏎  except Exception: sleep(1)⏎else: raise Gone() |
      """)
  void aFailedWriteMustFailTheRun(String script, String expected) {
    assertThat(found("{}", script)).isEqualTo(requireNonNullElse(expected, ""));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      for t in tables: pool.submit(save, t) | swallowed-exception
      wait([pool.submit(save, t) for t in tables]) | swallowed-exception
      try: pool.submit(lambda: save("a"))⏎except Exception: raise | swallowed-exception
      for f in as_completed({pool.submit(save, t): t for t in tables}):⏎  try: f.result()⏎  except Exception as e: print(e) | swallowed-exception
      for f in as_completed([pool.submit(save, t) for t in tables]): f.result() |
      for f in [pool.submit(save, t) for t in tables]:⏎  try: f.result()⏎  except Exception: failed.append(f)⏎if failed: sys.exit(1) |
      f = pool.submit(save, "a")⏎if f.exception(): sys.exit(1) |
      import helpers⏎helpers.join_all([pool.submit(save, t) for t in tables]) |
      try: pool.submit(save, "a")⏎except Exception: pass⏎last.result() |
      pool.submit(orders.count); pool.submit(lambda: orders.count()) |
      def load():⏎  try: save("a")⏎  finally: return⏎load() | swallowed-exception
      def load():⏎  try: save("a")⏎  except Exception: raise⏎  finally: spark.stop(); return⏎load() | swallowed-exception
      try: save("a")⏎finally: sys.exit(0) | swallowed-exception
      try: save("a")⏎finally: spark.stop() |
      def load():⏎  ok = False⏎  try: save("a"); ok = True⏎  finally:⏎    if ok: return⏎load() |
      def load():⏎  ok = False⏎  try: save("a"); ok = True⏎  finally: return ok⏎if not load(): sys.exit(1) |
      """)
  void aFutureOrAFinallyClauseCanDropTheFailure(String script, String expected) {
    String start =
        "from concurrent.futures import *⏎import sys⏎pool = ThreadPoolExecutor()⏎def save(name): orders.write.save(name)⏎";
    assertThat(found("{}", start + script)).isEqualTo(requireNonNullElse(expected, ""));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      DB_PASSWORD = "hunter2" | password-in-script
      login = {"user": "etl", "password": "hunter2"} | password-in-script
      connect(host, passwd="hunter2") | password-in-script
      pw = os.environ.get("DB_PASSWORD", "hunter2") | password-in-script
      url = "jdbc:mysql://db/shop?user=etl&password=hunter2" | password-in-script
      url = "postgresql://etl:hunter2@db/shop" | password-in-script
      x = "hunter2"⏎spark.read.option("password", x).load()⏎orders.where("a = 'hunter2'").collect() | password-in-script collect
      x = "hunter"; orders.collect()⏎pymysql.connect(password=x) | collect password-in-script
      object A { val login = Map("password" -> "hunter2") } | password-in-script
      object A { login.setProperty("password", "hunter2") } | password-in-script
      password = secret["password"]; login = {"password": args["pw"], "pwd": f"{pw}"} |
      password = ""; db_password = "<your password>"; PASSWORD = "DB_PASSWORD"; password_column = "pw" |
      url = f"postgresql://etl:{pw}@db?password={pw}"; other = "mysql://{}:{}@db".format(a, b) |
      orders.select("password", "email"); db_password = "/prod/db/login"; help = "https://user:password@proxy" |
      """)
  void aPasswordIsFoundAndNeverShown(String script, String expected) {
    assertThat(found("{}", script)).isEqualTo(requireNonNullElse(expected, ""));
    assertThat(Json.text(check(job("{}"), script))).doesNotContain("hunter");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      g.create_dynamic_frame.from_catalog("d", "t", transformation_ctx="t"); db.commit() | bookmark-no-commit
      g.create_dynamic_frame.from_catalog("d", "t", transformation_ctx="t"); job.commit() |
      j = Job(g); g.create_dynamic_frame.from_catalog("d", "t", transformation_ctx="t"); finish.run(j) |
      g.create_dynamic_frame.from_catalog("d", "t"); job.commit() | bookmark-no-context
      orders.write.mode("append").save(out); job.commit() | bookmark-no-context
      orders.write.mode("overwrite").save(out) |
      g.create_dynamic_frame.from_catalog("d", "t", transformation_ctx="t")⏎g.create_dynamic_frame.from_catalog("d", "names"); job.commit() |
      object A { g.getCatalogSource(database = "d", tableName = "t").getDynamicFrame(); Job.commit() } | bookmark-no-context
      object A { g.getCatalogSource(database = "d", tableName = "t", transformationContext = "t").getDynamicFrame(); Job.commit() } |
      try: load()⏎finally: job.commit() | bookmark-commit-on-failure
      try: load()⏎finally:⏎  if loaded: job.commit() |
      """)
  void bookmarksNeedAContextAndACommit(String script, String expected) {
    assertThat(
            found("{'DefaultArguments': {'--job-bookmark-option': 'job-bookmark-enable'}}", script))
        .isEqualTo(requireNonNullElse(expected, ""));
    assertThat(found("{}", script)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      orders.write.mode("append").parquet(out) | retry-append
      spark.sql("insert into t select * from u") | retry-append
      g.write_dynamic_frame.from_options(orders, "s3", {"path": out}) | retry-append
      object A { df.write.mode(SaveMode.Append).parquet(out) } | retry-append
      orders.write.mode("overwrite").parquet(out) |
      g.purge_s3_path(out); g.write_dynamic_frame.from_options(orders, "s3", {"path": out}) |
      spark.sql("delete from t where day = 1"); spark.sql("insert into t select * from u") |
      orders.join(shops, "id", "left_anti").write.mode("append").parquet(out) |
      orders.write.format("hudi").mode("append").save(out) |
      """)
  void aRetryMustNotAppendTwice(String script, String expected) {
    assertThat(found("{'MaxRetries': 1}", script)).isEqualTo(requireNonNullElse(expected, ""));
    assertThat(found("{'MaxRetries': 0}", script)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      orders.collect()  # glue-triage: ignore |
      orders.coalesce(1).collect()  # glue-triage: ignore[collect] it is a calendar | one-partition
      orders.coalesce(1).collect()  # glue-triage: ignore[collect, one-partition] |
      orders.collect()  # glue-triage: ignore⏎shops.collect() | collect
      ⏎# glue-triage: ignore[collect]⏎orders \\⏎  .collect() |
      object A { df.collect() } // glue-triage: ignore[collect] |
      """)
  void aCommentSilencesItsLine(String script, String expected) {
    assertThat(found("{}", script)).isEqualTo(requireNonNullElse(expected, ""));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          read("a", "x"); read("b", "x") | bookmark-shared-context
          for t in tables: read(t, "x") | bookmark-shared-context
          read(one, "x"); read(two, "x") | bookmark-shared-context
          read("a", "x"); read("b", "y"); read("a", "x") |
          for t in tables: read(t, f"source_{t}") |
          if full: read("a", "x")⏎else: read("b", "x") |
          """)
  void eachSourceNeedsItsOwnContext(String script, String expected) {
    String reads =
        "def read(t, c): g.create_dynamic_frame.from_catalog('d', t, transformation_ctx=c)⏎"
            + script
            + "⏎job.commit()";

    assertThat(
            found("{'DefaultArguments': {'--job-bookmark-option': 'job-bookmark-enable'}}", reads))
        .isEqualTo(requireNonNullElse(expected, ""));
    assertThat(found("{}", reads)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          g.purge_s3_path("s3://lake/out/", NOW); risky.write.save("s3://lake/out") | delete-before-write
          g.purge_s3_path(out, NOW); g.write_dynamic_frame.from_options(risky, "s3", {"path": out}) | delete-before-write
          g.purge_s3_path("s3://lake/orders", NOW); orders.write.save(out) | delete-before-write
          import awswrangler as wr⏎wr.s3.delete_objects(path=out); risky.write.save(out + "/a") | delete-before-write
          import boto3⏎def clear(p): boto3.resource("s3").Bucket(b).objects.filter(Prefix=p[9:]).delete()⏎clear(out); risky.write.save(out) | delete-before-write
          g.purge_s3_path("s3://lake/out"); risky.write.save("s3://lake/out") |
          g.purge_s3_path("s3://lake/out", NOW); risky.write.save("s3://lake/output") |
          g.purge_s3_path(out, NOW); risky.write.save(out_of_stock) |
          risky.write.save(out); g.purge_s3_path(out, NOW) |
          risky.cache(); risky.count(); g.purge_s3_path(out, NOW); risky.write.save(out) |
          risky.cache(); g.purge_s3_path(out, NOW); risky.write.save(out) | delete-before-write
          if reset: g.purge_s3_path(out, NOW)⏎else: risky.write.save(out) |
          done = risky.checkpoint(); g.purge_s3_path(out, NOW); done.write.save(out) |
          risky.write.save("s3://lake/new"); g.purge_s3_path(out, NOW); spark.read.load("s3://lake/new").write.save(out) |
          g.purge_s3_path(out, NOW); orders.join(shops, "id").write.save(out) |
          g.purge_s3_path(out, NOW); spark.read.jdbc(url, "(select 1) q").write.save(out) | delete-before-write
          g.purge_s3_path(out, NOW); orders.select(F.explode(F.sequence("a", "b"))).write.save(out) | delete-before-write
          g.purge_s3_path(out, NOW); orders.select(F.explode("items")).write.save(out) |
          import kit⏎g.purge_s3_path(out, NOW); kit.Jdbc(url).rows().write.save(out) | delete-before-write
          import kit⏎g.purge_s3_path(out, NOW); kit.rows().write.save(out) |
          orders.cache(); orders.count(); g.purge_s3_path(out, NOW); risky.write.save(out) | delete-before-write
          """)
  void aTargetMustNotBeDeletedBeforeItsRowsExist(String script, String expected) {
    String start = "risky = orders.withColumn('n', F.udf(lambda text: int(text))('a'))⏎";
    assertThat(found("{}", start + script.replace("NOW", "{'retentionPeriod': 0}")))
        .isEqualTo(requireNonNullElse(expected, ""));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          for m in months: save(orders.where(m), out) | true
          for m in ["a", "b"]: save(folder=out, rows=orders.where(m)); print(m) | true
          for m in months: g.purge_s3_path(out, NOW); orders.where(m).write.save(out + "/" + m) | true
          for m in months: save(orders.where(m), m) | false
          for m in months: to = out + m; save(orders.where(m), to) | false
          for m in months: save(orders.where(m), out); warehouse.copy_from(out) | false
          for m in months: save(orders.where(m), out); spark.read.load(out).count() | false
          for m in months: save(orders.where(m), next_folder()) | false
          for m in months: state.move_to(m); save(orders.where(m), state.folder) | false
          for attempt in range(3): save(orders, out); break | false
          for i, m in enumerate(months):⏎  if i == 0: g.purge_s3_path(out, NOW)⏎  orders.where(m).write.save(out) | false
          g.purge_s3_path(out, NOW)⏎for m in months: orders.where(m).write.save(out) | false
          """)
  void aRoundMustNotDeleteWhatEarlierRoundsWrote(String script, boolean wipes) {
    String save =
        """
        def save(rows, folder):
          path = f"s3://lake/{folder}"
          if exists(path): g.purge_s3_path(path, NOW)
          rows.write.save(path)
        """;
    String whole = (START + save + script).replace("NOW", "{'retentionPeriod': 0}");

    assertThat(check(MissingNode.getInstance(), whole).findings())
        .allMatch(problem -> problem.reason().startsWith("Each iteration"))
        .hasSize(wipes ? 1 : 0);
  }

  @ParameterizedTest
  @CsvSource({
    "rows, append, 1",
    "rows, overwrite, 0",
    "rows.groupBy('a').count(), append, 0",
    "orders, append, 0"
  })
  void aBareScriptIsTakenToUseBookmarksIfItAppendsWhatItRead(
      String frame, String mode, int findings) {
    String script =
        START
            + "for t in tables:⏎  rows = g.create_dynamic_frame.from_catalog('d', t, transformation_ctx='x').toDF()⏎  "
            + frame
            + ".write.mode('"
            + mode
            + "').save(out)⏎job.commit()";

    assertThat(check(MissingNode.getInstance(), script).findings()).hasSize(findings);
  }

  @Property(seed = "81", tries = 200)
  void noScriptOrConfCrashesTheChecks(@ForAll Random random) {
    List<String> pieces =
        List.of(
            "\n",
            "\r",
            "\"",
            "'''",
            "\\",
            "#",
            "(",
            ")",
            ".collect()",
            ".toPandas(",
            "broadcast(",
            " ",
            "=",
            "--conf ",
            "spark.a",
            "😀",
            "$1");
    String text =
        random.ints(30, 0, pieces.size()).mapToObj(pieces::get).collect(Collectors.joining());
    ObjectNode job = job("{}");
    job.withObject("DefaultArguments").put("--conf", text);

    assertThat(check(job, text).findings())
        .allMatch(problem -> problem.line() == null || problem.line() <= text.lines().count());
  }

  @Test
  void aLineOfASqlFileIsQuotedWithoutItsSecrets() {
    Script script = new Script("spark.sql(open('a.sql').read()).count()", false);
    String sql =
        "-- postgresql://etl:Tr0ub4dor@db/sales\nSELECT * FROM a CROSS JOIN b WHERE ssn IN (900123477)";
    CheckResult checked =
        CheckResult.of(
            new CheckInput(
                "orders",
                job("{}"),
                gaps -> Optional.of(script),
                gaps -> Map.of("a.sql", sql),
                null,
                null),
            Settings.DEFAULTS);

    assertThat(checked.findings())
        .filteredOn(problem -> "a.sql".equals(problem.module()))
        .noneMatch(problem -> problem.what().matches(".*(?:Tr0ub4dor|900123477).*"))
        .extracting(Problem::id)
        .containsExactlyInAnyOrder("password-in-script", "cross-join");
  }

  private static String found(String settings, String script) {
    String start = script.startsWith("object") ? "" : START;
    CheckResult checked = check(job(settings), start + script);
    assertThat(checked.gaps()).isEmpty();
    return checked.findings().stream()
        .filter(problem -> problem.line() != null)
        .map(Problem::id)
        .collect(Collectors.joining(" "));
  }

  private static ObjectNode job(String settings) {
    ObjectNode job = Json.object(settings.replace('\'', '"'));
    job.withObject("Command").put("Name", "glueetl");
    return job;
  }

  private static CheckResult check(JsonNode job, String text) {
    Script script = new Script(text.replace("⏎", "\r\n"), false);
    return CheckResult.of(
        new CheckInput("orders", job, gaps -> Optional.of(script), gaps -> Map.of(), null, null),
        Settings.DEFAULTS);
  }
}
