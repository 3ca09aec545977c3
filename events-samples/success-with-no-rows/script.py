import sys

from awsglue.context import GlueContext
from awsglue.job import Job
from awsglue.utils import getResolvedOptions
from pyspark.context import SparkContext
from pyspark.sql import functions as F

args = getResolvedOptions(sys.argv, ["JOB_NAME", "lake"])
glue_context = GlueContext(SparkContext.getOrCreate())
job = Job(glue_context)
job.init(args["JOB_NAME"], args)

scans = glue_context.spark_session.read.parquet(f"{args['lake']}/scans")
delivered = scans.filter(F.upper("route").startswith("ROUTE") & (F.trim("status") == "DELIVERED"))
delivered.groupBy("route").count().write.mode("overwrite").parquet(f"{args['lake']}/totals")
job.commit()
