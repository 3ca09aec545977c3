import logging
import sys

from awsglue.context import GlueContext
from awsglue.job import Job
from awsglue.utils import getResolvedOptions
from pyspark.context import SparkContext
from pyspark.sql import functions as F

logging.basicConfig(level=logging.INFO, stream=sys.stdout, format="%(asctime)s %(levelname)s %(name)s - %(message)s")
log = logging.getLogger("etl")

args = getResolvedOptions(sys.argv, ["JOB_NAME", "lake"])
glue_context = GlueContext(SparkContext.getOrCreate())
spark = glue_context.spark_session
spark.conf.set("spark.sql.ansi.enabled", "true")
job = Job(glue_context)
job.init(args["JOB_NAME"], args)


def publish(frame, name):
    try:
        frame.write.mode("overwrite").parquet(f"{args['lake']}/{name}")
        log.info("published %s", name)
    except Exception:
        log.exception("could not publish %s", name)


invoices = spark.read.parquet(f"{args['lake']}/invoices")
publish(invoices.select("carrier").distinct(), "carrier_names")
publish(invoices.withColumn("amount", F.col("amount").cast("decimal(12,2)")), "payables")
job.commit()
