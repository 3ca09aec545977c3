from pyspark.sql import SparkSession

LAKE = "/tmp/data-lake"

spark = SparkSession.builder.getOrCreate()

spark.range(0, 20_000, 1, 2).selectExpr(
    "id AS vehicle_id",
    "concat('depot-', id % 60) AS depot",
).write.mode("overwrite").parquet(f"{LAKE}/fleet/vehicles")

spark.range(0, 400_000, 1, 12).selectExpr(
    "id AS fault_id",
    "if(id % 10 < 7, 0, pmod(hash(id), 20000)) AS vehicle_id",
    "repeat(sha2(concat('f', id), 512), 16) AS diagnostic_dump",
).write.mode("overwrite").parquet(f"{LAKE}/fleet/faults")
