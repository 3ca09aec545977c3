from pyspark.sql import SparkSession

LAKE = "/tmp/data-lake/exams"

spark = SparkSession.builder.getOrCreate()

spark.range(0, 150_000, 1, 2).selectExpr(
    "id AS mark_id",
    "pmod(hash(id), 500000) AS script_id",
    "int(id % 300) AS centre_id",
    "int(id % 900) AS marker_id",
    "pmod(hash(id, 1), 41) AS score",
).write.mode("overwrite").parquet(f"{LAKE}/marks")

spark.range(0, 300, 1, 1).selectExpr(
    "int(id) AS centre_id",
    "concat('region-', id % 9) AS region",
).write.mode("overwrite").parquet(f"{LAKE}/centres")

spark.range(0, 900, 1, 1).selectExpr(
    "int(id) AS marker_id",
    "id % 10 = 0 AS probationary",
).write.mode("overwrite").parquet(f"{LAKE}/markers")

spark.range(0, 500_000, 1, 8).selectExpr(
    "id AS script_id",
    "concat('P', id % 40) AS paper",
    "repeat(md5(string(id)), 32) AS essay_text",
).write.mode("overwrite").parquet(f"{LAKE}/scripts")
