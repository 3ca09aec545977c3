from pyspark.sql import SparkSession

LAKE = "/tmp/data-lake"

spark = SparkSession.builder.getOrCreate()

spark.range(0, 120_000, 1, 8).selectExpr(
    "id AS listing_id",
    "if(id % 5 < 2, 17, pmod(hash(id), 12000)) AS seller_id",
    "concat_ws(' ', id % 97, id % 89, id % 83, id % 79, id % 73) AS title",
).write.mode("overwrite").parquet(f"{LAKE}/marketplace/listings")
