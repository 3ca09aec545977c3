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

impressions = spark.read.parquet(f"{args['source']}/impressions")
seen = impressions.groupBy("viewer", "advert").agg(F.count("*").alias("times"), F.sum("cost").alias("cost"))
reach = seen.groupBy("times").agg(F.count("*").alias("viewers"), F.sum("cost").alias("cost"))
reach.write.mode("overwrite").parquet(args["target"])
job.commit()
