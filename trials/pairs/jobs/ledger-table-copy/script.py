import sys
import time

from awsglue.context import GlueContext
from awsglue.job import Job
from awsglue.utils import getResolvedOptions
from pyspark.context import SparkContext

args = getResolvedOptions(sys.argv, ["JOB_NAME", "source", "target"])
glue_context = GlueContext(SparkContext.getOrCreate())
spark = glue_context.spark_session
job = Job(glue_context)
job.init(args["JOB_NAME"], args)


def fetch(_):
    """Stands in for one database cursor that takes 50 ms a page."""
    for page in range(360):
        time.sleep(0.05)
        yield from ((page * 500 + row, row * 0.25) for row in range(500))


rows = spark.sparkContext.parallelize([0], 1).flatMap(fetch)
spark.createDataFrame(rows, "entry long, amount double").write.mode("overwrite").parquet(args["target"])
job.commit()
