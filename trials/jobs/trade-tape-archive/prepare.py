from pyspark.sql import SparkSession

LAKE = "/tmp/data-lake"

spark = SparkSession.builder.getOrCreate()

spark.range(0, 1_500_000, 1, 24).selectExpr(
    "id AS trade_id",
    "timestamp_seconds(1790000000 + pmod(hash(id), 2592000)) AS executed_at",
    "id % 9000 / 10 AS price",
    "sha2(concat('b', id), 512) AS buyer_token",
    "sha2(concat('s', id), 512) AS seller_token",
).write.mode("overwrite").parquet(f"{LAKE}/markets/trades")
