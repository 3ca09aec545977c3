from pyspark.sql import SparkSession

LAKE = "/tmp/data-lake/telco"

spark = SparkSession.builder.getOrCreate()

spark.range(0, 60_000, 1, 2).selectExpr(
    "id AS network_id",
    "concat('NET', id) AS tadig",
    "int(id % 150) AS country_id",
    "md5(string(id)) AS agreement_ref",
).write.mode("overwrite").parquet(f"{LAKE}/partners")

spark.range(0, 150, 1, 1).selectExpr(
    "int(id) AS country_id",
    "concat('zone-', id % 5) AS zone",
    "int(2 + id % 7) AS cents_per_minute",
).write.mode("overwrite").parquet(f"{LAKE}/countries")

spark.range(0, 1_000_000, 1, 12).selectExpr(
    "id AS record_id",
    "IF(pmod(hash(id), 100) < 85, 23415, pmod(hash(id, 1), 60000)) AS visited_network_id",
    "pmod(hash(id, 2), 1800) AS seconds",
    "repeat(md5(string(id)), 18) AS tap_record",
).write.mode("overwrite").parquet(f"{LAKE}/call_records")
