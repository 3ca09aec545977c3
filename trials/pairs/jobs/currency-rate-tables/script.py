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

rates = spark.read.csv(f"{args['source']}/rates", header=True, inferSchema=True)
for days in (1, 7, 30, 90, 365):
    means = rates.filter(F.col("age") < days).groupBy("currency").agg(F.avg("rate").alias("rate"))
    means.write.mode("overwrite").parquet(f"{args['target']}/days={days}")
job.commit()
