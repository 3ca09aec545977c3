import sys

from awsglue.context import GlueContext
from awsglue.job import Job
from awsglue.transforms import ApplyMapping
from awsglue.utils import getResolvedOptions
from pyspark.context import SparkContext

args = getResolvedOptions(sys.argv, ["JOB_NAME", "source", "target"])
glue_context = GlueContext(SparkContext.getOrCreate())
spark = glue_context.spark_session
job = Job(glue_context)
job.init(args["JOB_NAME"], args)

feed = glue_context.create_dynamic_frame.from_options(
    "s3", {"paths": [f"{args['source']}/stock"]}, "csv", {"withHeader": True}
)
typed = ApplyMapping.apply(
    feed,
    [("store", "string", "store_id", "int"), ("sku", "string", "sku", "string"), ("units", "string", "units", "int")],
)
glue_context.write_dynamic_frame.from_options(typed, "s3", {"path": args["target"]}, "parquet")
job.commit()
