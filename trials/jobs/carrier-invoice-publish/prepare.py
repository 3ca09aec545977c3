from pyspark.sql import SparkSession
from pyspark.sql import functions as F

spark = SparkSession.builder.getOrCreate()
spark.range(4000, numPartitions=2).select(
    F.col("id").alias("invoice_id"),
    F.concat(F.lit("carrier-"), F.col("id") % 12).alias("carrier"),
    F.when(F.col("id") == 3117, "1.204,50").otherwise((F.col("id") % 900).cast("string")).alias("amount"),
).write.mode("overwrite").parquet("/tmp/data-lake/carriers/invoices")
