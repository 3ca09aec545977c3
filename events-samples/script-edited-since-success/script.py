import sys

from awsglue.utils import getResolvedOptions
from pyspark.sql import SparkSession
from pyspark.sql import functions as F

args = getResolvedOptions(sys.argv, ["source", "target", "currency"])
spark = SparkSession.builder.getOrCreate()

refunds = spark.read.parquet(args["source"])
settled = refunds.where(F.col("currency") == args["currency"])
totals = settled.groupBy("store_id").agg(F.sum("net_amount").alias("refunded"))
totals.write.mode("overwrite").parquet(args["target"])
