import sys
import time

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

stays = spark.read.json(f"{args['source']}/stays")
print(f"{stays.count()} stays")
stays.groupBy("ward").agg(F.avg("nights").alias("nights")).write.mode("overwrite").parquet(f"{args['target']}/wards")


def export_states():
    """Stands in for asking the billing system about its export."""
    with open(f"{args['source']}/export-states") as states:
        yield from states.read().split()


for state in export_states():
    if state != "READY":
        time.sleep(2)

tariffs = spark.read.parquet(f"{args['source']}/tariffs")
billed = stays.join(tariffs, "ward").select("stay", (F.col("nights") * F.col("rate")).alias("charge"))
billed.write.mode("overwrite").parquet(f"{args['target']}/charges")
job.commit()
