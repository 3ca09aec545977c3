from pyspark.sql import SparkSession

LAKE = "/tmp/data-lake"

spark = SparkSession.builder.getOrCreate()

spark.range(0, 360_000, 1, 24).selectExpr(
    "id AS product_id",
    "repeat(sha2(concat('p', id), 512), 16) AS description",
).write.mode("overwrite").parquet(f"{LAKE}/catalogue/products")
