from pyspark.sql import SparkSession

LAKE = "/tmp/data-lake/wind"

spark = SparkSession.builder.getOrCreate()

spark.range(0, 800_000, 1, 12).selectExpr(
    "id AS sample_id",
    "int(id % 240) AS turbine_id",
    "date_add(DATE'2026-12-01', pmod(hash(id), 28)) AS sampled_on",
    "pmod(hash(id, 1), 1200) AS rms_microns",
    "concat(sha2(string(id), 512), sha2(string(-id), 512), sha2(hex(id), 512), sha2(bin(id), 512)) AS spectrum",
).write.mode("overwrite").parquet(f"{LAKE}/samples")

spark.range(0, 240, 1, 1).selectExpr(
    "int(id) AS turbine_id",
    "int(id % 8) AS site_id",
    "concat('model-', id % 3) AS model",
).write.mode("overwrite").parquet(f"{LAKE}/turbines")

spark.range(0, 3, 1, 1).selectExpr(
    "concat('model-', id) AS model",
    "int(1150 + id * 15) AS alarm_microns",
).write.mode("overwrite").parquet(f"{LAKE}/limits")
