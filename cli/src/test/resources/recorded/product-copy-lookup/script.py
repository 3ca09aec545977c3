from pyspark.sql import SparkSession

LAKE = "/tmp/data-lake"

spark = SparkSession.builder.appName("product-copy-lookup").getOrCreate()

products = spark.read.parquet(f"{LAKE}/catalogue/products")

descriptions = products.rdd.map(lambda row: (row.product_id, row.description.strip())).collectAsMap()

featured = [(product_id, descriptions[product_id]) for product_id in range(0, 360_000, 100)]
pages = spark.createDataFrame(featured, "product_id long, description string")
pages.write.mode("overwrite").parquet(f"{LAKE}/out/featured_products")
print("rows written:", spark.read.parquet(f"{LAKE}/out/featured_products").count())
spark.stop()
