from pyspark.sql import SparkSession, functions as F

LAKE = "/tmp/data-lake"

spark = SparkSession.builder.appName("seller-duplicate-listings").getOrCreate()


@F.udf("long")
def similar_pairs(titles):
    words = [set(title.split()) for title in titles]
    return sum(len(a & b) >= 4 for index, a in enumerate(words) for b in words[:index])


listings = spark.read.parquet(f"{LAKE}/marketplace/listings")

sellers = listings.groupBy("seller_id").agg(F.collect_list("title").alias("titles"))
scores = sellers.select("seller_id", similar_pairs("titles").alias("similar_pairs"))
scores.write.mode("overwrite").parquet(f"{LAKE}/out/duplicate_listings")
print("rows written:", spark.read.parquet(f"{LAKE}/out/duplicate_listings").count())
spark.stop()
