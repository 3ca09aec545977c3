from pyspark.sql import SparkSession

LAKE = "/tmp/data-lake"

spark = SparkSession.builder.getOrCreate()

spark.range(0, 600_000, 1, 12).selectExpr(
    "id AS customer_id",
    "repeat(sha2(concat('c', id), 512), 8) AS profile",
).write.mode("overwrite").parquet(f"{LAKE}/crm/customers")

spark.range(0, 200_000, 1, 4).selectExpr(
    "id AS ticket_id",
    "pmod(hash(id), 600000) AS customer_id",
    "id % 4 AS priority",
).write.mode("overwrite").parquet(f"{LAKE}/crm/tickets")
