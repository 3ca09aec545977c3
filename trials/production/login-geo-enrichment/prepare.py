from pyspark.sql import SparkSession

LAKE = "/tmp/data-lake/auth"

spark = SparkSession.builder.getOrCreate()

spark.range(0, 900_000, 1, 4).selectExpr(
    "id AS login_id",
    "pmod(hash(id), 3000) AS tenant_id",
    "pmod(xxhash64(id), 150000 * 1024) AS ip_number",
    "id % 13 = 0 AS failed",
).write.mode("overwrite").parquet(f"{LAKE}/logins")

spark.range(0, 3_000, 1, 1).selectExpr(
    "id AS tenant_id",
    "concat('C', id % 60) AS home_country",
).write.mode("overwrite").parquet(f"{LAKE}/tenants")

spark.range(0, 150_000, 1, 1).selectExpr(
    "id * 1024 AS first_ip",
    "id * 1024 + 1023 AS last_ip",
    "concat('C', pmod(hash(id), 60)) AS country",
).write.mode("overwrite").parquet(f"{LAKE}/ip_blocks")
