import os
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

outage = os.path.exists(f"{args['source']}/outage")


def quote(parcels):
    """Stands in for a rate service that takes 10 ms a call, and drops connections in an outage."""
    from pyspark import TaskContext

    task = TaskContext.get()
    for parcel in parcels:
        time.sleep(0.01)
        yield parcel.parcel, 2.5 + parcel.kilos * 0.8
    if outage and task.attemptNumber() < min(3, task.partitionId() + 1):
        raise ConnectionError("rate service: connection reset by peer")


parcels = spark.read.parquet(f"{args['source']}/parcels").repartition(8)
quotes = spark.createDataFrame(parcels.rdd.mapPartitions(quote), "parcel long, price double")
quotes.write.mode("overwrite").parquet(args["target"])
job.commit()
