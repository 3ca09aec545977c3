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

readings = spark.read.parquet(f"{args['source']}/readings")
valid = readings.filter(F.col("value") > 0.01)
means = valid.groupBy("sensor").agg(F.avg("value").alias("mean"), F.max("second").alias("last_seen"))
means.write.mode("overwrite").parquet(args["target"])
job.commit()
