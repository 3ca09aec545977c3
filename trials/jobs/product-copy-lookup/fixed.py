from pyspark.sql import SparkSession, functions as F

LAKE = "/tmp/data-lake"

spark = SparkSession.builder.appName("product-copy-lookup").getOrCreate()

products = spark.read.parquet(f"{LAKE}/catalogue/products")

featured = spark.range(0, 360_000, 100).withColumnRenamed("id", "product_id")
pages = products.join(featured, "product_id").select("product_id", F.trim("description").alias("description"))
pages.write.mode("overwrite").parquet(f"{LAKE}/out/featured_products")
print("rows written:", spark.read.parquet(f"{LAKE}/out/featured_products").count())
spark.stop()
