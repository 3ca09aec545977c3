from pyspark.sql import SparkSession

LAKE = "/tmp/data-lake"

spark = SparkSession.builder.getOrCreate()

spark.range(0, 6_400, 1, 8).selectExpr(
    "id AS address_id",
    "concat('ab', id % 90, ' ', id % 9, 'cd') AS postcode",
).write.mode("overwrite").parquet(f"{LAKE}/post/addresses")
