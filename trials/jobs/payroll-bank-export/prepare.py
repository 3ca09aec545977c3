from pyspark.sql import SparkSession

LAKE = "/tmp/data-lake"

spark = SparkSession.builder.getOrCreate()

spark.range(0, 1_200_000, 1, 16).selectExpr(
    "id AS payment_id",
    "pmod(hash(id), 900000) AS sort_code",
    "id % 400000 / 100 AS amount",
    "sha2(concat('r', id), 512) AS reference",
    "sha2(concat('s', id), 512) AS signature",
).write.mode("overwrite").parquet(f"{LAKE}/payroll/payments")
