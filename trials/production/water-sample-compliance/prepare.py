from pyspark.sql import SparkSession

LAKE = "/tmp/data-lake/water"

spark = SparkSession.builder.getOrCreate()

spark.range(0, 120_000, 1, 4).selectExpr(
    "id AS sample_id",
    "string(id % 500) AS tap_id",
    "string(date_add(DATE'2026-10-01', int(id % 90))) AS taken_on",
    "IF(id % 40000 = 31337, '<0.5', string(pmod(hash(id), 140) / 10)) AS lead_ug_l",
    "string(65 + pmod(hash(id, 1), 30)) AS ph_tenths",
).write.mode("overwrite").parquet(f"{LAKE}/lab_results")

spark.range(0, 500, 1, 1).selectExpr(
    "int(id) AS tap_id",
    "int(id % 12) AS supply_zone_id",
).write.mode("overwrite").parquet(f"{LAKE}/taps")

spark.range(0, 12, 1, 1).selectExpr(
    "int(id) AS supply_zone_id",
    "concat('Zone ', id) AS supply_zone",
).write.mode("overwrite").parquet(f"{LAKE}/supply_zones")
