from pyspark.sql import SparkSession, functions as F

LAKE = "/tmp/data-lake"

spark = SparkSession.builder.appName("trade-tape-archive").getOrCreate()

trades = spark.read.parquet(f"{LAKE}/markets/trades")

tape = trades.withColumn("trade_date", F.to_date("executed_at")).orderBy("executed_at", "trade_id")
tape.write.mode("overwrite").parquet(f"{LAKE}/out/trade_tape")
print("rows written:", spark.read.parquet(f"{LAKE}/out/trade_tape").count())
spark.stop()
