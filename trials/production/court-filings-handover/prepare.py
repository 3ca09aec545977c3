from pyspark.sql import SparkSession

LAKE = "/tmp/data-lake/courts"

spark = SparkSession.builder.getOrCreate()

spark.range(0, 1_000_000, 1, 12).selectExpr(
    "id AS filing_id",
    "int(id % 60) AS court_id",
    "pmod(hash(id), 200000) AS case_id",
    "int(2023 + pmod(hash(id, 1), 4)) AS filed_year",
    "id % 50 = 0 AS sealed",
    "repeat(sha2(string(id), 256), 8) AS docket_text",
).write.mode("overwrite").parquet(f"{LAKE}/filings")

spark.range(0, 60, 1, 1).selectExpr(
    "int(id) AS court_id",
    "concat('circuit-', id % 12) AS circuit",
).write.mode("overwrite").parquet(f"{LAKE}/courts")

spark.range(0, 500, 1, 1).selectExpr(
    "id * 397 AS case_id",
).write.mode("overwrite").parquet(f"{LAKE}/restricted_cases")
