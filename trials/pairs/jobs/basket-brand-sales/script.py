import sys

from awsglue.context import GlueContext
from awsglue.job import Job
from awsglue.utils import getResolvedOptions
from pyspark.context import SparkContext
from pyspark.sql import functions as F

args = getResolvedOptions(sys.argv, ["JOB_NAME", "source", "target"])
glue_context = GlueContext(SparkContext.getOrCreate())
spark = glue_context.spark_session
job = Job(glue_context)
job.init(args["JOB_NAME"], args)

lines = spark.read.parquet(f"{args['source']}/lines")
products = spark.read.parquet(f"{args['source']}/products")
sold = lines.join(products, "product")
brands = sold.groupBy("brand").agg(F.sum("amount").alias("sales"), F.max(F.length("label")).alias("longest_label"))
brands.write.mode("overwrite").parquet(args["target"])
job.commit()
