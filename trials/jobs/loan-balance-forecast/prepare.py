from pyspark.sql import SparkSession

LAKE = "/tmp/data-lake"

spark = SparkSession.builder.getOrCreate()

spark.range(0, 50_000, 1, 4).selectExpr(
    "id AS loan_id",
    "double(2000 + id % 30000) AS balance",
    "double(150 + id % 400) AS instalment",
    "double(0.002 + id % 7 / 1000) AS monthly_rate",
).write.mode("overwrite").parquet(f"{LAKE}/lending/loans")
