from pyspark.sql import SparkSession

LAKE = "/tmp/data-lake/registry"

spark = SparkSession.builder.getOrCreate()

spark.range(0, 5_000, 1, 1).selectExpr(
    "id AS company_id",
    "IF(id % 50 = 0, id, id - 1) AS parent_id",
    "concat('Company ', id) AS name",
    "int(id % 20) AS sector_id",
    "1000 + pmod(hash(id), 90000) AS exposure",
).write.mode("overwrite").parquet(f"{LAKE}/companies")

spark.range(0, 20, 1, 1).selectExpr(
    "int(id) AS sector_id",
    "concat('sector-', id) AS sector",
).write.mode("overwrite").parquet(f"{LAKE}/sectors")

spark.range(0, 12, 1, 1).selectExpr(
    "id * 350 AS owner_id",
    "true AS sanctioned",
).write.mode("overwrite").parquet(f"{LAKE}/sanctions")
