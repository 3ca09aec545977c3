from pyspark.sql import SparkSession

LAKE = "/tmp/data-lake"

spark = SparkSession.builder.getOrCreate()

spark.range(0, 120_000, 1, 12).selectExpr(
    "id AS member_id",
    "id % 3 AS scheme",
    "repeat(sha2(concat('s', id), 512), 16) AS statement",
).write.mode("overwrite").parquet(f"{LAKE}/pensions/statements")
