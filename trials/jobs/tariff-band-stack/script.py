import sys
from functools import reduce

from awsglue.context import GlueContext
from awsglue.utils import getResolvedOptions
from pyspark.context import SparkContext
from pyspark.sql import DataFrame
from pyspark.sql import functions as F

lake = getResolvedOptions(sys.argv, ["lake"])["lake"]
spark = GlueContext(SparkContext()).spark_session

usage = spark.read.csv(f"{lake}/energy/usage.csv", "meter int, kwh int", header=True)
bands = spark.read.csv(f"{lake}/energy/bands.csv", "band string, floor int", header=True).collect()
print(f"pricing {len(bands)} bands", flush=True)


def priced(band):
    above = usage.where(F.col("kwh") >= band.floor)
    return above.groupBy("meter").agg(F.sum("kwh").alias("kwh")).withColumn("band", F.lit(band.band))


parts = [priced(band) for band in bands]
stacked = reduce(DataFrame.unionByName, parts)
stacked.write.mode("overwrite").parquet(f"{lake}/out/bands")
