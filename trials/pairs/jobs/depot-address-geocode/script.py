import sys
import time

from awsglue.context import GlueContext
from awsglue.dynamicframe import DynamicFrame
from awsglue.job import Job
from awsglue.utils import getResolvedOptions
from pyspark.context import SparkContext
from pyspark.sql import functions as F

args = getResolvedOptions(sys.argv, ["JOB_NAME", "source", "target"])
glue_context = GlueContext(SparkContext.getOrCreate())
spark = glue_context.spark_session
job = Job(glue_context)
job.init(args["JOB_NAME"], args)


@F.udf("string")
def grid_square(postcode):
    """Stands in for a geocoding service that takes 20 ms a call."""
    time.sleep(0.02)
    return postcode[:4]


addresses = glue_context.create_dynamic_frame.from_options("s3", {"paths": [f"{args['source']}/addresses"]}, "parquet")
located = addresses.repartition(12).toDF().withColumn("square", grid_square("postcode"))
result = DynamicFrame.fromDF(located, glue_context, "located")
glue_context.write_dynamic_frame.from_options(result, "s3", {"path": args["target"]}, "parquet")
job.commit()
