from pyspark.sql import SparkSession
from pyspark.sql import functions as F

spark = SparkSession.builder.getOrCreate()
spark.range(4000, numPartitions=2).select(
    F.col("id").alias("shipment_id"),
    F.concat(F.lit("route-"), F.col("id") % 900).alias("route"),
    F.lit("Delivered").alias("status"),
).write.mode("overwrite").parquet("/tmp/data-lake/shipments/scans")
