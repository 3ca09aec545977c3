from pyspark.sql import SparkSession

LAKE = "/tmp/data-lake/museum"

spark = SparkSession.builder.getOrCreate()

spark.range(0, 1_000_000, 1, 12).selectExpr(
    "id AS admission_id",
    "IF(pmod(hash(id), 100) < 85, NULL, pmod(hash(id, 1), 80000)) AS supporter_id",
    "pmod(hash(id, 2), 40000) AS slot_id",
    "int(id % 14) AS gate_id",
    "repeat(sha2(string(id), 256), 8) AS ticket_token",
).write.mode("overwrite").parquet(f"{LAKE}/admissions")

spark.range(0, 80_000, 1, 2).selectExpr(
    "id AS supporter_id",
    "concat('tier-', id % 4) AS tier",
    "md5(string(id)) AS contact_ref",
).write.mode("overwrite").parquet(f"{LAKE}/supporters")

spark.range(0, 14, 1, 1).selectExpr(
    "int(id) AS gate_id",
    "concat('wing-', id % 4) AS wing",
).write.mode("overwrite").parquet(f"{LAKE}/gates")

spark.range(0, 40_000, 1, 1).selectExpr(
    "id AS slot_id",
    "int(id % 25) AS exhibition_id",
).write.mode("overwrite").parquet(f"{LAKE}/slots")

spark.range(0, 25, 1, 1).selectExpr(
    "int(id) AS exhibition_id",
    "concat('Exhibition ', id) AS title",
).write.mode("overwrite").parquet(f"{LAKE}/exhibitions")
