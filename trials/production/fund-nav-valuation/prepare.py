from pyspark.sql import SparkSession

LAKE = "/tmp/data-lake/funds"

spark = SparkSession.builder.getOrCreate()

spark.range(0, 40_000, 1, 2).selectExpr(
    "id % 80 AS fund_id",
    "pmod(hash(id), 3000) AS security_id",
    "1 + pmod(hash(id, 1), 5000) AS units",
).write.mode("overwrite").parquet(f"{LAKE}/holdings")

spark.range(0, 80, 1, 1).selectExpr(
    "id AS fund_id",
    "concat('Fund ', id) AS fund_name",
).write.mode("overwrite").parquet(f"{LAKE}/funds")

spark.range(0, 3_000, 1, 1).selectExpr(
    "id AS security_id",
    "100 + pmod(hash(id), 90000) AS close_cents",
).write.mode("overwrite").parquet(f"{LAKE}/prices/2026-12-30")
