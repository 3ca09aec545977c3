from pyspark.sql import SparkSession

LAKE = "/tmp/data-lake/parking"

spark = SparkSession.builder.getOrCreate()

spark.range(0, 30_000, 1, 4).selectExpr(
    "id AS permit_id",
    "int(id % 90) AS zone_id",
    "md5(string(id)) AS plate_hash",
    "date_add(DATE'2026-01-01', int(id % 300)) AS valid_from",
    "IF(id % 25 = 0, DATE'2999-12-31', date_add(DATE'2026-01-01', int(id % 300) + 30)) AS valid_to",
).write.mode("overwrite").parquet(f"{LAKE}/permits")

spark.range(0, 90, 1, 1).selectExpr(
    "int(id) AS zone_id",
    "concat('borough-', id % 6) AS borough",
    "array('resident', 'visitor') AS bay_types",
).write.mode("overwrite").parquet(f"{LAKE}/zones")

spark.range(0, 8, 1, 1).selectExpr(
    "date_add(DATE'2026-01-01', int(id * 45)) AS day",
    "true AS free_parking",
).write.mode("overwrite").parquet(f"{LAKE}/free_days")
