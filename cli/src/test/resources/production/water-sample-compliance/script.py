"""Reports each supply zone's lead and pH results to the regulator."""
import logging
import sys

from awsglue.context import GlueContext
from awsglue.job import Job
from awsglue.utils import getResolvedOptions
from pyspark.context import SparkContext
from pyspark.sql import functions as F

logging.basicConfig(stream=sys.stdout, level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
log = logging.getLogger("compliance")

args = getResolvedOptions(sys.argv, ["JOB_NAME", "source", "target"])
glue = GlueContext(SparkContext.getOrCreate())
spark = glue.spark_session
job = Job(glue)
job.init(args["JOB_NAME"], args)

LEAD_LIMIT = 10


def landing(name):
    return spark.read.parquet(f"{args['source']}/{name}")


def typed(results):
    return (
        results
        .withColumn("tap_id", F.col("tap_id").cast("int"))
        .withColumn("taken_on", F.to_date("taken_on"))
        .withColumn("lead_ug_l", F.col("lead_ug_l").cast("decimal(6,2)"))
        .withColumn("ph", F.col("ph_tenths").cast("int") / 10)
    )


def summarise(results):
    breach = F.when(F.col("lead_ug_l") > LEAD_LIMIT, 1).otherwise(0)
    return results.groupBy("supply_zone").agg(F.sum(breach).alias("breaches"), F.min("ph").alias("lowest_ph"))


def main():
    taps = landing("taps").join(landing("supply_zones"), "supply_zone_id")
    results = typed(landing("lab_results")).join(taps, "tap_id")
    log.info("%d results matched a tap", results.count())
    summarise(results).write.mode("overwrite").csv(f"{args['target']}/zone_compliance", header=True)
    job.commit()


if __name__ == "__main__":
    try:
        main()
    except Exception as e:
        log.error("Job failed: " + str(e))
        sys.exit(1)
