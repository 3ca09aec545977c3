"""Lists the days on which each permit is valid, for the wardens' handheld devices."""
import logging
import sys

from awsglue.context import GlueContext
from awsglue.job import Job
from awsglue.utils import getResolvedOptions
from pyspark.context import SparkContext
from pyspark.sql import functions as F

logging.basicConfig(stream=sys.stdout, level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
log = logging.getLogger("permits")

args = getResolvedOptions(sys.argv, ["JOB_NAME", "source", "target"])
glue = GlueContext(SparkContext.getOrCreate())
spark = glue.spark_session
job = Job(glue)
job.init(args["JOB_NAME"], args)


def fetch(name):
    return spark.read.parquet(f"{args['source']}/{name}")


def zone_bays(zones):
    return zones.select("zone_id", "borough", F.explode("bay_types").alias("bay_type"))


def permit_days(permits):
    span = F.sequence("valid_from", "valid_to")
    return permits.withColumn("day", F.explode(span)).drop("valid_from", "valid_to")


def calendar(permits, zones, free_days):
    placed = permits.join(zones.select("zone_id", "borough"), "zone_id")
    days = permit_days(placed).join(free_days, "day", "left")
    return days.fillna(False, ["free_parking"]).repartition("zone_id")


def store(frame, name):
    frame.write.mode("overwrite").parquet(f"{args['target']}/{name}")
    log.info("stored %s", name)


status = 0
try:
    zones = fetch("zones")
    permits = fetch("permits")
    log.info("%d permits", permits.count())
    store(zone_bays(zones), "zone_bays")
    store(calendar(permits, zones, fetch("free_days")), "permit_calendar")
    job.commit()
except Exception:
    log.exception("the calendar was not refreshed")
    status = 1
finally:
    log.info("finished with status %d", status)
if status:
    sys.exit(status)
