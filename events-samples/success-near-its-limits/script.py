from pyspark.sql import SparkSession, functions as F

spark = SparkSession.builder.getOrCreate()
moves = spark.read.parquet("s3://example-lake/stock/moves/").cache()
levels = moves.groupBy("warehouse", "sku").agg(F.sum("quantity").alias("on_hand"))
levels.write.mode("overwrite").parquet("s3://example-lake/stock/levels/")
